"""The trees that the drawn diagonals form."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.grid import EMPTY, Board, Cell, Grid, Point


class Chain(NamedTuple):
    cells: list[Cell]
    grounded: bool  # it touches the border


def connected_points(
    grid: Grid, board: Board, starts: Iterable[Point], steps: dict[Cell, int]
) -> list[Point]:
    """Walk outwards along diagonals not yet in `steps`, noting each one's distance there."""
    reached = [(point, 0) for point in starts]
    for point, distance in reached:
        for cell, toward in grid.around[point]:
            if board[cell] == toward and cell not in steps:
                steps[cell] = distance
                reached.append((sum(grid.ends[toward][cell]) - point, distance + 1))
    return list(dict(reached))


def chains(grid: Grid, board: Board) -> Iterator[Chain]:
    seen: set[Cell] = set()
    for cell, diagonal in enumerate(board):
        if diagonal != EMPTY and cell not in seen:
            steps: dict[Cell, int] = {}
            points = connected_points(grid, board, [grid.ends[diagonal][cell][0]], steps)
            seen.update(steps)
            yield Chain(list(steps), any(grid.on_border[point] for point in points))


def steps_from_border(grid: Grid, board: Board) -> dict[Cell, int]:
    steps: dict[Cell, int] = {}
    border = [point for point, on_border in enumerate(grid.on_border) if on_border]
    connected_points(grid, board, border, steps)
    return steps
