"""Small things that several formats share."""

import re
from collections.abc import Mapping, Sequence
from typing import Final

from game.core.puzzle import MAX_SIDE, NO_CLUE, Puzzle, PuzzleError, check_size

NUMBERS: Final = {str(number): number for number in range(5)}


def printable(text: str) -> str:
    """Control characters and lone surrogates upset terminals, and SDL refuses some."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def quoted(text: str, limit: int = 24) -> str:
    """A piece of input made safe for a message: short, and without control characters."""
    start = printable(text[:limit])
    return f"'{start}...'" if len(text) > limit else f"'{start}'"


def read_size(columns: str, rows: str) -> tuple[int, int]:
    for side in (columns, rows):
        if not (side.isascii() and side.isdigit()):
            raise PuzzleError(f"{quoted(side)} is not a number of cells")
        if len(side) > 9:
            raise PuzzleError(f"each side must be 1 to {MAX_SIDE} cells, not {quoted(side)}")
    check_size(int(columns), int(rows))
    return int(columns), int(rows)


def wrong_length(what: str, columns: int, rows: int, found: int) -> PuzzleError:
    points = (columns + 1) * (rows + 1)
    board = f"the {points} points of a {columns}x{rows} board"
    if found < points:
        return PuzzleError(f"the {what} is cut off: it covers {found} of {board}")
    return PuzzleError(f"the {what} is too long: it covers more than {board}")


def another_puzzle(what: str, name: str) -> PuzzleError:
    return PuzzleError(f"this {what} is for another type of puzzle, {quoted(name)}, not Slant")


def split_row(line: str) -> list[str]:
    """The tokens of a row, whether spaces, tabs, commas or semicolons part them."""
    return re.findall(r"""[^\s,;"']+""", line)


def read_table(
    what: str, lines: Sequence[str], width: int, height: int, meanings: Mapping[str, int]
) -> list[int]:
    """The first `height` lines, each of `width` one-character marks, in reading order."""
    if len(lines) < height:
        raise PuzzleError(f"the text is cut off: it has {len(lines)} of {height} rows of {what}")
    values: list[int] = []
    for number, line in enumerate(lines[:height], 1):
        marks = split_row(line)
        if len(marks) == 1:
            marks = list(marks[0])
        for mark in marks:
            if mark not in meanings:
                raise PuzzleError(f"row {number} of the {what} cannot hold {quoted(mark)}")
        if len(marks) != width:
            raise PuzzleError(f"row {number} of the {what} has {len(marks)} marks, not {width}")
        values += (meanings[mark] for mark in marks)
    return values


def table_rows(marks: Sequence[str], width: int) -> list[str]:
    return [" ".join(marks[start : start + width]) for start in range(0, len(marks), width)]


def point_rows(puzzle: Puzzle) -> list[str]:
    marks = ["." if clue == NO_CLUE else str(clue) for clue in puzzle.clues]
    return table_rows(marks, puzzle.columns + 1)
