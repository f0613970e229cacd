"""Trial and error for what the techniques leave, learning from each dead end.

Plain backtracking would redo one corner of a big board for every choice made in another. Here
each clash is traced to its causes and kept as a nogood, and the search jumps back to where that
nogood first bites (conflict-driven learning, as in SAT solvers).
"""

from bisect import bisect_right
from collections import defaultdict
from typing import Final, TypeAlias

from game.core.grid import BACKSLASH, EMPTY, Board, Cell, Diagonal, opposite
from game.core.solver.worksheet import CHOICE, LOOP, Worksheet
from game.core.work import Work

Move: TypeAlias = tuple[Cell, Diagonal]
Nogood: TypeAlias = list[Move]  # no solution holds them all; the first two are watched

_EFFORT_OF_A_CHECK: Final = 3


class Search:
    def __init__(
        self, worksheet: Worksheet, dead_end_limit: int, liked: Board | None = None
    ) -> None:
        """The worksheet must be settled. Each free choice first tries the diagonal in `liked`."""
        self.worksheet = worksheet
        self.dead_ends_left = dead_end_limit
        self._liked = list(liked or worksheet.board)
        self._choices: list[int] = []  # where on the trail each free choice stands
        self._checked = len(worksheet.trail)  # the trail up to here has met the nogoods
        self._step = [-1] * len(worksheet.board)  # each cell's place on the trail; -1 if given
        self._watching: defaultdict[Move, list[Nogood]] = defaultdict(list)
        self._forced_by: dict[Cell, Nogood] = {}
        self._troubled: dict[Cell, None] = {}  # cells of recent clashes, to be chosen first
        self._first_empty = 0
        self._found_one = False

    @property
    def gave_up(self) -> bool:
        return self.dead_ends_left < 0

    def next_solution(self) -> Work[tuple[Diagonal, ...] | None]:
        """A solution not given before. None if there is no more, or if the search `gave_up`."""
        worksheet = self.worksheet
        conflict = [worksheet.trail[step] for step in self._choices] if self._found_one else None
        while True:
            if conflict is not None:
                self.dead_ends_left -= 1
                if self.gave_up or not (yield from self._learn(conflict)):
                    return None
            elif worksheet.is_full:
                self._found_one = True
                return tuple(worksheet.board)
            else:
                self._choose()
            conflict = yield from self._propagate()

    def _choose(self) -> None:
        board = self.worksheet.board
        while self._troubled:
            cell, _ = self._troubled.popitem()
            if not board[cell]:
                break
        else:
            cell = self._first_empty = board.index(EMPTY, self._first_empty)
        self._choices.append(len(self.worksheet.trail))
        self._forced_by.pop(cell, None)
        self.worksheet.draw(cell, self._liked[cell] or BACKSLASH)

    def _propagate(self) -> Work[list[Cell] | None]:
        """Draw all that is forced. On a clash, give the drawn cells that cannot all stand."""
        worksheet = self.worksheet
        conflict = None
        while conflict is None and worksheet.clash is None:
            if self._checked < len(worksheet.trail):
                cell = worksheet.trail[self._checked]
                self._step[cell] = self._checked
                self._checked += 1
                conflict = self._check_nogoods((cell, worksheet.board[cell]))
                if self._checked % 64 == 0:
                    yield worksheet.progress
            elif worksheet.forced:
                worksheet.follow(1)
            else:
                return None
        for step in range(self._checked, len(worksheet.trail)):
            self._step[worksheet.trail[step]] = step
        return conflict or worksheet.cells_in_clash()

    def _check_nogoods(self, move: Move) -> list[Cell] | None:
        worksheet, board = self.worksheet, self.worksheet.board
        waiting = self._watching.pop(move, [])
        worksheet.budget.spent += _EFFORT_OF_A_CHECK * (1 + len(waiting))
        while waiting and worksheet.clash is None:
            nogood = waiting.pop()
            worksheet.budget.spent += len(nogood) // 16
            if nogood[0] == move:
                nogood[0], nogood[1] = nogood[1], move
            cell, diagonal = nogood[0]
            unmade = (at for at in range(2, len(nogood)) if board[nogood[at][0]] != nogood[at][1])
            if board[cell] != opposite(diagonal) and (place := next(unmade, 0)):
                nogood[1], nogood[place] = nogood[place], move
                self._watching[nogood[1]].append(nogood)
                continue
            self._watching[move].append(nogood)
            if board[cell] == diagonal:
                self._watching[move] += waiting
                return [cell for cell, _ in nogood]
            if not board[cell]:
                self._enforce(nogood)
        if waiting:
            self._watching[move] += waiting
        return None

    def _enforce(self, nogood: Nogood) -> None:
        cell, diagonal = nogood[0]
        self._forced_by[cell] = nogood
        self.worksheet.draw(cell, opposite(diagonal))

    def _causes(self, cell: Cell) -> list[Cell]:
        if self.worksheet.cause[cell] == CHOICE:
            return [other for other, _ in self._forced_by[cell][1:]]
        return self.worksheet.cells_that_forced(cell)

    def _learn(self, conflict: list[Cell]) -> Work[bool]:
        """Keep a nogood with one move since the last choice, jump back, and reverse that move."""
        worksheet, step, choices = self.worksheet, self._step, self._choices
        if not choices:
            return False
        blamed = set(conflict)
        recent = sum(step[cell] >= choices[-1] for cell in blamed)
        place = len(worksheet.trail)
        while recent > 1:
            place -= 1
            if (cell := worksheet.trail[place]) in blamed:
                causes = set(self._causes(cell)) - blamed
                worksheet.budget.spent += _EFFORT_OF_A_CHECK * (2 + len(causes))
                blamed.remove(cell)
                blamed |= causes
                recent += sum(step[other] >= choices[-1] for other in causes) - 1
                self._trouble(cell)
                if worksheet.cause[cell] == LOOP:
                    yield worksheet.progress
        worksheet.budget.spent += len(blamed)
        cells = [cell for cell in blamed if step[cell] >= choices[0]]
        cells.sort(key=step.__getitem__, reverse=True)
        nogood = [(cell, worksheet.board[cell]) for cell in cells]
        for cell in reversed(cells):
            self._trouble(cell)
        kept = 0
        if len(nogood) > 1:
            kept = bisect_right(choices, step[cells[1]])
            self._watching[nogood[0]].append(nogood)
            self._watching[nogood[1]].append(nogood)
        self._checked = choices[kept]
        del choices[kept:]
        for cell in worksheet.trail[self._checked :]:
            self._liked[cell] = worksheet.board[cell]
        self._first_empty = min(self._first_empty, *worksheet.trail[self._checked :])
        yield from worksheet.rewind_slowly(self._checked)
        self._enforce(nogood)
        yield worksheet.progress
        return True

    def _trouble(self, cell: Cell) -> None:
        self._troubled.pop(cell, None)
        self._troubled[cell] = None
