"""A lesson: a pattern to finish by one idea, then as many practice boards as wanted."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.game import Game, game_with
from game.core.grid import EMPTY, Cell
from game.core.hints.lessons import (
    COURSE,
    LESSONS,
    is_renamed,
    move_at,
    moves_by,
    practice_position,
    techniques_in,
)
from game.core.solver.catalogue.lessons import Position
from game.core.solver.deduction import Deduction
from game.modes.hint import HintStep, move_in
from game.modes.mode import Mode
from game.modes.world import World
from game.text import tr


class Reply(Enum):
    AWAITED = auto()
    OTHER_CELL = auto()
    WRONG_WAY = auto()


class Credit(Enum):
    THIS_IDEA = auto()
    ANOTHER_IDEA = auto()
    SHOWN = auto()


class Asked(NamedTuple):
    answer: Reply


class Explained(NamedTuple):
    step: HintStep
    credit: Credit


class LessonMode(Mode[Asked | Explained]):
    """A move stands if this idea or a simpler one forces it. Any other lasts until the next."""

    def __init__(self, technique: str, world: World) -> None:
        self.lesson, self._world = LESSONS[technique], world
        self._rank = COURSE.index(self.lesson)
        super().__init__(Game(self.lesson.position.puzzle))
        self._pose(self.lesson.position)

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

    def show_move(self) -> None:
        if not self.takes_moves:
            return
        if isinstance(self.news, Explained) and not move_in(self.news.step):
            self.later_slide()
        elif not self.is_done:
            self.change(lambda: self.game.play(dict(enumerate(self.position.board))))
            self._explain(self._first_slide(self._move_to_show()), Credit.SHOWN)

    def later_slide(self) -> None:
        if isinstance(self.news, Explained):
            self._explain(self.news.step.later(), self.news.credit)

    def earlier_slide(self) -> None:
        if isinstance(self.news, Explained):
            self._explain(self.news.step.earlier(), self.news.credit)

    def practise(self) -> None:
        seed, techniques = self._world.fresh_seed(), techniques_in(self.lesson)
        finding = practice_position(techniques[seed % len(techniques)], seed)
        self.deal.start(finding, self._pose, tr("Finding a position…"))

    def _pose(self, position: Position) -> None:
        self._set_game(game_with(position.puzzle, position.board))
        self.is_practice = position is not self.lesson.position
        self._opening = self._own_moves(position)
        self._pattern: set[Cell] = set()
        self._stand(position)
        self.tell(Asked(Reply.AWAITED))

    def _own_moves(self, position: Position) -> dict[Cell, Deduction]:
        names = techniques_in(self.lesson)
        return {move.cell: move for name in names for move in moves_by(name, position)}

    def _stand(self, position: Position) -> None:
        self.position = position
        self.fixed = {cell for cell, diagonal in enumerate(position.board) if diagonal != EMPTY}

    def _move_to_show(self) -> Deduction:
        cells = self._pattern or self._opening.keys()
        left = (self._opening[cell] for cell in sorted(cells) if cell not in self.fixed)
        planned = min(left, key=lambda move: len(move.ghosts))
        return self._forced(planned.cell) or planned

    def _forced(self, cell: Cell) -> Deduction | None:
        """The pattern's first move is put down to this idea, and any other to the simplest."""
        simpler = COURSE[: self._rank]
        ideas = (*simpler, self.lesson) if self._pattern else (self.lesson, *simpler)
        if cell in self._opening:  # other moves may have changed its reason, but it is still due
            ideas += COURSE[self._rank + 1 :]
        move = next(filter(None, (move_at(each, self.position, cell) for each in ideas)), None)
        planned = self._opening.get(cell)
        return planned if move and planned and is_renamed(planned, move) else move

    def _first_slide(self, move: Deduction) -> HintStep:
        return HintStep.first(self.position.puzzle, self.position.board, move)

    def _explain(self, step: HintStep | None, credit: Credit) -> None:
        if step and self.takes_moves:
            self.play(move_in(step))
            self.tell(Explained(step, credit))

    def _after_change(self) -> None:
        """A drag stands as far as its first cell that is not forced."""
        game, refused = self.game, None
        self.tell(Asked(Reply.AWAITED))
        for cell, _, diagonal in game.steps[game.position - 1].changes:
            if diagonal != EMPTY and not self._accept(cell):
                refused = cell
                break
        game.play(
            {cell: diagonal for cell, diagonal in enumerate(self.position.board) if cell != refused}
        )

    def _accept(self, cell: Cell) -> bool:
        move, before = self._forced(cell), self.position
        if move is None or move.diagonal != self.game.board[cell]:
            self.tell(Asked(Reply.WRONG_WAY if move else Reply.OTHER_CELL))
            return False
        own_moves = self._own_moves(before) | self._opening
        is_own = cell in own_moves
        if is_own and not self._pattern:
            self._opening = own_moves if self.is_practice else self._opening
            self._pattern = self._pattern_of(own_moves[cell])
        credit = Credit.THIS_IDEA if is_own else Credit.ANOTHER_IDEA
        self.tell(Explained(self._first_slide(move).last(), credit))
        board = (*before.board[:cell], move.diagonal, *before.board[cell + 1 :])
        self._stand(Position(before.puzzle, board))
        return True

    def _pattern_of(self, first: Deduction) -> set[Cell]:
        """All that the lesson's own board shows; in practice, what the same numbers force."""
        if not self.is_practice:
            return {first.cell, *self._opening}
        if first.ghosts or not first.points:
            return {first.cell}
        alike = (move for move in self._opening.values() if set(move.points) == set(first.points))
        return {first.cell, *(move.cell for move in alike)}
