"""Tables that give a puzzle's width, its height and its description in fields of their own."""

import csv
import re
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from game.core.puzzle import MAX_SIDE, Puzzle, PuzzleError
from game.formats.decoding import NOT_UNICODE, UNREADABLE
from game.formats.pieces import quoted, read_size
from game.formats.tatham import DESCRIPTION, is_description, points_covered, read_description
from game.text import phrase, tr


def _any_of(words: str, japanese: str) -> re.Pattern[str]:
    """Also within a longer name: `Number of rows`, `n_rows`, `numRows`, `Zeilenzahl`, `行数`."""
    word = rf"(?<![^\W\d_])(?:n|num|grid|board)?(?:{words})(?:count|(?:an)?zahl)?(?![^\W\d_])"
    return re.compile(f"{word}|{japanese}", re.I)


# A dot stands for an accented letter, which a spreadsheet may not have saved as Unicode.
_WIDTH: Final = _any_of(
    "^[wx]$|width|col(?:umn)?s?|breite|spalten?|ancho|anchura|columnas?|largeur|colonnes?",
    "幅|横|列|よこ|ヨコ",
)
_HEIGHT: Final = _any_of(
    "^[hy]$|height|rows?|lines|h(?:oe|.)he|zeilen?|reihen|alto|altura|filas?|hauteur|lignes?|rang.es",
    "高さ|縦|行|たて|タテ",
)
_TASK: Final = _any_of("task|clues|desc(?:ription|ripci.n)?|aufgabe|tarea|t.che", "課題")
_SEPARATORS: Final = ("\t", ";", ",", "|", " ")
_LETTER: Final = re.compile(rf"[^\W\d_]|{UNREADABLE}")
_NUMBER: Final = re.compile(r"([0-9]{1,9})(?:[.,]0+)?")
_TWO_NUMBERS: Final = re.compile(r"(?<![0-9])[0-9]++[^0-9]++[0-9]")
_WITH_A_SLIP: Final = re.compile(r"(?=.*?[0-9][a-z])(?=.*?[a-z][0-9])[0-9a-z]{6,}", re.I)
_NEARLY_BLANK: Final = re.compile("[0-4]*+(?:z*+[a-y]|z++)[0-4]*+")
_SIZE_THEN_DESCRIPTION: Final = re.compile(
    r"""(?<![^\s,;|"'])(?=([0-9]{1,3})(?:\.0)?[\s,;|"']++([0-9]{1,3})(?:\.0)?"""
    r"""([\s,;|"']++)([0-9a-z]++)(?![^\s,;|"']))"""
)


class _Header(NamedTuple):
    line: str
    separator: str
    names: list[str]
    widths: set[int]  # the places of the names that mean a width
    heights: set[int]
    tasks: set[int]

    @property
    def names_both(self) -> bool:
        return bool(self.widths and self.heights)

    @property
    def rows_first(self) -> bool | None:
        """None unless the two sides are named once each, one beside the other."""
        if len(self.widths) != 1 or len(self.heights) != 1:
            return None
        return {1: True, -1: False}.get(min(self.widths) - min(self.heights))


class TableReader:
    """Is given a text's lines in order, and reads each row by the last header above it."""

    def __init__(self) -> None:
        self._header: _Header | None = None
        # Each is a header only if a row fits under it, and may otherwise be a note.
        self._candidates: deque[_Header] = deque(maxlen=3)

    def notice(self, line: str) -> None:
        """For a line without a puzzle. A comment may be a header too."""
        if not (_LETTER.search(line) and (header := _header_of(line))):
            return
        if header.rows_first is None:
            self._candidates.appendleft(header)
        else:
            self._adopt(header)

    def lines_in_row(self, lines: Sequence[str]) -> int:
        """From the first of these on: a quoted field may hold line breaks."""
        for header in self._named_headers():
            rows = csv.reader(lines, delimiter=header.separator, strict=True)
            with suppress(csv.Error):
                if len(next(rows)) == len(header.names):
                    return rows.line_num
        return 1

    def read_row(self, line: str) -> list[Puzzle]:
        if puzzles := _TWO_NUMBERS.search(line) and self._read_sized(line):
            return puzzles
        for header in self._named_headers():
            _refuse_unsized(header, line)
        return []

    def _named_headers(self) -> list[_Header]:
        return [each for each in (*self._candidates, self._header) if each and each.names_both]

    def _read_sized(self, line: str) -> list[Puzzle]:
        for candidate in self._candidates:
            if puzzles := _read_under(candidate, line):
                self._adopt(candidate)
                return puzzles
        return (self._header and _read_under(self._header, line)) or self._read_by_order(line)

    def _adopt(self, header: _Header) -> None:
        self._header = header
        self._candidates.clear()

    def _read_by_order(self, line: str) -> list[Puzzle]:
        """With no header that lines up, the size is the two numbers before the description."""
        for match in _SIZE_THEN_DESCRIPTION.finditer(line):
            columns, rows, gap, description = match.groups()
            is_blank = "\t" in gap and re.fullmatch("z+[a-z]", description)
            if is_blank or _is_plainly_a_description(description):
                if self._header and self._header.rows_first is None and columns != rows:
                    raise _in_doubt(self._header)
                if self._header and self._header.rows_first:
                    columns, rows = rows, columns
                return [read_description(*read_size(columns, rows), description)]
        return []


