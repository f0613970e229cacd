"""Home for a visitor: with the venue's name, the languages, and a way to leave."""

from functools import partial
from typing import Final

from game.text.languages import OWN_NAMES, language
from game.ui.framework.screen import Context, done_buttons
from game.ui.screens.home.home import Home
from game.ui.toolkit.box import Box
from game.ui.toolkit.logo import Logo
from game.ui.toolkit.widgets import Action, Button, Label, Style, Widget

LOGO_WIDTH: Final = 104


def language_buttons(
    context: Context, then: Action = lambda: None, size: float = 15
) -> list[Button]:
    """Each under its own name, for a visitor who can read no other. None if there is no choice."""

    def choose(code: str) -> None:
        context.choose_language(code)
        then()

    def button(code: str) -> Button:
        style: Style = "primary" if code == language() else "plain"
        id, name = f"language:{code}", OWN_NAMES[code]
        return Button(id, name, partial(choose, code), style, size=size, chosen=code == language())

    offered = context.capabilities.languages
    return list(map(button, offered)) if len(offered) > 1 else []


class KioskHome(Home):
    def __init__(self, context: Context, venue: str) -> None:
        super().__init__(context)
        self._venue = venue

    def _chrome(self, header: Box) -> list[Widget]:
        widgets = super()._chrome(header)
        logo = next(each for each in widgets if isinstance(each, Logo))
        room = logo.box._replace(x=logo.box.x + LOGO_WIDTH, w=logo.box.w - LOGO_WIDTH)
        return [*widgets, Label(self._venue, 17, "Bold", "right", box=room)]

    def _rows_of_buttons(self) -> list[list[Button]]:
        rows = super()._rows_of_buttons()
        rows[-1] += done_buttons(self.context, 14)
        return list(filter(None, [*rows, language_buttons(self.context)]))
