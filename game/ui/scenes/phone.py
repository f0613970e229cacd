"""A QR code that takes a kiosk's puzzle to the visitor's phone."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

import pygame

from game.formats.tatham import write_id
from game.ui.column import Column
from game.ui.draw.painter import Painter
from game.ui.draw.widgets import Widget
from game.ui.page import Page

if TYPE_CHECKING:
    from game.ui.app import App

QUIET_MODULES: Final = 4


@dataclass(eq=False, repr=False)
class QrCode(Widget):
    rows: tuple[bytes, ...]

    def draw(self, painter: Painter) -> None:
        """Black on white in whole pixels, whatever the theme: that is what cameras read."""
        rect, count = painter.rect(self.box), len(self.rows)
        module = max(rect.w // (count + 2 * QUIET_MODULES), 1)
        left, top = (middle - module * count // 2 for middle in rect.center)
        painter.rounded(self.box, 8, "#ffffff")
        for y, row in enumerate(self.rows):
            for x, dark in enumerate(row):
                if dark:
                    square = pygame.Rect(left + x * module, top + y * module, module, module)
                    painter.fill("#000000", square)


class PhonePage(Page):
    title = "To your phone"

    def __init__(self, app: "App") -> None:
        import segno  # only a kiosk with an address needs it

        super().__init__(app)
        link = f"{app.kiosk and app.kiosk.address}#{write_id(app.play.game.puzzle)}"
        self._code = QrCode(tuple(map(bytes, segno.make_qr(link, error="l").matrix)))

    def build(self, column: Column) -> None:
        column.text("Point your camera here to play this puzzle on your phone.", align="centre")
        side = min(column.width, max(self.app.stage.area.h - 150, 200), 420)
        column.add(self._code, column.take(side).middle(side, side))
