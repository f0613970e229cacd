"""A proof that the numbers still on the board force the answer, kept up as numbers are removed.

Each cell records the rule that gave it. Removing a number retracts only the cells that rested
on it and derives those again, where solving afresh would cost the whole board each time.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeAlias

from game.core.answer import Answer, Fact, Rule
from game.core.grid import Cell, Point
from game.core.pacing import batches
from game.core.work import Work

# All of a cell's rules beyond counting, given the facts that are gone for good.
RuleFinder: TypeAlias = Callable[[Cell, set[Fact]], Iterable[Rule]]
# One more rule that holds now, for a cell near a point, given the unknown facts.
LastResort: TypeAlias = Callable[[Point, set[Fact]], tuple[Cell, Rule] | None]

_VISITS_PER_SLICE: Final = 2000
_VISITS_PER_SEARCH: Final = 30


class Proof:
    def __init__(self, answer: Answer, find_rules: RuleFinder) -> None:
        self.answer = answer
        self._find_rules = find_rules
        self._first_number = cell_count = answer.grid.cell_count
        self._removed: set[Fact] = set()
        self._unknown: set[Fact] = set()  # removed numbers, and cells while they are retracted
        self._rules: list[list[Rule]] = [[] for _ in range(cell_count)]
        self._unsearched = set(range(cell_count))  # cells whose dearer rules were never needed
        self._reason: list[Rule] = [()] * cell_count
        self._resting_on: list[set[Cell]] = []
        self._visits = 0

    def begin(self, order: Sequence[Point]) -> Work[None]:
        """Prove the answer from all its numbers, preferring those late in the order of removal."""
        answer, rules = self.answer, self._rules
        for points in batches(order[::-1], 500):
            for point in points:
                number = self._first_number + point
                touching, avoiding = answer.touching[point], answer.avoiding[point]
                rule = (number, *touching)
                for cell in avoiding:
                    rules[cell].append(rule)
                rule = (number, *avoiding)
                for cell in touching:
                    rules[cell].append(rule)
            self._resting_on += [set() for _ in range(2 * len(points))]
            yield 0.0
        cells = [cell for cell in order if cell < self._first_number]
        self._unknown.update(cells)
        found: list[tuple[Cell, Rule]] = []
        while cells:
            left = []
            for batch in batches(cells, _VISITS_PER_SLICE):
                left += self._derive(batch, found)
                yield 0.0
            cells = left
        for steps in batches(found, _VISITS_PER_SLICE):
            self._commit(steps)
            yield 0.0

    def thin(
        self, order: Sequence[Point], fewest: int = 0, last_resort: LastResort | None = None
    ) -> Work[list[Point]]:
        """Try each number in turn, leaving at least `fewest`. Returns those that stay."""
        unknown, resting_on = self._unknown, self._resting_on
        kept: list[Point] = []
        for tried, point in enumerate(order):
            if len(kept) + len(order) - tried <= fewest:
                return [*kept, *order[tried:]]
            number = self._first_number + point
            unknown.add(number)
            lost = list(resting_on[number])
            needed = set(lost)
            unknown.update(lost)
            for cell in lost:
                for other in resting_on[cell]:
                    if other not in unknown:
                        unknown.add(other)
                        lost.append(other)

            found: list[tuple[Cell, Rule]] = []
            left = lost
            while not unknown.isdisjoint(needed):
                before = len(left)
                left = self._derive(left, found)
                self._visits += before
                if self._visits > _VISITS_PER_SLICE:
                    self._visits = 0
                    yield tried / len(order)
                if len(left) < before:
                    left.reverse()
                elif not self._search(left):
                    extra = last_resort and last_resort(point, unknown)
                    self._visits += _VISITS_PER_SLICE // 4 * bool(last_resort)
                    if not extra:
                        unknown.remove(number)
                        kept.append(point)
                        break
                    self._rules[extra[0]].append(extra[1])
            else:
                self._removed.add(number)
                self._commit(found)
            unknown.difference_update(left)
        return kept

    def _derive(self, cells: Sequence[Cell], found: list[tuple[Cell, Rule]]) -> list[Cell]:
        """One pass over retracted cells. Returns those that no rule gives yet."""
        unknown, rules = self._unknown, self._rules
        holds = unknown.isdisjoint
        left = []
        for cell in cells:
            for rule in rules[cell]:
                if holds(rule):
                    unknown.remove(cell)
                    found.append((cell, rule))
                    break
            else:
                left.append(cell)
        return left

    def _search(self, cells: list[Cell]) -> bool:
        fresh = self._unsearched.intersection(cells)
        self._unsearched -= fresh
        self._visits += _VISITS_PER_SEARCH * len(fresh)
        for cell in fresh:
            self._rules[cell] += self._find_rules(cell, self._removed)
        return bool(fresh)

    def _commit(self, found: Sequence[tuple[Cell, Rule]]) -> None:
        reason, resting_on = self._reason, self._resting_on
        for cell, rule in found:
            if rule is not reason[cell]:
                for fact in reason[cell]:
                    resting_on[fact].remove(cell)
                for fact in rule:
                    resting_on[fact].add(cell)
                reason[cell] = rule
