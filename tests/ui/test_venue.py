"""A kiosk's reach, its queue, and what its operator can set."""

from datetime import timedelta
from itertools import combinations

import pygame
import pytest

from game.host.storage import MemoryStorage
from game.profile.kiosk_config import QuietHours
from game.profile.venue import MODES
from game.text.languages import LANGUAGES, language
from game.ui.framework.routes import To
from game.ui.framework.tile import Tile
from game.ui.kiosk.app import INITIALS_IDLE_SECONDS
from game.ui.screens.rush.ending import RunOver
from game.ui.toolkit.theme import LIGHT
from game.ui.toolkit.widgets import Label, Veil
from tests.sweeps import sweep
from tests.ui.fitting import check_screen
from tests.ui.test_kiosk import hold_a_corner, screen, walk_up
from tools.tours.kiosk import KIOSK, kiosk_tour
from tools.tours.rush import wait_for_the_board

TALL = (1080, 1920)


@pytest.fixture
def kiosk(start):
    return lambda size=(800, 480), storage=None, **keys: start(
        size, storage, KIOSK._replace(**keys)
    )


def ids(game):
    return {each.id for each in game.app.controls()}


def words(game):
    return [each.text for each in game.app.stack.widgets() if isinstance(each, Label)]


def finish_a_rush(game):
    walk_up(game, "rush")
    game.press("start")
    wait_for_the_board(game)
    game.solve()
    game.press("back", "end-run")
    assert isinstance(game.app.screen, RunOver)


def let_staff_in(game):
    hold_a_corner(game)
    game.press(*"2468", "ok")


# --- Reach ---


def test_lowered_all_that_can_be_touched_is_in_the_lower_half(kiosk):
    game = kiosk(TALL)
    for name in kiosk_tour(game, is_lowered=True):
        middle = game.app.whole.h / 2 - 0.01
        assert all((each.clip or each.box).y >= middle for each in game.app.controls()), name
        assert name.startswith("attract") or game.app.area.y >= middle, name


@sweep("size", [TALL, (1920, 1080)], keep=TALL, ids=str)
def test_no_screen_is_left_half_empty(kiosk, size):
    game = kiosk(size)
    for name in kiosk_tour(game):
        area, shown = game.app.area, [*game.app.stack.behind(), *game.app.stack.widgets()]
        boxes = [each.box for each in shown if not isinstance(each, Veil)]
        levels = [area.y + area.h * (step + 0.5) / 50 for step in range(50)]
        filled = [y for y in levels if any(box.y - 8 <= y <= box.bottom + 8 for box in boxes)]
        assert len(filled) > 25, name
        assert (
            max(box.right for box in boxes) - min(box.x for box in boxes) > area.w / 2
            or "paused" in name
        ), name


def test_the_button_lowers_for_one_visit_and_a_double_tap_counts_once(kiosk):
    game = kiosk(TALL)
    walk_up(game)
    game.tap(game.at(0, 0))
    game.pause()
    for _ in range(2):
        game.tap(game.control("reach").box.centre)
    assert game.app.area.y > 0
    game.pause()
    game.tap(game.at(1, 0))
    assert game.rows[0] == "\\\\..."
    game.press("menu", "leave", "really-leave", "wake")
    assert game.app.area.y == 0


def test_the_key_lowers_every_visit_and_a_wide_screen_has_no_button(kiosk):
    game = kiosk(TALL, lowered=True)
    game.press("wake")
    assert game.app.area.y > 0
    game.press("reach")
    assert game.app.area.y == 0
    game.press("skip", "play", "menu", "leave", "wake")
    assert game.app.area.y > 0
    wide = kiosk((1920, 1080), lowered=True)
    wide.press("wake")
    assert (wide.app.area.y, "reach" in ids(wide)) == (0, False)


def test_a_turned_panel_is_tall_too(start):
    game = start((1920, 1080), kiosk=KIOSK, rotate=90)
    game.press("reach")
    assert (screen(game), game.app.area.y > 0) == ("Welcome", True)


# --- The queue ---


