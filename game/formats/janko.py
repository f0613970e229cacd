"""The text inside a janko.at puzzle page. Its solution and replay are left unread."""

import re
from collections.abc import Iterator
from typing import Final

from game.core.game import Game
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.formats.pieces import NUMBERS, another_puzzle, read_size, read_table
from game.text import tr, tr_plural

_PROBLEM: Final = re.compile(r"^[ \t]*\[?problem\]?[ \t,;]*$", re.I | re.M)
_SETTING: Final = re.compile(r"^[ \t]*(puzzle|size|rows|cols)[ \t,;]+([^\s,;]+)", re.I | re.M)
_BEGIN: Final = re.compile(r"^[ \t]*\[?begin\]?[ \t,;]*$", re.I | re.M)
_POINTS: Final = {**NUMBERS, "-": NO_CLUE, ".": NO_CLUE}


def is_janko(text: str) -> bool:
    return bool(_SETTING.search(text) and (_PROBLEM.search(text) or _BEGIN.search(text)))


def read_texts(text: str) -> Iterator[Game]:
    parts = _PROBLEM.split(text)
    if len(parts) == 1:
        raise PuzzleError(tr("the Janko text is cut off: it has no 'problem' section"))
    for index in range(1, len(parts)):
        yield Game(_read_puzzle(_BEGIN.split(parts[index - 1])[-1], parts[index]))


def _read_puzzle(heading: str, problem: str) -> Puzzle:
    settings = {key.lower(): value for key, value in _SETTING.findall(heading)}
    name = settings.get("puzzle", "gokigen")
    if not name.lower().startswith(("gokigen", "slant")):
        raise another_puzzle("Janko text", name)
    width, height = (settings.get(key, settings.get("size")) for key in ("cols", "rows"))
    if width is None or height is None:
        raise PuzzleError(tr("the Janko text has no size: it needs 'size', or 'rows' and 'cols'"))
    columns, rows = read_size(width, height)
    section = re.split(r"\n[ \t]*[\[<a-zA-Z]", problem, maxsplit=1)[0]
    lines = [line for line in section.split("\n") if line.strip(" \t,;")]
    clues = read_table("numbers", lines, columns + 1, rows + 1, _POINTS)
    if len(lines) > rows + 1:
        raise PuzzleError(
            tr_plural(
                "the Janko text has {count} row of numbers, not {expected}",
                "the Janko text has {count} rows of numbers, not {expected}",
                len(lines),
                expected=rows + 1,
            )
        )
    return Puzzle(columns, rows, tuple(clues))
