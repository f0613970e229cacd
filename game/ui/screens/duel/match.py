"""The race."""

from game.modes.duel import Duel
from game.ui.framework.context import Context
from game.ui.framework.screen import Screen


class DuelScreen(Screen):
    def __init__(self, context: Context, duel: Duel) -> None:
        super().__init__(context)
