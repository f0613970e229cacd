import pygame
import pytest

from game.core.hints.lessons import IDEAS
from game.host.pad_buttons import PadButton
from game.modes.drill import SET_SIZE
from game.profile.kiosk_config import KioskConfig
from game.ui.framework.routes import To, ToLesson
from tools.tour import deal
from tools.tours.learning import solve_as_a_learner


def drill(game):
    game.settle()
    return game.board_screen.mode


def test_a_slow_solve_leads_by_touch_through_a_set_and_is_kept(start):
    game = start((360, 640))
    game.finger = True
    deal(game, 7, 7, "medium", seed=11)
    solve_as_a_learner(game.app.free_play, "pair")
    game.app.free_play.new_puzzle()
    game.press("menu", "lessons")
    assert "Where you got stuck" in game.control("train").spoken()
    assert "Getting there" in game.control("pair").spoken()
    game.press("train")
    assert drill(game).question.origin == "stall"
    for _ in range(SET_SIZE):
        move = drill(game).question.move
        game.draw(move.cell, move.diagonal)
        game.wait(1)
        assert game.card.startswith("That’s it!")
        game.press("onward")
    assert game.app.screen.message_words == "Found: 5 of 5. Every one at the first try."
    game.press("onward")
    game.wait(0.5)
    again = start(storage=game.host.storage)
    again.app.open(To.LESSONS)
    assert "It slows you down most" in again.control("train").spoken()


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_position_is_played_and_spoken_without_a_pointer(game, device):
    def press(name, times=1):
        keys = {"A": pygame.K_RETURN, "RIGHT": pygame.K_RIGHT, "DOWN": pygame.K_DOWN}
        for _ in range(times):
            game.pause()
            game.key(keys[name]) if device == "keys" else game.pad(PadButton[name])

    game.app.player.change_settings(tutorial_done=True)
    press("RIGHT")
    game.app.open(To.LESSONS)
    press("A")
    move = drill(game).question.move
    assert any("1 of 5" in words for words in game.host.spoken)
    x, y = drill(game).game.puzzle.grid.cell_xy(move.cell)
    press("RIGHT", x + 1)
    press("DOWN", y)
    press("A", move.diagonal)
    game.wait(1)
    assert any(words.startswith("That’s it!") for words in game.host.spoken)
    press("A")
    assert (drill(game).number, drill(game).results) == (2, [True])


def test_a_lesson_s_practice_is_a_set_of_its_idea(game):
    game.app.open(ToLesson("linked-pair"))
    game.press("practise")
    assert drill(game).question.idea == "link"
    while game.control("onward").label == "Show me":
        game.press("onward")
    assert (game.card.startswith("Like this"), drill(game).results) == (True, [False])


def test_a_visitor_sees_difficulties_in_place_of_meters(start):
    game = start(kiosk=KioskConfig())
    game.tap(game.app.renderer.area.centre)
    game.press("skip", "more", "lessons")
    tiles = [game.control(idea) for idea in IDEAS]
    assert {tile.mastery for tile in tiles} == {None}
    assert (tiles[0].detail, tiles[-1].detail) == ("Easy", "Expert")


@pytest.mark.parametrize("way", [("train",), ("pair",), ("tutorial",)])
def test_shift_and_an_arrow_make_no_pencil_mark_outside_free_play(game, way):
    game.press("menu", "lessons", *way)
    game.settle()
    for _ in range(2):
        game.key(pygame.K_RIGHT, mod=pygame.KMOD_LSHIFT)
    assert game.board_screen.controller.view.cursor > 0
    assert not game.board_screen.mode.game.marks
