"""What every way to play has: a game, whether it may be changed, and events for its screen."""

from collections.abc import Callable, Collection, Iterable, Mapping
from enum import Enum, auto
from typing import Generic, TypeVar

from game.core.game import Game
from game.core.grid import Cell, CellPair, Diagonal
from game.modes.task import Task

News = TypeVar("News")


class Signal(Enum):
    """The events that any mode has. A mode may add its own."""

    NEW_GAME = auto()
    MOVED = auto()
    NEWS = auto()


class Emitter:
    """A queue of events, which a screen takes before each drawing."""

    def __init__(self) -> None:
        self._events: list[object] = []

    def emit(self, event: object) -> None:
        self._events.append(event)

    def take_events(self) -> list[object]:
        """In order, but for news: that is told once, and last, since it is about the result."""
        events, self._events = self._events, []
        others = [each for each in events if each is not Signal.NEWS]
        return [*others, Signal.NEWS] if len(others) < len(events) else others


class Mode(Emitter, Generic[News]):
    takes_marks = False  # pencil marks
    takes_flicks = False  # a short drag at a slant draws that diagonal, whatever the settings

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.won = False
        self.news: News | None = None  # it stands until the next move, or the next news
        self.fixed: Collection[Cell] = ()  # cells that no move changes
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

    @property
    def is_behind(self) -> bool:
        """Whether the player may soon be kept waiting, unless it works ahead in every frame."""
        return False

    def play(self, edits: Mapping[Cell, Diagonal], marks: Iterable[CellPair] = ()) -> None:
        if self.takes_moves:
            allowed = {cell: diagonal for cell, diagonal in edits.items() if cell not in self.fixed}
            self.change(lambda: self.game.play(allowed, marks if self.takes_marks else ()))

    def change(self, change: Callable[[], object]) -> None:
        """Unless it does nothing (gives False), the rules have their say."""
        if change() is not False:
            self.emit(Signal.MOVED)
            self._after_change()

    def tell(self, news: News | None) -> None:
        if news is not self.news:
            self.news = news
            self.emit(Signal.NEWS)

    def expect_move(self) -> None:
        """A gesture has begun, and will end in `play` or in nothing."""

    def confirm(self) -> None:
        """The last move named its diagonal, and so was not the first of two taps."""

    def pass_time(self, seconds: float) -> None:
        """Called only while the board is in front of the player."""

    def work_ahead(self) -> bool:
        """Called in idle frames, for a slice of work. False once there is none."""
        return False

    def _set_game(self, game: Game) -> None:
        self.game = game
        self._events = [each for each in self._events if each is not Signal.MOVED]
        self.emit(Signal.NEW_GAME)

    def _after_change(self) -> None: ...
