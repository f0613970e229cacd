"""Every word that a hint says."""

from dataclasses import dataclass
from typing import Final

from game.core.clashes import tally
from game.core.deduction import Deduction
from game.core.grid import EMPTY, Board, Point, opposite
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

    def name(self, point: Point, other: Point) -> str:
        """Such as "the 3", or "the left 3" where another ringed number is a 3 too."""
        clue = self.clues[point]
        if self.numbers.count(clue) == 1:
            return f"the {clue}"
        if self.grid.point_xy(point)[1] == self.grid.point_xy(other)[1]:
            return f"the {'left' if point < other else 'right'} {clue}"
        return f"the {'top' if point < other else 'bottom'} {clue}"

    def both_numbers(self) -> str:
        first, second = self.numbers
        return f"the two {first}s" if first == second else f"the {first} and the {second}"

    def where(self) -> str:
        technique, numbers = self.step.technique, self.numbers
        if technique == "loop-cell":
            return "Follow the highlighted diagonals from end to end."
        if technique == "what-if":
            return "No direct step is left. Try a diagonal in this cell, and see where it leads."
        if self.step.group:
            return "Look at the blue points. How will they reach the border?"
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
            "The highlighted diagonals already connect two corners of this cell, and joining "
            "those would close a loop, so it slants the other way."
        )

    def number_and_loop(self) -> tuple[str, str]:
        (point,), (clue,) = self.step.points, self.numbers
        if not self.step.cells:
            return f"the {clue} decides", f"Every way to complete the {clue} agrees on this cell."
        touching, empty = tally(self.grid, self.board, point)
        others = "its other empty cell would" if empty == 2 else "its other empty cells would"
        if self.touches(point) and touching + empty - 1 == clue:
            then = f"{others} touch it and close"
        elif not self.touches(point) and touching + 1 == clue:
            then = f"{others} avoid it and close"
        else:
            then = f"any way to complete the {clue} would close"
        return f"the {clue} and a loop", (
            f"If this cell {self.did_otherwise(point)} the {clue} (thin lines), {then} a loop "
            f"with the highlighted diagonals, so it must {self.does(point)} it."
        )

    def pair(self) -> tuple[str, str]:
        near, far = self.near_and_far()
        low, high = sorted(self.numbers)
        title = f"two {low}s side by side" if low == high else f"a {low} beside a {high}"
        between = [c for c, _ in self.grid.around[near] if far in self.grid.corners(c)]
        both_open = [self.board[cell] for cell in between] == [EMPTY, EMPTY]
        if self.step.cells or self.step.cell in between or not both_open:
            return title, self.two_numbers_and_loop()
        own, other = self.name(near, far), self.name(far, near)
        touching, _ = tally(self.grid, self.board, far)
        if self.touches(near):
            return title, (
                f"{other.capitalize()} needs at least one of the two cells they share, which "
                f"then can’t touch {own}, so {own} needs this cell."
            )
        only = "only one more diagonal" if touching else "only one diagonal"
        return title, (
            f"{other.capitalize()} takes {only}, so one of the two cells they share must touch "
            f"{own}, filling it, and this cell avoids it."
        )

    def two_numbers_and_loop(self) -> str:
        near, far = self.near_and_far()
        if not self.step.cells:
            return f"Every way to complete {self.both_numbers()} agrees on this cell."
        return (
            f"If this cell {self.did_otherwise(near)} {self.name(near, far)} (thin lines), "
            f"completing {self.both_numbers()} would close a loop with the highlighted diagonals, "
            f"so it must {self.does(near)} it."
        )

    def diagonal_pair(self) -> tuple[str, str]:
        points = self.step.points
        would_join = points == self.grid.ends[opposite(self.step.diagonal)][self.step.cell]
        if not would_join or any(self.grid.on_border[point] for point in points):
            return "two diagonal 1s", self.two_numbers_and_loop()
        return "two diagonal 1s", (
            "Joining these two 1s would fill both, and the six cells around them would then "
            "close a loop (thin lines), so this cell slants the other way."
        )

    def is_straight(self) -> bool:
        return len({second - first for first, second in self.step.links}) == 1

    def how_linked(self) -> str:
        """A straight run's link starts at its far number; a bent chain has many sources."""
        points = self.step.points
        if not self.is_straight():
            return "The ringed numbers make each pair marked = slant alike, all along the chain."
        source = f"Just one of {self.name(points[-1], points[0])}’s empty cells touches it"
        twos = self.numbers[:-1].count(2)
        passed = f"; {'the next' if twos == 1 else 'each'} 2 passes that on" if twos else ""
        return f"{source}, so they slant alike (=){passed}."

    def link(self) -> tuple[str, str]:
        return "linked cells", f"{self.how_linked()} So this cell copies its drawn neighbour."

    def linked_pair(self) -> tuple[str, str]:
        near = self.step.points[0]
        own = (
            self.name(near, self.step.points[-1])
            if self.is_straight()
            else f"its {self.numbers[0]}"
        )
        if self.touches(near):
            then = f"{own.capitalize()} gets one from its pair, so needs this cell."
        else:
            then = f"The last pair fills {own}, so this cell avoids it."
        return "a linked pair", f"{self.how_linked()} {then}"

    def v_shape(self) -> tuple[str, str]:
        near, far = self.step.points[0], self.step.points[-1]
        own, other = self.name(near, far), self.name(far, near)
        spelled = len(self.numbers) <= _LONGEST_SPELLED_RUN
        title = f"the run {'-'.join(map(str, self.numbers))}" if spelled else "a long run of 2s"
        if self.touches(near):
            return title, (
                f"If this cell avoided {own}, each number in turn would force the thin lines, "
                f"leaving {other} short. So it touches {own}."
            )
        return title, (
            f"If this cell touched {own}, each number in turn would be full and force the thin "
            f"lines: too many for {other}. So it avoids {own}."
        )

    def dead_end(self) -> tuple[str, str]:
        return "a dead end", (
            "Two blue groups each have one diagonal left with which to reach the border. Joining "
            "them here would use up both, and trap them inside a loop."
        )

    def last_exit(self) -> tuple[str, str]:
        return "the last exit", (
            "Every blue point must reach the border, or a loop would ring it. This cell is the "
            "only way out that is left."
        )

    def what_if(self) -> tuple[str, str]:
        ghosts = self.step.ghosts
        outcome = "close the coral loop"
        if self.step.clash_points:
            (point,) = self.step.clash_points
            clue, board = self.clues[point], list(self.board)
            for cell, diagonal in ghosts:
                board[cell] = diagonal
            too_many = tally(self.grid, board, point)[0] > clue
            outcome = f"give the spiked {clue} too {'many' if too_many else 'few'} diagonals"
        first = "Suppose blue diagonal 1."
        if len(ghosts) == 1:
            return "what if", f"{first} It would {outcome}, so this cell slants the other way."
        rest = {2: "2", 3: "2 and 3"}.get(len(ghosts), f"2 to {len(ghosts)} in turn")
        return "what if", (
            f"{first} It would force blue {rest} and {outcome}, so this cell slants the other way."
        )
