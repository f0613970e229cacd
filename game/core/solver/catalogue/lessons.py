"""The ideas that lessons teach. Each technique's record names one."""

from dataclasses import dataclass
from typing import Final

from game.core.grid import EMPTY, Diagonal
from game.core.pictures import board_from, puzzle_from
from game.core.puzzle import Puzzle
from game.text import phrase


@dataclass(frozen=True)
class Position:
    puzzle: Puzzle
    board: tuple[Diagonal, ...]


@dataclass(frozen=True)
class Lesson:
    title: str  # a phrase
    idea: str  # a phrase: one sentence, true of any board
    position: Position


def _pictured(numbers: str, diagonals: str = "") -> Position:
    puzzle = puzzle_from(numbers)
    return Position(puzzle, tuple(board_from(diagonals) or [EMPTY] * puzzle.grid.cell_count))


SURE_STARTS: Final = Lesson(
    phrase("Sure starts"),
    phrase("A 0 takes no diagonal, and a 4, an edge 2 or a corner 1 takes all that it can."),
    _pictured("1..2. ..... .4... ....0"),
)
COUNTING: Final = Lesson(
    phrase("Counting"),
    phrase("A number with all its lines takes no more; one that needs every cell left gets them."),
    _pictured("..... .2.3. .....", r"\//. ...."),
)
NO_LOOPS: Final = Lesson(
    phrase("No loops"),
    phrase("If one diagonal would close a loop, the cell takes the other."),
    _pictured(".... .... .... ....", r"/\. \.\ .\."),
)
NUMBER_AND_LOOP: Final = Lesson(
    phrase("Number and loop"),
    phrase("Complete a number in every way that closes no loop, and draw what they all agree on."),
    _pictured(".... .3.. .... ....", r"... ... \/."),
)
SIDE_BY_SIDE: Final = Lesson(
    phrase("Side by side"),
    phrase(
        "Each cell between two numbers touches just one of them, which can settle the outer cells."
    ),
    _pictured(".... .11. .... ...."),
)
DIAGONAL_ONES: Final = Lesson(
    phrase("Diagonal 1s"),
    phrase("Away from the edge, never join two 1s: the cells around them would close a loop."),
    _pictured(".... .1.. ..1. ...."),
)
LINKS: Final = Lesson(
    phrase("Links"),
    phrase(
        "Two side-by-side cells slant alike if a number needs just one, and a 2 passes that on."
    ),
    _pictured("..1.. ..2.. ..3.. ....."),
)
RUNS_OF_TWOS: Final = Lesson(
    phrase("Runs"),
    phrase("The outer cells of an inner 1-2-…-1 avoid the 1s, and those of 3-2-…-3 touch the 3s."),
    _pictured("..... .121. ....."),
)
WAYS_OUT: Final = Lesson(
    phrase("Dead ends"),
    phrase("Every point must reach the border, so never leave a group with no way out."),
    _pictured("..... .1... ..2.. ..... .....", r".... .... ..\\ ..\/"),
)
WHAT_IF: Final = Lesson(
    phrase("What if"),
    phrase(
        "Suppose a diagonal and follow what it forces: if that ends in a clash, draw the other."
    ),
    _pictured(".2.. ..3. .3.. ..2.", r"/\/ ... /\/"),
)