@pytest.mark.parametrize("where", ["home", "win", "review", "still playing"])
def test_im_done_starts_afresh(kiosk, where):
    game = kiosk()
    game.press(
        "language:de",
        "skip",
        "more",
        "settings",
        "theme:dark",
        "large_text",
        "back",
        "back",
        "play",
    )
    game.solve()
    if where == "home":
        game.press("menu")
    elif where == "win":
        game.wait(4)
        game.app.home()
    else:
        game.wait(4 if where == "review" else KIOSK.idle_seconds + 2, step=0.5)
    spot = game.control("leave").box.centre
    game.pause()
    for _ in range(2):
        game.tap(spot)
    assert (screen(game), language()) == ("Attract", "en")
    assert (game.app.settings.theme, game.app.player.results().bands) == ("system", {})


def test_im_done_asks_before_it_clears_a_puzzle(kiosk):
    game = kiosk()
    walk_up(game)
    game.tap(game.at(0, 0))
    game.press("menu", "leave", "stay")
    assert game.rows[0] == "\\...."


def test_a_tap_that_meets_the_countdown_as_it_opens_clears_nothing(kiosk):
    game = kiosk()
    walk_up(game)
    while screen(game) != "StillPlaying":
        game.frame(0.5)
    game.tap(game.control("leave").box.centre)
    assert screen(game) == "PlayScreen"


@pytest.mark.parametrize("leaves_by", ["done", "walking away"])
def test_nobody_can_sign_over_the_last_players_initials(kiosk, leaves_by):
    game = kiosk()
    finish_a_rush(game)
    game.press("sign", *"KIT")
    if leaves_by == "done":
        game.press("done")
    else:
        game.wait(INITIALS_IDLE_SECONDS + 1, step=0.5)
    assert (screen(game), "sign" in ids(game)) == ("RunOver", False)
    assert [each.initials for each in game.app.scores.all()] == ["KIT"]


def test_the_regulars_tools_are_out_of_the_way(kiosk):
    game = kiosk()
    walk_up(game)
    game.tap(game.at(0, 0))
    game.type("kp")
    game.new_puzzle()
    game.press("tools")
    offered = ids(game)
    game.press("close", "menu")
    offered |= ids(game)
    game.press("more", "settings")
    assert not (offered | ids(game)) & {"checkpoint", "pencil", "unfinished", "colour_chains"}


# --- The operator ---


@pytest.mark.parametrize("initials", ["ASS", "BAD"])
def test_rude_initials_are_never_stored(kiosk, initials):
    game = kiosk(refused_initials=("BAD",))
    finish_a_rush(game)
    game.press("sign", *initials)
    assert "done" not in ids(game) and "Choose other initials" in words(game)
    game.press("back")
    assert [each.initials for each in game.app.scores.all()] == ["---"]
    game.press("sign", *"FUN", "done")  # by way of two letters that are refused
    assert [each.initials for each in game.app.scores.all()] == ["FUN"]


def test_initials_from_before_the_list_are_not_shown(kiosk):
    game = kiosk()
    game.app.scores.add(500, game.host.day, "WTF")
    while game.app.screen.scene != "scores":
        game.frame(0.5)
    assert "500" in words(game) and "WTF" not in words(game)


def test_staff_remove_one_score(kiosk):
    game = kiosk()
    for points in (100, 200, 300):
        game.app.scores.add(points, game.host.day, key=str(points))
    let_staff_in(game)
    game.press("remove-score", "remove:100", "keep-it", "remove:200", "remove-it")
    assert [each.points for each in kiosk(storage=game.host.storage).app.scores.all()] == [100, 300]


def test_staff_see_visits_solves_and_runs_by_day(kiosk):
    storage = MemoryStorage()
    game = kiosk(storage=storage)
    walk_up(game)
    game.solve()
    game.press("tools", "undo", "redo", "next")
    game.solve()
    game.press("leave")
    game.host.day += timedelta(1)
    game.pause()
    finish_a_rush(game)
    after_a_power_cut = kiosk(storage=storage)
    after_a_power_cut.host.day = game.host.day
    let_staff_in(after_a_power_cut)
    shown = " ".join(words(after_a_power_cut))
    assert "15 March 2026 1 0 1 14 March 2026 1 2 0" in shown


def test_the_title_languages_and_modes(kiosk):
    game = kiosk(title="Musée de Łódź", languages=("fr", "en"), modes=("journey", "duel"))
    assert (language(), ids(game)) == ("fr", {"wake", "language:fr", "language:en"})
    assert "Musée de Łódź" in words(game)
    for _ in range(200):
        game.frame(0.9)
        assert game.app.screen.scene in ("mosaic", "wall")
    game.press("language:en", "skip")
    assert language() == "en" and "Musée de Łódź" in words(game)
    assert ids(game) & {"journey", "today", "rush", "duel"} == {"journey", "duel"}
    game.type("d")
    assert game.app.free_play.attempt.day is None


