"""Two players at one screen, through the real loop."""

import pygame
import pytest

from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.verdict import judge
from game.core.work import finish
from game.modes.duel.match import Phase
from game.ui.board.lattice import Lattice
from game.ui.framework.routes import To
from game.ui.screens.duel.looks import Words
from game.ui.toolkit.flow import Flow
from tools.tours.duel import duel_screen, fill, spot_of, wait_for

TOP_ROW = [BACKSLASH] * 5 + [EMPTY] * 20


@pytest.fixture
def race(start):
    def race(*choices, size=(1000, 720), finger=True, **settings):
        game = start(size)
        game.finger = finger
        game.app.player.change_settings(**settings)
        game.app.open(To.DUEL_LOBBY)
        game.press(*choices, "start")
        wait_for(game, Phase.RACING)
        return game

    return race


def board(game, side):
    return duel_screen(game).duel.racers[side].game.board


def touch(game, phase, side, cell, finger=None):
    game.point(phase, spot_of(game, side, cell), finger=side if finger is None else finger)


def lattices(game):
    return [each for each in game.app.stack.widgets() if isinstance(each, Lattice)]


@pytest.mark.parametrize("size", [(320, 480), (480, 320), (1080, 1920)], ids=str)
def test_both_players_drag_at_once(race, size):
    game = race(size=size)
    for phase, cell in (("down", 0), ("move", 2), ("move", 4), ("up", 4)):
        for side in (0, 1):
            touch(game, phase, side, cell)
    assert board(game, 0) == board(game, 1) == TOP_ROW


def test_both_players_hold_at_once(race):
    game = race()
    for side in (0, 1):
        touch(game, "down", side, 0)
    game.wait(0.6)
    assert [lane.controller.view.board[0] for lane in duel_screen(game).lanes] == [SLASH, SLASH]


def a_palm(game):
    for phase in ("down", "up"):
        for finger in (2, 3, 4):
            touch(game, phase, 0, finger, finger)
    assert not any(board(game, 0))


def a_drag_across(game):
    touch(game, "down", 0, 20, finger=2)
    for phase in ("move", "up"):
        touch(game, phase, 1, 24, finger=2)


def every_button(game):
    fill(game, 0, 0.2)
    for key in ("undo:0", "back"):
        for phase in ("down", "up"):
            game.point(phase, game.control(key).box.centre, finger=2)
    assert not any(board(game, 0))


def keys_and_the_wheel(game):
    for key in (pygame.K_RIGHT, pygame.K_TAB, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_F11):
        game.key(key)
    game.type("12ursmhn+?")
    game.send(pygame.MOUSEWHEEL, x=0, y=1)
    assert any(board(game, 0))


@pytest.mark.parametrize("meddle", [a_palm, a_drag_across, every_button, keys_and_the_wheel])
@pytest.mark.parametrize("by_finger", [True, False], ids=["finger", "mouse"])
def test_nothing_that_one_player_does_disturbs_the_others_drag(race, meddle, by_finger):
    game = race(finger=by_finger)
    touch(game, "down", 1, 0)
    game.finger = True
    meddle(game)
    game.finger = by_finger
    for phase in ("move", "up"):
        touch(game, phase, 1, 4)
    assert board(game, 1) == TOP_ROW
    assert len(duel_screen(game).duel.racers[1].game.steps) == 1


def test_the_mouse_cannot_touch_the_keyboards_board_or_its_undo(race):
    game = race(finger=False)
    game.type("2")
    game.tap(spot_of(game, 0, 7))
    game.press("undo:0")
    game.key(pygame.K_RIGHT)
    game.type("1")
    assert (board(game, 0), any(board(game, 1))) == ([SLASH, BACKSLASH] + [EMPTY] * 23, False)


def test_alone_the_mouse_plays_your_board_and_not_the_computers(race):
    game = race("alone", finger=False)
    game.tap(spot_of(game, 0, 0))
    game.tap(duel_screen(game).layout.places[1].board.centre)
    assert (board(game, 0)[0], any(board(game, 1))) == (BACKSLASH, False)


def test_the_computers_board_looks_the_same_whatever_its_diagonals(race):
    game, pictures = race("alone", motion="reduced"), []
    for diagonal in (BACKSLASH, SLASH):
        duel_screen(game).duel.racers[1].play(dict.fromkeys(range(9), diagonal))
        game.frame()
        pictures.append(pygame.image.tobytes(game.picture(), "RGB"))
    assert pictures[0] == pictures[1]
    assert len(lattices(game)) == 1


@pytest.mark.parametrize(("size", "turned"), [((360, 720), True), ((720, 360), False)])
def test_on_a_tall_screen_the_far_players_numbers_and_words_face_them(race, size, turned):
    game = race(size=size)
    assert [each.upside_down for each in lattices(game)] == [False, turned]
    words = {e.text: e.upside_down for e in game.app.stack.widgets() if isinstance(e, Words)}
    assert (words["Player 1"], words["Player 2"]) == (False, turned)


@pytest.mark.parametrize("size", [(320, 480), (480, 320), (480, 480)], ids=str)
def test_the_largest_boards_need_no_zoom(race, size):
    game = race(size=size)
    fill(game, 0)
    game.press("next")
    wait_for(game, Phase.RACING)
    assert [lane.controller.view.viewport.zoomable for lane in duel_screen(game).lanes] == [
        False
    ] * 2


def test_a_clash_is_not_in_its_players_colour(race):
    game = race()
    duel_screen(game).lanes[1].controller.play({0: SLASH, 1: BACKSLASH, 5: BACKSLASH, 6: SLASH})
    game.frame()
    picture = lattices(game)[1].picture
    assert picture.inks[0].shape == "broken"
    assert picture.inks[0].colour != picture.line


