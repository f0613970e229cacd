import json
import shutil
from datetime import timedelta

import pytest

from game.core.puzzle import PuzzleError
from game.host.folder import FolderStorage
from game.host.storage import MemoryStorage
from game.modes.free_play.today import solve_of
from game.profile.band import DAILY_BAND
from game.profile.importing import BACKUP, import_backup, read_backup
from game.profile.results import MOST_RECENT, Results, Solve
from tests.profile.making import (
    SMALL,
    TODAY,
    FlakyStorage,
    attempt,
    carry,
    player,
)


def solved(own, seeds, **facts):
    for seed in seeds:
        own.record(attempt(seed, **{"seconds": 10 + seed} | facts), TODAY)
    return own


def test_helped_solves_count_but_set_no_record():
    own = player(MemoryStorage())
    for seed, (seconds, hints) in enumerate([(50, 0), (5, 1), (70, 0), (40, 0), (60, 0)]):
        own.record(attempt(seed, seconds=seconds, hints=hints), TODAY)
    own.record(attempt(0, seconds=1), TODAY)  # the same puzzle again
    band = own.results().of(SMALL)
    assert (band.total, band.best, band.median) == (5, 40, 55)


def test_the_times_stay_bounded_but_the_count_and_best_are_for_ever():
    own = solved(player(MemoryStorage()), [*range(MOST_RECENT + 20), 0])
    band = own.results().of(SMALL)
    assert (band.total, band.best, len(band.recent)) == (MOST_RECENT + 20, 10, MOST_RECENT)


@pytest.mark.parametrize(("days_back", "streak"), [([], 0), ([0, 1, 3], 2), ([1, 2], 2), ([2], 0)])
def test_streak(days_back, streak):
    own = player(MemoryStorage())
    for back in days_back:
        own.record(attempt(back, day=TODAY - timedelta(back)), TODAY - timedelta(back))
    assert own.results().streak(TODAY).days == streak


@pytest.mark.parametrize(
    ("begun", "solved", "counts"),
    [(-1, -1, True), (0, 0, True), (0, 1, True), (-1, 1, True), (1, 1, False), (0, 2, False)],
)
def test_a_day_counts_if_it_was_solved_early_or_begun_in_time(begun, solved, counts):
    own = player(MemoryStorage())
    own.record(attempt(0, day=TODAY, begun_on=TODAY + timedelta(begun)), TODAY + timedelta(solved))
    assert (own.results().dailies, own.results().streak(TODAY).days) == ({TODAY}, counts)


def test_a_day_keeps_its_time_however_many_solves_follow():
    results = Results().with_solve(DAILY_BAND, first := Solve(0, 77, False, TODAY, TODAY))
    for number in range(1, MOST_RECENT + 20):
        results = results.with_solve(DAILY_BAND, Solve(number, 10, False, TODAY))
    assert solve_of(results, TODAY, DAILY_BAND) == first
    assert len(results.of(DAILY_BAND).solves) == MOST_RECENT + 1


def test_the_figures_agree_after_one_puzzle_is_solved_on_two_devices():
    phone, desk = (solved(player(MemoryStorage()), [0], seconds=time) for time in (4, 10))
    carry(phone, desk)
    band = desk.results().of(SMALL)
    assert (band.total, band.best, band.median) == (1, 4, 4)


def test_two_windows_lose_no_result(tmp_path):
    windows = [player(FolderStorage(tmp_path)) for _ in range(2)]
    for seed, window in enumerate(windows * 2):
        solved(window, [seed])
    assert player(FolderStorage(tmp_path)).results().of(SMALL).total == 4


def test_backups_passed_to_and_fro_count_nothing_twice():
    phone, desk = solved(player(MemoryStorage()), [0]), solved(player(MemoryStorage()), [1, 2])
    for source, target in ((phone, desk), (desk, phone), (phone, desk)):
        carry(source, target)
    for own in (phone, desk):
        band = own.results().of(SMALL)
        assert (band.total, band.best, len(band.recent)) == (3, 10, 3)


def test_a_daily_solved_on_two_devices_counts_once():
    phone, desk = (solved(player(MemoryStorage()), [0], day=TODAY) for _ in range(2))
    carry(phone, desk)
    assert (desk.results().of(DAILY_BAND).total, desk.results().dailies) == (1, {TODAY})


def test_a_copied_folder_merges_to_every_solve(tmp_path):
    first = solved(player(FolderStorage(tmp_path / "a")), [0, 1])
    second = player(FolderStorage(shutil.copytree(tmp_path / "a", tmp_path / "b")))
    carry(solved(first, [2, 3, 4]), solved(second, [5, 6, 7]))
    assert second.results().of(SMALL).total == 8


def version_1_backup(counts, puzzles):
    recent = [[puzzle, 30, False, "2026-03-14"] for puzzle in puzzles]
    band = {"band": [5, 5, "easy"], "counts": counts, "best": 30, "recent": recent}
    results = {"device": next(iter(counts)), "dailies": [], "bands": [band]}
    return json.dumps({"slant": "backup", "version": 1, "settings": {}, "results": results})


@pytest.mark.parametrize(
    ("first", "second", "total"),
    [
        (({"a": 3}, [1, 2, 3]), ({"b": 3}, [3, 4, 5]), 5),  # one daily on both
        (({"a": 5}, [1, 2, 3, 4, 5]), ({"a": 5}, [1, 2, 6, 7, 8]), 8),  # a copied folder
        (({"a": 150}, range(50, 150)), ({"b": 30}, range(500, 530)), 180),
        (({"a": 150}, range(50, 150)), ({"a": 80}, range(80)), 150),  # its own earlier backup
        (({"a": 150}, range(50, 150)), ({"a": 150}, range(50, 150)), 150),
    ],
)
def test_version_1_tallies_merge_to_the_true_count(first, second, total):
    storage = MemoryStorage()
    for each in (first, second):
        import_backup((own := player(storage)).store, read_backup(version_1_backup(*each)))
        own.save()
    assert solved(player(storage), [0]).results().of(SMALL).total == total + 1


def test_an_import_that_cannot_be_stored_says_so_and_is_stored_later():
    storage = FlakyStorage()
    target = player(storage, lambda trouble: None)
    storage.fill()
    assert not carry(solved(player(MemoryStorage()), [0]), target)
    storage.fill(False)
    assert target.save()
    assert player(storage).results().of(SMALL).total == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'{{"slant": "backup", "version": {BACKUP.version + 1}}}', "newer"),
        (version_1_backup({"a": 1}, ["x"]), "not a whole"),
        (version_1_backup({"a": 1}, [1])[:-9], "not a whole"),
    ],
)
def test_a_backup_is_taken_whole_or_not_at_all(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_backup(text)
