"""The editor's rules: a draft that is changed a step at a time, and judged after each."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import partial
from operator import ne
from typing import NamedTuple

from game.core.clashes import loop_cells
from game.core.editor import helpers
from game.core.editor.findings import Findings, examine
from game.core.editor.symmetry import Symmetry
from game.core.game import Game
from game.core.grid import EMPTY, Cell, CellPair, Diagonal, Point
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.core.work import Work
from game.modes.dealing import Given, judged
from game.modes.mode import Mode, Signal
from game.modes.task import Task
from game.modes.world import World
from game.profile.editor.draft import Change, Draft, SavedDraft
from game.profile.editor.sketch import Sketch, after_step
from game.text import tr


class Event(Enum):
    """What an author is told of beside the verdict."""

    COMPLETED = auto()
    TRIMMED = auto()
    READ_OFF = auto()
    PARTNERS_CLEARED = auto()
    CAUGHT_UP = auto()


class Report(NamedTuple):
    findings: Findings
    event: Event | None = None
    numbers: int = 0  # how many the event added or removed


class PuzzleEditor(Mode[Report]):
    """The mode's game only mirrors the sketch, for the board. The history is the draft's."""

    def __init__(self, saved: SavedDraft, world: World) -> None:
        self._saved, self._world = saved, world
        self.sketch = saved.read().sketch
        super().__init__(Game(self.sketch.puzzle))
        self.checking = Task()
        self.is_drawing = False  # the answer, and not the numbers
        # The point being numbered, and what its partners held before that began.
        self._numbering: tuple[Point, dict[Point, int]] | None = None
        self._show(None)

    @property
    def tasks(self) -> tuple[Task, ...]:
        return self.deal, self.checking

    @property
    def hides_clashes(self) -> bool:
        return not self.is_drawing

    @property
    def draft(self) -> Draft:
        return self._saved.value

    @property
    def findings(self) -> Findings | None:
        """None while the numbers as they now stand are being checked."""
        latest = self.news and self.news.findings
        return latest if latest and latest.puzzle == self.sketch.puzzle else None

    @property
    def has_a_loop(self) -> bool:
        return bool(loop_cells(self.sketch.puzzle.grid, self.sketch.drawing))

    @property
    def contradicts_the_drawing(self) -> bool:
        """Whether the one solution does."""
        found = self.findings
        if not (found and found.verdict.solutions == 1 and found.verdict.solution):
            return False
        pairs = zip(self.sketch.drawing, found.verdict.solution, strict=True)
        return any(drawn not in (EMPTY, right) for drawn, right in pairs)

    # --- Editing ---

    def play(self, edits: Mapping[Cell, Diagonal], marks: Iterable[CellPair] = ()) -> None:
        self._edit(self.sketch.edited(diagonals=dict(edits)))

    def next_number(self, point: Point, backwards: bool = False) -> int:
        """Through the numbers that the point can take, from the drawing's if it has one."""
        cells = len(self.sketch.puzzle.grid.around[point])
        numbers = [1, 2, 3, 4] if cells == 4 else [*range(1, cells + 1), 0]
        count, clue = self.sketch.drawn_count(point), self.sketch.puzzle.clues[point]
        first = numbers.index(count) if count is not None and count in numbers else 0
        ring = [NO_CLUE, *numbers[first:], *numbers[:first]]
        if clue not in ring:
            return NO_CLUE
        return ring[(ring.index(clue) + (-1 if backwards else 1)) % len(ring)]

    def with_number(self, point: Point, number: int) -> Sketch:
        """What `set_number` would give. A partner with no number takes the drawing's, or this."""
        numbers = {}
        for partner, held in self._partners_of(point).items():
            count = self.sketch.drawn_count(partner)
            fitting = number if count is None else count
            kept = fitting if held == NO_CLUE else held
            numbers[partner] = NO_CLUE if number == NO_CLUE else kept
        return self.sketch.edited(numbers | {point: number})

    def set_number(self, point: Point, number: int) -> None:
        partners, sketch = self._partners_of(point), self.with_number(point, number)
        takes_others = sketch.number_count < self.sketch.edited({point: number}).number_count
        self._edit(sketch, Event.PARTNERS_CLEARED if takes_others else None)
        self._numbering = point, partners

    def set_symmetry(self, symmetry: Symmetry) -> None:
        self.deal.cancel()  # it would keep to the old one
        self._numbering = None
        self._saved.change(lambda draft: draft._replace(symmetry=symmetry))

    def clear_drawing(self) -> None:
        self.play(dict.fromkeys(range(len(self.sketch.drawing)), EMPTY))

    def read_off(self) -> None:
        """Number every point whose cells are all drawn."""
        if self.has_a_loop:
            raise PuzzleError(tr("the drawing has a loop, which no answer may have"))
        counts = map(self.sketch.drawn_count, range(len(self.sketch.puzzle.clues)))
        numbers = {point: count for point, count in enumerate(counts) if count is not None}
        self._help_with(Event.READ_OFF, self.sketch.edited(numbers).puzzle)

    def undo(self) -> None:
        self._move(Draft.undone)

    def redo(self) -> None:
        self._move(Draft.redone)

    # --- Another draft ---

    def start(self, sketch: Sketch) -> None:
        """The one in hand goes among the earlier drafts, and Undo leads back to it too."""
        self.deal.cancel()
        if self.sketch.number_count:
            self.release()
        self._move(lambda draft: draft.changed_to(sketch, afresh=True))
        self.set_symmetry(Symmetry.NONE)  # even if it is the same sketch again

    def start_from(self, game: Game, is_to_solve: bool | None = None) -> None:
        """For the same job as the draft in hand, unless told. An author gets its diagonals too."""
        is_to_solve = self.sketch.is_to_solve if is_to_solve is None else is_to_solve
        sketch = Sketch.of(game.puzzle, is_to_solve)
        self.start(sketch if is_to_solve else sketch._replace(drawing=tuple(game.board)))
        self.is_drawing = any(self.sketch.drawing) and not self.sketch.number_count
        self.release()

    def type_in(self, afresh: bool = False) -> None:
        """Start on a puzzle to solve, unless one is in hand."""
        if afresh or not self.sketch.is_to_solve:
            self.start(Sketch.blank(*self.sketch.size, is_to_solve=True))

    def resize(self, columns: int, rows: int) -> None:
        """Numbers would be left off centre, so only a blank board keeps its symmetry."""
        if (columns, rows) != self.sketch.size:
            symmetry = self.draft.symmetry if self.sketch.is_blank else Symmetry.NONE
            self.start(self.sketch.resized(columns, rows))
            self.set_symmetry(symmetry)

    def reopen(self, entry: str) -> None:
        self.start(after_step(None, entry))

    def remove_earlier(self, entry: str) -> None:
        self._saved.change(lambda draft: draft.without_earlier(entry))

    def put_back(self, entry: str) -> None:
        self._saved.change(lambda draft: draft.with_earlier(entry))

    def catch_up(self) -> None:
        self._saved.read()
        self.follow_saved()

    def follow_saved(self) -> None:
        """A read or a save may have brought in another window's work."""
        if self.draft.sketch != self.sketch:
            self._show(None if self.draft.sketch == self._saved.last_made else Event.CAUGHT_UP)

    # --- Help ---

    def complete(self, tier: str) -> None:
        (puzzle, drawing, _), seed = self.sketch, self._world.fresh_seed()
        work = helpers.complete(puzzle, tier, seed, self.draft.symmetry, drawing)
        self.deal.start(work, partial(self._help_with, Event.COMPLETED), tr("Adding numbers…"))

    def trim(self, tier: str) -> None:
        work = helpers.trim(self.sketch.puzzle, tier, self._world.fresh_seed(), self.draft.symmetry)
        self.deal.start(work, partial(self._help_with, Event.TRIMMED), tr("Removing numbers…"))

    def release(self) -> Puzzle:
        """The puzzle, to be passed on. Whoever has seen its answer sets no record on it."""
        puzzle = self.sketch.puzzle
        if not self.sketch.is_to_solve:
            self._saved.change(lambda draft: draft.revealing(puzzle))
        return puzzle

    def as_given(self) -> Work[Given]:
        """To be played. Raises PuzzleError if it has no solution."""
        return judged(Game(self.release()))

    # --- Following the draft ---

    def _partners_of(self, point: Point) -> dict[Point, int]:
        """As they were when work on this point began, so that cycling past blank loses none."""
        if self._numbering and self._numbering[0] == point:
            return self._numbering[1]
        puzzle = self.sketch.puzzle
        return {at: puzzle.clues[at] for at in self.draft.symmetry.partners(puzzle.grid, point)}

    def _edit(self, sketch: Sketch, event: Event | None = None) -> None:
        self._move(lambda draft: draft.changed_to(sketch), event)

    def _help_with(self, event: Event, puzzle: Puzzle) -> None:
        before, after = self.sketch, self.sketch._replace(puzzle=puzzle)
        self._saved.move(lambda draft: draft.changed_to(after))
        self.is_drawing = False
        self._show(event, sum(map(ne, before.puzzle.clues, puzzle.clues)))

    def _move(self, move: Change, event: Event | None = None) -> None:
        if self.takes_moves:
            self._saved.move(move)
            if self.draft.sketch != self.sketch:
                self._show(event)

    def _show(self, event: Event | None, numbers: int = 0) -> None:
        def report(findings: Findings) -> None:
            self.tell(Report(findings, event, numbers))

        before, self.sketch = self.sketch, self.draft.sketch
        if self.sketch.size != before.size:
            self._set_game(Game(self.sketch.puzzle))
        if self.sketch.is_to_solve != before.is_to_solve:
            self.is_drawing = False
            self.tell(None)  # old findings linger, and hold the answer
        self.game.puzzle, self.game.board = self.sketch.puzzle, list(self.sketch.drawing)
        self.emit(Signal.MOVED)
        self._numbering = None
        self.deal.cancel()
        if self.findings:
            self.checking.cancel()
            report(self.findings)
        else:
            self.checking.start(examine(self.sketch.puzzle), report)
