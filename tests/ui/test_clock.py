"""The clock runs exactly while the board can be read."""

import pygame
import pytest

from game.modes.duel.match import Phase
from game.profile.band import Band
from game.ui.board.lattice import Lattice
from game.ui.framework.routes import To
from game.ui.shell.app import LONGEST_STALL
from tests.modes.playing import on_the_clock
from tools.tour import deal
from tools.tours.duel import wait_for
from tools.tours.rush import wait_for_the_board


def counted(game, seconds=10):
    before = game.app.free_play.attempt.seconds
    game.wait(seconds, step=0.25)
    return round(game.app.free_play.attempt.seconds - before)


def shows_board(game):
    return any(isinstance(each, Lattice) for each in game.app.stack.widgets())


@pytest.mark.parametrize(
    ("control", "seconds"), [("band", 10), ("tools", 10), ("pause", 0), ("menu", 0)]
)
def test_it_runs_under_a_menu_that_leaves_the_board_in_view(start, control, seconds):
    game = start((1280, 720))
    game.press(control)
    assert counted(game) == seconds


def test_it_stops_under_a_sheet_that_hides_the_board(start):
    game = start((320, 480))
    game.press("band")
    assert counted(game) == 0


def test_it_runs_while_another_puzzle_is_being_made(game):
    game.host.cost_of_a_look = 0.001
    game.app.free_play.new_puzzle(Band(30, 30, "expert"))
    assert counted(game, 3) == 3 and game.app.stack.is_busy


def test_a_window_out_of_focus_hides_its_board_and_the_click_that_returns_draws_nothing(game):
    spot = game.at(0, 0)
    game.send(pygame.WINDOWFOCUSLOST)
    assert (counted(game), shows_board(game)) == (0, False)
    game.tap(spot)
    assert (counted(game), shows_board(game), game.rows[0]) == (10, True, ".....")


def test_a_solved_board_stays_in_view_out_of_focus(game):
    game.solve()
    game.send(pygame.WINDOWFOCUSLOST)
    assert shows_board(game)


@pytest.mark.parametrize(
    ("is_hidden", "gap", "seconds"), [(False, 3, 3), (False, 3600, LONGEST_STALL), (True, 3, 0)]
)
def test_a_stall_counts_and_a_hidden_tab_does_not(game, is_hidden, gap, seconds):
    if is_hidden:
        game.host.before_hiding()
    game.frame(gap)
    assert round(game.app.free_play.attempt.seconds) == seconds


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("way", ["level", "link"])
def test_a_puzzle_that_is_studied_and_left_keeps_its_clock(start, way, restarts):
    def come(game):
        if way == "level":
            game.press("menu", "journey", "level:3")
        else:
            game.bring("3x2:b0f2a0", "address")
            game.settle()

    come(game := start())
    game.wait(20, step=0.5)
    if restarts:
        game.app.suspend_and_save()
        game = start(storage=game.host.storage)
    deal(game, 5, 5, "easy")
    game.app.suspend_and_save()
    come(game := start(storage=game.host.storage))
    assert round(game.app.free_play.attempt.seconds) == 20
    assert not game.app.player.shelf.kept()


def test_a_stall_in_rush_costs_time_and_pauses_it(game):
    game.app.open(To.RUSH)
    on_the_clock(game.board_screen.mode)
    wait_for_the_board(game)
    rush = game.board_screen.mode
    game.frame()
    before = rush.run.seconds
    game.frame(30)
    assert rush.is_paused and not shows_board(game)
    assert before - rush.run.seconds == pytest.approx(LONGEST_STALL)


def test_a_stall_pauses_a_duel(game):
    game.press("menu", "duel", "start")
    wait_for(game, Phase.RACING)
    game.frame(30)
    assert type(game.app.screen).__name__ == "DuelPause"


def test_a_hint_in_rush_is_paid_for_once_across_a_restart(start):
    game = start()
    game.app.player.change_settings(nudge_first=True)
    game.app.open(To.RUSH)
    on_the_clock(game.board_screen.mode)
    wait_for_the_board(game)
    game.press("hint")
    game.app.suspend_and_save()
    game = start(storage=game.host.storage)
    game.frame()
    game.press("go-on")
    rush = game.board_screen.mode
    before = rush.run.seconds
    assert game.control("hint").label == "Hint"
    while not rush.board.hinted:
        game.press("hint")
    assert before - rush.run.seconds < 1
    game.press("hint")
    assert before - rush.run.seconds > 3
