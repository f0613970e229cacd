"""The game plays by itself, for passers-by."""

from typing import Final

from game.core.solver.walkthrough import walkthrough
from game.modes.rush.race import Race, new_run
from game.modes.world import World
from game.profile.player import Player
from game.profile.run import Run

BOT_RHYTHM: Final = (0.3, 0.25, 0.45, 0.3, 0.25, 0.3, 0.6)  # seconds before each diagonal
BOT_BOARDS: Final = 5


class RushDemo(Race):
    """The first boards of a run, played by a bot. Nothing is kept."""

    def __init__(self, player: Player, world: World) -> None:
        super().__init__(player, world, new_run(world))
        self._wait = 0.0

    @property
    def is_over(self) -> bool:
        return super().is_over or len(self.run.boards) > BOT_BOARDS

    def pass_time(self, seconds: float) -> None:
        super().pass_time(seconds)
        self._wait -= seconds
        if self.takes_moves and self._wait <= 0 and (step := next(self._steps, None)):
            self._wait = BOT_RHYTHM[self.run.combo % len(BOT_RHYTHM)]
            self.play({step.cell: step.diagonal})
            self.confirm()

    def _take_up(self, run: Run) -> None:
        super()._take_up(run)
        steps = walkthrough(self.game.puzzle)
        self._steps = (step for step in steps if step.cell not in self.fixed)
