import pytest

from game.core.grid import EMPTY, opposite
from game.host.storage import MemoryStorage
from game.modes.capabilities import Capabilities
from game.modes.free_play import review, win
from game.modes.free_play.mode import FreePlay
from game.modes.lesson import Revisit
from game.profile.band import Band
from tests.modes.playing import settled, solution, solve
from tests.profile.making import SMALL, player


@pytest.fixture
def mode(own, world):
    return FreePlay(own, Capabilities(), world)


def play(mode, cells, waits=None):
    """As by taps, through the wrong diagonal where that comes first."""
    answer = solution(mode)
    for cell in cells:
        mode.pass_time((waits or {}).get(cell, 1))
        for diagonal in range(1, answer[cell] + 1):
            mode.play({cell: diagonal})
    return answer


def test_the_longest_stall_is_found_with_the_board_as_it_stood(mode):
    answer = play(mode, range(25), {3: 20, 10: 48})
    assert review.review_of(mode.attempt).moment == ((*answer[:10], *[EMPTY] * 15), 10, 48)
    assert sum(review.review_of(mode.attempt).seconds.values()) == mode.attempt.seconds


def test_a_steady_solve_has_nothing_to_revisit(mode):
    play(mode, range(25))
    assert review.review_of(mode.attempt).moment is None


def test_undo_redo_and_a_restart_do_not_move_the_time(world):
    storage = MemoryStorage()
    own = player(storage)
    mode = FreePlay(own, Capabilities(), world)
    play(mode, range(12), {4: 30})
    for step in [mode.undo] * 12 + [mode.redo] * 12:
        step()
    own.save()
    mode = FreePlay(player(storage), Capabilities(), world)
    play(mode, range(12, 25))
    assert review.review_of(mode.attempt).moment[1:] == (4, 30)


def test_the_first_mistake_opens_with_the_slip_and_then_a_right_step(mode):
    answer = play(mode, range(5))
    mode.play({20: opposite(answer[20])})
    play(mode, range(5, 25))
    moment = review.review_of(mode.attempt).moment
    assert moment == ((*answer[:5], *[EMPTY] * 20), 20, None)
    revisit = settled(Revisit(mode.game.puzzle, moment.board, 20, slipped=True))
    assert revisit.news.step.slides[0].marks.dotted == ((20, opposite(answer[20])),)
    revisit.later_slide()
    assert sum(own == right for own, right in zip(revisit.game.board, answer, strict=True)) == 6


@pytest.mark.parametrize(
    ("times", "allowed", "suggested"),
    [
        ((9, 9), (), None),
        ((9, 9, 9), (), Band(7, 7, "easy")),
        ((9, 99, 9), (), None),
        ((9, 9, 9), (SMALL, Band(5, 5, "hard")), Band(5, 5, "hard")),
        ((9, 9, 9), (SMALL,), None),
    ],
)
def test_a_run_of_quick_solves_suggests_the_next_band(mode, own, times, allowed, suggested):
    for seconds in times:
        mode.pass_time(seconds)
        solve(mode).new_puzzle()
        settled(mode)
    assert win.suggested_band(own.results(), SMALL, 70, Capabilities(allowed)) == suggested


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_slip_that_was_undone_is_still_the_first_slip(mode, moves_on):
    mode.play({20: opposite(solution(mode)[20])})
    mode.pass_time(0 if moves_on else 3)
    play(mode, [0, 1] if moves_on else [])
    while mode.can_undo:
        mode.undo()
    play(mode, range(25))
    assert review.review_of(mode.attempt).moment[1:] == (20, None)


def test_drawing_it_all_again_after_reset_is_no_stall(mode):
    play(mode, range(24))
    mode.reset()
    play(mode, range(25))
    assert review.review_of(mode.attempt)[1:] == (None, True, False)


def test_nothing_is_claimed_of_moves_that_were_not_timed(mode):
    play(mode, range(10))
    mode.attempt.timeline = ()
    play(mode, range(10, 25), {10: 60})
    assert review.review_of(mode.attempt)[1:] == (None, False, False)
