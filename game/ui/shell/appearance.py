"""Keeps the language, theme and layout in step with the player's choices and the system's."""

from collections.abc import Callable
from typing import Final

from game.text import tr
from game.text.languages import ENGLISH, OWN_NAMES, first_offered, language, use_language
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.screen import Context
from game.ui.shell.stack import Stack
from game.ui.toolkit.renderer import Framing
from game.ui.toolkit.theme import ARCADE, ARCADE_CONTRAST, CONTRAST, DARK, LIGHT, THEMES
from game.ui.toolkit.widgets import Action, Message

SYSTEM: Final = "system"


class Appearance:
    """Serves one player."""

    def __init__(self, context: Context, stack: Stack, framing: Callable[[], Framing]) -> None:
        self._context, self._stack, self._framing = context, stack, framing
        self.system = context.host.preferences()
        self._asked = context.capabilities.language  # it stands until the player chooses
        self._missing: str | None = None
        self._complaint: Message | None = None  # it waits for a screen to show it

    def follow(self, on_moving: Action) -> None:
        """`on_moving` is called if what lay under a finger has moved."""
        self.system, area = self._context.host.preferences(), self._context.area
        self.follow_language()
        if self.refit():
            if area != self._context.area:
                on_moving()
            self._stack.invalidate()

    def refit(self) -> bool:
        """True if the theme, the framing or the window has changed."""
        theme = THEMES.get(self._context.settings.theme, DARK if self.system.dark else LIGHT)
        if self._stack.screens and self._stack.backmost.is_arcade:
            theme = ARCADE_CONTRAST if theme is CONTRAST else ARCADE
        return self._stack.renderer.refit(theme, self._framing())

    @property
    def chosen_language(self) -> str:
        choice = self._asked or self._context.settings.language
        return choice if choice in self._context.capabilities.languages else SYSTEM

    def choose_language(self, choice: str) -> None:
        self._asked = self._missing = None
        self._context.player.change_settings(language=choice)
        self.follow_language()

    def follow_language(self) -> bool:
        """False while the one that is wanted is on its way."""
        choices = self.chosen_language, *self.system.languages
        wanted = first_offered(choices, self._context.capabilities.languages)
        if wanted not in (language(), self._missing):
            self._switch_to(wanted)
        if self._complaint and self._stack.screens:
            complaint, self._complaint = self._complaint, None
            self._stack.top.handle_events()  # or older news would take its place
            self._stack.top.say(complaint)
            self._stack.invalidate()
        return wanted in (language(), self._missing)

    def _switch_to(self, wanted: str) -> None:
        try:
            if wanted != ENGLISH and not self._context.host.fetch_language(wanted):
                return
            use_language(wanted)
        except OSError:
            self._missing = wanted
            # The language's font has not come either. Only its name, standing alone, has one.
            text = tr("This language could not be loaded. Choose it again to retry.")
            self._complaint = Message(OWN_NAMES[wanted], text, "bad")
            return
        self._context.host.set_language(wanted)
        for screen in self._stack.screens:
            if isinstance(screen, BoardScreen):
                screen.tell_again()
            screen.message = None
        self._stack.invalidate()
