import random
from itertools import pairwise

import pytest

from game.core.grid import BACKSLASH, SLASH
from game.core.puzzle import TIERS
from game.modes.rush_scoring import (
    HINT_SECONDS,
    LADDER,
    MOST_MULTIPLIER,
    START_SECONDS,
    Standing,
    count_slips,
)


def test_a_clean_solve_pays_adds_time_and_builds_the_multiplier():
    assert Standing().after_solve(0, 0) == Standing(START_SECONDS + 24, 160, 1, 2)
    assert Standing().after_solve(0, 0).after_solve(0, 0).score == 160 + 2 * 250


def test_the_multiplier_has_a_ceiling_and_falls_at_a_slip_or_a_hint():
    rush = Standing()
    for _ in range(9):
        rush = rush.after_solve(0, 0)
    assert rush.multiplier == MOST_MULTIPLIER
    assert rush.after_solve(1, 0).multiplier == rush.after_hint().multiplier == 1


def test_a_hint_costs_time_and_its_cell_earns_nothing():
    assert Standing().after_hint().seconds == START_SECONDS - HINT_SECONDS
    assert Standing().after_solve(0, 16) == Standing(START_SECONDS, 0, 1, 1)


def test_nothing_is_earned_once_time_is_up():
    over = Standing().after(START_SECONDS + 1)
    assert over.over
    assert over.after_solve(0, 0) == over


def test_boards_only_grow():
    for (side, tier), (next_side, next_tier) in pairwise(LADDER):
        assert side <= next_side
        assert TIERS.index(tier) <= TIERS.index(next_tier)


def test_tapping_through_a_diagonal_is_no_slip_but_leaving_it_is():
    solution = [SLASH, SLASH]
    assert count_slips([{0: BACKSLASH}, {0: SLASH}, {1: SLASH}], solution) == 0
    assert count_slips([{0: BACKSLASH}, {1: SLASH}, {0: SLASH}], solution) == 1


@pytest.mark.parametrize("seed", range(30))
def test_random_tapping_earns_nothing_even_if_it_ends_in_a_solve(seed):
    chance = random.Random(seed)
    solution = [chance.choice((BACKSLASH, SLASH)) for _ in range(16)]
    board, moves = [0] * 16, []
    for _ in range(200):
        cell = chance.randrange(16)
        board[cell] = (board[cell] + 1) % 3
        moves.append({cell: board[cell]})
    moves.append(dict(enumerate(solution)))
    after = Standing().after_solve(count_slips(moves, solution), 0)
    assert (after.score, after.seconds) == (0, START_SECONDS)
