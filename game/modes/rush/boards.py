"""The boards of a run: a few whole ones, and positions that are drawn but for one idea.

A date's boards are pinned, so nothing here may depend on which of several steps a hint prefers.
"""

from typing import Final

from game.core.generator import generate
from game.core.grid import EMPTY, Board, Cell
from game.core.hints.lessons import idea_of
from game.core.puzzle import Puzzle
from game.core.rng import Rng
from game.core.solver.assessment import count_solutions
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.technique import Rank
from game.core.solver.step_choice import StepChooser, distance_key
from game.core.solver.worksheet import load
from game.core.work import Work
from game.modes.rush.numbers import MOST_CELLS, Rung
from game.profile.run import RunBoard

PLAIN_CLUE_SHARE: Final = 0.6  # so that a board with no idea in it has no hunting either
_TIERS: Final = dict(zip(Rank, ("easy", "easy", "medium", "medium", "hard", "expert"), strict=True))


def make_board(rung: Rung, seed: int) -> Work[RunBoard]:
    rng, tier = Rng(seed), _TIERS[rung.rank]
    share = PLAIN_CLUE_SHARE if rung.rank is Rank.COUNTING else 0.0
    most = MOST_CELLS if rung.rank >= Rank.HARD else rung.cells
    while True:
        puzzle = yield from generate(rung.side, rung.side, tier, rng.below(1 << 60), share)
        solution = tuple((yield from count_solutions(puzzle)).solution or ())
        if rung.is_whole:
            return RunBoard(puzzle, solution)
        knot, technique = yield from _smallest_knot(puzzle, solution, rung.rank, rng)
        if knot and len(knot) <= most and CATALOGUE[technique].rank == rung.rank:
            left = yield from _with_lead_in(puzzle, solution, rung, knot)
            drawn = tuple(cell for cell in range(len(solution)) if cell not in left)
            if len({solution[cell] for cell in left}) > 1:  # or one drag would solve it
                return RunBoard(puzzle, solution, drawn, idea=idea_of(technique))


def _stuck(
    puzzle: Puzzle, solution: Board, left: set[Cell], rank: Rank
) -> Work[tuple[set[Cell], str]]:
    """The cells that lower ranks leave of these, and the simplest technique that goes on."""
    board = [EMPTY if cell in left else diagonal for cell, diagonal in enumerate(solution)]
    worksheet = yield from load(puzzle, board)
    chooser = StepChooser(worksheet)
    while not worksheet.is_full and (step := (yield from chooser.next_step(None, None))):
        if CATALOGUE[step.technique].rank >= rank:
            return set(worksheet.empty_cells()), step.technique
        worksheet.draw(step.cell, step.diagonal)
    yield 0.0
    return set(), ""


def _smallest_knot(
    puzzle: Puzzle, solution: Board, rank: Rank, rng: Rng
) -> Work[tuple[set[Cell], str]]:
    """Cells where lower ranks are stuck, and any one of which undoes all the others."""
    order = list(range(len(solution)))
    rng.shuffle(order)
    knot = yield from _stuck(puzzle, solution, set(order), rank)
    for cell in order:
        if cell in knot[0]:
            smaller = yield from _stuck(puzzle, solution, knot[0] - {cell}, rank)
            knot = smaller if smaller[0] else knot
    return knot


def _with_lead_in(puzzle: Puzzle, solution: Board, rung: Rung, knot: set[Cell]) -> Work[set[Cell]]:
    """With the nearest cells that simpler steps give back, until there are enough."""
    left, grid = set(knot), puzzle.grid
    keys = [distance_key(grid, cell) for cell in knot]
    for cell in sorted(range(grid.cell_count), key=lambda cell: sorted(key(cell) for key in keys)):
        if len(left) < rung.cells and cell not in left:
            stuck, _ = yield from _stuck(puzzle, solution, left | {cell}, rung.rank)
            if stuck == knot:
                left.add(cell)
    return left
