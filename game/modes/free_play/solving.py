"""An attempt being solved: its clock, a solver's tools, and its win."""

from collections.abc import Callable
from typing import Final, NamedTuple, TypeAlias

from game.core.clashes import Clashes, find_clashes, is_solved
from game.core.grid import EMPTY, Board
from game.core.puzzle import PuzzleError
from game.core.solver.assessment import Count
from game.core.solver.walkthrough import Effort, rate
from game.core.work import Work
from game.modes.free_play import win
from game.modes.free_play.coach import Coach
from game.modes.free_play.journey import journey_in
from game.modes.free_play.review import is_flawless
from game.modes.free_play.win import Won
from game.modes.hint import Advice, Hints, HintStep, cells_in
from game.modes.mode import Mode
from game.modes.task import Prefetch, Task
from game.modes.world import World
from game.profile.attempt import Attempt
from game.profile.player import Player
from game.profile.results import MOST_STARS
from game.text import tr

CLOCK_SAVE_SECONDS: Final = 5


class Arrived(NamedTuple):
    is_given: bool  # by a link, a file or a paste, or by launching the game
    solved_before: bool
    has_damaged_ghost: bool = False


class WentBack(NamedTuple):
    moves: int


class CheckpointSet: ...


class CaughtUp:
    """With another window."""


class Checked(NamedTuple):
    """By the rules alone: a clean board may still hold a wrong diagonal."""

    clashes: Clashes
    cells_left: int


FreePlayNews: TypeAlias = Arrived | Won | WentBack | CheckpointSet | CaughtUp | Advice | Checked


