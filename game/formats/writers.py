"""The formats that a game can be written in, by the name that `--format` takes."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from game.core.game import Game
from game.core.grid import Board
from game.core.puzzle import Puzzle
from game.core.work import batches
from game.formats.puzzlink import write_link
from game.formats.tatham import write_id
from game.formats.tatham_save import write_save
from game.text import phrase


def _spaced_rows(values: Sequence[int], marks: str, width: int) -> list[str]:
    return [" ".join(marks[value] for value in row) for row in batches(values, width)]


def _point_rows(puzzle: Puzzle) -> list[str]:
    return _spaced_rows(puzzle.clues, "01234.", puzzle.columns + 1)  # NO_CLUE is the last


def _write_pzprv3(game: Game) -> str:
    puzzle = game.puzzle
    rows = _point_rows(puzzle) + _spaced_rows(game.board, ".12", puzzle.columns)
    grids = "".join(f"{row} \n" for row in rows)
    return f"pzprv3\ngokigen\n{puzzle.rows}\n{puzzle.columns}\n{grids}"


def _write_grid(game: Game) -> str:
    """Numbers and dots, with any diagonals on rows of their own.

    The title tells one grid from the next, and shows when rows are missing.
    """
    puzzle = game.puzzle
    rows = picture(puzzle, game.board) if any(game.board) else _point_rows(puzzle)
    return "\n".join([f"Slant {puzzle.columns}x{puzzle.rows}", *rows, ""])


def picture(puzzle: Puzzle, board: Board) -> list[str]:
    """Rows of points with the rows of cells between them."""
    first, *others = _point_rows(puzzle)
    cell_rows = _spaced_rows(board, "_\\/", puzzle.columns)
    rows = [first]
    for cells, points in zip(cell_rows, others, strict=True):
        rows += [f" {cells}", points]
    return rows


class Writer(NamedTuple):
    label: str  # in English: call `tr` on it to show it
    suffix: str  # for a file name, dot included
    write: Callable[[Game], str]  # an ID or link has no line end; the others end with one


WRITERS: Final[dict[str, Writer]] = {
    "id": Writer(phrase("Game ID"), ".txt", lambda game: write_id(game.puzzle)),
    "puzzlink": Writer(phrase("puzz.link link"), ".txt", lambda game: write_link(game.puzzle)),
    "sav": Writer(phrase("Tatham save"), ".sav", write_save),
    "pzprv3": Writer(phrase("pzprv3 file"), ".txt", _write_pzprv3),
    "text": Writer(phrase("Plain text"), ".txt", _write_grid),
}
