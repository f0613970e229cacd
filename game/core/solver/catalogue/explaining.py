"""What explanations are made of: slides with their marks, and a step on its board."""

from typing import NamedTuple, TypeAlias

from game.core.chains import connected_points
from game.core.grid import Board, Cell, CellPair, Diagonal, Point, opposite
from game.core.puzzle import Puzzle
from game.core.solver.deduction import Deduction
from game.text import phrase, tr, tr_in

Line: TypeAlias = tuple[Cell, Diagonal]


class Marks(NamedTuple):
    """Each is named as the sentences name it."""

    shaded: tuple[Cell, ...] = ()
    ringed: tuple[Point, ...] = ()
    spiked: tuple[Point, ...] = ()
    hollow: tuple[Line, ...] = ()  # supposed so far; sentences count them as diagonals
    dotted: tuple[Line, ...] = ()  # wrong
    highlighted: tuple[Cell, ...] = ()
    loop: tuple[Cell, ...] = ()  # highlighted too, in the colour of a clash
    links: tuple[CellPair, ...] = ()
    squares: tuple[Point, ...] = ()  # an inland group
    diamonds: tuple[Point, ...] = ()  # a second one


class Slide(NamedTuple):
    """Of a step's slides only the last has the answer drawn, and it is true without it too."""

    text: str
    marks: Marks

    def under(self, supposed: tuple[Line, ...]) -> "Slide":
        """As part of an argument that has supposed these diagonals already."""
        return Slide(self.text, self.marks._replace(hollow=supposed + self.marks.hollow))


class Explanation(NamedTuple):
    title: str  # a few words
    why: str  # the whole reason in brief
    where: str  # a nudge that gives nothing away


def in_turn(first: str, second: str) -> str:
    return tr_in("two sentences", "{first} {second}", first=first, second=second)


class StepOnBoard:
    def __init__(
        self, puzzle: Puzzle, board_before: Board, move: Deduction, in_a_what_if: bool = False
    ) -> None:
        self.in_a_what_if = in_a_what_if
        self.puzzle = puzzle
        self.grid = puzzle.grid
        self.clues = puzzle.clues
        self.board = board_before
        self.move = move
        self.numbers = [puzzle.clues[point] for point in move.points]

    @property
    def wrong_line(self) -> Line:
        return self.move.cell, opposite(self.move.diagonal)

    def groups(self) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
        """Its inland points: those connected to the first, and the others."""
        reached = connected_points(self.grid, self.board, self.move.group[:1], {})
        return tuple(reached), tuple(sorted(set(self.move.group).difference(reached)))

    def touches(self, point: Point) -> bool:
        return point in self.grid.ends[self.move.diagonal][self.move.cell]

    def name(self, point: Point, other: Point, *, opening: bool = False) -> str:
        """Such as "the 3", or "the left 3" where another ringed number is a 3 too.

        With `opening`, the form that begins a sentence.
        """
        same_row = self.grid.point_xy(point)[1] == self.grid.point_xy(other)[1]
        if self.numbers.count(self.clues[point]) == 1:
            within, first = phrase("the {number}"), phrase("The {number}")
        elif same_row and point < other:
            within, first = phrase("the left {number}"), phrase("The left {number}")
        elif same_row:
            within, first = phrase("the right {number}"), phrase("The right {number}")
        elif point < other:
            within, first = phrase("the top {number}"), phrase("The top {number}")
        else:
            within, first = phrase("the bottom {number}"), phrase("The bottom {number}")
        return tr(first if opening else within, number=self.clues[point])

    def both_numbers(self) -> str:
        first, second = self.numbers
        if first == second:
            return tr("the two {number}s", number=first)
        return tr("the {first} and the {second}", first=first, second=second)

    def look_at_the_numbers(self) -> str:
        if len(self.numbers) > 2 or self.move.links:
            return tr("Look at the ringed numbers together.")
        if len(self.numbers) == 2:
            return tr("Look at {both_numbers} together.", both_numbers=self.both_numbers())
        return tr("Look at the ringed {number}.", number=self.numbers[0])