class Solving(Mode[FreePlayNews]):
    takes_marks = True

    def __init__(self, attempt: Attempt, player: Player, world: World) -> None:
        super().__init__(attempt.game)
        self._player, self.world = player, world
        self.hints, self._rating = Hints(self, self._give), Task()
        self._effort = Prefetch(rate)
        self.journey, self.coach = journey_in(world), Coach(player.store, world)
        if attempt.finished and not (attempt.came_solved or player.results().has_solved(attempt)):
            # The game was stored, but its result was not.
            win.record(player, attempt, self.journey.level_of(attempt.game.puzzle), world.today())
        self._take_up(attempt, None)

    def _take_up(
        self, attempt: Attempt, news: FreePlayNews | None, count: Count | None = None
    ) -> None:
        self.attempt = attempt
        self.tell(news)
        self.level = self.journey.level_of(attempt.game.puzzle)
        attempt.can_recur |= self.level is not None
        self._board_before = tuple(attempt.game.board)
        self.win = Won()  # the latest, while `won`
        if attempt.game is not self.game:
            self._rating.cancel()
            self._set_game(attempt.game)
            self.hints.begin(count)
        self.deal.cancel()
        self.won = attempt.solved
        if self.won:
            win.note_if_in_editor(self._player, attempt)
            first = None if attempt.solved_before else self._player.results().solve_of(attempt)
            self._tell_win(Won(is_flawless=first.is_flawless if first else is_flawless(attempt)))
            self.tell(news if isinstance(news, CaughtUp) else self.news)

    @property
    def tasks(self) -> tuple[Task, ...]:
        return self.deal, self.hints.task, self._rating

    @property
    def hides_clashes(self) -> bool:
        return self._player.settings.hide_clashes and not isinstance(self.news, Checked)

    @property
    def is_timed(self) -> bool:
        return not (self.won or self.attempt.finished)

    @property
    def is_rating(self) -> bool:
        return self._rating.running

    @property
    def par(self) -> int | None:
        """Seconds. But for a level's, it is known only a moment after the win."""
        rated = self.level or self.win.effort
        return rated.par_seconds if rated else None

    @property
    def stars(self) -> int:
        """Of a win. A puzzle with no par has none."""
        is_rated = self.par and not self.attempt.came_solved
        return win.stars(self.attempt, self.par or 0) if is_rated else 0

    @property
    def has_every_star(self) -> bool:
        """Of a level, from this solve or an earlier one."""
        return bool(self.level and self.level.stars(self._player.results()) == MOST_STARS)

    def pass_time(self, seconds: float) -> None:
        attempt, before = self.attempt, self.attempt.seconds
        if self.is_timed:
            attempt.seconds += seconds
            attempt.begun_on = attempt.begun_on or (attempt.day and self.world.today())
        if attempt.seconds // CLOCK_SAVE_SECONDS != before // CLOCK_SAVE_SECONDS:
            self._player.shelf.note_change()

    def work_ahead(self) -> bool:
        """The par of a large board takes seconds, so it is begun while the last cells are drawn."""
        is_near = not self.won and self.game.board.count(EMPTY) < len(self.game.board) // 20
        return is_near and self._effort.work_ahead(self.game.puzzle)

    # --- Tools ---

    @property
    def can_undo(self) -> bool:
        return self.game.position > 0

    @property
    def can_redo(self) -> bool:
        return self.game.position < len(self.game.steps)

    @property
    def can_reset(self) -> bool:
        return any(self.game.board) or bool(self.game.marks)

    def undo(self) -> None:
        self._rework(self.game.undo)

    def redo(self) -> None:
        self._rework(self.game.redo)

    def reset(self) -> None:
        self._rework(self.game.reset)

    def check(self) -> None:
        board = self.game.board
        self.tell(Checked(find_clashes(self.game.puzzle, board), board.count(EMPTY)))

    def hint(self) -> None:
        if self.takes_moves:
            self.hints.ask(self._player.settings.nudge_first)

    def expect_move(self) -> None:
        self.hints.task.cancel()  # or it would land in the middle of the gesture

    def _rework(self, change: Callable[[], object]) -> None:
        """Unlike a move, this may also take back a win."""
        if not self.deal.running:
            self.change(change)

    def set_checkpoint(self) -> None:
        if self.takes_moves:
            advice = self.hints.advice
            unfinished_hint = advice if isinstance(advice, HintStep) and advice.later() else None
            self.change(self.game.set_checkpoint)
            self.tell(CheckpointSet())
            if unfinished_hint:  # the player may want to try it out
                self.tell(unfinished_hint)
                self.hints.show(unfinished_hint)

    def keep_since_checkpoint(self) -> None:
        self._settle_checkpoint(self.game.keep_since_checkpoint)

    def return_to_checkpoint(self) -> None:
        self._settle_checkpoint(self.game.return_to_checkpoint)

    def return_to_correct(self) -> None:
        if self.takes_moves:
            title = tr("Checking your moves…")
            self.hints.task.start(self._only_solution(), self._return_to, title)

    def _settle_checkpoint(self, settle: Callable[[], None]) -> None:
        if self.takes_moves and self.game.checkpoints:
            self.change(settle)

    def _only_solution(self) -> Work[Board]:
        if solution := (yield from self.hints.only_solution()):
            return solution
        raise PuzzleError(tr("this needs a puzzle with exactly one solution"))

    def _return_to(self, solution: Board) -> None:
        self._charge_for_hint()
        moves = self.game.restore_last_agreement(solution)
        self.change(lambda: moves > 0)
        if not self.won:
            self.tell(WentBack(moves))

    def _give(self, advice: Advice) -> None:
        if self.attempt.hinted is not None and not self.attempt.finished:
            self.attempt.hinted |= frozenset(cells_in(advice))
        if self.hints.tells_something_new(advice):
            self._charge_for_hint()
        self.hints.deliver(advice)

    def _charge_for_hint(self) -> None:
        if not self.attempt.finished:
            self.attempt.hints += 1
            self._player.shelf.note_change()

    # --- The win ---

    def _after_change(self) -> None:
        self.hints.forget()
        self.tell(None)
        self.won = is_solved(self.game.puzzle, self.game.board)
        before, self._board_before = self._board_before, tuple(self.game.board)
        self._rating.cancel()
        self._player.shelf.note_change()
        if self.attempt.finished:
            if self.won:
                self._tell_win(Won(again=True, is_flawless=is_flawless(self.attempt)))
            return
        self.attempt.note_time(before)
        self.attempt.begun_on = self.attempt.begun_on or self.world.today()
        if self.won:
            self._tell_win(win.record(self._player, self.attempt, self.level, self.world.today()))

    def _tell_win(self, won: Won) -> None:
        def add_effort(effort: Effort | None) -> None:
            self.win = won._replace(effort=effort)
            if self.news is won:
                self.tell(self.win)

        self.win = won
        self.tell(won)
        self._rating.start(self._effort.take(self.game.puzzle), add_effort)
        self.coach.study(self.attempt)
