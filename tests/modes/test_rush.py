from datetime import date, timedelta

import pytest

from game.core.grid import BACKSLASH, EMPTY, SLASH, opposite
from game.core.hints.lessons import LESSONS, idea_of
from game.core.ribbons import closed_ribbons
from game.core.solver.assessment import count_solutions
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.walkthrough import Walk
from game.core.solver.worksheet import load
from game.core.work import finish
from game.host.storage import MemoryStorage
from game.modes.rush.boards import make_board
from game.modes.rush.keeping import Rush
from game.modes.rush.numbers import (
    CELEBRATION_SECONDS,
    HINT_SECONDS,
    KEEPING_SECONDS,
    LADDER,
    MEDALS,
    PATIENCE,
    SLIP_SECONDS,
    START_SECONDS,
)
from game.modes.rush.race import Race
from game.modes.rush.scoring import Event, MedalWon, Scored
from game.profile.run import Run, RunBoard
from game.profile.scores import Scores
from game.profile.trouble import Fault
from tests.core.test_pinned_seeds import digest
from tests.modes.playing import on_the_clock, settled, solve
from tests.profile.making import TODAY, file_of, player

PATIENCE_SECONDS = PATIENCE[0]


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def scores(storage):
    return Scores(player(storage).store)


@pytest.fixture
def window(storage, world):
    """Each call is another window on the same data, with the clock running."""

    def window(which="new"):
        own = player(storage)
        rush = Rush(own, Scores(own.store), world, which)
        rush.save = own.save
        return rush if rush.is_paused else on_the_clock(rush)

    return window


@pytest.fixture
def rush(window):
    return window()


def draw(rush, *cells, right=True):
    for cell in cells:
        diagonal = rush.board.solution[cell]
        rush.play({cell: diagonal if right else opposite(diagonal)})


def verdicts(rush):
    return [each for each in rush.take_events() if isinstance(each, Event)]


def stand(rush):
    rush.pass_time(rush.patience)
    rush.pass_time(0)  # the verdict comes in the next frame


def next_board(rush):
    solve(rush).pass_time(CELEBRATION_SECONDS)
    return settled(rush).game.puzzle


def ribbon_points(rush, cells):
    """By brute force, for cells drawn in this order with no slip."""
    puzzle, points, closed = rush.game.puzzle, 0, 0
    for combo in range(1, len(cells) + 1):
        board = [each * (cell in cells[:combo]) for cell, each in enumerate(rush.board.solution)]
        now = sum(len(each.triangles) for each in closed_ribbons(puzzle.grid, board, range(16)))
        points, closed = points + (now - closed) * combo, now
    return points


def plain_points(rush):
    return sum(each.points for each in verdicts(rush) if isinstance(each, Scored))


def test_the_first_board_costs_nothing(own, scores, world):
    rush = Rush(own, scores, world)
    assert rush.takes_moves and rush.game.board == [EMPTY] * 9
    draw(rush, 0)
    draw(rush, 1, right=False)
    rush.pass_time(1000)
    stand(rush)
    rush.hint()
    assert settled(rush).game.board[1] == rush.board.solution[1]
    assert (rush.run.seconds, rush.run.combo, rush.run.slips) == (START_SECONDS, 1, [])
    next_board(rush)
    rush.pass_time(1)
    assert rush.run.seconds == START_SECONDS - 1


def test_diagonals_score_by_the_multiplier_and_ribbons_by_length_and_combo(rush):
    draw(rush, *range(15))
    stand(rush)
    ribbons = ribbon_points(rush, range(15))
    assert ribbons and rush.run.points == 6 * 10 + 6 * 20 + 3 * 30 + ribbons


def test_a_ribbon_through_a_slip_scores_nothing(rush):
    draw(rush, 5, right=False)
    draw(rush, *(cell for cell in range(16) if cell != 5))
    scored = [each for event in verdicts(rush) for each in getattr(event, "ribbons", ())]
    every = closed_ribbons(rush.game.puzzle.grid, rush.game.board, range(16))
    whole = [each for each in every if not {10, 11} & set(each.triangles)]
    assert 0 < len(whole) < 8
    assert sorted(sorted(each.triangles) for each in scored) == sorted(
        sorted(each.triangles) for each in whole
    )


def test_a_medal_is_told_once(rush):
    rush.run = rush.run._replace(points=MEDALS[1] - 1)
    draw(rush, 0, 1, 2, 3)
    assert [each for each in verdicts(rush) if isinstance(each, MedalWon)] == [(2,)]


@pytest.mark.parametrize(("combo", "seconds"), [(0, 2), (6, 1.6), (24, 0.8), (99, 0.8)])
def test_the_wait_shortens_as_the_multiplier_rises(rush, combo, seconds):
    rush.run = rush.run._replace(combo=combo)
    draw(rush, 0)
    for share in (0.5, 0.98):
        rush.pass_time(seconds * (share - rush.waited))
        rush.pass_time(0)
        assert (rush.waiting, rush.waited) == ([0], pytest.approx(share))
    rush.pass_time(0.05)
    rush.pass_time(0)
    assert rush.waiting == []


