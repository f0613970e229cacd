"""A lesson: a pattern to finish by one idea."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.game import game_with
from game.core.grid import EMPTY, Board, Cell, opposite
from game.core.hints.lessons import (
    COURSE,
    LESSONS,
    is_renamed,
    move_at,
    moves_by,
    pattern_of,
    techniques_in,
)
from game.core.puzzle import Puzzle
from game.core.solver.assessment import count_solutions
from game.core.solver.catalogue.lessons import Position
from game.core.solver.deduction import Deduction
from game.core.wording import Marks, nudge
from game.core.work import Work
from game.modes.free_play.review import step_at
from game.modes.hint import HintStage, HintStep, move_in
from game.modes.mode import Mode, Signal
from game.text import phrase, tr


class Reply(Enum):
    AWAITED = auto()
    OTHER_CELL = auto()
    WRONG_WAY = auto()


class Credit(Enum):
    THIS_IDEA = phrase("That’s it!")
    ANOTHER_IDEA = phrase("Right, by another idea")
    LONG_WAY = phrase("Right, but a long way round")  # by a what-if much longer than was needed
    SHOWN = phrase("Like this")


class Asked(NamedTuple):
    answer: Reply


class Explained(NamedTuple):
    step: HintStep
    credit: Credit


class Teaching(Mode[Asked | Explained]):
    """A position in which to make a move, and the reason for that move, a slide at a time."""

    def __init__(self, position: Position) -> None:
        super().__init__(game_with(position.puzzle, position.board))
        self._stand(position)

    def show_move(self) -> None:
        if isinstance(self.news, Explained) and not move_in(self.news.step):
            self.later_slide()
        elif self.takes_moves and (move := self._move_to_show()):
            self._take_back()
            self._explain(self._first_slide(move), Credit.SHOWN)

    def later_slide(self) -> None:
        if isinstance(self.news, Explained):
            self._explain(self.news.step.later(), self.news.credit)

    def earlier_slide(self) -> None:
        if isinstance(self.news, Explained):
            self._explain(self.news.step.earlier(), self.news.credit)

    def _move_to_show(self) -> Deduction | None:
        raise NotImplementedError

    def _stand(self, position: Position) -> None:
        self.position = position
        self.fixed = {cell for cell, diagonal in enumerate(position.board) if diagonal != EMPTY}

    def _take_back(self, but: Cell | None = None) -> None:
        """All that does not stand."""
        edits = {cell: own for cell, own in enumerate(self.position.board) if cell != but}
        if self.game.play(edits):
            self.emit(Signal.MOVED)

    def _first_slide(self, move: Deduction) -> HintStep:
        return HintStep.first(self.position.puzzle, self.position.board, move)

    def _explain(self, step: HintStep | None, credit: Credit) -> None:
        if step:
            self.change(lambda: self.game.play(move_in(step)))
            self.tell(Explained(step, credit))


class LessonMode(Teaching):
    """A move stands if this idea or a simpler one forces it. Any other lasts until the next."""

    def __init__(self, technique: str) -> None:
        self.lesson = LESSONS[technique]
        super().__init__(self.lesson.position)
        self._rank, self._opening = COURSE.index(self.lesson), pattern_of(self.lesson)
        self._pattern: set[Cell] = set()
        self.tell(Asked(Reply.AWAITED))

    @property
    def cells_left(self) -> int:
        """Of the pattern that the idea's first move began."""
        return len(self._pattern.difference(self.fixed))

    @property
    def is_done(self) -> bool:
        return bool(self._pattern) and not self.cells_left

    @property
    def next_technique(self) -> str | None:
        """A technique that the next lesson teaches."""
        return next((techniques_in(each)[0] for each in COURSE[self._rank + 1 :]), None)

    @property
    def marks(self) -> Marks:
        """A cell to decide, by choice the one being tried, and what decides it."""
        board = self.game.board
        tried = (cell for cell, own in enumerate(board) if own and cell not in self.fixed)
        move = next(filter(None, map(self._forced, tried)), None) or self._move_to_show()
        if move is None:
            return Marks()
        marks = nudge(self.position.puzzle, self.position.board, move).marks
        return marks._replace(shaded=(move.cell,), links=move.links)

    def _move_to_show(self) -> Deduction | None:
        due = (move for cell, move in sorted(self._opening.items()) if cell not in self.fixed)
        planned = min(due, key=lambda move: len(move.ghosts), default=None)
        return planned and (self._forced(planned.cell) or planned)

    def _forced(self, cell: Cell) -> Deduction | None:
        """The pattern's first move is put down to this idea, and any other to the simplest."""
        simpler = COURSE[: self._rank]
        ideas = (*simpler, self.lesson) if self._pattern else (self.lesson, *simpler)
        if cell in self._opening:  # other moves may have changed its reason, but it is still due
            ideas += COURSE[self._rank + 1 :]
        move = next(filter(None, (move_at(each, self.position, cell) for each in ideas)), None)
        planned = self._opening.get(cell)
        return planned if move and planned and is_renamed(planned, move) else move

    def _after_change(self) -> None:
        """A drag stands as far as its first cell that is not forced."""
        game, refused = self.game, None
        self.tell(Asked(Reply.AWAITED))
        for cell, _, diagonal in game.steps[game.position - 1].changes:
            if diagonal != EMPTY and not self._accept(cell):
                refused = cell
                break
        self._take_back(but=refused)

    def _accept(self, cell: Cell) -> bool:
        move, before = self._forced(cell), self.position
        if move is None or move.diagonal != self.game.board[cell]:
            self.tell(Asked(Reply.WRONG_WAY if move else Reply.OTHER_CELL))
            return False
        own_moves = (each for name in techniques_in(self.lesson) for each in moves_by(name, before))
        is_own = cell in self._opening or any(each.cell == cell for each in own_moves)
        if is_own and not self._pattern:
            self._pattern = {cell, *self._opening}
        credit = Credit.THIS_IDEA if is_own else Credit.ANOTHER_IDEA
        self.tell(Explained(self._first_slide(move).last(), credit))
        board = (*before.board[:cell], move.diagonal, *before.board[cell + 1 :])
        self._stand(Position(before.puzzle, board))
        return True


class Revisit(Teaching):
    """A position from an earlier solve, to look at, with the simplest step that was there."""

    def __init__(self, puzzle: Puzzle, board: Board, cell: Cell, slipped: bool) -> None:
        super().__init__(Position(puzzle, tuple(board)))
        self.deal.start(self._find(cell, slipped), lambda _: None, tr("Looking for a step…"))

    @property
    def takes_moves(self) -> bool:
        return False

    def _find(self, cell: Cell, slipped: bool) -> Work[None]:
        puzzle, board = self.position.puzzle, self.position.board
        if (move := (yield from step_at(puzzle, board, cell))) is None:
            self.tell(Asked(Reply.AWAITED))
            return
        step = self._first_slide(move)
        if slipped and (solution := (yield from count_solutions(puzzle)).solution):
            step = step._replace(stage=HintStage.WHY, slip=(cell, opposite(solution[cell])))
        self._explain(step, Credit.SHOWN)
