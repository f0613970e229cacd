"""A player's own run: it outlives its window, and ends in a table."""

from datetime import date
from typing import Literal, TypeAlias

from game.modes.rush.numbers import KEEPING_SECONDS
from game.modes.rush.race import Race, new_run
from game.modes.rush.scoring import after_seconds
from game.modes.world import World
from game.profile.player import Player
from game.profile.scores import Score, Scores, Table, top_ten

Which: TypeAlias = Literal["new", "daily", "saved"]


class Rush(Race):
    def __init__(self, player: Player, scores: Scores, world: World, which: Which = "new") -> None:
        day = world.today() if which == "daily" else None
        left = [run for run in player.run.waiting() if which == "saved" or (day and run.day == day)]
        super().__init__(player, world, left[0] if left else new_run(world, day))
        self._scores = scores
        self._until_kept = 0.0
        self._ended_on: date | None = None
        self.placed = False  # in its day's top ten, once it has ended here
        self.best_before = self._best_of_the_others()
        self.is_paused = bool(left)

    @property
    def day(self) -> date:
        return self.run.day or self._ended_on or self._world.today()

    @property
    def table(self) -> Table:
        return Table.DAILY if self.run.day else Table.RUSH

    @property
    def is_new_best(self) -> bool:
        return self.run.points > (self.best_before or 0)

    def rivals(self) -> list[Score]:
        """The day's top ten."""
        return top_ten(self._scores.all(), self.day, self.table)

    def pause(self) -> None:
        if not self.is_paused:
            self.undo()  # a diagonal with no verdict may be half of a double tap, or of a hold
            self.is_paused = True
            self._keep()

    def put_aside(self) -> None:
        self._catch_up()
        if not self.run.has_ended:
            self.run = self.run._replace(is_put_aside=True)
            self._keep()

    def go_on(self) -> None:
        self._catch_up()
        self.run = self.run._replace(is_put_aside=False)
        self.is_paused, self._until_kept = False, 0.0

    def pass_time(self, seconds: float) -> None:
        self._until_kept -= seconds if self.takes_moves else 0  # it goes by the run's own clock
        super().pass_time(seconds)
        if self.takes_moves and self._until_kept <= 0:
            self._keep()

    def end(self) -> None:
        """Stored before it is signed, so that a score outlives a player who walks away."""
        self._catch_up()
        if self.run.has_ended:
            return
        self.best_before = self._best_of_the_others()
        self._ended_on = self.day
        has_scored = any(score.key == self.run.key for score in self._scores.all())
        earns = self._scores.earns_a_place(self.run.points, self.day, self.table)
        self.placed = earns and not has_scored
        if self.placed:
            self._scores.add(self.run.points, self.day, table=self.table, key=self.run.key)
        self.run = self.run._replace(has_ended=True)
        self._keep()

    def _best_of_the_others(self) -> int | None:
        table = top_ten(self._scores.all(), self.run.day, self.table)
        return next((score.points for score in table if score.key != self.run.key), None)

    def _catch_up(self) -> None:
        if (latest := self._player.run.latest_of(self.run)) is not self.run:
            self._take_up(latest)

    def _after_cost(self) -> None:
        self._keep()
        self._player.store.flush()  # before it is shown, so that no reload takes it back

    def _keep(self) -> None:
        """A running clock is stored as it will be at the next save, so a crash buys no time."""
        self.run = self.run._replace(revision=self.run.revision + 1)
        self._until_kept = KEEPING_SECONDS
        is_running = not (self.is_paused or self.is_over)
        self._player.run.keep(after_seconds(self.run, KEEPING_SECONDS * is_running))
