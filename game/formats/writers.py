"""The formats that a game can be written in, by the name that `--format` takes."""

from collections.abc import Callable
from typing import Final, NamedTuple

from game.core.game import Game
from game.core.grid import BACKSLASH, EMPTY, SLASH, Board
from game.core.puzzle import Puzzle
from game.formats import puzzlink, pzprv3, tatham, tatham_save
from game.formats.pieces import point_rows, table_rows
from game.text import phrase

_CELL_MARKS: Final = {EMPTY: "_", BACKSLASH: "\\", SLASH: "/"}


def _write_grid(game: Game) -> str:
    """Numbers and dots, with any diagonals on rows of their own.

    The title tells one grid from the next, and shows when rows are missing.
    """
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


class Writer(NamedTuple):
    label: str  # in English: call `tr` on it to show it
    suffix: str  # for a file name, dot included
    write: Callable[[Game], str]  # an ID or link has no line end; the others end with one


WRITERS: Final[dict[str, Writer]] = {
    "id": Writer(phrase("Game ID"), ".txt", lambda game: tatham.write_id(game.puzzle)),
    "puzzlink": Writer(
        phrase("puzz.link link"), ".txt", lambda game: puzzlink.write_link(game.puzzle)
    ),
    "sav": Writer(phrase("Tatham save"), ".sav", tatham_save.write_save),
    "pzprv3": Writer(phrase("pzprv3 file"), ".txt", pzprv3.write_file),
    "text": Writer(phrase("Plain text"), ".txt", _write_grid),
}
