"""The one way in for puzzles from outside: works out which formats it was given."""

import re
from collections.abc import Iterable
from typing import Final

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.formats.decoding import clean_text
from game.formats.ghost import without_ghosts
from game.formats.links import why_no_puzzle
from game.formats.pieces import quoted
from game.formats.scan.account import account_for, without_echoes
from game.formats.scan.classify import classify
from game.formats.scan.entries import WORD
from game.formats.scan.glance import may_hold_a_puzzle
from game.formats.scan.lines import Line, LineKind
from game.formats.tatham import PARAMS, read_id
from game.text import phrase, tr
from game.text.quantities import large_number

MAX_INPUT_BYTES: Final = 2_000_000  # room for a 100x100 save with the longest history we keep
# A few hundred bytes can stand for a 100x100 board, so bytes alone do not bound the memory.
MAX_PUZZLES: Final = 20_000
MAX_TOTAL_CELLS: Final = 2_000_000
# Reading is slow, so with no puzzle in so many characters it goes on only at a sign of one.
_READ_IN_ANY_CASE: Final = 50_000

_JSON_IS_NOT_READ: Final = phrase("JSON is not read: copy the game IDs, links or grids out of it")
_JSON_START: Final = re.compile(r"""\s*+(?:\{\s*+["}]|\[\s*+(?:[\[{"\]]|-?[0-9]++\s*+,))""")
_GRID_IN_JSON: Final = re.compile(
    r'[0-4. -]{2,9}\\n[0-4. -]{2,9}|"[0-4. -]{3,}+",\s*+"[0-4. -]{3,}+"'
)


def read_games(data: bytes | str) -> list[Game]:
    """Every puzzle in the input, with any progress. Never empty."""
    if len(data) > MAX_INPUT_BYTES:
        limit = MAX_INPUT_BYTES // 10**6
        raise PuzzleError(tr("the input is too large: the limit is {limit} MB", limit=limit))
    text = without_ghosts(clean_text(data))
    if not text.strip():
        raise PuzzleError(tr("there is no puzzle here: the input is empty"))
    if _is_json(text):
        return _read_ids_in_json(text)
    tally = _Tally()
    lines = tally.lines(text)
    found = []
    for each in account_for(lines):
        found.append(each)
        if each.kind is LineKind.ROW:
            tally.add([each.game])
    if not found:
        raise _no_puzzle(text)
    return without_echoes(found)


class _Tally:
    """Counts puzzles as they are read, to stop before they fill the memory."""

    def __init__(self) -> None:
        self._puzzles = self._cells = 0

    def lines(self, text: str) -> list[Line]:
        lines, first_lines = [], text.count("\n", 0, _READ_IN_ANY_CASE) + 1
        for line in classify(text):
            self.add(line.games)
            lines.append(line)
            if len(lines) == first_lines + 1 and not (self._puzzles or may_hold_a_puzzle(text)):
                raise _no_puzzle(text)
        return lines

    def add(self, games: Iterable[Game]) -> None:
        for game in games:
            self._puzzles += 1
            self._cells += len(game.board)
        if self._puzzles > MAX_PUZZLES or self._cells > MAX_TOTAL_CELLS:
            message = phrase(
                "too many puzzles at once: the limit is {puzzles}, with {cells} cells in all"
            )
            puzzles, cells = large_number(MAX_PUZZLES), large_number(MAX_TOTAL_CELLS)
            raise PuzzleError(tr(message, puzzles=puzzles, cells=cells))


def _is_json(text: str) -> bool:
    """Whole, or an object that is cut off. A title in brackets is neither."""
    is_left_open = text.lstrip().startswith("{") and text.count("{") > text.count("}")
    return bool(_JSON_START.match(text)) and (is_left_open or text.rstrip().endswith(("}", "]")))


def _read_ids_in_json(text: str) -> list[Game]:
    """JSON has no agreed keys, but the IDs in it, as `solve --json` writes them, are plain."""
    if not re.search(r"[0-9]x[0-9]++\w{0,2}(?::|%3[aA])|gokigen/|\"[0-9]++:\w", text):
        raise PuzzleError(tr(_JSON_IS_NOT_READ))
    games = [game for line in _Tally().lines(text) for game in line.games]
    has_grid = any(re.search("[0-4]", grid) for grid in _GRID_IN_JSON.findall(text))
    if has_grid or not games:
        raise PuzzleError(tr(_JSON_IS_NOT_READ))
    return games


def _no_puzzle(text: str) -> PuzzleError:
    """A text that seems meant as JSON, a link or an ID is told its own fault."""
    if _JSON_START.match(text):
        return PuzzleError(tr(_JSON_IS_NOT_READ))
    for word in WORD.findall(text[:2000]):
        if reason := why_no_puzzle(word):
            return PuzzleError(reason)
    line = text.strip(" \t\n\"'<>()[]")
    if "\n" not in line and re.match(PARAMS + r"\s*(?:[:#]|$)", line):
        try:
            read_id(line)
        except PuzzleError as error:
            return error
    message = phrase(
        "{text} is not a puzzle: expected a game ID such as 3x2:b0f2a0, a link, "
        "a saved game or a grid of numbers and dots"
    )
    return PuzzleError(tr(message, text=quoted(text.strip().partition("\n")[0])))
