"""Decides which rows make up each grid.

A drawn rule, such as the `----` under a title, may be a row of points without numbers. Blank
lines may part one grid from the next, or only space out its rows.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from game.formats.pieces import quoted, split_row
from game.formats.scan.lines import BLANKS, PADDING, Heading, at_line
from game.formats.scan.rows import CELL_MARKS, Row, could_be_border, is_rule
from game.text import phrase, tr


def without_rules(rows: list[Row], heading: Heading) -> list[Row]:
    """Each rule becomes a blank line."""
    rules = [row for row in rows if is_rule(row.marks)]
    used = [row for row in rows if row.marks]
    points = [row for row in used if row.holds_points and not is_rule(row.marks)]
    if not rules or not points:
        return rows
    widths = {len(row.marks) for row in points}
    width = max(widths)
    spacings = {row.is_spaced for row in points}
    blanks = {mark for row in points if len(row.marks) == width for mark in row.marks}
    blanks &= {"", *BLANKS}
    has_diagonals = any("/" in row.marks or "\\" in row.marks for row in used)
    height = sum(len(row.marks) == width for row in used)
    is_whole_without_one = height == width + 1 or heading.confirms(width, height - 1)
    drawn: set[int] = set()
    doubtful: list[Row] = []
    for rule in rules:
        sign, length = rule.marks[0], len(rule.marks)
        title = heading.title if rule is used[0] else None
        is_underline = title is not None and title.number == rule.number - 1
        fits_title = title is not None and len(title.text.strip(PADDING)) == length
        is_alike = rule.is_spaced in spacings and (sign in blanks or not blanks)
        if rule is not used[0] and rule.holds_cells(width) and (sign == "_" or has_diagonals):
            continue
        if length not in widths or rule.is_spaced not in spacings:
            if is_underline or not is_alike or length > width:  # or else a row that is cut short
                drawn.add(rule.number)
        elif not is_alike:
            if is_underline and (fits_title or not heading.confirms(width, height)):
                drawn.add(rule.number)
            else:
                doubtful.append(rule)
        elif is_underline and not rule.is_spaced and (fits_title or is_whole_without_one):
            doubtful.append(rule)
    height -= sum(row.number in drawn and len(row.marks) == width for row in rules)
    if doubtful and not heading.confirms(width, height):
        if not heading.confirms(width, height - len(doubtful)):
            message = phrase(
                "{text} could be a drawn line or a row of the grid: "
                "remove it, or write it with dots"
            )
            raise at_line(doubtful[0].number, tr(message, text=quoted(doubtful[0].text.strip())))
        drawn.update(rule.number for rule in doubtful)
    return [Row(row.number, "", ()) if row.number in drawn else row for row in rows]


def part_into_grids(rows: Sequence[Row], heading: Heading) -> Iterator[list[Row]]:
    blocks = [list(block) for used, block in groupby(rows, lambda row: bool(row.marks)) if used]
    alike: list[list[Row]] = []
    for block in blocks:
        if alike and _starts_anew(alike[-1], block):
            yield from _part_alike(alike, heading)
            alike = []
        if alike and _is_diagonals(block, len(alike[-1][-1].marks)):
            alike[-1] += block
        else:
            alike.append(block)
    if alike:
        yield from _part_alike(alike, heading)


def size_line(rows: Sequence[Row]) -> tuple[str, str] | None:
    """The columns and rows that a first line `ROWS COLUMNS`, or `SIDE`, states."""
    first, width = split_row(rows[0].text), len(rows[1].marks) if len(rows) > 1 else 0
    if width <= 2 or "" in rows[0].marks or not "".join(first).isdigit():
        return None
    if len(first) == 2:
        return first[1], first[0]
    return (first[0], first[0]) if first == [str(width - 1)] else None


def _is_diagonals(block: Sequence[Row], last_width: int) -> bool:
    marks = {mark for row in block for mark in row.marks}
    is_narrower = all(row.holds_cells(last_width) for row in block) and "_" in marks
    return marks <= CELL_MARKS and (is_narrower or bool(marks & {"/", "\\"}))


def _starts_anew(before: Sequence[Row], block: Sequence[Row]) -> bool:
    if len(before) < 2 or len(block) < 2:
        return False
    width = len(before[1 if size_line(before) else 0].marks)
    is_other_width = len(block[0].marks) != width and not _is_diagonals(block, width)
    starts_with_cells = block[0].holds_cells(width) and len(block[1].marks) == width
    has_cells_first = len(before[1].marks) == width + 1
    is_another = is_other_width and not starts_with_cells and not has_cells_first
    return is_another or bool(size_line(block))


def _part_alike(blocks: list[list[Row]], heading: Heading) -> list[list[Row]]:
    joined = [row for block in blocks for row in block]
    if len(blocks) == 1 or size_line(joined):
        return [joined]
    width = len(joined[0].marks)
    points = [[row for row in block if len(row.marks) == width] for block in blocks]
    heights = [len(block) for block in points]
    if heading.confirms(width, sum(heights)):
        return [joined]
    if all(height == width > 2 or heading.confirms(width, height) for height in heights):
        return blocks
    if not all(row.holds_points or CELL_MARKS.issuperset(row.marks) for row in joined):
        return blocks  # reading them will name the mark that does not belong
    are_tall_twins = len(set(heights)) == 1 and heights[0] > max(2, width // 2)
    for upper, lower in pairwise(points):
        shorter, taller = sorted((len(upper), len(lower)))
        are_whole = shorter > 2 or (shorter == 2 and width in (shorter, taller))
        if are_tall_twins or (
            are_whole
            and sum(heights) != width
            and could_be_border(upper[-1].marks)
            and could_be_border(lower[0].marks)
        ):
            reason = tr(
                "this could be one grid or several: "
                "remove the blank lines, or put a title above each grid"
            )
            raise at_line(lower[0].number, reason)
    return [joined]