def test_today_has_no_rush_where_there_is_none(kiosk):
    game = kiosk(modes=("today",))
    game.app.open(To.TODAY)
    assert ids(game) == {"back", "daily", "challenge"}


def test_quiet_hours_are_dark_but_cut_no_visit_short(kiosk):
    game = kiosk(TALL, quiet_hours=QuietHours(22 * 60, 7 * 60))
    walk_up(game)
    game.host.minute = 22 * 60
    game.solve()
    game.press("leave")
    game.wait(2)
    assert pygame.transform.average_color(game.picture())[:3] == (0, 0, 0)
    drawn = game.host.presented
    game.wait(60, step=1)
    assert game.host.presented == drawn
    game.host.minute = 7 * 60
    game.frame()
    assert screen(game) == "Attract"
    game.host.minute = 23 * 60
    game.frame()
    game.tap((200, 200))
    assert screen(game) == "Welcome"


# --- Mistakes ---


@pytest.mark.parametrize("aim", ["undo", "check"])
def test_a_late_tap_on_the_bar_ends_no_visit_and_no_result(kiosk, aim):
    game = kiosk(TALL)
    walk_up(game)
    game.draw(0, game.solution()[0])
    spot = game.control(aim).box.centre
    game.solve()
    game.wait(0.7)
    game.tap(spot)
    assert (screen(game), game.app.free_play.won) == ("PlayScreen", True)


def test_a_visitors_first_board_has_the_rules(kiosk):
    game = kiosk()
    walk_up(game)
    assert "No loops" in game.card


def test_a_stuck_stick_that_trembles_is_no_visitor(kiosk):
    game = kiosk(idle_seconds=5)
    for second in range(60):
        game.post(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=1 - second % 2 / 30)
        game.wait(1, step=0.5)
        assert second < 40 or screen(game) == "Attract"


def test_staff_do_not_get_the_visitors_language(kiosk):
    game = kiosk(languages=("fr", "ja"))
    game.press("language:ja")
    hold_a_corner(game)
    game.press(*KIOSK.pin, "ok")
    assert (screen(game), language()) == ("StaffPage", "fr")


def test_a_keyboard_makes_no_pencil_marks(kiosk):
    game = kiosk()
    walk_up(game)
    for _ in range(2):
        game.key(pygame.K_RIGHT, mod=pygame.KMOD_LSHIFT)
    assert not game.app.free_play.game.marks


def test_initials_that_are_left_by_back_can_be_corrected(kiosk):
    game = kiosk()
    finish_a_rush(game)
    game.press("sign", "J", "P", "back", "sign", "erase", "O", "done")
    assert game.app.scores.all()[0].initials == "JO-" and "sign" not in ids(game)


def test_a_late_tap_as_a_rush_ends_costs_no_chance_to_sign(kiosk):
    game = kiosk(idle_seconds=600)
    walk_up(game, "rush")
    game.press("start")
    wait_for_the_board(game)
    game.solve()
    while not isinstance(game.app.screen, RunOver):
        game.frame(0.5)
    game.wait(0.7)
    game.tap(game.control("leave").box.centre)
    assert "sign" in ids(game)


def test_the_button_that_removes_a_score_comes_into_view(kiosk):
    game = kiosk()
    for points in range(100, 1100, 100):
        game.app.scores.add(points, game.host.day, key=str(points))
    let_staff_in(game)
    game.press("remove-score", "remove:100")
    button = game.control("remove-it")
    assert button.clip.covers(button.box)


@pytest.mark.parametrize("size", [(800, 480), (480, 320), (320, 480), TALL])
def test_three_choices_and_then_the_rest_whatever_the_modes(kiosk, size, cut_texts):
    for modes in (each for count in range(5) for each in combinations(MODES, count)):
        game, offered = kiosk(size, modes=modes), []
        for way in (("wake", "skip"), ("more",) if modes else ()):
            game.press(*way)
            check_screen(game, modes)
            offered.append({each.id for each in game.app.controls() if isinstance(each, Tile)})
        first, rest = offered[0], offered[1] if modes else set()
        assert len(first) == 3 and "play" in first and not first & rest
        assert first | rest == {*modes, "play", "tutorial", "lessons"} and "settings" in ids(game)
        assert cut_texts == []


