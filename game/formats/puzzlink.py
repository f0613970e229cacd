"""Addresses of puzz.link and pzv.jp, such as `https://puzz.link/p?gokigen/3/2/haj7a`."""

import re
from typing import Final

from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.formats.pieces import NUMBERS, quoted, read_size
from game.text import phrase, tr

# A character's place in this string says what it covers: 0-4 is that number, 5-9 and a-e are a
# number with one or two blanks after it, f is unused, and g-z are 1 to 20 blanks.
_DIGITS: Final = "0123456789abcdefghijklmnopqrstuvwxyz"
_BEFORE_RUNS: Final = _DIGITS.index("f")
_LONGEST_RUN: Final = 20
_COVERS: Final = {
    ".": [NO_CLUE],  # a circle with its number hidden, which constrains nothing
    **{_DIGITS[code]: [code % 5] + [NO_CLUE] * (code // 5) for code in range(_BEFORE_RUNS)},
    **{_DIGITS[_BEFORE_RUNS + run]: [NO_CLUE] * run for run in range(1, _LONGEST_RUN + 1)},
}
CHANGED_RULES: Final = phrase(
    "this puzzle is marked as a variant with changed rules, not plain Slant"
)
_CUT_OFF: Final = phrase(
    "the link is cut off: it covers {found} of the {points} points of a {size} board"
)
_TOO_LONG: Final = phrase(
    "the link is too long: it covers more than the {points} points of a {size} board"
)


def write_link(puzzle: Puzzle) -> str:
    clues = puzzle.clues
    body = []
    point = 0
    while point < len(clues):
        clue = clues[point]
        if clue == NO_CLUE:
            run = _leading_blanks(clues[point : point + _LONGEST_RUN])
            body.append(_DIGITS[_BEFORE_RUNS + run])
            point += run
        else:
            # Points past the end count as blank, as they do for the site's own writer.
            run = _leading_blanks((*clues[point + 1 : point + 3], NO_CLUE, NO_CLUE)[:2])
            body.append(_DIGITS[clue + 5 * run])
            point += 1 + run
    return f"https://puzz.link/p?gokigen/{puzzle.columns}/{puzzle.rows}/{''.join(body)}"


def _leading_blanks(clues: tuple[int, ...]) -> int:
    return next((index for index, clue in enumerate(clues) if clue != NO_CLUE), len(clues))


def refuse_variant(before: str) -> None:
    """The mark may also stand in front of the puzzle's name, or of a one-line pzprv3 file."""
    if re.search(r"(?<![^\s?&/])v:[^/]{0,200}/$", before[-250:]):
        raise PuzzleError(tr(CHANGED_RULES))


def read_path(path: str, *, from_applet: bool = False) -> Puzzle:
    """What follows `gokigen/`: `[FLAGS/]W/H/BODY`.

    The site loads a body of the wrong length as some other puzzle; here it is refused.
    """
    parts = re.split("[&#=]", path, maxsplit=1)[0].split("/", 5)
    if parts[0].startswith("v:"):
        raise PuzzleError(tr(CHANGED_RULES))
    flags = "" if parts[0].isdigit() else parts.pop(0)
    if len(parts) < 2 or not parts[1]:
        raise PuzzleError(tr("the link is cut off before the puzzle's size"))
    columns, rows = read_size(parts[0], parts[1])
    body = parts[2] if len(parts) > 2 else ""
    points = (columns + 1) * (rows + 1)
    is_old = "c" not in flags if from_applet else "d" in flags
    if is_old:
        clues = [NUMBERS.get(mark, NO_CLUE) for mark in body[:points]]
        rest = body[points:]
    else:
        is_shortened = len(parts) == 3 and body.endswith("...")
        clues, rest = _read_body(body.rstrip(".") if is_shortened else body, points)
    if len(clues) < points or rest.strip("."):  # a sentence's full stop may follow
        message = _CUT_OFF if len(clues) < points else _TOO_LONG
        raise PuzzleError(tr(message, found=len(clues), points=points, size=f"{columns}x{rows}"))
    return Puzzle(columns, rows, tuple(clues))


def _read_body(body: str, points: int) -> tuple[list[int], str]:
    """Up to `points` clues, and the part of the body that did not fit."""
    clues: list[int] = []
    for index, mark in enumerate(body):
        if len(clues) >= points:
            return clues[:points], body[index:]
        if mark not in _COVERS:
            reason = tr("the link is damaged: its puzzle cannot hold {mark}", mark=quoted(mark))
            raise PuzzleError(reason)
        covered = _COVERS[mark]
        if covered[0] == NO_CLUE and len(clues) + len(covered) > points:
            return (clues + covered)[:points], body[index:]
        clues += covered
    return clues[:points], ""
