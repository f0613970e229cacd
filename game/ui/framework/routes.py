"""Every screen that another may open, with what it needs. `shell/navigation.py` makes them."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.core.game import Game
from game.modes.rush import Rush
from game.profile.settings import Settings
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Message


class To(Enum):
    """The screens that need nothing."""

    MENU = auto()
    CUSTOM_SIZE = auto()
    TOOLS = auto()
    PAUSE = auto()
    HELP = auto()
    TUTORIAL = auto()
    LESSONS = auto()
    SETTINGS = auto()
    RESULTS = auto()
    CALENDAR = auto()
    UNFINISHED = auto()
    OPEN = auto()
    FILES = auto()
    SHARE = auto()
    PHONE = auto()
    RUSH_LOBBY = auto()
    RUSH = auto()


class ToSizes(NamedTuple):
    anchor: Box  # the button that the menu drops from


class ToTiers(NamedTuple):
    anchor: Box


class ToLesson(NamedTuple):
    technique: str


class ToWholeMessage(NamedTuple):
    message: Message


class ToPuzzleChoice(NamedTuple):
    games: list[Game]


class ToBackupSettings(NamedTuple):
    settings: Settings


class ToRushPause(NamedTuple):
    run: Rush


class ToRunOver(NamedTuple):
    run: Rush


Route: TypeAlias = (
    To
    | ToSizes
    | ToTiers
    | ToLesson
    | ToWholeMessage
    | ToPuzzleChoice
    | ToBackupSettings
    | ToRushPause
    | ToRunOver
)
