"""Reads a run of lines without words as plain grids."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from game.core.game import Game, game_with
from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.puzzle import MAX_SIDE, NO_CLUE, Puzzle, PuzzleError
from game.formats.pieces import NUMBERS, read_row, row_marks
from game.formats.scan import doubts
from game.formats.scan.classify import ROW_LIKE
from game.formats.scan.lines import BLANKS, Heading, Line, LineKind, at_line, blaming
from game.formats.scan.parting import part_into_grids, size_line, without_rules
from game.formats.scan.rows import Row, is_rule, rows_of
from game.text import tr, tr_plural

_POINTS: Final = {**NUMBERS, **dict.fromkeys(["", *BLANKS], NO_CLUE)}
_NUMBERING: Final = re.compile(r"[0-9]++\.?|- [0-9]++ -")  # of a puzzle or a page
_NUMBER_FIELD: Final = re.compile(r"(?:^|[\t,;])[0-4](?![0-9])")
_CELLS: Final = {"\\": BACKSLASH, "/": SLASH, **dict.fromkeys("._-", EMPTY)}


class TextGrid(NamedTuple):
    game: Game
    points: Sequence[Row]
    is_titled: bool
    is_confirmed: bool  # by a stated size, which settles every doubt

    @property
    def width(self) -> int:
        return len(self.points[0].marks)


def seems_a_grid(run: Sequence[Line], *, has_size: bool, is_in_list: bool, is_only: bool) -> bool:
    """Whether these lines without words are more than rules and page numbers."""
    lines = [line for line in run if line.kind is LineKind.ROW]
    if any(ROW_LIKE.search(line.text) for line in lines):
        return True
    if not is_in_list:
        if all(is_rule(row_marks(line.text)) for line in lines):
            return len(lines) > 1 and (is_only or has_size)
        return len(lines) > 1 or has_size
    # A list has room for all sorts of things between its entries, their answers among them.
    sheet = [line.text for line in run if len(re.findall("[\t,;]", line.text)) > 1]
    if len(sheet) > 1 and any(_NUMBER_FIELD.search(text) for text in sheet):
        return True
    if len(lines) < 2:
        return False
    unboxed = [line._replace(text=re.sub(r"[|\[\]]", " ", line.text)) for line in lines]
    rows = [row for row in rows_of(unboxed) if row.holds_points]
    solid = [row.marks for row in rows if not is_rule(row.marks)]
    if sum(len(marks) > 2 for marks in solid) > 1:
        return True
    is_ruled = any(is_rule(row.marks) and not row.is_spaced for row in rows)
    is_numbered = any(_NUMBERING.fullmatch(row.text.strip()) for row in rows)
    if len(rows) == 2 and is_ruled and is_numbered and not has_size:
        return False
    widths = Counter(len(row.marks) for row in rows if len(row.marks) > 1)
    return bool(solid or has_size) and max(widths.values(), default=0) > 1


def read_run(lines: Sequence[Line], heading: Heading) -> Iterator[TextGrid]:
    for rows in part_into_grids(without_rules(rows_of(lines), heading), heading):
        yield _read_grid(rows, heading)


def _read_grid(rows: Sequence[Row], heading: Heading) -> TextGrid:
    start = rows[0].number
    if len(rows) > 2 * MAX_SIDE + 2:
        reason = tr_plural(
            "the grid has {count} row; a side is at most {most} cells",
            "the grid has {count} rows; a side is at most {most} cells",
            len(rows),
            most=MAX_SIDE,
        )
        raise at_line(start, reason)
    if stated := size_line(rows):
        heading = heading.bound_to(*stated, start)
        rows = rows[1:]
    if all({"/", "\\"} & {*row.marks} and _CELLS.keys() >= {*row.marks} for row in rows):
        raise at_line(start, tr("these diagonals have no grid: put them right below its numbers"))
    width = len(rows[0].marks)
    if len(rows) > 2 and len(rows[1].marks) == len(rows[2].marks):
        width = len(rows[1].marks)  # so that an odd first row takes the blame
    cells = [row for row in rows if row.holds_cells(width)]
    if not any(mark in "\\/_" for row in cells for mark in row.marks):
        cells = []  # short rows of dots are mistakes, not cells
    points = [row for row in rows if not (cells and row.holds_cells(width))]
    is_confirmed = heading.confirms(width, len(points))
    if not is_confirmed:
        doubts.refuse_labels(points)
    clues = _read_points(points, width)
    with blaming(start):
        puzzle = _puzzle(width, clues, heading, len(cells))
    if not is_confirmed:
        doubts.refuse_padding(points)
        doubts.refuse_neighbouring_grids(points)
    game = game_with(puzzle, [_CELLS[mark] for row in cells for mark in row.marks])
    return TextGrid(game, points, heading.title is not None, is_confirmed)


def _read_points(points: Sequence[Row], width: int) -> list[int]:
    # A wrong mark is reported first, since it may be why the rows seem uneven.
    wrong = [(number, row) for number, row in enumerate(points, 1) if not row.holds_points]
    clues = []
    for number, row in wrong or enumerate(points, 1):
        with blaming(row.number):
            clues += read_row("grid", number, row.marks, width, _POINTS)
    return clues


def _puzzle(width: int, clues: Sequence[int], heading: Heading, cell_rows: int) -> Puzzle:
    height = len(clues) // width
    if width < 2 or height < 2:
        raise PuzzleError(tr("the grid is cut off: it needs at least two rows of two points"))
    puzzle = Puzzle(width - 1, height - 1, tuple(clues))
    heading.check(width, height)
    if cell_rows not in (0, puzzle.rows):
        reason = tr_plural(
            "the grid has {count} row of diagonals, not {expected}",
            "the grid has {count} rows of diagonals, not {expected}",
            cell_rows,
            expected=puzzle.rows,
        )
        raise PuzzleError(reason)
    return puzzle
