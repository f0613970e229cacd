"""A lesson: one move to find by one technique, then as many practice boards as wanted."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.deduction import TECHNIQUES, Deduction
from game.core.game import Game, game_with
from game.core.grid import EMPTY
from game.core.hints.lessons import LESSONS, Position, moves_by, practice_position
from game.modes.mode import Mode
from game.modes.world import World
from game.text import tr


class Answer(Enum):
    AWAITED = auto()
    OTHER_CELL = auto()
    WRONG_WAY = auto()


class Asked(NamedTuple):
    answer: Answer


class Answered(NamedTuple):
    move: Deduction
    by_player: bool


class Lesson(Mode[Asked | Answered]):
    def __init__(self, technique: str, world: World) -> None:
        super().__init__(Game(LESSONS[technique].position.puzzle))
        self.technique, self._world = technique, world
        self._pose(LESSONS[technique].position)

    @property
    def is_answered(self) -> bool:
        return isinstance(self.news, Answered)

    @property
    def is_practice(self) -> bool:
        return self.position is not LESSONS[self.technique].position

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self.is_answered

    @property
    def next_technique(self) -> str | None:
        order = [*TECHNIQUES, None]
        return order[order.index(self.technique) + 1]

    def show_move(self) -> None:
        move = self._moves[0]
        self.play({move.cell: move.diagonal})
        self.news = Answered(move, by_player=False) if self.is_answered else self.news

    def practise(self) -> None:
        finding = practice_position(self.technique, self._world.fresh_seed())
        self.deal.start(finding, self._pose, tr("Finding a position…"))

    def _pose(self, position: Position) -> None:
        self.position, self.game = position, game_with(position.puzzle, position.board)
        self.fixed = {cell for cell, own in enumerate(position.board) if own != EMPTY}
        self._moves = moves_by(self.technique, position)
        self.news = Asked(Answer.AWAITED)

    def _after_change(self) -> None:
        game, cell = self.game, self.game.last_cell
        # One move at a time, so that filling the board at random is no answer.
        game.play({c: own for c, own in enumerate(self.position.board) if c != cell})
        if cell is None or game.board[cell] == EMPTY:
            return
        here = next((move for move in self._moves if move.cell == cell), None)
        if here and here.diagonal == game.board[cell]:
            self.news = Answered(here, by_player=True)
        else:
            self.news = Asked(Answer.WRONG_WAY if here else Answer.OTHER_CELL)
