"""Draws one board."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from game.core.grid import EMPTY, Board, Cell, Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.wording import Marks
from game.printing.canvas import CAPITAL_HEIGHT, CENTRE, INK, LATTICE, NOTE, PAPER, Canvas, Type
from game.printing.layout import READABLE_CELL, PaperBox

HIGHLIGHT: Final = 185  # these two are greys
SHADE: Final = 225
NO_MARKS: Final = Marks()


class PlacedBoard(NamedTuple):
    canvas: Canvas
    puzzle: Puzzle
    middle: float
    top: float  # of the circles on its upper border
    cell: float

    @property
    def radius(self) -> float:
        """Of a number's circle: relatively larger on small cells, to keep the digit readable."""
        return self.cell * (0.27 if self.cell > 6 else 0.34)

    @property
    def frame(self) -> PaperBox:
        width, height = self.cell * self.puzzle.columns, self.cell * self.puzzle.rows
        return PaperBox(self.middle - width / 2, self.top + self.radius, width, height)

    @property
    def bottom(self) -> float:
        return self.frame.bottom + self.radius

    def draw(self, board: Board = (), marks: Marks = NO_MARKS) -> None:
        """Of the marks, it shows those that are shaded, highlighted or ringed."""
        self._shade(marks.shaded)
        self._draw_lattice()
        self._draw_diagonals(board, marks.highlighted, self.cell / 3.5, HIGHLIGHT)
        self._draw_diagonals(board, range(len(board)), self.cell / 14, INK)
        if not board or self.cell >= READABLE_CELL:  # or circles would hide most of each diagonal
            self._draw_numbers(marks.ringed)

    @property
    def _thin(self) -> float:
        return min(0.25, self.cell / 30)

    def _spot(self, x: int, y: int) -> tuple[float, float]:
        frame = self.frame
        return frame.x + x * self.cell, frame.y + y * self.cell

    def _shade(self, cells: tuple[Cell, ...]) -> None:
        for cell in cells:
            self.canvas.pdf.set_fill_color(SHADE)
            corner = self._spot(*self.puzzle.grid.cell_xy(cell))
            self.canvas.pdf.rect(*corner, self.cell, self.cell, style="F")

    def _draw_lattice(self) -> None:
        pdf, columns, rows = self.canvas.pdf, self.puzzle.columns, self.puzzle.rows
        self.canvas.use_pen(self._thin, LATTICE)
        for x in range(1, columns):
            pdf.line(*self._spot(x, 0), *self._spot(x, rows))
        for y in range(1, rows):
            pdf.line(*self._spot(0, y), *self._spot(columns, y))
        self.canvas.use_pen(1.5 * self._thin, NOTE)
        pdf.rect(*self.frame)

    def _draw_diagonals(self, board: Board, cells: Iterable[Cell], width: float, grey: int) -> None:
        pdf, grid = self.canvas.pdf, self.puzzle.grid
        with pdf.local_context(stroke_cap_style="round"):
            self.canvas.use_pen(width, grey)
            for cell in cells:
                if board[cell] != EMPTY:
                    start, end = map(grid.point_xy, grid.ends[board[cell]][cell])
                    pdf.line(*self._spot(*start), *self._spot(*end))

    def _draw_numbers(self, ringed: tuple[Point, ...]) -> None:
        canvas, radius = self.canvas, self.radius
        digits = Type("SemiBold", 1.45 * radius)
        canvas.pdf.set_fill_color(PAPER)
        for point, clue in enumerate(self.puzzle.clues):
            if clue != NO_CLUE:
                x, y = self._spot(*self.puzzle.grid.point_xy(point))
                canvas.use_pen(self._thin * (3.5 if point in ringed else 1), INK)
                canvas.pdf.ellipse(x - radius, y - radius, 2 * radius, 2 * radius, style="DF")
                canvas.write(str(clue), digits, x, y + digits.size * CAPITAL_HEIGHT / 2, CENTRE)
