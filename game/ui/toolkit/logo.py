"""The game's name. It stands apart from `art`, which the first frame does not need."""

from dataclasses import dataclass

from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Widget


@dataclass(frozen=True)
class Logo(Widget):
    """The name, with a diagonal for its l. It is the same in every language."""

    size: float | None = None  # as tall as its box, unless this is given
    centred: bool = False

    def draw(self, painter: Painter) -> None:
        theme, box, size = painter.theme, self.box, self.size or self.box.h / 1.3
        first, gap, rest = (painter.width(each, size, "Bold") for each in ("S", "/", "ant"))
        left = box.middle(first + gap + rest, box.h).x if self.centred else box.x
        for letters, x, width, colour in (
            ("S", left, first, theme.ink),
            ("/", left + first, gap, theme.teal),
            ("ant", left + first + gap, rest, theme.ink),
        ):
            painter.stamp(letters, Box(x, box.y, width, box.h).centre, size, colour)
