"""A page that puts text on the clipboard."""

from collections.abc import Callable

from game.text import tr
from game.ui.framework.page import Page
from game.ui.toolkit.widgets import Message


class CopyingPage(Page):
    """It says that a text is copied only once the host does."""

    _success = ""

    def copy(self, text: str, success: str, by: Callable[[str], None] | None = None) -> None:
        """`by` is another way to pass it on, which may end in a copy."""
        self.message, self._success = None, success
        (by or self.context.host.copy)(text)

    def update(self, seconds: float) -> bool:
        copied = self.context.host.take_copy_result()
        if copied and self._success:
            self.say(Message(self._success, tone="good"))
        elif copied is False:
            self.complain(tr("Not copied"), tr("the clipboard is out of reach"))
        return super().update(seconds) or copied is not None
