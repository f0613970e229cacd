"""The boards of a run, each made while the one before it is played."""

from datetime import date

from game.core.counter import count_solutions
from game.core.work import Work
from game.modes.dealing import new_attempt
from game.modes.rush.numbers import rung_of
from game.modes.task import Task
from game.modes.world import World
from game.profile.run import RunBoard


class Boards:
    """With a day, each depends on nothing but that day and its number."""

    def __init__(self, world: World, day: date | None) -> None:
        self._world, self._day = world, day
        self._number = 0
        self._making = Task()
        self._made: list[RunBoard] = []

    def work_ahead(self, number: int) -> bool:
        """One slice. False once that board is ready."""
        if number != self._number:
            self._number, self._made = number, []
            self._making.start(self._make(number), self._made.append)
        if self._made:
            return False
        self._making.step()
        return True

    def deal(self, number: int) -> Work[RunBoard]:
        while self.work_ahead(number):
            yield self._making.progress
        return self._made[0]

    def _make(self, number: int) -> Work[RunBoard]:
        seed = self._day.toordinal() * 1000 + number if self._day else self._world.fresh_seed()
        puzzle = (yield from new_attempt(rung_of(number).band, seed)).game.puzzle
        count = yield from count_solutions(puzzle)
        return RunBoard(puzzle, tuple(count.solution or ()))
