"""A random answer, and the fixed rules that the techniques become once it is known.

A rule for a cell is a tuple of facts that together force it. A fact is a cell being drawn, or
a point keeping its number; cells keep their own index and points follow them.
"""

from collections.abc import Iterable
from typing import TypeAlias

from game.core.grid import BACKSLASH, SLASH, Board, Cell, Diagonal, Grid, Point, opposite
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.rng import Rng
from game.core.work import Work, batches

Fact: TypeAlias = int
Rule: TypeAlias = tuple[Fact, ...]


def random_filling(
    grid: Grid, rng: Rng, wished: Board = (), held: Board = ()
) -> Work[list[Diagonal]]:
    """Cells in random order take a random diagonal, or the other if that would close a loop.

    Both cannot close one, since the two loops would have to cross. A diagonal in `wished` is
    tried first, and always stands if `held`, which has no loop, has it too.
    """
    board = [BACKSLASH] * grid.cell_count
    leader = list(range(grid.point_count))
    order = list(range(grid.cell_count))
    rng.shuffle(order)
    if held:
        order.sort(key=lambda cell: not held[cell])
    ends = grid.ends
    for cells in batches(order, 32):
        coins = rng.below(1 << 32)
        for cell in cells:
            coins, coin = coins >> 1, coins & 1
            if wished and wished[cell]:
                coin = wished[cell] == BACKSLASH
            for diagonal in (BACKSLASH, SLASH) if coin else (SLASH, BACKSLASH):
                first, second = ends[diagonal][cell]
                while leader[first] != first:
                    leader[first] = leader[leader[first]]
                    first = leader[first]
                while leader[second] != second:
                    leader[second] = leader[leader[second]]
                    second = leader[second]
                if first != second:
                    leader[first] = second
                    board[cell] = diagonal
                    break
        yield 0.0
    return board


class Answer:
    """A full board as trees that hang from the border. Call `survey` before anything else."""

    def __init__(self, grid: Grid, board: Board) -> None:
        self.grid = grid
        self.board = board
        self.touching: list[list[Cell]] = []
        self.avoiding: list[list[Cell]] = []
        self.counts: list[int] = []
        self._root = [-1] * grid.point_count
        self._depth = [0] * grid.point_count
        self._parent = [-1] * grid.point_count
        self._stem = [-1] * grid.point_count  # the cell that joins each point to its parent

    def survey(self) -> Work[None]:
        grid, board = self.grid, self.board
        for points in batches(grid.around, 1000):
            for around in points:
                touching, avoiding = [], []
                for cell, toward in around:
                    if board[cell] == toward:
                        touching.append(cell)
                    else:
                        avoiding.append(cell)
                self.touching.append(touching)
                self.avoiding.append(avoiding)
            yield 0.0
        self.counts = list(map(len, self.touching))
        for point, on_border in enumerate(grid.on_border):
            if on_border and self._root[point] < 0 and self._hang_tree(point) > 50:
                yield 0.0

    def puzzle(self, numbered: Iterable[Point]) -> Puzzle:
        clues = [NO_CLUE] * self.grid.point_count
        for point in numbered:
            clues[point] = self.counts[point]
        return Puzzle(self.grid.columns, self.grid.rows, tuple(clues))

    def _hang_tree(self, root: Point) -> int:
        """Returns the tree's size."""
        ends, board, stem = self.grid.ends, self.board, self._stem
        self._root[root] = root
        reached = [root]
        for point in reached:
            for cell in self.touching[point]:
                if cell != stem[point]:
                    upper, lower = ends[board[cell]][cell]
                    child = upper + lower - point
                    self._root[child], self._parent[child], stem[child] = root, point, cell
                    self._depth[child] = self._depth[point] + 1
                    reached.append(child)
        return len(reached)

    def loop_rule(self, cell: Cell) -> Rule | None:
        """The path that the cell's other diagonal would close."""
        first, second = self.grid.ends[opposite(self.board[cell])][cell]
        if self._root[first] != self._root[second]:
            return None
        depth, parent, stem = self._depth, self._parent, self._stem
        path = []
        while first != second:
            if depth[first] < depth[second]:
                first, second = second, first
            path.append(stem[first])
            first = parent[first]
        return tuple(path)

    def run_rules(self, cell: Cell, removed: set[Fact], longest: int) -> list[Rule]:
        """Rules along a grid line, through 2 to `longest` numbers. With 2 they are `pair`.

        Flipping the cell puts a number out by one. Unless the cell beside it flips too, one
        ahead must make up for it, and that puts the next number out the same way.
        """
        grid, first_number = self.grid, self.grid.cell_count
        (top_left, bottom_right), width = grid.ends[BACKSLASH][cell], grid.columns + 1
        rules = []
        for start, across, down in (
            (top_left, -1, -width),
            (top_left + 1, 1, -width),
            (bottom_right - 1, -1, width),
            (bottom_right, 1, width),
        ):
            if first_number + start in removed:
                continue
            compensating, worsening = self.touching, self.avoiding
            if cell in compensating[start]:
                compensating, worsening = worsening, compensating
            for step in (across, down):
                point, facts = start, [first_number + start, *compensating[start]]
                for _ in range(longest - 1):
                    onward = point + step
                    if not 0 <= onward < grid.point_count or first_number + onward in removed:
                        break
                    # A cell between two numbers touches one, so it passes the error on.
                    ahead = [other for other in compensating[point] if other in worsening[onward]]
                    if len(ahead) != 1:
                        break
                    facts.remove(ahead[0])
                    beyond = [o for o in compensating[onward] if o not in worsening[point]]
                    facts += (first_number + onward, *beyond)
                    rules.append(tuple(facts))
                    point = onward
        return rules

    def dead_end_rule(self, cell: Cell, with_branches: bool) -> Rule | None:
        """The other diagonal would join two numbers that each have only their stem to give.

        Without branches, that leaves two inner 1s: `diagonal-pair`.
        """
        grid, board = self.grid, self.board
        ends = grid.ends[opposite(board[cell])][cell]
        if grid.on_border[ends[0]] or grid.on_border[ends[1]]:
            return None
        if not with_branches and self.counts[ends[0]] + self.counts[ends[1]] > 2:
            return None
        facts = {grid.cell_count + end for end in ends}
        reached = list(ends)
        for point in reached:
            for branch in self.touching[point]:
                if branch != self._stem[point]:
                    upper, lower = grid.ends[board[branch]][branch]
                    child = upper + lower - point
                    if grid.on_border[child] or child in ends:
                        return None
                    facts.update(self.touching[child], self.avoiding[child])
                    reached.append(child)
        return tuple(facts)

    def rules_for(self, tier: str, cell: Cell, removed: set[Fact]) -> list[Rule]:
        """A cell's rules beyond counting, for the techniques that thinning uses at a tier."""
        rules = [self.loop_rule(cell)]
        if tier != "easy":
            hard = tier != "medium"
            rules += self.run_rules(cell, removed, self.grid.point_count if hard else 2)
            rules.append(self.dead_end_rule(cell, with_branches=hard))
        return [rule for rule in rules if rule]
