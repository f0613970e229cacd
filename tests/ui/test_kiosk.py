"""A visitor's journey, with finger events only."""

from datetime import timedelta

import pygame
import pytest
import zxingcpp

from game.formats.tatham import write_id
from game.host.folder import FolderStorage
from game.modes.free_play.mode import FreePlay
from game.modes.tutorial import STAGES
from game.profile.band import Band
from game.profile.kiosk_config import KioskConfig
from game.profile.scores import Table, top_ten
from game.profile.settings import Settings
from game.ui.kiosk.app import STAFF_HOLD_SECONDS
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.idle import COUNTDOWN_SECONDS
from game.ui.kiosk.log import LOG_NAME, MOST_LOG_CHARACTERS
from tests.ui.rushing import run_a_rush
from tools.tours.kiosk import KIOSK, follow_the_hand


def screen(game):
    return type(game.app.screen).__name__


def walk_up(game, choice="play"):
    game.pause()
    game.tap((200, 200))
    game.press("skip", choice)


def hold_a_corner(game):
    game.drag((game.app.renderer.whole.w - 2, 2), hold=STAFF_HOLD_SECONDS + 0.2)


@pytest.fixture
def kiosk(start):
    return start((800, 480), kiosk=KIOSK)


def test_the_whole_journey(start, tmp_path):
    game = start((800, 480), FolderStorage(tmp_path), KIOSK)
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(12, step=0.5)

    for finger in range(4):  # a palm wakes it, and chooses nothing
        game.point("down", (380 + 9 * finger, 240), finger=finger)
    for finger in range(4):
        game.point("up", (380 + 9 * finger, 240), finger=finger)
    assert (screen(game), game.app.screen.mode.game.steps) == ("Welcome", [])
    follow_the_hand(game)
    game.press("next", "more", "tutorial")
    for _ in STAGES:
        game.solve()
        game.press("next")

    for phase in ("down", "up"):  # two hands at once both count
        game.point(phase, game.at(0, 0))
        game.point(phase, game.at(2, 2), finger=1)
    assert game.rows == ["\\..", "...", "..\\"]
    game.solve()
    game.press(
        "Next level", "Hint", "Home", "more", "Settings", "theme:dark", "Back", "Back", "Rush"
    )
    run_a_rush(game, "ABC")
    first_day = game.host.day

    game.wait(KIOSK.idle_seconds + 1, step=0.5)
    assert screen(game) == "StillPlaying"
    game.wait(COUNTDOWN_SECONDS, step=0.5)
    assert screen(game) == "Attract"
    assert (game.app.settings, game.app.free_play.game.steps) == (Settings(), [])
    assert {path.name.split(".")[0] for path in tmp_path.iterdir()} == {"counts", "public", "wall"}

    game.host.day += timedelta(1)
    walk_up(game, "Rush")
    run_a_rush(game, "XY")
    game.press("Back", "more", "today", "daily")
    assert game.app.free_play.attempt.day == first_day + timedelta(1)
    scores = start((800, 480), FolderStorage(tmp_path), KIOSK).app.scores.all()  # a power cut
    assert [score.initials for score in top_ten(scores, game.host.day)] == ["XY-"]
    assert {score.initials for score in top_ten(scores)} == {"ABC", "XY-"}


def test_a_touch_during_the_countdown_keeps_the_board_and_draws_nothing(kiosk):
    walk_up(kiosk)
    kiosk.tap(kiosk.at(0, 0))
    spot = kiosk.at(0, 4)
    kiosk.wait(KIOSK.idle_seconds + 5, step=0.5)
    kiosk.tap(spot)
    kiosk.wait(COUNTDOWN_SECONDS, step=0.5)
    assert (screen(kiosk), "".join(kiosk.rows)) == ("PlayScreen", "\\" + "." * 24)


def test_something_left_on_the_glass_is_no_visitor(kiosk):
    walk_up(kiosk)
    x, y = kiosk.at(2, 2)
    kiosk.point("down", (x, y))
    for second in range(int(KIOSK.idle_seconds) + COUNTDOWN_SECONDS + 4):
        kiosk.frame(0.98)
        kiosk.point("move", (x + second % 2, y))
    assert screen(kiosk) == "Attract"
    walk_up(kiosk)
    assert screen(kiosk) == "PlayScreen"


