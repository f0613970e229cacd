"""What Home and Today show on their tiles. Each is a value, so an unchanged tile is not redrawn."""

from dataclasses import dataclass
from functools import partial
from itertools import cycle
from typing import Final

from game.core.pictures import board_from, puzzle_from
from game.core.ribbons import Mosaic
from game.ui.framework.tile import Colours, MosaicPicture, Picture
from game.ui.toolkit.art import draw_small_board
from game.ui.toolkit.box import Box, clamp
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.sprites import disc, ring
from game.ui.toolkit.theme import ARCADE, LIGHT, mixed

WALL: Final = 6  # places
# For the modes that have no board of the player's to show.
RUSH: Final = Mosaic.of(5, board_from(r"///\\ //\\\ \//// \\\\/ \//\\"), 3)
NEW: Final = Mosaic.of(5, board_from(r"/\/\\ /\/\\ \\/\\ /\\\\ /\/\\"), 0)
PUZZLE: Final = puzzle_from("1..2. ..4.. .2..1 2.... ..2.1")
HALF_DRAWN: Final = Mosaic(4, tuple(board_from(r"\\/\ //\\ //.. ....")), None)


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
class Pair:
    """Two square pictures from corner to corner. In a squarer box the second overlaps the first."""

    first: Picture
    second: Picture

    def __call__(self, painter: Painter, box: Box) -> None:
        short, long = sorted((box.w, box.h))
        side = clamp(long * 0.48, short * 0.62, short)
        box = box._replace(w=min(box.w, 2.1 * side))
        self.first(painter, box._replace(w=side, h=side))
        self.second(painter, Box(box.right - side, box.bottom - side, side, side))


def stopwatch(painter: Painter, box: Box) -> None:
    side, (x, y) = min(box.w, box.h), box.centre
    centre, dial = (x, y + side * 0.06), painter.pixels(side * 0.8)
    painter.sprite(disc(painter.pixels(side * 0.88), ARCADE.paper), centre)
    painter.rounded(Box(x, y - side * 0.44).middle(side * 0.26, side * 0.1), side / 20, ARCADE.ink)
    for colour, degrees in ((ARCADE.faded, 360), (ARCADE.teal, 260)):
        painter.sprite(ring(dial, dial / 9, colour, degrees), centre)
    painter.stamp("×5", centre, side * 0.34, ARCADE.amber)


def racer(colour: str, painter: Painter, box: Box) -> None:
    painter.rounded(box.inset(-box.w / 28), box.w / 6, ARCADE.paper)
    draw_small_board(painter, box, PUZZLE, HALF_DRAWN.board, ARCADE.paper, colour)


TIMED: Final = Pair(MosaicPicture(RUSH, ARCADE.paper), stopwatch)
RACERS: Final = Pair(partial(racer, ARCADE.teal), partial(racer, ARCADE.coral))
DARK_TILE: Final = Colours(ARCADE.paper, ARCADE.ink, ARCADE.soft, ARCADE.edge)
WAITING_TILE: Final = DARK_TILE._replace(soft=ARCADE.amber, edge=ARCADE.amber)
