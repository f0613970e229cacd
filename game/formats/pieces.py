"""Small things that several formats share."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple, TypeAlias

from game.core.game import Game
from game.core.puzzle import MAX_SIDE, PuzzleError, check_size
from game.text import phrase, tr, tr_plural
from game.text.breaking import NO_BREAK_SPACE

NUMBERS: Final = {str(number): number for number in range(5)}
_ANOTHER_PUZZLE: Final = {
    "link": phrase("this link is for another type of puzzle, {name}, not Slant"),
    "save file": phrase("this save file is for another type of puzzle, {name}, not Slant"),
    "pzprv3 text": phrase("this pzprv3 text is for another type of puzzle, {name}, not Slant"),
    "Janko text": phrase("this Janko text is for another type of puzzle, {name}, not Slant"),
}
_WRONG_MARK: Final = {
    "numbers": phrase("row {row} of the numbers cannot hold {mark}"),
    "cells": phrase("row {row} of the cells cannot hold {mark}"),
    "grid": phrase("row {row} of the grid cannot hold {mark}"),
}


class Section(NamedTuple):
    """The stretch of a text that a format with a heading of its own takes up."""

    start: int
    read: Callable[[], tuple[Game, int]]  # gives the game, and where the section ends


Finder: TypeAlias = Callable[[str, int], Section | None]  # the next one, from a position on


def printable(text: str) -> str:
    """Control characters and lone surrogates upset terminals, and SDL refuses some."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == NO_BREAK_SPACE else "?" for c in text)


def quoted(text: str, limit: int = 24) -> str:
    """A piece of input made safe for a message: short, and without control characters."""
    start = printable(text[:limit])
    return f"'{start}...'" if len(text) > limit else f"'{start}'"


def read_size(columns: str, rows: str) -> tuple[int, int]:
    for side in (columns, rows):
        if not (side.isascii() and side.isdigit()):
            raise PuzzleError(tr("{text} is not a number of cells", text=quoted(side)))
        if len(side) > 9:
            message = phrase("each side must be 1 to {most} cells, not {size}")
            raise PuzzleError(tr(message, most=MAX_SIDE, size=quoted(side)))
    check_size(int(columns), int(rows))
    return int(columns), int(rows)


def another_puzzle(what: str, name: str) -> PuzzleError:
    """`what` picks the sentence: "link", "save file", "pzprv3 text" or "Janko text"."""
    message = _ANOTHER_PUZZLE.get(what, phrase("this is another type of puzzle, {name}, not Slant"))
    return PuzzleError(tr(message, name=quoted(name)))


def split_row(line: str) -> list[str]:
    """The tokens of a row, whether spaces, tabs, commas or semicolons part them."""
    return re.findall(r"""[^\s,;"']+""", line)


def read_table(
    what: str, lines: Sequence[str], width: int, height: int, meanings: Mapping[str, int]
) -> list[int]:
    """The first `height` lines, each of `width` one-character marks, in reading order.

    `what` picks the sentence of a refusal: "numbers", "cells" or "grid".
    """
    if len(lines) < height:
        raise PuzzleError(_missing_rows(what, len(lines), height))
    values = []
    for number, line in enumerate(lines[:height], 1):
        values += read_row(what, number, row_marks(line), width, meanings)
    return values


def row_marks(line: str) -> list[str]:
    """A row's marks, whether or not anything parts them."""
    tokens = split_row(line)
    return list(tokens[0]) if len(tokens) == 1 else tokens


def read_row(
    what: str, number: int, marks: Sequence[str], width: int, meanings: Mapping[str, int]
) -> list[int]:
    for mark in marks:
        if mark not in meanings:
            raise PuzzleError(tr(_WRONG_MARK[what], row=number, mark=quoted(mark)))
    if len(marks) != width:
        raise PuzzleError(_wrong_width(what, len(marks), row=number, width=width))
    return [meanings[mark] for mark in marks]


def _missing_rows(what: str, found: int, height: int) -> str:
    if what == "cells":
        return tr_plural(
            "the text is cut off: it has {found} of {count} row of cells",
            "the text is cut off: it has {found} of {count} rows of cells",
            height,
            found=found,
        )
    return tr_plural(
        "the text is cut off: it has {found} of {count} row of numbers",
        "the text is cut off: it has {found} of {count} rows of numbers",
        height,
        found=found,
    )


def _wrong_width(what: str, found: int, **values: object) -> str:
    if what == "numbers":
        return tr_plural(
            "row {row} of the numbers has {count} mark, not {width}",
            "row {row} of the numbers has {count} marks, not {width}",
            found,
            **values,
        )
    if what == "cells":
        return tr_plural(
            "row {row} of the cells has {count} mark, not {width}",
            "row {row} of the cells has {count} marks, not {width}",
            found,
            **values,
        )
    return tr_plural(
        "row {row} of the grid has {count} mark, not {width}",
        "row {row} of the grid has {count} marks, not {width}",
        found,
        **values,
    )
