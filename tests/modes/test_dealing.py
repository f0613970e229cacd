from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.core.work import finish
from game.modes.capabilities import Capabilities
from game.modes.dealing import challenge_attempt, new_attempt, validate_import
from game.modes.free_play.mode import FreePlay
from game.modes.task import Prefetch
from game.profile.band import Band

HARD = Band(7, 7, "hard")


def idle(mode):
    slices = 0
    while mode.work_ahead():
        slices += 1
    return slices


def test_after_idle_frames_new_takes_one_slice_and_then_idling_ends(own, world):
    mode = FreePlay(own, Capabilities(only_bands=(HARD,)), world)
    seen = {mode.game.puzzle}
    for _ in range(2):
        assert idle(mode) > 1
        assert idle(mode) == 0
        mode.new_puzzle()
        mode.deal.step()
        seen.add(mode.game.puzzle)
    assert len(seen) == 3


@pytest.mark.parametrize(("wanted", "made"), [(HARD, 1), (Band(6, 6, "easy"), 2)])
def test_a_half_made_puzzle_is_finished_and_another_band_is_made_afresh(wanted, made):
    orders = []
    ahead = Prefetch(lambda band: orders.append(band) or new_attempt(band, 1))
    ahead.work_ahead(HARD)
    assert (finish(ahead.take(wanted)).band, len(orders)) == (wanted, made)


@pytest.mark.parametrize(("age", "counts"), [(-1, True), (5, True), (7, False)])
def test_a_challenge_counts_by_link_for_a_week(age, counts):
    monday = date(2026, 3, 9)
    game = finish(challenge_attempt(monday)).game
    given = finish(validate_import(game, monday + timedelta(age)))
    assert given.attempt.day == (monday if counts else None)


def test_a_solve_by_an_old_link_keeps_its_time_when_its_day_is_made_up(own):
    day = date(2026, 3, 9)
    attempt = finish(challenge_attempt(day))
    own.record(replace(attempt, day=None, seconds=40), day + timedelta(20))
    own.record(replace(attempt, seconds=9), day + timedelta(21))
    (solve,) = own.results().of(attempt.band).solves
    assert (solve.seconds, solve.daily) == (40, day)
