"""Taking in a backup."""

from game.profile.backup import Backup
from game.profile.settings import Settings
from game.text import phrase, sentences, tr
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.routes import ToBackupSettings
from game.ui.framework.screen import Screen
from game.ui.framework.sheet import Sheet
from game.ui.toolkit.widgets import Button, Message


def restore_backup(screen: Screen, backup: Backup) -> None:
    player = screen.context.player
    if not player.add_results(backup.results) & screen.context.scores.add_all(backup.scores):
        text = tr("Its results cannot be stored now. Slant keeps trying; keep the backup.")
        screen.say(Message(tr("Not saved"), text, "bad"))
        return
    screen.say(Message(tr("Backup imported"), tr("Its results are added to yours."), "good"))
    theirs = backup.settings._replace(tutorial_done=player.settings.tutorial_done)
    if theirs != player.settings:
        screen.context.open(ToBackupSettings(theirs))


class BackupSettings(Sheet):
    title = phrase("Backup imported")
    width = 420

    def __init__(self, context: Context, theirs: Settings) -> None:
        super().__init__(context)
        self._theirs = theirs

    def build(self, column: Column) -> None:
        question = tr("Its settings differ from yours. Use them too?")
        column.text(sentences(tr("Its results are added to yours."), question))
        column.row(
            Button("keep-settings", tr("Keep mine"), self.back, "primary"),
            Button("use-settings", tr("Use them"), self._use),
        )

    def _use(self) -> None:
        if self.context.player.change_settings(**self._theirs._asdict()):
            self.back()
        else:
            text = tr("The change cannot be stored now. Slant keeps trying.")
            self.say(Message(tr("Not saved"), text, "bad"))
