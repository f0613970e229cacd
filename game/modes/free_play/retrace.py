"""A solve followed step by step: which idea each step took, and how readily it came."""

from collections import defaultdict
from typing import Final, NamedTuple

from game.core.grid import Cell, Point, opposite
from game.core.hints.lessons import count_out, direct_move, idea_of, simplest_step
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.lessons import Position
from game.core.solver.catalogue.technique import Rank
from game.core.solver.deduction import Deduction
from game.core.solver.techniques.what_if import SHORT_CHAIN, short_what_if
from game.core.solver.worksheet import load
from game.core.work import Work
from game.modes.free_play.review import STUCK_SECONDS, decisions
from game.profile.attempt import Attempt

GOOD_SECONDS: Final = dict(zip(Rank, (3, 5, 7, 8, 15, 30), strict=True))  # to find a step
LARGEST_EXERCISE: Final = 100  # cells; a larger board is a search, not an idea to spot


class Snag(NamedTuple):
    origin: str
    seconds: float
    position: Position  # with its counting done
    cell: Cell


class Retrace:
    def __init__(self, attempt: Attempt) -> None:
        self._puzzle, self._solution = attempt.game.puzzle, attempt.game.board
        self._timeline, self._hinted = attempt.timeline, attempt.hinted or frozenset()
        self.scores = defaultdict[str, list[float]](list)  # by idea, from 0 to 1 for each step
        self._snags: list[Snag] = []
        self._patterns: set[frozenset[Point]] = set()

    def follow(self) -> Work[None]:
        if len({cell for move in self._timeline for cell, _ in move.edits}) < len(self._solution):
            return
        self._seen = yield from load(self._puzzle)  # the player's right diagonals
        self._counted = yield from load(self._puzzle)  # and all that counting adds to them
        judged = set[Cell]()
        for cell, is_right, seconds in decisions(self._timeline, self._solution):
            yield from count_out(self._counted)
            if seconds is not None and cell not in judged:
                self._judge(cell, is_right, seconds, (yield from self._reason(cell)))
            judged.add(cell)
            for worksheet in (self._seen, self._counted):
                if is_right and not worksheet.board[cell]:
                    worksheet.draw(cell, self._solution[cell])
            yield self._seen.progress

    def worst_snags(self) -> list[Snag]:
        """The two longest stalls, and the first slip, since others follow from it."""
        stalls = (each for each in self._snags if each.origin == "stall")
        slips = [each for each in self._snags if each.origin == "slip"]
        return sorted(stalls, key=lambda each: each.seconds)[-2:] + slips[:1]

    def _reason(self, cell: Cell) -> Work[Deduction | None]:
        """None for a guess, and for a cell that may have been counted out in the head."""
        seen = self._seen
        move = direct_move(seen, cell)
        if self._counted.board[cell]:
            return move if move and CATALOGUE[move.technique].rank == Rank.COUNTING else None
        if move:
            return move
        # Some what-if explains most guesses, so it counts only where nothing simpler was left.
        seen.forced.clear()
        move = short_what_if(seen, cell, opposite(self._solution[cell]))
        if move is None or len(move.ghosts) > SHORT_CHAIN:
            return None
        simplest = yield from simplest_step(Position(self._puzzle, tuple(seen.board)), cell)
        return move if simplest and simplest.ghosts else None

    def _judge(self, cell: Cell, is_right: bool, seconds: float, move: Deduction | None) -> None:
        if move and frozenset(move.points) in self._patterns:
            return  # a pattern is one step, however many cells it has
        if move and move.ghosts and not is_right:
            return  # trying the wrong diagonal is how a what-if is done
        good = GOOD_SECONDS[CATALOGUE[move.technique].rank] if move else STUCK_SECONDS
        is_found = is_right and cell not in self._hinted and not (move and self._was_nudged(move))
        board, is_snag = self._counted.board, seconds >= 2 * good or not is_found
        if is_snag and not board[cell] and len(board) <= LARGEST_EXERCISE:
            position = Position(self._puzzle, tuple(board))
            self._snags.append(Snag("stall" if is_right else "slip", seconds, position, cell))
        if move:
            self.scores[idea_of(move.technique)].append(is_found * good / max(seconds, good))
            self._patterns |= {frozenset(move.points)} if move.points else set()

    def _was_nudged(self, move: Deduction) -> bool:
        """Whether a hint pointed at another cell that the same numbers decide."""
        seen = self._seen
        around = {cell for point in move.points for cell, _ in seen.grid.around[point]}
        others = (direct_move(seen, cell) for cell in around & self._hinted if not seen.board[cell])
        return any(each and {*each.points} == {*move.points} for each in others)
