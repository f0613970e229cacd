from datetime import timedelta

import pytest

from game.core.grid import BACKSLASH, EMPTY, SLASH, opposite
from game.core.hints.lessons import LESSONS
from game.core.solver.assessment import count_solutions
from game.core.work import finish
from game.host.storage import MemoryStorage
from game.modes.rush import Rush
from game.modes.rush.numbers import (
    CELEBRATION_SECONDS,
    HINT_SECONDS,
    KEEPING_SECONDS,
    PATIENCE_SECONDS,
    SLIP_SECONDS,
    START_SECONDS,
)
from game.modes.rush.race import Race
from game.modes.rush.scoring import Event
from game.profile.run import Run, RunBoard
from game.profile.scores import Scores
from game.profile.trouble import Fault
from tests.modes.playing import settled, solve
from tests.profile.making import TODAY, file_of, player


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def scores(storage):
    return Scores(player(storage).store)


@pytest.fixture
def window(storage, world):
    """Each call is another window on the same data, with the count-in over."""

    def window(which="new"):
        own = player(storage)
        rush = Rush(own, Scores(own.store), world, which)
        rush.pass_time(2)
        rush.save = own.save
        return rush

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
    rush.pass_time(PATIENCE_SECONDS)
    rush.pass_time(0)  # the verdict comes in the next frame


def next_board(rush):
    solve(rush).pass_time(CELEBRATION_SECONDS)
    return settled(rush).game.puzzle


def test_the_count_in_hides_the_board_and_holds_the_clock(own, scores, world):
    rush, seen = Rush(own, scores, world), []
    while not rush.shows_board:
        seen.append(rush.countdown.left)
        draw(rush, 0)
        rush.pass_time(0.61)
    assert (seen, rush.run.seconds, any(rush.game.board)) == ([3, 2, 1], START_SECONDS, False)


def test_fifteen_right_cells_of_sixteen_score(rush):
    draw(rush, *range(15))
    stand(rush)
    assert (rush.run.points, rush.run.combo) == (6 * 10 + 6 * 20 + 3 * 30, 15)
    assert rush.run.seconds == START_SECONDS + 2 * 4 - PATIENCE_SECONDS


@pytest.mark.parametrize("meant", [BACKSLASH, SLASH])
def test_cycling_through_the_other_diagonal_is_no_slip_and_is_judged_at_once(rush, meant):
    cell = rush.board.solution.index(meant)
    rush.play({cell: opposite(meant)})
    rush.pass_time(PATIENCE_SECONDS / 2)
    rush.play({cell: meant})
    assert (rush.run.points, rush.run.slips) == (10, [])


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
    assert (rush.run.points, rush.run.longest_combo) == (30, 2)


def test_a_drag_with_wrong_diagonals_is_one_slip_and_the_rest_of_it_is_wiped(rush):
    rush.play(dict.fromkeys(range(16), BACKSLASH))
    stand(rush)
    assert (rush.board.slipped, rush.run.points) == ((rush.board.solution.index(SLASH),), 0)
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
    assert rush.run.points == 10


def test_a_slow_frame_gives_no_verdict_before_its_own_taps_are_in(rush):
    draw(rush, 0, right=False)
    rush.pass_time(PATIENCE_SECONDS + 0.1)
    draw(rush, 0)
    assert (rush.run.points, rush.run.slips) == (10, [])


@pytest.mark.parametrize(("right", "points"), [(True, 10), (False, 0)])
def test_at_the_buzzer_a_waiting_diagonal_scores_but_is_no_slip(rush, right, points):
    rush.pass_time(START_SECONDS - 0.1)
    draw(rush, 0, right=right)
    rush.pass_time(0.2)
    assert (rush.is_over, rush.run.points, rush.run.slips) == (True, points, [])


@pytest.mark.parametrize(("slips", "points", "seconds"), [(0, 540, 18), (1, 270, 8)])
def test_a_board_adds_time_and_a_clean_one_points(rush, slips, points, seconds):
    draw(rush, 0, right=not slips)
    draw(rush, *range(1, 16))
    rush.undo()
    rush.pass_time(CELEBRATION_SECONDS / 2)
    assert (rush.won, rush.run.points, rush.run.seconds) == (True, points, START_SECONDS + seconds)


def test_a_hint_costs_only_its_seconds(rush):
    draw(rush, 0, 1)
    rush.hint()
    stand(settled(rush))
    assert (rush.run.points, rush.run.combo, len(rush.board.hinted)) == (20, 2, 1)
    assert rush.run.seconds == START_SECONDS - HINT_SECONDS - PATIENCE_SECONDS


def test_only_the_first_link_of_a_hint_costs_time(own, world):
    position = LESSONS["what-if"].position
    drawn = tuple(cell for cell, own in enumerate(position.board) if own)
    board = RunBoard(position.puzzle, finish(count_solutions(position.puzzle)).solution, drawn)
    race = Race(own, world, Run("key", None, HINT_SECONDS + 5, (board,)))
    race.pass_time(2)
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


def test_the_next_board_is_made_in_idle_frames(rush):
    assert rush.work_ahead()
    while rush.work_ahead():
        pass
    solve(rush).pass_time(CELEBRATION_SECONDS)
    rush.deal.step()
    assert rush.game.puzzle.columns == 5


def test_a_daily_rush_depends_on_nothing_but_its_date(world, scores):
    def boards(works_ahead=False):
        rush = Rush(player(MemoryStorage()), scores, world, "daily")
        rush.pass_time(2)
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
    assert [scores.best(day) for day in (TODAY, world.day, None)] == [540, None, None]


def test_a_run_with_no_points_takes_no_place(rush, scores):
    rush.end()
    assert (rush.placed, rush.is_new_best, scores.all()) == (False, False, [])


@pytest.mark.parametrize("which", ["saved", "daily"])
def test_a_run_outlives_a_reload_paused(window, which):
    rush = window("daily")
    next_board(rush)
    draw(rush, 0, 1)
    rush.pass_time(7)
    rush.pause()
    rush.save()
    again = window(which)
    assert (again.run, again.game.board, again.shows_board) == (rush.run, rush.game.board, False)


def test_a_run_left_between_boards_goes_on_to_the_next_and_is_not_paid_twice(window, rush):
    solve(rush).pause()
    rush.save()
    again = window("saved")
    again.go_on()
    again.pass_time(CELEBRATION_SECONDS)
    assert (settled(again).game.puzzle.columns, again.run.points) == (5, 540)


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
