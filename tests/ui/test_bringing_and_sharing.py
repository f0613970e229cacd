import json
import sys
from datetime import timedelta

import pygame
import pytest

from game.core.generator.bands import daily_puzzle
from game.core.work import finish
from game.formats.recognise import MAX_INPUT_BYTES, read_games
from game.formats.tatham import write_id
from game.formats.writers import WRITERS
from game.host import files
from game.ui.toolkit.widgets import Label
from tests.profile.making import FlakyStorage

SMALL = "3x2:b0f2a0"


def current_id(game):
    return write_id(game.app.free_play.game.puzzle)


def test_paste(game):
    game.host.copy("<https://puzz.link/p?gokigen/3/2/haj7a>")
    game.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert current_id(game) == SMALL


def test_json_that_only_mentions_slant_is_no_backup(game):
    game.bring(json.dumps({"type": "slant", "id": SMALL}))
    assert current_id(game) == SMALL


def test_typing_on_the_open_screen(game):
    game.press("Home", "Open")
    game.type(SMALL + "q")
    game.key(pygame.K_BACKSPACE)
    game.key(pygame.K_RETURN)
    assert (current_id(game), game.app.screen) == (SMALL, game.app.play)


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_typed_path_opens_its_file_in_quotes_too(game, tmp_path, quote):
    (tmp_path / "my puzzle.txt").write_text(SMALL)
    game.press("Home", "Open")
    game.send(pygame.TEXTINPUT, text=f"{quote}~/my puzzle.txt{quote}")
    game.key(pygame.K_RETURN)
    assert current_id(game) == SMALL


def test_a_dropped_save_brings_its_history_and_sets_no_record(game, tmp_path):
    (saved,) = read_games(SMALL)
    saved.play({0: 1})
    saved.play({1: 1})
    (tmp_path / "a.sav").write_text(WRITERS["sav"].write(saved), encoding="utf-16")
    game.send(pygame.DROPFILE, file=str(tmp_path / "a.sav"))
    game.press("Undo")
    assert game.rows == ["\\..", "..."]
    game.solve()
    assert game.app.player.results().bands[3, 2, "easy"].best is None


def test_choosing_a_file_and_then_one_of_its_puzzles_by_touch(game, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "two.txt").write_text(f"2:i\n{SMALL}\n")
    game.finger = True
    game.press("Home", "Open", "Choose a file", "file:more", "file:two.txt", "puzzle:2")
    assert current_id(game) == SMALL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2x2:d0d", "no solution"),
        ("2x2:4h", "corner"),
        ("5x5#12345", "seed"),
        ("https://puzz.link/p?slither/3/3/abc", "slither"),
        ("x" * 5_000_000, "too large"),
        ('{"slant":"backup","version":1}', "backup"),
    ],
    ids=lambda value: value[:12],
)
def test_a_failed_import_names_the_cause_and_leaves_the_game(game, text, cause):
    game.tap(game.at(0, 0))
    attempt = game.app.free_play.attempt
    game.bring(text)
    assert cause in game.card
    assert (game.app.free_play.attempt, game.rows[0]) == (attempt, "\\....")


def test_a_link_opened_again_keeps_its_progress(game):
    game.bring(SMALL, "address")
    game.tap(game.at(0, 0))
    game.bring("daily", "address")
    assert game.app.free_play.attempt.day == game.host.day
    game.bring(SMALL, "address")
    assert game.rows[0] == "\\.."


def test_share_shows_a_link_and_copies_it_only_when_asked(game):
    pygame.scrap.put_text("mine")
    game.press("tools", "Share")
    assert pygame.scrap.get_text() == "mine"
    game.press("copy-link")
    link = pygame.scrap.get_text()
    assert read_games(link)[0].puzzle == game.app.free_play.game.puzzle
    assert link in [each.text for each in game.app.stack.widgets() if isinstance(each, Label)]


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_can_be_saved_and_read_back(game, name):
    game.press("tools", "Share", "export", f"save:{name}")
    (text,) = game.host.files.values()
    assert read_games(text)[0].puzzle == game.app.free_play.game.puzzle


