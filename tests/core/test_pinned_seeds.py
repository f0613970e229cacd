"""Shared seeds, the daily and the challenge must give the same puzzles for ever.

The generator discards a puzzle that the tier below can finish, so a stronger technique changes
some seeds of the tier above, perhaps only one in thousands. The reach of each tier is therefore
pinned as well as the seeds. Do not update a digest to let a new technique in: the generator must
go on judging old seeds by the old techniques.
"""

from datetime import date, timedelta
from hashlib import sha256
from itertools import islice

import pytest

from game.core.generator import generate
from game.core.generator.answer import Answer, random_filling
from game.core.grid import EMPTY, grid_of
from game.core.hints.lessons import moves_by
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.rng import Rng
from game.core.solver.assessment import exhaust_deep_what_ifs, exhaust_plain_what_ifs
from game.core.solver.catalogue import TECHNIQUES, THROUGH
from game.core.solver.catalogue.lessons import Position
from game.core.solver.sweeps import advance
from game.core.solver.techniques.runs import BEND_DEPTH
from game.core.solver.techniques.what_if import SHORT_CHAIN, SHORT_SEARCH
from game.core.solver.worksheet import load
from game.core.work import finish
from game.modes.dealing import challenge_attempt


def digest(value):
    return sha256(repr(value).encode()).hexdigest()[:12]


def sparse_positions(share_drawn):
    """Numbers kept at random, so that every tier gets stuck in many places."""
    grid, rng = grid_of(20, 20), Rng(1)
    for _ in range(20):
        answer = Answer(grid, finish(random_filling(grid, rng)))
        finish(answer.survey())
        # Mostly 2s, which the rarest patterns are made of.
        kept = [n if rng.below(10) < (8 if n == 2 else 4) else NO_CLUE for n in answer.counts]
        board = [own if rng.below(100) < 100 * share_drawn else EMPTY for own in answer.board]
        yield Position(Puzzle(20, 20, tuple(kept)), tuple(board))


def moves_of(tier):
    """One more move shows here even where another technique would soon have made it."""
    positions = [*islice(sparse_positions(0.15), 5), *islice(sparse_positions(0.6), 10)]
    names = [name for name, own_tier in TECHNIQUES.items() if own_tier == tier]
    return digest(
        [[move.cell for move in moves_by(name, each)] for name in names for each in positions]
    )


def reach_of(tier):
    boards = []
    for position in sparse_positions(0):
        worksheet = finish(load(position.puzzle))
        if tier == "expert":
            finish(exhaust_plain_what_ifs(worksheet))
            finish(exhaust_deep_what_ifs(worksheet))
        else:
            finish(advance(worksheet, THROUGH[tier]))
        boards.append(worksheet.board)
    return digest(boards)


def seeds_of(tier):
    knobs = [(5, 5, 0, 0), (10, 8, -7, 0), (15, 15, 2**70, 0), (8, 8, 3, 0.7)]
    knobs += [(6, 6, seed, 0) for seed in range(15 if tier == "expert" else 100)]
    return digest([finish(generate(x, y, tier, seed, share)).clues for x, y, seed, share in knobs])


@pytest.mark.parametrize(
    ("tier", "pinned"),
    [
        ("easy", "e80f4a8e3dea"),
        ("medium", "a5ebbfaacafa"),
        ("hard", "ac9cc9b8f559"),
        ("expert", "e443f05c96c7"),
    ],
)
def test_seeds_give_the_same_puzzles(tier, pinned):
    assert seeds_of(tier) == pinned, f"{tier} seeds have changed for every player"


@pytest.mark.parametrize(
    ("tier", "moves", "reach"),
    [
        ("easy", "eb47be1228a1", "efd07b9ab7a6"),
        ("medium", "4bd8328b372d", "c7ded843785b"),
        ("hard", "1a63c57254c1", "6363f65df18b"),
    ],
)
def test_a_tier_forces_no_more_and_no_less(tier, moves, reach):
    assert (moves_of(tier), reach_of(tier)) == (moves, reach), f"this changes seeds above {tier}"


def test_the_limits_of_the_techniques_stay():
    """Raising one may show in no sample of a size that a test can afford."""
    assert (BEND_DEPTH, SHORT_CHAIN, SHORT_SEARCH) == (2, 10, 40), "this may change seeds"


def test_no_technique_is_added_or_changes_tier():
    assert digest(sorted(TECHNIQUES.items())) == "f5ce16c46467", "this may change seeds"


@pytest.mark.parametrize(
    ("monday", "pinned"), [("2027-01-04", "3e74e1268e31"), ("2036-06-02", "af8e9a67f2e7")]
)
def test_a_dates_challenge_stays(monday, pinned):
    days = [date.fromisoformat(monday) + timedelta(each) for each in range(14)]
    puzzles = [finish(challenge_attempt(day)).game.puzzle for day in days]
    assert digest([each.clues for each in puzzles]) == pinned, (
        "every player's challenge has changed"
    )
