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
from game.ui.toolkit.widgets import Action, BarButton, Button


class Pause(Sheet):
    """It hides the board, so that a pause buys no thinking time."""

    title = phrase("Paused")
    covers = True

    def build(self, column: Column) -> None:
        attempt = self.context.free_play.attempt
        if not self.context.settings.hide_clock:
            column.text(clock_text(attempt.seconds), 48, "Bold", "centre")
        column.text(attempt.band.name, align="centre", soft=True)
        column.y += 8
        column.row(Button("go-on", tr("Go on"), self.back, "good", size=18), height=60)

    def shortcuts(self) -> dict[Command, Action]:
        return {Command.PAUSE: self.back}


class Tools(Sheet):
    title = phrase("This puzzle")
    width = 420

    def __init__(self, context: Context, anchor: Box | None = None) -> None:
        super().__init__(context)
        self.anchor = anchor

    def build(self, column: Column) -> None:
        context, home, mode = self.context, self.context.home, self.context.free_play
        allowed = context.capabilities
        first: list[BarButton] = []
        if mode.won:
            first.append(BarButton("undo", tr("Undo"), partial(home, Command.UNDO), "undo"))
        elif context.area.h < 400:  # a higher window has it beside the clock
            first.append(BarButton("pause", tr("Pause"), partial(home, Command.PAUSE), "pause"))
        reset = self._on_board(mode.reset)
        first.append(BarButton("reset", tr("Reset"), reset, "reset", enabled=mode.can_reset))
        if not (mode.level or mode.attempt.day):
            first.append(BarButton("new", tr("New"), partial(home, Command.NEW), "plus"))
        if allowed.reaches_outside:
            first.append(BarButton("share", tr("Share"), self.opener(To.SHARE), "share"))
        if allowed.phone_address:
            first.append(BarButton("phone", tr("To your phone"), self.opener(To.PHONE), "phone"))
        column.bar([*first, BarButton("help", tr("Rules"), self.opener(To.HELP), "book")])
        if mode.won or not allowed.has_tools:
            return

        def add(id: str, label: str, detail: str, action: Action) -> None:
            column.row(Button(id, label, action, detail=detail), height=54)

        mark, correct = map(self._on_board, (mode.set_checkpoint, mode.return_to_correct))
        pencil = partial(home, Command.PENCIL)
        add("checkpoint", tr("Set a checkpoint"), tr("Try an idea, then keep it or revert"), mark)
        add("pencil", tr("Pencil marks"), tr("Note that two cells slant alike"), pencil)
        add("last-correct", tr("Back to last correct position"), tr("Counts as a hint"), correct)

    def _on_board(self, action: Action) -> Action:
        return lambda: (self.context.home(), action())