@pytest.fixture
def backup(game):
    game.solve()
    game.press("Home", "Settings", "theme:dark", "Export")
    return game.host.files["slant-backup.json"]


def test_a_backup_carries_results_and_if_wanted_settings_to_another_device(backup, start):
    other = start()
    other.bring(json.dumps(json.loads(backup), indent=2, sort_keys=True))
    other.press("keep-settings")
    assert other.card.startswith("Backup imported")
    assert other.app.settings.theme == "system"
    other.app.player.change_settings(volume=25)  # which the backup says nothing of
    other.bring(backup)
    other.press("use-settings")
    assert (other.app.settings.theme, other.app.settings.volume) == ("dark", 25)
    assert other.app.player.results().bands[5, 5, "easy"].total == 1


def test_a_backup_may_be_larger_than_a_file_of_puzzles(backup, start):
    other = start()
    other.bring(backup + " " * MAX_INPUT_BYTES)
    other.press("keep-settings")
    assert other.app.player.results().bands[5, 5, "easy"].total == 1
    other.bring(SMALL + " " * MAX_INPUT_BYTES)
    assert "the limit is 2 MB" in other.card


def test_a_backup_that_cannot_be_stored_is_not_called_imported(backup, start):
    other = start(storage=FlakyStorage())
    other.press("menu", "settings")
    other.host.storage.fill()
    other.bring(backup)
    assert other.card.startswith("Not saved")


def test_a_copy_that_fails_is_not_called_copied(game, monkeypatch):
    def refuse(text):
        raise pygame.error

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    game.press("tools", "share", "copy-link")
    game.frame()
    assert game.card.startswith("Not copied")


@pytest.mark.parametrize("days_old", [0, 200, -1])
def test_a_shared_daily_counts_as_the_daily(game, days_old):
    day = game.host.day - timedelta(days_old)
    game.bring(write_id(finish(daily_puzzle(day))), "address")
    game.solve()
    assert game.app.player.results().dailies == {day}


def test_the_same_save_opened_twice_is_one_game(game):
    (saved,) = read_games(SMALL)
    saved.play({0: 1})
    saved.play({1: 1})
    for _ in range(2):
        game.bring(WRITERS["sav"].write(saved))
        game.new_puzzle()
    assert len(game.app.player.shelf.kept()) == 1


def test_a_file_we_hand_out_never_replaces_one(tmp_path):
    paths = [files.write_new_file(tmp_path, "a.txt", text) for text in "12"]
    assert [path.read_text() for path in paths] == ["1", "2"]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege there")
def test_a_link_that_cannot_be_followed_does_not_hide_its_folder(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "puzzle.txt").touch()
    (tmp_path / "loop").symlink_to("loop")
    assert files.list_folder(tmp_path) == [("puzzle.txt", False), ("more", True)]


def test_a_new_phone_gets_everything(start):
    old = start()
    old.draw(0, 1)
    old.new_puzzle()
    old.press("menu", "create")
    old.bring("3x2:b0f2a0")
    old.press("back", "rush", "start", "back")
    old.app.home()
    old.draw(1, 2)
    old.wait(30, step=0.5)
    old.press("menu", "settings", "export")
    new = start()
    new.press("menu", "settings")
    new.bring(old.host.files["slant-backup.json"])
    assert "Backup imported" in new.card
    new.app.suspend_and_save()
    for game in (new, start(storage=new.host.storage)):
        own = game.app.player
        attempt = game.app.free_play.attempt
        assert attempt.game.steps == old.app.free_play.game.steps and attempt.seconds >= 30
        assert [each.game.board[0] for each in own.shelf.kept()] == [1]
        assert own.draft.read() == old.app.player.draft.read() and own.run.is_waiting
