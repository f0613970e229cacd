"""Find the move: a short set of positions, each with one idea to spot."""

from typing import Final, NamedTuple

from game.core.game import game_with
from game.core.grid import EMPTY, Cell
from game.core.hints.lessons import (
    COURSE,
    LESSONS,
    first_move,
    move_at,
    practice_position,
    techniques_in,
)
from game.core.solver.catalogue.lessons import WHAT_IF, Position
from game.core.solver.deduction import Deduction
from game.core.work import Work
from game.modes.free_play.coach import Coach
from game.modes.free_play.review import STOOD_SECONDS
from game.modes.lesson import Asked, Credit, Explained, Reply, Teaching
from game.modes.task import Prefetch
from game.modes.world import World
from game.text import tr

SET_SIZE: Final = 5
SETTLE_SECONDS: Final = 0.6  # until then a right diagonal may be on its way to the wrong one
# Some what-if forces almost any cell, so one much longer than is needed was probably a guess.
SPARE_GHOSTS: Final = 3


class Question(NamedTuple):
    position: Position
    idea: str
    move: Deduction
    origin: str | None  # None for a fresh one


class Drill(Teaching):
    """The first diagonal to stand answers a position. Any that is forced is accepted."""

    def __init__(self, coach: Coach, world: World, idea: str | None = None) -> None:
        """With an idea, it has only that idea's positions."""
        super().__init__(LESSONS[idea or coach.idea_to_train()].position)
        self._coach, self._world, self._idea = coach, world, idea
        self._fresh_idea = idea
        self._next = Prefetch(self._make)
        self.question: Question | None = None
        self.results: list[bool] = []  # for each position, whether the first try found it
        self.number = 0  # of the position on the board, from 1
        self.is_answered = True
        self._tried: Cell | None = None
        self._stood = 0.0
        self.go_on()

    @property
    def takes_moves(self) -> bool:
        return not self.is_answered

    @property
    def hides_clashes(self) -> bool:
        return True  # or tapping each cell in turn would find the move

    @property
    def is_over(self) -> bool:
        return self.is_answered and self.number == SET_SIZE

    def go_on(self) -> None:
        if self.is_answered and not (self.is_over or self.deal.running):
            self.deal.start(self._next.take(self.number), self._pose, tr("Finding a position…"))

    def work_ahead(self) -> bool:
        is_wanted = 0 < self.number < SET_SIZE and not self.deal.running
        return is_wanted and self._next.work_ahead(self.number)

    def expect_move(self) -> None:
        """A second tap that has begun is in time."""
        self._stood = SETTLE_SECONDS if self._stood >= SETTLE_SECONDS else 0.0

    def pass_time(self, seconds: float) -> None:
        before, self._stood = self._stood, self._stood + seconds
        if self._tried is not None and before < SETTLE_SECONDS <= self._stood:
            self._accept(self._tried)
        if self._tried is not None and self._stood >= STOOD_SECONDS:
            self._tried = None
            self._take_back()
            self._miss()

    def _make(self, number: int) -> Work[Question]:
        yield from self._coach.catch_up()
        for own in self._coach.due():
            position = own.position
            is_wanted = self._idea in (None, own.idea) and position != self.position
            if is_wanted and (move := (yield from first_move(LESSONS[own.idea], position))):
                return Question(position, own.idea, move, own.origin)
        # A set keeps to its idea, though meeting that may put another next in the book.
        self._fresh_idea = idea = self._fresh_idea or self._coach.idea_to_train()
        seed, techniques = self._world.fresh_seed(), techniques_in(LESSONS[idea])
        position = yield from practice_position(techniques[seed % len(techniques)], seed)
        move = yield from first_move(LESSONS[idea], position)
        assert move
        return Question(position, idea, move, None)

    def _pose(self, question: Question) -> None:
        self.question, self.is_answered = question, False
        self.number += 1
        self._set_game(game_with(question.position.puzzle, question.position.board))
        self._stand(question.position)
        self.tell(Asked(Reply.AWAITED))

    def _move_to_show(self) -> Deduction | None:
        self._tried, self.is_answered = None, True
        self._score(is_found=False)
        return self.question and self.question.move

    def _after_change(self) -> None:
        if self.is_answered:
            return
        game, earlier = self.game, self._tried
        cell = game.steps[game.position - 1].changes[0][0]  # a drag is judged by its first
        if earlier is not None and earlier != cell and game.board[earlier] != EMPTY:
            if self._accept(earlier):
                return
            if self._stood >= SETTLE_SECONDS:  # sooner, it was a stray tap
                self._miss()
        self._tried, self._stood = cell if game.board[cell] != EMPTY else None, 0.0
        self._take_back(but=cell)

    def _accept(self, cell: Cell) -> bool:
        assert self.question
        own = LESSONS[self.question.idea]
        ideas = COURSE if own is WHAT_IF else (own, *COURSE)
        move = next(filter(None, (move_at(each, self.position, cell) for each in ideas)), None)
        move = self.question.move if cell == self.question.move.cell else move
        if move is None or move.diagonal != self.game.board[cell]:
            return False
        credit = Credit.THIS_IDEA if LESSONS[move.technique] is own else Credit.ANOTHER_IDEA
        if len(move.ghosts) > len(self.question.move.ghosts) + SPARE_GHOSTS:
            credit = Credit.LONG_WAY
        self._tried, self.is_answered = None, True
        self._take_back(but=cell)
        self._score(is_found=credit is not Credit.LONG_WAY)
        self.tell(Explained(self._first_slide(move).last(), credit))
        return True

    def _miss(self) -> None:
        self._score(is_found=False)
        self.tell(Asked(Reply.OTHER_CELL))

    def _score(self, is_found: bool) -> None:
        if self.question and len(self.results) < self.number:
            position, idea, _, origin = self.question
            self.results.append(is_found)
            self._coach.meet(idea)
            if origin or not is_found:
                self._coach.keep(position, idea, "found" if is_found else "missed")
