import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.counter import count_solutions
from game.core.game import Game
from game.core.generator import generate
from game.core.puzzle import PuzzleError
from game.core.work import finish
from game.host.folder import FolderStorage
from game.host.storage import MemoryStorage
from game.profile.attempt import Attempt
from game.profile.player import Player
from game.profile.results import MOST_RECENT
from game.profile.scores import Score, Scores, top_ten
from game.profile.shelf import MOST_KEPT

TODAY = date(2026, 3, 14)


def nothing_to_report(title, text):
    raise AssertionError(f"{title}: {text}")


def attempt(seed, begun=True, **facts):
    game = Game(finish(generate(5, 5, "easy", seed)))
    game.play({0: 1} if begun else {})
    return Attempt(game, "easy", **facts)


def player(storage):
    return Player(storage, nothing_to_report)


@given(
    st.lists(st.tuples(st.dictionaries(st.integers(0, 24), st.integers(0, 2)), st.booleans())),
    st.integers(0, 9),
)
def test_an_attempt_comes_back_whole(moves, undone):
    own = attempt(1, seconds=12.5, hints=2, day=TODAY)
    for edits, marked in moves:
        own.game.play(edits, [(3, 4)] if marked else [])
        if len(edits) == 2:
            own.game.set_checkpoint()
    own.game.go_to(own.game.position - undone)
    back = Attempt.from_json(json.loads(json.dumps(own.to_json())))
    for part in ("puzzle", "board", "marks", "steps", "position", "checkpoints"):
        assert getattr(back.game, part) == getattr(own.game, part)
    assert vars(back) | {"game": None} == vars(own) | {"game": None}


@pytest.mark.parametrize("kind", ["game", "shelf", "results", "settings"])
@pytest.mark.parametrize("junk", [None, -1, 1e400, "x", ["99/"], [[]], {"a": None}], ids=repr)
def test_junk_in_any_field_is_either_usable_or_set_aside(kind, junk):
    whole = MemoryStorage()
    first = player(whole)
    for seed in range(2):
        first.shelf.switch_to(attempt(seed))
    first.record(attempt(3, day=TODAY), TODAY)
    first.change_settings(theme="dark")
    first.save()
    saved = json.loads(whole.texts[f"{kind}.json"])
    for field in saved:
        storage, reports = MemoryStorage(), []
        storage.texts = whole.texts | {f"{kind}.json": (text := json.dumps(saved | {field: junk}))}
        again = Player(storage, lambda *report, reports=reports: reports.append(report))
        again.shelf.kept()
        again.results()
        assert again.save()
        assert not reports or text in storage.texts.values()


def test_two_windows_lose_neither_results_nor_games(tmp_path):
    windows = [player(FolderStorage(tmp_path)) for _ in range(2)]
    for seed, window in enumerate(windows * 2):
        window.record(attempt(seed, seconds=10 + seed), TODAY)
        window.shelf.switch_to(attempt(seed))
        window.save()
    later = player(FolderStorage(tmp_path))
    assert later.results().bands[5, 5, "easy"].count == 4
    kept = {each.game.puzzle for each in [later.shelf.current, *later.shelf.kept()]}
    assert kept == {attempt(seed).game.puzzle for seed in range(4)}


def test_the_shelf_keeps_the_latest_unfinished_games_only():
    storage = MemoryStorage()
    shelf = player(storage).shelf
    games = [attempt(seed) for seed in range(MOST_KEPT + 5)]
    for each in [*games, attempt(99, begun=False), attempt(98)]:
        shelf.switch_to(each)
        shelf.save()
    assert [each.key for each in player(storage).shelf.kept()] == [
        each.key for each in games[:4:-1]
    ]


def test_a_game_taken_from_the_shelf_and_solved_does_not_come_back():
    storage = MemoryStorage()
    shelf = player(storage).shelf
    first = Attempt(Game(finish(generate(2, 2, "easy", 1))), "easy")
    first.game.play({0: 1})
    for each in (first, attempt(2, begun=False), first):
        shelf.switch_to(each)
        shelf.save()
    first.game.play(dict(enumerate(finish(count_solutions(first.game.puzzle)).solution)))
    shelf.switch_to(attempt(3))
    shelf.save()
    assert player(storage).shelf.kept() == []


def test_helped_solves_count_but_set_no_record():
    own = player(MemoryStorage())
    solves = [(50, 0), (5, 1), (70, 0), (40, 0), (60, 0)]
    bests = [
        own.record(attempt(seed, seconds=seconds, hints=hints), TODAY)
        for seed, (seconds, hints) in enumerate(solves)
    ]
    own.record(attempt(0, seconds=1), TODAY)  # the same puzzle again
    band = own.results().bands[5, 5, "easy"]
    assert (band.count, band.best, band.median) == (5, 40, 55)
    assert bests == [False, False, False, True, False]


def test_results_stay_bounded_but_the_count_and_best_are_for_ever():
    own = player(MemoryStorage())
    for seed in range(MOST_RECENT + 20):
        own.record(attempt(seed, seconds=10 + seed), TODAY)
    band = own.results().bands[5, 5, "easy"]
    assert (band.count, band.best, len(band.recent)) == (MOST_RECENT + 20, 10, MOST_RECENT)


@pytest.mark.parametrize(("days_back", "streak"), [([], 0), ([0, 1, 3], 2), ([1, 2], 2), ([2], 0)])
def test_streak(days_back, streak):
    own = player(MemoryStorage())
    for back in days_back:
        own.record(attempt(back, day=TODAY - timedelta(back)), TODAY)
    assert own.results().streak(TODAY) == streak


def test_backups_passed_to_and_fro_count_nothing_twice():
    phone, desk = player(MemoryStorage()), player(MemoryStorage())
    for seed, own in enumerate((phone, desk, desk)):
        own.record(attempt(seed, seconds=30 - seed), TODAY)
    for source, target in ((phone, desk), (desk, phone), (phone, desk)):
        target.restore(source.export())
    for own in (phone, desk):
        band = own.results().bands[5, 5, "easy"]
        assert (band.count, band.best, len(band.recent)) == (3, 28, 3)


def test_a_newer_backup_is_refused():
    with pytest.raises(PuzzleError, match="newer"):
        player(MemoryStorage()).restore('{"slant": "backup", "version": 2}')


def test_scores_keep_each_days_ten_and_the_best_ever():
    scores = Scores(MemoryStorage(), nothing_to_report)
    for day in range(20):
        for points in range(1, 13):
            scores.add(Score("AAA", 1000 * (20 - day) + points, TODAY + timedelta(day)))
    last_day = TODAY + timedelta(19)
    assert [score.points for score in top_ten(scores.all())] == list(range(20_012, 20_002, -1))
    assert [score.points for score in top_ten(scores.all(), last_day)] == list(
        range(1012, 1002, -1)
    )
    assert len(scores.all()) == 80
    assert (scores.earns_a_place(1003, last_day), scores.earns_a_place(1004, last_day)) == (
        False,
        True,
    )
    assert not scores.earns_a_place(0, date(2030, 1, 1))
