"""A puzzle being solved with Hint, Check, Undo, Redo and Reset."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.core.clashes import Clashes, find_clashes, is_solved
from game.core.game import Game
from game.core.grid import EMPTY
from game.core.solver.assessment import Count
from game.modes.hint import Advice, Hints
from game.modes.mode import Mode
from game.modes.task import Task
from game.profile.player import Player

OwnNews = TypeVar("OwnNews")


class Checked(NamedTuple):
    """By the rules alone: a clean board may still hold a wrong diagonal."""

    clashes: Clashes
    cells_left: int


class Solving(Mode[OwnNews | Advice | Checked], ABC):
    def __init__(self, game: Game, player: Player) -> None:
        super().__init__(game)
        self._player = player
        self.hints = Hints(self, self._give)
        self.won = is_solved(game.puzzle, game.board)

    @abstractmethod
    def _charge_for_hint(self) -> None: ...

    @abstractmethod
    def _judge_move(self) -> None:
        """The game has changed, and `won` is up to date."""

    @property
    def tasks(self) -> tuple[Task, ...]:
        return self.deal, self.hints.task

    @property
    def can_hint(self) -> bool:
        return not self.won

    @property
    def can_undo(self) -> bool:
        return self.game.position > 0

    @property
    def can_redo(self) -> bool:
        return self.game.position < len(self.game.steps)

    @property
    def can_reset(self) -> bool:
        return any(self.game.board) or bool(self.game.marks)

    def undo(self) -> None:
        self._rework(self.game.undo)

    def redo(self) -> None:
        self._rework(self.game.redo)

    def reset(self) -> None:
        self._rework(self.game.reset)

    def check(self) -> None:
        board = self.game.board
        self.tell(Checked(find_clashes(self.game.puzzle, board), board.count(EMPTY)))

    def hint(self) -> None:
        if self.takes_moves:
            self.hints.ask(self._player.settings.nudge_first)

    def expect_move(self) -> None:
        self.hints.task.cancel()  # or it would land in the middle of the gesture

    def _begin(self, game: Game, count: Count | None = None) -> None:
        for task in self.tasks:
            task.cancel()
        self._set_game(game)
        self.hints.begin(count)
        self.won = is_solved(game.puzzle, game.board)

    def _rework(self, change: Callable[[], object]) -> None:
        """Unlike a move, this may also take back a win."""
        if not self.deal.running:
            self.change(change)

    def _after_change(self) -> None:
        self.hints.forget()
        self.tell(None)
        self.won = is_solved(self.game.puzzle, self.game.board)
        self._judge_move()

    def _give(self, advice: Advice) -> None:
        if self.hints.tells_something_new(advice):
            self._charge_for_hint()
        self.hints.deliver(advice)
