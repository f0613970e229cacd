"""Makes puzzles answer first: a random filling, its counts, then as few of them as will do."""

from functools import partial
from math import ceil
from typing import Final

from game.core.answer import Answer, random_filling
from game.core.grid import Grid, Point, grid_of
from game.core.pacing import scaled
from game.core.proof import Proof
from game.core.puzzle import MAX_SIDE, NO_CLUE, TIERS, Puzzle, PuzzleError
from game.core.rng import Rng
from game.core.techniques.ranks import THROUGH, advance
from game.core.window import what_if_rule
from game.core.work import Work
from game.core.worksheet import load

MIN_SIDE: Final = 2
_CELL_BUDGET: Final = 20_000  # attempts stop once they have covered this many cells


def generate(
    columns: int, rows: int, difficulty: str, seed: int, clue_share: float = 0.0
) -> Work[Puzzle]:
    """A puzzle with one solution and exactly this tier; the same knobs give the same puzzle.

    At least `clue_share` of the points keep a number.
    """
    _check_knobs(columns, rows, difficulty, clue_share)
    grid, rng = grid_of(columns, rows), Rng(seed)
    fewest = ceil(clue_share * grid.point_count - 1e-9)
    for _ in range(max(2, _CELL_BUDGET // grid.cell_count)):
        if puzzle := (yield from _attempt(grid, difficulty, fewest, rng)):
            return puzzle
    share = f" with a clue share of {clue_share:g}" if clue_share else ""
    raise PuzzleError(f"cannot make a {columns}x{rows} {difficulty} puzzle{share}")


def _check_knobs(columns: int, rows: int, difficulty: str, clue_share: float) -> None:
    if not (MIN_SIDE <= columns <= MAX_SIDE and MIN_SIDE <= rows <= MAX_SIDE):
        raise PuzzleError(f"each side must be {MIN_SIDE} to {MAX_SIDE} cells, not {columns}x{rows}")
    if difficulty not in TIERS:
        raise PuzzleError(f"difficulty must be one of {', '.join(TIERS)}, not {difficulty!r}")
    if not 0 <= clue_share <= 1:
        raise PuzzleError(f"the clue share must be 0 to 1, not {clue_share:g}")


def _attempt(grid: Grid, tier: str, fewest: int, rng: Rng) -> Work[Puzzle | None]:
    answer = Answer(grid, (yield from random_filling(grid, rng)))
    yield from answer.survey()
    order = list(range(grid.point_count))
    rng.shuffle(order)
    if tier in ("hard", "expert"):
        order.sort(key=partial(_worth_keeping, answer))
    proof = Proof(answer, partial(answer.rules_for, tier))
    yield from proof.begin(order)
    if tier == "easy":
        return _puzzle(answer, (yield from proof.thin(order, fewest)))
    last_resort = partial(what_if_rule, answer) if tier == "expert" else None
    kept = yield from scaled(proof.thin(order, last_resort=last_resort), 0, 0.9)
    return (yield from scaled(_beyond_tier_below(answer, tier, kept, fewest, rng), 0.9, 1))


def _worth_keeping(answer: Answer, point: Point) -> int:
    """Giveaway numbers go first and inner 2s last, which leaves runs for the hard techniques."""
    if not answer.touching[point] or not answer.avoiding[point]:
        return 0
    if answer.grid.on_border[point]:
        return 1
    return 3 if answer.counts[point] == 2 else 2


def _beyond_tier_below(
    answer: Answer, tier: str, kept: list[Point], fewest: int, rng: Rng
) -> Work[Puzzle | None]:
    """Check that the tier below gets stuck, and put back numbers that leave it stuck."""
    below = THROUGH[TIERS[TIERS.index(tier) - 1]]
    sheet = yield from load(_puzzle(answer, kept))
    yield from advance(sheet, below)
    if sheet.is_full:
        return None
    if len(kept) < fewest:
        blank = [point for point, clue in enumerate(sheet.clues) if clue == NO_CLUE]
        rng.shuffle(blank)
        while blank and len(kept) < fewest:
            point, drawn = blank.pop(), len(sheet.trail)
            sheet.add_number(point, answer.counts[point])
            yield from advance(sheet, below, drawn, new_numbers=(point,))
            if sheet.is_full:
                yield from sheet.rewind_slowly(drawn)
                sheet.remove_number(point)
            else:
                kept.append(point)
    return _puzzle(answer, kept) if len(kept) >= fewest else None


def _puzzle(answer: Answer, kept: list[Point]) -> Puzzle:
    clues = [NO_CLUE] * answer.grid.point_count
    for point in kept:
        clues[point] = answer.counts[point]
    return Puzzle(answer.grid.columns, answer.grid.rows, tuple(clues))
