"""Taking in a backup."""

from functools import partial
from typing import Any, Final

from game.profile.importing import Records, import_backup
from game.text import phrase, sentences, tr
from game.ui.framework.column import Column
from game.ui.framework.screen import Context, Screen
from game.ui.framework.sheet import Sheet
from game.ui.toolkit.widgets import Button, Message

_ADDED: Final = phrase("What it holds is added to yours.")


def restore_backup(screen: Screen, records: Records) -> None:
    player, free_play = screen.context.player, screen.context.free_play
    player.shelf.keep()
    theirs, in_hand = import_backup(player.store, records)
    free_play.offer(in_hand)
    if theirs.pop("tutorial_done", False) and not player.settings.tutorial_done:
        player.change_settings(tutorial_done=True)
    screen.catch_up()
    screen.handle_events()  # or the game's news would take the place of the answer
    if not player.save():
        text = tr("It cannot be stored now. Slant keeps trying; keep the backup.")
        screen.say(Message(tr("Not saved"), text, "bad"))
        return
    screen.say(Message(tr("Backup imported"), tr(_ADDED), "good"))
    if player.settings._replace(**theirs) != player.settings:
        screen.context.open(partial(BackupSettings, theirs=theirs))


class BackupSettings(Sheet):
    title = phrase("Backup imported")
    width = 420

    def __init__(self, context: Context, theirs: dict[str, Any]) -> None:
        super().__init__(context)
        self._theirs = theirs

    def build(self, column: Column) -> None:
        question = tr("Its settings differ from yours. Use them too?")
        column.text(sentences(tr(_ADDED), question))
        column.row(Button("keep-settings", tr("Keep my settings"), self.back, "primary"))
        column.row(Button("use-settings", tr("Use the backup’s settings"), self._use))

    def _use(self) -> None:
        if self.context.player.change_settings(**self._theirs):
            self.back()
        else:
            text = tr("The change cannot be stored now. Slant keeps trying.")
            self.say(Message(tr("Not saved"), text, "bad"))
