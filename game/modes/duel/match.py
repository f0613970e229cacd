"""Best of three: when the boards show, who has won a round, and who the match."""

import math
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.core.grid import Diagonal
from game.core.puzzle import Puzzle
from game.modes.duel import terms
from game.modes.duel.dealing import Hand, deal_hands
from game.modes.duel.racers import Computer, Racer
from game.modes.duel.terms import Level, Pace
from game.modes.task import Task
from game.modes.world import World


class Phase(Enum):
    COUNTING_IN = auto()
    RACING = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()


class RoundResult(NamedTuple):
    winner: int  # a side: 0 or 1
    seconds: float
    puzzle: Puzzle
    board: tuple[Diagonal, ...]


class Duel:
    def __init__(self, world: World, first: Level, second: Level | Pace) -> None:
        self.entrants = first, second
        self.deal = Task()
        self.results: list[RoundResult] = []
        self.is_abandoned = False
        self.phase = Phase.COUNTING_IN
        self.racers: tuple[Racer, ...] = ()  # none until they are dealt, during the count-in
        self._world = world
        self._seconds = 0.0  # of this round's race
        self._wait = 0.0  # until the phase ends by itself
        self._begin_round()

    @property
    def is_against_computer(self) -> bool:
        return isinstance(self.entrants[1], Pace)

    @property
    def score(self) -> tuple[int, int]:
        winners = [result.winner for result in self.results]
        return winners.count(0), winners.count(1)

    @property
    def is_decided(self) -> bool:
        return max(self.score) >= terms.ROUNDS_TO_WIN

    @property
    def is_under_way(self) -> bool:
        """Time matters, so a player who looks away needs a pause."""
        return self.phase in (Phase.COUNTING_IN, Phase.RACING)

    @property
    def round_number(self) -> int:
        return len(self.results) + self.is_under_way

    @property
    def count(self) -> int:
        """What the count-in shows."""
        return min(max(math.ceil(self._wait / terms.SECONDS_A_COUNT), 1), terms.COUNT_FROM)

    def pass_time(self, seconds: float) -> None:
        self._wait -= seconds
        if self.phase is Phase.RACING:
            self._seconds += seconds
            for racer in self.racers:
                racer.pass_time(seconds)
        elif self._wait <= 0 and self.phase is Phase.COUNTING_IN and self.racers:
            self.phase = Phase.RACING
        elif self._wait <= 0 and self.is_decided:
            self.phase = Phase.MATCH_OVER

    def pause(self) -> None:
        """The race goes on only after another count-in, so whoever ends the pause gains nothing."""
        if self.is_under_way:
            self._count_in()

    def abandon(self) -> None:
        self.is_abandoned = True

    def go_on(self) -> None:
        """To the next round, or after the last to another match on the same terms."""
        if self.phase is Phase.MATCH_OVER:
            self.results = []
        if not (self.is_under_way or self.is_decided):
            self._begin_round()

    def _begin_round(self) -> None:
        self.racers, self._seconds = (), 0.0
        self._count_in()
        side = terms.ROUND_SIDES[len(self.results)]
        self.deal.start(deal_hands(side, self._world.fresh_seed()), self._take_up)

    def _count_in(self) -> None:
        self.phase, self._wait = Phase.COUNTING_IN, terms.COUNT_FROM * terms.SECONDS_A_COUNT

    def _take_up(self, hands: tuple[Hand, Hand]) -> None:
        self.racers = tuple(self._racer(side, hand) for side, hand in enumerate(hands))

    def _racer(self, side: int, hand: Hand) -> Racer:
        entrant, finish = self.entrants[side], partial(self._end_round, side)
        if isinstance(entrant, Pace):
            return Computer(hand, entrant, self._is_racing, finish)
        return Racer(hand, entrant, self._is_racing, finish)

    def _is_racing(self, racer: Racer) -> bool:
        """A finger may stay down from one round into the next, still holding the old board."""
        return self.phase is Phase.RACING and racer in self.racers

    def _end_round(self, winner: int) -> None:
        game = self.racers[winner].game
        self.results.append(RoundResult(winner, self._seconds, game.puzzle, tuple(game.board)))
        self.phase, self._wait = Phase.ROUND_OVER, terms.LAST_LOOK_SECONDS
