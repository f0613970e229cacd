"""Text with game IDs or links in it, one a line, among titles and notes."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from game.core.game import Game
from game.core.puzzle import MAX_SIDE, Puzzle, PuzzleError
from game.formats import pzprv3
from game.formats.decoding import percent_decoded
from game.formats.links import read_link, why_no_puzzle
from game.formats.pieces import quoted
from game.formats.tatham import PARAMS, read_id

_WORD: Final = re.compile(r"""[^\s"'`<>()\[\]{},;|*]+""")
_ONE_LINE_PZPRV3: Final = re.compile(r"pzprv3(?:\.[0-9]{1,3})?/(.*)", re.I)
_SIZE: Final = r"(?<![\w.])([0-9]{1,30})\s*[xX]\s*([0-9]{1,30})"
_ID: Final = re.compile(r"[0-9]+[xX][0-9]+\w{0,9}[:#].")
# These could also be titles, such as `12:30` or `5x5: easy`.
_LOOSE_ID: Final = re.compile(rf"(?:{_SIZE}|(?<![\w.:-])[0-9]{{1,3}})(?:d[a-z])?\s*:\s*[0-9a-z]+")
_CONTINUATION: Final = re.compile(r"[0-9a-z./]+")
_MOST_WRAPPED_LINES: Final = 4 * MAX_SIDE


def read_list(text: str) -> Iterator[Game]:
    """Yields nothing where no line looks like an ID or a link."""
    lines = [(n, line) for n, each in enumerate(text.split("\n"), 1) if (line := each.strip())]
    if len(lines) > 1:
        lines = [(number, line) for number, line in lines if not line.startswith("#")]
    index = 0
    has_begun = False
    while index < len(lines):
        number, line = lines[index]
        index += 1
        try:
            games = list(_read_line(line))
            if has_begun and not games and _looks_damaged(line):
                raise PuzzleError(f"{quoted(line)} is not a game ID or a link")
        except PuzzleError as error:
            following = [each for _, each in lines[index : index + _MOST_WRAPPED_LINES]]
            games, used = _read_wrapped(line, following)
            index += used
            if not games:
                raise PuzzleError(f"line {number}: {error}" if len(lines) > 1 else error) from None
        has_begun = has_begun or bool(games)
        yield from games


def explain_no_puzzle(text: str) -> PuzzleError | None:
    """Why text that `read_list` passed over is not an ID or a link, if it seems meant as one."""
    for word in _WORD.findall(text[:2000]):
        if reason := why_no_puzzle(word):
            return PuzzleError(reason)
    line = text.strip(" \t\n\"'<>()[]")
    if "\n" not in line and re.match(PARAMS + r"\s*(?:[:#]|$)", line):
        try:
            read_id(line)
        except PuzzleError as error:
            return error
    return None


def _read_line(line: str) -> Iterator[Game]:
    line = percent_decoded(percent_decoded(line))  # a mail filter may have wrapped the link again
    if one_line := _ONE_LINE_PZPRV3.search(line):
        yield pzprv3.read_lines(one_line[1].rstrip(">)]").split("/"))
        return
    found = False
    for word in _WORD.findall(line) if re.search("[:#/?]", line) else ():
        if puzzle := _read_word(word.rstrip("!?")):
            found = True
            yield Game(puzzle)
    if not found and (puzzle := _read_loose_id(line)):
        yield Game(puzzle)


def _read_word(word: str) -> Puzzle | None:
    return read_id(word.rstrip(".")) if _ID.match(word) else read_link(word)


def _read_loose_id(line: str) -> Puzzle | None:
    match = _LOOSE_ID.search(line)
    if not match:
        return None
    try:
        return read_id(match[0])
    except PuzzleError:
        is_a_time = re.fullmatch("[0-9]{1,2}:[0-9]{2}", line)
        if match[0] == line and re.search(":.*[0-9]", line) and not is_a_time:
            raise
        return None


def _looks_damaged(line: str) -> bool:
    """One word that starts as an ID or link does is no heading or note."""
    return bool(re.fullmatch(r"[0-9a-z]\S*", line)) and not re.fullmatch(r"[a-z]+:|\d+x\d+", line)


def _read_wrapped(start: str, following: Sequence[str]) -> tuple[list[Game], int]:
    """An ID or link that a mail or a printed page broke over lines, and how many more it took."""
    count = next(
        (index for index, line in enumerate(following) if not _CONTINUATION.fullmatch(line)),
        len(following),
    )
    try:
        return list(_read_line(start + "".join(following[:count]))), count
    except PuzzleError:
        return [], 0
