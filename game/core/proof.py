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
RuleFinder: TypeAlias = Callable[[Cell, set[Fact]], list[Rule]]
# One more rule that holds now, for a cell near a point, given the unknown facts.
LastResort: TypeAlias = Callable[[Point, set[Fact]], tuple[Cell, Rule] | None]

_VISITS_PER_SLICE: Final = 2000  # looks at a retracted cell between two pauses
_VISITS_PER_SEARCH: Final = 25  # what searching for one cell's rules costs, in such looks


class Proof:
    def __init__(self, answer: Answer, find_rules: RuleFinder) -> None:
        self._answer = answer
        self._find_rules = find_rules
        self._first_number = cell_count = answer.grid.cell_count
        self._removed: set[Fact] = set()
        self._unknown: set[Fact] = set()  # removed numbers, and cells while they are retracted
        self._rules: list[list[Rule]] = [[] for _ in range(cell_count)]
        self._unsearched = set(range(cell_count))  # cells whose dearer rules were never needed
        self._reason: list[Rule] = [()] * cell_count
        self._resting_on: list[set[Cell]] = []  # for each fact, the cells whose reason names it
        self._found: list[tuple[Cell, Rule]] = []  # new reasons, until a removal stands or falls
        self._visits = 0

    def begin(self, order: Sequence[Point]) -> Work[None]:
        """Prove the answer from all its numbers, preferring those late in the order of removal."""
        answer, rules = self._answer, self._rules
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
            self._resting_on += [set() for _ in range(2 * len(points))]  # a point and a cell each
            yield 0.0
        # Reading order would prove it all in one pass, but as one long chain, dear to retract.
        cells = [cell for cell in order if cell < self._first_number]
        self._unknown.update(cells)
        while cells:
            left = []
            for batch in batches(cells, _VISITS_PER_SLICE // 2):
                left += self._derive(batch)
                self._commit()
                yield 0.0
            cells = left

    def thin(
        self, order: Sequence[Point], fewest: int = 0, last_resort: LastResort | None = None
    ) -> Work[list[Point]]:
        """Try to remove each number in turn, leaving at least `fewest`. Gives those that stay."""
        unknown, resting_on = self._unknown, self._resting_on
        kept: list[Point] = []
        for tried, point in enumerate(order):
            if len(kept) + len(order) - tried <= fewest:
                return [*kept, *order[tried:]]
            number = self._first_number + point
            unknown.add(number)
            # Once these are back, all else that was retracted follows as it did before.
            needed = resting_on[number]
            left = self._retract(needed)
            while not unknown.isdisjoint(needed):
                before = len(left)
                left = self._derive(left)
                self._visits += before
                if self._visits > _VISITS_PER_SLICE:
                    self._visits = 0
                    yield tried / len(order)
                if len(left) < before:
                    left.reverse()  # reasoning often runs back against the old direction
                elif not self._search(left) and not (last_resort and self._ask(last_resort, point)):
                    unknown.remove(number)
                    self._found.clear()
                    kept.append(point)
                    break
            else:
                self._commit()
                self._forget(point)
            unknown.difference_update(left)
        return kept

    def _retract(self, cells: Iterable[Cell]) -> list[Cell]:
        """Make these cells unknown, and all that rest on them."""
        unknown, resting_on = self._unknown, self._resting_on
        lost = list(cells)
        unknown.update(lost)
        for cell in lost:
            for other in resting_on[cell]:
                if other not in unknown:
                    unknown.add(other)
                    lost.append(other)
        return lost

    def _derive(self, cells: Sequence[Cell]) -> list[Cell]:
        """One pass over retracted cells. Returns those that no rule gives yet."""
        unknown, rules, found = self._unknown, self._rules, self._found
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
        """Look up the dearer rules of stuck cells. False if all are known and none holds."""
        for cell in self._unsearched.intersection(cells):
            self._unsearched.remove(cell)
            rules = self._find_rules(cell, self._removed)
            self._rules[cell] += rules
            self._visits += _VISITS_PER_SEARCH
            if any(map(self._unknown.isdisjoint, rules)) or self._visits > 2 * _VISITS_PER_SLICE:
                return True
        return False

    def _ask(self, last_resort: LastResort, point: Point) -> bool:
        self._visits += _VISITS_PER_SLICE // 2
        offer = last_resort(point, self._unknown)
        if offer:
            cell, rule = offer
            self._rules[cell].append(rule)
        return bool(offer)

    def _commit(self) -> None:
        reason, resting_on = self._reason, self._resting_on
        for cell, rule in self._found:
            if rule is not reason[cell]:
                for fact in reason[cell]:
                    resting_on[fact].remove(cell)
                for fact in rule:
                    resting_on[fact].add(cell)
                reason[cell] = rule
        self._found.clear()

    def _forget(self, point: Point) -> None:
        """Drop a removed number's counting rules, so that later passes need not test them."""
        number = self._first_number + point
        self._removed.add(number)
        for cell, _ in self._answer.grid.around[point]:
            rules = self._rules[cell]
            for rule in rules:
                if rule[0] == number:
                    rules.remove(rule)
                    break
