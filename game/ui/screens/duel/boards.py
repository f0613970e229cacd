"""Choosing the size and difficulty of a duel's boards."""

from collections.abc import Callable
from functools import partial

from game.core.puzzle import TIERS, tier_title
from game.modes.duel.terms import SIDES_OFFERED
from game.profile.band import Band
from game.text import phrase, tr
from game.ui.board.viewport import PADDING, RIM, SMALL_CELL
from game.ui.framework.column import Column
from game.ui.framework.screen import Context
from game.ui.framework.sheet import Sheet
from game.ui.screens.duel.layout import arrange
from game.ui.toolkit.widgets import Button


class BoardsMenu(Sheet):
    title = phrase("Size and difficulty")

    def __init__(self, context: Context, band: Band, choose: Callable[[Band], None]) -> None:
        super().__init__(context)
        self._band, self._tell = band, choose

    def _choose(self, side: int, tier: str | None) -> None:
        self._band = Band(side, side, tier)
        self._tell(self._band)

    def build(self, column: Column) -> None:
        # A race has no zoom, so only boards on which a finger can hit a cell are offered.
        room = arrange(self.context.area, against_computer=False).places[0].board
        fits = (room.w - 2 * PADDING) / SMALL_CELL - 2 * RIM
        side, _, tier = self._band
        sizes = {each: f"{each}×{each}" for each in SIDES_OFFERED if each <= max(fits, side, 6)}
        column.choice(sizes, side, lambda to: self._choose(to, tier), "size")
        tiers: dict[str | None, str] = {each: tier_title(each) for each in TIERS}
        column.choice(tiers, tier, partial(self._choose, side), "tier")
        column.row(Button("done", tr("Done"), self.back, "good", size=17))
