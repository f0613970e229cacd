"""Each band's solves: count, best, median, and a chart of recent times."""

from typing import Final

from game.core.puzzle import TIERS
from game.profile.band import Band
from game.profile.results import BandResults
from game.text import phrase, tr, tr_plural
from game.text.quantities import clock_text
from game.ui.framework.column import Column
from game.ui.framework.page import Page
from game.ui.framework.screen import Context
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Panel

BARS: Final = 20


class ResultsPage(Page):
    title = phrase("Results")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.catch_up()

    def catch_up(self) -> None:
        self._bands = sorted(
            self.context.player.results().bands.items(), key=lambda item: _order(item[0])
        )

    def build(self, column: Column) -> None:
        if not self._bands:
            column.text(
                tr("Nothing here yet. Solve a puzzle, and its time will appear."), soft=True
            )
            return
        column.text(
            tr("Bars are your latest times. Hollow ones had help, and set no record."),
            13,
            soft=True,
        )
        for band, results in self._bands:
            box = column.take(118)
            if -box.h < box.y < self.context.whole.h:  # a long list is mostly out of sight
                _add_band(column, box, band, results)


def _order(band: Band) -> tuple[int, int, int]:
    return band.columns * band.rows, band.columns, (*TIERS, None).index(band.tier)


def _add_band(column: Column, box: Box, band: Band, results: BandResults) -> None:
    theme, inner = column.theme, box.inset(14, 10)
    column.add(Panel(theme.card, theme.outline, 11), box)
    name, count = inner._replace(h=22).split([3, 2], 6)
    column.add(Label(band.name, 16, "Bold"), name)
    column.add(
        Label(tr_plural("{count} solved", "{count} solved", results.total), 14, align="right"),
        count,
    )
    times = tr("No solve without help yet")
    if results.best is not None:
        times = tr("Best {time}", time=clock_text(results.best))
    if results.median is not None:
        times += " · " + tr("median {time}", time=clock_text(results.median))
    column.add(Label(times, 14, colour=theme.soft), inner._replace(y=name.bottom, h=20))
    solves = results.recent[-BARS:]
    longest = max((solve.seconds for solve in solves), default=0) or 1
    chart = Box(inner.x, inner.bottom - 48, inner.w, 48)
    column.add(Panel(theme.grid, radius=0), Box(chart.x, chart.bottom, chart.w, 1))
    for solve, slot in zip(solves, chart.split([1] * BARS, 4), strict=False):
        height = max(slot.h * solve.seconds / longest, 5)
        bar = Panel(theme.card, theme.soft, 2) if solve.helped else Panel(theme.teal, radius=2)
        column.add(bar, slot._replace(y=slot.bottom - height, h=height))
