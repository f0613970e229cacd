"""A hint in progress: what is being advised, and what the next press of Hint leads to."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from game.core.grid import Board, Cell, Diagonal
from game.core.hints.finder import Finished, HintFinder, Mistake, Stuck
from game.core.puzzle import Puzzle
from game.core.solver.assessment import Count
from game.core.solver.deduction import Deduction
from game.core.wording import Marks, Slide, slides
from game.core.work import Work
from game.modes.mode import Mode
from game.modes.task import Task
from game.text import catalogue_in_use, tr


class HintStage(Enum):
    WHERE = auto()
    WHY = auto()
    PLACED = auto()


@lru_cache(maxsize=8)
def _worded(puzzle: Puzzle, board: Board, step: Deduction, catalogue: object) -> tuple[Slide, ...]:
    return slides(puzzle, board, step)


class HintStep(NamedTuple):
    deduction: Deduction
    board_before: Board
    stage: HintStage  # once PLACED it stays so, even at an earlier slide
    puzzle: Puzzle
    place: int = 0  # among the slides
    slip: tuple[Cell, Diagonal] | None = None  # drawn in its stead, and shown on a first slide

    @classmethod
    def first(cls, puzzle: Puzzle, board: Board, deduction: Deduction) -> "HintStep":
        """A reason of one link comes with its answer."""
        step = cls(deduction, tuple(board), HintStage.WHY, puzzle)
        return step if step.slides[1:] else step._replace(stage=HintStage.PLACED)

    @property
    def slides(self) -> tuple[Slide, ...]:
        links = _worded(self.puzzle, self.board_before, self.deduction, catalogue_in_use())
        if self.slip is None:
            return links
        text = tr("The dotted diagonal was drawn here, and is wrong. See what was certain.")
        return Slide(text, Marks(dotted=(self.slip,))), *links

    @property
    def text(self) -> str:
        return self.slides[self.place].text

    @property
    def is_at_last_slide(self) -> bool:
        return self.place == len(self.slides) - 1

    def later(self) -> "HintStep | None":
        if self.stage is HintStage.WHERE:
            return self._replace(stage=HintStage.WHY)
        if self.place + 2 < len(self.slides):
            return self._replace(place=self.place + 1)
        return None if self == self.last() else self.last()

    def earlier(self) -> "HintStep | None":
        return self._replace(place=self.place - 1) if self.place else None

    def last(self) -> "HintStep":
        return self._replace(stage=HintStage.PLACED, place=len(self.slides) - 1)


class JointMistake(Mistake):
    """Among several solutions, one may have these diagonals, but none has the others too."""


class Reveal(NamedTuple):
    cell: Cell
    diagonal: Diagonal


Advice: TypeAlias = HintStep | Mistake | Stuck | Reveal


class Hints:
    """A mode's Hint button. `give` charges for a piece of advice, and calls `deliver`."""

    def __init__(self, mode: Mode[Any], give: Callable[[Advice], None]) -> None:
        self.task = Task()
        self._mode, self._give = mode, give
        self.begin()

    def begin(self, count: Count | None = None) -> None:
        """With the mode's game, whenever that is another."""
        self._finder = HintFinder(self._mode.game.puzzle, count)
        self._last_placed: Deduction | None = None
        self.forget()

    def forget(self) -> None:
        self.task.cancel()
        self.advice: Advice | None = None  # it stands until the next move

    def ask(self, nudge_first: bool) -> None:
        if later := self.later():
            self._offer(later)
        elif not self.task.running:
            self.task.start(self._find(nudge_first), self._offer, tr("Looking for a step…"))

    def later_slide(self) -> None:
        """Unlike `ask`, this never begins another hint."""
        self._offer(self.later())

    def earlier_slide(self) -> None:
        self._offer(self.earlier())

    def reveal(self) -> None:
        if isinstance(stuck := self.advice, Stuck):
            self._offer(Reveal(stuck.cell, stuck.diagonal))

    def deliver(self, advice: Advice) -> None:
        mode = self._mode
        mode.change(lambda: mode.game.play(move_in(advice)))
        self.show(advice)
        if not mode.won:
            mode.tell(advice)

    def _offer(self, advice: Advice | None) -> None:
        if advice is not None and self._mode.takes_moves:
            self._give(advice)

    def _find(self, nudge_first: bool) -> Work[Advice | None]:
        game, board = self._mode.game, tuple(self._mode.game.board)
        hint = yield from self._finder.find(board, game.last_cell, self._last_placed)
        if isinstance(hint, Deduction):
            step = HintStep.first(game.puzzle, board, hint)
            return step._replace(stage=HintStage.WHERE) if nudge_first else step
        if isinstance(hint, Mistake) and len(hint.cells) < sum(map(bool, board)):
            return hint if (yield from self.only_solution()) else JointMistake(hint.cells)
        return None if isinstance(hint, Finished) else hint

    def only_solution(self) -> Work[Board | None]:
        count = yield from self._finder.count()
        return count.solution if count.solutions == 1 else None

    def later(self) -> HintStep | None:
        return self.advice.later() if isinstance(self.advice, HintStep) else None

    def earlier(self) -> HintStep | None:
        return self.advice.earlier() if isinstance(self.advice, HintStep) else None

    def tells_something_new(self, advice: Advice) -> bool:
        """Whether it counts as a hint. Another slide does not, nor the same mistake again."""
        if isinstance(advice, HintStep):
            return advice not in (self.later(), self.earlier())
        return not isinstance(advice, Stuck) and advice != self.advice

    def show(self, advice: Advice) -> None:
        self.advice = advice
        if isinstance(advice, HintStep) and advice.stage is HintStage.PLACED:
            self._last_placed = advice.deduction


def move_in(advice: Advice) -> dict[Cell, Diagonal]:
    if isinstance(advice, HintStep) and advice.stage is HintStage.PLACED:
        return {advice.deduction.cell: advice.deduction.diagonal}
    return {advice.cell: advice.diagonal} if isinstance(advice, Reveal) else {}


def cells_in(advice: Advice) -> tuple[Cell, ...]:
    """Those that it draws or points at."""
    if isinstance(advice, HintStep):
        return (advice.deduction.cell,)
    return advice.cells if isinstance(advice, Mistake) else tuple(move_in(advice))
