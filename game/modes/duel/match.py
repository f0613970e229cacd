"""Best of three: when the boards show, who has won a round, and who the match."""

from enum import Enum, auto
from typing import NamedTuple

from game.modes.duel import terms
from game.modes.duel.dealing import TurnedPuzzle, deal_puzzles
from game.modes.duel.racer import Racer
from game.modes.mode import Emitter, Signal
from game.modes.task import Task
from game.modes.world import World
from game.profile.duel import DUELS, Match, Pace, RacerBoard, RoundResult, keep_match
from game.profile.store import Store, random_key


class Phase(Enum):
    COUNTING_IN = auto()
    RACING = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()


class Beat(NamedTuple):
    left: int  # none is the signal to go


class Duel(Emitter):
    """A duel's events are the beats, each phase after the race, and new boards."""

    def __init__(self, world: World, store: Store, match: Match) -> None:
        """A match with a key comes from a save. One without has only its terms."""
        super().__init__()
        self.deal = Task()
        self.results: tuple[RoundResult, ...] = ()
        self.is_abandoned = False
        self.phase = Phase.COUNTING_IN
        self.racers: tuple[Racer, ...] = ()  # none until they are dealt, during the count-in
        self._world, self._store, self._match = world, store, match
        self._seconds = 0.0  # of this round's race
        self._last_look = 0.0  # seconds left of it
        self._take_up(match._replace(key=match.key or random_key()))
        self.needs_pause, self.is_put_aside = bool(match.key), False

    @property
    def is_against_computer(self) -> bool:
        return isinstance(self._match.second, Pace)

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
                racer.play_until(self._seconds)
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
        self.keep()

    def go_on(self) -> None:
        """To the next round, or after the last to another match on the same terms."""
        if self.phase is Phase.MATCH_OVER:
            self.results = ()
        if not (self.is_under_way or self.is_decided):
            self._take_up(self._match._replace(results=self.results, boards=(), seconds=0))

    def abandon(self) -> None:
        self.is_abandoned = True
        self.keep()

    # --- Saving ---

    def catch_up(self) -> None:
        """Another window may have played on with it, or ended it."""
        for saved in self._store.read(DUELS):
            if saved.key == self._match.key and saved.revision > self._match.revision:
                self._take_up(saved)
                self.needs_pause, self.is_abandoned = True, saved.has_ended

    def keep(self) -> None:
        """Only a change is stored, so a window that merely closes undoes nothing of another's."""
        has_ended = self.is_abandoned or self.is_decided
        is_racing = bool(self.racers) and self.is_under_way and not has_ended
        match = self._match._replace(
            results=() if has_ended else self.results,
            boards=tuple(racer.as_stored for racer in self.racers) if is_racing else (),
            seconds=self._seconds if is_racing else 0,
            is_put_aside=self.is_put_aside,
            has_ended=has_ended,
        )
        if match != self._match:
            self._match = match._replace(revision=match.revision + 1)
            keep_match(self._store, self._match)

    # --- A round ---

    def _take_up(self, match: Match) -> None:
        self._match, self.results, self._seconds = match, match.results, match.seconds
        self.is_put_aside = match.is_put_aside
        self.deal.cancel()
        self._seat(match.boards)
        self._count_in()
        if not match.boards:
            self.deal.start(deal_puzzles(match.band, self._world.fresh_seed()), self._share_out)

    def _share_out(self, puzzles: tuple[TurnedPuzzle, TurnedPuzzle]) -> None:
        first, second = puzzles
        self._seat((first.board_for(self._match.first), second.board_for(self._match.second)))
        self.keep()

    def _seat(self, boards: tuple[RacerBoard, ...]) -> None:
        self.racers = tuple(Racer(each, self._may_move, self._after_move) for each in boards)
        self.emit(Signal.NEW_GAME)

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

    def _may_move(self, racer: Racer) -> bool:
        """A finger may stay down from one round into the next, still holding the old board."""
        return self.is_racing and racer in self.racers

    def _after_move(self, racer: Racer) -> None:
        if racer.won:
            winner, game = self.racers.index(racer), racer.game
            self.results += (RoundResult(winner, self._seconds, game.puzzle, tuple(game.board)),)
            self.phase, self._last_look = Phase.ROUND_OVER, terms.LAST_LOOK_SECONDS
            self.emit(self.phase)
        self.is_put_aside = False
        self.keep()
