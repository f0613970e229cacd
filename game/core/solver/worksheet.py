"""A board under reasoning: cheap to draw on, to question and to take back."""

from collections import deque
from typing import Final, TypeAlias

from game.core.grid import BACKSLASH, EMPTY, SLASH, Board, Cell, Diagonal, Grid, Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.solver.budget import Budget
from game.core.solver.forest import Forest
from game.core.work import Work, batches

Cause: TypeAlias = int  # the point whose number is behind something, or one of these two:
LOOP: Final = -1
CHOICE: Final = -2

_FREE: Final = 9  # the need and spare of a point without a number: more than it can use up
_BOTH: Final = BACKSLASH + SLASH
_BIG_BACKLOG: Final = 200
_EFFORT_OF_A_MOVE: Final = 6  # to draw it, and to take it back
MOVES_PER_SLICE: Final = 200


class Worksheet:
    """Drawing a diagonal also notes, in `forced`, what counting and loops then demand."""

    def __init__(self, grid: Grid, budget: Budget | None = None) -> None:
        self.grid = grid
        self.budget = budget or Budget()
        self.clues = [NO_CLUE] * grid.point_count
        self.board: list[Diagonal] = [EMPTY] * grid.cell_count
        self.need = [_FREE] * grid.point_count  # how many more diagonals must touch each point
        self.spare = [_FREE] * grid.point_count  # how many more may avoid it
        self.forest = Forest(grid)
        self.trail: list[Cell] = []  # the drawn cells, oldest first
        self.cause: list[Cause] = [CHOICE] * grid.cell_count
        self.forced: deque[tuple[Cell, Diagonal, Cause]] = deque()
        self.clash: Cause | None = None
        # What sets of numbers force, kept by `completions` until the board changes.
        self.agreed_cells: dict[tuple[Point, ...], dict[Cell, Diagonal]] = {}

    @property
    def progress(self) -> float:
        return len(self.trail) / len(self.board)

    @property
    def is_full(self) -> bool:
        return len(self.trail) == len(self.board)

    def empty_cells(self) -> list[Cell]:
        self.budget.spent += len(self.board) // 8
        return [cell for cell, diagonal in enumerate(self.board) if diagonal == EMPTY]

    def add_number(self, point: Point, clue: int) -> None:
        need, spare = clue, len(self.grid.around[point]) - clue
        if self.agreed_cells:
            self.agreed_cells.clear()
        if self.trail:
            for cell, toward in self.grid.around[point]:
                need -= self.board[cell] == toward
                spare -= self.board[cell] == _BOTH - toward
        self.clues[point], self.need[point], self.spare[point] = clue, need, spare
        if need <= 0 or spare <= 0:
            self._number_ran_out(point)

    def remove_number(self, point: Point) -> None:
        self.clues[point], self.need[point], self.spare[point] = NO_CLUE, _FREE, _FREE
        self.agreed_cells.clear()

    def draw(self, cell: Cell, diagonal: Diagonal, cause: Cause = CHOICE) -> None:
        """Fill an empty cell. If that breaks a rule, `clash` says which."""
        board, need, spare, ends = self.board, self.need, self.spare, self.grid.ends
        board[cell] = diagonal
        self.cause[cell] = cause
        self.trail.append(cell)
        if self.agreed_cells:
            self.agreed_cells.clear()
        upper, lower = ends[diagonal][cell]
        for point in (upper, lower):
            need[point] -= 1
            if need[point] < 0 or (need[point] == 0 and spare[point]):
                self._number_ran_out(point)
        for point in ends[_BOTH - diagonal][cell]:
            spare[point] -= 1
            if spare[point] < 0 or (spare[point] == 0 and need[point]):
                self._number_ran_out(point)

        moved = self.forest.join(upper, lower)
        self.budget.spent += _EFFORT_OF_A_MOVE + len(moved)
        if not moved:
            self.clash = LOOP
        group, around = self.forest.group, self.grid.around
        looping = []
        for point in moved:
            for other, toward in around[point]:
                if not board[other]:
                    upper, lower = ends[toward][other]
                    if group[upper] == group[lower]:
                        looping.append((other, _BOTH - toward, LOOP))
        if looping:  # sorted, so that a chain depends on the board and not on how it was drawn
            self.forced.extend(sorted(looping))

    def _number_ran_out(self, point: Point) -> None:
        need = self.need[point]
        if need < 0 or self.spare[point] < 0:
            self.clash = point
            return
        for cell, toward in self.grid.around[point]:
            if not self.board[cell]:
                self.forced.append((cell, toward if need else _BOTH - toward, point))

    def follow(self, most: int) -> bool:
        """Draw up to `most` forced cells. True if there may be more."""
        forced, board = self.forced, self.board
        # Oldest first keeps a what-if's chain short. But a big backlog lies all over the board,
        # and newest first then stays in one place, which suits the processor's cache.
        take = forced.pop if len(forced) > _BIG_BACKLOG else forced.popleft
        while forced and self.clash is None:
            cell, diagonal, cause = take()
            if not board[cell]:
                self.draw(cell, diagonal, cause)
                most -= 1
                if most <= 0:
                    return self.clash is None
        return False

    def settle(self) -> Work[None]:
        """Draw all that counting and loops force, stopping at a clash."""
        while self.follow(MOVES_PER_SLICE):
            yield self.progress

    def rewind(self, drawn: int) -> None:
        """Go back to when `drawn` cells were drawn, a time with nothing forced and no clash."""
        board, need, spare, ends = self.board, self.need, self.spare, self.grid.ends
        trail = self.trail
        while len(trail) > drawn:
            cell = trail.pop()
            diagonal = board[cell]
            board[cell] = EMPTY
            for point in ends[diagonal][cell]:
                need[point] += 1
            for point in ends[_BOTH - diagonal][cell]:
                spare[point] += 1
            self.forest.undo()
        self.forced.clear()
        self.agreed_cells.clear()
        self.clash = None

    def rewind_slowly(self, drawn: int) -> Work[None]:
        while len(self.trail) > drawn + MOVES_PER_SLICE:
            self.rewind(len(self.trail) - MOVES_PER_SLICE)
            yield self.progress
        self.rewind(drawn)

    def points_changed_by(self, step: int) -> list[Point]:
        """The points whose count or group changed when `trail[step]` was drawn."""
        return [*self.grid.corners(self.trail[step]), *self.forest.moved_by(step)]

    def cells_in_clash(self) -> list[Cell]:
        """The diagonals that together break a rule, given that the last one drawn did."""
        assert self.clash is not None
        last = self.trail[-1]
        if self.clash == LOOP:
            return [*self.loop_closed_by(last, self.board[last]), last]
        return self._cells_at(self.clash, self.need[self.clash] < 0)

    def cells_that_forced(self, cell: Cell) -> list[Cell]:
        """The earlier diagonals behind one that `follow` drew."""
        board, cause, last = self.board, self.cause[cell], self.trail[-1]
        diagonal = board[cell]
        held, board[last] = board[last], EMPTY  # it may clash, and so pose as a cause
        if cause == LOOP:
            cells = self.loop_closed_by(cell, _BOTH - diagonal)
        else:
            cells = self._cells_at(cause, (cell, diagonal) not in self.grid.around[cause])
        board[last] = held
        return cells

    def _cells_at(self, point: Point, touching: bool) -> list[Cell]:
        return [
            cell
            for cell, toward in self.grid.around[point]
            if self.board[cell] == (toward if touching else _BOTH - toward)
        ]

    def loop_closed_by(self, cell: Cell, diagonal: Diagonal) -> list[Cell]:
        """The other diagonals of the loop that this one closes, or would close."""
        held, self.board[cell] = self.board[cell], EMPTY
        path = self._path_between(*self.grid.ends[diagonal][cell])
        self.board[cell] = held
        return path

    def _path_between(self, start: Point, goal: Point) -> list[Cell]:
        """The fewest drawn diagonals from one point to another, which must be connected."""
        grid, board = self.grid, self.board
        came_by: dict[Point, tuple[Cell, Point]] = {goal: (-1, goal)}
        reached = [goal]
        for point in reached:
            if start in came_by:
                break
            for cell, toward in grid.around[point]:
                if board[cell] == toward:
                    upper, lower = grid.ends[toward][cell]
                    onward = upper + lower - point
                    if onward not in came_by:
                        came_by[onward] = (cell, point)
                        reached.append(onward)
        self.budget.spent += 2 * len(reached)
        path = []
        while start != goal:
            cell, start = came_by[start]
            path.append(cell)
        return path


def load(
    puzzle: Puzzle, board: Board | None = None, budget: Budget | None = None
) -> Work[Worksheet]:
    worksheet = Worksheet(puzzle.grid, budget)
    for points in batches(range(len(puzzle.clues)), 10 * MOVES_PER_SLICE):
        for point in points:
            if puzzle.clues[point] != NO_CLUE:
                worksheet.add_number(point, puzzle.clues[point])
        yield 0.0
    if board is not None:
        for cells in batches(range(len(board)), MOVES_PER_SLICE):
            for cell in cells:
                if board[cell] != EMPTY:
                    worksheet.draw(cell, board[cell])
            yield 0.0
    return worksheet
