"""The rules, written as plainly as possible. Shares no logic with the game."""

from functools import cache
from itertools import product

from hypothesis import strategies as st

from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.puzzle import NO_CLUE, Puzzle


def ends(columns, cell, diagonal):
    y, x = divmod(cell, columns)
    return ((x, y), (x + 1, y + 1)) if diagonal == BACKSLASH else ((x + 1, y), (x, y + 1))


def point_xy(columns, point):
    return point % (columns + 1), point // (columns + 1)


def connected(columns, board, start, goal):
    edges = [ends(columns, cell, own) for cell, own in enumerate(board) if own]
    reached, size = {start}, 0
    while size < len(reached):
        size = len(reached)
        reached.update(*(edge for edge in edges if not reached.isdisjoint(edge)))
    return goal in reached


def cells_on_loops(columns, board):
    return {
        cell
        for cell, own in enumerate(board)
        if own
        and connected(
            columns, [*board[:cell], EMPTY, *board[cell + 1 :]], *ends(columns, cell, own)
        )
    }


def cells_at(columns, rows, point):
    x, y = point_xy(columns, point)
    return [
        row * columns + column
        for row in (y - 1, y)
        for column in (x - 1, x)
        if 0 <= column < columns and 0 <= row < rows
    ]


def touches(columns, board, point):
    return sum(
        bool(board[cell]) and point_xy(columns, point) in ends(columns, cell, board[cell])
        for cell in cells_at(columns, len(board) // columns, point)
    )


def broken_numbers(puzzle, board):
    broken = set()
    for point, clue in enumerate(puzzle.clues):
        touching = touches(puzzle.columns, board, point)
        empty = sum(not board[cell] for cell in cells_at(puzzle.columns, puzzle.rows, point))
        if clue != NO_CLUE and (touching > clue or touching + empty < clue):
            broken.add(point)
    return broken


def is_solution(puzzle, board):
    return (
        all(board)
        and not broken_numbers(puzzle, board)
        and not cells_on_loops(puzzle.columns, board)
    )


@cache
def fillings(columns, rows):
    """Every loop-free filling, with the counts that it gives."""
    points = range((columns + 1) * (rows + 1))
    return {
        board: tuple(touches(columns, board, point) for point in points)
        for board in product((BACKSLASH, SLASH), repeat=columns * rows)
        if not cells_on_loops(columns, board)
    }


def solutions(puzzle, board=()):
    numbers = [(point, clue) for point, clue in enumerate(puzzle.clues) if clue != NO_CLUE]
    return [
        filling
        for filling, counts in fillings(puzzle.columns, puzzle.rows).items()
        if all(counts[point] == clue for point, clue in numbers) and contains(filling, board)
    ]


def contains(solution, board):
    return all(own in (EMPTY, solution[cell]) for cell, own in enumerate(board))


def agreed_by_drawings(puzzle, board, points):
    """The cells on which every drawing of these numbers agrees."""
    around = {cell for point in points for cell in cells_at(puzzle.columns, puzzle.rows, point)}
    cells = sorted(cell for cell in around if not board[cell])
    seen = {cell: set() for cell in cells}
    for diagonals in product((BACKSLASH, SLASH), repeat=len(cells)):
        trial = list(board)
        for cell, diagonal in zip(cells, diagonals, strict=True):
            trial[cell] = diagonal
        met = all(touches(puzzle.columns, trial, point) == puzzle.clues[point] for point in points)
        if met and not cells_on_loops(puzzle.columns, trial):
            for cell in cells:
                seen[cell].add(trial[cell])
    return {(cell, *values) for cell, values in seen.items() if len(values) == 1}


def thinned(values, blank, keep, random):
    return tuple(value if random.random() < keep else blank for value in values)


@st.composite
def small_positions(draw, sizes=((2, 3), (3, 3), (4, 2), (1, 4), (4, 3))):
    """A puzzle with one solution or more, and a board that one of them contains."""
    columns, rows = draw(st.sampled_from(sizes))
    random = draw(st.randoms(use_true_random=True))
    filling, counts = random.choice(list(fillings(columns, rows).items()))
    puzzle = Puzzle(columns, rows, thinned(counts, NO_CLUE, random.uniform(0.2, 0.8), random))
    return puzzle, thinned(filling, EMPTY, random.uniform(0, 0.7), random)
