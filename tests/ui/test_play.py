"""The play screen's buttons, clock and ways to another puzzle."""

from datetime import date

import pygame
import pytest

from game.core.generator.bands import STANDARD_SIZES, daily_puzzle
from game.core.grid import opposite
from game.core.work import finish
from game.host.base import Host
from game.profile.band import Band
from game.ui.board.lattice import Lattice
from game.ui.screens.play.result import MosaicFade
from tools.tour import deal


def test_a_first_start_is_5x5_easy_with_a_tutorial_on_offer(start):
    game = start()
    assert game.app.free_play.attempt.band == (5, 5, "easy")
    assert game.control("tutorial").label == "Learn in a minute"
    game.tap(game.at(0, 0))
    assert (game.rows[0][0], game.card) == ("\\", "")


def test_a_whole_game_ends_in_its_mosaic_and_offers_the_next(either):
    either.solve()
    time, praise = either.result().splitlines()
    assert time.startswith("0:0") and praise.endswith("under par · Flawless")
    (fade,) = [each for each in either.app.stack.widgets() if isinstance(each, MosaicFade)]
    assert list(fade.mosaic.board) == either.app.free_play.game.board
    solved = either.rows
    either.tap(either.at(0, 0))
    assert either.rows == solved
    either.press("Next puzzle")
    assert either.rows == ["....."] * 5


def test_reset_is_one_step_and_a_new_move_drops_redo(game):
    game.drag(game.at(0, 0), game.at(4, 0))
    game.press("Reset")
    assert game.rows[0] == "....."
    game.press("Undo")
    assert game.rows[0] == "\\" * 5
    game.tap(game.at(0, 1))
    with pytest.raises(LookupError):
        game.control("Redo")


def test_check_judges_by_the_rules(game):
    game.bring("2x2:1h")
    game.press("Check")
    assert "4 cells left" in game.card
    for cell, diagonal in enumerate((2, 1, 1, 2)):
        game.draw(cell, diagonal)
    assert game.app.play.caption() == "Full, but with clashes"
    game.press("Check")
    assert "1 number cannot be met and 4 diagonals lie on a loop" in game.card


def test_a_hint_is_one_step_and_stays_until_the_next_move(game):
    game.press("Hint")
    (cell,) = game.app.play.controller.view.spotlight.marks.shaded
    assert game.app.free_play.game.board[cell] == game.solution()[cell]
    game.wait(30, step=1)
    assert game.card.startswith("Hint")
    game.press("Undo")
    assert (game.card, game.rows) == ("", ["....."] * 5)
    assert game.app.play.controller.view.spotlight.marks.shaded == ()


def test_a_hint_shows_a_wrong_diagonal_and_draws_nothing(game):
    game.draw(7, opposite(game.solution()[7]))
    before = game.rows
    game.press("Hint")
    assert "wrong diagonal" in game.card
    assert (game.rows, game.app.play.controller.view.spotlight.wrong) == (before, (7,))


@pytest.mark.parametrize("tier", ["easy", "medium", "hard", "expert"])
def test_hints_alone_finish_a_puzzle(game, tier):
    deal(game, 7, 7, tier)
    while not game.app.free_play.won:
        game.type("h")
    game.press("result")
    assert "49 hints" in game.result()


def test_with_no_step_left_hint_offers_a_reveal_by_that_name(game):
    game.bring("2:i")
    assert "several solutions" in game.card
    game.press("Hint")
    assert game.rows == ["..", ".."]
    game.press("Reveal a cell")
    assert game.card.startswith("Reveal")
    assert "".join(game.rows).count(".") == 3


def test_any_valid_filling_wins_where_there_are_several(game):
    game.bring("2:i")
    game.drag(game.at(0, 0), game.at(1, 0), game.at(1, 1), game.at(0, 1), button=3)
    assert game.app.free_play.won and game.host.spoken[-1].startswith("Solved")


def test_a_nudge_says_where_then_why_then_places(game):
    game.app.player.change_settings(nudge_first=True)
    cards, filled = [], []
    for _ in range(3):
        game.press("Hint")
        cards.append(game.card)
        filled.append(sum(map(bool, game.app.free_play.game.board)))
    assert cards[0].startswith("Hint · where")
    assert cards[1] == cards[2] != cards[0]
    assert (filled, game.app.free_play.attempt.hints) == ([0, 0, 1], 1)


@pytest.mark.parametrize("size", STANDARD_SIZES)
def test_the_menu_delivers_every_standard_band_fully_in_view(start, size):
    game = start((320, 480))
    for tier in ("easy", "medium"):
        game.choose_band("{}×{}".format(*size), tier)
        assert game.app.free_play.attempt.band == (*size, tier)
        card = game.app.play.controller.view.viewport.card
        assert card.holds(game.at(-0.5, -0.5))
        assert card.holds(game.at(size[0] - 0.5, size[1] - 0.5))


