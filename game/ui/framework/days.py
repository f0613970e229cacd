"""A day as a patch of the quilt: its mosaic, a rest day, today, or a blank."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.core.ribbons import Mosaic
from game.modes.dealing import challenge_band
from game.modes.free_play.gallery import Gallery
from game.profile.band import DAILY_BAND
from game.profile.results import Results
from game.text import tr
from game.ui.toolkit.box import Box
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Widget

LABEL = 15  # its height


class Patch(NamedTuple):
    mosaic: Mosaic | None  # the daily's, or else the challenge's
    solved: int  # of those two
    counts: bool  # towards the streak; any other was made up later
    is_rest: bool
    is_today: bool

    @classmethod
    def of(cls, day: date, today: date, results: Results, gallery: Gallery) -> "Patch":
        solved = (day in results.dailies) + (day in results.challenges)
        band = DAILY_BAND if day in results.dailies else challenge_band(day)
        mosaic = gallery.of_day(results, day, band) if solved else None
        is_rest = day in results.streak(today).rested
        return cls(mosaic, solved, day in results.on_the_day, is_rest, day == today)

    @property
    def words(self) -> str:
        if self.solved:
            return tr("Solved") if self.counts else tr("Solved later")
        return tr("Rest day") if self.is_rest else ""

    def draw(self, painter: Painter, box: Box, label: str) -> None:
        """A day that was made up later is smaller, and one with both puzzles solved has a flag."""
        theme, side = painter.theme, min(box.w, box.h - LABEL)
        square = box._replace(h=side).middle(side, side)
        ground = theme.pressed if self.is_rest else theme.paper
        if self.is_today and not self.solved:
            painter.rounded(square, side / 7, theme.amber, theme.outline)
        elif not (self.mosaic and self.counts):
            painter.rounded(square, side / 7, ground, theme.edge)
        if self.mosaic:
            draw_mosaic(painter, square.inset(0 if self.counts else side / 6), self.mosaic, ground)
        elif self.is_rest:
            painter.icon("moon", square.centre, theme.soft, side * 0.55)
        if self.solved == 2:
            corner = square.right - side * 0.42, square.bottom - side * 0.42
            badge = Box(*corner, side * 0.38, side * 0.38)
            painter.rounded(badge, badge.w / 2, theme.card)
            painter.icon("flag", badge.centre, theme.ink, badge.w * 0.7)
        line = Box(box.x, square.bottom, box.w, LABEL)
        if self.is_today:
            painter.write_label(label, line, 11.5, theme.ink, "Bold", "centre")
        else:
            painter.write_label(label, line, 11.5, theme.soft, "Regular", "centre")


@dataclass(frozen=True)
class PatchView(Widget):
    patch: Patch
    label: str

    def draw(self, painter: Painter) -> None:
        self.patch.draw(painter, self.box, self.label)
