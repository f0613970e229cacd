"""Which points the diagonals connect: a union-find with an undo log."""

from collections.abc import Sequence

from game.core.grid import Grid, Point


class Forest:
    """Every point names its group directly, since groups are read far more often than joined.

    A join renames the smaller group, so filling a board costs O(n log n) in all.
    """

    def __init__(self, grid: Grid) -> None:
        self.group = list(range(grid.point_count))
        self.members = [[point] for point in self.group]
        self.border_points = list(map(int, grid.on_border))  # how many each group has
        self._log: list[tuple[int, int]] = []  # for each join: the kept group, the absorbed one

    def join(self, first: Point, second: Point) -> Sequence[Point]:
        """Connect two points and return those that changed group: none if this closes a loop."""
        group, members = self.group, self.members
        kept, absorbed = group[first], group[second]
        if len(members[kept]) < len(members[absorbed]):
            kept, absorbed = absorbed, kept
        self._log.append((kept, absorbed))
        if kept == absorbed:
            return ()
        moved = members[absorbed]
        for point in moved:
            group[point] = kept
        members[kept] += moved
        self.border_points[kept] += self.border_points[absorbed]
        return moved

    def undo(self) -> None:
        kept, absorbed = self._log.pop()
        if kept != absorbed:
            moved = self.members[absorbed]
            for point in moved:
                self.group[point] = absorbed
            del self.members[kept][-len(moved) :]
            self.border_points[kept] -= self.border_points[absorbed]

    def moved_by(self, join_number: int) -> Sequence[Point]:
        kept, absorbed = self._log[join_number]
        return self.members[absorbed] if kept != absorbed else ()
