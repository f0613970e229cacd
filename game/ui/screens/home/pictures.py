"""What Home and Today show on their tiles. Each is a value, so an unchanged tile is not redrawn."""

from dataclasses import dataclass
from itertools import cycle
from typing import Final

from game.core.pictures import board_from
from game.core.ribbons import Mosaic
from game.ui.toolkit.box import Box
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import ARCADE, LIGHT, mixed

WALL: Final = 6  # places
# For the modes that have no mosaic of the player's to show.
RUSH, FIRST_RACER, SECOND_RACER, NEW = (
    Mosaic.of(5, board_from(rows), palette)
    for rows, palette in (
        (r"///\\ //\\\ \//// \\\\/ \//\\", 3),
        (r"\\/\\ //\\\ /\\// \\\\\ /\\/\ ", 4),
        (r"\/\\\ //\// \\\/\ /\/\\ //\\\ ", 5),
        (r"/\/\\ /\/\\ \\/\\ /\\\\ /\/\\", 0),
    )
)


def _squares(box: Box, across: int, down: int) -> list[Box]:
    """As large as fit, from the left."""
    pitch = min(box.w / (across - 0.08), box.h / (down - 0.08))
    top, side = box.centre[1] - pitch * (down - 0.08) / 2, pitch * 0.92
    places = (divmod(place, across) for place in range(across * down))
    return [Box(box.x + x * pitch, top + y * pitch, side, side) for y, x in places]


@dataclass(frozen=True)
class Wall:
    """Mosaics, the number of the puzzle to play next, and blanks."""

    places: tuple[Mosaic | str | None, ...]

    def __call__(self, painter: Painter, box: Box) -> None:
        theme = painter.theme
        across, down = (3, 2) if box.h > box.w * 0.42 else (WALL, 1)
        across, down = (2, 3) if box.h > box.w * 1.2 else (across, down)
        squares = _squares(box, across, down)
        for place, square, tint in zip(self.places, squares, cycle(theme.tints), strict=False):
            if isinstance(place, Mosaic):
                draw_mosaic(painter, square, place, theme.card)
            elif place:
                painter.rounded(square, square.w / 7, theme.amber)
                painter.stamp(place, square.centre, square.w * 0.42, LIGHT.ink)
            else:
                painter.rounded(square, square.w / 7, mixed(tint, theme.card), theme.outline)


@dataclass(frozen=True)
class Multiplier:
    def __call__(self, painter: Painter, box: Box) -> None:
        side = min(box.h, box.w * 0.62)
        square = box._replace(w=side).middle(side, side)
        if side == box.h or box.w > box.h * 1.05:
            size = min(side * 0.5, (box.w - side - 6) / 1.35)
            painter.stamp("×5", (square.right + 6 + size * 0.68, box.centre[1]), size, ARCADE.amber)
        else:
            square = _squares(box, 1, 1)[0]
        draw_mosaic(painter, square, RUSH, ARCADE.paper)


@dataclass(frozen=True)
class Racers:
    def __call__(self, painter: Painter, box: Box) -> None:
        squares = _squares(box, *((1, 2) if box.h > box.w * 1.2 else (2, 1)))
        for square, mosaic in zip(squares, (FIRST_RACER, SECOND_RACER), strict=True):
            draw_mosaic(painter, square, mosaic, painter.theme.card)


@dataclass(frozen=True)
class Sign:
    """An icon on a square, where there is no board to show."""

    icon: str
    colour: str
    fill: str

    def __call__(self, painter: Painter, box: Box) -> None:
        (square,) = _squares(box, 1, 1)
        painter.rounded(square, square.w / 7, self.fill)
        painter.icon(self.icon, square.centre, self.colour, min(square.w * 0.6, 72))
