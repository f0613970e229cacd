"""A proof that the numbers still on the board force the answer, kept up as numbers are removed.

Each cell records the rule that gave it. Removing a number retracts only the cells that rested
on it and derives those again, where solving afresh would cost the whole board each time. Which
rule a cell records may vary with the order of a set; whether a number can go never does.
"""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

from game.core.generator.answer import Answer, Fact, Rule
from game.core.grid import Cell, Grid, Point
from game.core.work import Work, batches

# A cell's rules beyond counting, given the numbers that are gone for good.
RuleFinder: TypeAlias = Callable[[Cell, set[Fact]], list[Rule]]
# One more rule that holds now, for a cell near a point, given the unknown facts.
LastResort: TypeAlias = Callable[[Point, set[Fact]], tuple[Cell, Rule] | None]

# Work between pauses is counted in cells retracted or derived.
_EFFORT_PER_SLICE: Final = 600
_EFFORT_OF_A_SEARCH: Final = 20
# A number that must stay often shows it among the first few cells retracted.
_FIRST_LOOK: Final = 32


@lru_cache(maxsize=24)
def _neighbour_table(grid: Grid) -> list[frozenset[Cell]]:
    """For each cell, those that share a corner with it. `Proof.begin` fills it, in slices."""
    return [frozenset()] * grid.cell_count


