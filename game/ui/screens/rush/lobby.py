"""Before a Rush: what pays and what costs, Start, and the tables."""

from typing import Final

from game.modes.rush import numbers
from game.modes.rush.numbers import MEDALS, START_SECONDS, medals_for
from game.profile.scores import TABLE_LENGTH, Table, top_ten
from game.text import phrase, tr, tr_in
from game.text.quantities import large_number
from game.ui.framework.column import Column
from game.ui.framework.page import HEADER, Page
from game.ui.framework.routes import To
from game.ui.framework.screen import Context
from game.ui.input.commands import Command
from game.ui.screens.home import pictures
from game.ui.screens.rush.pieces import Medal, Slanted
from game.ui.screens.rush.table import table_rows
from game.ui.screens.rush.words import MEDAL_NAMES
from game.ui.toolkit.box import clamp, stacked
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.painter import Align
from game.ui.toolkit.widgets import Button, Label, Panel

TWO_COLUMNS: Final = 600


class RushLobby(Page):
    title = phrase("Rush")
    width = 1080
    is_arcade = True
    start_means = Command.ACCEPT
    starts_at = ("start",)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown, self._last_run = "today", ""
        self.catch_up()

    def catch_up(self) -> None:
        self._scores = self.context.scores.all()
        self._is_waiting = self.context.player.run.is_waiting
        if (run := self.context.player.run.last_ended()) and run.key != self._last_run:
            self._last_run = run.key
            self._shown = "daily" if run.day == self.context.host.today() else "today"

    def build(self, column: Column) -> None:
        if column.width < TWO_COLUMNS:
            unit = clamp(min(column.width / 340, self.frame.h / 720), 1, 1.2)
            self._add_start(column, unit, 104 * unit)
            self._add_tables(column, 32 * unit)
            column.y += 8
            self._add_rules(column, unit)
            return
        height = self.frame.h - HEADER - 12
        unit = clamp(min(height / 380, column.width / 660), 1, 1.6)
        left, right = column.split([1.1, 1], 24 * unit)
        self._add_start(left, unit, clamp(height - 236 * unit, 104 * unit, left.width))
        self._add_rules(right, unit)
        self._add_tables(right, 30 * unit)
        column.join([left, right])
        column.height_of_rows = 0  # it fills the screen as it is

    def _add_start(self, column: Column, unit: float, side: float) -> None:
        pitch = tr("{seconds} seconds. Spot the idea, close the ribbon.", seconds=START_SECONDS)
        picture, words = column.take(side, gap=12 * unit).split([0, 1], 16 * unit)
        if words.w < picture.w:
            picture, words = picture._replace(w=column.width), column.take(50 * unit, gap=12 * unit)
        column.add(MosaicView(pictures.RUSH), picture)
        align: Align = "left" if words.x > picture.x else "centre"
        column.add(Label(pitch, 18 * unit, "Bold", align), words)
        label, route = tr("Start"), To.RUSH
        if self._is_waiting:
            label, route = tr("Back to your run"), To.SAVED_RUN
        column.row(
            Button("start", label, self.opener(route), "good", size=18 * unit),
            Button("daily-rush", tr("Daily Rush"), self.opener(To.DAILY_RUSH), size=15 * unit),
            height=56 * unit,
            weights=[1.6, 1],
        )
        won = medals_for(self.context.scores.best() or 0)
        for place, box in enumerate(column.take(96 * unit).split([1] * len(MEDALS), 4)):
            medal, name, points = stacked(box, [42 * unit, 18 * unit, 16 * unit], 2)
            column.add(Medal(place + 1, place < won), medal)
            column.add(Label(tr(MEDAL_NAMES[place]), 14 * unit, "Bold", "centre"), name)
            needed = large_number(MEDALS[place])
            column.add(Label(needed, 13 * unit, "SemiBold", "centre", column.theme.soft), points)

    def _add_rules(self, column: Column, unit: float) -> None:
        theme, size, key_width = column.theme, 14 * unit, 92 * unit
        ribbon = tr("Close a ribbon: a path between the lines, edge to edge. Long ones score most.")
        combo = tr("Every {count} right in a row raise the multiplier.", count=numbers.METER_LENGTH)
        slip = tr("A wrong diagonal left standing is a slip. It also ends the combo.")
        rules = (
            ("+360", theme.teal, ribbon),
            (f"×{numbers.MOST_MULTIPLIER}", theme.amber, combo),
            (tr("−{seconds} s", seconds=numbers.SLIP_SECONDS), theme.coral_text, slip),
        )
        for key, colour, words in rules:
            width = column.width - key_width - 10
            row = column.take(max(column.painter.height(words, width, size) + 16, 52 * unit))
            column.add(Panel(theme.card, radius=12), row)
            column.add(Slanted(key, 24 * unit, colour), row._replace(w=key_width))
            column.add(Label(words, size), row._replace(x=row.x + key_width, w=width))

    def _add_tables(self, column: Column, pitch: float) -> None:
        today, latest = self.context.host.today(), self.context.scores.latest
        daily = tr_in("table of scores", "Daily")
        names = {"today": tr("Today"), "ever": tr("All time"), "daily": daily}
        column.choice(names, self._shown, self._choose, "table")
        table = Table.DAILY if self._shown == "daily" else Table.RUSH
        scores = top_ten(self._scores, None if self._shown == "ever" else today, table)
        rows = [column.take(pitch - 3, 3) for _ in range(min(len(scores) + 1, TABLE_LENGTH))]
        column.widgets += table_rows(self.context, scores, rows, latest.key if latest else "")

    def _choose(self, name: str) -> None:
        self._shown = name
