import itertools
import json

import pygame
import pytest

from game.core.grid import BACKSLASH, SLASH, opposite
from game.host.storage import MemoryStorage
from game.modes.rush.numbers import PATIENCE, START_SECONDS
from game.profile.importing import backup_of
from game.profile.run import RUNS
from game.ui.board.lattice import Lattice
from game.ui.framework.routes import To, ToPosition
from game.ui.screens.rush.ending import RunOver
from game.ui.screens.rush.pause import RushPause
from game.ui.toolkit.effects import Burst
from game.ui.toolkit.theme import ARCADE
from game.ui.toolkit.widgets import HoldRing, Label
from tests.modes.playing import on_the_clock
from tests.profile.making import FlakyStorage
from tests.profile.test_old_saves import sample
from tests.ui.fitting import check_screen
from tools.bench.rush_bot import busy_play
from tools.tours.rush import wait_for_the_board

PATIENCE_SECONDS = PATIENCE[0]


def begin(game, route=To.RUSH):
    game.app.open(route)
    on_the_clock(game.board_screen.mode)
    wait_for_the_board(game)
    return game.board_screen.mode


@pytest.fixture
def rush(game):
    return begin(game)


def shown(game, kind):
    return [each for each in game.app.stack.widgets() if isinstance(each, kind)]


def words(game):
    return " | ".join(label.text for label in shown(game, Label))


def slip(game, cell):
    game.draw(cell, opposite(game.solution()[cell]))
    game.wait(PATIENCE_SECONDS + 0.1)


def test_positions_follow_a_small_board_and_tapping_through_is_no_slip(either):
    either.app.open(To.RUSH)
    for side, left in ((3, 9), (4, 4), (5, 4), (6, 4)):
        wait_for_the_board(either)
        assert (len(either.rows), "".join(either.rows).count(".")) == (side, left)
        either.solve()
    run = either.board_screen.mode.run
    assert (run.combo, run.slips) == (21, [])


@pytest.mark.parametrize(("dx", "dy"), [(1, 1), (-1, -1), (1, -1), (-1, 1)])
@pytest.mark.parametrize(("near", "far"), [(0, 0.4), (0, 1.6), (-0.55, 0.5), (-0.75, 0.6)], ids=str)
def test_a_flick_draws_one_diagonal_and_is_judged_at_once(either, dx, dy, near, far):
    rush, wanted = begin(either), BACKSLASH if dx == dy else SLASH
    cell = next(each for each in (5, 6, 9, 10, *range(16)) if either.solution()[each] == wanted)
    x, y = rush.game.puzzle.grid.cell_xy(cell)
    either.drag(*(either.at(x + dx * at, y + dy * at) for at in (near, (near + far) / 2, far)))
    assert (rush.board.settled, rush.run.combo, rush.waiting) == ((cell,), 1, [])


