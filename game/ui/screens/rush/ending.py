"""The end of a run."""

from game.ui.screens.rush.initials import Initials


class RunOver(Initials): ...
