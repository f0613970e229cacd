"""Draws a PDF booklet: the puzzles, then their solutions. Lengths are in millimetres."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from fpdf import FPDF

from game import __version__
from game.assets_folder import asset_path
from game.core.grid import Board
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError, tier_title
from game.formats.pieces import quoted
from game.formats.tatham import write_id
from game.text import tr, tr_plural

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
LONGEST_TITLE: Final = 80
POINTS_PER_MM: Final = 72 / 25.4
DIGIT_HEIGHT: Final = 0.727  # as a share of Inter's size
ID_MARK_WIDTH: Final = 0.66  # likewise: a digit, which is wider than most letters
ID_LINE_SPACING: Final = 1.25
# Greys, so that any printer gives the same page.
INK: Final = 0
NOTE: Final = 90
LATTICE: Final = 160
PAPER: Final = 255


class Entry(NamedTuple):
    puzzle: Puzzle
    solution: Board
    difficulty: str | None
    grading_stopped: bool = False


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Booklet:
    def __init__(self, title: str, paper: str) -> None:
        self._pdf = pdf = FPDF(unit="mm", format=PAPERS[paper])
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or "{nb}" in a title would become the number of pages
        for weight in ("Regular", "SemiBold"):
            pdf.add_font(weight, fname=str(asset_path(f"fonts/Inter-{weight}.ttf")))
        self._title = " ".join(title.split())
        self._check_title()
        pdf.set_title(self._title)
        pdf.set_creator(f"Slant {__version__}")

    def render(self, entries: Sequence[Entry], per_page: int | None) -> bytes:
        puzzles = [entry.puzzle for entry in entries]
        per_page = per_page or self._most_that_fit(puzzles, PENCIL_CELL)
        if self._smallest_cell(puzzles, self._slots(puzzles, per_page)) < SMALLEST_CELL:
            raise PuzzleError(
                tr(
                    "these puzzles are too big for {number} a page: lower --per-page",
                    number=per_page,
                )
            )
        self._add_section(entries, per_page, solved=False)
        solutions_per_page = max(per_page, self._most_that_fit(puzzles, READABLE_CELL))
        self._add_section(entries, solutions_per_page, solved=True)
        return bytes(self._pdf.output())

    def _check_title(self) -> None:
        if len(self._title) > LONGEST_TITLE:
            raise PuzzleError(
                tr_plural(
                    "the title is too long: the limit is {count} character",
                    "the title is too long: the limit is {count} characters",
                    LONGEST_TITLE,
                )
            )
        self._pdf.set_font("SemiBold")
        known = getattr(self._pdf.current_font, "cmap", {})
        for character in self._title:
            if ord(character) not in known:
                raise PuzzleError(
                    tr(
                        "the booklet's font has no {character} for the title",
                        character=quoted(character),
                    )
                )

    def _most_that_fit(self, puzzles: Sequence[Puzzle], least_cell: float) -> int:
        for count in (MOST_PER_PAGE, 4, 2):
            slots = self._slots(puzzles, count)
            if count < 2 * len(puzzles) and self._smallest_cell(puzzles, slots) >= least_cell:
                return count
        return 1

    def _slots(self, puzzles: Sequence[Puzzle], count: int) -> list[Box]:
        """A page's places, in one column or two, whichever gives the larger cells."""
        choices = [self._columns_of_slots(across, count) for across in (1, 2)]
        return max(choices, key=lambda slots: self._smallest_cell(puzzles, slots))

    def _columns_of_slots(self, across: int, count: int) -> list[Box]:
        down = -(-count // across)
        width = (self._pdf.w - 2 * MARGIN + GUTTER) / across
        height = (self._pdf.h - 2 * MARGIN - HEADER - FOOTER + GUTTER) / down
        corners = [(index % across * width, index // across * height) for index in range(count)]
        return [
            Box(MARGIN + x, MARGIN + HEADER + y, width - GUTTER, height - GUTTER)
            for x, y in corners
        ]

    def _smallest_cell(self, puzzles: Sequence[Puzzle], slots: Sequence[Box]) -> float:
        return min(_cell_size(puzzle, slots[0]) for puzzle in puzzles)

    def _add_section(self, entries: Sequence[Entry], per_page: int, *, solved: bool) -> None:
        slots = self._slots([entry.puzzle for entry in entries], per_page)
        for index, entry in enumerate(entries):
            if index % per_page == 0:
                self._add_page(tr("Solutions") if solved else "")
            self._draw_entry(index + 1, entry, slots[index % per_page], solved=solved)

    def _add_page(self, section: str) -> None:
        pdf = self._pdf
        pdf.add_page()
        right = pdf.w - MARGIN
        self._use_font("Regular", 3.8, NOTE)
        section_width = pdf.get_string_width(section)
        pdf.text(right - section_width, MARGIN + 4, section)
        self._use_font("SemiBold", 5.5, INK)
        room = right - MARGIN - section_width - GUTTER
        self._use_font("SemiBold", 5.5 * room / max(room, pdf.get_string_width(self._title)), INK)
        pdf.text(MARGIN, MARGIN + 4, self._title)
        self._use_pen(0.2, LATTICE)
        pdf.line(MARGIN, MARGIN + 7, right, MARGIN + 7)
        self._use_font("Regular", 2.7, NOTE)
        rules = tr(
            "Draw one diagonal in every cell. "
            "A number counts the diagonals that touch it. No diagonals may form a loop."
        )
        pdf.text(MARGIN, pdf.h - MARGIN + 2, "" if section else rules)
        number = str(pdf.page_no())
        pdf.text(right - pdf.get_string_width(number), pdf.h - MARGIN + 2, number)

    def _draw_entry(self, number: int, entry: Entry, slot: Box, *, solved: bool) -> None:
        puzzle = entry.puzzle
        cell = _cell_size(puzzle, slot)
        radius = _radius(cell)
        left = slot.x + (slot.width - cell * puzzle.columns) / 2
        top = slot.y + CAPTION + radius
        caption = tr(
            "No. {number} · {size} · {difficulty}",
            number=number,
            size=f"{puzzle.columns}×{puzzle.rows}",
            difficulty=_difficulty(entry),
        )
        middle = slot.x + slot.width / 2
        self._use_font("SemiBold", 3.4, INK)
        self._write_centred(caption, middle, slot.y + 3.5)
        self._draw_board(puzzle, entry.solution if solved else (), left, top, cell)
        if not solved:
            self._draw_id(puzzle, top + cell * puzzle.rows + radius + 1, slot)

    def _draw_id(self, puzzle: Puzzle, top: float, slot: Box) -> None:
        game_id, size = write_id(puzzle), _id_size(puzzle, slot)
        self._use_font("Regular", size, NOTE)
        widths = {mark: self._pdf.get_string_width(mark) for mark in set(game_id)}
        lines, used = [""], 0.0
        for mark in game_id:
            if used + widths[mark] > slot.width:
                lines.append("")
                used = 0.0
            lines[-1] += mark
            used += widths[mark]
        for index, line in enumerate(lines, 1):
            self._write_centred(line, slot.x + slot.width / 2, top + index * size * ID_LINE_SPACING)

    def _draw_board(
        self, puzzle: Puzzle, board: Board, left: float, top: float, cell: float
    ) -> None:
        pdf, grid = self._pdf, puzzle.grid
        width, height = cell * puzzle.columns, cell * puzzle.rows

        def place(point: int) -> tuple[float, float]:
            x, y = grid.point_xy(point)
            return left + x * cell, top + y * cell

        thin = min(0.25, cell / 30)
        self._use_pen(thin, LATTICE)
        for x in range(1, puzzle.columns):
            pdf.line(left + x * cell, top, left + x * cell, top + height)
        for y in range(1, puzzle.rows):
            pdf.line(left, top + y * cell, left + width, top + y * cell)
        self._use_pen(1.5 * thin, NOTE)
        pdf.rect(left, top, width, height)
        with pdf.local_context(stroke_cap_style="round"):
            self._use_pen(cell / 14, INK)
            for index, diagonal in enumerate(board):
                start, end = grid.ends[diagonal][index]
                pdf.line(*place(start), *place(end))
        if board and cell < READABLE_CELL:
            return  # the circles would hide most of each diagonal
        self._use_pen(thin, INK)
        pdf.set_fill_color(PAPER)
        radius = _radius(cell)
        self._use_font("SemiBold", 1.45 * radius, INK)
        for point, clue in enumerate(puzzle.clues):
            if clue != NO_CLUE:
                across, down = place(point)
                pdf.ellipse(across - radius, down - radius, 2 * radius, 2 * radius, style="DF")
                self._write_centred(str(clue), across, down + pdf.font_size * DIGIT_HEIGHT / 2)

    def _write_centred(self, text: str, middle: float, baseline: float) -> None:
        self._pdf.text(middle - self._pdf.get_string_width(text) / 2, baseline, text)

    def _use_font(self, weight: str, size: float, grey: int) -> None:
        self._pdf.set_font(weight, size=size * POINTS_PER_MM)
        self._pdf.set_text_color(grey)

    def _use_pen(self, width: float, grey: int) -> None:
        self._pdf.set_line_width(width)
        self._pdf.set_draw_color(grey)


def _difficulty(entry: Entry) -> str:
    if entry.difficulty:
        return tier_title(entry.difficulty)
    return tr("Not graded") if entry.grading_stopped else tr("Beyond expert")


def _radius(cell: float) -> float:
    """Of a number's circle: relatively larger on small cells, to keep the digit readable."""
    return cell * (0.27 if cell > 6 else 0.34)


def _id_size(puzzle: Puzzle, slot: Box) -> float:
    """The type size that keeps the ID within about a fifth of its slot."""
    area_each = slot.width * slot.height / 5 / len(write_id(puzzle))
    return min(2.4, math.sqrt(area_each / (ID_MARK_WIDTH * ID_LINE_SPACING)))


def _cell_size(puzzle: Puzzle, slot: Box) -> float:
    size = _id_size(puzzle, slot)
    id_lines = math.ceil(len(write_id(puzzle)) / (slot.width // (size * ID_MARK_WIDTH)))
    height = slot.height - CAPTION - 1 - id_lines * size * ID_LINE_SPACING
    circles = 0.7  # of a cell: those on opposite borders stick out
    return min(
        LARGEST_CELL, slot.width / (puzzle.columns + circles), height / (puzzle.rows + circles)
    )