def _fields(line: str, separator: str) -> list[str]:
    rows = csv.reader(line.splitlines(), delimiter=separator, skipinitialspace=True)
    return [field.strip(" \t\"'`*") for field in next(rows, [])]


def _header_of(line: str) -> _Header | None:
    ways = (_parted_by(separator, line) for separator in _SEPARATORS if separator in line)
    return max(
        filter(None, ways),
        key=lambda each: (each.names_both, each.separator != " ", len(each.names)),
        default=None,
    )


def _parted_by(separator: str, line: str) -> _Header | None:
    names = _fields(line.removeprefix("#").lstrip(" "), separator)
    widths, heights, tasks = (
        {at for at, name in enumerate(names) if meaning.search(name)}
        for meaning in (_WIDTH, _HEIGHT, _TASK)
    )
    widths, heights = widths - heights, heights - widths
    header = _Header(line, separator, names, widths, heights, tasks)
    if header.names_both:
        return header
    if len(names) < 3 or sum(map(bool, names)) < 2 or any(map(_NUMBER.fullmatch, names)):
        return None
    if separator != " ":
        return header
    # These words may be a title, so they can raise a doubt but never settle one.
    return header._replace(widths=set(), heights=set()) if len(names) - 1 in tasks else None


def _read_under(header: _Header, line: str) -> list[Puzzle]:
    """Empty if the line is no row of that table, or holds no puzzle."""
    if not header.names_both and ", " in header.line and ", " not in line:
        return []  # that header was a sentence
    fields = _fields(line, header.separator)
    under = dict(enumerate(fields[: len(header.names)]))
    matches = {at: _NUMBER.fullmatch(text) for at, text in under.items()}
    numbers = {at: int(found[1]) for at, found in matches.items() if found}
    # A side that the header does not name could be any of the numbers.
    widths, heights = (
        {numbers[at] for at in numbers if at in places or not places}
        for places in (header.widths, header.heights)
    )
    if len(numbers) < 2 or not (widths and heights):
        return []
    sides = header.widths | header.heights
    texts = {
        at: text for at, text in under.items() if text and header.names[at] and at not in sides
    }
    descriptions = [
        text
        for at, text in texts.items()
        if _is_plainly_a_description(text)
        or (header.names_both and _WITH_A_SLIP.fullmatch(text))
        or (header.names_both and at in header.tasks and len(text) > 1 and not text.isalpha())
    ]
    # One with hardly any numbers looks like a name or a tick, so it counts only if it fits.
    faint = [text for text in texts.values() if header.names_both and _NEARLY_BLANK.fullmatch(text)]
    puzzles = []
    for description in filter(DESCRIPTION.fullmatch, dict.fromkeys(descriptions or faint)):
        sizes = sizes_that_fit(description, widths, heights)
        if len(sizes) > 1:
            raise _in_doubt(header)
        puzzles += [read_description(*size, description) for size in sizes]
    is_clear = header.names_both and len(widths) == len(heights) == 1
    if descriptions and not puzzles and is_clear and not any(fields[len(header.names) :]):
        size = read_size(str(*widths), str(*heights))
        return [read_description(*size, max(descriptions, key=len))]  # which names its fault
    return puzzles


def _refuse_unsized(header: _Header, line: str) -> None:
    """Or its puzzle would be passed over as a note."""
    fields = _fields(line, header.separator)
    is_row = len(fields) == len(header.names) if header.separator == " " else any(fields[1:])
    if is_row and any(is_description(field, 3) for field in fields):
        raise PuzzleError(tr("this row needs its puzzle's width and height, as whole numbers"))


def sizes_that_fit(description: str, widths: set[int], heights: set[int]) -> list[tuple[int, int]]:
    points = points_covered(description)
    sizes = ((width, points // (width + 1) - 1) for width in widths if points % (width + 1) == 0)
    return [size for size in sizes if size[1] in heights and 0 < min(size) <= max(size) <= MAX_SIDE]


def _is_plainly_a_description(text: str) -> bool:
    return is_description(text, 3) or bool(re.fullmatch("[0-4]{9,}", text))


def _in_doubt(header: _Header) -> PuzzleError:
    if UNREADABLE in header.line:
        return PuzzleError(tr(NOT_UNICODE))
    message = phrase(
        "the header {text} does not say which number is the width and which the height: "
        "call them 'columns' and 'rows'"
    )
    return PuzzleError(tr(message, text=quoted(header.line, 40)))
