"""Gives each line of a text its one kind."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from game.core.game import Game
from game.core.puzzle import MAX_SIDE, TIERS, PuzzleError
from game.formats import janko, pzprv3, tatham_save
from game.formats.pieces import Finder, split_row
from game.formats.scan.entries import read_entries, refuse_odd_entry
from game.formats.scan.lines import MARKS, PADDING, Line, LineKind, at_line, without_comment
from game.formats.tables import TableReader
from game.formats.tatham import DESCRIPTION
from game.text import tr
from game.text.quantities import large_number

# Reading line by line is slow over a big file of something else.
MAX_LINES: Final = 100_000
MAX_LINE_LENGTH: Final = 100_000

# Numbers among dots, wherever they stand in a line: no title looks like this.
ROW_LIKE: Final = re.compile(
    r"(?<![^\s,;|])(?:"
    r"[0-4][\s,;|]++\.[\s,;|]++[0-4.]|\.[\s,;|]++(?:[0-4][\s,;|]++[0-4.]|\.[\s,;|]++[0-4])"
    r"|(?=[0-4.]{4})(?:\.++|[0-4]++\.\.++)[0-4][0-4.]*+"
    r")(?![^\s,;|])"
)
# A word in any script or code page, a comment, a size, a date, or a rule that no grid could hold.
_TITLE: Final = re.compile(
    r"[^\W\d_]{2}|[^\W\0-\x7f]|\ufffd|^#|^[0-9]++\s*+[xX]\s*+[0-9]++$"
    r"|^[0-9]{4}-[0-9]{2}-[0-9]{2}\b|^[=~`]{3,}+$"
)
_MAIL_QUOTE: Final = re.compile(r"(?: ?>)+ ?")
# Not a spreadsheet's `#N/A` or `#REF!`, nor a `#1` that is a puzzle's number and not its width.
_COMMENT: Final = re.compile(
    r"#(?!(?:N/?[ADV]|[A-Z/0]++[!?])[,;\t]|[0-9]++[.:)]?[\s,;|](?![0-9]++[\s,;|]++[0-9a-z]++$))"
)
_CONTINUATION: Final = re.compile(r"[0-9a-z./]+")
_MOST_WRAPPED_LINES: Final = 4 * MAX_SIDE
_FINDERS: Final = (tatham_save.find_save, pzprv3.find_file, janko.find_text)


def classify(text: str) -> Iterator[Line]:
    """Lazy, so that the caller can stop at a limit on the number of puzzles."""
    is_alone = "\n" not in text.strip()
    lines_left = MAX_LINES
    for piece in _cut_out_sections(text, 1, _FINDERS):
        if isinstance(piece, Line):
            yield piece
            continue
        first_number, between = piece
        lines = between.split("\n", lines_left)
        lines_left -= len(lines)
        if lines_left < 0:
            limit = large_number(MAX_LINES)
            raise PuzzleError(tr("the input has too many lines: the limit is {limit}", limit=limit))
        if max(map(len, lines)) > MAX_LINE_LENGTH:
            limit = large_number(MAX_LINE_LENGTH)
            reason = tr("a line is too long: the limit is {limit} characters", limit=limit)
            raise PuzzleError(reason)
        yield from _classify_lines(lines, first_number, is_alone)


def _cut_out_sections(
    text: str, number: int, finders: Sequence[Finder]
) -> Iterator[Line | tuple[int, str]]:
    """The sections, and what lies between them, each with the number of its first line."""
    if not text.strip():
        return
    if not finders:
        yield number, text
        return
    position = 0
    while section := finders[0](text, position):
        yield from _cut_out_sections(text[position : section.start], number, finders[1:])
        number += text.count("\n", position, section.start)
        try:
            game, position = section.read()
        except PuzzleError as error:
            raise (at_line(number, error) if number > 1 else error) from None
        yield Line(number, LineKind.SECTION, "", (game,))
        number += text.count("\n", section.start, position)
    yield from _cut_out_sections(text[position:], number, finders[1:])


def _classify_lines(lines: list[str], first_number: int, is_alone: bool) -> Iterator[Line]:
    lines = [line[quote.end() :] if (quote := _MAIL_QUOTE.match(line)) else line for line in lines]
    table, has_begun = TableReader(), False
    index = 0
    while index < len(lines):
        number, text = first_number + index, lines[index]
        count = table.lines_in_row(lines[index : index + 20]) if text.count('"') % 2 else 1
        text, index = " ".join(lines[index : index + count]), index + count
        line = text.strip()
        games: list[Game] = []
        try:
            if is_alone or not _COMMENT.match(line):
                games = read_entries(line, table)
            if has_begun and not games:
                refuse_odd_entry(line)
        except PuzzleError as error:
            games, used = _read_wrapped(line, lines[index : index + _MOST_WRAPPED_LINES], table)
            index += used
            if not games:
                raise (error if is_alone else at_line(number, error)) from None
        has_begun = has_begun or bool(games)
        kind = LineKind.ENTRY if games else _kind_without_puzzle(line)
        if not games:
            table.notice(line)
        yield Line(number, kind, text, tuple(games))


def _kind_without_puzzle(line: str) -> LineKind:
    if line.lstrip(PADDING).startswith("#"):
        return LineKind.NOTE
    line = without_comment(line).strip(PADDING)
    tokens = split_row(line)
    if not tokens:
        return LineKind.BLANK
    if not _TITLE.search(line) or ROW_LIKE.search(line):
        return LineKind.ROW
    # A row with a stray word in it is a mistake to report, not a line to pass over.
    words = [token for token in tokens if token not in MARKS]
    is_row = tokens[0] in MARKS and 2 * len(words) < len(tokens)
    has_odd_blanks = len(words) > 1 and set(words) == {words[0][0]}  # such as `ー ー 0 ー`
    return LineKind.ROW if is_row or has_odd_blanks else LineKind.NOTE


def _read_wrapped(
    start: str, following: Sequence[str], table: TableReader
) -> tuple[list[Game], int]:
    """An ID or link that a mail or a printed page broke over lines, and how many more it took."""
    pieces = []
    for line in map(str.strip, following):
        if line and not _continues(line, is_link="gokigen" in start or "?" in start):
            break
        pieces.append(line)
    # A blank line most likely ends it, but some programs put one after every line.
    paragraph = pieces.index("") if "" in pieces else len(pieces)
    for count in sorted({paragraph, len(pieces)}):
        try:
            if games := read_entries(start + "".join(pieces[:count]), table):
                return games, count
        except PuzzleError:
            continue
    return [], 0


def _continues(line: str, is_link: bool) -> bool:
    """A heading such as `hard` must not fill up an ID that was cut off."""
    if not _CONTINUATION.fullmatch(line) or line in TIERS:
        return False
    if len(line) < 3 or not line.isalpha():
        return True
    return not re.search("[g-y][g-z]", line) if is_link else bool(DESCRIPTION.fullmatch(line))
