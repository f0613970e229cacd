"""Passing a text on, by the clipboard or the system's share sheet."""

from game.text import tr
from game.ui.framework.page import Page
from game.ui.framework.screen import complaint
from game.ui.toolkit.widgets import Message


class CopyingPage(Page):
    _success = ""  # what to say of the copy under way, since a browser tells its result later

    def copy(self, text: str, success: str, by_share_sheet: bool = False) -> None:
        """A share sheet that cannot open ends in a copy too."""
        host, self.message, self._success = self.context.host, None, success
        host.take_copy_result()  # that of an earlier copy would be taken for this one's
        (host.share if by_share_sheet else host.copy)(text)

    def update(self, seconds: float) -> bool:
        is_copied = self.context.host.take_copy_result() if self._success else None
        if is_copied is not None:
            failure = complaint(tr("Not copied"), tr("the clipboard is out of reach"))
            self.say(Message(self._success, tone="good") if is_copied else failure)
            self._success = ""
        return super().update(seconds) or is_copied is not None
