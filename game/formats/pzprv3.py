"""The file format of puzz.link's editor: height, width, the points, then the cells."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from game.core.game import Game, game_with
from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.formats.pieces import (
    NUMBERS,
    another_puzzle,
    point_rows,
    read_size,
    read_table,
    table_rows,
)
from game.formats.puzzlink import CHANGED_RULES
from game.text import tr

HEADER: Final = re.compile(r"""^[ \t"']*pzprv3(?:\.[0-9]+)?[ \t,;"']*$""", re.I | re.M)
_POINTS: Final = {**NUMBERS, ".": NO_CLUE, "-": NO_CLUE}
_CELL_MARKS: Final = {EMPTY: ".", BACKSLASH: "1", SLASH: "2"}
_CELLS: Final = {mark: diagonal for diagonal, mark in _CELL_MARKS.items()}


def write_file(game: Game) -> str:
    puzzle = game.puzzle
    cell_rows = table_rows([_CELL_MARKS[diagonal] for diagonal in game.board], puzzle.columns)
    grids = "".join(f"{row} \n" for row in point_rows(puzzle) + cell_rows)
    return f"pzprv3\ngokigen\n{puzzle.rows}\n{puzzle.columns}\n{grids}"


def read_files(text: str) -> Iterator[Game]:
    before, *files = HEADER.split(text)
    if before.strip().rpartition("\n")[2].startswith("v:"):
        raise PuzzleError(tr(CHANGED_RULES))
    for file in files:
        yield read_lines(file.split("\n"))


def read_lines(after_header: Sequence[str]) -> Game:
    lines = [line for each in after_header if (line := each.strip(" \t,;\"'"))]
    if any(line.startswith("v:") for line in lines[:4]):
        raise PuzzleError(tr(CHANGED_RULES))
    if lines and lines[0].lower() != "gokigen":
        raise another_puzzle("pzprv3 text", lines[0])
    if len(lines) < 3:
        raise PuzzleError(tr("the pzprv3 text is cut off before the puzzle's size"))
    columns, rows = read_size(lines[2], lines[1])
    clues = read_table("numbers", lines[3:], columns + 1, rows + 1, _POINTS)
    board = read_table("cells", lines[4 + rows :], columns, rows, _CELLS)
    return game_with(Puzzle(columns, rows, tuple(clues)), board)
