"""Game IDs as Simon Tatham's Slant writes them, such as `3x2:b0f2a0`."""

import re
from functools import lru_cache
from itertools import groupby
from typing import Final

from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.formats.pieces import NUMBERS, quoted, read_size
from game.text import phrase, tr

# A size, or one side of a square, then perhaps a difficulty.
PARAMS: Final = r"([0-9]+)(?:\s*[xX×]\s*([0-9]+))?(?:[dD][a-zA-Z]?)?"
RUN_LETTERS: Final = "abcdefghijklmnopqrstuvwxyz"  # 1 to 26 points without a number
# In a description a letter follows no other letter but `z`, which sets it apart from a word.
DESCRIPTION: Final = re.compile(r"(?:[0-4z]|[a-y](?![a-z]))+")
_CUT_OFF: Final = phrase(
    "the game ID is cut off: it covers {found} of the {points} points of a {size} board"
)
_TOO_LONG: Final = phrase(
    "the game ID is too long: it covers more than the {points} points of a {size} board"
)


def write_id(puzzle: Puzzle) -> str:
    return f"{puzzle.columns}x{puzzle.rows}:{write_description(puzzle)}"


@lru_cache(maxsize=64)  # saves, results and captions all ask for the same few
def write_description(puzzle: Puzzle) -> str:
    parts = []
    for clue, run in groupby(puzzle.clues):
        length = len(list(run))
        if clue == NO_CLUE:
            full_runs, last = divmod(length - 1, len(RUN_LETTERS))
            parts.append("z" * full_runs + RUN_LETTERS[last])
        else:
            parts.append(str(clue) * length)
    return "".join(parts)


def read_id(text: str) -> Puzzle:
    text = text.strip()
    match = re.fullmatch(PARAMS + r"\s*(?:([:#])(.*))?", text, re.DOTALL)
    if not match:
        reason = tr("{text} is not a game ID, which looks like 3x2:b0f2a0", text=quoted(text))
        raise PuzzleError(reason)
    columns, rows, separator, description = match.groups()
    if separator is None:
        reason = tr("{text} is only a size: a game ID goes on, as in 3x2:b0f2a0", text=quoted(text))
        raise PuzzleError(reason)
    if separator == "#":
        reason = tr(
            "this is a random seed, which only Tatham's Slant can deal: "
            "copy the game ID from there instead (it has ':' in place of '#')"
        )
        raise PuzzleError(reason)
    return read_description(*read_size(columns, rows or columns), description.strip())


def read_description(columns: int, rows: int, description: str) -> Puzzle:
    points = (columns + 1) * (rows + 1)
    clues: list[int] = []
    for mark in description:
        if mark in NUMBERS:
            clues.append(NUMBERS[mark])
        elif mark in RUN_LETTERS:
            clues += [NO_CLUE] * (RUN_LETTERS.index(mark) + 1)
        else:
            message = phrase("a game ID holds only 0 to 4 and a to z after its ':', not {mark}")
            raise PuzzleError(tr(message, mark=quoted(mark)))
        if len(clues) > points:
            break
    if len(clues) != points:
        message = _CUT_OFF if len(clues) < points else _TOO_LONG
        raise PuzzleError(tr(message, found=len(clues), points=points, size=f"{columns}x{rows}"))
    return Puzzle(columns, rows, tuple(clues))


def is_description(text: str, least_length: int) -> bool:
    """Whether it is shaped as one, which a word, a number or a code such as `v2` is not."""
    if len(text) < least_length or not DESCRIPTION.fullmatch(text):
        return False
    return bool(re.search("[0-4][a-z]", text) and re.search("[a-z][0-4]", text))


def points_covered(description: str) -> int:
    return sum(RUN_LETTERS.find(mark) + 1 or 1 for mark in description)
