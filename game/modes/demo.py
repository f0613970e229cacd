"""The game plays by itself, for passers-by."""

from collections.abc import Iterator
from typing import Final

from game.core.solver.walkthrough import walkthrough
from game.core.work import finish
from game.modes.dealing import new_attempt
from game.modes.hint import HintStep, move_in
from game.modes.mode import Mode
from game.modes.rush.race import Race, new_run
from game.modes.world import World
from game.profile.band import Band
from game.profile.player import Player
from game.profile.run import Run

BAND: Final = Band(5, 5, "medium")
STEP_SECONDS: Final = 3.5
QUICK_SECONDS: Final = 0.3
STEPS_EXPLAINED: Final = 3  # and then one of several links; nobody stands through a whole solve
BOT_RHYTHM: Final = (0.3, 0.25, 0.45, 0.3, 0.25, 0.3, 0.6)  # seconds before each diagonal
BOT_BOARDS: Final = 5


class Began: ...


class Hurried: ...


class Ended: ...


class SolveDemo(Mode[Began | HintStep | Hurried | Ended]):
    """One puzzle, with the reasons for some of its steps."""

    def __init__(self, world: World) -> None:
        super().__init__(finish(new_attempt(BAND, world.fresh_seed())).game)
        self.is_over = False
        self._script = self._solve()
        self._wait = next(self._script)

    def pass_time(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            self._wait = next(self._script, 0)

    def _solve(self) -> Iterator[float]:
        """Yields how long each picture stays."""
        self.tell(Began())
        hurried, has_shown_slides = Hurried(), False
        yield STEP_SECONDS / 2
        for number, deduction in enumerate(walkthrough(self.game.puzzle)):
            step: HintStep | None = HintStep.first(self.game.puzzle, self.game.board, deduction)
            has_slides = bool(step and step.later())
            if number < STEPS_EXPLAINED or (has_slides and not has_shown_slides):
                has_shown_slides |= has_slides
                while step:
                    self.tell(step)
                    self.play(move_in(step))
                    yield STEP_SECONDS
                    step = step.later()
            else:
                self.tell(hurried)
                self.play({deduction.cell: deduction.diagonal})
                yield QUICK_SECONDS
        self.won = True
        self.tell(Ended())
        yield STEP_SECONDS / 2
        self.is_over = True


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
