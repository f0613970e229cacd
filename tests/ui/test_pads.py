"""Gamepads, by posted events, and the arrows and Enter of a remote."""

import ctypes
from pathlib import Path

import pygame
import pytest

from game.core.grid import BACKSLASH, SLASH
from game.host.desktop import DesktopHost
from game.host.pad_buttons import PadButton as Pad
from game.modes.duel.match import Phase
from game.ui.framework.page import Page
from game.ui.input.commands import ARROWS
from game.ui.input.pads import STUCK_SECONDS
from tests.sweeps import sweep
from tools import tour
from tools.tours.duel import duel_screen, wait_for
from tools.tours.kiosk import KIOSK, kiosk_tour
from tools.tours.rush import wait_for_the_board

WAYS = (Pad.LEFT, Pad.RIGHT, Pad.UP, Pad.DOWN)


def screen(game):
    return type(game.app.screen).__name__


def cursor(game):
    return game.board_screen.controller.view.cursor


def plug_in(game, pad):
    game.send(pygame.JOYDEVICEADDED, instance_id=pad)


def go_to(game, id, pad=0):
    """Steers by what is on the screen, as a player would."""
    for step in range(60):
        focused, goal = game.app.stack.focused(), game.control(id).box
        if focused and focused.id == id:
            return game.pad(Pad.A, pad=pad)
        own = (
            focused.box if focused else getattr(game.app.screen, "board_for_focus", list)() or goal
        )
        if goal.y >= own.bottom - 1 or goal.bottom <= own.y + 1:
            game.pad(Pad.DOWN if goal.y > own.y else Pad.UP, pad=pad)
        else:
            game.pad(Pad.RIGHT if goal.x > own.x or step > 40 else Pad.LEFT, pad=pad)
    pytest.fail(f"the pad never came to {id}")


def draw(game, solution, columns, pad=0):
    """Back and forth along the rows, from the first cell."""
    for y in range(len(solution) // columns):
        for step, x in enumerate(range(columns)[:: -1 if y % 2 else 1]):
            move = [Pad.LEFT if y % 2 else Pad.RIGHT] if step else [Pad.DOWN] * bool(y)
            game.pad(*move, Pad.X if solution[y * columns + x] == BACKSLASH else Pad.Y, pad=pad)


def test_a_whole_game_and_the_next(game):
    game.pad(Pad.A)
    draw(game, game.solution(), 5)
    assert "Flawless" in game.result()
    game.pad(Pad.A)
    assert game.rows == ["....."] * 5
    game.pad(Pad.RIGHT_SHOULDER)
    assert game.card.startswith("Hint")
    game.pad(Pad.LEFT_SHOULDER, Pad.SELECT)
    assert game.rows == ["....."] * 5 and game.card.startswith("Check")
    game.pad(Pad.START)
    go_to(game, "settings")
    go_to(game, "swap_taps")
    game.pad(Pad.B, Pad.B)
    assert game.app.settings.swap_taps and screen(game) == "PlayScreen"


def test_a_kiosks_rush_is_played_and_signed(start):
    game = start((1920, 1080), kiosk=KIOSK)
    game.pad(Pad.A, Pad.START)  # past the first board
    go_to(game, "rush")
    game.pad(Pad.START)
    wait_for_the_board(game)
    draw(game, game.solution(), 4)
    game.pad(Pad.START)
    for id in ("end-run", "sign", "K", "I", "T", "done"):
        go_to(game, id)
    go_to(game, "leave")
    assert (screen(game), game.app.scores.all()[0].initials) == ("Attract", "KIT")


def test_a_stick_moves_once_for_a_push_however_it_trembles(game):
    game.pad(Pad.A)
    for value in (0.2, 0.7, 0.55, 0.65, 0.5, 0.9, 0.1, -0.3, 0.8, 0):
        game.send(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=value)
    for value in ((0, -1), (0, 0)):
        game.send(pygame.JOYHATMOTION, instance_id=0, hat=0, value=value)
    assert cursor(game) == 7


def test_a_held_direction_runs_to_the_edge_and_stays_on_the_board(game):
    game.pad(Pad.A)
    game.send(pygame.JOYBUTTONDOWN, instance_id=0, button=Pad.RIGHT)
    game.wait(2)
    assert (cursor(game), game.app.screen.focus) == (4, None)


@pytest.mark.parametrize("how", ["unplugged", "stuck"])
def test_a_direction_that_is_never_let_go_stops(game, how):
    game.send(pygame.JOYAXISMOTION, instance_id=3, axis=1, value=1)
    if how == "stuck":
        game.wait(STUCK_SECONDS, step=0.5)
    else:
        game.send(pygame.JOYDEVICEREMOVED, instance_id=3)
    game.board_screen.controller.view.cursor = 0
    game.wait(1)
    assert cursor(game) == 0


def test_a_mapped_controller_is_heard_once(game):
    game.pad(Pad.A)
    game.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    game.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=30000)
    game.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_Y)
    assert game.rows[1] == "./..."


