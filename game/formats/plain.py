"""A plain grid of numbers and dots, with any diagonals on rows of their own."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import Final

from game.core.game import Game, game_with
from game.core.grid import BACKSLASH, EMPTY, SLASH, Board
from game.core.puzzle import MAX_SIDE, NO_CLUE, Puzzle, PuzzleError
from game.formats.pieces import (
    NUMBERS,
    point_rows,
    read_size,
    read_table,
    split_row,
    table_rows,
)

_POINTS: Final = {**NUMBERS, **dict.fromkeys(".-_+*?", NO_CLUE)}
_CELL_MARKS: Final = {EMPTY: "_", BACKSLASH: "\\", SLASH: "/"}
_CELLS: Final = {"\\": BACKSLASH, "/": SLASH, **dict.fromkeys("._-", EMPTY)}
_SIZE_TITLE: Final = re.compile(r"(?:slant\s+)?([0-9]{1,9})\s*x\s*([0-9]{1,9})", re.I)
# A word, a comment, a size, a date, or a rule drawn under a title.
_TITLE: Final = re.compile(
    r"[^\W\d_]{2}|^#|^[0-9]+\s*[xX]\s*[0-9]+$|^[0-9]{4}-[0-9]{2}-[0-9]{2}\b|^[=~`]{3,}$"
)


def write_grid(game: Game) -> str:
    """The title tells one grid from the next, and shows when rows are missing."""
    puzzle = game.puzzle
    rows = picture(puzzle, game.board) if any(game.board) else point_rows(puzzle)
    return "\n".join([f"Slant {puzzle.columns}x{puzzle.rows}", *rows, ""])


def picture(puzzle: Puzzle, board: Board) -> list[str]:
    """Rows of points with the rows of cells between them."""
    first, *others = point_rows(puzzle)
    cell_rows = table_rows([_CELL_MARKS[diagonal] for diagonal in board], puzzle.columns)
    rows = [first]
    for cells, points in zip(cell_rows, others, strict=True):
        rows += [f" {cells}", points]
    return rows


def read_grids(text: str) -> Iterator[Game]:
    """Yields nothing where no lines look like a grid."""
    size = None
    for are_titles, group in groupby(text.split("\n"), _is_title):
        lines = list(group)
        if are_titles:
            stated = _SIZE_TITLE.fullmatch(lines[-1].strip(" \t,;\"'"))
            size = read_size(stated[1], stated[2]) if stated else None
        elif sum(1 for line in lines if split_row(line)) >= (1 if size else 2):
            for rows in _part_at_blank_lines(_fill_gaps(_without_frame(lines))):
                yield _read_grid(rows, size)


def _is_title(line: str) -> bool:
    if not _TITLE.search(line.strip(" \t,;\"'")):
        return False
    # A row with a stray word in it is a mistake to report, not a line to pass over.
    are_marks = [token in _POINTS for token in split_row(line)]
    return not (are_marks[0] and sum(are_marks) > len(are_marks) / 2)


def _without_frame(lines: list[str]) -> list[str]:
    """Tatham's Slant copies its board as `+-0-+` over `|\\| |`; this leaves only the marks."""
    rows = [line.strip() for line in lines if line.strip()]
    if len(rows) < 3 or not all(set(row[::2]) == {"|"} for row in rows[1::2]):
        return lines
    cell_rows = [row[1::2].replace(" ", "_") for row in rows[1::2]]
    return [row[::2] for row in rows[::2]] + cell_rows


def _fill_gaps(lines: list[str]) -> list[str]:
    """A spreadsheet leaves a point without a number empty; this puts a dot there."""
    separator = max("\t,;", key="".join(lines).count)
    rows = [
        [field.strip(" \"'") for field in line.split(separator)]
        for line in lines
        if separator in line or line.strip()
    ]
    fields = {field for row in rows for field in row}
    if "" not in fields or len(set(map(len, rows))) > 1 or max(map(len, fields)) != 1:
        return lines
    used_rows = [y for y, row in enumerate(rows) if any(row)]
    used_columns = [x for x, column in enumerate(zip(*rows, strict=True)) if any(column)]
    ys, xs = (range(used[0], used[-1] + 1) for used in (used_rows, used_columns))
    has_dots = not fields <= {"", *NUMBERS}
    places = product(used_rows, used_columns) if has_dots else product(ys, xs)
    if all(rows[y][x] for y, x in places):
        return lines  # every point is written out, so the empty fields are strays
    if (len(ys), len(xs)) != (len(rows), len(rows[0])):
        raise PuzzleError(
            "an outer row or column is all empty, so the grid's size is unclear: "
            "put a dot in it, or remove it"
        )
    return [" ".join(field or "." for field in row) for row in rows]


def _part_at_blank_lines(lines: Sequence[str]) -> list[list[str]]:
    """Blank lines part square grids from each other; elsewhere they mean nothing."""
    runs = groupby(lines, lambda line: bool(split_row(line)))
    blocks = [list(rows) for has_marks, rows in runs if has_marks]
    if all(len(block) == len(_marks(block[0])) > 2 for block in blocks):
        return blocks
    shapes = {(len(_marks(block[0])), len(block)) for block in blocks}
    if len(blocks) > 1 and len(shapes) == 1:
        width, height = shapes.pop()
        if height > max(2, width // 2):
            raise PuzzleError(
                "this could be one grid or several: "
                "remove the blank lines, or put a title above each grid"
            )
    return [[row for block in blocks for row in block]]


def _marks(row: str) -> str:
    return "".join(split_row(row))


def _read_grid(rows: Sequence[str], size: tuple[int, int] | None) -> Game:
    if len(rows) > 2 * MAX_SIDE + 2:
        raise PuzzleError(f"the grid has {len(rows)} rows; a side is at most {MAX_SIDE} cells")
    first = split_row(rows[0])
    if len(first) == 2 and "".join(first).isdigit() and len(rows) > 1 and len(_marks(rows[1])) > 2:
        size, rows = read_size(first[1], first[0]), rows[1:]
    marks = [_marks(row) for row in rows]
    width = len(marks[0])
    is_cells = [len(row) == width - 1 and set(row) <= _CELLS.keys() for row in marks]
    cells = [row for row, flag in zip(marks, is_cells, strict=True) if flag]
    points = [row for row, flag in zip(rows, is_cells, strict=True) if not flag]
    if not set("".join(cells)) & set("\\/_"):  # short rows of dots are mistakes, not cells
        points, cells = list(rows), []
    clues = read_table("grid", points, width, len(points), _POINTS)
    if width < 2 or len(points) < 2:
        raise PuzzleError("the grid is cut off: it needs at least two rows of two points")
    puzzle = Puzzle(width - 1, len(points) - 1, tuple(clues))
    found = [sorted((puzzle.columns + extra, puzzle.rows + extra)) for extra in (0, 1)]
    if size and sorted(size) not in found:
        raise PuzzleError(
            f"the grid is {puzzle.columns}x{puzzle.rows} cells, but its heading says "
            f"{size[0]}x{size[1]}: it may be cut off"
        )
    if len(cells) not in (0, puzzle.rows):
        raise PuzzleError(f"the grid has {len(cells)} rows of diagonals, not {puzzle.rows}")
    return game_with(puzzle, [_CELLS[mark] for row in cells for mark in row])
