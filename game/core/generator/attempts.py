"""The classic style: a random filling, its counts, then as few of them as will do."""

from functools import partial
from typing import Final

from game.core.generator.answer import Answer, random_filling
from game.core.generator.clue_share import put_back, stall_below
from game.core.generator.knobs import Knobs
from game.core.generator.proof import Proof
from game.core.generator.removal_order import removal_order
from game.core.generator.what_if_rules import what_if_rule
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.rng import Rng
from game.core.work import Work, scaled

_CELL_BUDGET: Final = 60_000  # attempts stop once they have covered this many cells


def generate(
    columns: int, rows: int, difficulty: str, seed: int, clue_share: float = 0.0
) -> Work[Puzzle]:
    """A puzzle with one solution and exactly this tier; the same knobs give the same puzzle.

    At least `clue_share` of the points keep a number.
    """
    knobs = Knobs.checked(columns, rows, difficulty, clue_share)
    grid, rng = knobs.grid, Rng(seed)
    shortfalls_left = knobs.tries_at_the_share
    # A big board nearly always succeeds at once, so its first attempt fills most of the bar.
    to_go, rest_after_attempt = 1.0, 0.05 if grid.cell_count >= 400 else 0.8
    for _ in range(_CELL_BUDGET // grid.cell_count):
        if shortfalls_left == 0:
            break
        puzzle = yield from scaled(_attempt(knobs, rng), 1 - to_go, 1 - to_go * rest_after_attempt)
        to_go *= rest_after_attempt
        if puzzle and grid.point_count - puzzle.clues.count(NO_CLUE) >= knobs.fewest_numbers:
            return puzzle
        shortfalls_left -= puzzle is not None
    raise knobs.not_found()


def _attempt(knobs: Knobs, rng: Rng) -> Work[Puzzle | None]:
    """None if the tier below solves it. It may fall short of the clue share."""
    grid, tier, _ = knobs
    answer = Answer(grid, (yield from random_filling(grid, rng)))
    yield from answer.survey()
    order = yield from removal_order(answer, tier, rng)
    proof = Proof(answer, partial(answer.rules_for, tier))
    yield from proof.begin(order)
    if tier == "easy":
        return answer.puzzle((yield from proof.thin(order, knobs.fewest_numbers)))
    last_resort = partial(what_if_rule, answer) if tier == "expert" else None
    kept = yield from scaled(proof.thin(order, last_resort=last_resort), 0, 0.9)
    stall = yield from scaled(stall_below(answer.puzzle(kept), tier), 0.9, 0.95)
    if stall.is_full:
        return None
    if len(kept) < knobs.fewest_numbers:
        blank = [(point,) for point, clue in enumerate(stall.clues) if clue == NO_CLUE]
        rng.shuffle(blank)
        kept = yield from scaled(put_back(answer, stall, knobs, kept, reversed(blank)), 0.95, 1)
    return answer.puzzle(kept)
