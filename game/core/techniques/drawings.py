"""Techniques that list every drawing of one or two numbers and see where they all agree."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from game.core.deduction import Deduction
from game.core.grid import BACKSLASH, EMPTY, SLASH, Cell, Diagonal, Point, opposite
from game.core.worksheet import Worksheet

# Diagonals for a list of empty cells. Inside this module one may still close a loop.
Drawing: TypeAlias = tuple[Diagonal, ...]
# What a number asks: how many to touch it, of these (place in the list, touching diagonal).
Demand: TypeAlias = tuple[int, tuple[tuple[int, Diagonal], ...]]


def vertex_enum(sheet: Worksheet, cell: Cell) -> Deduction | None:
    for point in _numbered_corners(sheet, cell):
        if found := enumerate_at(sheet, cell, point):
            return found
    return None


def enumerate_at(sheet: Worksheet, cell: Cell, point: Point) -> Deduction | None:
    diagonal = _verdicts(sheet, (point,)).get(cell)
    return _deduction(sheet, "vertex-enum", cell, diagonal, (point,)) if diagonal else None


def pair(sheet: Worksheet, cell: Cell) -> Deduction | None:
    clues, width = sheet.clues, sheet.grid.columns + 1
    pairs = []
    for point in _numbered_corners(sheet, cell):
        x = point % width
        if x > 0 and clues[point - 1] >= 0:
            pairs.append((point - 1, point))
        if x < width - 1 and clues[point + 1] >= 0:
            pairs.append((point, point + 1))
        if point >= width and clues[point - width] >= 0:
            pairs.append((point - width, point))
        if point + width < len(clues) and clues[point + width] >= 0:
            pairs.append((point, point + width))
    return _plainest(sheet, "pair", cell, pairs)


def diagonal_pair(sheet: Worksheet, cell: Cell) -> Deduction | None:
    clues, grid = sheet.clues, sheet.grid
    pairs = []
    for point in grid.corners(cell):
        if clues[point] == 1:
            for between, toward in grid.around[point]:
                upper, lower = grid.ends[toward][between]
                if clues[upper] == clues[lower]:
                    pairs.append((upper, lower))
    return _plainest(sheet, "diagonal-pair", cell, pairs)


def _numbered_corners(sheet: Worksheet, cell: Cell) -> list[Point]:
    return [point for point in sheet.grid.corners(cell) if sheet.clues[point] >= 0]


def _plainest(
    sheet: Worksheet, technique: str, cell: Cell, pairs: Iterable[tuple[Point, Point]]
) -> Deduction | None:
    """Of the pairs that force this cell, the one that leans on the fewest drawn diagonals."""
    best = None
    for points in pairs:
        if diagonal := _verdicts(sheet, points).get(cell):
            found = _deduction(sheet, technique, cell, diagonal, points)
            if best is None or len(found.cells) < len(best.cells):
                best = found
    return best


def _verdicts(sheet: Worksheet, points: tuple[Point, ...]) -> dict[Cell, Diagonal]:
    """The cells on which all drawings of these numbers agree."""
    verdicts = sheet.verdicts.get(points)
    if verdicts is None:
        cells, drawings = _meeting_the_numbers(sheet, points)
        unseen = (1 << 2 * len(cells)) - 1  # two bits a cell, one for each diagonal
        for drawing, bits in drawings:
            if bits & unseen and _loop_closer(sheet, cells, drawing) is None:
                unseen &= ~bits
        verdicts = sheet.verdicts[points] = {}
        if unseen:
            for place, cell in enumerate(cells):
                if impossible := unseen >> 2 * place & 3:
                    verdicts[cell] = SLASH if impossible & BACKSLASH else BACKSLASH
    return verdicts


def _meeting_the_numbers(
    sheet: Worksheet, points: tuple[Point, ...]
) -> tuple[list[Cell], list[tuple[Drawing, int]]]:
    board = sheet.board
    places: dict[Cell, int] = {}
    demands = []
    for point in points:
        offers = []
        for cell, toward in sheet.grid.around[point]:
            if not board[cell]:
                offers.append((places.setdefault(cell, len(places)), toward))
        demands.append((sheet.need[point], tuple(offers)))
    return list(places), _ways_to_meet(len(places), tuple(demands))


@cache
def _ways_to_meet(cell_count: int, demands: tuple[Demand, ...]) -> list[tuple[Drawing, int]]:
    """Each with its diagonals as bits. There are only a few thousand shapes to remember."""
    drawings: list[Drawing] = [()]
    for place in range(cell_count):
        drawings = [(*start, diagonal) for start in drawings for diagonal in (BACKSLASH, SLASH)]
        for need, offers in demands:
            if place == max(offers, default=(0, EMPTY))[0]:
                drawings = [
                    drawing
                    for drawing in drawings
                    if sum(drawing[at] == toward for at, toward in offers) == need
                ]
    return [
        (drawing, sum(diagonal << 2 * place for place, diagonal in enumerate(drawing)))
        for drawing in drawings
    ]


def _loop_closer(sheet: Worksheet, cells: list[Cell], drawing: Drawing) -> int | None:
    """The place of the first diagonal in the drawing that closes a loop."""
    group, ends = sheet.forest.group, sheet.grid.ends
    merged: dict[int, int] = {}
    for place, diagonal in enumerate(drawing):
        upper, lower = ends[diagonal][cells[place]]
        first, second = group[upper], group[lower]
        while first in merged:
            first = merged[first]
        while second in merged:
            second = merged[second]
        if first == second:
            return place
        merged[first] = second
    return None


def _deduction(
    sheet: Worksheet, technique: str, cell: Cell, diagonal: Diagonal, points: tuple[Point, ...]
) -> Deduction:
    """With the drawn diagonals on the loops that rule out the other drawings."""
    cells, drawings = _meeting_the_numbers(sheet, points)
    chains: set[Cell] = set()
    for drawing, _ in drawings:
        if drawing[cells.index(cell)] == opposite(diagonal):
            closer = _loop_closer(sheet, cells, drawing)
            assert closer is not None
            for place in range(closer):
                sheet.board[cells[place]] = drawing[place]
            chains.update(sheet.loop_closed_by(cells[closer], drawing[closer]))
            for place in range(closer):
                sheet.board[cells[place]] = EMPTY
    return Deduction(technique, cell, diagonal, points, tuple(sorted(chains.difference(cells))))
