"""All that a screen may see and ask for. The loop and the other screens are not in it."""

from typing import Protocol

from game.host.base import Host
from game.modes.free_play.mode import FreePlay
from game.modes.installation import Installation
from game.profile.player import Player
from game.profile.scores import Scores
from game.ui.board.editor import Surroundings
from game.ui.framework.notices import Notices
from game.ui.framework.routes import Route
from game.ui.input.commands import Command
from game.ui.input.device import Device
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Control


class Context(Surroundings, Protocol):
    host: Host
    installation: Installation
    player: Player
    scores: Scores
    free_play: FreePlay
    notices: Notices
    device: Device

    @property
    def area(self) -> Box:
        """What can be used of the window."""

    @property
    def whole(self) -> Box:
        """The window, notches and all."""

    @property
    def is_touched(self) -> bool:
        """Whether a finger or a mouse button is down."""

    def controls(self) -> list[Control]:
        """Those of the top screen that can be pressed."""

    def open(self, route: Route) -> None: ...

    def close(self, screen: object) -> None:
        """And all above it."""

    def home(self, then: Command | None = None) -> FreePlay:
        """Close all but the play screen, and give it a command if there is one."""
