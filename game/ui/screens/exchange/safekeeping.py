"""Backups, and the warning for a browser that erases what a site has saved."""

from contextlib import suppress
from functools import partial
from typing import Final

from game.host.base import Host
from game.host.storage import StorageError
from game.modes.task import is_busy
from game.profile.importing import backup_of
from game.text import sentences, tr
from game.ui.framework.screen import Screen
from game.ui.screens.exchange.handing import hand_over
from game.ui.toolkit.widgets import CardButton, Message

WARNED: Final = "warned-of-erasure"  # a fact about this browser, so in no backup
WARN_AFTER_SECONDS: Final = 0.5  # from the start or a closed screen, lest a new deal wipe it


def export_backup(screen: Screen) -> None:
    """Even a partial backup is worth having: it may hold all that could not be stored."""
    player = screen.context.player
    player.shelf.keep()
    text, is_whole = backup_of(player.store), player.store.is_all_read
    name = "slant-backup.json" if is_whole else "slant-backup-incomplete.json"
    hand_over(screen, name, text)
    if screen.message and not is_whole:
        lack = tr("It lacks what was saved earlier, which cannot be read now.")
        screen.say(Message(tr("Incomplete backup"), sentences(lack, screen.message.text), "bad"))


def erasure_advice(host: Host) -> str | None:
    if host.erases_saves == "at quitting":
        return tr("Safari erases this page’s saves when it quits. Back up, and import next time.")
    if host.erases_saves == "after a week":
        return tr(
            "Safari erases saves after a week away. Back up, add Slant to your Home Screen, "
            "and import there."
        )
    return None


class ErasureWarning:
    """Given once, when there is something to lose."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.consider_soon()

    def consider_soon(self) -> None:
        self._wait = WARN_AFTER_SECONDS

    def advance(self, seconds: float) -> bool:
        """True if it is shown. It waits for a hint or a complaint to go."""
        screen = self._screen
        is_card_taken = screen.message and screen.message.tone in ("hint", "bad")
        if self._wait <= 0 or is_busy(screen.tasks) or is_card_taken:
            return False
        self._wait -= seconds
        return self._wait <= 0 and self._warn()

    def _warn(self) -> bool:
        screen, context = self._screen, self._screen.context
        advice, storage = erasure_advice(context.host), context.host.storage
        if not (advice and context.capabilities.keeps_records):
            return False
        with suppress(StorageError):  # then the player has been told that nothing is saved
            if storage.read(WARNED) or not (context.player.results().bands or context.scores.all()):
                return False
            storage.write(WARNED, "yes")
            back_up = CardButton("back-up", tr("Back up"), partial(export_backup, screen))
            screen.say(Message(tr("Keep your saves"), advice, "hint", back_up))
            return True
        return False
