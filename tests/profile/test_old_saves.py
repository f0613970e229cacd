"""What a released version saved must open for ever. Add samples here; never change them."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.core.pictures import board_rows
from game.formats.tatham import write_id
from game.host.folder import FolderStorage
from game.host.storage import MemoryStorage
from game.profile.player import Player
from game.profile.scores import Scores
from game.profile.settings import Settings

SAVES = Path(__file__).parent / "saves"
DAY = date(2026, 3, 14)


def fail(title, text):
    pytest.fail(f"{title}: {text}")


@pytest.fixture
def version_1(tmp_path):
    return FolderStorage(shutil.copytree(SAVES / "version-1", tmp_path / "home"))


def test_version_1_games(version_1):
    shelf = Player(version_1, fail).shelf
    game = shelf.current.game
    assert (write_id(game.puzzle), board_rows(game.board, 3)) == ("3x2:b0f2a0", ["\\..", ".//"])
    assert (game.marks, game.checkpoints, game.position, len(game.steps)) == ({(0, 1)}, [1], 3, 4)
    assert int(shelf.current.seconds) == 12
    (kept,) = shelf.kept()
    assert (kept.band, board_rows(kept.game.board, 8)[0]) == ((8, 6, "hard"), "\\\\\\\\....")


@pytest.mark.parametrize("source", ["folder", "backup"])
def test_version_1_settings_and_results(version_1, source):
    player = Player(version_1 if source == "folder" else MemoryStorage(), fail)
    if source == "backup":
        player.restore(version_1.read("slant-backup.json"))
    results = player.results()
    assert player.settings == Settings(theme="dark", hold_ms=600, swap_taps=True)
    assert results.dailies == {DAY}
    assert int(results.bands[7, 7, "easy"].best) == 77
    assert (results.bands[6, 6, "medium"].count, results.bands[6, 6, "medium"].best) == (1, None)


def test_version_1_scores(version_1):
    assert Scores(version_1, fail).all() == [("ABC", 1730, DAY)]