def test_a_custom_size_keeps_its_share_of_numbers_for_new(game):
    game.press("band", "Custom", "columns+5", "columns+1", "rows-5", "more", "more", "more", "play")
    game.new_puzzle()
    assert game.app.free_play.attempt.band == (11, 3, "easy")
    assert game.app.free_play.game.puzzle.clue_share >= 0.7


def test_stray_taps_on_new_throw_nothing_away(game):
    game.tap(game.at(1, 1))
    rows = game.rows
    game.new_puzzle()
    game.wait(2)
    game.press("band", "New puzzle", "Back to previous puzzle")
    assert game.rows == rows


def test_leaving_for_the_daily_or_another_band_keeps_the_game(game):
    game.tap(game.at(1, 1))
    rows = game.rows
    game.type("d")
    game.tap(game.at(6, 6))
    game.press("Home", "new")
    game.choose_band("5×5")
    assert game.rows == rows
    game.press("Home", "unfinished", "Daily #73")
    assert game.rows[6][6] == "\\"


def test_the_daily_follows_the_local_date(game):
    for day in (date(2026, 3, 14), date(2026, 3, 15)):
        game.host.day = day
        game.type("d")
        assert game.app.free_play.game.puzzle == finish(daily_puzzle(day))
        game.solve()
    assert "2 days running" in game.result()


def test_a_past_daily_is_playable_from_the_calendar_and_a_future_one_is_not(game):
    game.press("Home", "Today")
    with pytest.raises(LookupError):
        game.control("15")
    game.press("Earlier", "27", "daily")
    assert game.app.free_play.attempt.day == date(2026, 2, 27)


def test_leaving_the_daily_forgets_neither_its_time_nor_its_hints(game):
    game.type("d")
    game.wait(20, step=0.5)
    game.type("nd")
    assert game.app.free_play.attempt.seconds >= 20


def test_a_hint_on_the_last_cell_is_explained_too(game):
    game.play(dict(enumerate(game.solution()[:24])))
    spot = game.control("Hint").box.centre
    game.tap(spot)
    game.tap(spot)
    game.wait(5)
    assert game.app.free_play.won and game.card.startswith("Solved")
    assert any(word in game.card for word in ("touch", "avoid", "loop,"))


def test_a_board_full_of_numbers_sets_no_record(game):
    game.app.free_play.new_puzzle(clue_share=1.0)
    game.frame()
    game.solve()
    assert game.app.player.results().bands[5, 5, "easy"].best is None


def test_an_idle_board_draws_only_for_the_clock(game):
    game.wait(1)
    before = game.host.presented
    game.wait(10)
    assert game.host.presented - before == 10
    game.app.player.change_settings(hide_clock=True)
    before = game.host.presented
    game.wait(10)
    assert game.host.presented == before


def test_slow_generation_shows_progress_and_can_be_cancelled(game):
    game.host.cost_of_a_look = 0.003
    game.app.free_play.new_puzzle(Band(30, 30, "hard"))
    game.wait(0.3)
    assert game.card.startswith("Making 30×30 hard")
    game.press("Cancel")
    game.host.cost_of_a_look = 0
    game.wait(0.3)
    assert game.app.free_play.attempt.band == (5, 5, "easy")


def test_a_real_host_gives_fresh_seeds(game):
    assert len({Host.fresh_seed(game.host) for _ in range(50)}) == 50


def test_a_slow_hint_is_dropped_once_a_gesture_begins(game):
    game.play(dict(enumerate(game.solution()[:24])))
    game.host.cost_of_a_look = 0.005
    game.type("h")
    game.point("down", game.at(0, 0))
    game.wait(0.3)
    assert (game.app.free_play.game.board[24], game.app.free_play.attempt.hints) == (0, 0)


def test_a_slow_deal_goes_on_under_a_menu(game):
    game.host.cost_of_a_look = 0.003
    game.app.free_play.new_puzzle(Band(30, 30, "easy"))
    game.type("m")
    game.host.cost_of_a_look = 0
    game.wait(0.2)
    assert game.app.free_play.attempt.band == (30, 30, "easy")
    assert game.app.screen is not game.app.play


@pytest.mark.parametrize("size", [(320, 480), (480, 320), (1000, 720)], ids=str)
def test_pause_hides_the_board_and_stops_the_clock(start, size):
    game = start(size)
    game.press(*(["tools"] if size[1] == 320 else []), "pause")
    shown = [*game.app.stack.behind(), *game.app.stack.widgets()]
    assert not any(isinstance(each, Lattice) for each in shown)
    game.wait(30, step=1)
    game.type("s")
    game.wait(2)
    assert game.app.free_play.attempt.seconds == pytest.approx(2, abs=0.2)


