"""Turns the lines of a grid into rows of marks, however they were spaced, framed or saved."""

import re
from collections.abc import Sequence
from itertools import groupby, product
from typing import Final, NamedTuple

from game.formats.pieces import row_marks, split_row
from game.formats.scan.lines import BLANKS, DIGITS, MARKS, Line, at_line, without_comment
from game.text import tr

CELL_MARKS: Final = frozenset("\\/._-")
# A spreadsheet's number, with a decimal point or, where commas do not part the fields, a comma.
_DECIMAL: Final = re.compile(
    r"""(?<![^\s,;"'])([0-4])\.0++(?![^\s,;"'])|(?<![^\t;"])([0-4]),0++(?![^\t;"])"""
)


class Row(NamedTuple):
    number: int  # of its line
    text: str
    marks: Sequence[str]  # none on a blank line; "" for a spreadsheet's empty field

    @property
    def is_spaced(self) -> bool:
        return "" in self.marks or len(split_row(self.text)) > 1

    @property
    def holds_points(self) -> bool:
        return bool(self.marks) and MARKS.issuperset(filter(None, self.marks))

    def holds_cells(self, width: int) -> bool:
        """Whether it fits between the rows of a grid that is `width` points wide."""
        return len(self.marks) == width - 1 and CELL_MARKS.issuperset(self.marks)


def is_rule(marks: Sequence[str]) -> bool:
    """One sign, repeated. Dots are always points."""
    return len(marks) >= 3 and len(set(marks)) == 1 and marks[0] in BLANKS - {"."}


def could_be_border(marks: Sequence[str]) -> bool:
    """A border point touches two cells and a corner one, so larger numbers lie inside a grid."""
    return not ({"3", "4"} & set(marks) or "2" in (marks[0], marks[-1]))


def rows_of(lines: Sequence[Line]) -> list[Row]:
    texts = [without_comment(line.text) for line in lines]
    texts = _without_frame(texts) or _without_decimals(texts)
    rows = [
        Row(line.number, text, row_marks(text)) for line, text in zip(lines, texts, strict=True)
    ]
    separator = max("\t,;", key="".join(texts).count)
    if filled := _with_empty_fields(rows, separator):
        return filled
    paragraphs = groupby(rows, lambda row: separator in row.text or bool(row.marks))
    rows = []
    for _, group in paragraphs:
        paragraph = list(group)
        rows += _with_empty_fields(paragraph, separator) or paragraph
    _refuse_lost_fields(rows, separator)
    return rows


def _without_frame(texts: list[str]) -> list[str] | None:
    """Tatham's Slant copies its board as `+-0-+` over `|\\| |`; this leaves only the marks."""
    used = [index for index, text in enumerate(texts) if text.strip()]
    if len(used) < 3 or any(set(texts[index].strip()[::2]) != {"|"} for index in used[1::2]):
        return None
    bare = [""] * len(texts)
    for place, index in enumerate(used):
        bare[index] = " ".join(texts[index].strip()[place % 2 :: 2].replace(" ", "_"))
    return bare


def _without_decimals(texts: list[str]) -> list[str]:
    """`2.0` is one number in a table, but three points where each line is only that."""
    plain = [_DECIMAL.sub(r"\1\2", text) for text in texts]
    changed = [new for old, new in zip(texts, plain, strict=True) if new != old]
    if not changed:
        return texts
    columns = {len(re.findall("[\t,;]", re.split("[0-4]", text)[0])) for text in changed}
    is_table = len(columns) > 1 or any(len(split_row(text)) > 1 for text in changed)
    return plain if is_table else texts


def _fields(text: str, separator: str) -> list[str]:
    return [field.strip(" \"'") for field in text.split(separator)]


def _with_empty_fields(rows: list[Row], separator: str) -> list[Row] | None:
    """A spreadsheet leaves a point without a number empty. None if these rows are not so."""
    table = {
        index: _fields(row.text, separator)
        for index, row in enumerate(rows)
        if separator in row.text or (index and row.marks and not is_rule(row.marks))
    }
    fields = {field for row in table.values() for field in row}
    if "" not in fields or len(set(map(len, table.values()))) > 1 or max(map(len, fields)) != 1:
        return None
    cells = list(table.values())
    ys: Sequence[int] = [y for y, row in enumerate(cells) if any(row)]
    xs: Sequence[int] = [x for x, column in enumerate(zip(*cells, strict=True)) if any(column)]
    has_dots = not fields <= {"", *DIGITS}
    if not has_dots:
        ys, xs = (range(used[0], used[-1] + 1) for used in (ys, xs))
    edges = [[cells[y][x] for x in xs] for y in (ys[0], ys[-1])]
    is_whole = has_dots or all(map(could_be_border, edges))
    if is_whole and all(cells[y][x] for y, x in product(ys, xs)):
        return None  # every point is written out, so the empty fields are strays
    return [row._replace(marks=table.get(index, row.marks)) for index, row in enumerate(rows)]


def _refuse_lost_fields(rows: Sequence[Row], separator: str) -> None:
    """Closing up the empty fields of an uneven table would move its numbers."""
    table = [row for row in rows if row.marks and "" not in row.marks and separator in row.text]
    if not all(DIGITS.issuperset(row.marks) for row in table):
        return
    places = [[bool(f) for f in _fields(row.text.rstrip(separator), separator)] for row in table]
    for row, filled in zip(table, places, strict=True):
        if filled != places[0] and not (all(filled) and all(places[0])):
            reason = tr("the rows have different numbers of fields: put a dot in each empty one")
            raise at_line(row.number, reason)
