"""Puts the classified lines together into puzzles, leaving nothing over that looks like one.

So a line that was taken for a note is refused if it may be a part of a grid.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from game.core.game import Game
from game.formats.pieces import quoted, split_row
from game.formats.scan import doubts
from game.formats.scan.grids import TextGrid, read_run, seems_a_grid
from game.formats.scan.lines import (
    BLANKS,
    DIGITS,
    MARKS,
    PADDING,
    Line,
    LineKind,
    at_line,
    heading_of,
    is_only_a_size,
)
from game.formats.scan.rows import could_be_border, is_rule
from game.text import phrase, tr

_WORDLESS: Final = (LineKind.ROW, LineKind.BLANK)
_ROW_CHARACTERS: Final = "".join(MARKS) + PADDING
_LABEL: Final = re.compile(r"[^\W\d]++ ?[0-9]*+[:.)]?")


class Found(NamedTuple):
    game: Game
    kind: LineKind  # of the lines that it came from


def account_for(lines: Sequence[Line]) -> Iterator[Found]:
    is_in_list = any(line.games for line in lines)
    runs = [list(run) for _, run in groupby(lines, lambda line: line.kind in _WORDLESS)]
    is_only = sum(any(line.kind is LineKind.ROW for line in run) for run in runs) == 1
    last_grid: TextGrid | None = None
    passed: list[Line] = []  # the lines since the last grid that are not blank
    for run in runs:
        used = [line for line in run if line.kind is not LineKind.BLANK]
        has_size = bool(passed) and is_only_a_size(passed[-1])
        is_rows = bool(used) and used[0].kind is LineKind.ROW
        grids = []
        if is_rows and seems_a_grid(run, has_size=has_size, is_in_list=is_in_list, is_only=is_only):
            grids = list(read_run(run, heading_of(_last_notes(passed))))
        if not grids:
            yield from (Found(game, line.kind) for line in used for game in line.games)
            passed += used
            continue
        if is_in_list:
            for grid in grids:
                if not grid.is_confirmed:
                    doubts.refuse_other_numbers(grid.points)
        if last_grid:
            _refuse_stray_rows(last_grid, _up_to_a_puzzle(passed))
            if not any(line.games for line in passed):
                _refuse_split_grid(last_grid, grids[0], passed)
        _refuse_stray_rows(grids[0], _up_to_a_puzzle(reversed(passed)))
        _refuse_rows_with_words(passed)
        yield from (Found(grid.game, LineKind.ROW) for grid in grids)
        last_grid, passed = grids[-1], []
    if last_grid:
        _refuse_stray_rows(last_grid, _up_to_a_puzzle(passed))
    _refuse_rows_with_words(passed)


def without_echoes(found: Iterable[Found]) -> list[Game]:
    """A puzzle that is given in two forms, one after the other, counts once."""
    kept: list[Found] = []
    forms: set[LineKind] = set()
    for each in found:
        if kept and each.kind not in forms and each.game.puzzle == kept[-1].game.puzzle:
            kept[-1] = max(kept[-1], each, key=_worth)
            forms.add(each.kind)
        else:
            kept.append(each)
            forms = {each.kind}
    return [each.game for each in kept]


def _worth(found: Found) -> int:
    """A save holds the most. A full picture beside an ID is its answer, not someone's progress."""
    if found.kind is LineKind.ROW:
        return 2 if any(found.game.board) and not all(found.game.board) else 0
    return 3 if found.kind is LineKind.SECTION else 1


def _last_notes(passed: Sequence[Line]) -> list[Line]:
    paragraph: list[Line] = []
    for line in reversed(passed):
        if line.games or (paragraph and line.number != paragraph[-1].number - 1):
            break
        paragraph.append(line)
    return paragraph[::-1]


