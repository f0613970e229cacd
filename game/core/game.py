"""A board being played: moves, their history, pencil marks and checkpoints."""

import copy
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from game.core.grid import EMPTY, Board, Cell, CellPair, Diagonal, differences
from game.core.puzzle import Puzzle

# Keeps saves small. Past it the oldest steps merge into one, so Undo still ends at the empty board.
SPARE_HISTORY: Final = 10_000


class Change(NamedTuple):
    cell: Cell
    before: Diagonal
    after: Diagonal


class Step(NamedTuple):
    """One undo step."""

    changes: tuple[Change, ...]
    toggled_marks: frozenset[CellPair] = frozenset()

    @property
    def weight(self) -> int:
        return len(self.changes) + len(self.toggled_marks)


class Game:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.board: list[Diagonal] = [EMPTY] * (puzzle.columns * puzzle.rows)
        self.marks: set[CellPair] = set()
        self.steps: list[Step] = []
        self.position = 0  # steps[:position] are on the board; the rest can be redone
        self.checkpoints: list[int] = []  # positions, ascending, none past `position`
        self._undone_checkpoints: list[int] = []  # Redo brings these back
        self.weight = 0  # edits in the whole history

    def copy(self) -> "Game":
        twin = copy.copy(self)
        twin.board, twin.marks, twin.steps = list(self.board), set(self.marks), list(self.steps)
        twin.checkpoints = list(self.checkpoints)
        twin._undone_checkpoints = list(self._undone_checkpoints)
        return twin

    def play(self, edits: Mapping[Cell, Diagonal], toggled_marks: Iterable[CellPair] = ()) -> bool:
        """Make one undo step. Edits that change nothing make none, and give False."""
        changes = tuple(
            Change(cell, self.board[cell], diagonal)
            for cell, diagonal in edits.items()
            if self.board[cell] != diagonal
        )
        step = Step(changes, frozenset(toggled_marks))
        if not step.weight:
            return False
        self.weight += step.weight - sum(each.weight for each in self.steps[self.position :])
        self.steps[self.position :] = [step]
        self._undone_checkpoints.clear()
        self.redo()
        if self.weight > SPARE_HISTORY + 8 * len(self.board):
            self._merge_oldest_half()
        return True

    def reset(self) -> bool:
        return self.play(dict.fromkeys(range(len(self.board)), EMPTY), self.marks)

    def undo(self) -> bool:
        if self.position == 0:
            return False
        self.position -= 1
        step = self.steps[self.position]
        for change in step.changes:
            self.board[change.cell] = change.before
        self.marks ^= step.toggled_marks
        if self.checkpoints and self.checkpoints[-1] > self.position:
            self._undone_checkpoints.append(self.checkpoints.pop())
        return True

    def redo(self) -> bool:
        if self.position == len(self.steps):
            return False
        step = self.steps[self.position]
        for change in step.changes:
            self.board[change.cell] = change.after
        self.marks ^= step.toggled_marks
        self.position += 1
        if self._undone_checkpoints[-1:] == [self.position]:
            self.checkpoints.append(self._undone_checkpoints.pop())
        return True

    def go_to(self, position: int) -> None:
        """Undo or redo to a position, or as near as the history allows."""
        while self.position > position and self.undo():
            pass
        while self.position < position and self.redo():
            pass

    def go_back_to_agree_with(self, solution: Board) -> None:
        """Undo until every diagonal on the board is in this solution."""
        wrong = set(differences(self.board, solution))
        while wrong and self.undo():
            for cell, before, _ in self.steps[self.position].changes:
                if before in (EMPTY, solution[cell]):
                    wrong.discard(cell)
                else:
                    wrong.add(cell)

    def restore_last_agreement(self, solution: Board) -> int:
        """Put back the latest diagonals that were all in this solution, as one new step.

        Pencil marks and the history stay. Gives how many moves old those diagonals are.
        """
        earlier = self.copy()
        earlier.go_back_to_agree_with(solution)
        moves = sum(bool(step.changes) for step in self.steps[earlier.position : self.position])
        self.play(dict(enumerate(earlier.board)))
        return moves

    @property
    def last_cell(self) -> Cell | None:
        """Where the latest move was made."""
        changes = self.steps[self.position - 1].changes if self.position else ()
        return changes[-1].cell if changes else None

    @property
    def all_checkpoints(self) -> list[int]:
        """With those that Redo would bring back."""
        return self.checkpoints + self._undone_checkpoints[::-1]

    def set_checkpoint(self) -> None:
        if self.position not in self.checkpoints:
            self.checkpoints.append(self.position)

    def keep_since_checkpoint(self) -> None:
        self.checkpoints.pop()

    def return_to_checkpoint(self) -> None:
        self.go_to(self.checkpoints.pop())

    def tentative_cells(self) -> set[Cell]:
        """Cells that differ from what they held at the first checkpoint."""
        if not self.checkpoints:
            return set()
        since = self.steps[self.checkpoints[0] : self.position]
        held = {change.cell: change.before for step in reversed(since) for change in step.changes}
        return {cell for cell, diagonal in held.items() if self.board[cell] != diagonal}

    def _merge_oldest_half(self) -> None:
        cells: dict[Cell, Diagonal] = {}
        marks: frozenset[CellPair] = frozenset()
        count = merged_weight = 0
        while merged_weight < self.weight // 2:
            step = self.steps[count]
            cells.update((change.cell, change.after) for change in step.changes)
            marks ^= step.toggled_marks
            merged_weight += step.weight
            count += 1
        changes = tuple(Change(cell, EMPTY, after) for cell, after in cells.items() if after)
        first = [Step(changes, marks)] if changes or marks else []
        self.steps[:count] = first
        self.weight += len(changes) + len(marks) - merged_weight
        removed = count - len(first)
        self.position -= removed
        self.checkpoints = sorted({max(position - removed, 0) for position in self.checkpoints})


def game_with(puzzle: Puzzle, board: Board) -> Game:
    """Progress that comes without a history is one undo step."""
    game = Game(puzzle)
    game.play(dict(enumerate(board)))
    return game
