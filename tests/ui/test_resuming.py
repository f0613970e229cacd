"""What a player finds at the next start, whatever happened to the last one."""

import errno
import json
import os
from datetime import timedelta

import pytest

from game.host.folder import FolderStorage
from game.profile.shelf import current_game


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
    assert again.app.play.editor.view.tentative == {6}
    again.press("Redo")
    assert again.app.free_play.game.marks == {(12, 13)}
    again.press("Undo", "Undo", "Undo")
    assert again.rows == ["....."] * 5


def test_a_solved_game_stays_saved_and_counts_once(start, storage):
    game = start(storage=storage)
    game.solve()
    game.wait(0.5)
    again = start(storage=storage)
    assert again.card.startswith("Solved")
    again.press("Undo", "Redo")
    assert again.app.player.results().bands[5, 5, "easy"].total == 1


@pytest.mark.parametrize("keep", [0, 1, 60, -2])
def test_a_truncated_save_is_set_aside_and_reported(start, storage, keep):
    start(storage=storage)
    path = storage.folder / "game.json"
    path.write_bytes(damaged := path.read_bytes()[:keep])
    game = start(storage=storage)
    assert "game.json.unreadable-1" in game.card
    game.tap(game.at(0, 0))
    game.wait(0.5)
    assert (storage.folder / "game.json.unreadable-1").read_bytes() == damaged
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
    assert game.card.startswith("Solved")
    assert game.app.player.results().bands[5, 5, "easy"].total == 1


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_spares_the_old_save_and_loses_nothing(
    start, storage, monkeypatch, code
):
    game = start(storage=storage)
    before = storage.read("game.json")

    def refuse(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        game.tap(game.at(0, 0))
        game.wait(0.5)
        assert os.strerror(code).lower() in game.card
        game.solve()
        assert storage.read("game.json") == before
    game.wait(4)
    again = start(storage=storage)
    assert again.rows == game.rows
    assert again.app.player.results().bands[5, 5, "easy"].total == 1


def test_setting_the_date_back_loses_no_daily(start, storage):
    game = start(storage=storage)
    game.press("Daily")
    game.solve()
    game.host.day -= timedelta(400)
    game.press("Daily")
    game.solve()
    game.host.day += timedelta(400)
    results = game.app.player.results()
    assert (len(results.dailies), results.streak(game.host.day)) == (2, 1)


class TestTwoWindowsOnOneGame:
    @pytest.fixture
    def both(self, start, storage):
        first = start(storage=storage)
        first.app.play.editor.play({0: 1})
        first.wait(0.3)
        return first, start(storage=storage)

    def test_the_idle_one_never_saves_over_the_other(self, both, storage):
        first, second = both
        first.app.play.editor.play({1: 1})
        first.app.quit()
        second.wait(6)
        second.app.quit()
        assert current_game(storage).board[:2] == [1, 1]

    def test_moves_in_both_make_two_games(self, both, start, storage):
        for cell, window in enumerate(both * 2, 1):
            window.app.play.editor.play({cell: 2})
            window.wait(0.3)
        shelf = start(storage=storage).app.player.shelf
        boards = [each.game.board[:5] for each in (shelf.current, *shelf.kept())]
        assert boards == [[1, 0, 2, 0, 2], [1, 2, 0, 2, 0]]

    def test_each_keeps_the_settings_changed_in_the_other(self, both, start, storage):
        both[0].app.player.change_settings(theme="dark")
        both[1].app.player.change_settings(sound=False)
        settings = start(storage=storage).app.settings
        assert (settings.theme, settings.sound) == ("dark", False)
