"""A draft at one moment, and the text that leads from one such moment to another.

A step such as `3=2 5=. 7/` numbers point 3, clears point 5 and draws in cell 7. One that opens
with a game ID starts afresh from that puzzle, so it can stand alone. The word `solve` at the end
of such a step marks a puzzle that is being typed in to be solved.
"""

from typing import Final, NamedTuple

from game.core.clashes import tally
from game.core.grid import EMPTY, SYMBOLS, Diagonal, Point
from game.core.puzzle import NO_CLUE, Puzzle, check_size
from game.formats.tatham import read_id, write_id
from game.profile.band import MOST_SIDE

LEAST_SIDE: Final = 2
_NUMBER_MARKS: Final = ".01234"  # from NO_CLUE up
TO_SOLVE: Final = " solve"


class Sketch(NamedTuple):
    puzzle: Puzzle
    drawing: tuple[Diagonal, ...]  # as much of the answer as the author has drawn
    is_to_solve: bool = False  # somebody else's puzzle, whose answer must stay out of sight

    @classmethod
    def of(cls, puzzle: Puzzle, is_to_solve: bool = False) -> "Sketch":
        """Raises PuzzleError if the editor cannot hold it."""
        check_size(puzzle.columns, puzzle.rows, LEAST_SIDE, MOST_SIDE)
        return cls(puzzle, (EMPTY,) * (puzzle.columns * puzzle.rows), is_to_solve)

    @classmethod
    def blank(cls, columns: int, rows: int, is_to_solve: bool = False) -> "Sketch":
        clues = (NO_CLUE,) * ((columns + 1) * (rows + 1))
        return cls.of(Puzzle(columns, rows, clues), is_to_solve)

    @property
    def size(self) -> tuple[int, int]:
        return self.puzzle.columns, self.puzzle.rows

    @property
    def number_count(self) -> int:
        return len(self.puzzle.clues) - self.puzzle.clues.count(NO_CLUE)

    @property
    def is_blank(self) -> bool:
        return not (self.number_count or any(self.drawing))

    def drawn_count(self, point: Point) -> int | None:
        """What the drawing gives a point, once all its cells are drawn."""
        touching, empty = tally(self.puzzle.grid, self.drawing, point)
        return None if empty else touching

    def edited(
        self, numbers: dict[int, int] | None = None, diagonals: dict[int, Diagonal] | None = None
    ) -> "Sketch":
        """Numbers go by point, and diagonals by cell."""
        puzzle = Puzzle(*self.size, _changed(self.puzzle.clues, numbers or {}))
        return self._replace(puzzle=puzzle, drawing=_changed(self.drawing, diagonals or {}))

    def resized(self, columns: int, rows: int) -> "Sketch":
        """The top left corner stays where it is."""
        blank, old = Sketch.blank(columns, rows, self.is_to_solve), self.puzzle.grid
        new, across, down = blank.puzzle.grid, min(columns, old.columns), min(rows, old.rows)
        numbers = {
            new.point_at(x, y): self.puzzle.clues[old.point_at(x, y)]
            for x in range(across + 1)
            for y in range(down + 1)
        }
        diagonals = {
            new.cell_at(x, y): self.drawing[old.cell_at(x, y)]
            for x in range(across)
            for y in range(down)
        }
        return blank.edited(numbers, diagonals)


def _changed(values: tuple[int, ...], changes: dict[int, int]) -> tuple[int, ...]:
    changed = list(values)
    for index, value in changes.items():
        if not 0 <= index < len(changed):
            raise ValueError("a place is off the board")
        changed[index] = value
    return tuple(changed)


def write_step(start: Sketch | None, end: Sketch) -> str:
    """With no start, a fresh one."""
    job = TO_SOLVE if end.is_to_solve and not start else ""
    words = [] if start else [write_id(end.puzzle)]
    start = start or Sketch.of(end.puzzle)
    numbers = enumerate(zip(start.puzzle.clues, end.puzzle.clues, strict=True))
    words += [f"{at}={_NUMBER_MARKS[new - NO_CLUE]}" for at, (old, new) in numbers if old != new]
    diagonals = enumerate(zip(start.drawing, end.drawing, strict=True))
    words += [f"{at}{SYMBOLS[new]}" for at, (old, new) in diagonals if old != new]
    return " ".join(words) + job


def starts_afresh(step: str) -> bool:
    return ":" in step


def after_step(start: Sketch | None, step: str) -> Sketch:
    words = step.removesuffix(TO_SOLVE).split()
    if start is None or starts_afresh(step):
        start = Sketch.of(read_id(words.pop(0)), step.endswith(TO_SOLVE))
    numbers = (word.split("=") for word in words if "=" in word)
    return start.edited(
        {int(point): list(_NUMBER_MARKS).index(mark) + NO_CLUE for point, mark in numbers},
        {int(word[:-1]): SYMBOLS.index(word[-1]) for word in words if "=" not in word},
    )
