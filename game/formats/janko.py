"""The text inside a janko.at puzzle page. Its solution and replay are left unread."""

import re
from functools import partial
from typing import Final, NoReturn

from game.core.game import Game
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.formats.pieces import NUMBERS, Section, another_puzzle, read_size, read_table
from game.text import tr, tr_plural

_PROBLEM: Final = re.compile(r"^[ \t]*\[?problem\]?[ \t,;]*$", re.I | re.M)
_SETTING: Final = re.compile(r"^[ \t]*(puzzle|size|rows|cols)[ \t,;]+([^\s,;]+)", re.I | re.M)
_BEGIN: Final = re.compile(r"^[ \t]*\[?begin\]?[ \t,;]*$", re.I | re.M)
_OPENING: Final = re.compile(f"{_BEGIN.pattern}|{_PROBLEM.pattern}", re.I | re.M)
_END: Final = re.compile(r"^[ \t]*\[?end\]?[ \t,;]*$", re.I | re.M)
_ANSWER: Final = re.compile(r"(?:[\s\\/,;]++|\[?(?:solution|moves)\]?|\w++,[\w,]++;)*", re.I)
_PAGE: Final = re.compile(r"<(?:!doctype|html|head|body)\b", re.I)
_POINTS: Final = {**NUMBERS, "-": NO_CLUE, ".": NO_CLUE}


def find_text(text: str, position: int) -> Section | None:
    """A saved page counts as part of its text, so that no link on it is taken for a puzzle."""
    while opening := _OPENING.search(text, position):
        is_begun = bool(_BEGIN.match(opening[0]))
        problem = _OPENING.search(text, opening.end()) if is_begun else opening
        heading_start = opening.end() if is_begun else position
        heading = text[heading_start : problem.start() if problem else None]
        is_whole = problem is not None and bool(_PROBLEM.match(problem[0]))
        if _SETTING.search(heading) or (is_begun and is_whole):
            page = _PAGE.search(text, position, opening.start())
            start = (page or opening).start()
            if not (problem and is_whole):
                return Section(start, _refuse_cut_off)
            return Section(start, partial(_read_section, text, heading, problem.end(), bool(page)))
        position = opening.end()
    return None


def _refuse_cut_off() -> NoReturn:
    raise PuzzleError(tr("the Janko text is cut off: it has no 'problem' section"))


def _read_section(text: str, heading: str, start: int, is_page: bool) -> tuple[Game, int]:
    following = _OPENING.search(text, start)
    rest = text[start : following.start() if following else None]
    rows = re.split(r"\n[ \t]*+[\[<a-zA-Z]", rest, maxsplit=1)[0]
    game = Game(_read_puzzle(heading, rows))
    if is_page:
        end = re.search(r"</html>|\Z", rest, re.I)
    else:
        end = _END.search(rest) or _ANSWER.match(rest, len(rows))
    return game, start + (end.end() if end else len(rows))


def _read_puzzle(heading: str, problem: str) -> Puzzle:
    settings = {key.lower(): value for key, value in _SETTING.findall(heading)}
    name = settings.get("puzzle", "gokigen")
    if not name.lower().startswith(("gokigen", "slant")):
        raise another_puzzle("Janko text", name)
    width, height = (settings.get(key, settings.get("size")) for key in ("cols", "rows"))
    if width is None or height is None:
        raise PuzzleError(tr("the Janko text has no size: it needs 'size', or 'rows' and 'cols'"))
    columns, rows = read_size(width, height)
    lines = [line for line in problem.split("\n") if line.strip(" \t,;")]
    clues = read_table("numbers", lines, columns + 1, rows + 1, _POINTS)
    if len(lines) > rows + 1:
        reason = tr_plural(
            "the Janko text has {count} row of numbers, not {expected}",
            "the Janko text has {count} rows of numbers, not {expected}",
            len(lines),
            expected=rows + 1,
        )
        raise PuzzleError(reason)
    return Puzzle(columns, rows, tuple(clues))
