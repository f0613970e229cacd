"""The next step to show a player: the simplest one that the rules force, near their last move."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from game.core.counter import DEAD_END_LIMIT, count_solutions
from game.core.deduction import Deduction
from game.core.grid import EMPTY, Board, Cell, Diagonal
from game.core.hints.step_choice import StepChooser, distance_key
from game.core.puzzle import Puzzle, PuzzleError
from game.core.solver.search import Search
from game.core.solver.worksheet import load
from game.core.work import Work, scaled

_SECOND_LOOKS: Final = 8  # how many blamed cells are tried again, where solutions are several


@dataclass(frozen=True)
class Mistake:
    cells: tuple[Cell, ...]  # wrong drawn diagonals, most useful first; without them all is well


@dataclass(frozen=True)
class Stuck:
    """No technique applies. A reveal would place this."""

    cell: Cell
    diagonal: Diagonal


@dataclass(frozen=True)
class Finished:
    pass


Hint: TypeAlias = Deduction | Mistake | Stuck | Finished


def find_hint(
    puzzle: Puzzle,
    board: Board,
    last_cell: Cell | None = None,
    previous: Deduction | None = None,
    solution: Board | None = None,
) -> Work[Hint]:
    """`solution`, if given, must be the only one. PuzzleError if none can be found."""
    board = tuple(board)  # the player may move on while this work is paused
    if solution is None:
        solution = yield from scaled(_closest_solution(puzzle, board), 0, 0.5)
    wrong = _differences(board, solution)
    if wrong:
        return (yield from scaled(_mistake(puzzle, board, wrong, last_cell), 0.5, 1))
    if EMPTY not in board:
        return Finished()
    worksheet = yield from scaled(load(puzzle, board), 0.5, 0.5)
    found = yield from scaled(StepChooser(worksheet).next_step(last_cell, previous), 0.5, 1)
    if found:
        return found
    cell = min(worksheet.empty_cells(), key=distance_key(puzzle.grid, last_cell))
    return Stuck(cell, solution[cell])


def _differences(board: Board, solution: Board) -> list[Cell]:
    return [cell for cell, own in enumerate(board) if own and own != solution[cell]]


def _without(board: Board, cells: list[Cell]) -> list[Diagonal]:
    rest = list(board)
    for cell in cells:
        rest[cell] = EMPTY
    return rest


def _closest_solution(puzzle: Puzzle, board: Board) -> Work[Board]:
    """A solution that contains the board, or failing that, as much of it as is easily kept."""
    count = yield from count_solutions(puzzle)
    if count.solutions == 0:
        raise PuzzleError("this puzzle has no solution")
    if count.solutions == 1 and count.solution:
        return count.solution
    if fitting := (yield from count_solutions(puzzle, board)).solution:
        return fitting
    worksheet = yield from load(puzzle)
    yield from worksheet.settle()
    closest = (
        yield from Search(worksheet, DEAD_END_LIMIT, board).next_solution()
    ) or count.solution
    if closest is None:
        raise PuzzleError("no solution to this puzzle was found within the search limit")
    for suspect in _differences(board, closest)[:_SECOND_LOOKS]:
        others = [cell for cell in _differences(board, closest) if cell != suspect]
        closest = (yield from count_solutions(puzzle, _without(board, others))).solution or closest
    return closest


def _mistake(
    puzzle: Puzzle, board: Board, wrong: list[Cell], last_cell: Cell | None
) -> Work[Mistake]:
    """First come those that the right diagonals plainly refute: others often follow from them."""
    worksheet = yield from load(puzzle, _without(board, wrong))
    refuted = {cell for cell, _, _ in worksheet.forced}
    distance = distance_key(puzzle.grid, last_cell)
    return Mistake(tuple(sorted(wrong, key=lambda cell: (cell not in refuted, distance(cell)))))
