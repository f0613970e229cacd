"""A limit on reasoning that is the same on every machine, since it counts steps and not time.

Each loop whose length depends on the puzzle charges for its turns. The charges are weighed so
that a unit of effort takes about as long wherever it is spent.
"""

from math import inf
from typing import Final

from game.core.work import T, Work

EFFORT_LIMIT: Final = 20_000_000  # for judging one puzzle
_EFFORT_PER_SLICE: Final = 500


class LimitReachedError(Exception):
    """The budget is spent."""


class Budget:
    def __init__(self, limit: float = inf) -> None:
        self.limit = limit
        self.spent = 0  # add to it directly where stopping would leave a board half changed

    @classmethod
    def standard(cls, times: float = 1) -> "Budget":
        return cls(times * EFFORT_LIMIT)

    def charge(self, effort: int) -> None:
        self.spent += effort
        if self.spent > self.limit:
            raise LimitReachedError

    def paced(self, work: Work[T]) -> Work[T]:
        """Run work until the limit, pausing after even amounts of effort.

        Progress is the work's own, or the share of the budget spent if that is further on.
        """
        progress, paused_at = 0.0, self.spent
        try:
            while True:
                progress = max(progress, next(work))
                self.charge(1)
                if self.spent - paused_at >= _EFFORT_PER_SLICE:
                    paused_at = self.spent
                    yield max(progress, self.spent / self.limit)
        except StopIteration as stop:
            result: T = stop.value
            return result
        finally:
            work.close()  # so that it takes back any trial moves at once
