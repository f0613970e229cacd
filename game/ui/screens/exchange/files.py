"""Handing the player a file."""

from game.host.storage import StorageError
from game.text import tr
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
