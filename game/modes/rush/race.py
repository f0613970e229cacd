"""The rules of a run: when the clock runs, and when a diagonal is judged.

A tapped diagonal waits for its verdict until the player turns it, moves on, or lets it stand. The
wait is the same for right and wrong, and no clash shows, so nothing is learnt without paying.
"""

from collections.abc import Collection, Iterable, Mapping
from datetime import date
from functools import partial
from itertools import filterfalse

from game.core.clashes import is_solved
from game.core.game import game_with
from game.core.grid import EMPTY, Cell, CellPair, Diagonal
from game.core.work import Work, finish
from game.modes.hint import Advice, Hints, move_in
from game.modes.mode import Mode
from game.modes.rush import numbers, scoring
from game.modes.rush.boards import make_board
from game.modes.rush.scoring import Event
from game.modes.task import Task
from game.modes.world import World
from game.profile.player import Player
from game.profile.run import Run, RunBoard
from game.profile.store import random_key


def new_run(world: World, day: date | None = None) -> Run:
    return Run(random_key(), day, numbers.START_SECONDS, (finish(_make_board(world, day, 1)),))


def _make_board(world: World, day: date | None, number: int) -> Work[RunBoard]:
    """With a day, it depends on nothing but that day and its number."""
    seed = day.toordinal() * 1000 + number if day else world.fresh_seed()
    return make_board(numbers.rung_of(number), seed)


