"""A hint in progress: what is being advised, and what the next press of Hint leads to."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.core.counter import Count
from game.core.deduction import Deduction
from game.core.game import Game
from game.core.grid import Board, Cell, Diagonal
from game.core.hints import Finished, HintFinder, Mistake, Stuck
from game.core.work import Work


class Stage(Enum):
    WHERE = auto()
    WHY = auto()
    PLACED = auto()


class Step(NamedTuple):
    deduction: Deduction
    board_before: Board
    stage: Stage


class Reveal(NamedTuple):
    cell: Cell
    diagonal: Diagonal


Advice: TypeAlias = Step | Mistake | Stuck | Reveal


class HintInProgress:
    """Serves one game, and only looks at it."""

    def __init__(self, game: Game, count: Count | None = None) -> None:
        self.advice: Advice | None = None  # it stands until the next move
        self._game = game
        self._finder = HintFinder(game.puzzle, count)
        self._last_placed: Deduction | None = None

    def find(self, nudge_first: bool) -> Work[Advice | None]:
        game, board = self._game, tuple(self._game.board)
        hint = yield from self._finder.find(board, game.last_cell, self._last_placed)
        if isinstance(hint, Deduction):
            return Step(hint, board, Stage.WHERE if nudge_first else Stage.PLACED)
        return None if isinstance(hint, Finished) else hint

    def only_solution(self) -> Work[Board | None]:
        count = yield from self._finder.count()
        return count.solution if count.solutions == 1 else None

    def next_stage(self) -> Step | None:
        step = self.advice
        if not isinstance(step, Step) or step.stage is Stage.PLACED:
            return None
        return step._replace(stage=Stage.WHY if step.stage is Stage.WHERE else Stage.PLACED)

    def tells_something_new(self, advice: Advice) -> bool:
        """Whether it counts as a hint. A later stage does not, nor the same mistake again."""
        if isinstance(advice, Step):
            return self.next_stage() != advice
        return not isinstance(advice, Stuck) and advice != self.advice

    def show(self, advice: Advice) -> None:
        self.advice = advice
        if isinstance(advice, Step) and advice.stage is Stage.PLACED:
            self._last_placed = advice.deduction

    def forget(self) -> None:
        self.advice = None


def move_in(advice: Advice) -> dict[Cell, Diagonal]:
    if isinstance(advice, Step) and advice.stage is Stage.PLACED:
        return {advice.deduction.cell: advice.deduction.diagonal}
    return {advice.cell: advice.diagonal} if isinstance(advice, Reveal) else {}