@pytest.mark.parametrize("kind", [1, 3], ids=["controller", "arcade stick"])
def test_a_device_that_sdl_invents_is_plugged_in_during_a_game(game, monkeypatch, kind):
    libraries = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("only the Linux wheel's SDL is known to be here")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sdl = ctypes.CDLL(str(libraries[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    DesktopHost.open_pads(game.host)
    game.frame()
    game.app.device.pads.clear()
    index = sdl.SDL_JoystickAttachVirtual(kind, 2, 15, 1)
    try:
        game.frame()
        stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        for is_down in (1, 0) * 2:
            game.pause()
            sdl.SDL_JoystickSetVirtualButton(stick, 0, is_down)
            game.frame()
        assert (len(game.app.device.pads), game.rows[0]) == (1, "\\....")
        sdl.SDL_JoystickDetachVirtual(index)
        game.frame()
        assert game.app.device.pads == []
    finally:
        pygame.joystick.quit()


# --- Duel ---


def start_a_duel(game, pad):
    game.pad(Pad.START, pad=pad)
    go_to(game, "duel", pad)
    game.pad(Pad.START, pad=pad)
    wait_for(game, Phase.RACING)


def first_cells(game):
    return [racer.game.board[0] for racer in duel_screen(game).duel.racers]


def test_two_pads_keep_their_sides_whoever_starts(game):
    plug_in(game, 4)
    plug_in(game, 9)
    start_a_duel(game, 9)
    game.pad(Pad.X, pad=4)
    game.pad(Pad.Y, pad=9)
    game.pad(Pad.Y, Pad.LEFT_SHOULDER, pad=12)  # a third has no board
    assert first_cells(game) == [BACKSLASH, SLASH]


def test_a_second_pad_joins_in_mid_round(game):
    start_a_duel(game, 0)
    game.pad(Pad.X)
    game.pad(Pad.A, Pad.Y, pad=1)
    assert first_cells(game) == [BACKSLASH, SLASH]


def test_a_pad_that_falls_out_pauses_the_duel_and_gets_its_side_back(game):
    start_a_duel(game, 0)
    game.send(pygame.JOYDEVICEREMOVED, instance_id=0)
    assert screen(game) == "DuelPause"
    game.pad(Pad.START, pad=1)
    wait_for(game, Phase.RACING)
    game.pad(Pad.Y, pad=1)
    assert first_cells(game) == [SLASH, 0]


def test_one_players_buttons_are_not_the_others(game):
    plug_in(game, 0)
    plug_in(game, 1)
    start_a_duel(game, 0)
    game.pad(Pad.X, *[Pad.DOWN] * 6)
    assert game.app.screen.focus == "undo:0"
    game.pad(Pad.A, *WAYS * 2, pad=1)
    assert first_cells(game) == [BACKSLASH, BACKSLASH]
    game.pad(Pad.A)
    assert first_cells(game) == [0, BACKSLASH]


# --- Arrows alone ---


def out_of_reach(game):
    """Searches every path of arrows, putting the focus and the scroll back before each try."""
    top, stack = game.app.screen, game.app.stack
    if isinstance(top, Page) and not top.focus:  # as it would open for a player with keys
        stack.focus_on(top.first_focus(stack.controls()))
    left = {each.id for each in stack.focusable()} - {top.focus}

    def place():
        return top.focus, getattr(top, "scroll", 0)

    def return_to(focus, scroll):
        if scroll != place()[1]:
            stack.invalidate()
        top.focus, top.focus_box, top.scroll = focus, None, scroll

    places, seen = [place()], set()
    for start in places:
        for command, direction in ARROWS.items() if left else ():
            return_to(*start)
            controls = stack.focusable()
            if not (isinstance(top, Page) and top.command(command)):
                game.app.input._move_focus(controls, direction)
            # The same control at another scroll is worth a try only up and down.
            name = place() if direction[1] else top.focus
            if name not in seen:
                seen.add(name)
                places.append(place())
                left.discard(top.focus)
        assert len(places) < 2000
    return_to(*places[0])
    return left


@sweep(
    ("size", "kiosk"),
    [((360, 720), None), ((1000, 720), None), ((1080, 1920), KIOSK)],
    keep=((1080, 1920), KIOSK),
    ids=["phone", "desktop", "kiosk"],
)
def test_the_arrows_reach_every_button(start, size, kiosk):
    game, missed = start(size, kiosk=kiosk), {}
    for name in (kiosk_tour if kiosk else tour.play_tour)(game):
        if not name.startswith("attract") and (left := out_of_reach(game)):
            missed[name] = left
    assert missed == {}


def test_a_second_arrow_at_the_edge_leaves_the_board_and_another_returns(game):
    for _ in range(6):
        game.key(pygame.K_RIGHT)
    assert (cursor(game), game.app.screen.focus) == (4, None)
    game.key(pygame.K_RIGHT)
    assert game.app.screen.focus
    game.key(pygame.K_LEFT)
    game.key(pygame.K_RETURN)
    assert game.rows[0] == "....\\"


def test_a_racer_cannot_end_the_duel_that_the_other_has_just_paused(game):
    plug_in(game, 0)
    plug_in(game, 1)
    start_a_duel(game, 0)
    game.pad(Pad.B)
    for button in (Pad.DOWN, Pad.A):
        game.send(pygame.JOYBUTTONDOWN, instance_id=1, button=button)
        game.wait(0.15)
    assert screen(game) == "DuelPause"


def test_a_pad_that_falls_out_pauses_a_duel_against_the_mouse(game):
    start_a_duel(game, 0)
    game.tap(duel_screen(game).lanes[1].controller.view.viewport.box_of_cell(0).centre)
    game.send(pygame.JOYDEVICEREMOVED, instance_id=0)
    assert screen(game) == "DuelPause"


def test_start_signs_and_types_no_letter(game):
    game.press("menu", "rush", "start")
    wait_for_the_board(game)
    game.solve()
    game.press("back", "end-run")
    for id in ("sign", "K"):
        go_to(game, id)
    game.pad(Pad.START)
    assert (screen(game), game.app.scores.all()[0].initials[:2]) == ("RunOver", "K-")


@pytest.mark.parametrize("size", [(1000, 720), (360, 720), (480, 320)])
def test_a_pad_reaches_every_tile_of_the_journey(start, size):
    game = start(size)
    game.pad(Pad.START)
    go_to(game, "journey")
    assert game.app.screen.focus == "lesson"
    for level in game.app.free_play.journey.chapters[0].levels:
        go_to(game, f"level:{level.number}" if level.number else "finale")
        assert game.app.free_play.level == level
        game.app.go_back()
        game.frame()


def test_start_pressed_twice_counts_once(game):
    game.press("menu", "rush", "start")
    wait_for_the_board(game)
    for _ in range(2):
        game.post(pygame.JOYBUTTONDOWN, instance_id=0, button=Pad.START)
        game.send(pygame.JOYBUTTONUP, instance_id=0, button=Pad.START)
    assert screen(game) == "RushPause"
