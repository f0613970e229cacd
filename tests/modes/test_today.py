from datetime import date, timedelta

import pytest

from game.core.game import Game
from game.core.generator import generate
from game.core.generator.bands import daily_puzzle
from game.core.solver.walkthrough import rate
from game.core.work import finish
from game.modes import dealing
from game.modes.capabilities import Capabilities
from game.modes.dealing import challenge_band
from game.modes.free_play import today
from game.modes.free_play.mode import FreePlay
from game.profile.band import DAILY_BAND
from tests.modes.playing import settled, solve


@pytest.fixture
def mode(own, world):
    return FreePlay(own, Capabilities(), world)


def test_the_challenge_grows_from_monday_to_sunday():
    week = [finish(dealing.challenge_attempt(date(2026, 3, 9 + day))) for day in range(7)]
    ratings = [finish(rate(each.game.puzzle)).rating for each in week]
    assert (week[0].tier, week[-1].tier) == ("medium", "expert")
    assert ratings == sorted(ratings)
    assert DAILY_BAND not in dealing.CHALLENGES


def test_the_daily_and_the_challenge_are_two_games(mode, own, world):
    mode.open_challenge(world.day)
    settled(mode).play({0: 1})
    mode.open_daily()
    solve(settled(mode))
    assert (own.results().dailies, own.results().challenges) == ({world.day}, set())
    mode.open_challenge(world.day)
    assert (mode.attempt.band, mode.game.board[0]) == (challenge_band(mode.attempt.day), 1)


def test_a_streak_counts_only_days_solved_on_the_day(mode, own, world):
    monday = world.day = date(2026, 3, 9)
    mode.open_challenge(monday)
    solve(settled(mode))
    world.day += timedelta(2)
    mode.open_daily(monday + timedelta(1))
    solve(settled(mode))
    assert own.results().streak(world.day).days == 0
    mode.open_daily()
    solve(settled(mode))
    assert own.results().streak(world.day).days == 1
    assert own.results().streak(monday).days == 1


def test_the_result_has_the_date_and_times_and_nothing_of_the_boards(mode, own, world):
    assert today.result_lines(own.results(), world.day, None) == []
    mode.open_daily()
    settled(mode).pass_time(83)
    mode.hint()
    solve(settled(mode))
    assert today.result_lines(own.results(), world.day, 4860) == [
        "Slant #73 · 14 March 2026",
        "Daily: 1:23, with help",
        "🟥" + "🟩" * 9,
        "Rush: 4,860",
    ]


def test_a_challenge_that_comes_by_link_counts_as_the_challenge(mode, own, world):
    world.day = date(2026, 3, 9)
    shared = finish(dealing.challenge_attempt(world.day)).game
    mode.open_given(finish(dealing.validate_import(shared, world.day)))
    solve(mode)
    assert (own.results().challenges, own.results().streak(world.day).days) == ({world.day}, 1)


def test_every_daily_of_the_last_year_is_known_by_its_puzzle(world):
    for back in (-1, 0, *range(1, 366, 7), 366):
        day = world.day - timedelta(back)
        given = finish(dealing.validate_import(Game(finish(daily_puzzle(day))), world.day))
        assert given.attempt.day == day


def test_no_daily_is_made_to_find_that_a_puzzle_is_none(world, monkeypatch):
    monkeypatch.delattr(dealing, "daily_puzzle")
    given = finish(dealing.validate_import(Game(finish(generate(7, 7, "easy", 5))), world.day))
    assert (given.attempt.band, given.attempt.day) == (DAILY_BAND, None)
