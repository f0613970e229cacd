"""What can be done with the puzzle in hand, besides what the play screen shows."""

from functools import partial

from game.text import phrase, tr
from game.text.quantities import clock_text
from game.ui.framework.column import Column
from game.ui.framework.routes import To
from game.ui.framework.screen import Context
from game.ui.framework.sheet import Sheet
from game.ui.input.commands import Command
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import BarButton, Button


class Pause(Sheet):
    """It hides the board, so that a pause buys no thinking time."""

    title = phrase("Paused")
    covers = True

    def build(self, column: Column) -> None:
        attempt = self.context.free_play.attempt
        if not self.context.settings.hide_clock:
            column.text(clock_text(attempt.seconds), 48, "Bold", "centre")
        column.text(attempt.band.name, align="centre", soft=True)
        column.row(Button("go-on", tr("Go on"), self.back, "good", size=18), height=60)

    def command(self, command: Command) -> bool:
        if command is not Command.PAUSE:
            return super().command(command)
        self.back()
        return True


class Tools(Sheet):
    title = phrase("This puzzle")
    width = 420

    def __init__(self, context: Context, anchor: Box | None = None) -> None:
        super().__init__(context)
        self.anchor = anchor

    def build(self, column: Column) -> None:
        context, home, mode = self.context, self.context.home, self.context.free_play
        playing, allowed = not mode.won, context.capabilities
        first = [
            BarButton("pause", tr("Pause"), partial(home, Command.PAUSE), "pause")
            if playing
            else BarButton("undo", tr("Undo"), partial(home, Command.UNDO), "undo"),
            BarButton(
                "reset", tr("Reset"), lambda: home().reset(), "reset", enabled=mode.can_reset
            ),
        ]
        if not (mode.level or mode.attempt.day):
            first.append(BarButton("new", tr("New"), partial(home, Command.NEW), "plus"))
        if allowed.reaches_outside:
            first.append(BarButton("share", tr("Share"), self.opener(To.SHARE), "share"))
        if allowed.phone_address:
            first.append(BarButton("phone", tr("To your phone"), self.opener(To.PHONE), "phone"))
        column.bar(first)
        if not (playing and allowed.has_tools):
            return
        actions = (
            (
                "checkpoint",
                tr("Set a checkpoint"),
                tr("Try an idea, then keep it or revert"),
                lambda: home().set_checkpoint(),
            ),
            (
                "pencil",
                tr("Pencil marks"),
                tr("Note that two cells slant alike"),
                lambda: home(Command.PENCIL),
            ),
            (
                "last-correct",
                tr("Back to last correct position"),
                tr("Counts as a hint"),
                lambda: home().return_to_correct(),
            ),
        )
        for id, label, detail, action in actions:
            column.row(Button(id, label, action, detail=detail), height=54)
