"""The loop sleeps while nothing moves."""

import pytest

from game.ui.framework.routes import To
from game.ui.shell.pacing import STILL_SECONDS
from tests.modes.playing import on_the_clock
from tools.driver import FRAME


def live(game, seconds):
    """As the real loop does. Gives the number of frames."""
    end, frames = game.host.time + seconds, 0
    while game.host.time < end:
        game.frame(game.app.rest + 0.001 if game.app.rest else FRAME)
        frames += 1
    return frames


def test_a_still_board_wakes_once_a_second_and_shows_each_one(game):
    live(game, 2 * STILL_SECONDS)
    attempt, presented = game.app.free_play.attempt, game.host.presented
    before = int(attempt.seconds)
    assert live(game, 19.5) == 20 == game.host.presented - presented
    assert attempt.seconds == pytest.approx(before + 20, abs=0.01)


def test_a_press_that_ends_a_rest_shows_in_its_frame_and_is_no_hold(either):
    live(either, 2 * STILL_SECONDS)
    either.host.time += 0.9
    presented = either.host.presented
    either.point("down", either.at(0, 0))
    assert either.host.presented > presented and not either.app.rest
    either.wait(0.1)
    either.point("up", either.at(0, 0))
    assert either.rows[0][0] == "\\"


def test_a_win_plays_out_before_any_rest(game):
    game.solve()
    while not game.app.rest:
        game.frame()
    assert game.control("next")


@pytest.mark.parametrize("route", [To.HOME, To.SETTINGS, To.RUSH_LOBBY])
def test_a_page_rests(game, route):
    game.app.open(route)
    live(game, 2 * STILL_SECONDS)
    assert live(game, 10) <= 21


def test_a_race_never_rests_though_little_moves(game):
    game.app.player.change_settings(motion="reduced")
    game.app.open(To.RUSH)
    on_the_clock(game.board_screen.mode)
    assert live(game, 10) >= 600
