"""Best of three: when the boards show, who has won a round, and who the match."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.core.grid import Diagonal
from game.core.puzzle import Puzzle
from game.modes.duel import terms
from game.modes.duel.dealing import TurnedPuzzle, deal_hands
from game.modes.duel.racers import Computer, Racer
from game.modes.duel.terms import Handicap, Pace
from game.modes.mode import Emitter, Signal
from game.modes.task import Task
from game.modes.world import World
from game.profile.band import FIRST_BAND, Band


class Phase(Enum):
    COUNTING_IN = auto()
    RACING = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()


class Beat(NamedTuple):
    left: int  # none is the signal to go


class RoundResult(NamedTuple):
    winner: int  # a side: 0 or 1
    seconds: float
    puzzle: Puzzle
    board: tuple[Diagonal, ...]


class Duel(Emitter):
    """A duel's events are the beats, each phase after the race, and new boards."""

    def __init__(
        self, world: World, first: Handicap, second: Handicap | Pace, band: Band = FIRST_BAND
    ) -> None:
        super().__init__()
        self.entrants = first, second
        self.deal = Task()
        self.results: list[RoundResult] = []
        self.is_abandoned = False  # from its pause
        self.phase = Phase.COUNTING_IN
        self.racers: tuple[Racer, ...] = ()  # none until they are dealt, during the count-in
        self._world, self._band = world, band
        self._seconds = 0.0  # of this round's race
        self._last_look = 0.0  # seconds left of it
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
    def is_racing(self) -> bool:
        return self.phase is Phase.RACING

    @property
    def is_under_way(self) -> bool:
        """Time matters, so a player who looks away needs a pause."""
        return self.phase in (Phase.COUNTING_IN, Phase.RACING)

    @property
    def round_number(self) -> int:
        return len(self.results) + self.is_under_way

    def pass_time(self, seconds: float) -> None:
        if self.is_racing:
            self._seconds += seconds
            for racer in self.racers:
                racer.pass_time(seconds)
        elif self.phase is Phase.COUNTING_IN:
            self._count(seconds)
        elif self.phase is Phase.ROUND_OVER and self.is_decided:
            self._last_look -= seconds
            if self._last_look <= 0:
                self.phase = Phase.MATCH_OVER
                self.emit(self.phase)

    def pause(self) -> None:
        """The race goes on only after another count-in, so whoever ends the pause gains nothing."""
        if self.is_under_way:
            self._count_in()

    def go_on(self) -> None:
        """To the next round, or after the last to another match on the same terms."""
        if self.phase is Phase.MATCH_OVER:
            self.results = []
        if not (self.is_under_way or self.is_decided):
            self._begin_round()

    def _begin_round(self) -> None:
        self.racers, self._seconds = (), 0.0
        self.emit(Signal.NEW_GAME)
        self._count_in()
        self.deal.start(deal_hands(self._band, self._world.fresh_seed()), self._take_up)

    def _count_in(self) -> None:
        self.phase = Phase.COUNTING_IN
        self.count, self._counted = terms.COUNT_FROM, 0.0
        self._told: int | None = None  # the last beat

    def _count(self, seconds: float) -> None:
        """Until the boards are dealt, it stays at its last beat."""
        self._counted += seconds
        beats = int(self._counted / terms.SECONDS_A_COUNT)
        self.count = max(terms.COUNT_FROM - beats, int(not self.racers))
        if self.count != self._told:
            self._told = self.count
            self.emit(Beat(self.count))
        self.phase = Phase.COUNTING_IN if self.count else Phase.RACING

    def _take_up(self, hands: tuple[TurnedPuzzle, TurnedPuzzle]) -> None:
        self.racers = tuple(self._racer(side, hand) for side, hand in enumerate(hands))
        self.emit(Signal.NEW_GAME)

    def _racer(self, side: int, hand: TurnedPuzzle) -> Racer:
        entrant, finish = self.entrants[side], partial(self._end_round, side)
        if isinstance(entrant, Pace):
            return Computer(hand, entrant, self._may_move, finish)
        return Racer(hand, entrant, self._may_move, finish)

    def _may_move(self, racer: Racer) -> bool:
        """A finger may stay down from one round into the next, still holding the old board."""
        return self.is_racing and racer in self.racers

    def _end_round(self, winner: int) -> None:
        game = self.racers[winner].game
        self.results.append(RoundResult(winner, self._seconds, game.puzzle, tuple(game.board)))
        self.phase, self._last_look = Phase.ROUND_OVER, terms.LAST_LOOK_SECONDS
        self.emit(self.phase)
