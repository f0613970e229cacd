"""A step of reasoning as data. Solver, grader, hints and lessons all speak in these."""

from typing import Final, NamedTuple

from game.core.grid import Cell, Diagonal, Link, Point

# Every technique with its tier, simplest first.
TECHNIQUES: Final = {
    "corner-0": "easy",
    "corner-1": "easy",
    "border-0": "easy",
    "border-2": "easy",
    "border-1": "easy",
    "clue-0": "easy",
    "clue-4": "easy",
    "vertex-sat": "easy",
    "vertex-need": "easy",
    "loop-cell": "easy",
    "vertex-enum": "easy",
    "pair": "medium",
    "diagonal-pair": "medium",
    "link": "hard",
    "linked-pair": "hard",
    "v-shape": "hard",
    "dead-end": "hard",
    "last-exit": "hard",
    "what-if": "expert",
}


class Deduction(NamedTuple):
    technique: str
    cell: Cell
    diagonal: Diagonal
    points: tuple[Point, ...] = ()  # the numbers that force it
    cells: tuple[Cell, ...] = ()  # drawn diagonals that force it, such as a would-be loop
    links: tuple[Link, ...] = ()  # cells known to slant alike
    group: tuple[Point, ...] = ()  # the points of the inland groups concerned
    ghosts: tuple[tuple[Cell, Diagonal], ...] = ()  # what-if: the assumption, then what follows
    clash_points: tuple[Point, ...] = ()  # what-if: where the ghosts break a number
    clash_cells: tuple[Cell, ...] = ()  # what-if: the loop that they close
