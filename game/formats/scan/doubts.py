"""Refuses a grid that reads well, but may not be the one that its writer meant."""

import re
from collections.abc import Sequence

from game.formats.pieces import quoted
from game.formats.scan.lines import BLANKS, at_line
from game.formats.scan.rows import Row, could_be_border
from game.text import phrase, tr


def refuse_labels(points: Sequence[Row]) -> None:
    """No border can hold 0, 1, 2 from its corner on, so such a line numbers the rows or columns."""
    for row in (points[0], points[-1]):
        if _counts_up(row.marks):
            raise at_line(row.number, tr("this line numbers the grid's columns: remove it"))
    for side in (0, -1):
        labels = [row.marks[side] for row in points]
        if _counts_up(labels) or _counts_up(labels[::-1]):
            raise at_line(points[0].number, tr("the grid's rows are numbered: remove the numbers"))


def _counts_up(marks: Sequence[str]) -> bool:
    numbers = list(marks if marks[0].isdigit() else marks[1:])
    counts = ([str(start + step) for step in range(len(numbers))] for start in (0, 1))
    return len(numbers) >= 3 and numbers in counts


def refuse_other_numbers(points: Sequence[Row]) -> None:
    """Among game IDs, a table that can be no puzzle is more likely one of scores or times."""
    rows = [row.marks for row in points]
    columns = list(zip(*rows, strict=True))
    if not all(map(could_be_border, (rows[0], rows[-1], columns[0], columns[-1]))):
        reason = tr("these numbers look like a grid, but its border cannot hold them")
        raise at_line(points[0].number, reason)


def refuse_padding(points: Sequence[Row]) -> None:
    """An outer row or column may be a spreadsheet's margin, a frame or a list's bullets."""
    rows = [row.marks for row in points]
    columns = list(zip(*rows, strict=True))
    if not all(map(any, (rows[0], rows[-1], columns[0], columns[-1]))):
        reason = tr(
            "an outer row or column is all empty, so the grid's size is unclear: "
            "put a dot in it, or remove it"
        )
        raise at_line(points[0].number, reason)
    inner = {mark for marks in rows for mark in marks[1:-1]} & {"", *BLANKS}
    for column in (columns[0], columns[-1]):
        if inner and len(set(column)) == 1 and column[0] in BLANKS - inner - {"."}:
            message = phrase(
                "the {mark} on every row could be a margin or a column of the grid: "
                "remove it, or write it as a dot"
            )
            raise at_line(points[0].number, tr(message, mark=quoted(column[0])))


def refuse_neighbouring_grids(points: Sequence[Row]) -> None:
    """Grids side by side, or parted by a spreadsheet's empty row, would be read as one."""
    rows = [row.marks for row in points]
    columns = list(zip(*rows, strict=True))
    if len(rows) != len(columns) and (
        _has_empty_divider(rows) or _has_empty_divider(columns) or _has_wide_gap(points, columns)
    ):
        reason = tr(
            "this could be one grid or several: "
            "put each below a title of its own, or state the size in the title"
        )
        raise at_line(points[0].number, reason)


def _has_empty_divider(rows: Sequence[Sequence[str]]) -> bool:
    """Whether empty rows cut the grid into equal parts that could each be a whole one."""
    for height in range(3, len(rows) // 2 + 1):
        if (len(rows) + 1) % (height + 1) == 0 and all(
            not any(rows[y]) and could_be_border(rows[y - 1]) and could_be_border(rows[y + 1])
            for y in range(height, len(rows), height + 1)
        ):
            return True
    return False


def _has_wide_gap(points: Sequence[Row], columns: Sequence[Sequence[str]]) -> bool:
    places = set(range(2, len(columns) - 3))
    for row in points:
        gaps = [len(gap) for gap in re.split(r"""[^\s,;"']""", row.text)[1:-1]]
        if len(gaps) != len(columns) - 1 or "" in row.marks:
            return False
        usual = min(gaps)
        places = {x for x in places if gaps[x] > usual}
    return any(could_be_border(columns[x]) and could_be_border(columns[x + 1]) for x in places)
