"""What every way to play has: a game, whether it may be changed, and the latest thing to tell."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Generic, TypeVar

from game.core.game import Game
from game.core.grid import Cell, Diagonal, Link
from game.modes.task import Task

News = TypeVar("News")


class Mode(Generic[News]):
    def __init__(self, game: Game) -> None:
        self.game = game
        self.won = False
        self.news: News | None = None  # it stands until the next move, or the next news
        self.fixed: Collection[Cell] = ()  # cells that no move changes
        self.revision = 0  # rises with each change to the game
        self.deal = Task()  # the making of another board

    @property
    def tasks(self) -> tuple[Task, ...]:
        return (self.deal,)

    @property
    def takes_moves(self) -> bool:
        return not (self.won or self.deal.running)

    @property
    def hides_clashes(self) -> bool:
        return False

    def play(self, edits: Mapping[Cell, Diagonal], marks: Iterable[Link] = ()) -> None:
        if self.takes_moves:
            allowed = {cell: own for cell, own in edits.items() if cell not in self.fixed}
            self._change(lambda: self.game.play(allowed, marks))

    def expect_move(self) -> None:
        """A gesture has begun, and will end in `play` or in nothing."""

    def pass_time(self, seconds: float) -> None:
        """Called only while the board is in front of the player."""

    def work_ahead(self) -> bool:
        """Called in idle frames, for a slice of work. False once there is none."""
        return False

    def _change(self, change: Callable[[], object]) -> None:
        """Unless it does nothing (gives False), the rules have their say."""
        if change() is not False:
            self.revision += 1
            self._after_change()

    def _after_change(self) -> None: ...
