"""Shows a run against the clock."""

from game.modes.rush import Rush
from game.text import phrase, tr
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.sheet import Sheet
from game.ui.toolkit.widgets import Button


class RushPause(Sheet):
    """It hides the board, so that a pause buys no thinking time."""

    title = phrase("Paused")
    covers = True
    can_be_left = False

    def __init__(self, context: Context, run: Rush) -> None:
        super().__init__(context)
        self._run = run

    def build(self, column: Column) -> None:
        column.row(
            Button("go-on", tr("Go on"), self.back, "primary"),
            Button("end-run", tr("End the run"), self._end),
        )

    def _end(self) -> None:
        self._run.end()
        self.back()
