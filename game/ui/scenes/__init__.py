"""One module for each screen. They open one another by name, so few load at launch."""

from importlib import import_module
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scene import Scene

SCREENS: Final = {
    "menu": "menu.Menu",
    "size": "bands.SizeMenu",
    "tier": "bands.TierMenu",
    "custom": "bands.CustomSize",
    "help": "how_to_play.HowToPlay",
    "lessons": "lessons.LessonList",
    "lesson": "lessons.LessonScene",
    "tutorial": "tutorial.Tutorial",
    "tools": "tools.Tools",
    "settings": "settings.SettingsPage",
    "results": "results.ResultsPage",
    "calendar": "calendar.Calendar",
    "unfinished": "unfinished.Unfinished",
    "open": "opening.OpenPage",
    "files": "opening.FileChooser",
    "share": "share.SharePage",
    "phone": "phone.PhonePage",
    "rush-lobby": "high_scores.RushLobby",
    "initials": "high_scores.Initials",
    "rush": "rush.RushScene",
}


def screen_class(name: str) -> "type[Scene]":
    module, class_name = SCREENS[name].split(".")
    found: type[Scene] = getattr(import_module(f"{__name__}.{module}"), class_name)
    return found


def visit(app: "App", name: str, *arguments: object) -> None:
    app.open(screen_class(name)(app, *arguments))
