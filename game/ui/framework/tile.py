"""A large button with a picture: the way into a mode, or back to a board."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, NamedTuple, TypeAlias

from game.core.grid import EMPTY
from game.core.puzzle import Puzzle
from game.core.ribbons import Mosaic
from game.profile.settings import Settings
from game.ui.board.view import BoardView
from game.ui.toolkit.art import draw_small_board
from game.ui.toolkit.box import Box, clamp
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Control, Widget

CORNER: Final = 20
WORDS_HEIGHT: Final = 42
LEAST_PICTURE: Final = 32
LEAST_READABLE_CELL: Final = 15  # with room for its numbers
LEAST_UPRIGHT: Final = 96  # a lower tile has its picture beside its words

Picture: TypeAlias = Callable[[Painter, Box], None]


class Colours(NamedTuple):
    fill: str
    ink: str
    soft: str
    edge: str | None = None


def plain(theme: Theme) -> Colours:
    return Colours(theme.card, theme.ink, theme.soft, theme.outline)


def filled(fill: str, ink: str) -> Colours:
    return Colours(fill, ink, ink)


@dataclass(frozen=True)
class BoardPicture:
    """Its numbers until play is under way, and from then on its ribbons."""

    puzzle: Puzzle
    mosaic: Mosaic
    ground: str
    keeps_numbers: bool = False

    def __call__(self, painter: Painter, box: Box) -> None:
        puzzle, board, theme = self.puzzle, self.mosaic.board, painter.theme
        square = box.square
        if board.count(EMPTY) < len(board) * 0.8 and not self.keeps_numbers:
            draw_mosaic(painter, square, self.mosaic, self.ground)
        elif square.w / max(puzzle.columns, puzzle.rows) < LEAST_READABLE_CELL:
            draw_small_board(painter, square, puzzle, board, theme.ink, theme.paper)
        else:
            view = BoardView(puzzle, board)
            view.hides_clashes = view.is_framed = True
            view.draw(painter, square, Settings())


@dataclass(frozen=True)
class MosaicPicture:
    mosaic: Mosaic
    ground: str

    def __call__(self, painter: Painter, box: Box) -> None:
        draw_mosaic(painter, box._replace(w=min(box.w, box.h)), self.mosaic, self.ground)


@dataclass(frozen=True)
class Sign:
    """An icon on a square, where there is no board to show."""

    icon: str
    colour: str
    fill: str

    def __call__(self, painter: Painter, box: Box) -> None:
        square = box._replace(w=min(box.w, box.h)).square
        painter.rounded(square, square.w / 7, self.fill)
        painter.icon(self.icon, square.centre, self.colour, min(square.w * 0.6, 72))


@dataclass(frozen=True)
class Drawing(Widget):
    picture: Picture

    def draw(self, painter: Painter) -> None:
        self.picture(painter, self.box)


@dataclass(frozen=True)
class Tile(Control):
    detail: str = ""
    picture: Picture = field(default=lambda painter, box: None)  # equal pictures draw the same
    colours: Colours | None = None  # or else the theme's, as on a plain button
    size: float = 18
    beside: bool = False  # the picture is beside the words, however tall the tile is

    @property
    def radius(self) -> float:
        return CORNER

    def spoken(self, detail: str = "") -> str:
        return super().spoken(self.detail)

    def draw(self, painter: Painter) -> None:
        fill, ink, soft, edge = self.colours or plain(painter.theme)
        box = self.box.inset(2) if self.pressed else self.box
        painter.rounded(box, CORNER, fill, painter.theme.soft if self.hovered else edge)
        inner = self.box.inset(min(14, self.box.h / 7, self.box.w / 11))
        small, tall = max(self.size * 0.6, 13), painter.grown(self.size) * 1.3
        if self.beside or self.box.h < LEAST_UPRIGHT:
            side = min(inner.h, inner.w * 0.42)
            if inner.w > 190:
                self.picture(painter, inner._replace(w=side))
                left = side + max(14, side / 8)
                inner = inner._replace(x=inner.x + left, w=inner.w - left)
        elif (needed := tall + painter.height(self.detail, inner.w, small)) <= inner.h - 8:
            height = clamp(needed, WORDS_HEIGHT, max(inner.h - LEAST_PICTURE, WORDS_HEIGHT))
            self.picture(painter, inner._replace(h=inner.h - height - 8))
            inner = inner._replace(y=inner.bottom - height, h=height)
        below = painter.height(self.detail, inner.w, small)
        words = inner.middle(inner.w, min(tall + below, self.box.h - 6))
        painter.write_label(self.label, words._replace(h=tall), self.size, ink, "Bold", "left")
        detail = words._replace(y=words.y + tall, h=words.h - tall)
        painter.write(self.detail, detail, small, soft, from_top=True)
