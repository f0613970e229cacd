"""Drafting until the brief is met. Each draft keeps the best ending so far, so cruxes add up."""

from math import inf
from typing import Final

from game.core.generator.clue_share import put_back, stall_below
from game.core.generator.crafted.brief import Brief
from game.core.generator.crafted.candidate import Candidate, draft
from game.core.generator.crafted.ending import Ending
from game.core.generator.knobs import Knobs
from game.core.grid import Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.rng import Rng
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.deduction import Deduction
from game.core.solver.walkthrough import Walk, cruxes
from game.core.work import Work, scaled

_CELL_BUDGET: Final = 150_000  # drafts stop once they have covered this many cells,
_LEAST_DRAFTS: Final = 40  # though a big board needs this many,
_MOST_DRAFTS_A_CELL: Final = 600  # and a tiny one soon shows all that it can do
_PATIENCE: Final = 3  # drafts that may fail to better an ending, and one more for each 100 cells
_PATIENCE_IF_CRAMPED: Final = 2
_PROGRESS_A_DRAFT: Final = {"easy": 0.8, "medium": 0.8, "hard": 0.3, "expert": 0.1}


def craft(
    columns: int,
    rows: int,
    difficulty: str,
    seed: int,
    clue_share: float = 0.0,
    *,
    symmetric: bool = False,
) -> Work[Puzzle]:
    """As `generate`, but crafted. A seed's puzzle may change from one release to the next.

    Where the brief is out of reach, gives the nearest puzzle of the exact tier that was found.
    """
    knobs = Knobs.checked(columns, rows, difficulty, clue_share)
    rng = Rng(seed)
    for _ in range(knobs.tries_at_the_share):
        best = yield from _best_draft(knobs, symmetric, rng)
        if best is None:
            break
        kept = yield from scaled(_up_to_the_share(best, knobs, symmetric, rng), 0.99, 1)
        if len(kept) >= knobs.fewest_numbers:
            return best.answer.puzzle(kept)
    raise knobs.not_found()


def _best_draft(knobs: Knobs, symmetric: bool, rng: Rng) -> Work[Candidate | None]:
    grid, tier = knobs.grid, knobs.tier
    brief = Brief(grid, tier, knobs.clue_share)
    best, least_shortfall = None, inf
    ending: Ending | None = None
    failures, done = 0, 0.0
    # An ending fixes the numbers opposite it too, so a symmetric expert's soon stops growing.
    is_cramped = symmetric and tier == "expert"
    patience = _PATIENCE_IF_CRAMPED if is_cramped else _PATIENCE + grid.cell_count // 100
    affordable = min(_CELL_BUDGET // grid.cell_count, _MOST_DRAFTS_A_CELL * grid.cell_count)
    for _ in range(max(_LEAST_DRAFTS, affordable)):
        if failures >= patience:
            ending = None
        failures += 1
        began, done = done, done + (0.99 - done) * _PROGRESS_A_DRAFT[tier]
        half_way = (began + done) / 2
        drafted = yield from scaled(draft(grid, tier, symmetric, ending, rng), began, half_way)
        if drafted is None:
            continue
        puzzle = drafted.answer.puzzle(drafted.kept)
        steps = yield from scaled(_steps_unless_no_better(puzzle, tier, ending), half_way, done)
        if not brief.admits(steps):
            continue
        if (shortfall := brief.shortfall(steps)) < least_shortfall:
            best, least_shortfall = drafted, shortfall
        if not shortfall:
            break
        if tier != "easy" and brief.is_worth_building_on(steps):
            start = cruxes(steps, tier)[0]
            if ending is None or start < ending.start:
                # There a gain counts only if it goes a third of the way to the middle of the solve.
                if not (is_cramped and ending and 6 * start > 4 * ending.start + grid.cell_count):
                    failures = 0
                ending = Ending(puzzle, steps, start, symmetric)
    return best


def _steps_unless_no_better(
    puzzle: Puzzle, tier: str, ending: Ending | None
) -> Work[list[Deduction]]:
    """The walkthrough, cut short if an ending that starts too late still starts no sooner."""
    walk = yield from Walk.through(puzzle)
    crux_due = ending.start if ending and 2 * ending.start >= len(ending.held) else inf
    while len(walk.steps) < crux_due and (step := (yield from walk.next_step())):
        if CATALOGUE[step.technique].tier == tier:
            crux_due = inf
    return walk.steps


def _up_to_the_share(best: Candidate, knobs: Knobs, symmetric: bool, rng: Rng) -> Work[list[Point]]:
    """Numbers go back first where they cannot help with a crux."""
    answer, kept = best
    if len(kept) >= knobs.fewest_numbers:
        return kept
    puzzle = answer.puzzle(kept)
    blank = [point for point, clue in enumerate(puzzle.clues) if clue == NO_CLUE]
    rng.shuffle(blank)
    last = len(puzzle.clues) - 1
    groups = [*dict.fromkeys(tuple(sorted({p, last - p if symmetric else p})) for p in blank)]
    if knobs.tier == "easy":
        kept = kept.copy()
        while len(kept) < knobs.fewest_numbers:
            kept += groups.pop()
        return kept
    stall = yield from stall_below(puzzle, knobs.tier)
    around = knobs.grid.around
    groups.sort(key=lambda group: any(not stall.board[c] for p in group for c, _ in around[p]))
    return (yield from put_back(answer, stall, knobs, kept, groups))
