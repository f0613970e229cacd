"""Scripted learners solve real puzzles, and the coach is to tell what each of them needs."""

from datetime import timedelta
from functools import cache

import pytest

from game.core.game import Game
from game.core.generator import generate
from game.core.grid import BACKSLASH, EMPTY, SLASH, opposite
from game.core.hints.lessons import COURSE, IDEAS, LESSONS, idea_of, move_at
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.technique import Rank
from game.core.solver.walkthrough import walkthrough
from game.core.work import finish
from game.host.storage import MemoryStorage
from game.modes.capabilities import Capabilities
from game.modes.drill import SET_SIZE, Drill
from game.modes.free_play.coach import Coach, Standing
from game.modes.free_play.mode import FreePlay
from game.modes.lesson import Asked, Credit, Explained, Reply
from game.profile.attempt import Attempt
from game.profile.learning import LEARNING
from tests.core import reference
from tests.modes.playing import settled, solution
from tests.profile.making import player
from tools.tours.learning import solve_as_a_learner


@pytest.fixture
def mode(own, world):
    return FreePlay(own, Capabilities(), world)


@cache
def puzzle_of(tier, seed):
    return finish(generate(7, 7, tier, seed))


def begin(mode, tier="medium", seed=0):
    mode.switch_to(Attempt(Game(puzzle_of(tier, seed)), tier))
    return list(walkthrough(mode.game.puzzle))


def studied(mode):
    finish(mode.coach.catch_up())
    return mode.coach


def after_the_journey(mode, slow_at):
    for level in mode.journey.levels:
        mode.open_level(level)
        solve_as_a_learner(mode, slow_at)
    return studied(mode)


def drill_of(coach, world, idea=None):
    return settled(Drill(coach, world, idea))


def answer(drill, is_right=True):
    move = drill.question.move
    drill.play({move.cell: move.diagonal if is_right else opposite(move.diagonal)})
    drill.pass_time(3)


def has_counting(position):
    puzzle, board = position.puzzle, position.board
    return any(
        reference.broken_numbers(puzzle, [*board[:cell], diagonal, *board[cell + 1 :]])
        for cell, own in enumerate(board)
        for diagonal in (BACKSLASH, SLASH)
        if own == EMPTY
    )


@pytest.mark.parametrize("idea", IDEAS)
def test_a_learner_who_is_slow_at_one_idea_is_sent_to_that_idea(mode, idea):
    coach = after_the_journey(mode, idea)
    assert [each for each in IDEAS if coach.grasp(each).is_weak] == [idea]
    assert coach.idea_to_train() == idea
    assert {each.idea for each in coach.due()} <= {idea}


def test_a_learner_who_knows_every_idea_is_sent_back_to_none(mode):
    coach = after_the_journey(mode, None)
    assert not coach.due()
    assert not [idea for idea in IDEAS if coach.grasp(idea).is_weak]
    assert coach.grasp("pair").standing is Standing.MASTERED
    assert coach.idea_to_train() != "pair"


@pytest.mark.parametrize("nudged", [False, True])
def test_a_hinted_step_earns_nothing_even_after_a_restart(world, nudged):
    own = player(storage := MemoryStorage())
    own.change_settings(nudge_first=nudged)
    mode = FreePlay(own, Capabilities(), world)
    begin(mode)
    while mode.game.board.count(EMPTY) > 1:
        mode.hint()
        step = settled(mode).hints.advice.deduction
        while not nudged and mode.hints.later():
            mode.hint()
        mode.play({step.cell: step.diagonal})
    own.save()
    mode = FreePlay(player(storage), Capabilities(), world)
    mode.play(dict(enumerate(solution(mode))))
    grasp = studied(mode).grasp("pair")
    assert (grasp.is_met, grasp.score) == (True, 0)


def test_right_guesses_earn_no_idea_beyond_counting(mode):
    steps = begin(mode, "easy")
    for step in reversed(steps):
        mode.pass_time(1)
        mode.play({step.cell: step.diagonal})
    beyond = [idea for idea in IDEAS if CATALOGUE[idea].rank > Rank.COUNTING]
    assert not [idea for idea in beyond if studied(mode).grasp(idea).is_met]


