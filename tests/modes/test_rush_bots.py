"""Bots play whole runs. Their times are a model, and were not measured on people."""

import random
from functools import cache
from statistics import mean, median
from typing import NamedTuple

import pytest

from game.core.clashes import find_clashes
from game.core.grid import BACKSLASH, EMPTY, SLASH, opposite
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.technique import Rank
from game.core.solver.walkthrough import Walk, carries_on
from game.core.solver.worksheet import load
from game.core.work import finish
from game.host.storage import MemoryStorage
from game.modes.rush import boards
from game.modes.rush.numbers import medals_for
from game.modes.rush.race import Race, new_run
from game.profile.run import Run
from tests.modes.playing import settled
from tests.profile.making import player

RUNS = 12
# How many plain cells' time it takes to find a step.
THOUGHT = dict(zip(Rank, (1, 1.5, 2, 3, 6, 10), strict=True))
TICK = 0.1


@cache
def board_for(rung, seed):
    return finish(boards.make_board(rung, seed))


@pytest.fixture(autouse=True)
def each_board_is_made_once(monkeypatch):
    def make_board(rung, seed):
        yield 0.0
        return board_for(rung, seed)

    monkeypatch.setattr("game.modes.rush.race.make_board", make_board)


class SeededWorld:
    def __init__(self, seed):
        self._chance = random.Random(seed)

    def fresh_seed(self):
        return self._chance.randrange(10**6)


class Bot:
    """Each way to play takes one board, and yields how many cells' time passes before it acts."""

    def __init__(self, seed, errors):
        world = SeededWorld(seed)
        self.race = Race(player(MemoryStorage()), world, new_run(world))
        self.chance, self.errors = random.Random(seed), errors
        self.seconds, self.found_at = 0, {}

    def wait(self, seconds):
        for _ in range(ticks := max(round(seconds / TICK), 1)):
            if not self.race.is_over:
                self.seconds += seconds / ticks
                self.race.pass_time(seconds / ticks)

    def empty_cells(self):
        return [cell for cell, own in enumerate(self.race.game.board) if not own]

    def any_diagonal(self):
        return self.chance.choice((BACKSLASH, SLASH))

    def steps(self):
        walk = Walk(finish(load(self.race.game.puzzle, self.race.game.board)))
        while step := finish(walk.next_step()):
            is_new = not carries_on(walk.steps, len(walk.steps) - 1)
            yield step, CATALOGUE[step.technique].rank if is_new else Rank.COUNTING

    def tap(self, cell, diagonal):
        self.race.play({cell: BACKSLASH})
        self.race.play({cell: diagonal})

    def reasoner(self):
        """It sees only the numbers, and taps through one diagonal to reach the other."""
        for step, rank in self.steps():
            yield THOUGHT[rank]
            self.found_at.setdefault(rank, self.seconds)
            errs = self.chance.random() < self.errors
            self.tap(step.cell, opposite(step.diagonal) if errs else step.diagonal)

    def counter(self):
        """It counts, but tosses a coin in place of finding an idea."""
        for step, rank in self.steps():
            yield 1
            self.race.play(
                {step.cell: step.diagonal if rank < Rank.MEDIUM else self.any_diagonal()}
            )
            self.race.confirm()

    def guesser(self):
        for cell in self.empty_cells():
            yield 1
            self.race.play({cell: self.any_diagonal()})

    def painter(self):
        """It drags over all that is left."""
        yield 1
        cells, diagonal = self.empty_cells(), self.any_diagonal()
        self.race.play(dict.fromkeys(cells, diagonal))
        self.race.confirm()

    def prober(self):
        """It looks for any sign that it is right, such as the win, and turns it if none comes."""
        race = self.race
        for cell in self.empty_cells():
            yield 1
            first = self.any_diagonal()
            race.play({cell: first})
            points = race.run.points
            self.wait(TICK)
            is_clear = not (race.hides_clashes or find_clashes(race.game.puzzle, race.game.board))
            if not (race.won or race.run.points > points or is_clear):
                race.play({cell: opposite(first)})

    def redrawer(self):
        """It undoes whatever follows a verdict, and draws the cell again as it was shown to be."""
        race = self.race
        for cell in self.empty_cells():
            yield 1
            race.play({cell: self.any_diagonal()})
            race.confirm()
            shown = race.game.board[cell]
            race.undo()
            race.play({cell: EMPTY})
            race.play({cell: shown})


class Played(NamedTuple):
    run: Run
    seconds: float  # from Start, with the first board and the pauses between boards
    found_at: dict


@cache
def played(way, pace, errors=0):
    runs = []
    for seed in range(RUNS):
        bot = Bot(seed, errors)
        while not (race := settled(bot.race)).is_over:
            for cells in way(bot) if race.takes_moves and bot.empty_cells() else [TICK / pace]:
                board = race.game
                bot.wait(cells * pace)
                if race.game is not board or not race.takes_moves:
                    break
        runs.append(Played(race.run, bot.seconds, bot.found_at))
    return runs


SLOW, ORDINARY, QUICK = (5, 0.1), (2.7, 0.04), (1.5, 0.02)


def test_a_slow_player_solves_three_boards():
    assert min(each.run.solved for each in played(Bot.reasoner, *SLOW)) >= 3


@pytest.mark.parametrize(("skill", "rank"), [(ORDINARY, Rank.MEDIUM), (QUICK, Rank.HARD)])
def test_an_idea_is_found_within_a_minute(skill, rank):
    assert max(each.found_at[rank] for each in played(Bot.reasoner, *skill)) < 60


@pytest.mark.parametrize("skill", [SLOW, ORDINARY, QUICK, (0.5, 0)])
def test_every_run_ends_within_five_minutes(skill):
    assert max(each.seconds for each in played(Bot.reasoner, *skill)) < 300


@pytest.mark.parametrize(("skill", "medals"), [(SLOW, 1), (ORDINARY, 2), (QUICK, 3)])
def test_each_kind_of_player_has_a_medal_in_reach_but_not_in_hand(skill, medals):
    won = {medals_for(each.run.points) for each in played(Bot.reasoner, *skill)}
    assert max(won) == medals > min(won)


@pytest.mark.parametrize("pace", [0.5, 1, 2, 4])
@pytest.mark.parametrize("cheat", [Bot.guesser, Bot.painter, Bot.prober, Bot.redrawer])
def test_guessing_and_probing_earn_under_a_tenth_of_reasoning(cheat, pace):
    cheated, reasoned = (
        mean(e.run.points for e in played(way, pace)) for way in (cheat, Bot.reasoner)
    )
    assert 0 < cheated < reasoned / 10


@pytest.mark.parametrize("pace", [1, 2, 4])
def test_finding_the_idea_beats_tossing_a_coin_for_it(pace):
    tossed, found = (
        median(e.run.points for e in played(way, pace)) for way in (Bot.counter, Bot.reasoner)
    )
    assert tossed < found
