"""Decides whether blank lines part one grid from the next, or only space out its rows."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from game.formats.pieces import split_row
from game.formats.scan.heading import Heading
from game.formats.scan.lines import at_line
from game.formats.scan.rows import CELL_MARKS, Row, could_be_border
from game.text import tr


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
    return bool(size_line(block)) or (
        is_other_width and not starts_with_cells and not has_cells_first
    )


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
            raise at_line(
                lower[0].number,
                tr(
                    "this could be one grid or several: "
                    "remove the blank lines, or put a title above each grid"
                ),
            )
    return [joined]