def test_a_slip_comes_back_and_a_solve_counts_once_whatever_follows_it(mode, own):
    steps = begin(mode)
    crux = next(step for step in steps if step.technique == "pair")
    for step in steps:
        if step is crux:
            mode.play({step.cell: opposite(step.diagonal)})
            mode.pass_time(3)
        mode.play({step.cell: step.diagonal})
    mode.undo()
    mode.redo()
    mode.new_puzzle()
    while settled(mode).work_ahead():
        pass
    learnt = own.store.get(LEARNING)
    assert [(each.origin, each.idea) for each in mode.coach.due()] == [("slip", "pair")]
    begin(mode)
    solve_as_a_learner(mode, "pair")
    studied(mode)
    assert own.store.get(LEARNING) == learnt


def test_a_set_has_stalls_first_and_those_missed_come_back_on_a_later_day(mode, world):
    for seed in range(2):
        begin(mode, seed=seed)
        solve_as_a_learner(mode, "pair")
    drill, asked = drill_of(mode.coach, world), []
    stalls = len(mode.coach.due())
    for number in range(SET_SIZE):
        asked.append(drill.question)
        while drill.work_ahead():
            pass
        answer(drill, is_right=number != 0)
        drill.show_move()
        drill.go_on()
        settled(drill)
    assert 0 < stalls < SET_SIZE
    assert [each.origin for each in asked] == ["stall"] * stalls + [None] * (SET_SIZE - stalls)
    assert {each.idea for each in asked} == {"pair"}
    assert not any(has_counting(each.position) for each in asked)
    assert (drill.results, drill.is_over, mode.coach.due()) == ([False] + [True] * 4, True, [])
    world.day += timedelta(1)
    drill = drill_of(mode.coach, world)
    assert (drill.position, drill.question.origin) == (asked[0].position, "missed")
    answer(drill)
    world.day += timedelta(1)
    assert not mode.coach.due()


@pytest.mark.parametrize("idea", IDEAS[2:])
def test_a_fresh_position_has_its_idea_and_no_counting(own, world, idea):
    for _ in range(3):
        question = drill_of(Coach(own.store, world), world, idea).question
        assert idea_of(question.move.technique) == idea
        assert not has_counting(question.position)


def test_every_forced_move_is_accepted_and_no_guess_is_credited(own, world):
    coach, seen = Coach(own.store, world), set()
    world.fresh_seed = lambda: 4
    first = drill_of(coach, world, "pair")
    for cell in set(range(len(first.game.board))) - set(first.fixed):
        forced = [move for each in COURSE if (move := move_at(each, first.position, cell))]
        for diagonal in (BACKSLASH, SLASH):
            drill = drill_of(coach, world, "pair")
            drill.play({cell: diagonal})
            drill.pass_time(3)
            is_right = diagonal == solution(drill)[cell]
            assert drill.is_answered == bool(forced and is_right)
            if drill.is_answered:
                assert drill.news.step.slides
                assert drill.results == [drill.news.credit is not Credit.LONG_WAY]
            else:
                assert (drill.results, drill.game.board[cell]) == ([False], EMPTY)
            seen.add((is_right, drill.news.credit if drill.is_answered else None))
    assert seen >= {(True, Credit.THIS_IDEA), (True, Credit.ANOTHER_IDEA), (True, Credit.LONG_WAY)}


def test_a_diagonal_that_nothing_forces_is_a_miss(own, world):
    coach = Coach(own.store, world)
    coach.keep(LESSONS["pair"].position, "pair", "stall")
    drill = drill_of(coach, world)
    drill.play({8: SLASH})
    drill.pass_time(3)
    assert (drill.news, drill.results, any(drill.game.board)) == (
        Asked(Reply.OTHER_CELL),
        [False],
        False,
    )


@pytest.mark.parametrize("ends_right", [False, True])
def test_only_the_diagonal_that_a_double_tap_ends_on_is_judged(own, world, ends_right):
    drill = drill_of(Coach(own.store, world), world, "pair")
    move = drill.question.move
    for diagonal in (move.diagonal, opposite(move.diagonal))[:: -1 if ends_right else 1]:
        drill.play({move.cell: diagonal})
        drill.pass_time(0.4)
        assert (drill.news, drill.results) == (Asked(Reply.AWAITED), [])
    drill.pass_time(2)
    assert (drill.results, isinstance(drill.news, Explained)) == ([ends_right], ends_right)


def test_a_new_player_is_led_through_the_book(own, world):
    coach = Coach(own.store, world)
    for idea in IDEAS[2:5]:
        drill = drill_of(coach, world)
        answer(drill)
        assert LESSONS[drill.news.step.deduction.technique] is LESSONS[idea]
        assert coach.grasp(idea).standing is Standing.JUST_MET
