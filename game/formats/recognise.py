"""The one way in for puzzles from outside: works out which format it was given."""

from collections.abc import Iterator
from typing import Final

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.formats import janko, lists, plain, pzprv3, tatham_save
from game.formats.decoding import clean_text
from game.formats.pieces import quoted

MAX_INPUT_BYTES: Final = 2_000_000  # room for a 100x100 save with the longest history we keep
# A few hundred bytes can stand for a 100x100 board, so bytes alone do not bound the memory.
MAX_PUZZLES: Final = 20_000
MAX_TOTAL_CELLS: Final = 2_000_000
# Lists and grids are read line by line, which is slow over a big file of something else.
MAX_LINES: Final = 100_000
MAX_LINE_LENGTH: Final = 100_000


def read_games(data: bytes | str) -> list[Game]:
    """Every puzzle in the input, with any progress. Never empty."""
    if len(data) > MAX_INPUT_BYTES:
        raise PuzzleError(f"the input is too large: the limit is {MAX_INPUT_BYTES // 10**6} MB")
    games = []
    cells = 0
    for game in _read_any(clean_text(data)):
        games.append(game)
        cells += len(game.board)
        if len(games) > MAX_PUZZLES or cells > MAX_TOTAL_CELLS:
            raise PuzzleError(
                f"too many puzzles at once: the limit is {MAX_PUZZLES:,}, "
                f"with {MAX_TOTAL_CELLS:,} cells in all"
            )
    return games


def _read_any(text: str) -> Iterator[Game]:
    if not text.strip():
        raise PuzzleError("there is no puzzle here: the input is empty")
    if tatham_save.START.search(text):
        return tatham_save.read_saves(text)
    if pzprv3.HEADER.search(text):
        return pzprv3.read_files(text)
    if janko.is_janko(text):
        return janko.read_texts(text)
    return _read_unmarked(text)


def _read_unmarked(text: str) -> Iterator[Game]:
    """The formats with no heading of their own."""
    lines = text.split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise PuzzleError(f"the input has too many lines: the limit is {MAX_LINES:,}")
    if max(map(len, lines)) > MAX_LINE_LENGTH:
        raise PuzzleError(f"a line is too long: the limit is {MAX_LINE_LENGTH:,} characters")
    for read in (lists.read_list, plain.read_grids):
        games = read(text)
        if first := next(games, None):
            yield first
            yield from games
            return
    first_line = text.strip().partition("\n")[0]
    raise lists.explain_no_puzzle(text) or PuzzleError(
        f"{quoted(first_line)} is not a puzzle: "
        "expected a game ID such as 3x2:b0f2a0, a link, a saved game or a grid of numbers and dots"
    )
