"""What a released version saved must open for ever. Add samples here; never change them."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.core.hints.lessons import LESSONS
from game.core.pictures import board_rows
from game.formats.tatham import read_id, write_id
from game.host.folder import FolderStorage
from game.host.storage import MemoryStorage
from game.profile.duel import Handicap, Pace, waiting_match
from game.profile.importing import import_backup, import_old_files, read_backup
from game.profile.learning import LEARNING
from game.profile.lists import listed_from
from game.profile.scores import Scores, Table, top_ten
from game.profile.settings import Settings
from game.profile.venue.counts import Counts
from game.profile.venue.display import volume_of, wall_of
from tests.profile.making import SMALL, FlakyStorage, attempt, player

SAVES = Path(__file__).parent / "saves"
DAY = date(2026, 3, 14)


def sample(version, name):
    return json.loads((SAVES / f"version-{version}" / name).read_text())


@pytest.fixture(params=sorted(path.name for path in SAVES.iterdir()))
def saved(request, tmp_path):
    """The same player's data, as each version wrote it. A folder holds what its version changed."""
    for folder in sorted(SAVES.iterdir()):
        if folder.name <= request.param:
            shutil.copytree(folder, tmp_path / "home", dirs_exist_ok=True)
    return FolderStorage(tmp_path / "home")


def test_games(saved):
    shelf = player(saved).shelf
    game = shelf.current.game
    assert (write_id(game.puzzle), board_rows(game.board, 3)) == ("3x2:b0f2a0", ["\\..", ".//"])
    assert (game.marks, game.checkpoints, game.position, len(game.steps)) == ({(0, 1)}, [1], 3, 4)
    assert int(shelf.current.seconds) == 12
    (kept,) = shelf.kept()
    assert (kept.band, board_rows(kept.game.board, 8)[0]) == ((8, 6, "hard"), "\\\\\\\\....")


@pytest.mark.parametrize("source", ["folder", "backup"])
def test_settings_and_results(saved, source):
    own = player(saved if source == "folder" else MemoryStorage())
    settings = own.settings
    if source == "backup":
        chosen, _ = import_backup(own.store, read_backup(saved.read("slant-backup.json")))
        settings = Settings(**chosen)
    results = own.results()
    assert settings == Settings(theme="dark", hold_ms=600, swap_taps=True)
    assert results.dailies == {DAY}
    assert int(results.bands[7, 7, "easy"].best) == 77
    assert (results.bands[6, 6, "medium"].total, results.bands[6, 6, "medium"].best) == (1, None)


def test_a_streak_already_earned_is_kept(saved):
    assert player(saved).results().streak(DAY).days == 1


@pytest.mark.parametrize("source", ["folder", "backup"])
def test_a_solve_has_its_answer_and_flawless_from_version_5_on(saved, request, source):
    own = player(saved if source == "folder" else MemoryStorage())
    if source == "backup":
        import_backup(own.store, read_backup(saved.read("slant-backup.json")))
    (old,) = own.results().bands[7, 7, "easy"].solves
    assert (old.answer, old.is_flawless) == ("", False)
    if request.node.callspec.params["saved"] >= "version-5":
        (new,) = own.results().of(SMALL).solves
        assert " ".join(board_rows(new.board(25), 5)) == r"\/\\\ //\\/ /\\// ///\/ /\/\/"
        assert new.is_flawless


@pytest.mark.parametrize("saved", ["version-6"], indirect=True)
@pytest.mark.parametrize("source", ["folder", "backup"])
def test_what_was_learnt_is_kept_from_version_6_on(saved, source):
    own = player(saved if source == "folder" else MemoryStorage())
    if source == "backup":
        import_backup(own.store, read_backup(saved.read("slant-backup.json")))
    else:
        assert {3} in [each.hinted for each in (own.shelf.current, *own.shelf.kept())]
    (solve,), (stall,), met = own.store.get(LEARNING)
    assert (solve.score, stall.position, met) == (0.4, LESSONS["pair"].position, {"link"})


def test_scores(saved):
    old = top_ten(Scores(player(saved).store).all(), table=Table.OLD)
    assert [score[:3] for score in old] == [("ABC", 1730, DAY)]


@pytest.mark.parametrize("saved", ["version-7"], indirect=True)
@pytest.mark.parametrize("source", ["folder", "backup"])
def test_lists_and_a_rush_of_positions_from_version_7_on(saved, source):
    own = player(saved if source == "folder" else MemoryStorage())
    if source == "backup":
        import_backup(own.store, read_backup(saved.read("slant-backup.json")))
    assert listed_from(own.store, read_id("3x2:b0f2a0"))[1:] == (("3x3:a0d3b4d1a", "", None),)
    (run,) = own.run.waiting()
    assert (run.boards[1].idea, len(run.boards[1].settled)) == ("loop-cell", 12)
    assert (Scores(own.store).best(), len(own.run.left_under_old_rules())) == (4260, 1)


@pytest.mark.parametrize("saved", ["version-8"], indirect=True)
def test_a_duel_from_version_8_on(saved):
    match = waiting_match(player(saved).store)
    assert match[:3] == (Handicap.CASUAL, Pace.BRISK, (5, 5, "easy"))
    assert [result.winner for result in match.results] == [0]
    assert [len(board.moves) for board in match.boards] == [3, 25]


