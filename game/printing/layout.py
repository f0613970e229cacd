"""How many puzzles go on a page, where, and how large."""

import math
from collections.abc import Collection
from itertools import pairwise
from typing import Final, NamedTuple

from game.core.puzzle import Puzzle, PuzzleError
from game.formats.tatham import write_id
from game.text import phrase, tr

PAPERS: Final = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN: Final = 15.0
HEADER: Final = 13.0
FOOTER: Final = 4.0
GUTTER: Final = 8.0
CAPTION: Final = 6.0
LARGEST_CELL: Final = 18.0
PENCIL_CELL: Final = 7.5  # comfortable to draw in
READABLE_CELL: Final = 4.0  # enough for a solution
SMALLEST_CELL: Final = 1.3
MOST_PER_PAGE: Final = 6
ID_MARK_WIDTH: Final = 0.66  # as a share of Inter's size: a digit, wider than most letters
ID_LINE_SPACING: Final = 1.25


class PaperBox(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def below(self, height: float) -> "PaperBox":
        """What is left without this much of its top."""
        return self._replace(y=self.y + height, height=self.height - height)

    def tiles(self, across: int, count: int, gap: float = GUTTER) -> list["PaperBox"]:
        """In reading order."""
        width = (self.width + gap) / across
        height = (self.height + gap) / math.ceil(count / across)
        corners = [(index % across * width, index // across * height) for index in range(count)]
        return [PaperBox(self.x + x, self.y + y, width - gap, height - gap) for x, y in corners]


class Shape(NamedTuple):
    """All of a puzzle that takes up room."""

    columns: int
    rows: int
    id_length: int = 1  # the least, for a puzzle that is not made yet

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Shape":
        return cls(puzzle.columns, puzzle.rows, len(write_id(puzzle)))

    def id_size(self, slot: PaperBox) -> float:
        """The type size that keeps the ID within about a fifth of its slot."""
        area_each = slot.width * slot.height / 5 / self.id_length
        return min(2.4, math.sqrt(area_each / (ID_MARK_WIDTH * ID_LINE_SPACING)))

    def cell_size(self, slot: PaperBox) -> float:
        size = self.id_size(slot)
        id_lines = math.ceil(self.id_length / (slot.width // (size * ID_MARK_WIDTH)))
        height = slot.height - CAPTION - 1 - id_lines * size * ID_LINE_SPACING
        circles = 0.7  # of a cell: those on opposite borders stick out
        across, down = slot.width / (self.columns + circles), height / (self.rows + circles)
        return min(LARGEST_CELL, across, down)


def within_margins(paper: str) -> PaperBox:
    width, height = PAPERS[paper]
    return PaperBox(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)


def slots_for(paper: str, shapes: Collection[Shape], per_page: int) -> list[PaperBox]:
    """A page's places, in one column or two, whichever gives the larger cells."""
    body = within_margins(paper).below(HEADER)
    body = body._replace(height=body.height - FOOTER)
    choices = [body.tiles(across, per_page) for across in (1, 2)]
    return max(choices, key=lambda slots: min(shape.cell_size(slots[0]) for shape in shapes))


def most_that_fit(
    paper: str, shapes: Collection[Shape], least_cell: float, puzzle_count: int = MOST_PER_PAGE
) -> int:
    """A few puzzles grow, rather than leave a row of their page empty."""
    for per_page, fewer in pairwise((MOST_PER_PAGE, 4, 2, 1)):
        if puzzle_count > fewer and _smallest_cell(paper, shapes, per_page) >= least_cell:
            return per_page
    return 1


def check_fit(paper: str, shapes: Collection[Shape], per_page: int) -> None:
    if _smallest_cell(paper, shapes, per_page) < SMALLEST_CELL:
        message = phrase("these puzzles are too big for {number} a page: lower --per-page")
        raise PuzzleError(tr(message, number=per_page))


def _smallest_cell(paper: str, shapes: Collection[Shape], per_page: int) -> float:
    slot = slots_for(paper, shapes, per_page)[0]
    return min(shape.cell_size(slot) for shape in shapes)
