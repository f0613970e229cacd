"""The eight ways to lay a square board down."""

from collections.abc import Sequence
from itertools import product
from math import isqrt
from typing import Final, NamedTuple

from game.core.grid import Board, Diagonal, opposite
from game.core.puzzle import Puzzle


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
        return tuple(
            square[x * side + y if self.swaps_axes else y * side + x] for y in ys for x in xs
        )


TURNS: Final = tuple(Turn(*flags) for flags in product((False, True), repeat=3))
HALF_TURN: Final = Turn(swaps_axes=False, mirrors_across=True, mirrors_down=True)
