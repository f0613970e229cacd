"""The one table from keys to commands. A screen says what each command means there."""

from enum import Enum, unique
from typing import Final


@unique
class Command(Enum):
    """Each one's value names the keys that give it."""

    LEFT = ("left",)
    RIGHT = ("right",)
    UP = ("up",)
    DOWN = ("down",)
    MARK_LEFT = ("shift+left",)
    MARK_RIGHT = ("shift+right",)
    MARK_UP = ("shift+up",)
    MARK_DOWN = ("shift+down",)
    ACCEPT = ("enter",)
    CYCLE = ("space",)
    CYCLE_BACK = ("shift+space", "shift+enter")
    BACKSLASH = ("\\", "1")
    SLASH = ("/", "2")
    ERASE = ("backspace", "delete")
    UNDO = ("u", "ctrl+z")
    REDO = ("r", "ctrl+y", "ctrl+shift+z")
    HINT = ("h",)
    EARLIER_SLIDE = (",", "<")
    LATER_SLIDE = (".", ">")
    CHECK = ("c",)
    NEW = ("n",)
    DAILY = ("d",)
    PAUSE = ("s", "pause")
    PENCIL = ("p",)
    CHECKPOINT = ("k",)
    REVERT = ("b",)
    ZOOM_IN = ("+", "=")
    ZOOM_OUT = ("-",)
    FIT = ("0",)
    PAGE_UP = ("pageup",)
    PAGE_DOWN = ("pagedown",)
    TOP = ("home",)
    BOTTOM = ("end",)
    NEXT_CONTROL = ("tab",)
    PREVIOUS_CONTROL = ("shift+tab",)
    BROWSER_BACK = ("browser-back",)  # no keyboard has this key, or the pad's below
    BACK = ("escape",)
    MENU = ("m",)
    HELP = ("?",)
    SHARE = ("ctrl+c",)
    OPEN = ("ctrl+o",)
    PASTE = ("ctrl+v",)
    FULL_SCREEN = ("f11",)
    QUIT = ("ctrl+q",)
    WHERE_AM_I = ("w",)
    START = ("pad-start",)  # each screen says what it stands for
    ANY_KEY = ()  # one with no meaning of its own


ARROWS: Final = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
MARKING_ARROWS: Final = {
    Command.MARK_LEFT: (-1, 0),
    Command.MARK_RIGHT: (1, 0),
    Command.MARK_UP: (0, -1),
    Command.MARK_DOWN: (0, 1),
}
REPEATING: Final = {*ARROWS, Command.ERASE, Command.UNDO, Command.REDO}
REACHING_OUTSIDE: Final = {
    Command.SHARE,
    Command.OPEN,
    Command.PASTE,
    Command.FULL_SCREEN,
    Command.QUIT,
}

_BY_KEY: Final = {key: command for command in Command for key in command.value}


def command_for(key: str) -> Command:
    return _BY_KEY.get(key, Command.ANY_KEY)
