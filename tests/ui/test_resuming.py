"""What a player finds at the next start, whatever happened to the last one."""

import errno
import json
import os
from datetime import date, timedelta

import pygame
import pytest

from game.host.folder import FolderStorage
from game.profile.player import current_game
from tests.profile.making import FlakyStorage, carry, file_of


@pytest.fixture
def storage(tmp_path):
    return FolderStorage(tmp_path)


def test_the_game_is_saved_on_opening_and_within_half_a_second_of_each_move(start, storage):
    game = start(storage=storage)
    assert current_game(storage).puzzle == game.app.free_play.game.puzzle
    for x in range(3):
        game.tap(game.at(x, 0))
    game.wait(0.3)
    assert current_game(storage).board == game.app.free_play.game.board


def test_history_marks_and_time_resume_without_a_goodbye(start, storage):
    game = start(storage=storage)
    game.wait(42, step=0.5)
    game.drag(game.at(0, 0), game.at(4, 0))
    game.type("k")
    game.tap(game.at(1, 1))
    game.type("p")
    game.tap(game.at(2.4, 2))
    game.press("Undo")
    game.wait(0.5)
    again = start(storage=storage)
    assert again.rows == game.rows
    assert again.app.free_play.attempt.seconds == pytest.approx(42.3, abs=0.3)
    assert again.app.play.controller.view.tentative == {6}
    again.press("Redo")
    assert again.app.free_play.game.marks == {(12, 13)}
    again.press("Undo", "Undo", "Undo")
    assert again.rows == ["....."] * 5


def test_a_solved_game_stays_saved_and_counts_once(start, storage):
    game = start(storage=storage)
    game.solve()
    game.wait(0.5)
    again = start(storage=storage)
    assert again.app.free_play.won and again.result().startswith("0:0")
    again.press("tools", "Undo", "Redo")
    assert again.app.player.results().bands[5, 5, "easy"].total == 1


@pytest.mark.parametrize("keep", [0, 1, 60, -2])
def test_a_truncated_save_is_set_aside_and_reported(start, storage, keep):
    start(storage=storage)
    path = storage.folder / file_of(storage, "shelf")
    path.write_bytes(damaged := path.read_bytes()[:keep])
    game = start(storage=storage)
    assert f"{path.name}.unreadable-1" in game.card
    game.tap(game.at(0, 0))
    game.wait(0.5)
    assert (storage.folder / f"{path.name}.unreadable-1").read_bytes() == damaged
    assert current_game(storage).board[0] == 1


def test_a_save_that_cannot_even_be_opened_is_set_aside_too(start, storage):
    (storage.folder / "game.json").mkdir()
    game = start(storage=storage)
    assert "game.json.unreadable-1" in game.card
    assert current_game(storage).puzzle == game.app.free_play.game.puzzle


def test_a_newer_save_is_left_untouched_and_play_is_saved_beside_it(start, storage):
    storage.write("game.json", newer := json.dumps({"slant": "game", "version": 99}))
    game = start(storage=storage)
    assert "newer Slant" in game.card
    game.tap(game.at(0, 0))
    game.wait(0.5)
    assert storage.read("game.json") == newer
    assert start(storage=storage).rows == game.rows


