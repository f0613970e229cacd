"""A place in a short series."""

from dataclasses import dataclass
from typing import Final

from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Label

PITCH: Final = 16
DOT: Final = 8


@dataclass(frozen=True, kw_only=True)
class Dots(Label):
    """Its text is only spoken. The current dot is long, and those not done are hollow."""

    current: int  # from 1
    done: tuple[bool, ...]

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box
        colour = self.colour or theme.teal
        x = box.x if self.align == "left" else box.centre[0] - PITCH * len(self.done) / 2
        for number, is_done in enumerate(self.done, 1):
            is_current = number == self.current
            dot = Box(x, box.centre[1] - DOT / 2, DOT * (1 + is_current), DOT)
            painter.rounded(dot, DOT / 2, colour if is_done or is_current else theme.card, colour)
            x = dot.right + PITCH - DOT
