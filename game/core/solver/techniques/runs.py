"""Links, linked pairs and V-shapes: reasoning along a grid line, through a run of 2s.

Two cells that share a side either slant alike, giving one diagonal to each end of that side,
or form a V, giving both to one end. A V on one side of an inner 2 demands the same V on the
other, so whatever bans a V anywhere along a run of 2s bans it all along.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from game.core.grid import BACKSLASH, SLASH, Cell, CellPair, Diagonal, Grid, Point, opposite
from game.core.solver.deduction import Deduction
from game.core.solver.worksheet import Worksheet

# How many times over a link may rest on a chain of other links that bends back beside itself.
BEND_DEPTH: Final = 2


class Direction(NamedTuple):
    """A way along a grid line. The two cells of a side are listed in reading order."""

    point_step: int
    cell_step: int
    ahead: tuple[int, int]  # the places, in `Grid.around`, of an inner point's cells this way
    forward_v: tuple[Diagonal, Diagonal]  # the V whose tip points this way


Side: TypeAlias = CellPair  # two cells that share a side, linked or not


class Reason(NamedTuple):
    points: tuple[Point, ...] = ()
    cells: tuple[Cell, ...] = ()
    links: tuple[CellPair, ...] = ()

    def plus(self, other: "Reason") -> "Reason":
        return Reason(
            self.points + other.points, self.cells + other.cells, self.links + other.links
        )


@lru_cache(maxsize=24)
def headings(columns: int) -> tuple[Direction, Direction, Direction, Direction]:
    """Left, right, up and down."""
    return (
        Direction(-1, -1, (0, 2), (SLASH, BACKSLASH)),
        Direction(1, 1, (1, 3), (BACKSLASH, SLASH)),
        Direction(-columns - 1, -columns, (0, 1), (SLASH, BACKSLASH)),
        Direction(columns + 1, columns, (2, 3), (BACKSLASH, SLASH)),
    )


def runs_through(worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    """Find each diagonal of this cell that would force a banned V beyond one of its corners."""
    found = []
    grid, board = worksheet.grid, worksheet.board
    for point in grid.corners(cell):
        need, spare = worksheet.need[point], worksheet.spare[point]
        if grid.on_border[point] or 1 not in (need, spare):
            continue
        around = grid.around[point]
        toward = dict(around)[cell]
        for heading in headings(grid.columns):
            side = around[heading.ahead[0]][0], around[heading.ahead[1]][0]
            if cell in side or board[side[0]] or board[side[1]]:
                continue
            # Touching a number that needs one more leaves the side ahead a V pointing onward;
            # avoiding one that has one to spare leaves it a V pointing back.
            for onward, slack in ((True, need), (False, spare)):
                ban = slack == 1 and _ban(worksheet, side, point, heading, onward, BEND_DEPTH)
                if ban:
                    diagonal = opposite(toward) if onward else toward
                    found.append(_named(worksheet, cell, diagonal, point, side, ban))
    return found


def _named(
    worksheet: Worksheet, cell: Cell, diagonal: Diagonal, point: Point, side: Side, ban: Reason
) -> Deduction:
    points = tuple(dict.fromkeys((point, *ban.points)))
    if not ban.links:
        return Deduction("v-shape", cell, diagonal, points, ban.cells)
    links = tuple(dict.fromkeys(ban.links))
    (partner,) = {other for other, _ in worksheet.grid.around[point]} - {cell, *side}
    if worksheet.clues[point] == 2:
        links += ((min(cell, partner), max(cell, partner)),)
        return Deduction("link", cell, diagonal, points, (partner, *ban.cells), links)
    return Deduction("linked-pair", cell, diagonal, points, ban.cells, links)


def _ban(
    worksheet: Worksheet, side: Side, start: Point, heading: Direction, onward: bool, bends: int
) -> Reason | None:
    """Why the two empty cells just past `start` cannot form a V, looking only further ahead.

    The V points along the heading if `onward`, else back at `start`. The reason has links when
    it shows more: that the two cells slant alike.
    """
    board, on_border = worksheet.board, worksheet.grid.on_border
    shape = heading.forward_v if onward else heading.forward_v[::-1]
    sides, point = [side], start
    points: list[Point] = []
    while True:
        worksheet.budget.charge(3)  # bent chains nest, so one cell could take it all
        point += heading.point_step
        need, spare = worksheet.need[point], worksheet.spare[point]
        if need == spare == 1:
            return Reason((*points, point), (), tuple(sides))
        first, second = side[0] + heading.cell_step, side[1] + heading.cell_step
        if (need if onward else spare) < 2:
            beyond = () if on_border[point] else zip((first, second), shape, strict=True)
            drawn = tuple(cell for cell, part in beyond if board[cell] == opposite(part))
            return Reason((*points, point), drawn)
        if on_border[point] or worksheet.clues[point] != 2 or board[first] or board[second]:
            break
        side = first, second
        sides.append(side)
        points.append(point)
    if bends:
        for passed, side in enumerate(sides):
            if chain := _bent_chain(worksheet, side, bends - 1):
                return Reason(tuple(points[:passed]), (), tuple(sides[: passed + 1])).plus(chain)
    return None


def _bent_chain(worksheet: Worksheet, side: Side, bends: int) -> Reason | None:
    """A chain of links that leads from one cell of a side round to the other."""
    start, goal = side
    reasons = {start: Reason()}
    reached = [start]
    for cell in reached:
        for other, step in _empty_neighbours(worksheet, cell):
            if other not in reasons and step != side and (link := _link(worksheet, step, bends)):
                reasons[other] = reasons[cell].plus(link)
                worksheet.budget.spent += 3 + len(reasons[other].links) // 32
                if other == goal:
                    return reasons[other]
                reached.append(other)
    return None


def _empty_neighbours(worksheet: Worksheet, cell: Cell) -> list[tuple[Cell, Side]]:
    board, columns = worksheet.board, worksheet.grid.columns
    found = []
    if cell % columns and not board[cell - 1]:
        found.append((cell - 1, (cell - 1, cell)))
    if (cell + 1) % columns and not board[cell + 1]:
        found.append((cell + 1, (cell, cell + 1)))
    if cell >= columns and not board[cell - columns]:
        found.append((cell - columns, (cell - columns, cell)))
    if cell + columns < len(board) and not board[cell + columns]:
        found.append((cell + columns, (cell, cell + columns)))
    return found


def _ends_of(grid: Grid, side: Side) -> tuple[Point, Point, Direction, Direction]:
    """A side's first and last point, the heading from first to last, and the one back."""
    left, right, up, down = headings(grid.columns)
    first = grid.ends[BACKSLASH][side[1]][0]
    if side[1] - side[0] == grid.columns:
        return first, first + 1, right, left
    return first, first + grid.columns + 1, down, up