def test_hidden_clashes_show_only_from_check_to_the_next_move(game):
    def spiked():
        (lattice,) = [each for each in game.app.stack.widgets() if isinstance(each, Lattice)]
        return any(badge.spiked for badge in lattice.picture.badges.values())

    game.bring("2x2:1h")
    game.press("menu", "settings", "hide_clashes", "back", "play")
    game.draw(0, 2)
    seen = [spiked()]
    game.press("check")
    seen.append(spiked())
    game.draw(3, 1)
    assert [*seen, spiked()] == [False, True, False]


def test_undo_and_redo_repeat_while_held(either):
    game = either.app.free_play.game
    for cell in range(20):
        either.play({cell: 1})
    either.drag(either.control("undo").box.centre, hold=0.3)
    assert game.position == 19
    either.drag(either.control("undo").box.centre, hold=1.2)
    assert 10 < game.position < 16
    either.drag(either.control("redo").box.centre, hold=3)
    assert game.position == 20


@pytest.mark.parametrize(
    ("prepare", "reason"),
    [
        (lambda game: game.press("hint"), "1 hint, so no record"),
        (lambda game: game.app.free_play.new_puzzle(clue_share=1.0), "so many numbers"),
        (lambda game: game.bring(". . 0 .\n _ \\ _\n. . . .\n _ _ _\n. 2 . 0"), "came with moves"),
        (lambda game: game.bring(". . 0 .\n \\ \\ /\n. . . .\n \\ / /\n. 2 . 0"), "already solved"),
        (
            lambda game: (game.solve(), game.press("next"), deal(game, 5, 5, "easy")),
            "Solved before",
        ),
    ],
)
def test_the_win_says_why_a_solve_does_not_count(game, prepare, reason):
    prepare(game)
    game.frame()
    game.solve()
    assert reason in game.result()


class TestTools:
    def test_a_live_checkpoint_always_has_its_controls(self, game):
        game.play({0: 1})
        game.type("k")
        game.press("undo", "close-tools", "redo")
        offered = {control.id for control in game.app.controls()}
        assert {"keep", "revert"} <= offered and "close-tools" not in offered

    def test_moves_after_a_checkpoint_are_tentative_until_kept_or_reverted(self, game):
        view = game.app.play.controller.view
        game.tap(game.at(0, 0))
        game.press("tools", "Set a checkpoint")
        game.drag(game.at(0, 1), game.at(1, 1))
        assert view.tentative == {5, 6}
        game.press("Revert")
        assert game.rows[:2] == ["\\....", "....."]
        game.press("Checkpoint")
        game.tap(game.at(4, 4))
        game.press("Keep")
        assert (game.rows[4], view.tentative) == ("....\\", set())

    def test_redo_brings_back_a_checkpoint_that_undo_passed(self, game):
        game.tap(game.at(0, 0))
        game.type("k")
        game.tap(game.at(1, 0))
        game.type("uurr")
        assert game.app.play.controller.view.tentative == {1}

    def test_pencil_marks_by_tap_drag_and_key_can_be_undone(self, either):
        marks = either.app.free_play.game.marks
        either.press("tools", "Pencil marks")
        either.tap(either.at(0.4, 0))
        either.drag(either.at(2, 2), either.at(2, 4))
        either.key(pygame.K_DOWN)
        either.key(pygame.K_DOWN, mod=pygame.KMOD_LSHIFT)
        assert marks == {(0, 1), (12, 17), (17, 22), (0, 5)}
        assert either.rows == ["....."] * 5
        either.press("Undo", "Undo")
        assert marks == {(0, 1)}

    def test_back_to_the_last_correct_position(self, game):
        solution, editor = game.solution(), game.app.play.controller
        for cell, diagonal in ((0, solution[0]), (1, opposite(solution[1])), (2, solution[2])):
            editor.play({cell: diagonal})
        game.press("tools", "Back to last correct position")
        assert editor.game.board[:3] == [solution[0], 0, 0]
        assert game.app.free_play.attempt.hints == 1

    @pytest.mark.parametrize(
        "aid", ["Colour by chain", "Fade what reaches the border", "Dim finished numbers"]
    )
    def test_an_aid_is_off_until_asked_for_and_then_shows(self, game, aid):
        game.play(dict(enumerate(game.solution()[:20])))
        game.app.player.change_settings(hide_clock=True)
        game.wait(1)
        plain = pygame.image.tobytes(game.picture(), "RGB")
        game.press("menu", "settings")
        assert not game.control(aid).on
        game.press(aid, "Back", "play")
        assert pygame.image.tobytes(game.picture(), "RGB") != plain


def test_drawing_has_no_side_effects(game, monkeypatch):
    played, mode = [], game.app.free_play
    monkeypatch.setattr(game.app.sounds, "play", played.append)
    game.host.spoken.clear()
    mode.play(dict(enumerate(game.solution())))
    game.app.stack.invalidate()
    game.app.draw()
    assert (played, list(game.host.spoken)) == ([], [])
    game.frame()
    assert played == ["win"] and game.host.spoken[0].startswith("Solved")