def test_a_visitor_cannot_quit_or_reach_outside(kiosk):
    walk_up(kiosk)
    kiosk.host.copy("3x2:b0f2a0")
    for key in (pygame.K_q, pygame.K_v, pygame.K_o, pygame.K_c):
        kiosk.key(key, mod=pygame.KMOD_LCTRL)
    kiosk.key(pygame.K_F11)
    kiosk.send(pygame.QUIT)
    kiosk.send(pygame.DROPTEXT, text="3x2:b0f2a0")
    assert kiosk.app.running
    assert (screen(kiosk), kiosk.host.window.size, len(kiosk.rows)) == ("PlayScreen", (800, 480), 5)
    offered = set()
    for button in ("Home", "more", "Settings"):
        kiosk.press(button)
        offered |= {control.id for control in kiosk.app.controls()}
    assert not offered & {"open", "share", "export", "import", "full-screen"}
    assert {"settings", "volume:0"} <= offered


def test_staff_clear_the_scores_and_quit(kiosk):
    walk_up(kiosk, "Rush")
    run_a_rush(kiosk, "A")
    hold_a_corner(kiosk)
    kiosk.press(*"2468", "OK", "Clear the scores")
    assert kiosk.app.scores.all()
    kiosk.press("Clear them")
    assert kiosk.app.scores.all() == []
    kiosk.press("Quit Slant")
    assert not kiosk.app.running


def test_guessing_the_pin_locks_the_pad_for_a_while(kiosk):
    hold_a_corner(kiosk)
    kiosk.press(*["1", "OK"] * 3, "Close")
    hold_a_corner(kiosk)
    kiosk.press(*"2468", "OK")
    assert screen(kiosk) == "PinPad"
    kiosk.wait(60, step=1)
    hold_a_corner(kiosk)
    kiosk.press(*"2468", "OK")
    assert screen(kiosk) == "StaffPage"


def test_without_a_pin_there_is_no_way_in(start):
    game = start((800, 480), kiosk=KioskConfig())
    hold_a_corner(game)
    assert screen(game) == "Welcome"


def test_an_error_in_a_scene_is_logged_and_leads_to_the_attract_screen(kiosk, monkeypatch):
    for number in range(4):
        walk_up(kiosk)

        def broken(screen, text=f"fault {number} " + "x" * 30_000):
            raise RuntimeError(text)

        monkeypatch.setattr(FreePlay, "check", broken)
        kiosk.app.stack.invalidate()
        kiosk.press("Check")
        assert isinstance(kiosk.app.screen, Attract)
    log = kiosk.host.storage.read(LOG_NAME)
    assert "RuntimeError: fault 3" in log
    assert len(log) <= MOST_LOG_CHARACTERS


def test_the_menus_offer_only_the_operators_bands(start):
    bands = (Band(6, 6, "easy"), Band(8, 8, "hard"))
    game = start((800, 480), kiosk=KioskConfig(bands=bands))
    walk_up(game)
    game.press("band")
    for size, tier in (("6×6", "tier:easy"), ("8×8", "tier:hard")):
        game.press(size)
        offered = {control.id for control in game.app.controls()}
        assert offered == {"close", "6×6", "8×8", tier, "play"}
    game.press("play")
    assert game.app.free_play.attempt.band == bands[1]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_qr_code_holds_a_link_to_this_puzzle(kiosk, theme):
    walk_up(kiosk)
    kiosk.app.player.change_settings(theme=theme)
    kiosk.choose_band("10×10")
    kiosk.press("tools", "To your phone")
    grey = pygame.image.tobytes(kiosk.picture(), "RGB")[1::3]
    (code,) = zxingcpp.read_barcodes(memoryview(grey).cast("B", (480, 800)))
    assert code.text == f"{KIOSK.address}#{write_id(kiosk.app.free_play.game.puzzle)}"


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_rotation_turns_picture_and_touch_together(start, rotate):
    game = start((800, 480), kiosk=KIOSK, rotate=rotate)
    walk_up(game)
    upright = pygame.transform.rotate(game.picture(), rotate)
    assert pygame.image.tobytes(upright, "RGB") == pygame.image.tobytes(
        game.app.painter.surface, "RGB"
    )
    game.point("down", game.at(1, 3))
    game.point("up", game.at(1, 3))
    assert game.rows[3] == ".\\..."
    game.wait(0.2)
    spot = {"touch_id": 1, "finger_id": 5, "x": 0.55, "y": 0.5}
    before = game.picture()
    game.send(pygame.FINGERDOWN, **spot)
    game.wait(0.1)
    changed = pygame.mask.from_threshold(game.picture(), 0, (1, 1, 1, 255), before)
    changed.invert()
    # A diagonal stops short of its cell's sides, and the spot may be right beside one.
    assert any(rect.inflate(24, 24).collidepoint(440, 240) for rect in changed.get_bounding_rects())


