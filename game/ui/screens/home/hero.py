"""The large tile at the top of Home: the next thing to play."""

from dataclasses import dataclass
from typing import Final

from game.text import sentences, stopped, tr
from game.ui.framework.tile import CORNER, Picture
from game.ui.toolkit.box import Box, clamp, stacked
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import DARK, LIGHT, Theme
from game.ui.toolkit.widgets import Control

LEAST_WITH_PILL: Final = 124


def hero_fill(theme: Theme) -> str:
    return theme.pressed if theme is DARK else theme.ink


@dataclass(frozen=True, kw_only=True)
class Hero(Control):
    """Its label stands small above the puzzle's name."""

    name: str
    detail: str
    picture: Picture

    def spoken(self, detail: str = "") -> str:
        return super().spoken(sentences(stopped(self.name), self.detail))

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box
        face = box.inset(2) if self.pressed else box
        painter.rounded(face, CORNER, hero_fill(theme), theme.teal if self.hovered else None)
        inner = box.inset(clamp(box.h / 11, 7, 20))
        side = min(inner.h, inner.w * 0.47)
        self.picture(painter, inner._replace(w=side).middle(side, side))
        left = inner.x + side + clamp(side / 9, 12, 32)
        room = Box(left, inner.y, inner.right - left, inner.h)
        unit = clamp(min(room.h / 130, room.w / 150), 0.85, 1.6)
        heights = [16 * unit, 28 * unit, 18 * unit * bool(self.detail)]
        if box.h >= LEAST_WITH_PILL:
            heights.append(clamp(room.h - sum(heights), 0, 56 * unit))
        else:
            button = Box(room.right - 42, room.centre[1] - 19, 38, 38)
            painter.rounded(button, 19, LIGHT.amber)
            painter.icon("play", button.centre, LIGHT.ink, 20)
            room = room._replace(w=room.w - 46)
        label, name, detail, *pill = stacked(room, heights, 0)
        painter.write_label(self.label, label, 13 * unit, "#8fd3c7", "Bold", "left")
        painter.write_label(self.name, name, 23 * unit, LIGHT.card, "Bold", "left")
        painter.write_label(self.detail, detail, 13.5 * unit, "#c3c9d9", "Regular", "left")
        for row in pill:
            button = Box(row.x, row.y + row.h * 0.26, min(row.w, 260), row.h * 0.74)
            painter.rounded(button, button.h / 2, LIGHT.amber)
            painter.write(tr("Play"), button, 16 * unit, LIGHT.ink, "Bold", "centre")
