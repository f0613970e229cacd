"""The rules of a duel, played with no window."""

from statistics import mean

import pytest

from game.core.clashes import is_solved
from game.core.grid import opposite
from game.core.solver.assessment import count_solutions
from game.core.solver.walkthrough import walkthrough
from game.core.work import finish
from game.host.storage import MemoryStorage
from game.modes.duel.dealing import TURNS, deal_puzzles
from game.modes.duel.match import Duel, Phase
from game.modes.duel.terms import SIDES_OFFERED
from game.profile.band import Band
from game.profile.duel import Handicap, Match, Pace
from tests.profile.making import player


def new_duel(world, first, second):
    return Duel(world, player(MemoryStorage()).store, Match(first, second))


def count_in(duel):
    while duel.deal.running:
        duel.deal.step()
    duel.pass_time(2.2)
    return duel


def solution_of(racer):
    return finish(count_solutions(racer.game.puzzle)).solution


def solve(racer):
    racer.play(dict(enumerate(solution_of(racer))))


@pytest.fixture
def duel(world):
    return count_in(new_duel(world, Handicap.ACE, Handicap.ACE))


def test_each_of_the_eight_turns_takes_the_solution_with_the_puzzle():
    hand, _ = finish(deal_puzzles(Band(6, 6, "easy"), 1))
    assert len({turn.puzzle(hand.puzzle) for turn in TURNS}) == 8
    assert all(is_solved(turn.puzzle(hand.puzzle), turn.board(hand.solution)) for turn in TURNS)


@pytest.mark.parametrize("side", SIDES_OFFERED)
def test_copying_the_same_puzzle_cell_for_cell_is_no_better_than_chance(side):
    for seed in range(40):
        first, second = finish(deal_puzzles(Band(side, side, "easy"), seed))
        assert second.puzzle in [turn.puzzle(first.puzzle) for turn in TURNS]
        own, other = (finish(count_solutions(each.puzzle)).solution for each in (first, second))
        for seen in (other, other[::-1]):  # from beside it, and from the other end
            right = mean(a == b for a, b in zip(own, seen, strict=True))
            assert 0.35 < right <= 0.5, seed


def test_nothing_is_drawn_before_the_count_in_ends(world):
    duel, counts = new_duel(world, Handicap.ACE, Handicap.ACE), []
    while duel.deal.running:
        duel.deal.step()
    while duel.phase is Phase.COUNTING_IN:
        counts.append(duel.count)
        solve(duel.racers[0])
        duel.pass_time(0.1)
    assert list(dict.fromkeys(counts)) == [3, 2, 1]
    assert (duel.phase, duel.racers[0].cells_left) == (Phase.RACING, 25)


def test_the_count_in_waits_for_the_boards(world):
    duel = new_duel(world, Handicap.ACE, Handicap.ACE)
    duel.pass_time(9)
    assert (duel.phase, duel.count) == (Phase.COUNTING_IN, 1)


@pytest.mark.parametrize("winners", [(0, 0), (1, 0, 1), (0, 1, 0)])
def test_two_rounds_win_the_match_and_another_starts_afresh(world, winners):
    duel = new_duel(world, Handicap.ACE, Handicap.ACE)
    for number, winner in enumerate(winners, 1):
        assert (count_in(duel).round_number, duel.is_decided) == (number, False)
        duel.pass_time(number)
        solve(duel.racers[winner])
        solve(duel.racers[1 - winner])  # too late
        duel.go_on()
    assert [result[:2] for result in duel.results] == [(w, n) for n, w in enumerate(winners, 1)]
    duel.pass_time(3)
    assert (duel.phase, duel.score[winners[-1]]) == (Phase.MATCH_OVER, 2)
    duel.go_on()
    assert (count_in(duel).phase, duel.score, duel.round_number) == (Phase.RACING, (0, 0), 1)


def test_a_board_from_the_last_round_cannot_win_this_one(duel):
    old = duel.racers[1]
    solve(duel.racers[0])
    duel.go_on()
    count_in(duel)
    solve(old)
    assert duel.score == (1, 0)


def test_progress_does_not_tell_right_from_wrong(duel):
    right, wrong = duel.racers
    for cell in range(24):
        right.play({cell: solution_of(right)[cell]})
        wrong.play({cell: opposite(solution_of(wrong)[cell])})
        assert right.progress == wrong.progress == pytest.approx((cell + 1) / 25)
    wrong.play({24: opposite(solution_of(wrong)[24])})
    assert duel.phase is Phase.RACING


@pytest.mark.parametrize(("level", "left"), [(Handicap.ROOKIE, 10), (Handicap.CASUAL, 17)])
def test_a_level_gives_right_diagonals_that_stay(world, level, left):
    helped, ace = count_in(new_duel(world, level, Handicap.ACE)).racers
    given = list(helped.game.board)
    assert (helped.cells_left, ace.cells_left) == (left, 25)
    assert (helped.game.puzzle.clue_share == 1) == (level is Handicap.ROOKIE)
    helped.play({cell: opposite(given[cell]) for cell in helped.fixed})
    helped.undo()
    assert helped.game.board == given
    solve(helped)
    assert helped.won


def test_a_rookie_at_half_the_speed_beats_an_ace(world):
    duel = count_in(new_duel(world, Handicap.ROOKIE, Handicap.ACE))
    for second in range(1, 99):
        for racer, seconds_a_cell in zip(duel.racers, (4, 2), strict=True):
            if second % seconds_a_cell == 0 and racer.takes_moves:
                cell = racer.game.board.index(0)
                racer.play({cell: solution_of(racer)[cell]})
    assert duel.score == (1, 0)


@pytest.mark.parametrize("pace", Pace)
def test_the_computer_follows_the_walkthrough_at_its_pace(world, pace):
    duel = count_in(new_duel(world, Handicap.ACE, pace))
    while duel.phase is Phase.RACING:
        duel.pass_time(0.25)
    game = duel.racers[1].game
    drawn = [step.changes[0].cell for step in game.steps]
    assert drawn == [step.cell for step in walkthrough(game.puzzle)]
    assert duel.results[0][:2] == (1, pytest.approx(25 * pace.value, rel=0.25))


def test_after_a_pause_the_computer_waits_for_the_count_in_too(world):
    duel = count_in(new_duel(world, Handicap.ACE, Pace.FIERCE))
    duel.pass_time(5)
    board = list(duel.racers[1].game.board)
    duel.pause()
    duel.pass_time(2)
    assert any(board)
    assert (duel.phase, duel.racers[1].game.board) == (Phase.COUNTING_IN, board)
