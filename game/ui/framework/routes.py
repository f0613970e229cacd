"""The screens that another feature may open. `shell/navigation.py` makes them."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.core.grid import Cell, Diagonal
from game.core.puzzle import Puzzle
from game.core.ribbons import Mosaic
from game.ui.toolkit.widgets import CardButton, Message


class To(Enum):
    """The screens that need nothing."""

    HOME = auto()
    REVIEW = auto()
    HELP = auto()
    TUTORIAL = auto()
    LESSONS = auto()
    SETTINGS = auto()
    RESULTS = auto()
    TODAY = auto()
    UNFINISHED = auto()
    OPEN = auto()
    SHARE = auto()
    RACE = auto()
    PHONE = auto()
    RUSH_LOBBY = auto()
    RUSH = auto()
    DAILY_RUSH = auto()
    SAVED_RUN = auto()
    DUEL_LOBBY = auto()
    EDITOR = auto()
    TYPE_IN = auto()


class ToLesson(NamedTuple):
    technique: str
    onward: CardButton | None = None  # in place of the next lesson


class ToTutorial(NamedTuple):
    onward: CardButton  # in place of a fresh puzzle


class ToJourney(NamedTuple):
    chapter: int


class ToMilestone(NamedTuple):
    chapter: int  # a complete one; once all are, this leads to the ending


class ToShare(NamedTuple):
    lines: tuple[str, ...]
    fragment: str  # of the link that follows them, if any
    mosaic: Mosaic | None = None
    is_secret: bool = False  # others are still solving it, and the mosaic is the answer


class ToWholeMessage(NamedTuple):
    message: Message


class ToPosition(NamedTuple):
    """A board from an earlier solve, with the step that was there to be made."""

    puzzle: Puzzle
    board: tuple[Diagonal, ...]  # every diagonal on it is right
    cell: Cell  # where the player went next
    slipped: bool  # and drew the wrong diagonal


Route: TypeAlias = (
    To | ToLesson | ToTutorial | ToJourney | ToMilestone | ToShare | ToWholeMessage | ToPosition
)
