"""One puzzle as each side gets it: turned against copying, and with the help of its handicap."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import isqrt
from operator import eq
from typing import Final, NamedTuple

from game.core.clashes import tally
from game.core.generator import craft
from game.core.grid import EMPTY, Board, Diagonal, opposite
from game.core.puzzle import Puzzle
from game.core.rng import Rng
from game.core.solver.deduction import Deduction
from game.core.solver.walkthrough import carries_on, paced_walkthrough
from game.core.work import Work
from game.modes.duel.terms import LEAST_COPIED, MOST_COPIED, TO_CARRY_ON, TO_FIND_A_STEP
from game.profile.attempt import Timed
from game.profile.band import Band
from game.profile.duel import Handicap, Pace, RacerBoard


class Turn(NamedTuple):
    swaps_axes: bool
    mirrors_across: bool
    mirrors_down: bool

    def puzzle(self, puzzle: Puzzle) -> Puzzle:
        return Puzzle(puzzle.columns, puzzle.rows, self._moved(puzzle.clues))

    def board(self, board: Board) -> tuple[Diagonal, ...]:
        slants_back = self.mirrors_across != self.mirrors_down
        return tuple(opposite(own) if own and slants_back else own for own in self._moved(board))

    def _moved(self, square: Sequence[int]) -> tuple[int, ...]:
        side = isqrt(len(square))
        xs = range(side)[:: -1 if self.mirrors_across else 1]
        ys = range(side)[:: -1 if self.mirrors_down else 1]
        across, down = (side, 1) if self.swaps_axes else (1, side)
        return tuple(square[x * across + y * down] for y in ys for x in xs)


TURNS: Final = tuple(Turn(*flags) for flags in product((False, True), repeat=3))
HALF_TURN: Final = Turn(swaps_axes=False, mirrors_across=True, mirrors_down=True)


class TurnedPuzzle(NamedTuple):
    """The puzzle, one way up."""

    puzzle: Puzzle
    steps: tuple[Deduction, ...]  # its walkthrough

    @property
    def solution(self) -> tuple[Diagonal, ...]:
        return tuple(step.diagonal for step in sorted(self.steps, key=lambda step: step.cell))

    def board_for(self, entrant: Handicap | Pace) -> RacerBoard:
        """The end of the walkthrough is given, so that its easy opening is left to the player."""
        puzzle, grid, given = self.puzzle, self.puzzle.grid, [EMPTY] * len(self.steps)
        if isinstance(entrant, Pace):
            return RacerBoard(puzzle, tuple(given), tuple(self._moves_at(entrant)))
        if entrant is Handicap.ROOKIE:
            solution = self.solution
            clues = tuple(tally(grid, solution, point)[0] for point in range(grid.point_count))
            puzzle = Puzzle(grid.columns, grid.rows, clues)
        for step in self.steps[len(given) - round(len(given) * entrant.value) :]:
            given[step.cell] = step.diagonal
        return RacerBoard(puzzle, tuple(given))

    def _moves_at(self, pace: Pace) -> Iterator[Timed]:
        """The computer follows the walkthrough, quickly round one number and slowly to the next."""
        seconds = 0.0
        for place, step in enumerate(self.steps):
            effort = TO_CARRY_ON if carries_on(self.steps, place) else TO_FIND_A_STEP
            seconds += pace.value * effort
            yield Timed(round(seconds, 2), ((step.cell, step.diagonal),))


def deal_puzzles(band: Band, seed: int) -> Work[tuple[TurnedPuzzle, TurnedPuzzle]]:
    """The band is square. About two puzzles in three have a turn that will do."""
    side, tier = band.columns, band.tier or "easy"
    rng, turns = Rng(seed), list(TURNS)
    while True:
        first = yield from _with_steps((yield from craft(side, side, tier, rng.below(1 << 32))))
        solution = first.solution
        rng.shuffle(turns)
        for turn in turns:
            if _foils_copying(solution, turn.board(solution)):
                return first, (yield from _with_steps(turn.puzzle(first.puzzle)))


def _with_steps(puzzle: Puzzle) -> Work[TurnedPuzzle]:
    steps = []
    for step in paced_walkthrough(puzzle):
        if isinstance(step, Deduction):
            steps.append(step)
        yield 0.0
    return TurnedPuzzle(puzzle, tuple(steps))


def _foils_copying(first: Board, other: Board) -> bool:
    """Whether the other board is read as it lies, or as someone sitting opposite sees it."""
    same = (sum(map(eq, first, seen)) for seen in (other, HALF_TURN.board(other)))
    return all(LEAST_COPIED <= count / len(first) <= MOST_COPIED for count in same)