@pytest.mark.parametrize(
    ("saved", "is_put_aside"), [("version-7", False), ("version-8", True)], indirect=["saved"]
)
def test_a_run_can_be_put_aside_from_version_8_on(saved, is_put_aside):
    (run,) = player(saved).run.waiting()
    assert (run.points, run.is_put_aside) == (245, is_put_aside)


def test_a_backup_with_scores():
    store = player(MemoryStorage()).store
    import_backup(store, read_backup((SAVES / "version-3" / "slant-backup.json").read_text()))
    assert [score[:3] for score in Scores(store).all()] == [("ABC", 1730, DAY)]


def test_a_kiosks_counts():
    storage = MemoryStorage()
    storage.write("counts.json", (SAVES / "version-3" / "counts.json").read_text())
    assert Counts(player(storage).store).by_day()[DAY] == (2, 1, 0)


def test_a_kiosks_wall_and_volume():
    store = player(FolderStorage(SAVES / "version-6").copy_of("wall", "volume")).store
    (mosaic,) = wall_of(store, DAY)
    assert (board_rows(mosaic.board, mosaic.columns), mosaic.palette) == (
        ["\\\\/", "\\//", "///"],
        4,
    )
    assert volume_of(store, 0.6) == 0.3


def test_what_an_old_tab_saves_beside_our_files_is_taken_in():
    """An old tab finds our files too new, and goes on under other names."""
    storage = MemoryStorage()
    ours = player(storage)
    ours.shelf.switch_to(attempt(1))
    ours.record(attempt(2), DAY)
    ours.save()
    for _ in range(2):  # the old tab saves again
        for kind in ("game", "shelf", "results", "scores"):
            storage.write(f"{kind}-v1.json", (SAVES / "version-1" / f"{kind}.json").read_text())
        import_old_files(ours.store)
        assert len(Scores(player(storage).store).all()) == 1
        later = player(storage)
        assert [each.band.size for each in later.shelf.kept()] == ["3×2", "8×6"]
        assert [own.total for own in later.results().bands.values()] == [1, 1, 1]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("plays_on_here", [False, True])
def test_a_move_made_later_in_an_old_tab_is_kept(version, plays_on_here):
    storage, saved = MemoryStorage(), sample(version, "game.json")
    saved |= {"moves": saved["moves"][:3]}
    storage.write("game.json", json.dumps(saved))
    ours = player(storage)
    ours.shelf.current.game.play({1: 1} if plays_on_here else {})
    ours.save()
    later = {"moves": [*saved["moves"], "2/"], "position": 4, "revision": 99}
    storage.write("game.json", json.dumps(saved | later))
    shelf = player(storage).shelf
    tops = [board_rows(each.game.board, 3)[0] for each in (shelf.current, *shelf.kept())]
    assert tops == ["\\\\."] * plays_on_here + ["\\./"]


def test_old_files_stay_as_they_are_and_bring_back_nothing_that_was_removed(saved):
    before = {name: saved.read(name) for name in saved.names() if name.count(".") == 1}
    own = player(saved)
    Scores(own.store).clear()
    assert own.shelf.remove(own.shelf.kept())
    again = player(saved)
    assert (again.shelf.kept(), Scores(again.store).all()) == ([], [])
    assert before == {name: saved.read(name) for name in before}


def test_old_files_that_cannot_be_copied_yet_are_played_and_copied_later():
    storage = FlakyStorage()
    storage.write("game.json", json.dumps(sample(2, "game.json")))
    storage.refuses = lambda verb, name: verb == "write" and name.startswith("shelf")
    own = player(storage, lambda trouble: None)
    assert own.shelf.current and not own.save()
    storage.fill(False)
    assert player(storage).shelf.current.game.steps == own.shelf.current.game.steps


def test_a_daily_that_was_solved_early_gets_its_day_back():
    saved = sample(2, "results.json") | {"on_the_day": []}
    for solve in (solve for band in saved["bands"] for solve in band["recent"]):
        solve |= {"day": "2026-03-13", "daily": "2026-03-14"}
    (storage := MemoryStorage()).write("results.json", json.dumps(saved))
    assert player(storage).results().streak(DAY).days == 1


def test_an_old_tab_that_only_saves_its_clock_brings_back_no_removed_game():
    storage, saved = MemoryStorage(), sample(2, "game.json")
    storage.write("game.json", json.dumps(saved))
    own = player(storage)
    own.shelf.switch_to(attempt(1, begun=False))
    assert own.shelf.remove(own.shelf.kept())
    storage.write("game.json", json.dumps(saved | {"revision": 99, "seconds": 99}))
    assert player(storage).shelf.kept() == []


def test_an_old_tab_that_numbers_its_saves_afresh_loses_no_move():
    storage, saved = MemoryStorage(), sample(2, "game.json")
    untouched = {"moves": [], "position": 0, "checkpoints": [], "revision": 9}
    storage.write("game.json", json.dumps(saved | untouched))
    player(storage).save()
    storage.write("game.json", json.dumps(saved | {"revision": 2}))
    assert len(player(storage).shelf.current.game.steps) == 4
