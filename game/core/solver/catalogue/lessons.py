"""The ideas that lessons teach. Each technique's record names one."""

from dataclasses import dataclass
from typing import Final

from game.core.grid import EMPTY, Diagonal
from game.core.pictures import board_from, puzzle_from
from game.core.puzzle import Puzzle
from game.core.solver.catalogue.explaining import one_after_another
from game.text import phrase, tr


@dataclass(frozen=True)
class Position:
    puzzle: Puzzle
    board: tuple[Diagonal, ...]


@dataclass(frozen=True)
class Lesson:
    title: str  # a phrase
    idea: str  # a phrase true of any board, so it serves for practice too
    position: Position
    pointer: str = ""  # a phrase about this board only

    @property
    def text(self) -> str:
        """Translated."""
        return one_after_another(tr(self.idea), tr(self.pointer)) if self.pointer else tr(self.idea)


def _pictured(numbers: str, diagonals: str = "") -> Position:
    puzzle = puzzle_from(numbers)
    return Position(puzzle, tuple(board_from(diagonals) or [EMPTY] * puzzle.grid.cell_count))


SURE_STARTS: Final = Lesson(
    phrase("Sure starts"),
    phrase(
        "All the cells of a 0 avoid it. A corner 1, an edge 2 and a 4 have no cell to spare, so "
        "all their cells touch them."
    ),
    _pictured("1..2. ..... .4... ....0"),
)
COUNTING: Final = Lesson(
    phrase("Counting"),
    phrase(
        "Once a number has all its diagonals, its other cells avoid it. Once it has no cell to "
        "spare, its other cells touch it."
    ),
    _pictured("..... .2.3. .....", r"\//. ...."),
)
NO_LOOPS: Final = Lesson(
    phrase("No loops"),
    phrase(
        "If a chain already connects two opposite corners of an empty cell, joining them would "
        "close a loop. So the cell takes its other diagonal."
    ),
    _pictured(".... .... .... ....", r"/\. \.\ .\."),
)
NUMBER_AND_LOOP: Final = Lesson(
    phrase("Number and loop"),
    phrase(
        "Rule out the ways to complete a number that would close a loop, and draw what all the "
        "others agree on."
    ),
    _pictured(".... .3.. .... ....", r"... ... \/."),
    phrase("Here the 3’s two lower cells can’t both touch it."),
)
SIDE_BY_SIDE: Final = Lesson(
    phrase("Side by side"),
    phrase(
        "Each cell between side-by-side numbers touches exactly one of them. Work out "
        "what that leaves for their outer cells."
    ),
    _pictured(".... .11. .... ...."),
    phrase("Here the two 1s use each other up."),
)
DIAGONAL_ONES: Final = Lesson(
    phrase("Diagonal 1s"),
    phrase(
        "Of two 1s across a cell, rule out the ways that close a loop. Away from the edge, never "
        "join them: the cells around them would close one."
    ),
    _pictured(".... .1.. ..1. ...."),
)
LINKS: Final = Lesson(
    phrase("Links"),
    phrase(
        "If a number needs just one of two side-by-side cells, they slant alike. Such a pair "
        "gives the next number one diagonal, so a 2 passes the link on."
    ),
    _pictured("..1.. ..2.. ..3.. ....."),
    phrase("Start at the 1."),
)
RUNS_OF_TWOS: Final = Lesson(
    phrase("Runs"),
    phrase(
        "Two cells that touch one number make a V. No V fits at a 1, and a 2 passes a V on. So the "
        "outer cells of an inner 1-2-…-1 avoid the 1s, and those of 3-2-…-3 touch the 3s."
    ),
    _pictured("..... .121. ....."),
)
WAYS_OUT: Final = Lesson(
    phrase("Dead ends"),
    phrase(
        "Every point must reach the border, or a loop would ring it. So a group that has not "
        "reached it takes its last way out, and two such groups with one diagonal left each never "
        "join."
    ),
    _pictured("..... .1... ..2.. ..... .....", r".... .... ..\\ ..\/"),
)
WHAT_IF: Final = Lesson(
    phrase("What if"),
    phrase(
        "When nothing else works, suppose a diagonal and follow what it forces. If that breaks a "
        "number or closes a loop, the cell takes its other diagonal."
    ),
    _pictured(".2.. ..3. .3.. ..2.", r"/\/ ... /\/"),
)
