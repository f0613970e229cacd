"""Share, for a draft."""

from typing import Final

from game.modes.setter.mode import Setter
from game.profile.setter.sketch import Sketch
from game.profile.settings import Settings
from game.text import tr
from game.ui.board.view import BoardView
from game.ui.framework.column import GAP, Column
from game.ui.framework.context import Context
from game.ui.framework.page import HEADER
from game.ui.screens.exchange.share import SharePage

LEAST_PICTURE: Final = 80
MESSAGE: Final = 60  # the room that "Link copied" takes


class DraftSharePage(SharePage):
    def __init__(self, context: Context, mode: Setter) -> None:
        super().__init__(context, draft=mode.release())
        self._mode = mode
        self._view = BoardView(mode.sketch.puzzle, Sketch.of(mode.sketch.puzzle).drawing)
        self._view.hides_clashes = True

    def build(self, column: Column) -> None:
        found = self._mode.findings
        if found is None or found.verdict.solutions is None:
            column.text(tr("This draft is not yet known to have one solution."), 15, "SemiBold")
        elif found.verdict.solutions == 0:
            column.text(tr("This draft has no solution, so nobody can play it."), 15, "SemiBold")
        elif found.verdict.solutions > 1:
            column.text(tr("This draft still has several solutions."), 15, "SemiBold")
        super().build(column)
        self._picture(column)

    def _picture(self, column: Column) -> None:
        """As it will be received, in whatever room is left."""
        spare = self._frame.h - HEADER - column.height - 3 * GAP - (MESSAGE if self.message else 0)
        if spare >= LEAST_PICTURE:
            room = column.take(min(spare, column.width))
            column.widgets += self._view.widgets(column.painter, room, Settings())
