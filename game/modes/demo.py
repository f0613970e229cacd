"""The game solves puzzles by itself, a step at a time, for passers-by."""

from typing import Final

from game.core.game import Game
from game.core.hints import walkthrough
from game.core.work import finish
from game.modes.dealing import new_attempt
from game.modes.hint import Step, move_in
from game.modes.mode import Mode
from game.modes.world import World
from game.profile.band import Band

BAND: Final = Band(5, 5, "medium")
STEP_SECONDS: Final = 3.5


class Began: ...


class Ended: ...


class Demo(Mode[Began | Step | Ended]):
    def __init__(self, world: World) -> None:
        self._world = world
        self._wait = 0.0
        super().__init__(self._fresh_game())
        self._begin(self.game)

    def pass_time(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait > 0:
            return
        self._wait = STEP_SECONDS
        if self.won:
            self._begin(self._fresh_game())
        elif step := self._next_link():
            self.news = step
            self.play(move_in(step))
        else:
            self.won, self.news = True, Ended()

    def _next_link(self) -> Step | None:
        if isinstance(self.news, Step) and (later := self.news.later()):
            return later
        deduction = next(self._steps, None)
        return deduction and Step.first(self.game.puzzle, self.game.board, deduction)

    def _fresh_game(self) -> Game:
        return finish(new_attempt(BAND, self._world.fresh_seed())).game

    def _begin(self, game: Game) -> None:
        self.game, self.won, self.news = game, False, Began()
        self._steps = walkthrough(game.puzzle)
        self._wait = STEP_SECONDS / 2
