"""Every word that a hint says."""

from dataclasses import dataclass
from typing import Final

from game.core.clashes import tally
from game.core.deduction import Deduction
from game.core.grid import BACKSLASH, Board, Diagonal, Point
from game.core.puzzle import Puzzle

TECHNIQUE_NAMES: Final = {
    "corner-0": "Corner 0",
    "corner-1": "Corner 1",
    "border-0": "Edge 0",
    "border-2": "Edge 2",
    "border-1": "Edge 1",
    "clue-0": "Finish a 0",
    "clue-4": "A 4 takes all",
    "vertex-sat": "Full number",
    "vertex-need": "Needs the rest",
    "loop-cell": "No loops",
    "vertex-enum": "Number and loop",
    "pair": "Side by side",
    "diagonal-pair": "Diagonal 1s",
    "link": "Links",
    "linked-pair": "Linked pair",
    "v-shape": "V-shapes and runs",
    "dead-end": "Dead end",
    "last-exit": "Last exit",
    "what-if": "What if",
}

_IN_WORDS: Final = ("no", "one", "two", "three", "four")
_LONGEST_SPELLED_RUN: Final = 6


@dataclass(frozen=True)
class Explanation:
    title: str  # a few words
    why: str  # the reason, short enough for a phone's card
    where: str  # a nudge that gives nothing away


def explain(puzzle: Puzzle, board_before: Board, deduction: Deduction) -> Explanation:
    step = _Step(puzzle, board_before, deduction)
    tell = {
        "loop-cell": step.loop,
        "vertex-enum": step.number_and_loop,
        "pair": step.pair,
        "diagonal-pair": step.diagonal_pair,
        "link": step.link,
        "linked-pair": step.linked_pair,
        "v-shape": step.v_shape,
        "dead-end": step.dead_end,
        "last-exit": step.last_exit,
        "what-if": step.what_if,
    }.get(deduction.technique, step.counting)
    return Explanation(*tell(), step.where())


def _diagonals(count: int) -> str:
    return f"{_IN_WORDS[count]} diagonal{'s' * (count != 1)}"


def _slant(diagonal: Diagonal) -> str:
    return f"down to the {'right' if diagonal == BACKSLASH else 'left'}"


