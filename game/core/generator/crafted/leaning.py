"""Answers that lean towards the counts that hard steps are made of: inner 2s and edge 1s."""

from typing import Final

from game.core.grid import BACKSLASH, Board, Diagonal, Grid, opposite
from game.core.rng import Rng
from game.core.work import Work, batches

# How welcome each count is, by how many cells a point has. Whole numbers round alike everywhere.
_WELCOME: Final = {1: (3, 9), 2: (3, 9, 3), 4: (0, 6, 9, 5, 1)}
_CELLS_PER_SLICE: Final = 200


def leaning_board(grid: Grid, held: Board, rng: Rng) -> Work[list[Diagonal]]:
    """Each cell that is not held gets one weighted chance to turn. The result may have loops."""
    board = [diagonal or BACKSLASH + rng.below(2) for diagonal in held]
    counts = [sum(board[cell] == toward for cell, toward in around) for around in grid.around]
    welcome = [_WELCOME[len(around)] for around in grid.around]
    for cells in batches([cell for cell, own in enumerate(held) if not own], _CELLS_PER_SLICE):
        yield 0.0
        for cell in cells:
            touched, avoided = grid.ends[board[cell]][cell], grid.ends[opposite(board[cell])][cell]
            changes = (touched[0], -1), (touched[1], -1), (avoided[0], 1), (avoided[1], 1)
            as_is = turned = 1
            for point, change in changes:
                as_is *= welcome[point][counts[point]]
                turned *= welcome[point][counts[point] + change]
            if turned and rng.below(as_is + turned) < turned:
                board[cell] = opposite(board[cell])
                for point, change in changes:
                    counts[point] += change
    return board
