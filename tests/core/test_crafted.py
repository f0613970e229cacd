import subprocess
import sys
from functools import cache
from itertools import groupby, pairwise
from statistics import quantiles

import pytest

from game.core.generator import craft
from game.core.generator.bands import max_clue_share
from game.core.generator.crafted import rounds
from game.core.generator.crafted.brief import least_cruxes
from game.core.grid import grid_of
from game.core.puzzle import NO_CLUE, TIERS, PuzzleError
from game.core.solver.catalogue import CATALOGUE, SWEEPS
from game.core.solver.walkthrough import Walk, rate, walkthrough
from game.core.solver.worksheet import load
from game.core.verdict import judge
from game.core.work import finish
from game.formats.tatham import read_id, write_id
from tests.sweeps import sweep

LEAST = {
    5: {"medium": {"medium": 2}, "hard": {"hard": 2}, "expert": {"expert": 1, "hard": 1}},
    7: {"medium": {"medium": 3}, "hard": {"hard": 3}, "expert": {"expert": 2, "hard": 1}},
    10: {"medium": {"medium": 5}, "hard": {"hard": 4}, "expert": {"expert": 3, "hard": 2}},
}


@cache
def crafted(side, tier, seed):
    return finish(craft(side, side, tier, seed))


def filled_before_each_crux(steps, tier):
    ideas = groupby(enumerate(steps), lambda each: (each[1].technique, set(each[1].points)))
    return [next(cells)[0] for (name, _), cells in ideas if CATALOGUE[name].tier == tier]


def assert_exact_tier(puzzle, tier):
    verdict = finish(judge(puzzle))
    assert (verdict.solutions, verdict.difficulty) == (1, tier)


def assert_meets_the_brief(puzzle, tier, least):
    assert_exact_tier(puzzle, tier)
    steps = list(walkthrough(puzzle))
    for of_tier, count in least.items():
        assert len(filled_before_each_crux(steps, of_tier)) >= count
    own = filled_before_each_crux(steps, tier)
    assert own[0] < len(steps) / 2
    assert own[-1] > len(steps) / 3
    assert max(len(step.ghosts) for step in steps) <= 6


@pytest.mark.parametrize("tier", TIERS[1:])
@sweep("side", LEAST, keep=7)
def test_cruxes_are_many_and_come_early_and_late(side, tier):
    for seed in range(4):
        assert_meets_the_brief(crafted(side, tier, seed), tier, LEAST[side][tier])


@sweep("size", [(8, 6), (4, 12), (15, 15)], keep=(8, 6))
@pytest.mark.parametrize("tier", TIERS[1:])
def test_other_sizes_meet_a_brief_in_proportion(size, tier):
    least = least_cruxes(grid_of(*size), tier)
    assert least[tier] >= LEAST[10 if size == (15, 15) else 5][tier][tier]
    assert_meets_the_brief(finish(craft(*size, tier, 1)), tier, least)


@pytest.mark.parametrize("side", [5, 6, 7, 10])
def test_an_easy_starts_plainly_and_from_six_needs_the_loop_rule(side):
    for seed in range(20):
        assert_exact_tier(crafted(side, "easy", seed), "easy")
        used = [step.technique for step in walkthrough(crafted(side, "easy", seed))]
        assert used[0] in ("corner-0", "corner-1", "border-0", "border-2", "clue-4")
        assert side < 6 or "loop-cell" in used


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize(("size", "share"), [((10, 10), 0), ((7, 6), 0.6)])
def test_a_half_turn_leaves_a_symmetric_pattern_unchanged(size, share, tier):
    puzzle = finish(craft(*size, tier, 2, share, symmetric=True))
    pattern = [clue == NO_CLUE for clue in puzzle.clues]
    assert pattern == pattern[::-1]
    assert puzzle.clue_share >= share
    assert_exact_tier(puzzle, tier)


def test_a_large_symmetric_expert_meets_the_brief_in_few_drafts(monkeypatch):
    drafts, draft = [], rounds.draft
    monkeypatch.setattr(rounds, "draft", lambda *given: drafts.append(1) or draft(*given))
    for seed in (1, 2, 3):
        puzzle = finish(craft(20, 20, "expert", seed, symmetric=True))
        assert_meets_the_brief(puzzle, "expert", {"expert": 6, "hard": 4})
    assert len(drafts) <= 40


@pytest.mark.parametrize("tier", TIERS)
@sweep("side", [5, 10], keep=5)
def test_every_share_on_offer_is_reached_at_the_exact_tier(side, tier):
    for share in (0.5, max_clue_share(side, side, tier)):
        puzzle = finish(craft(side, side, tier, 3, share))
        assert puzzle.clue_share >= share
        assert_exact_tier(puzzle, tier)


@pytest.mark.parametrize(
    ("columns", "rows", "tier"),
    [(2, 2, "easy"), (2, 2, "medium"), (2, 30, "medium"), (3, 3, "hard"), (3, 3, "expert")],
)
def test_the_smallest_boards_have_their_tier(columns, rows, tier):
    assert_exact_tier(finish(craft(columns, rows, tier, 1)), tier)


def test_what_is_out_of_reach_is_refused():
    with pytest.raises(PuzzleError, match="clue share of 1; ask for less"):
        finish(craft(7, 7, "hard", 1, 1.0))
    with pytest.raises(PuzzleError, match="no medium puzzle of size 2x2"):
        finish(craft(2, 2, "medium", 1, symmetric=True))


def test_progress_never_goes_back():
    progress = list(craft(7, 7, "expert", 1))
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1


def test_a_seed_gives_the_same_puzzle_in_another_process():
    command = [sys.executable, "main.py", "generate", "--size", "7x7", "--difficulty", "expert"]
    run = subprocess.run([*command, "--style", "crafted", "--seed", "1"], capture_output=True)
    assert run.stdout.decode().strip() == write_id(crafted(7, "expert", 1))


def test_efforts_are_close_within_a_band_and_apart_between_tiers():
    spans = []
    for tier in TIERS:
        ratings = [finish(rate(crafted(7, tier, seed))).rating for seed in range(20)]
        low, *_, high = quantiles(ratings, n=10, method="inclusive")
        assert high <= 1.5 * low
        spans.append((low, high))
    assert all(lower[1] < higher[0] for lower, higher in pairwise(spans))


def test_the_same_steps_cost_more_when_fewer_moves_are_open():
    # Eight cells in a row, each by one number: all at once, or each waiting for the one before.
    all_open, one_open = read_id("8x1:020202020i"), read_id("8x1:11111111j")
    assert finish(rate(all_open)).rating < finish(rate(one_open)).rating


@pytest.mark.parametrize("tier", ["medium", "hard"])
def test_open_moves_are_counted_as_by_asking_every_cell(tier):
    puzzle = crafted(7, tier, 0)
    walk, worksheet = finish(Walk.through(puzzle)), finish(load(puzzle))
    while step := finish(walk.next_step()):
        sweep = SWEEPS[CATALOGUE[step.technique].rank]
        asked = sum(bool(sweep.deduce(worksheet, cell)) for cell in worksheet.empty_cells())
        assert finish(walk.moves_open(4)) == min(asked, 4)
        worksheet.draw(step.cell, step.diagonal)
    assert walk.steps == list(walkthrough(puzzle))


def test_a_puzzle_that_the_walkthrough_cannot_finish_has_no_rating():
    assert finish(rate(read_id("2x2:i"))) is None
