"""The days gone by, as a quilt of a month's mosaics."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

from game.text import sentences, stopped, tr
from game.text.quantities import WEEKDAYS, day_name, month_name
from game.ui.framework.column import Column
from game.ui.framework.days import LABEL, Patch
from game.ui.toolkit.box import TARGET, Box, clamp
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Button, Control, Label


@dataclass(frozen=True, kw_only=True)
class Day(Control):
    patch: Patch

    def spoken(self, detail: str = "") -> str:
        named = replace(self, label=day_name(date.fromisoformat(self.id)))
        both = tr("Daily and challenge") if self.patch.solved == 2 else ""
        return Control.spoken(named, sentences(stopped(both), self.patch.words))

    def draw(self, painter: Painter) -> None:
        if (self.chosen and not self.patch.is_today) or self.pressed or self.hovered:
            painter.rounded(self.box, 9, painter.theme.paper, painter.theme.ink)
        self.patch.draw(painter, self.box.inset(2.5, 2).moved(0, 1), self.label)


def add_month(
    column: Column,
    month: date,
    days: tuple[date, date],
    height: float,
    patch_of: Callable[[date], Patch],
    turn: Callable[[date], None],
    choose: Callable[[date], None],
) -> None:
    """`days` are today and the chosen one. It keeps within the height if its days stay large."""
    (today, chosen), following = days, (month + timedelta(31)).replace(day=1)
    earlier = partial(turn, (month - timedelta(1)).replace(day=1))
    later = partial(turn, following)
    column.row(
        Button("earlier", tr("Earlier"), earlier, "flat", "back", enabled=month.year > 1970),
        Label(month_name(month), 17, "Bold", "centre"),
        Button("later", tr("Later"), later, "flat", "forward", enabled=following <= today),
        height=TARGET,
        weights=[0, 1, 0],
    )
    column.y -= 8
    length = (following - month).days
    weeks = (month.weekday() + length + 6) // 7
    widest = max(column.width / 7, TARGET)  # on the narrowest screens, into the margins
    side = clamp((height - TARGET - 20) / weeks - LABEL, min(widest, 50), widest)
    for name, box in zip(WEEKDAYS, _week(column.take(18, gap=2), side), strict=True):
        column.add(Label(tr(name), 12, align="centre", colour=column.theme.soft), box)
    for day in (month + timedelta(index) for index in range(length)):
        if day == month or day.weekday() == 0:
            week = _week(column.take(side + LABEL - 1, gap=0), side)
        button = Day(
            day.isoformat(),
            str(day.day),
            partial(choose, day),
            patch=patch_of(day),
            enabled=day <= today,
            chosen=day == chosen,
        )
        column.add(button, week[day.weekday()])


def _week(row: Box, side: float) -> list[Box]:
    return row.middle(7 * side, row.h).split([1] * 7, 0)
