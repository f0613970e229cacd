"""Handing the player a file, or a text by the clipboard or the system's share sheet."""

from game.host.storage import StorageError
from game.text import tr
from game.ui.framework.page import Page
from game.ui.framework.screen import Screen, complaint
from game.ui.toolkit.widgets import Message


def hand_over(screen: Screen, name: str, content: str | bytes) -> None:
    host = screen.context.host
    try:
        path = host.save_file(name, content)
    except StorageError as error:
        screen.say(complaint(tr("Not saved"), error))
        return
    if path:
        screen.say(Message(tr("Saved"), tr("Saved as {path}", path=path), "good"))
    else:  # a page is never told how its download ends
        where = tr("Look for {name} in your downloads.", name=name)
        screen.say(Message(tr("Passed to your browser"), where))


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
