"""Makes puzzles answer first: a random filling, its counts, then as few of them as will do."""

from functools import partial
from math import ceil
from typing import Final

from game.core.generator.answer import Answer, random_filling
from game.core.generator.proof import Proof
from game.core.generator.removal_order import removal_order
from game.core.generator.what_if_rules import what_if_rule
from game.core.grid import Grid, Point, grid_of
from game.core.puzzle import NO_CLUE, TIERS, Puzzle, PuzzleError, check_sides, tier_word
from game.core.rng import Rng
from game.core.solver.catalogue import THROUGH
from game.core.solver.sweeps import advance
from game.core.solver.worksheet import load
from game.core.work import Work, scaled
from game.text import phrase, tr

MIN_SIDE: Final = 2
_MIN_SIDE_ABOVE_MEDIUM: Final = 3
_CELL_BUDGET: Final = 60_000  # attempts stop once they have covered this many cells


def generate(
    columns: int, rows: int, difficulty: str, seed: int, clue_share: float = 0.0
) -> Work[Puzzle]:
    """A puzzle with one solution and exactly this tier; the same knobs give the same puzzle.

    At least `clue_share` of the points keep a number.
    """
    _check_knobs(columns, rows, difficulty, clue_share)
    grid, rng = grid_of(columns, rows), Rng(seed)
    fewest = ceil(clue_share * grid.point_count - 1e-9)
    shortfalls_left = min(30, max(3, 1500 // grid.cell_count))
    if difficulty != "easy" and grid.point_count - fewest < 4 + grid.point_count // 100:
        shortfalls_left = 0  # so few blank points hardly ever stop the easy techniques
    # A big board nearly always succeeds at once, so its first attempt fills most of the bar.
    to_go, rest_after_attempt = 1.0, 0.05 if grid.cell_count >= 400 else 0.8
    for _ in range(_CELL_BUDGET // grid.cell_count):
        if shortfalls_left == 0:
            break
        attempt = _attempt(grid, difficulty, fewest, rng)
        puzzle = yield from scaled(attempt, 1 - to_go, 1 - to_go * rest_after_attempt)
        to_go *= rest_after_attempt
        if puzzle and grid.point_count - puzzle.clues.count(NO_CLUE) >= fewest:
            return puzzle
        shortfalls_left -= puzzle is not None
    if clue_share:
        message = phrase(
            "no {tier} puzzle of size {columns}x{rows} was found with a clue share of {share}; "
            "ask for less"
        )
    else:
        message = phrase(
            "no {tier} puzzle of size {columns}x{rows} was found; "
            "try another seed or a bigger board"
        )
    tier, share = tier_word(difficulty), f"{clue_share:g}"
    raise PuzzleError(tr(message, tier=tier, columns=columns, rows=rows, share=share))


def tiers_for(columns: int, rows: int) -> tuple[str, ...]:
    """The tiers that the generator can reach at a size."""
    if min(columns, rows) < MIN_SIDE:
        return ()
    return TIERS if min(columns, rows) >= _MIN_SIDE_ABOVE_MEDIUM else TIERS[:2]


def _check_knobs(columns: int, rows: int, difficulty: str, clue_share: float) -> None:
    check_sides(columns, rows, least=MIN_SIDE)
    if difficulty not in TIERS:
        raise PuzzleError(
            tr(
                "difficulty must be one of {tiers}, not {given}",
                tiers=", ".join(TIERS),
                given=repr(difficulty),
            )
        )
    if difficulty not in tiers_for(columns, rows):
        raise PuzzleError(
            tr(
                "{tier} needs sides of {least} or more, not {columns}x{rows}",
                tier=tier_word(difficulty),
                least=_MIN_SIDE_ABOVE_MEDIUM,
                columns=columns,
                rows=rows,
            )
        )
    if not 0 <= clue_share <= 1:
        raise PuzzleError(tr("the clue share must be 0 to 1, not {share}", share=f"{clue_share:g}"))


def _attempt(grid: Grid, tier: str, fewest: int, rng: Rng) -> Work[Puzzle | None]:
    """None if the tier below solves it. It may fall short of `fewest` numbers."""
    answer = Answer(grid, (yield from random_filling(grid, rng)))
    yield from answer.survey()
    order = yield from removal_order(answer, tier, rng)
    proof = Proof(answer, partial(answer.rules_for, tier))
    yield from proof.begin(order)
    if tier == "easy":
        return _puzzle(answer, (yield from proof.thin(order, fewest)))
    last_resort = partial(what_if_rule, answer) if tier == "expert" else None
    kept = yield from scaled(proof.thin(order, last_resort=last_resort), 0, 0.9)
    return (yield from scaled(_if_beyond_tier_below(answer, tier, kept, fewest, rng), 0.9, 1))


def _if_beyond_tier_below(
    answer: Answer, tier: str, kept: list[Point], fewest: int, rng: Rng
) -> Work[Puzzle | None]:
    """Check that the tier below gets stuck, and put back numbers that leave it stuck."""
    below = THROUGH[TIERS[TIERS.index(tier) - 1]]
    worksheet = yield from load(_puzzle(answer, kept))
    yield from advance(worksheet, below)
    if worksheet.is_full:
        return None
    if len(kept) < fewest:
        blank = [point for point, clue in enumerate(worksheet.clues) if clue == NO_CLUE]
        rng.shuffle(blank)
        while blank and len(kept) < fewest:
            point, drawn = blank.pop(), len(worksheet.trail)
            worksheet.add_number(point, answer.counts[point])
            yield from advance(worksheet, below, drawn, new_numbers=(point,))
            if worksheet.is_full:
                yield from worksheet.rewind_slowly(drawn)
                worksheet.remove_number(point)
            else:
                kept.append(point)
            yield worksheet.progress
    return _puzzle(answer, kept)


def _puzzle(answer: Answer, kept: list[Point]) -> Puzzle:
    clues = [NO_CLUE] * answer.grid.point_count
    for point in kept:
        clues[point] = answer.counts[point]
    return Puzzle(answer.grid.columns, answer.grid.rows, tuple(clues))
