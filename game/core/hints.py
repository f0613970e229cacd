"""The next step to show a player: the simplest one that the rules force, near their last move."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, TypeAlias

from game.core.counter import DEAD_END_LIMIT, count_solutions
from game.core.deduction import TECHNIQUES, Deduction
from game.core.grid import EMPTY, Board, Cell, Diagonal
from game.core.guide import Guide, distance_key
from game.core.pacing import scaled
from game.core.puzzle import Puzzle, PuzzleError
from game.core.search import Search
from game.core.work import Work
from game.core.worksheet import load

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
    sheet = yield from scaled(load(puzzle, board), 0.5, 0.5)
    found = yield from scaled(Guide(sheet).next_step(last_cell, previous), 0.5, 1)
    if found:
        return found
    cell = min(sheet.empty_cells(), key=distance_key(puzzle.grid, last_cell))
    return Stuck(cell, solution[cell])


def walkthrough(puzzle: Puzzle) -> Iterator[Deduction]:
    """The hints from an empty board, one cell each, until it is full or none applies."""
    return (step for step in paced_walkthrough(puzzle) if isinstance(step, Deduction))


def techniques_needed(puzzle: Puzzle) -> Work[tuple[str, ...]]:
    used = set()
    for step in paced_walkthrough(puzzle):
        if isinstance(step, Deduction):
            used.add(step.technique)
        else:
            yield step
    return tuple(technique for technique in TECHNIQUES if technique in used)


def paced_walkthrough(puzzle: Puzzle) -> Iterator[Deduction | float]:
    """The walkthrough, with progress at the pauses between its steps."""
    sheet = yield from load(puzzle)
    guide = Guide(sheet)
    step = None
    while sheet.clash is None and not sheet.is_full:
        step = yield from guide.next_step(step.cell if step else None, step)
        if step is None:
            return
        sheet.draw(step.cell, step.diagonal)
        yield step
        if len(sheet.trail) % 16 == 0:
            yield sheet.progress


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
    sheet = yield from load(puzzle)
    yield from sheet.settle()
    closest = (yield from Search(sheet, DEAD_END_LIMIT, board).next_solution()) or count.solution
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
    sheet = yield from load(puzzle, _without(board, wrong))
    refuted = {cell for cell, _, _ in sheet.forced}
    distance = distance_key(puzzle.grid, last_cell)
    return Mistake(tuple(sorted(wrong, key=lambda cell: (cell not in refuted, distance(cell)))))
