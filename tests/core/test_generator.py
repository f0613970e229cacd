from collections import Counter
from datetime import date, timedelta
from itertools import zip_longest

import pytest

from game.core.generator import generate, tiers_for
from game.core.generator.bands import LARGE_SIZES, STANDARD_SIZES, daily_puzzle, max_clue_share
from game.core.pictures import puzzle_from
from game.core.puzzle import TIERS, PuzzleError
from game.core.rng import Rng
from game.core.solver.assessment import count_solutions, grade
from game.core.solver.walkthrough import walkthrough
from game.core.work import finish
from tests.core import reference
from tests.sweeps import sweep


def assert_is_band(puzzle, columns, rows, tier):
    assert (puzzle.columns, puzzle.rows) == (columns, rows)
    assert finish(grade(puzzle)).difficulty == tier
    assert finish(count_solutions(puzzle)).solutions == 1


def test_the_sixteen_standard_bands_are_offered():
    assert set(STANDARD_SIZES) == {(side, side) for side in range(5, 11)} | {(8, 6), (10, 8)}
    assert all(tiers_for(*size)[:2] == ("easy", "medium") for size in STANDARD_SIZES)


@sweep("size", [*STANDARD_SIZES, *LARGE_SIZES, (3, 3), (3, 30), (2, 2), (9, 2)], keep=(10, 8))
def test_every_band_is_unique_and_of_its_tier(size):
    for tier in tiers_for(*size):
        for seed in range(1 if tier == "expert" else 3):
            assert_is_band(finish(generate(*size, tier, seed)), *size, tier)


@pytest.mark.parametrize("tier", TIERS)
def test_brute_force_finds_one_solution(tier):
    for seed in range(3):
        assert len(reference.solutions(finish(generate(4, 3, tier, seed)))) == 1


@pytest.mark.parametrize("size", [(3, 3), (5, 5), (3, 12), (12, 10)])
@pytest.mark.parametrize("tier", TIERS)
def test_the_highest_offered_share_is_delivered(size, tier):
    share = max_clue_share(*size, tier)
    puzzle = finish(generate(*size, tier, 1, share))
    assert puzzle.clue_share >= share - 1e-9
    assert_is_band(puzzle, *size, tier)


def test_a_share_keeps_no_more_numbers_than_it_must():
    assert finish(generate(9, 9, "easy", 1, 0.7)).clue_share == pytest.approx(0.7)
    assert finish(generate(9, 9, "medium", 1, 0.7)).clue_share == pytest.approx(0.7)


def test_expert_needs_a_what_if_and_none_is_long():
    for seed in range(6):
        steps = walkthrough(finish(generate(9, 9, "expert", seed)))
        assert 2 <= max(len(step.ghosts) for step in steps) <= 10


@pytest.mark.parametrize(
    ("knobs", "words"),
    [
        ((1, 5, "easy", 0), "2 to 100"),
        ((5, 101, "easy", 0), "2 to 100"),
        ((5, 5, "tough", 0), "difficulty"),
        ((2, 9, "hard", 0), "3 or more"),
        ((5, 5, "easy", 0, 1.1), "0 to 1"),
        ((5, 5, "easy", 0, -0.1), "0 to 1"),
        ((5, 5, "easy", 0, float("nan")), "0 to 1"),
        ((5, 5, "medium", 0, 1.0), "clue share of 1"),
        ((100, 100, "expert", 0, 0.995), "clue share of 0.995"),
    ],
)
def test_bad_knobs_are_refused_before_any_work(knobs, words):
    with pytest.raises(PuzzleError, match=words):
        next(generate(*knobs))


def test_a_share_out_of_reach_ends_in_an_error():
    with pytest.raises(PuzzleError, match="clue share"):
        finish(generate(2, 2, "medium", 0, 0.55))


def test_pausing_and_other_work_do_not_alter_the_result():
    results = {}

    def making(tier):
        results[tier] = yield from generate(13, 9, tier, 5)

    paces = zip(*zip_longest(*map(making, TIERS), fillvalue=1), strict=True)
    for tier, progress in zip(TIERS, paces, strict=True):
        assert list(progress) == sorted(progress)
        assert 0 <= progress[0] <= progress[-1] <= 1
        assert results[tier] == finish(generate(13, 9, tier, 5))


def test_the_daily_puzzle_is_pinned():
    assert finish(daily_puzzle(date(2027, 1, 1))) == puzzle_from(
        ".2..02.. ..1....2 0.2...1. ..3.2... 2...23.2 ...1..31 0.23.... ....02.0"
    )


def test_each_day_has_its_own_easy_seven_by_seven():
    puzzles = {finish(daily_puzzle(date(2027, 1, 1) + timedelta(days))) for days in range(45)}
    assert len(puzzles) == 45
    for puzzle in puzzles:
        assert_is_band(puzzle, 7, 7, "easy")


def test_random_numbers_are_even():
    rng, orders = Rng(0), Counter()
    for _ in range(3000):
        items = [0, 1, 2]
        rng.shuffle(items)
        orders[*items, rng.below(2)] += 1
    assert len(orders) == 12
    assert all(200 < count < 300 for count in orders.values())


def test_seeds_that_differ_in_sign_or_high_bits_differ():
    assert len({Rng(seed).below(2**60) for seed in (0, 1, -1, 2**64, 2**64 + 1)}) == 5
    with pytest.raises(ValueError, match="below 0"):
        Rng(0).below(0)
