"""The clock stopped, and the board hidden so that a pause buys no thinking time."""

from game.text import phrase, tr
from game.text.quantities import clock_text
from game.ui.framework.column import Column
from game.ui.framework.sheet import Sheet
from game.ui.input.commands import Command
from game.ui.toolkit.widgets import Button


class Pause(Sheet):
    title = phrase("Paused")
    covers = True

    def build(self, column: Column) -> None:
        attempt = self.context.free_play.attempt
        if not self.context.settings.hide_clock:
            column.text(clock_text(attempt.seconds), 48, "Bold", "centre")
        column.text(attempt.band.name, align="centre", soft=True)
        column.row(Button("go-on", tr("Go on"), self.back, "primary", size=18), height=60)

    def command(self, command: Command) -> bool:
        if command is not Command.PAUSE:
            return super().command(command)
        self.back()
        return True