def test_im_done_waits_until_somebody_has_played(kiosk):
    game = kiosk()
    game.press("wake", "skip", "more", "settings", "back", "back")
    assert "leave" not in ids(game) and game.app.counts.by_day() == {}
    game.press("play", "menu", "leave", "wake", "skip")
    assert "leave" not in ids(game) and game.app.counts.by_day() == {game.host.day: (1, 0, 0)}


def test_staff_see_totals_and_download_the_counts(kiosk):
    game = kiosk()
    for back, what in ((40, "visits"), (40, "runs"), (30, "visits"), (0, "visits"), (0, "solves")):
        game.app.counts.add(game.host.day - timedelta(back), what)
    let_staff_in(game)
    days = "14 March 2026 1 1 0 12 February 2026 1 0 0"  # and none on which nobody came
    assert f"In all 3 1 1 The last 31 days 2 1 0 {days} Only" in " ".join(words(game))
    game.press("download")
    assert game.host.files["slant-counts.csv"].splitlines() == [
        "day,visits,solves,runs",
        "2026-02-02,1,0,1",
        "2026-02-12,1,0,0",
        "2026-03-14,1,1,0",
    ]


def test_the_staffs_volume_lasts_until_the_setting_is_edited(kiosk, monkeypatch):
    def loudness(**keys):
        heard = []
        game = kiosk(storage=storage, **keys)
        monkeypatch.setattr(game.app.sounds, "end_frame", lambda now, level: heard.append(level))
        game.frame()
        return heard[0]

    storage = MemoryStorage()
    assert loudness() == 0.6
    game = kiosk(storage=storage)
    let_staff_in(game)
    game.press("quieter", "quieter", "quieter", "louder")
    game.wait(1)
    assert "Volume: 40%" in words(game)
    assert (loudness(), loudness(volume=0.9)) == (0.4, 0.9)


def test_the_touch_test_fills_what_is_touched_and_follows_every_finger(kiosk):
    def colours():
        return [game.picture().get_at(spot) for spot in spots]

    game, spots = kiosk(), [(30, 20), (770, 460), (430, 20), (30, 460)]
    let_staff_in(game)
    game.press("touch-test")
    before = colours()
    for phase, colour in (("down", LIGHT.amber), ("up", LIGHT.teal_text)):
        for finger, spot in enumerate(spots[:3]):
            game.point(phase, spot, finger=finger)
        assert colours() == [*[pygame.Color(colour)] * 3, before[3]]
    game.wait(KIOSK.idle_seconds + 1, step=0.5)
    assert "TouchTest" not in [type(each).__name__ for each in game.app.stack.screens]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_staffs_page_fits_the_smallest_screen(kiosk, code, cut_texts):
    game = kiosk((320, 480), languages=(code,))
    game.app.counts.add(game.host.day, "visits")
    let_staff_in(game)
    game.press("clear-scores")
    cut_texts.clear()
    for distance in (0, 1000):
        game.app.screen.scroll_by(distance)
        check_screen(game, code)
    assert cut_texts == []


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), TALL])
def test_a_double_tap_clears_no_scores(kiosk, size):
    game = kiosk(size)
    game.app.scores.add(500, game.host.day)
    let_staff_in(game)
    game.pause()
    box = game.control("clear-scores").box
    for _ in range(2):
        game.tap((box.x + 30, box.bottom - 4))
    assert "clear-them" in ids(game) and len(game.app.scores.all()) == 1


def test_a_begun_level_does_not_take_the_place_of_a_visitors_puzzle(kiosk):
    game = kiosk()
    walk_up(game, "play")
    game.play({0: 1})
    puzzle = game.app.free_play.game.puzzle
    game.app.free_play.open_level(game.app.free_play.journey.levels[0])
    game.play({0: 1})
    game.press("menu", "play")
    assert game.app.free_play.game.puzzle == puzzle


def test_a_palm_on_a_language_chooses_none(kiosk):
    game = kiosk()
    x, y = game.control("language:de").box.centre
    for phase in ("down", "up"):
        for finger in range(4):
            game.point(phase, (x, y - 60 * finger), finger=finger)
    assert game.app.chosen_language != "de"


def test_a_visitor_who_is_still_there_can_still_sign(kiosk):
    game = kiosk(idle_seconds=30)
    finish_a_rush(game)
    game.wait(35, step=1)
    game.press("still-here")
    assert "sign" in ids(game)
