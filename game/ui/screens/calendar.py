"""The dailies, a month at a time."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from game.text import phrase, tr, tr_plural
from game.text.quantities import WEEKDAYS, month_name
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.page import Page
from game.ui.toolkit.box import TARGET, Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import RADIUS, Button, Control, Label


@dataclass(frozen=True)
class Day(Control):
    solved: bool = False
    today: bool = False

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box.inset(2)
        ink = theme.card if self.solved else theme.ink if self.enabled else theme.soft
        if self.today:
            painter.rounded(self.box, RADIUS + 2, theme.ink)
        if self.solved:
            painter.rounded(box, RADIUS, theme.teal_text)
            painter.icon("tick", (box.centre[0], box.centre[1] + 10), ink, 16)
        elif self.enabled:
            self.draw_face(painter, box)
        line = box.middle(box.w, 20).moved(0, -6 if self.solved else 0)
        painter.write(
            self.label, line, 15, ink, "SemiBold" if self.enabled else "Regular", "centre"
        )


class Calendar(Page):
    title = phrase("Daily puzzles")
    width = 440

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._results = context.player.results()
        self._month = context.host.today().replace(day=1)

    def build(self, column: Column) -> None:
        today, month = self.context.host.today(), self._month
        following = (month + timedelta(31)).replace(day=1)
        earlier = (month - timedelta(1)).replace(day=1)
        streak, solved = self._results.streak(today), len(self._results.dailies)
        run = tr_plural("Streak: {count} day", "Streak: {count} days", streak)
        total = tr_plural("{count} solved", "{count} solved", solved)
        column.text(f"{run} · {total}", 15, "SemiBold", "centre")
        column.row(
            Button(
                "earlier",
                tr("Earlier"),
                partial(self._turn, earlier),
                icon="back",
                enabled=month.year > 1970,
            ),
            Label(month_name(month), 17, "Bold", "centre"),
            Button(
                "later",
                tr("Later"),
                partial(self._turn, following),
                icon="forward",
                enabled=following <= today,
            ),
            height=TARGET,
            weights=[0, 1, 0],
        )
        side = max(column.width / 7, TARGET)  # on the narrowest screens, into the margins
        for name, box in zip(WEEKDAYS, _week(column.take(18, gap=2), side), strict=True):
            column.add(Label(tr(name), 12.5, align="centre", colour=column.theme.soft), box)
        for index in range((following - month).days):
            day = month + timedelta(index)
            if index == 0 or day.weekday() == 0:
                week = _week(column.take(min(side, 54), gap=0), side)
            play, done = partial(self._play, day), day in self._results.dailies
            column.add(
                Day(day.isoformat(), str(day.day), play, done, day == today, enabled=day <= today),
                week[day.weekday()],
            )

    def _turn(self, month: date) -> None:
        self._month = month

    def _play(self, day: date) -> None:
        self.context.home().open_daily(day)


def _week(row: Box, side: float) -> list[Box]:
    return row.middle(7 * side, row.h).split([1] * 7, 0)
