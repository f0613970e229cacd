import json
from datetime import timedelta
from pathlib import Path

from game.core.pictures import board_rows
from game.host.storage import MemoryStorage
from game.profile.scores import Scores, Table, top_ten
from tests.profile.making import TODAY, FlakyStorage, carry, nothing_to_report, player

SAVES = Path(__file__).parent / "saves"


def holding(sample):
    storage = MemoryStorage()
    storage.write((SAVES / sample).name, (SAVES / sample).read_text())
    return storage


def test_scores_keep_a_weeks_tables_the_best_ever_and_each_days_best():
    scores = Scores(player(MemoryStorage(), nothing_to_report).store)
    for day in range(20):
        for points in range(1, 13):
            scores.add(1000 * (20 - day) + points, TODAY + timedelta(day))
    last_day = TODAY + timedelta(19)
    assert [score.points for score in top_ten(scores.all())] == list(range(20_012, 20_002, -1))
    assert [score.points for score in top_ten(scores.all(), last_day)] == list(
        range(1012, 1002, -1)
    )
    assert len(scores.all()) == 80 + 12
    assert [score.points for score in top_ten(scores.all(), TODAY + timedelta(5))] == [15_012]
    assert [scores.earns_a_place(points, last_day) for points in (1003, 1004)] == [False, True]
    assert not scores.earns_a_place(0, TODAY + timedelta(999))


def test_a_score_signed_while_storage_is_full_is_stored_once_later():
    storage = FlakyStorage()
    scores = Scores(store := player(storage, lambda trouble: None).store)
    scores.add(100, TODAY)
    storage.fill()
    scores.sign_latest("AB")
    scores.add(100, TODAY)
    assert not scores.is_saved
    storage.fill(False)
    assert store.flush()
    assert [each.initials for each in Scores(player(storage, nothing_to_report).store).all()] == [
        "AB-",
        "---",
    ]


def test_scores_under_the_old_rules_stay_in_a_table_of_their_own():
    scores = Scores(player(holding("version-1/scores.json"), nothing_to_report).store)
    assert scores.best() is None
    for day in range(12):
        scores.add(5000, TODAY + timedelta(day))
    assert [score[:2] for score in top_ten(scores.all(), table=Table.OLD)] == [("ABC", 1730)]


def test_a_saved_run_opens():
    runs = player(holding("version-2/run.json")).run
    (run,) = runs.left_under_old_rules()
    assert not runs.is_waiting
    ((board, cell),) = run.slips
    assert (run.day, run.seconds, run.points, run.combo) == (TODAY, 71.5, 20, 1)
    assert "".join(board_rows(board.diagonals(before=cell), 3)).count(".") == 5


def test_signing_does_not_bring_back_a_score_that_was_removed():
    scores = Scores(player(MemoryStorage(), print).store)
    scores.add(100, TODAY, "AB")
    scores.clear()
    scores.sign_latest("A")
    assert scores.all() == []


def test_no_waiting_run_is_dropped():
    own = player(holding("version-2/run.json"))
    (run,) = own.run.left_under_old_rules()
    for number in range(20):
        own.run.keep(run._replace(key=str(number), has_ended=number % 4 == 0, is_old=False))
    assert own.save() and len(player(own.store.storage).run.waiting()) == 15


def test_an_imported_table_of_today_stays_whole():
    phone, desk = player(MemoryStorage()), player(MemoryStorage())
    for points in (300, 200, 100):
        Scores(phone.store).add(points, TODAY)
    for back in range(1, 12):
        Scores(desk.store).add(1000, TODAY - timedelta(back))
    carry(phone, desk)
    Scores(desk.store).add(5, TODAY, table=Table.DAILY)
    assert len(top_ten(Scores(desk.store).all(), TODAY)) == 3


def test_every_score_of_the_last_rules_is_kept_as_an_old_one():
    days = [(TODAY - timedelta(back)).isoformat() for back in range(30)]
    rows = [["AB-", 100, day, day + table, table, 0] for day in days for table in ("rush", "daily")]
    storage = MemoryStorage()
    storage.write("scores.1-a.json", json.dumps({"slant": "scores", "version": 3, "scores": rows}))
    scores = Scores(player(storage).store)
    assert scores.best() is scores.best(TODAY) is None
    scores.add(5, TODAY)
    assert [score.table for score in Scores(player(storage).store).all()].count(Table.OLD) == 60
