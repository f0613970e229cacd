"""Double taps, second fingers and lost focus do nothing that was not meant."""

import gc
import os
import re
import signal
import traceback

import pygame
import pytest

from game.modes.tutorial import STAGES
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.page import Page
from tests.sweeps import sweep
from tools import tour
from tools.tour import deal
from tools.tours.kiosk import KIOSK, kiosk_tour

GAPS = (0.12, 0.25)


def state(game):
    """All that a tap could change."""
    app, screens = game.app, game.app.stack.screens
    shown = [(each.id, each.label) for each in app.controls()]
    boards = [each.mode.game for each in screens if isinstance(each, BoardScreen)]
    return (
        [type(screen).__name__ for screen in screens],
        [
            (each.puzzle, list(each.board), set(each.marks), list(each.checkpoints))
            for each in boards
        ],
        (shown, app.free_play.attempt.hints, app.settings, app.running),
        (app.scores.all(), len(app.player.shelf.kept()), dict(game.host.files)),
    )


def under(game, spot):
    """What a player sees there, whatever the game takes it for."""
    labels = [each.label for each in game.app.controls() if each.box.holds(spot)]
    screen = game.app.screen
    return screen, labels, isinstance(screen, BoardScreen) and screen.mode.game


def double_tap(game, key, gap):
    game.pause()
    if isinstance(game.app.screen, Page):
        game.app.screen.reveal(game.control(key))
        game.app.stack.invalidate()
    spot = game.control(key).box.centre
    before = under(game, spot)
    game.tap(spot)
    game.wait(gap - 0.03, step=0.03)
    after_one, has_changed = state(game), under(game, spot) != before
    game.tap((spot[0] + 3, spot[1] - 2))
    assert not has_changed or state(game) == after_one
    return has_changed