class Proof:
    def __init__(self, answer: Answer, find_rules: RuleFinder) -> None:
        self._answer = answer
        self._find_rules = find_rules
        self._first_number = cell_count = answer.grid.cell_count
        self._neighbours = _neighbour_table(answer.grid)
        self._removed: set[Fact] = set()
        self._unknown: set[Fact] = set()  # removed numbers, and cells while they are retracted
        self._counting_rules: list[list[Rule]] = [[] for _ in range(cell_count)]
        self._rules_beyond_counting: dict[Cell, list[Rule]] = {}  # looked up when needed
        self._reason: list[Rule] = [()] * cell_count
        self._resting_on: list[set[Cell]] = []  # for each fact, the cells whose reason names it
        self._found: list[tuple[Cell, Rule]] = []  # new reasons, until a removal stands or falls
        self._effort = 0
        self._progress = 0.0

    def begin(self, order: Sequence[Point], blank: Sequence[Point] = ()) -> Work[list[Cell]]:
        """Prove the answer from the numbers in `order`, preferring those late in it.

        The other points are `blank` from the start. Gives the cells that this leaves unproved.
        """
        answer, rules, grid = self._answer, self._counting_rules, self._answer.grid
        for points in batches(order[::-1], _EFFORT_PER_SLICE // 2):
            for point in points:
                number = self._first_number + point
                touching, avoiding = answer.touching[point], answer.avoiding[point]
                rule = (number, *touching)
                for cell in avoiding:
                    rules[cell].append(rule)
                rule = (number, *avoiding)
                for cell in touching:
                    rules[cell].append(rule)
            yield 0.0
        for facts in batches(range(grid.cell_count + grid.point_count), _EFFORT_PER_SLICE):
            self._resting_on += [set() for _ in facts]
            yield 0.0
        self._removed.update(self._first_number + point for point in blank)
        if not self._neighbours[-1]:
            for batch in batches(range(grid.cell_count), _EFFORT_PER_SLICE // 2):
                for cell in batch:
                    near = (other for p in grid.corners(cell) for other, _ in grid.around[p])
                    self._neighbours[cell] = frozenset(near)
                yield 0.0
        # Reading order would prove it all in one pass, but as one long chain, slow to retract.
        cells = [cell for cell in (*order, *blank) if cell < self._first_number]
        self._unknown.update(cells, self._removed)
        yield from self._derive(cells, cells)
        yield from self._commit()
        return [cell for cell in cells if cell in self._unknown]

    def thin(
        self, order: Sequence[Point], fewest: int = 0, last_resort: LastResort | None = None
    ) -> Work[list[Point]]:
        """Try to remove each number in turn, leaving at least `fewest`. Gives those that stay."""
        kept: list[Point] = []
        for tried, point in enumerate(order):
            if len(kept) + len(order) - tried <= fewest:
                return [*kept, *order[tried:]]
            number = self._first_number + point
            self._unknown.add(number)
            self._progress = tried / len(order)
            needed = self._resting_on[number]
            if needed and not (yield from self._do_without(needed, (point,), last_resort)):
                self._unknown.remove(number)
                kept.append(point)
            else:
                self._forget(point)
            if tried % 256 == 255:
                yield self._progress
        return kept

    def thin_in_pairs(
        self, order: Sequence[Point], last_resort: LastResort | None = None
    ) -> Work[list[Point]]:
        """As `thin`, but a number goes only together with the one half a turn away."""
        kept, last = set(order), self._answer.grid.point_count - 1
        pairs = dict.fromkeys(tuple(sorted({point, last - point})) for point in order)
        for tried, points in enumerate(pairs):
            numbers = [self._first_number + point for point in points]
            self._unknown.update(numbers)
            self._progress = tried / len(pairs)
            needed = self._resting_on[numbers[0]] | self._resting_on[numbers[-1]]
            if needed and not (yield from self._do_without(needed, points, last_resort)):
                self._unknown.difference_update(numbers)
            else:
                kept.difference_update(points)
                for point in points:
                    self._forget(point)
            yield self._progress
        return sorted(kept)

    def _do_without(
        self, needed: set[Cell], points: Sequence[Point], last_resort: LastResort | None
    ) -> Work[bool]:
        """Give new reasons to the cells that rest on some numbers, or leave the proof as it was.

        Once those are back, all else that was retracted follows as it did before.
        """
        everything = self._first_number
        # A first look takes the rest for granted, so it can only show that the number must stay.
        for most in (everything,) if last_resort else (_FIRST_LOOK, everything):
            lost = self._retract(needed, most)
            derived = yield from self._derive(lost, needed)
            while not derived and last_resort and self._resort_to(last_resort, points):
                derived = yield from self._derive([c for c in lost if c in self._unknown], needed)
            self._unknown.difference_update(lost)
            if derived and len(lost) <= most:
                yield from self._commit()
                return True
            self._found.clear()
            if not derived:
                break
        if last_resort:
            yield self._progress
        return False

    def _resort_to(self, last_resort: LastResort, points: Sequence[Point]) -> bool:
        for point in points:
            if offer := last_resort(point, self._unknown):
                self._rules_beyond_counting[offer[0]].append(offer[1])
                return True
        return False

    def _retract(self, cells: set[Cell], most: int) -> list[Cell]:
        """Make these cells unknown, and all that rest on them, or stop at more than `most`."""
        unknown, resting_on = self._unknown, self._resting_on
        lost = list(cells)
        unknown.update(lost)
        for cell in lost:
            for other in resting_on[cell]:
                if other not in unknown:
                    unknown.add(other)
                    lost.append(other)
            if len(lost) > most:
                break
        return lost

    def _derive(self, lost: list[Cell], needed: Collection[Cell]) -> Work[bool]:
        """Derive lost cells until the needed ones are known, or no rule gives any more."""
        unknown, rules, found = self._unknown, self._counting_rules, self._found
        holds, neighbours = unknown.isdisjoint, self._neighbours
        rules_beyond_counting = self._rules_beyond_counting
        waiting: Collection[Cell] = lost
        while True:
            woken: set[Cell] = set()
            if waiting:
                few = len(waiting) <= _EFFORT_PER_SLICE
                for batch in (waiting,) if few else batches([*waiting], _EFFORT_PER_SLICE):
                    for cell in batch:
                        for rule in rules[cell]:
                            if holds(rule):
                                unknown.remove(cell)
                                found.append((cell, rule))
                                woken |= neighbours[cell]
                                break
                    self._effort += len(batch)
                    if self._effort > _EFFORT_PER_SLICE:
                        yield self._pause()
            else:
                lost = [cell for cell in lost if cell in unknown]
                self._effort += len(lost)
                for cell in lost:
                    if cell not in rules_beyond_counting:
                        rules_beyond_counting[cell] = self._find_rules(cell, self._removed)
                        self._effort += _EFFORT_OF_A_SEARCH
                        if self._effort > _EFFORT_PER_SLICE:
                            yield self._pause()
                    for rule in rules_beyond_counting[cell]:
                        if holds(rule):
                            unknown.remove(cell)
                            found.append((cell, rule))
                            woken |= neighbours[cell]
                            break
                if not woken:
                    return False
            if holds(needed):
                return True
            waiting = woken & unknown

    def _pause(self) -> float:
        self._effort = 0
        return self._progress

    def _commit(self) -> Work[None]:
        reason, resting_on, found = self._reason, self._resting_on, self._found
        while found:
            for cell, rule in found[-_EFFORT_PER_SLICE:]:
                if rule is not reason[cell]:
                    for fact in reason[cell]:
                        resting_on[fact].remove(cell)
                    for fact in rule:
                        resting_on[fact].add(cell)
                    reason[cell] = rule
            del found[-_EFFORT_PER_SLICE:]
            if found:
                yield self._progress

    def _forget(self, point: Point) -> None:
        """Drop a removed number's counting rules, so that later passes need not test them."""
        number = self._first_number + point
        self._removed.add(number)
        for cell, _ in self._answer.grid.around[point]:
            rules = self._counting_rules[cell]
            for rule in rules:
                if rule[0] == number:
                    rules.remove(rule)
                    break
