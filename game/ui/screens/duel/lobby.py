"""Before a duel."""

from game.ui.framework.page import Page


class DuelLobby(Page): ...
