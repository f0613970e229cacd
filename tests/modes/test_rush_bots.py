"""Bots play whole runs, each spending the same time on a cell."""

import random
from functools import cache

import pytest

from game.core.clashes import find_clashes
from game.core.grid import BACKSLASH, EMPTY, SLASH, opposite
from game.core.solver.walkthrough import walkthrough
from game.host.storage import MemoryStorage
from game.modes.rush.numbers import PATIENCE_SECONDS
from game.modes.rush.race import Race, new_run
from tests.modes.playing import settled
from tests.profile.making import player

MOST_BOARDS = 6  # the quickest reasoner is stopped here, which only flatters the others


class SeededWorld:
    def __init__(self, seed):
        self._chance = random.Random(seed)

    def fresh_seed(self):
        return self._chance.randrange(10**6)


def empty_cells(race):
    return [cell for cell, own in enumerate(race.game.board) if not own]


def reasoner(race, chance):
    """It sees only the numbers, and taps through one diagonal to reach the other."""
    for step in walkthrough(race.game.puzzle):
        race.play({step.cell: BACKSLASH})
        race.play({step.cell: step.diagonal})
        yield


def guesser(race, chance):
    for cell in empty_cells(race):
        race.play({cell: chance.choice((BACKSLASH, SLASH))})
        yield


def painter(race, chance):
    """It drags over the whole board, and then redraws the cells that came before its slip."""
    cells, diagonal = empty_cells(race), chance.choice((BACKSLASH, SLASH))
    race.play(dict.fromkeys(cells, diagonal))
    race.pass_time(PATIENCE_SECONDS)
    yield
    if known := [cell for cell in cells if cell < race.board.slipped[-1]]:
        race.play(dict.fromkeys(known, diagonal))
        yield


def prober(race, chance):
    """It waits as long as it dares for any sign that it is right, and turns it if none comes."""
    for cell in empty_cells(race):
        points, first = race.run.points, chance.choice((BACKSLASH, SLASH))
        race.play({cell: first})
        race.pass_time(PATIENCE_SECONDS - 0.01)
        clashes = not race.hides_clashes and find_clashes(race.game.puzzle, race.game.board)
        seems_right = race.run.points > points or (not race.hides_clashes and not clashes)
        if race.news or not seems_right:
            race.play({cell: opposite(first)})
        yield


def redrawer(race, chance):
    """It undoes whatever follows a verdict, and draws the cell again as it was shown to be."""
    for cell in empty_cells(race):
        race.play({cell: chance.choice((BACKSLASH, SLASH))})
        race.pass_time(PATIENCE_SECONDS)
        shown = race.game.board[cell]
        race.undo()
        race.play({cell: EMPTY})
        race.play({cell: shown})
        yield


@cache
def mean_points(bot, pace, runs):
    total = 0
    for seed in range(runs):
        world, chance = SeededWorld(seed), random.Random(seed)
        race = Race(player(MemoryStorage()), world, new_run(world))
        while not race.is_over and len(race.run.boards) <= MOST_BOARDS:
            if not race.takes_moves or not empty_cells(race):
                race.pass_time(1)
                settled(race)
                continue
            before = race.run.seconds
            for _ in bot(race, chance):
                race.pass_time(0 if race.won else pace)
                if not race.takes_moves:
                    break
            assert race.won or race.run.seconds != before
        total += race.run.points
    return total / runs


@pytest.mark.parametrize("pace", [0.3, 1, 2, 4])
@pytest.mark.parametrize("cheat", [guesser, painter, prober, redrawer])
def test_guessing_and_probing_earn_under_a_tenth_of_reasoning(cheat, pace):
    cheated, reasoned = mean_points(cheat, pace, 20), mean_points(reasoner, pace, 2)
    print(f"{cheat.__name__} at {pace} s a cell: {cheated:.0f} against {reasoned:.0f}")
    assert 0 < cheated < reasoned / 10