def in_a_copy(act):
    """So that the tour can go on from where it was. Gives what `act` gave, which is a bool."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, 1), "see the captured error output"
        return bool(status)
    try:
        gc.disable()  # freeing an earlier game's music would wait for the audio thread
        signal.alarm(120)  # only so that a stuck copy ends its test
        os._exit(act())
    except BaseException:
        os.write(2, traceback.format_exc().encode())
        os._exit(2)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="copies the running game")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
@sweep(
    ("size", "kiosk"),
    [((360, 720), None), ((1000, 720), None), ((800, 480), KIOSK)],
    keep=((800, 480), KIOSK),
    ids=["phone", "desk", "kiosk"],
)
def test_double_tapping_every_control_of_the_tour(start, size, kiosk):
    game, tried, changed = start(size, kiosk=kiosk), set(), 0
    game.finger = size[0] < 1000
    # A copy has no audio thread, and would wait for ever on that thread's lock.
    game.app.sounds.load()
    game.app.sounds.end_frame = lambda now, loudness: None
    for stop in (kiosk_tour if kiosk else tour.play_tour)(game):
        for control in game.app.controls():
            # The rows of a list, and the days of a month, are all one kind of control.
            kind = type(game.app.screen), re.sub(r":.*|^[\d-]+$|^[A-Z]$", "", control.id)
            if kind not in tried:
                tried.add(kind)
                gap = GAPS[len(tried) % 2]
                print(stop, control.id)
                changed += in_a_copy(lambda key=control.id, gap=gap: double_tap(game, key, gap))
    assert changed >= (20 if kiosk else 80)


@pytest.mark.parametrize("gap", GAPS)
class TestDoubleTaps:
    def test_next_puzzle_takes_no_hint(self, either, gap):
        either.solve()
        assert double_tap(either, "next", gap)
        assert (either.rows, either.app.free_play.attempt.hints) == (["....."] * 5, 0)

    def test_closing_the_tools_deals_no_puzzle(self, start, gap):
        game = start((360, 720))
        puzzle = game.app.free_play.game.puzzle
        game.type("p")
        assert double_tap(game, "close-tools", gap)
        assert game.app.free_play.game.puzzle == puzzle

    @pytest.mark.parametrize("button", ["next", "skip"])
    def test_no_stage_of_the_tutorial_is_skipped(self, start, gap, button):
        game = start()
        game.press("tutorial")
        if button == "next":
            game.solve()
        double_tap(game, button, gap)
        assert game.card.startswith(STAGES[1].title)

    def test_hint_counts_once(self, either, gap):
        double_tap(either, "hint", gap)
        assert either.app.free_play.attempt.hints == 1

    def test_a_toggle_counts_once(self, start, gap):
        game = start((360, 720))
        deal(game, 20, 20, "easy")
        game.type("++")
        double_tap(game, "pan", gap)
        assert game.app.play.controller.pans
        game.press("tools")
        was_chosen = game.control("pencil").chosen
        double_tap(game, "pencil", gap)
        assert game.control("pencil").chosen is not was_chosen

    def test_repeats_on_a_cell_and_undo_stay_instant(self, either, gap):
        for _ in range(3):
            either.tap(either.at(2, 2))
            either.wait(gap - 0.03, step=0.03)
        assert either.app.free_play.game.position == 3
        for cell in range(4):
            either.play({cell: 1})
        before, spot = either.app.free_play.game.position, either.control("undo").box.centre
        for _ in range(3):
            either.tap(spot)
        assert either.app.free_play.game.position == before - 3


def test_a_later_tap_on_the_same_spot_is_meant(game):
    game.solve()
    game.pause()
    spot = game.control("next").box.moved(20, 0).centre
    game.tap(spot)
    game.wait(1.1)
    game.tap(spot)
    assert game.app.free_play.attempt.hints == 1


@pytest.mark.parametrize("is_timed", [False, True], ids=["desktop", "browser"])
def test_a_slow_frame_does_not_defeat_the_guard(game, is_timed):
    spot = game.control("hint").box.centre
    for late, frame in ((0, 0.02), (0.2, 0.6)):
        when = {"time": game.host.time + late} if is_timed else {}
        for phase in ("down", "up"):
            game.post_pointer(phase, spot, 0, **when)
        game.frame(frame)
    game.settle()
    assert game.app.free_play.attempt.hints == 1


@pytest.mark.parametrize("gap", [0.2, 0.5, 0.8])
@pytest.mark.parametrize("size", [(360, 720), (1000, 720)], ids=str)
def test_one_hint_too_many_keeps_the_win(start, size, gap):
    game = start(size)
    game.play(dict(list(enumerate(game.solution()))[1:]))
    spot = game.control("hint").box.centre
    for _ in range(2):
        game.tap(spot)
        game.wait(gap)
    assert game.app.free_play.won


def test_only_its_cancel_button_stops_slow_work(game):
    game.host.cost_of_a_look = 0.003
    game.app.free_play.new_puzzle(game.app.free_play.attempt.band._replace(columns=30, rows=30))
    game.wait(0.25)
    game.tap(game.app.play.layout.message.inset(20)._replace(w=9, h=9).centre)
    assert game.app.stack.is_busy
    game.press("cancel")
    assert not game.app.stack.is_busy


def test_enter_twice_on_the_last_cell_does_not_leave_the_win(game):
    solution = game.solution()
    game.play({**dict(enumerate(solution)), 0: solution[0] - 1})
    for key in (pygame.K_UP, pygame.K_RETURN, pygame.K_RETURN):
        game.key(key)
    assert game.app.free_play.won


def test_after_enter_on_revert_the_next_enter_does_not_draw(game):
    game.key(pygame.K_UP)
    game.type("k/")
    while game.app.screen.focus != "revert":
        game.key(pygame.K_TAB)
    game.key(pygame.K_RETURN)
    assert game.app.screen.focus in [control.id for control in game.app.controls()]
    game.wait(1)
    game.key(pygame.K_RETURN)
    assert game.rows == ["....."] * 5


def test_enter_after_a_focused_card_has_gone_does_not_draw(game):
    game.key(pygame.K_UP)
    game.host.cost_of_a_look = 0.003
    game.app.free_play.new_puzzle(game.app.free_play.attempt.band._replace(columns=30, rows=30))
    game.wait(0.25)
    game.app.stack.focus_on(game.control("cancel"))
    game.app.screen.message = None
    game.frame()
    for _ in range(2):
        game.key(pygame.K_RETURN)
        game.wait(0.5)
    assert game.rows == ["....."] * 5


def test_a_cancelled_touch_takes_its_marks_back(game):
    game.finger = True
    game.point("down", game.at(0, 0))
    game.point("move", game.at(3, 0))
    game.send(pygame.FINGERUP, touch_id=7, finger_id=0, x=0.5, y=0.5, cancelled=True)
    assert (game.rows, game.app.free_play.game.steps) == (["....."] * 5, [])


@pytest.mark.parametrize("outside", [-0.15, 0, 0.15])
@pytest.mark.parametrize(
    ("point", "way", "drawn"),
    [((0, 0), (1, 1), 0), ((5, 5), (-1, -1), 24), ((2, 5), (1, -1), 22), ((5, 1), (-1, 1), 9)],
)
def test_a_stroke_may_start_at_a_point_of_the_border(either, outside, point, way, drawn):
    either.app.player.change_settings(draw_by_stroke=True)
    (x, y), (dx, dy) = point, way
    along = (-outside, 0.4, 1)
    either.drag(*(either.at(x - 0.5 + dx * far, y - 0.5 + dy * far) for far in along))
    expected = "." * drawn + ("\\" if dx == dy else "/") + "." * (24 - drawn)
    assert "".join(either.rows) == expected


class TestLargeBoard:
    @pytest.fixture
    def large(self, start):
        game = start((360, 720))
        deal(game, 20, 20, "easy")
        game.finger = True
        return game

    @pytest.mark.parametrize("wait", [0, 0.2, 3])
    @pytest.mark.parametrize("first_moves", [False, True])
    @pytest.mark.parametrize("rows", [(8, 12), (-0.8, 4), (4, -0.8), (16, 21)], ids=str)
    def test_two_fingers_off_the_buttons_always_pinch(self, large, wait, first_moves, rows):
        viewport = large.app.play.controller.view.viewport
        side, (first, second) = viewport.cell_pixels, (large.at(9, row) for row in rows)
        large.app.play.message = None
        large.point("down", (first[0] - 40 * first_moves, first[1]))
        large.point("move", first)
        large.wait(wait)
        large.point("down", second, finger=1)
        apart = 60 if second[1] > first[1] else -60
        for phase in ("move", "up"):
            large.point(phase, (first[0], first[1] - apart))
            large.point(phase, (second[0], second[1] + apart), finger=1)
        assert viewport.cell_pixels > 1.5 * side
        assert (large.app.free_play.game.steps, set("".join(large.rows))) == ([], {"."})

    def test_a_finger_resting_beside_it_blocks_no_button(self, large):
        large.point("down", large.at(9, -0.8), finger=1)
        large.press("hint")
        assert large.app.free_play.attempt.hints == 1

    def test_with_the_pan_tool_one_finger_moves_it_and_draws_nothing(self, large):
        large.type("++++")
        large.press("pan")
        x, y = large.at(10, 10)
        large.drag((x, y), (x - 50, y + 30))
        assert large.at(10, 10) == pytest.approx((x - 50, y + 30), abs=2)
        assert large.app.free_play.game.steps == []
        large.press("fit")
        large.type("++++")
        large.tap(large.at(10, 10))
        assert large.rows[10][10] == "\\"


def test_a_double_tap_on_revert_unwinds_one_checkpoint(game):
    for cell in (0, 1):
        game.app.free_play.set_checkpoint()
        game.play({cell: 1})
    double_tap(game, "revert", 0.15)
    assert game.rows[0] == "\\...."


def test_a_slow_frame_does_not_let_a_double_tap_through(game):
    game.solve()
    game.pause()
    spot = game.control("next").box.centre
    game.tap(spot)
    game.host.time += 0.6
    game.tap(spot)
    assert not game.app.free_play.attempt.begun
