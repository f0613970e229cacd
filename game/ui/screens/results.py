"""The player's latest mosaics, and each band's count, best, median and recent times; old scores."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from game.core.puzzle import TIERS
from game.core.ribbons import Mosaic
from game.modes.free_play.today import puzzle_name, time_taken
from game.profile.band import Band
from game.profile.results import BandResults, Solve
from game.profile.scores import Table
from game.text import phrase, tr, tr_plural
from game.text.quantities import clock_text, day_name, large_number
from game.ui.framework.column import GAP, Column
from game.ui.framework.long_list import LongList
from game.ui.framework.page import Page
from game.ui.framework.routes import ToShare
from game.ui.framework.screen import Context
from game.ui.toolkit.box import Box, stacked
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Button, Control, Label, Panel

BARS: Final = 20
MOSAIC: Final = 80  # about this wide
FIRST_ROWS: Final = 4  # of the wall
CARD: Final = 122


@dataclass(frozen=True)
class Solved(Control):
    """A mosaic on the wall. A flawless solve wears a tick."""

    mosaic: Mosaic | None = None
    is_flawless: bool = False

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box
        if self.mosaic is None:
            painter.rounded(box, box.w / 7, theme.card)
            return
        draw_mosaic(painter, box.inset(2) if self.pressed else box, self.mosaic, theme.paper)
        if self.is_flawless:
            badge = Box(box.right - 23, box.bottom - 23, 20, 20)
            painter.rounded(badge, 10, theme.card)
            painter.icon("tick", badge.centre, theme.teal_text, 17)


class ResultsPage(Page):
    title = phrase("Results")
    width = 960

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._gallery, self._rows = context.free_play.gallery, FIRST_ROWS
        self.catch_up()

    def catch_up(self) -> None:
        self._results = self.context.player.results()
        self._has_old_scores = bool(old_scores(self.context))
        self._bands = sorted(self._results.bands.items(), key=lambda item: _order(item[0]))
        solves = [(band, solve) for band, of_band in self._bands for solve in of_band.solves]
        self._wall = [each for each in solves if self._gallery.has_mosaic(each[1])]
        self._made: dict[int, Solved] = {}  # those whose mosaic has come
        self._wall.sort(key=lambda each: (each[1].day, each[1].place), reverse=True)

    def build(self, column: Column) -> None:
        self._add_figures(column)
        self._add_wall(column)
        self._add_times(column)
        if self._has_old_scores:
            column.row(Button("old-scores", tr(OldScores.title), self.opener(OldScores)))

    def _add_times(self, column: Column) -> None:
        if not self._bands:
            words = tr("Every puzzle that you solve leaves its mosaic here.")
            column.text(words, 16, align="centre", soft=True)
            play = partial(self.context.play_from, self)
            column.row(Button("play", tr("Play a puzzle"), play, "good", size=17))
            return
        column.row(Label(tr("Your times"), 17, "Bold"), height=32)
        across = max(min(int(column.width / 300), len(self._bands)), 1)
        for start in range(0, len(self._bands), across):
            boxes = column.take(CARD).split([1] * across, GAP)
            for (band, results), box in zip(self._bands[start:], boxes, strict=False):
                if self.is_in_sight(box):
                    _add_band(column, box, band, results)
        key = tr("Bars are your latest times. Hollow ones had help, and set no record.")
        column.row(Label(key, 13, colour=column.theme.soft))

    def _add_figures(self, column: Column) -> None:
        theme, results = column.theme, self._results
        figures = {
            tr("Solved"): results.total,
            tr("Journey stars"): sum(results.stars.values()),
            tr("Day streak"): results.streak(self.context.host.today()).days,
        }
        row = column.take(80, gap=12)
        column.add(Panel(theme.card, theme.outline), row)
        boxes = row.inset(6).split([1] * 3, 4)
        for (name, figure), box in zip(figures.items(), boxes, strict=True):
            number, words = stacked(box, [36, 32], 0)
            column.add(Label(large_number(figure), 28, "Bold", "centre", theme.teal_text), number)
            column.add(Label(name, 13, "SemiBold", "centre", theme.soft), words)

    def _add_wall(self, column: Column) -> None:
        across = int(column.width / (MOSAIC if column.width < 500 else 1.4 * MOSAIC) + 0.5)
        side, shown = (column.width + GAP) / across - GAP, self._wall[: across * self._rows]
        for start in range(0, max(len(shown), 2 * across), across):
            row = column.take(side)
            for place, box in enumerate(row.split([1] * across, GAP), start):
                if self.is_in_sight(row) and place < len(shown):
                    solved = self._made.get(place) or self._solved(place, *shown[place])
                    column.add(solved, box)
                elif self.is_in_sight(row):
                    column.add(Panel(column.theme.paper, column.theme.edge, side / 7), box)
        if left := len(self._wall) - len(shown):
            column.row(Button("more", tr_plural("{count} more", "{count} more", left), self._more))

    def _more(self) -> None:
        self._rows *= 3

    def _solved(self, place: int, band: Band, solve: Solve) -> Solved:
        mosaic = self._gallery.of_solve(self._results, band, solve)
        if mosaic is None:
            return Solved(f"mosaic:{place}", "")
        name = puzzle_name(solve.daily, band) if solve.daily else band.name
        solved = tr("Solved in {time}", time=time_taken(solve.seconds, solve.helped))
        solved += " · " + tr("Flawless") if solve.is_flawless else ""
        lines = f"{name} · {day_name(solve.daily or solve.day)}", solved
        share = self.opener(ToShare(lines, "", mosaic, bool(solve.daily)))
        made = Solved(f"mosaic:{place}", ", ".join(lines), share, mosaic, solve.is_flawless)
        return self._made.setdefault(place, made)


def _order(band: Band) -> tuple[int, int, int]:
    return band.columns * band.rows, band.columns, (*TIERS, None).index(band.tier)


def _add_band(column: Column, box: Box, band: Band, results: BandResults) -> None:
    theme, inner = column.theme, box.inset(14, 10)
    column.add(Panel(theme.card, theme.outline), box)
    name, count = inner._replace(h=22).split([3, 2], 6)
    column.add(Label(band.name, 16, "Bold"), name)
    solved = tr_plural("{count} solved", "{count} solved", results.total)
    column.add(Label(solved, 14, align="right"), count)
    times = tr("No solve without help yet")
    if results.best is not None:
        times = tr("Best {time}", time=clock_text(results.best))
    if results.median not in (None, results.best):
        times += " · " + tr("usually {time}", time=clock_text(results.median or 0))
    column.add(Label(times, 14, colour=theme.soft), inner._replace(y=name.bottom, h=20))
    solves = results.recent[-BARS:]
    longest = max((solve.seconds for solve in solves), default=0) or 1
    chart = Box(inner.x, inner.bottom - 48, inner.w, 48)
    column.add(Panel(theme.grid, radius=0), Box(chart.x, chart.bottom, chart.w, 1))
    for solve, slot in zip(solves, chart.split([1] * BARS, 4), strict=False):
        height = max(slot.h * solve.seconds / longest, 5)
        bar = Panel(theme.card, theme.soft, 2) if solve.helped else Panel(theme.teal, radius=3)
        column.add(bar, slot._replace(y=slot.bottom - height, h=height))


def old_scores(context: Context) -> list[tuple[int, str]]:
    """Points and whose they are, the best first. A run that was left counts as it stood."""
    scores = [score for score in context.scores.all() if score.table is Table.OLD]
    keys = {score.key for score in scores}
    left = [run for run in context.player.run.left_under_old_rules() if run.key not in keys]
    rows = [(run.points, tr("Left unfinished")) for run in left if run.points]
    for score in scores:
        day = day_name(score.day)
        rows.append((score.points, f"{score.initials} · {day}" if score.is_signed else day))
    return sorted(rows, reverse=True)


class OldScores(LongList):
    title = phrase("Earlier Rush scores")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rows = old_scores(context)

    def build(self, column: Column) -> None:
        column.text(tr("Rush had other rules then, so these stand apart."), soft=True)
        column.y += 8
        for place in self.shown(column, len(self._rows)):
            (points, whose), row = self._rows[place], column.take(44, gap=4)
            left, right = row.inset(14, 0).split([2.4, 1], 8)
            column.add(Panel(column.theme.card, column.theme.outline, 12), row)
            column.add(Label(whose), left)
            column.add(Label(large_number(points), 18, "Bold", "right"), right)