def test_an_unusable_folder_is_reported_once_and_play_goes_on(start, tmp_path):
    (tmp_path / "file").touch()
    game = start(storage=FolderStorage(tmp_path / "file" / "slant"))
    assert game.card.startswith("Progress is not being saved")
    game.press("OK")
    game.tap(game.at(0, 0))
    game.wait(10, step=0.5)
    assert game.card == ""
    game.solve()
    assert game.result().endswith("Not saved yet.")
    assert game.app.player.results().bands[5, 5, "easy"].total == 1


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_spares_the_old_save_and_loses_nothing(
    start, storage, monkeypatch, code
):
    game = start(storage=storage)
    before = storage.read(name := file_of(storage, "shelf"))

    def refuse(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        game.tap(game.at(0, 0))
        game.wait(0.5)
        assert os.strerror(code).lower() in game.card
        game.solve()
        assert storage.read(name) == before
    game.wait(4)
    again = start(storage=storage)
    assert again.app.free_play.game.board == game.app.free_play.game.board
    assert again.app.player.results().bands[5, 5, "easy"].total == 1


def test_setting_the_date_back_loses_no_daily(start, storage):
    game = start(storage=storage)
    game.type("d")
    game.solve()
    game.host.day -= timedelta(400)
    game.type("d")
    game.solve()
    game.host.day += timedelta(400)
    results = game.app.player.results()
    assert (len(results.dailies), results.streak(game.host.day).days) == (2, 1)


class TestTwoWindowsOnOneGame:
    @pytest.fixture
    def both(self, start, storage):
        first = start(storage=storage)
        first.play({0: 1})
        first.wait(0.3)
        return first, start(storage=storage)

    def test_the_idle_one_never_saves_over_the_other(self, both, storage):
        first, second = both
        first.play({1: 1})
        first.app.quit()
        second.wait(6)
        second.app.quit()
        assert current_game(storage).board[:2] == [1, 1]

    def test_moves_in_both_make_two_games(self, both, start, storage):
        for cell, window in enumerate(both * 2, 1):
            window.play({cell: 2})
            window.wait(0.3)
        shelf = start(storage=storage).app.player.shelf
        boards = [each.game.board[:5] for each in (shelf.current, *shelf.kept())]
        assert boards == [[1, 0, 2, 0, 2], [1, 2, 0, 2, 0]]

    def test_each_keeps_the_settings_changed_in_the_other(self, both, start, storage):
        both[0].app.player.change_settings(theme="dark")
        both[1].app.player.change_settings(sound=False)
        settings = start(storage=storage).app.settings
        assert (settings.theme, settings.sound) == ("dark", False)

    @pytest.mark.parametrize("act", ["new", "tap", "key"])
    def test_the_stale_one_costs_the_further_game_nothing(self, both, start, storage, act):
        first, stale = both
        for cell in range(1, 10):
            first.play({cell: 2})
        first.new_puzzle()
        first.wait(0.3)
        if act == "new":
            stale.new_puzzle()
        elif act == "tap":
            stale.tap(stale.at(4, 4))
            assert (stale.card.startswith("Caught up"), stale.rows[4]) == (True, ".....")
        else:
            stale.type("u")
        stale.app.quit()
        shelf = start(storage=storage).app.player.shelf
        assert [len(a.game.steps) for a in (shelf.current, *shelf.kept()) if a.begun] == [10]

    def test_it_catches_up_when_it_comes_to_the_front(self, both):
        both[0].play({1: 2})
        both[0].wait(0.3)
        both[1].send(pygame.WINDOWFOCUSGAINED)
        assert both[1].rows == both[0].rows


@pytest.mark.parametrize("moves", [{}, {0: 1}], ids=["untouched", "begun"])
@pytest.mark.parametrize("taps_first", [False, True])
def test_a_solved_daily_does_not_come_back_from_a_stale_window(start, storage, moves, taps_first):
    first = start(storage=storage)
    first.type("d")
    first.play(moves)
    first.wait(2)
    first.app.save()
    stale = start(storage=storage)
    first.solve()
    first.press("next")
    first.wait(0.3)
    if taps_first:
        stale.tap(stale.at(3, 3))
    stale.type("n")
    stale.app.quit()
    assert start(storage=storage).app.player.shelf.kept() == []


def test_a_failure_to_save_stays_in_sight_and_is_told_anew_if_it_comes_back(start):
    game = start(storage=FlakyStorage())
    for cell in range(2):
        game.host.storage.fill()
        game.play({cell: 1})
        game.wait(0.5)
        game.press("dismiss")
        assert "Not saved" in game.app.play.caption()
        game.host.storage.fill(False)
        game.wait(4)
        assert "Not saved" not in game.app.play.caption()


class TestUnfinished:
    def leave_games(self, game, count):
        for _ in range(count):
            game.play({0: 1})
            game.new_puzzle()
        game.frame()

    def test_none_goes_unasked_however_many_there_are(self, game):
        self.leave_games(game, 42)
        assert len(game.app.player.shelf.kept()) == 42
        game.press("menu", "unfinished", "later", f"remove:{game.app.player.shelf.kept()[-1].key}")
        assert len(game.app.player.shelf.kept()) == 41

    def test_glancing_at_dailies_pushes_no_game_out(self, game):
        game.play({0: 1})
        for back in range(45):
            game.app.free_play.open_daily(game.host.day - timedelta(back))
            game.wait(2, step=0.5)
        assert game.app.screen is game.app.play
        assert [each.band.size for each in game.app.player.shelf.kept()] == ["5×5"]

    @pytest.mark.parametrize("part", ["resume", "play"])
    def test_a_card_leads_back_to_its_game(self, game, part):
        self.leave_games(game, 2)
        kept = game.app.player.shelf.kept()[-1]
        game.press("menu", "unfinished", f"{part}:{kept.key}")
        assert game.app.screen is game.app.play
        assert game.app.free_play.game.puzzle == kept.game.puzzle

    @pytest.mark.parametrize("wait", [0, 0.7])
    def test_a_double_tap_removes_one_game(self, game, wait):
        self.leave_games(game, 3)
        shelf = game.app.player.shelf
        game.press("menu", "unfinished")
        game.pause()
        spot = game.control(f"remove:{shelf.kept()[0].key}").box.centre
        game.tap(spot)
        game.wait(wait)
        game.tap(spot)
        assert len(shelf.kept()) == 2

    def test_no_card_moves_as_others_are_removed_and_brought_back(self, game):
        self.leave_games(game, 4)
        keys = [each.key for each in game.app.player.shelf.kept()]
        game.press("menu", "unfinished")
        first, last = (game.control(f"play:{keys[place]}").box for place in (1, 3))
        game.press(f"remove:{keys[1]}", f"put-back:{keys[1]}")
        assert [game.control(f"play:{keys[place]}").box for place in (1, 3)] == [first, last]
        game.press(f"remove:{keys[0]}", f"remove:{keys[2]}")
        assert [game.control(f"play:{keys[place]}").box for place in (1, 3)] == [first, last]

    def test_a_game_that_another_window_has_played_on_is_not_said_to_be_removed(self, game, start):
        self.leave_games(game, 1)
        game.press("menu", "unfinished")
        game.wait(1)
        (kept,), other = game.app.player.shelf.kept(), start(storage=game.host.storage)
        other.press("menu", "unfinished", f"play:{kept.key}")
        other.play({1: 1})
        other.wait(1)
        game.press(f"remove:{kept.key}")
        assert [each.label for each in game.app.controls()][-2:] == ["Play", "Remove"]

    def test_a_game_is_removed_by_hand_and_can_be_brought_back(self, game):
        self.leave_games(game, 2)
        shelf = game.app.player.shelf
        key = shelf.kept()[0].key
        game.press("menu", "unfinished", f"remove:{key}")
        assert len(shelf.kept()) == 1
        game.press(f"put-back:{key}")
        assert len(shelf.kept()) == 2


def test_a_backup_without_scores_that_cannot_be_read_says_so(start):
    storage = FlakyStorage()
    start(storage=storage).app.scores.add(100, date(2026, 3, 14))
    storage.refuses = lambda verb, name: verb == "read" and name.startswith("scores")
    game = start(storage=storage)
    game.press("menu", "settings", "export")
    assert list(game.host.files) == ["slant-backup-incomplete.json"]


def test_results_that_cannot_be_read_are_told_and_no_backup_hides_it(start):
    storage = FlakyStorage()
    first = start(storage=storage)
    first.solve()
    first.app.quit()
    storage.refuses = lambda verb, name: verb == "read" and name.startswith("results")
    game = start(storage=storage)
    game.wait(4)
    assert "asleep" in game.card
    game.press("menu", "settings", "export")
    assert "Incomplete backup" in game.card
    assert list(game.host.files) == ["slant-backup-incomplete.json"]
    storage.fill(False)
    game.wait(4)
    assert not game.app.notices.saving_fails


def test_an_unsaved_win_says_so_and_is_counted_at_the_next_start(start):
    storage = FlakyStorage()
    storage.refuses = lambda verb, name: verb == "write" and name.startswith("results")
    game = start(storage=storage)
    game.type("d")
    game.solve()
    game.wait(1)
    game.press("dismiss")
    assert "Not saved yet" in game.result()
    storage.fill(False)
    assert start(storage=storage).app.player.results().dailies == {game.host.day}


def test_the_way_back_does_not_revive_a_daily_that_another_window_has_solved(start, storage):
    stale = start(storage=storage)
    stale.type("d")
    stale.play({0: 1})
    stale.type("n")
    stale.wait(0.5)
    other = start(storage=storage)
    other.type("d")
    other.solve()
    other.press("next")
    other.wait(0.5)
    stale.press("previous")
    assert "solved this one before" in stale.card
    stale.type("n")
    assert stale.app.player.shelf.kept() == []


def test_a_broken_link_is_told_even_before_the_first_frame(start):
    game = start()
    game.app.begin(FlakyStorage())
    game.bring("7x7:a1b", "address")
    assert "link is broken" in game.card


def test_a_game_stays_stored_until_its_result_is(start):
    game = start(storage=FlakyStorage())
    game.draw(0, game.solution()[0])
    game.wait(0.5)
    game.host.storage.fill()
    game.solve()
    game.press("next")
    game.app.quit()
    game.host.storage.fill(False)
    assert len(start(storage=game.host.storage).app.free_play.game.steps) >= 1


def test_a_second_window_takes_over_the_clock_of_a_daily_and_the_first_follows(start, storage):
    first = start(storage=storage)
    first.type("d")
    first.wait(20, step=0.5)
    first.app.suspend_and_save()
    second = start(storage=storage)
    second.type("nd")
    assert second.app.free_play.attempt.seconds >= 20
    second.draw(0, 1)
    second.app.suspend_and_save()
    first.send(pygame.WINDOWFOCUSGAINED)
    assert first.rows == second.rows


def test_a_game_that_was_finished_on_another_device_is_unfinished_no_more(start):
    phone, desk = start(), start()
    phone.type("d")
    phone.draw(0, 1)
    phone.type("n")
    desk.type("d")
    desk.solve()
    carry(desk.app.player, phone.app.player)
    assert phone.app.player.shelf.kept() == []