@pytest.mark.parametrize("rung", [each for each in LADDER if not each.is_whole], ids=str)
def test_a_position_has_a_few_cells_and_one_idea(rung):
    for seed in range(4):
        board = finish(make_board(rung, seed))
        assert 4 <= board.diagonals().count(EMPTY) <= 10
        walk = Walk(finish(load(board.puzzle, board.diagonals())))
        steps = list(iter(lambda walk=walk: finish(walk.next_step()), None))
        assert len(steps) == board.diagonals().count(EMPTY)
        (crux,) = [each for each in steps if CATALOGUE[each.technique].rank >= rung.rank]
        assert (CATALOGUE[crux.technique].rank, board.idea) == (rung.rank, idea_of(crux.technique))


@pytest.mark.parametrize("meant", [BACKSLASH, SLASH])
def test_cycling_through_the_other_diagonal_is_no_slip_and_is_judged_at_once(rush, meant):
    cell = rush.board.solution.index(meant)
    rush.play({cell: opposite(meant)})
    rush.pass_time(PATIENCE_SECONDS / 2)
    rush.play({cell: meant})
    assert (rush.run.combo, rush.run.slips) == (1, [])


def test_a_slip_costs_at_once_is_put_right_and_never_pays(rush):
    draw(rush, 0, 1)
    draw(rush, 2, right=False)
    draw(rush, 3)
    assert (rush.run.seconds, rush.run.combo) == (START_SECONDS - SLIP_SECONDS, 0)
    assert (rush.board.slipped, rush.game.board[2]) == ((2,), rush.board.solution[2])
    for _ in range(3):
        rush.play(dict.fromkeys((0, 1, 2), EMPTY))
        draw(rush, 0, 1, 2)
        stand(rush)
    assert (plain_points(rush), rush.run.longest_combo) == (30, 2)


def test_a_drag_with_wrong_diagonals_is_one_slip_and_the_rest_of_it_is_wiped(rush):
    rush.play(dict.fromkeys(range(16), BACKSLASH))
    stand(rush)
    assert ([rush.board.solution[cell] for cell in rush.board.slipped], rush.run.points) == (
        [SLASH],
        0,
    )
    assert rush.game.board.count(EMPTY) == 15


@pytest.mark.parametrize("right", [True, False])
def test_right_and_wrong_wait_alike_through_pauses_and_undo(rush, right):
    draw(rush, 0, right=right)
    rush.pass_time(PATIENCE_SECONDS - 0.05)
    assert (rush.waiting, verdicts(rush), rush.news) == ([0], [], None)
    rush.undo()
    draw(rush, 0, right=right)
    rush.pause()
    rush.go_on()
    stand(rush)
    assert (any(rush.game.board), verdicts(rush)) == (False, [])


def test_a_finger_on_the_cell_delays_the_verdict_and_one_elsewhere_does_not_hurry_it(rush):
    draw(rush, 0)
    rush.touch([0])
    rush.pass_time(3)
    rush.touch([1])
    rush.pass_time(0.01)
    assert rush.run.points == 0
    stand(rush)
    assert rush.run.combo == 1


def test_a_slow_frame_gives_no_verdict_before_its_own_taps_are_in(rush):
    draw(rush, 0, right=False)
    rush.pass_time(PATIENCE_SECONDS + 0.1)
    draw(rush, 0)
    assert (rush.run.combo, rush.run.slips) == (1, [])


@pytest.mark.parametrize(("right", "points"), [(True, 10), (False, 0)])
def test_at_the_buzzer_a_waiting_diagonal_scores_but_is_no_slip(rush, right, points):
    rush.pass_time(START_SECONDS - 0.1)
    draw(rush, 0, right=right)
    rush.pass_time(0.2)
    assert (rush.is_over, plain_points(rush), rush.run.slips) == (True, points, [])


@pytest.mark.parametrize(("slips", "seconds"), [(0, 17), (1, 8 - SLIP_SECONDS)])
def test_a_board_adds_time_and_half_as_much_after_a_slip(rush, slips, seconds):
    draw(rush, 0, right=not slips)
    draw(rush, *range(1, 16))
    rush.undo()
    rush.pass_time(CELEBRATION_SECONDS / 2)
    assert (rush.won, rush.run.seconds) == (True, START_SECONDS + seconds)


def test_a_hint_costs_only_its_seconds(rush):
    draw(rush, 0, 1)
    rush.hint()
    stand(settled(rush))
    assert (plain_points(rush), rush.run.combo, len(rush.board.hinted)) == (20, 2, 1)
    assert rush.run.seconds == START_SECONDS - HINT_SECONDS - PATIENCE_SECONDS


