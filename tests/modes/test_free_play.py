import pytest

from game.core.game import Game
from game.core.grid import opposite
from game.core.hints.finder import Mistake
from game.core.solver.assessment import count_solutions
from game.core.work import finish
from game.modes.capabilities import Capabilities
from game.modes.dealing import daily_attempt, validate_import
from game.modes.free_play.mode import FreePlay
from game.modes.free_play.solving import WentBack
from game.profile.band import Band
from tests.modes.playing import settled, solution, solve
from tests.profile.making import SMALL


@pytest.fixture
def mode(own, world):
    return FreePlay(own, Capabilities(), world)


def next_puzzle(mode):
    mode.new_puzzle()
    return settled(mode)


def test_the_clock_runs_until_the_first_win(mode):
    attempt = mode.attempt
    mode.pass_time(1)
    mode.new_puzzle()
    mode.pass_time(2)
    mode.play({0: 1})
    assert (attempt.seconds, attempt.game.steps) == (3, [])
    mode.deal.cancel()
    mode.pass_time(2)
    solve(mode).pass_time(100)
    mode.undo()
    mode.pass_time(100)
    assert attempt.seconds == 5


def test_only_a_faster_solve_without_help_is_a_best(mode, own):
    bests = []
    for seconds, hinted in [(50, False), (5, True), (70, False), (40, False)]:
        mode.pass_time(seconds)
        if hinted:
            mode.hint()
        bests.append(solve(settled(mode)).news.beat_best_by)
        next_puzzle(mode)
    assert (bests, own.results().of(SMALL).total) == ([None, None, None, 10], 4)


def test_a_win_that_is_undone_and_redone_counts_once(mode, own):
    solve(mode).undo()
    assert not mode.won
    mode.redo()
    assert (mode.won, mode.news.again, own.results().of(SMALL).total) == (True, True, 1)


def test_a_puzzle_solved_before_is_known_as_such(mode, own, world):
    puzzle = solve(mode).game.puzzle
    next_puzzle(mode).open_given(finish(validate_import(Game(puzzle), world.day)))
    assert mode.news.solved_before
    assert (solve(mode).attempt.solved_before, own.results().of(SMALL).total) == (True, 1)


def test_the_way_back_leads_to_the_game_with_work_in_it(mode):
    mode.play({0: 1})
    puzzle = mode.game.puzzle
    for _ in range(2):
        next_puzzle(mode).pass_time(5)
    mode.switch_to(mode.previous)
    assert (mode.game.puzzle, mode.game.board[0]) == (puzzle, 1)


def test_a_band_leads_back_to_its_unfinished_game(mode):
    mode.play({0: 1})
    for band in (Band(6, 6, "easy"), SMALL):
        mode.choose_band(band)
        assert settled(mode).attempt.band == band
    assert mode.game.board[0] == 1


def test_new_keeps_to_the_bands_of_the_installation(own, world):
    mode = FreePlay(own, Capabilities(only_bands=(Band(6, 6, "medium"),)), world)
    mode.open_daily()
    assert settled(mode).attempt.band == (7, 7, "easy")
    assert next_puzzle(mode).attempt.band == (6, 6, "medium")


def test_a_nudged_hint_is_charged_once_and_drawn_last(mode, own):
    own.change_settings(nudge_first=True)
    filled = []
    for _ in range(3):
        mode.hint()
        filled.append(sum(map(bool, settled(mode).game.board)))
    assert (filled, mode.attempt.hints) == ([0, 0, 1], 1)


def test_the_same_mistake_pointed_out_twice_is_one_hint(mode):
    mode.play({7: opposite(solution(mode)[7])})
    for _ in range(2):
        mode.hint()
        assert settled(mode).news == Mistake((7,))
    assert mode.attempt.hints == 1


def test_a_hint_that_is_still_sought_does_not_land_in_a_gesture(mode):
    mode.hint()
    mode.expect_move()
    assert (settled(mode).game.steps, mode.attempt.hints) == ([], 0)


def test_going_back_to_correct_keeps_later_pencil_marks_and_can_be_undone(mode):
    right = solution(mode)
    mode.play({0: right[0]})
    mode.play({1: opposite(right[1])})
    mode.play({}, [(5, 6)])
    mode.play({2: right[2]})
    before = list(mode.game.board)
    mode.return_to_correct()
    assert settled(mode).news == WentBack(2)
    assert (mode.game.board[:3], mode.game.marks) == ([right[0], 0, 0], {(5, 6)})
    mode.undo()
    assert mode.game.board == before


def test_a_solved_copy_of_the_daily_does_not_stand_in_for_it(mode, own, world):
    solved = finish(daily_attempt(world.today())).game
    solved.play(dict(enumerate(finish(count_solutions(solved.puzzle)).solution)))
    mode.open_given(finish(validate_import(solved, world.today())))
    mode.reset()
    mode.open_daily()
    solve(settled(mode))
    assert own.results().dailies == {world.today()}
