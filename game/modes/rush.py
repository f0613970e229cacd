"""A run against the clock, from its first board to its place in the table."""

from collections.abc import Callable
from typing import Final, NamedTuple

from game.core.grid import Cell, Diagonal
from game.core.work import finish
from game.modes.dealing import Dealer
from game.modes.rush_scoring import HINT_SECONDS, Standing, count_slips
from game.modes.solving import Solving
from game.modes.world import World
from game.profile.attempt import Attempt
from game.profile.band import Band
from game.profile.player import Player
from game.profile.scores import Scores

CELEBRATION_SECONDS: Final = 1.1


class BoardWon(NamedTuple):
    points: int
    seconds: float
    slips: int
    hints: int


class Rush(Solving[BoardWon]):
    def __init__(self, player: Player, scores: Scores, world: World) -> None:
        self.standing = Standing()
        self.placed = False  # in today's top ten, once it has ended
        self._scores, self._world = scores, world
        self._dealer = Dealer(world)
        self._ended = False
        first = finish(self._dealer.deal(self.band))
        super().__init__(first.game, player)
        self._take_up(first)

    @property
    def band(self) -> Band:
        return _band_at(self.standing.solved)

    @property
    def is_over(self) -> bool:
        return self.standing.over or self._ended

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self.is_over

    @property
    def can_hint(self) -> bool:
        return not self.won and (self.hint_is_free or self.standing.seconds > HINT_SECONDS)

    @property
    def hint_is_free(self) -> bool:
        """It has been paid for, and has links to come."""
        return self.hints.later() is not None

    @property
    def can_undo(self) -> bool:
        return not self.won and super().can_undo

    def pass_time(self, seconds: float) -> None:
        if not self.won:
            self.standing = self.standing.after(seconds)
        elif not self.deal.running:
            self._celebrating -= seconds
            if self._celebrating <= 0:
                self.deal.start(self._dealer.deal(self.band), self._take_up)

    def end(self) -> None:
        """Stored before it is signed, so that a score outlives a player who walks away."""
        if not self._ended:
            self._ended, today = True, self._world.today()
            self.placed = self._scores.earns_a_place(self.standing.score, today)
            if self.placed:
                self._scores.add(self.standing.score, today)

    def work_ahead(self) -> bool:
        self._dealer.expect(_band_at(self.standing.solved + (not self.won)))
        return self._dealer.work_ahead()

    def _take_up(self, attempt: Attempt) -> None:
        self._begin(attempt.game)
        self._board_before = list(attempt.game.board)
        self._moves: list[dict[Cell, Diagonal]] = []
        self._hint_count = 0
        self._celebrating = CELEBRATION_SECONDS

    def _rework(self, change: Callable[[], object]) -> None:
        if self.takes_moves:  # a win has been paid for
            self._change(change)

    def _charge_for_hint(self) -> None:
        self._hint_count += 1
        self.standing = self.standing.after_hint()

    def _judge_move(self) -> None:
        board, before = self.game.board, self.standing
        self._moves.append({c: own for c, own in enumerate(board) if own != self._board_before[c]})
        self._board_before = list(board)
        if self.won:
            slips = count_slips(self._moves, board)
            after = self.standing = before.after_solve(slips, self._hint_count)
            gains = after.score - before.score, after.seconds - before.seconds
            self.news = BoardWon(*gains, slips, self._hint_count)


def _band_at(solved: int) -> Band:
    side, tier = Standing(solved=solved).board
    return Band(side, side, tier)