class Race(Mode[Advice]):
    run: Run
    takes_flicks = True
    hides_clashes = True

    def __init__(self, player: Player, world: World, run: Run) -> None:
        super().__init__(game_with(run.boards[-1].puzzle, ()))
        self.is_paused = False
        self.hints = Hints(self, self._give)
        self._player, self._world = player, world
        self._made: dict[int, RunBoard] = {}  # ahead of time, by number
        self._making = Task()
        self._touched: Collection[Cell] = ()
        self._take_up(run)

    @property
    def tasks(self) -> tuple[Task, ...]:
        return self.deal, self.hints.task

    @property
    def board(self) -> RunBoard:
        return self.run.boards[-1]

    @property
    def is_over(self) -> bool:
        return self.run.has_ended or self.run.seconds <= 0

    @property
    def waiting(self) -> list[Cell]:
        """The diagonals that have had no verdict yet."""
        return [cell for cell, own in enumerate(self.game.board) if own and cell not in self.fixed]

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not (self.is_paused or self.is_over)

    @property
    def is_behind(self) -> bool:
        return len(self.run.boards) + numbers.BOARDS_AHEAD // 2 not in self._made

    @property
    def can_hint(self) -> bool:
        return self.takes_moves and (self.hint_is_free or self.run.seconds > numbers.HINT_SECONDS)

    @property
    def hint_is_free(self) -> bool:
        return self.run.is_warming_up or (self.board.has_paid_hint and not self.waiting)

    @property
    def patience(self) -> float:
        return numbers.PATIENCE[numbers.multiplier_at(self.run.combo) - 1]

    @property
    def waited(self) -> float:
        """The share of their wait that the waiting diagonals have had."""
        return min(self._stood / self.patience, 1)

    # --- Commands ---

    def play(self, edits: Mapping[Cell, Diagonal], marks: Iterable[CellPair] = ()) -> None:
        board = self.game.board
        edits = {c: own for c, own in edits.items() if c not in self.fixed and own != board[c]}
        if not (edits and self.takes_moves):
            return
        self._judge([cell for cell in self.waiting if cell not in edits])
        is_turned = any(board[cell] and diagonal for cell, diagonal in edits.items())
        self._stood = 0.0
        super().play(edits)
        if is_turned:  # both diagonals have been seen, so this is the one that was meant
            self._judge(self.waiting)

    def confirm(self) -> None:
        if self.takes_moves:
            self._judge(self.waiting)

    def touch(self, cells: Collection[Cell]) -> None:
        """The cells that unfinished gestures are changing. A verdict waits for those."""
        self._touched = cells

    def undo(self) -> None:
        self.play(dict.fromkeys(self.waiting, EMPTY))

    def hint(self) -> None:
        if self.can_hint:
            self._judge(self.waiting)
        if self.can_hint:  # unless the verdict has ended the board, or taken the last seconds
            self.hints.ask(self._player.settings.nudge_first)

    def expect_move(self) -> None:
        self.hints.task.cancel()  # or it would land in the middle of the gesture

    def pass_time(self, seconds: float) -> None:
        if self.is_paused or self.is_over or self.deal.running:
            return
        if not self.won:
            self._run_the_clock(seconds)
            return
        self._celebration -= seconds
        if self._celebration <= 0:
            self.deal.start(self._next_board(), self._add_board)
            self.deal.step()  # so that one which is ready shows in this frame

    def work_ahead(self) -> bool:
        """Several boards ahead, since a hard one may take many tries to find."""
        following = len(self.run.boards) + 1
        for number in range(following, following + numbers.BOARDS_AHEAD):
            if number not in self._made and not self.is_over:
                if not self._making.running:
                    work = _make_board(self._world, self.run.day, number)
                    self._making.start(work, partial(self._made.__setitem__, number))
                self._making.step()
                return True
        return False

    def _next_board(self) -> Work[RunBoard]:
        while (number := len(self.run.boards) + 1) not in self._made:
            self.work_ahead()
            yield 0.0
        return self._made.pop(number)

    # --- Verdicts ---

    def _run_the_clock(self, seconds: float) -> None:
        waiting = self.waiting
        # At the buzzer a wrong one may be half of a double tap, so it is spared.
        is_last = not scoring.after_seconds(self.run, seconds).seconds
        if is_last and all(map(self._is_right, waiting)):
            self._judge(waiting)
        self.run = scoring.after_seconds(self.run, seconds)
        if waiting and not any(cell in self._touched for cell in waiting):
            # A frame late, since the tap that turns it may be among a slow frame's events.
            if self._stood >= self.patience:
                self._judge(self.waiting)
            self._stood += seconds

    def _is_right(self, cell: Cell) -> bool:
        return self.game.board[cell] == self.board.solution[cell]

    def _judge(self, cells: list[Cell]) -> None:
        """A slip is put right, so that the next step can be reasoned from the board.

        A drag with any wrong diagonal is one slip, and the rest of it is wiped: an accident costs
        no more than a tap does, and painting the board earns nothing.
        """
        if self.is_over:
            return
        if not (wrongs := list(filterfalse(self._is_right, cells))):
            for cell in cells:
                self._record(*scoring.after_right(self.run, cell))
            return
        # Not simply the first, which would show that the cells before it were right.
        wrong = wrongs[self._world.fresh_seed() % len(wrongs)] if wrongs[1:] else wrongs[0]
        self._record(*scoring.after_slip(self.run, wrong))
        correction = dict.fromkeys(cells, EMPTY) | {wrong: self.board.solution[wrong]}
        self.change(lambda: self.game.play(correction))
        self._after_cost()

    def _after_change(self) -> None:
        self.hints.forget()
        self.tell(None)
        self.won = is_solved(self.game.puzzle, self.game.board)
        if self.won:
            self._judge(self.waiting)
            if not self.is_over:
                self._record(*scoring.after_board(self.run))

    def _record(self, run: Run, *events: Event) -> None:
        self.run, self.fixed = run, frozenset(run.boards[-1].settled)
        for event in events:
            self.emit(event)

    def _give(self, advice: Advice) -> None:
        if self.hints.tells_something_new(advice):
            self._record(scoring.after_hint(self.run))
        for cell in move_in(advice).keys() - self.fixed:
            self._record(scoring.after_hinted(self.run, cell))
        self.hints.deliver(advice)
        self._after_cost()

    def _after_cost(self) -> None:
        """The player has paid to learn something."""

    def _add_board(self, board: RunBoard) -> None:
        self._take_up(self.run._replace(boards=(*self.run.boards, board)))

    def _take_up(self, run: Run) -> None:
        self._record(run)
        self.deal.cancel()
        self._set_game(game_with(self.board.puzzle, self.board.diagonals()))
        self.won = self.board.is_solved
        self.hints.begin()
        self.tell(None)
        self._touched = ()
        self._stood = 0.0
        self._celebration = numbers.CELEBRATION_SECONDS
