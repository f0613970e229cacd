"""Techniques that list every way to complete one or two numbers, and see where all agree."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from game.core.grid import BACKSLASH, EMPTY, SLASH, Cell, Diagonal, Point, opposite
from game.core.solver.deduction import Deduction
from game.core.solver.worksheet import Worksheet

# Diagonals for a list of empty cells. Inside this module one may still close a loop.
Completion: TypeAlias = tuple[Diagonal, ...]
# What a number asks: how many to touch it, of these (place in the list, touching diagonal).
Demand: TypeAlias = tuple[int, tuple[tuple[int, Diagonal], ...]]


def vertex_enum(worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    for point in _numbered_corners(worksheet, cell):
        if found := enumerate_at(worksheet, cell, point):
            return [found]
    return []


def enumerate_at(worksheet: Worksheet, cell: Cell, point: Point) -> Deduction | None:
    diagonal = _agreed_cells(worksheet, (point,)).get(cell)
    return _deduction(worksheet, "vertex-enum", cell, diagonal, (point,)) if diagonal else None


def pair(worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    clues, width = worksheet.clues, worksheet.grid.columns + 1
    pairs = []
    for point in _numbered_corners(worksheet, cell):
        x = point % width
        if x > 0 and clues[point - 1] >= 0:
            pairs.append((point - 1, point))
        if x < width - 1 and clues[point + 1] >= 0:
            pairs.append((point, point + 1))
        if point >= width and clues[point - width] >= 0:
            pairs.append((point - width, point))
        if point + width < len(clues) and clues[point + width] >= 0:
            pairs.append((point, point + width))
    return _plainest(worksheet, "pair", cell, pairs)


def diagonal_pair(worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    clues, grid = worksheet.clues, worksheet.grid
    pairs = []
    for point in grid.corners(cell):
        if clues[point] == 1:
            for between, toward in grid.around[point]:
                upper, lower = grid.ends[toward][between]
                if clues[upper] == clues[lower]:
                    pairs.append((upper, lower))
    return _plainest(worksheet, "diagonal-pair", cell, pairs)


def _numbered_corners(worksheet: Worksheet, cell: Cell) -> list[Point]:
    return [point for point in worksheet.grid.corners(cell) if worksheet.clues[point] >= 0]


def _plainest(
    worksheet: Worksheet, technique: str, cell: Cell, pairs: Iterable[tuple[Point, Point]]
) -> list[Deduction]:
    """Of the pairs that force this cell, the one that leans on the fewest drawn diagonals."""
    best = None
    for points in pairs:
        if diagonal := _agreed_cells(worksheet, points).get(cell):
            found = _deduction(worksheet, technique, cell, diagonal, points)
            if best is None or len(found.cells) < len(best.cells):
                best = found
    return [best] if best else []


def _agreed_cells(worksheet: Worksheet, points: tuple[Point, ...]) -> dict[Cell, Diagonal]:
    """The cells on which all completions of these numbers agree."""
    agreed_cells = worksheet.agreed_cells.get(points)
    if agreed_cells is None:
        cells, completions = _meeting_the_numbers(worksheet, points)
        worksheet.budget.spent += 12 + len(cells) * min(len(completions), 6) // 2
        unseen = (1 << 2 * len(cells)) - 1  # two bits a cell, one for each diagonal
        for completion, bits in completions:
            if bits & unseen and _loop_closer(worksheet, cells, completion) is None:
                unseen &= ~bits
        agreed_cells = worksheet.agreed_cells[points] = {}
        if unseen:
            for place, cell in enumerate(cells):
                if impossible := unseen >> 2 * place & 3:
                    agreed_cells[cell] = SLASH if impossible & BACKSLASH else BACKSLASH
    return agreed_cells


def _meeting_the_numbers(
    worksheet: Worksheet, points: tuple[Point, ...]
) -> tuple[list[Cell], list[tuple[Completion, int]]]:
    board = worksheet.board
    places: dict[Cell, int] = {}
    demands = []
    for point in points:
        offers = []
        for cell, toward in worksheet.grid.around[point]:
            if not board[cell]:
                offers.append((places.setdefault(cell, len(places)), toward))
        demands.append((worksheet.need[point], tuple(offers)))
    return list(places), _ways_to_meet(len(places), tuple(demands))


@cache
def _ways_to_meet(cell_count: int, demands: tuple[Demand, ...]) -> list[tuple[Completion, int]]:
    """Each with its diagonals as bits. There are only a few thousand shapes to remember."""
    completions: list[Completion] = [()]
    for place in range(cell_count):
        completions = [
            (*start, diagonal) for start in completions for diagonal in (BACKSLASH, SLASH)
        ]
        for need, offers in demands:
            if place == max(offers, default=(0, EMPTY))[0]:
                completions = [
                    completion
                    for completion in completions
                    if sum(completion[at] == toward for at, toward in offers) == need
                ]
    return [
        (completion, sum(diagonal << 2 * place for place, diagonal in enumerate(completion)))
        for completion in completions
    ]


def _loop_closer(worksheet: Worksheet, cells: list[Cell], completion: Completion) -> int | None:
    """The place of the first diagonal in the completion that closes a loop."""
    group, ends = worksheet.forest.group, worksheet.grid.ends
    merged: dict[int, int] = {}
    for place, diagonal in enumerate(completion):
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
    worksheet: Worksheet, technique: str, cell: Cell, diagonal: Diagonal, points: tuple[Point, ...]
) -> Deduction:
    """With the drawn diagonals on the loops that rule out the other completions."""
    cells, completions = _meeting_the_numbers(worksheet, points)
    chains: set[Cell] = set()
    for completion, _ in completions:
        if completion[cells.index(cell)] == opposite(diagonal):
            closer = _loop_closer(worksheet, cells, completion)
            assert closer is not None
            for place in range(closer):
                worksheet.board[cells[place]] = completion[place]
            chains.update(worksheet.loop_closed_by(cells[closer], completion[closer]))
            for place in range(closer):
                worksheet.board[cells[place]] = EMPTY
    return Deduction(technique, cell, diagonal, points, tuple(sorted(chains.difference(cells))))