def slash_cells(game):
    cells = [cell for cell, own in enumerate(game.solution()) if own == SLASH]
    return [(cell, game.at(cell % 4, cell // 4)) for cell in cells]


@pytest.mark.parametrize(
    "path", [[(26, -9), (40, -24), (52, -44)], [(60, -22)], [(12, -12), (15, -15)]], ids=str
)
def test_a_sloppy_flick_upwards_is_never_a_backslash(start, path):
    rush = begin(game := start((390, 844)))
    cell, (x, y) = slash_cells(game)[0]
    game.drag((x, y), *((x + dx, y + dy) for dx, dy in path))
    game.wait(2.2)
    assert (rush.board.settled, rush.run.slips) == ((cell,), [])


def test_a_first_tap_that_slides_is_not_judged(start):
    rush = begin(game := start((320, 480)))
    cell, (x, y) = slash_cells(game)[0]
    game.drag((x, y), (x + 12, y + 12))
    game.tap((x, y))
    assert (rush.board.settled, rush.run.slips) == ((cell,), [])


def test_a_long_flick_turns_the_tapped_cell_that_it_starts_in(game, rush):
    cell, spot = next(each for each in slash_cells(game) if each[0] > 3 and each[0] % 4 < 3)
    game.tap(spot)
    game.drag(spot, game.at(cell % 4 + 1.2, cell // 4 - 1.2))
    assert (rush.board.settled, rush.run.slips) == ((cell,), [])


def test_two_thumbs_flick_at_once(game, rush):
    game.finger, (first, *_, last) = True, slash_cells(game)
    for phase, far in (("down", 0), ("move", 20), ("move", 45), ("up", 45)):
        for finger, (_, (x, y)) in enumerate((first, last)):
            game.point(phase, (x + far, y - far), finger=finger)
        game.wait(0.25 * (phase == "down"))
    assert (rush.board.settled, rush.run.combo) == ((first[0], last[0]), 2)


def test_a_diagonals_own_key_is_judged_at_once(game, rush):
    game.key(pygame.K_RIGHT)
    game.type("/" if game.solution()[0] == SLASH else "\\")
    assert rush.run.combo == 1


def test_the_wait_shows_on_its_cell_and_a_ribbons_colour_comes_with_its_points(game, rush):
    game.play({3: game.solution()[3], 0: game.solution()[0], 12: game.solution()[12]})
    degrees = []
    while rush.waiting:
        game.frame(0.25)
        degrees += [ring.degrees for ring in shown(game, HoldRing) if ring.box.holds(game.at(0, 0))]
        assert bool(shown(game, Lattice)[0].picture.halves) != bool(rush.waiting)
    assert len(degrees) > 5 and degrees == sorted(set(degrees), reverse=True)
    assert "Ribbon of 1" in words(game)


def test_the_music_follows_the_multiplier_and_stops_with_the_run(game, rush, monkeypatch):
    loops = []
    monkeypatch.setattr(game.app.sounds, "play_music", loops.append)
    for cell in range(14):
        game.draw(cell, game.solution()[cell])
    assert list(dict.fromkeys(loops)) == [1, 2, 3]
    game.press("back")
    loops.clear()
    game.press("music", "go-on")
    game.wait(1)
    assert loops == []


def test_the_lobby_shows_the_table_of_the_last_run(game):
    game.app.open(To.RUSH_LOBBY)
    for start, table in (("daily-rush", "table:daily"), ("start", "table:today")):
        game.press(start)
        game.solve()
        game.press("back", "end-run", "back")
        assert game.control(table).chosen and "You" in words(game)


def test_a_board_by_keyboard_alone(game):
    game.app.open(To.RUSH_LOBBY)
    game.key(pygame.K_DOWN)
    game.app.stack.focus_on(game.control("start"))
    game.key(pygame.K_RETURN)
    on_the_clock(game.board_screen.mode)
    wait_for_the_board(game)
    solution = game.solution()
    for y, x in itertools.product(range(4), repeat=2):
        cell = 4 * y + (3 - x if y % 2 else x)
        game.type(" " * solution[cell])
        game.key(pygame.K_DOWN if x == 3 else pygame.K_LEFT if y % 2 else pygame.K_RIGHT)
    assert game.board_screen.mode.run.combo == 16


def test_a_slow_second_tap_and_a_hold_are_no_slip(game, rush):
    first, second = [divmod(c, 4)[::-1] for c, own in enumerate(game.solution()) if own == SLASH][
        :2
    ]
    game.tap(game.at(*first))
    game.wait(PATIENCE_SECONDS - 0.15)
    game.drag(game.at(*first), hold=0.3)
    game.drag(game.at(*second), hold=1.5)
    game.wait(2.2)
    assert (rush.run.combo, rush.run.slips) == (2, [])


def test_a_slip_shows_by_shape_and_in_words_without_wiping_the_next_press(game, rush):
    game.play({0: opposite(game.solution()[0])})
    game.frame()
    game.wait(PATIENCE_SECONDS - 0.15)
    game.point("down", game.at(3, 3))
    game.wait(0.3)
    picture = shown(game, Lattice)[0].picture
    assert (picture.inks[0].shape, picture.board[15]) == ("broken", BACKSLASH)
    assert "Slip! | −5 s, combo lost" in words(game)


def test_the_pitch_rises_with_the_combo_and_the_last_seconds_tick(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.app.sounds, "play", heard.append)
    begin(game)
    for cell in range(8):
        game.draw(cell, game.solution()[cell])
    game.wait(START_SECONDS + 6, step=0.25)
    notes = [f"combo-{step}" for step in (0, 1, 2, 3, 4, 5)] + ["bonus", "combo-1", "combo-2"]
    expected = ["go", *notes] + ["tick"] * 11 + ["win"]
    assert [
        name for name in heard if name not in ("backslash", "slash", "star", "ribbon")
    ] == expected


def test_a_hint_states_its_cost_and_cannot_be_bought_without_it(game, rush):
    assert game.control("hint").label == "Hint −10 s"
    game.type("h" * 12)
    assert rush.run.seconds == pytest.approx(START_SECONDS - 80, abs=0.5)


def test_the_clock_stops_only_with_the_board_hidden(game, rush):
    game.send(pygame.WINDOWFOCUSLOST)
    game.send(pygame.WINDOWFOCUSGAINED)
    game.wait(20, step=1)
    assert rush.run.seconds == pytest.approx(START_SECONDS, abs=0.5)
    assert not shown(game, Lattice) + game.app.stack.behind()


@pytest.mark.parametrize(("motion", "frames"), [("full", range(15, 61)), ("reduced", range(1, 4))])
def test_reduced_motion_leaves_only_the_clock_moving(game, motion, frames):
    game.app.player.change_settings(motion=motion)
    begin(game)
    game.play(dict(enumerate(game.solution()[:7])))
    game.wait(PATIENCE_SECONDS + 0.1)
    before = game.host.presented
    game.wait(1, step=1 / 60)
    assert game.host.presented - before in frames


def test_keys_meant_for_the_board_do_not_start_another_run(game, rush):
    game.solve()
    game.key(pygame.K_UP)
    while not isinstance(game.app.screen, RunOver):
        game.frame(0.5)
    game.key(pygame.K_RETURN)
    game.press("sign")
    game.type("zoey")
    game.key(pygame.K_RETURN)
    assert [score[:2] for score in game.app.scores.all()] == [("ZOE", rush.run.points)]
    game.press("again")
    on_the_clock(game.board_screen.mode)
    game.frame()
    assert f"Best {rush.run.points}" in words(game)


def test_a_run_outlives_closing_the_window_and_opens_paused(start, game, rush):
    slip(game, 0)
    rows = game.rows
    game.send(pygame.QUIT)
    game = start(storage=game.host.storage)
    game.wait(30, step=1)
    assert isinstance(game.app.screen, RushPause)
    game.press("go-on")
    assert (game.rows, game.board_screen.mode.run.seconds) == (rows, rush.run.seconds)
    game.press("back", "end-run")
    game.wait(1)
    assert not start(storage=game.host.storage).app.player.run.is_waiting


def test_each_slip_opens_as_it_stood(game, rush, monkeypatch):
    solution, opened = game.solution(), []
    game.draw(5, solution[5])
    slip(game, 2)
    slip(game, 9)
    game.press("back", "end-run")
    monkeypatch.setattr(game.app, "open", opened.append)
    game.press("slip", "slip")
    boards = [
        tuple(own if cell in drawn else 0 for cell, own in enumerate(solution))
        for drawn in ({5}, {5, 2})
    ]
    puzzle = rush.game.puzzle
    assert opened == [
        ToPosition(puzzle, boards[0], 2, True),
        ToPosition(puzzle, boards[1], 9, True),
    ]


@pytest.mark.parametrize("address", [None, "https://example.org/slant/"])
def test_share_says_copied_only_once_it_is(game, monkeypatch, address):
    copied = []
    monkeypatch.setattr(game.host, "copy", copied.append)
    monkeypatch.setattr(game.host, "page_address", lambda: address)
    rush = begin(game, To.DAILY_RUSH)
    game.solve()
    game.host.copy_result = True  # left over from something else
    game.press("back", "end-run", "share", "copy-link")
    game.wait(1)
    assert not game.card
    lines = ["Slant daily Rush, 14 March 2026", f"{rush.run.points} points", "🟩🟩"]
    lines += ["2 boards · longest combo 16 · 0 slips", *([address] if address else [])]
    assert copied == ["\n".join(lines)]
    for result, told in ((False, "out of reach"), (True, "Copied")):
        game.press("copy-link")
        game.host.copy_result = result
        game.frame()
        assert told in game.card


@pytest.mark.parametrize(("route", "is_hidden"), [(To.RUSH, False), (To.DAILY_RUSH, True)])
def test_a_daily_rush_shares_its_mosaic_only_when_asked(game, route, is_hidden):
    begin(game, route)
    game.solve()
    game.press("back", "end-run", "share")
    assert ("save-picture" not in {control.id for control in game.app.controls()}) == is_hidden


@pytest.mark.parametrize("size", [(320, 480), (480, 320), (360, 640)], ids=str)
def test_the_end_screen_has_room_for_its_buttons(start, cut_texts, size):
    game = start(size)
    begin(game)
    game.solve()
    game.press("back", "end-run")
    assert {"sign", "share"} <= {control.id for control in game.app.controls()}
    check_screen(game, "run-over")
    assert cut_texts == []


def test_a_score_made_while_storage_is_full_is_saved_later(start):
    game = start(storage=FlakyStorage())
    rush = begin(game)
    game.solve()
    game.host.storage.fill()
    game.press("back", "end-run")
    assert "cannot be saved yet" in words(game)
    game.press("sign", "A", "done")
    game.host.storage.fill(False)
    game.wait(4)
    later = start(storage=game.host.storage).app
    assert [each[:2] for each in later.scores.all()] == [("A--", rush.run.points)]
    assert not later.player.run.is_waiting


@pytest.mark.parametrize("gap", [0.12, 0.25])
def test_a_double_tap_on_start_draws_no_diagonal(start, gap):
    game = start((360, 720))
    game.app.open(To.RUSH_LOBBY)
    spot = game.control("start").box.centre
    game.tap(spot)
    game.wait(gap, step=0.01)
    game.tap(spot)
    wait_for_the_board(game)
    assert game.rows == ["..."] * 3


def test_a_link_opens_and_the_run_waits(start, game, rush):
    game.app.quit()
    later = start(storage=game.host.storage)
    later.bring("9x9:zz", "address")
    assert "broken" in words(later) + later.card
    later.bring("daily", "address")
    assert (later.app.screen, later.app.free_play.attempt.day) == (later.app.play, later.host.day)
    assert [run.key for run in later.app.player.run.waiting()] == [rush.run.key]


def test_a_hold_cut_short_by_lost_focus_is_no_slip(game, rush):
    cell = game.solution().index(SLASH)
    game.point("down", game.at(*rush.game.puzzle.grid.cell_xy(cell)))
    game.send(pygame.WINDOWFOCUSLOST)
    game.press("go-on")
    game.wait(3)
    assert (rush.run.slips, rush.waiting) == ([], [])


def test_a_finger_that_rolls_within_its_cell_still_holds(game, rush):
    x, y = game.at(*rush.game.puzzle.grid.cell_xy(cell := game.solution().index(SLASH)))
    game.point("down", (x, y))
    game.point("move", (x + 14, y))
    game.wait(0.6)
    game.point("up", (x + 14, y))
    assert rush.game.board[cell] == SLASH


def test_a_double_tap_buys_one_hint(game, rush):
    for _ in range(2):
        game.tap(game.control("hint").box.centre)
        game.wait(0.15)
    assert len(rush.board.hinted) == 1


def test_the_benchmarks_play_is_busy_and_repaints_as_a_whole_picture_would(game):
    bursts = 0
    for frame, _ in zip(range(900), busy_play(game.app), strict=False):
        game.frame()
        bursts += bool(shown(game, Burst))
        if frame % 37 == 0:
            patched = pygame.image.tobytes(game.picture(), "RGB")
            game.app.renderer.forget()
            game.app.draw()
            assert patched == pygame.image.tobytes(game.picture(), "RGB")
    assert bursts > 450


def test_a_stored_score_is_not_called_unsaved(game):
    begin(game)
    game.solve()
    game.press("back", "end-run")
    assert "cannot be saved" not in words(game)


def test_old_scores_and_a_run_left_under_old_rules_stand_under_results(start):
    storage = MemoryStorage()
    for name in ("scores.json", "run.json"):
        storage.write(name, json.dumps(sample(2, name)))
    game = start(storage=storage)
    game.app.open(To.RUSH_LOBBY)
    assert "1,730" not in words(game) and game.control("start").label == "Start"
    game.app.open(To.RESULTS)
    game.press("old-scores")
    assert "ABC · 14 March 2026 | 1,730 | Left unfinished | 20" in words(game)


def test_the_last_ribbon_of_a_board_runs_gold(game):
    rush = begin(game)
    game.play(dict(enumerate(game.solution()[:15])))
    game.draw(15, game.solution()[15])
    game.wait(0.7)
    halves = shown(game, Lattice)[0].picture.halves
    assert rush.won and len(halves) == 32
    assert not set(halves.values()) & {*ARCADE.vivid, *ARCADE.tints}


def test_an_older_backup_does_not_bring_back_a_run_that_has_scored(game):
    begin(game)
    game.solve()
    game.press("back")
    backup = backup_of(game.app.store)
    game.press("end-run")
    game.app.store.put(RUNS, [])  # as later runs would push it out
    game.bring(backup)
    assert game.app.scores.all() and not game.app.player.run.is_waiting


def test_a_run_that_is_put_aside_opens_at_no_start_until_it_is_taken_up(game, rush, start):
    game.press("back", "later")
    game.wait(1)
    later = start(storage=game.host.storage)
    assert later.app.screen is later.app.play
    later.press("menu", "rush", "start")
    later.frame()
    later.press("go-on")
    assert later.board_screen.mode.run.key == rush.run.key
    later.app.quit()
    assert isinstance(start(storage=game.host.storage).app.screen, RushPause)
