"""Puzzles and boards as small pictures, for lessons, tests and printing. Rows split on spaces."""

from game.core.grid import SYMBOLS, Board, Diagonal
from game.core.puzzle import NO_CLUE, Puzzle


def puzzle_from(picture: str) -> Puzzle:
    """Rows of points, such as `..0. .... .2.0`."""
    rows = picture.split()
    clues = tuple(NO_CLUE if mark == "." else int(mark) for row in rows for mark in row)
    return Puzzle(len(rows[0]) - 1, len(rows) - 1, clues)


def board_from(picture: str) -> list[Diagonal]:
    """Rows of cells, each a dot or a diagonal."""
    return [SYMBOLS.index(mark) for row in picture.split() for mark in row]


def board_text(board: Board) -> str:
    """All its rows as one, as saves hold it."""
    return "".join(SYMBOLS[diagonal] for diagonal in board)


def board_rows(board: Board, columns: int) -> list[str]:
    marks = board_text(board)
    return [marks[start : start + columns] for start in range(0, len(marks), columns)]
