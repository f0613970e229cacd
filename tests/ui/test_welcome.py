"""The guided 3×3 that a kiosk's first touch lands on."""

import random

import pygame
import pytest

from game.core.clashes import is_solved
from game.core.grid import BACKSLASH
from game.modes.first_board import FirstBoard
from game.profile.venue.display import wall_of
from game.ui.input.gestures import cycled
from game.ui.kiosk.welcome import HUNG_AT, ONWARD_AT
from game.ui.toolkit.mosaic import MosaicView
from tests.ui.test_kiosk import screen, walk_up
from tools.tours.kiosk import KIOSK, follow_the_hand


@pytest.fixture
def kiosk(start):
    game = start((800, 480), kiosk=KIOSK)
    game.press("wake")
    return game


def wall(game):
    return wall_of(game.app.store, game.host.day)


def test_the_boards_differ_and_none_takes_over_nine_taps():
    chance, answers = random.Random(1), set()
    for _ in range(300):
        mode, taps = FirstBoard(chance.getrandbits(32)), 0
        assert mode.news.diagonal == BACKSLASH  # so the very first tap is right
        while step := mode.news:
            mode.play({step.cell: cycled(mode.game.board[step.cell], False)})
            taps += 1
        assert taps <= 9 and is_solved(mode.game.puzzle, mode.game.board)
        answers.add(tuple(mode.game.board))
    assert len(answers) > 120


def test_following_the_hand_hangs_the_mosaic_and_leads_to_the_choices(kiosk, monkeypatch):
    heard, welcome = [], kiosk.app.screen
    monkeypatch.setattr(kiosk.app.sounds, "play", heard.append)
    while follow_the_hand(kiosk, 1):
        kiosk.wait(2, step=0.25)
        assert welcome.mode.won or welcome.controller.view.spotlight.marks.ringed
    assert "win" in heard and "clash" not in heard
    assert [each.board for each in wall(kiosk)] == [tuple(welcome.mode.game.board)]
    kiosk.wait(ONWARD_AT, step=0.5)
    assert screen(kiosk) == "KioskHome"
    assert kiosk.app.counts.by_day() == {kiosk.host.day: (1, 0, 0)}


def test_tapping_every_cell_twice_finishes_it_too(kiosk):
    kiosk.pause()
    for cell in [*range(9)] * 2:
        kiosk.tap(kiosk.at(cell % 3, cell // 3))
    assert len(wall(kiosk)) == 1


def test_skipping_half_way_hangs_nothing_and_the_next_visitor_gets_another(kiosk):
    follow_the_hand(kiosk, 2)
    first = kiosk.app.screen.mode.game.puzzle
    kiosk.press("skip", "leave", "wake")
    game = kiosk.app.screen.mode.game
    assert (wall(kiosk), game.steps) == ([], []) and game.puzzle != first


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_one_button_finishes_it_and_each_step_is_spoken(kiosk, device):
    kiosk.pause()
    for _ in range(9):
        if step := kiosk.app.screen.mode.news:
            assert f"column {step.cell % 3 + 1}: " in " ".join(list(kiosk.host.spoken)[-4:])
            kiosk.key(pygame.K_SPACE, " ") if device == "keys" else kiosk.pad(0)
    kiosk.wait(HUNG_AT + 0.2, step=0.2)
    assert len(wall(kiosk)) == 1 and "Yours is on the wall!" in kiosk.host.spoken


def test_a_solved_puzzle_joins_the_wall_unless_it_is_the_days(start):
    game = start((800, 480), kiosk=KIOSK)
    walk_up(game)
    game.solve()
    solved = tuple(game.app.free_play.game.board)
    game.press("menu", "more", "today", "daily")
    game.settle()
    game.solve()
    assert game.app.free_play.won and [each.board for each in wall(game)] == [solved]


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_the_words_wait_until_the_mosaic_is_in_its_place(kiosk, motion):
    kiosk.app.player.change_settings(motion=motion)
    follow_the_hand(kiosk)
    places, announced = set(), set()
    for _ in range(round(HUNG_AT * 10) + 2):
        kiosk.frame(0.1)
        shown = kiosk.app.stack.widgets()
        boxes = {each.box for each in shown if isinstance(each, MosaicView)}
        places |= boxes
        if any(getattr(each, "text", "") == "Yours is on the wall!" for each in shown):
            announced |= boxes or {None}
    assert announced == {min(places, key=lambda box: box.w)}
    assert len(places) == 1 if motion == "reduced" else len(places) > 5