def _up_to_a_puzzle(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        if line.games:
            return


def _refuse_rows_with_words(passed: Sequence[Line]) -> None:
    """Labels or remarks on its rows may leave too little of a grid for it to be seen as one."""
    for part in (_after_label, _before_remark):
        parts = ((line, part(line.text) if not line.games else "") for line in passed)
        for width, group in groupby(parts, lambda each: _width(each[1])):
            lines, rows = zip(*group, strict=True)
            worded = [line for line in lines if line.kind is LineKind.NOTE]
            if worded and width >= 3 and len(rows) >= 3 and _are_rows(rows):
                raise at_line(
                    worded[0].number,
                    tr("these look like the rows of a grid with words on them: remove the words"),
                )


def _after_label(text: str) -> str:
    label = _LABEL.match(text)
    rest = text[label.end() :] if label else text
    return "" if rest.strip(_ROW_CHARACTERS) else rest


def _before_remark(text: str) -> str:
    return text[: len(text) - len(text.lstrip(_ROW_CHARACTERS))]


def _width(row: str) -> int:
    fields = sum(map(row.count, "\t,;")) + 1
    return fields if fields > 2 else len("".join(split_row(row)))


def _are_rows(rows: Sequence[str]) -> bool:
    """Not dates, numbered paragraphs or a spreadsheet's padded settings."""
    if len({re.sub("[0-9]+", "0", row) for row in set(rows)}) == 1:
        return False
    has_blank = any(re.search(r"[-._+*?]|[\t,; ][\t,;]|[\t,;] ?$", row) for row in rows)
    is_numbering = all(re.fullmatch(r"[0-9]++(?:[.-][0-9]++)*\.?", row.strip(" ")) for row in rows)
    return has_blank and not is_numbering and sum(map("".join(rows).count, DIGITS)) > 1


def _refuse_stray_rows(grid: TextGrid, neighbours: Iterable[Line]) -> None:
    """A line beside the grid may be one of its rows, with a note on it or a slip in it."""
    if grid.is_confirmed:
        return
    marks = DIGITS | {mark for row in grid.points for mark in row.marks} | {"."}
    resembles = _has_spaced_row if grid.points[0].is_spaced else _has_close_row
    for line in neighbours:
        if resembles(line.text.strip(" "), grid.width, marks):
            message = phrase(
                "{text} could be a note or a row of the grid: "
                "remove it, or keep only the row's marks"
            )
            raise at_line(line.number, tr(message, text=quoted(line.text.strip())))


def _has_spaced_row(text: str, width: int, marks: frozenset[str]) -> bool:
    if "" in marks:
        fields = [field.strip(" \"'") for field in re.split("[\t,;]", text)][:width]
        has_number = any(field[:1] in DIGITS and not field[1:2].isalnum() for field in fields)
        fitting = sum(field in marks for field in fields)
        if fields[0] in marks and has_number and fitting >= max(2, width - 1):
            return True
        if len(fields) == width and not any(fields[:-1]) and re.match("[\t,;]++ ", text):
            return True  # an empty row with a remark typed after it
    tokens = split_row(re.sub(r"[(\[<]", " (", text))
    fits = "".join("x" if token in marks else " " for token in tokens)
    is_mostly_marks = len(tokens) == width and 2 * fits.count("x") > width
    is_part_of_one = len(tokens) > 1 and " " not in fits
    is_commented_out = text.startswith("#") and len(tokens) != width
    return not is_commented_out and ("x" * width in fits or is_mostly_marks or is_part_of_one)


def _has_close_row(text: str, width: int, marks: frozenset[str]) -> bool:
    words = split_row(re.sub(r"[(\[<:]", " ", text))
    if not words or (text.startswith("#") and len(text) != width):
        return False
    first = words[0]
    fitting = sum(mark in marks for mark in first)
    if len(words) > 2 and first == words[-1] and is_rule(first):
        return False  # an ornament on both sides of a title
    if re.fullmatch("20[0-9]{2}(?:-[0-9]{2})*", first):
        return False  # a year or a date; no corner holds a 2
    if len(first) == width == fitting:
        return True
    if len(words) == 1 and len(first) == width and 2 * fitting >= width and set(first) & BLANKS:
        return True
    return any(
        len(word) == width and set(word) <= marks and set(word) & DIGITS and set(word) & BLANKS
        for word in words
    )


def _refuse_split_grid(upper: TextGrid, lower: TextGrid, between: Sequence[Line]) -> None:
    """A note between two rows must not pass for the title of a second grid."""
    width, heights = upper.width, (len(upper.points), len(lower.points))
    if lower.width != width or upper.is_confirmed or lower.is_confirmed or {*heights} == {width}:
        return
    is_close = lower.points[0].number - upper.points[-1].number == len(between) + 1
    are_whole = could_be_border(upper.points[-1].marks) and could_be_border(lower.points[0].marks)
    if sum(heights) == width or not are_whole or (is_close and not upper.is_titled):
        message = phrase(
            "{text} could be a note inside one grid or the title of another: "
            "remove it, or state each grid's size in its title"
        )
        raise at_line(between[0].number, tr(message, text=quoted(between[0].text.strip())))