def test_lost_focus_keeps_a_stroke_hides_the_boards_and_stops_the_computer(race):
    game = race("alone", "side-1:fierce")
    duel = duel_screen(game).duel
    touch(game, "down", 0, 0)
    game.send(pygame.WINDOWFOCUSLOST)
    game.send(pygame.WINDOWFOCUSGAINED)
    game.wait(40, step=1)
    assert not lattices(game)
    game.press("go-on")
    assert not lattices(game)
    wait_for(game, Phase.RACING)
    assert [racer.cells_left for racer in duel.racers] == [24, 25]


def test_a_resting_hand_does_not_block_the_pause(race):
    game = race()
    touch(game, "down", 1, 0)
    game.wait(2.5)
    game.press("back", "end-run", "end-run")
    assert type(game.app.screen).__name__ == "DuelLobby"


def test_the_losers_late_input_draws_nothing_and_does_not_skip_the_result(race):
    game = race()
    touch(game, "down", 1, 0)
    fill(game, 0)
    touch(game, "move", 1, 4)
    game.tap(game.control("next").box.centre)
    game.key(pygame.K_RETURN)
    assert duel_screen(game).duel.phase is Phase.ROUND_OVER
    assert not any(duel_screen(game).lanes[1].controller.view.board)


def test_enter_leads_from_the_lobby_through_a_match_to_the_next(game):
    game.app.open(To.DUEL_LOBBY)
    for _ in range(2):
        game.key(pygame.K_RETURN)
        wait_for(game, Phase.RACING)
        fill(game, 0)
        game.wait(1)
    wait_for(game, Phase.MATCH_OVER)
    game.wait(1)
    game.key(pygame.K_RETURN)
    duel = duel_screen(game).duel
    assert (duel.phase, duel.score) == (Phase.COUNTING_IN, (0, 0))


@pytest.mark.parametrize(("motion", "moves"), [("full", True), ("reduced", False)])
def test_reduced_motion_leaves_nothing_moving(race, motion, moves):
    game = race(motion=motion)
    for share in (0.5, 1):
        fill(game, 0, share)
        before = game.host.presented
        game.wait(1)
        assert (game.host.presented > before) == moves


@pytest.mark.parametrize("size", [(360, 720), (700, 400)], ids=str)
def test_repainting_patches_gives_the_same_picture_as_repainting_all(race, size):
    game = race(size=size)
    for cell in range(12):
        for side in (0, 1):
            game.tap(spot_of(game, side, cell))
        if cell == 8:
            fill(game, 1)
        patched = pygame.image.tobytes(game.picture(), "RGB")
        game.app.renderer.forget()
        game.app.draw()
        assert patched == pygame.image.tobytes(game.picture(), "RGB"), cell


def test_tapping_on_at_one_spot_cannot_end_a_paused_match(race):
    game = race(size=(320, 568))
    game.press("back")
    spot = game.control("end-run").box.centre
    for _ in range(2):
        game.wait(1)
        game.tap(spot)
    assert not duel_screen(game).duel.is_abandoned


@pytest.mark.parametrize(("side", "tier"), [(4, "expert"), (8, "medium"), (10, "hard")])
def test_every_round_has_the_chosen_size_and_difficulty(race, side, tier):
    game = race("band", f"size:{side}", f"tier:{tier}", "done", size=(1280, 720))
    for _ in range(2):
        wait_for(game, Phase.RACING)
        for racer in duel_screen(game).duel.racers:
            puzzle = racer.game.puzzle
            assert (puzzle.columns, finish(judge(puzzle)).difficulty) == (side, tier)
        fill(game, 0)
        duel_screen(game).duel.go_on()


@pytest.mark.parametrize(("size", "largest"), [((320, 480), 6), ((390, 844), 10), ((800, 480), 10)])
def test_only_boards_that_need_no_zoom_are_offered(start, size, largest):
    game = start(size)
    game.app.open(To.DUEL_LOBBY)
    game.press("band")
    assert [each.id for each in game.app.controls() if "size" in each.id][-1] == f"size:{largest}"
    game.press(f"size:{largest}", "done", "start")
    wait_for(game, Phase.RACING)
    assert not any(lane.controller.view.viewport.zoomable for lane in duel_screen(game).lanes)


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_a_match_ends_on_the_winners_mosaic(race, motion):
    def mosaic():
        return next(each for each in game.app.stack.widgets() if isinstance(each, Flow))

    game = race(motion=motion)
    fill(game, 1)
    game.press("next")
    wait_for(game, Phase.RACING)
    fill(game, 1)
    wait_for(game, Phase.MATCH_OVER)
    assert (mosaic().share == 1) == (motion == "reduced")
    game.wait(2)
    assert (mosaic().mosaic.board, mosaic().share) == (tuple(board(game, 1)), 1)
    assert mosaic().box.h > game.app.area.h * 0.7


@pytest.mark.parametrize("winner", [0, 1])
def test_the_won_board_is_far_brighter_than_the_other_which_dims(race, winner):
    def brightness(side):
        board = game.app.painter.rect(duel_screen(game).layout.places[side].board)
        return sum(pygame.transform.average_color(game.picture(), board)[:3])

    game = race()
    fill(game, 1 - winner, 0.8)
    game.wait(2)
    before = brightness(1 - winner)
    fill(game, winner)
    game.wait(2)
    assert brightness(1 - winner) < before < brightness(winner) / 2
