"""Share, for a draft."""

from game.modes.setter.mode import Setter
from game.text import tr
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.screens.exchange.share import SharePage


class DraftSharePage(SharePage):
    def __init__(self, context: Context, mode: Setter) -> None:
        super().__init__(context, draft=mode.release())
        self._mode = mode

    def build(self, column: Column) -> None:
        found = self._mode.findings
        if found is None or found.verdict.solutions is None:
            column.text(tr("This draft is not yet known to have one solution."), 15, "SemiBold")
        elif found.verdict.solutions == 0:
            column.text(tr("This draft has no solution, so nobody can play it."), 15, "SemiBold")
        elif found.verdict.solutions > 1:
            column.text(tr("This draft still has several solutions."), 15, "SemiBold")
        super().build(column)