def test_a_hand_resting_in_a_corner_or_beside_a_menu_is_not_in_the_way(kiosk):
    walk_up(kiosk)
    kiosk.point("down", (2, 478), finger=3)
    kiosk.tap(kiosk.at(2, 2))
    kiosk.wait(STAFF_HOLD_SECONDS + 1)
    kiosk.press("Home")
    kiosk.point("down", (4, 240), finger=4)
    kiosk.press("more", "Settings")
    assert screen(kiosk) == "SettingsPage"


def test_the_staff_page_is_not_left_for_the_next_visitor(kiosk):
    hold_a_corner(kiosk)
    kiosk.press(*"2468", "OK")
    kiosk.wait(KIOSK.idle_seconds + 2, step=0.5)
    kiosk.tap((400, 240))
    assert screen(kiosk) == "Welcome"


def test_no_staff_page_waits_under_a_second_pin_pad(kiosk):
    hold_a_corner(kiosk)
    kiosk.press(*"2468", "ok")
    hold_a_corner(kiosk)
    kiosk.wait(KIOSK.idle_seconds + 2, step=0.5)
    kiosk.tap((400, 240))
    assert not {"StaffPage", "PinPad"} & {type(each).__name__ for each in kiosk.app.stack.screens}


def test_a_double_tap_does_not_clear_the_scores(kiosk):
    kiosk.app.scores.add(100, kiosk.host.day)
    hold_a_corner(kiosk)
    kiosk.press(*"2468", "ok")
    box = kiosk.control("clear-scores").box
    spot = box.x + 40, box.bottom - 8
    for _ in range(3):
        kiosk.tap(spot)
        kiosk.wait(0.2)
    assert kiosk.control("clear-them").box.holds(spot)
    assert len(kiosk.app.scores.all()) == 1


def test_the_clock_waits_behind_the_welcome_the_staff_and_the_countdown(kiosk):
    kiosk.tap((200, 200))
    kiosk.wait(10, step=0.5)
    hold_a_corner(kiosk)
    kiosk.press(*"2468", "ok")
    kiosk.wait(KIOSK.idle_seconds + 10, step=0.5)
    assert (screen(kiosk), kiosk.app.free_play.attempt.seconds) == ("StillPlaying", 0)


@pytest.mark.parametrize("way", [("play",), ("rush", "start"), ("duel", "start")])
def test_a_hand_resting_in_a_corner_does_not_interrupt_play(kiosk, way):
    walk_up(kiosk, way[0])
    kiosk.press(*way[1:])
    playing = screen(kiosk)
    hold_a_corner(kiosk)
    assert screen(kiosk) == playing


@pytest.mark.parametrize(("has_begun", "next_screen"), [(True, "Leaving"), (False, "Attract")])
@pytest.mark.parametrize("put_aside", [(), ("tools", "new")])
def test_im_done_asks_exactly_when_a_puzzle_is_half_done(kiosk, has_begun, next_screen, put_aside):
    walk_up(kiosk)
    if has_begun:
        kiosk.draw(0, 1)
    kiosk.press(*put_aside, "menu", "rush", "start", "back", "end-run", "leave")
    assert screen(kiosk) == next_screen


def test_a_kiosk_neither_shows_nor_clears_the_scores_of_a_player_on_its_machine(start):
    own = start()
    own.app.scores.add(700, own.host.day, "ME")
    own.app.scores.add(900, own.host.day, "OLD", table=Table.OLD)
    storage = own.host.storage
    scores = start((800, 480), storage, KIOSK).app.scores
    assert [each.initials for each in scores.all()] == ["OLD"]
    scores.clear()
    assert start((800, 480), storage, KIOSK).app.scores.all() == []
    assert len(start(storage=storage).app.scores.all()) == 2