class _Step:
    """Each telling gives a title and a reason."""

    def __init__(self, puzzle: Puzzle, board: Board, deduction: Deduction) -> None:
        self.grid, self.clues, self.board, self.step = puzzle.grid, puzzle.clues, board, deduction
        self.numbers = [puzzle.clues[point] for point in deduction.points]

    def touches(self, point: Point) -> bool:
        return point in self.grid.ends[self.step.diagonal][self.step.cell]

    def does(self, point: Point) -> str:
        return "touch" if self.touches(point) else "avoid"

    def did_otherwise(self, point: Point) -> str:
        return "avoided" if self.touches(point) else "touched"

    def near_and_far(self) -> tuple[Point, Point]:
        """A pair's two points, one at a corner of the cell first."""
        first, second = self.step.points
        return (first, second) if first in self.grid.corners(self.step.cell) else (second, first)

    def both_numbers(self) -> str:
        first, second = self.numbers
        return f"the two {first}s" if first == second else f"the {first} and the {second}"

    def where(self) -> str:
        technique, numbers = self.step.technique, self.numbers
        if technique == "loop-cell":
            return "Follow the highlighted diagonals from end to end."
        if technique == "what-if":
            return "No direct step is left. Try a diagonal in your head and see where it leads."
        if self.step.group:
            return "Look at the dotted points. How will they reach the border?"
        if len(numbers) > 2 or self.step.links:
            return "Look at the ringed numbers together."
        subject = f"the ringed {numbers[0]}" if len(numbers) == 1 else self.both_numbers()
        if technique in ("vertex-enum", "pair", "diagonal-pair") and self.step.cells:
            return f"Look at {subject}, and the highlighted diagonals nearby."
        return f"Look at {subject}." if len(numbers) == 1 else f"Look at {subject} together."

    def counting(self) -> tuple[str, str]:
        (point,), (clue,) = self.step.points, self.numbers
        touching, empty = tally(self.grid, self.board, point)
        technique = self.step.technique
        if technique == "corner-0":
            return "a corner 0", "No diagonal may touch a 0, so this corner’s only cell avoids it."
        if technique == "corner-1":
            return "a corner 1", "This corner 1 has only one cell, so that cell must touch it."
        if technique == "border-0":
            return "an edge 0", "No diagonal may touch a 0, so both of this 0’s cells avoid it."
        if technique == "border-2":
            return "an edge 2", "This 2 is on the edge and has only two cells, so both touch it."
        if technique == "border-1" and touching:
            return "an edge 1", "This 1 already has its one diagonal, so its other cell avoids it."
        if technique == "border-1":
            return "an edge 1", "One of this 1’s two cells avoids it, so the other must touch it."
        if clue == 0:
            return "a 0 takes none", "No diagonal may touch a 0, so this cell avoids it too."
        if clue == 4:
            return "a 4 takes all", "A 4 needs all four of its cells, so this one must touch it."
        if technique == "vertex-sat":
            rest = "its last empty cell avoids" if empty == 1 else "its empty cells all avoid"
            why = f"This {clue} already has its {_diagonals(clue)}, so {rest} it."
            return f"the {clue} is full", why
        wanted = _diagonals(empty).replace(" ", " more ") if touching else _diagonals(empty)
        left = f"{_IN_WORDS[empty]} empty cell{'s' * (empty > 1)}"
        rest = ("that cell touches", "both touch", "all three touch")[empty - 1]
        why = f"This {clue} needs {wanted} and has just {left} left, so {rest} it."
        return f"the {clue} needs the rest", why

    def loop(self) -> tuple[str, str]:
        return "no loops", (
            "The highlighted diagonals already connect two corners of this cell; joining them "
            "would close a loop, so it slants the other way."
        )

    def number_and_loop(self) -> tuple[str, str]:
        (point,), (clue,) = self.step.points, self.numbers
        return f"the {clue} and a loop", (
            f"If this cell {self.did_otherwise(point)} the {clue}, giving the {clue} its "
            f"{_diagonals(clue)} would close a loop with the highlighted ones, so it must "
            f"{self.does(point)} the {clue}."
        )

    def pair(self) -> tuple[str, str]:
        near, far = self.near_and_far()
        own, other = self.clues[near], self.clues[far]
        title = f"two {own}s side by side" if own == other else f"a {own} beside a {other}"
        if self.step.cells or far in self.grid.corners(self.step.cell):
            return title, self.two_numbers_and_loop(near)
        that = f"the other {other}" if own == other else f"the {other}"
        outcome = f"leave {that} short" if self.touches(near) else f"give {that} too many"
        effect = "must touch it" if self.touches(near) else "must avoid it"
        return title, (
            f"If this cell {self.did_otherwise(near)} its {own}, the cells that {own} shares with "
            f"{that} {effect} and {outcome}; so this one must {self.does(near)} it."
        )

    def two_numbers_and_loop(self, near: Point) -> str:
        outcome = "close a loop with the highlighted diagonals" if self.step.cells else "fail"
        return (
            f"If this cell slanted the other way, every way to complete {self.both_numbers()} "
            f"would {outcome}."
        )

    def diagonal_pair(self) -> tuple[str, str]:
        near, _ = self.near_and_far()
        if self.step.cells:
            return "two diagonal 1s", self.two_numbers_and_loop(near)
        return "two diagonal 1s", (
            "Joining these two 1s would fill both, and the six cells around them would then "
            "close a loop, so this cell slants the other way."
        )

    def link(self) -> tuple[str, str]:
        return "linked cells", "The cells marked = slant alike, so this one copies its neighbour."

    def linked_pair(self) -> tuple[str, str]:
        return "a linked pair", "The cells marked = slant alike, so the number counts them as one."

    def v_shape(self) -> tuple[str, str]:
        return "a run", "The other diagonal would force a V along this run that cannot stand."

    def dead_end(self) -> tuple[str, str]:
        return "a dead end", (
            "Each dotted group can take just one more diagonal. Joining them would cut both off "
            "from the border inside a loop, so this cell slants the other way."
        )

    def last_exit(self) -> tuple[str, str]:
        return "the last exit", (
            "The dotted points must reach the border, or a loop would ring them. This cell is "
            "their only way out."
        )

    def what_if(self) -> tuple[str, str]:
        return "what if", "Ghost 1 leads to a clash, so this cell slants the other way."