def test_only_the_first_link_of_a_hint_costs_time(own, world):
    position = LESSONS["what-if"].position
    drawn = tuple(cell for cell, own in enumerate(position.board) if own)
    board = RunBoard(position.puzzle, finish(count_solutions(position.puzzle)).solution, drawn)
    race = Race(own, world, Run("key", None, HINT_SECONDS + 5, (board, board)))
    for press in (
        race.hint,
        race.hint,
        race.hints.earlier_slide,
        race.hints.later_slide,
        *[race.hint] * 3,
    ):
        press()
        settled(race)
    assert (race.board.hinted, race.run.seconds, race.can_hint) == ((5,), 5, False)


def test_the_next_boards_are_made_in_idle_frames(rush):
    assert rush.work_ahead()
    while rush.work_ahead():
        pass
    for number in (3, 4, 5):
        solve(rush).pass_time(CELEBRATION_SECONDS)
        assert (len(rush.run.boards), rush.takes_moves) == (number, True)


@pytest.mark.parametrize(
    ("day", "pinned"), [("2027-01-01", "32c8f7e722dd"), ("2036-06-02", "240ffe71deb9")]
)
def test_a_dates_boards_stay(world, scores, day, pinned):
    world.day = date.fromisoformat(day)
    rush = Rush(player(MemoryStorage()), scores, world, "daily")
    boards = [(next_board(rush).clues, rush.game.board[:]) for _ in range(len(LADDER) + 4)]
    assert digest([rush.run.boards[0].puzzle.clues, boards]) == pinned, (
        "every player's daily Rush has changed"
    )


def test_a_daily_rush_depends_on_nothing_but_its_date(world, scores):
    def boards(works_ahead=False):
        rush = Rush(player(MemoryStorage()), scores, world, "daily")
        while works_ahead and rush.work_ahead():
            pass
        return [rush.game.puzzle, next_board(rush), next_board(rush)]

    today = boards()
    assert (boards(works_ahead=True), len(set(today))) == (today, 3)
    world.day += timedelta(1)
    assert not set(boards()) & set(today)


def test_a_daily_score_has_its_own_table_and_day(window, scores, world):
    rush = solve(window("daily"))
    world.day += timedelta(1)
    rush.end()
    assert [scores.best(day) for day in (TODAY, world.day, None)] == [rush.run.points, None, None]


def test_a_run_with_no_points_takes_no_place(rush, scores):
    rush.end()
    assert (rush.placed, rush.is_new_best, scores.all()) == (False, False, [])


@pytest.mark.parametrize("which", ["saved", "daily"])
def test_a_run_outlives_a_reload_paused(window, which):
    rush = window("daily")
    next_board(rush)
    draw(rush, rush.game.board.index(EMPTY))
    rush.pass_time(7)
    rush.pause()
    rush.save()
    again = window(which)
    assert (again.run, again.game.board, again.is_paused) == (rush.run, rush.game.board, True)


def test_a_run_left_between_boards_goes_on_to_the_next_and_is_not_paid_twice(window, rush):
    solve(rush).pause()
    rush.save()
    again = window("saved")
    again.go_on()
    again.pass_time(CELEBRATION_SECONDS)
    assert (settled(again).game.puzzle.columns, again.run.points) == (5, rush.run.points)


def test_a_crash_buys_no_time_and_takes_back_no_slip_or_hint(window, rush):
    for _ in range(50):
        rush.pass_time(0.3)
        rush.save()
        assert 0 <= rush.run.seconds - window("saved").run.seconds <= KEEPING_SECONDS
    draw(rush, 0, right=False)
    stand(rush)
    assert window("saved").board.slipped == (0,)
    rush.hint()
    assert window("saved").run.seconds > settled(rush).run.seconds >= window("saved").run.seconds


def test_two_windows_share_one_run_and_it_scores_once(window, rush, scores):
    rush.pause()
    rush.save()
    other = window("saved")
    other.go_on()
    draw(other, 0, right=False)
    draw(other, 1, 2)
    other.pause()
    other.save()
    rush.go_on()
    assert rush.run == other.run
    solve(rush).end()
    rush.save()
    other.go_on()
    other.end()
    assert (other.is_over, other.run.points) == (True, rush.run.points)
    assert [score.points for score in scores.all()] == [rush.run.points]


def test_two_windows_with_a_run_each_lose_neither(window, storage):
    runs = [window(), window()]
    for rush in runs:
        rush.pause()
        rush.save()
    assert {run.key for run in player(storage).run.waiting()} == {rush.run.key for rush in runs}


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [('"settled":[]', '"settled":[99]'), ('"slipped":[]', '"slipped":[1]'), ('n":"', 'n":"/')],
)
def test_a_damaged_run_is_set_aside(rush, storage, sound, damaged):
    rush.pause()
    rush.save()
    storage.write(name := file_of(storage, "run"), storage.read(name).replace(sound, damaged))
    troubles = []
    assert not player(storage, troubles.append).run.is_waiting
    assert [trouble.fault for trouble in troubles] == [Fault.PARTLY_UNREADABLE]


def test_a_stale_window_cannot_replace_the_score_of_a_run_that_ended_elsewhere(scores):
    scores.add(540, TODAY, "ABC", key="run")
    scores.add(30, TODAY, key="run")
    assert [(each.initials, each.points) for each in scores.all()] == [("ABC", 540)]