def _link(worksheet: Worksheet, side: Side, bends: int) -> Reason | None:
    """Why two empty cells that share a side slant alike: both their Vs are banned."""
    first, last, forth, back = _ends_of(worksheet.grid, side)
    worksheet.budget.spent += 4
    if worksheet.clues[first] < 0 and worksheet.clues[last] < 0:
        return None
    reason = Reason(links=(side,))
    for tip_at_last in (True, False):
        ban = _ban(worksheet, side, first, forth, tip_at_last, 0)
        ban = ban or _ban(worksheet, side, last, back, not tip_at_last, 0)
        if not ban:
            return _link_across_twos(worksheet, side, bends) if bends else None
        reason = reason.plus(ban)
    return reason


def _link_across_twos(worksheet: Worksheet, side: Side, bends: int) -> Reason | None:
    """A link that a bent chain further along the run passes to this side."""
    first, last, forth, back = _ends_of(worksheet.grid, side)
    for start, heading in ((first, forth), (last, back)):
        if worksheet.clues[start + heading.point_step] == 2:
            ban = _ban(worksheet, side, start, heading, True, bends)
            if ban and ban.links:
                return ban
    return None


def linked_cells(worksheet: Worksheet, cell: Cell) -> list[Cell]:
    """The cell and all that a chain of links ties to it."""
    reached, seen = [cell], {cell}
    for member in reached:
        for other, side in _empty_neighbours(worksheet, member):
            if other not in seen and _link(worksheet, side, 0):
                seen.add(other)
                reached.append(other)
    return reached


def run_points(worksheet: Worksheet, point: Point) -> Iterator[Point]:
    """The points that a change at this one can reach along runs of 2s, with each run's far end."""
    grid = worksheet.grid
    for heading in headings(grid.columns):
        along = point + heading.point_step
        while 0 <= along < grid.point_count and worksheet.clues[along] >= 0:
            worksheet.budget.spent += 1
            yield along
            if worksheet.clues[along] != 2 or grid.on_border[along]:
                break
            along += heading.point_step
