import pytest
from game.modes.rush_scoring import HINT_SECONDS, START_SECONDS

from game.core.grid import opposite
from game.host.storage import MemoryStorage
from game.modes.rush import CELEBRATION_SECONDS, Rush
from game.profile.scores import Scores
from tests.modes.playing import settled, solution, solve
from tests.profile.making import nothing_to_report


@pytest.fixture
def scores():
    return Scores(MemoryStorage(), nothing_to_report)


@pytest.fixture
def run(own, scores, world):
    return Rush(own, scores, world)


def test_a_steady_player_meets_growing_boards_until_the_time_runs_out(run, scores):
    sides = []
    while not run.is_over:
        sides.append(run.game.puzzle.columns)
        run.pass_time(2 * len(run.game.board))
        solve(run).pass_time(CELEBRATION_SECONDS)
        settled(run)
    run.end()
    run.end()
    assert sides[:4] == [4, 5, 5, 6]
    assert run.standing.solved == len(sides) - 1
    assert (run.placed, [each.points for each in scores.all()]) == (True, [run.standing.score])


def test_the_clock_rests_between_boards_and_the_win_cannot_be_undone(run):
    seconds = solve(run).standing.seconds
    run.undo()
    run.pass_time(CELEBRATION_SECONDS / 2)
    assert (run.won, run.standing.seconds) == (True, seconds)


def test_slips_and_hints_cost_points_and_the_multiplier(run):
    run.hint()
    settled(run)
    assert run.standing.seconds == START_SECONDS - HINT_SECONDS
    first, second = [cell for cell, own in enumerate(run.game.board) if not own][:2]
    run.play({first: opposite(solution(run)[first])})
    run.play({second: solution(run)[second]})
    news = solve(run).news
    assert (news.slips, news.hints, news.points, run.standing.multiplier) == (1, 1, 110, 1)


def test_a_run_with_no_points_takes_no_place(run, scores):
    run.end()
    assert (run.placed, scores.all()) == (False, [])
