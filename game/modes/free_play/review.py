"""Looking back at a solve: where the time went, and the moment most worth seeing again."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from game.core.counter import count_solutions
from game.core.deduction import Deduction
from game.core.game import Game, game_with
from game.core.grid import EMPTY, Board, Cell, Diagonal, opposite
from game.core.hints import find_hint
from game.core.puzzle import Puzzle
from game.core.wording import Marks, Slide
from game.core.work import Work
from game.modes.hint import Stage, Step, move_in
from game.modes.mode import Mode
from game.profile.attempt import Attempt
from game.text import tr

SLOW_SECONDS: Final = 5
STUCK_SECONDS: Final = 15


class Moment(NamedTuple):
    board: tuple[Diagonal, ...]  # only its right diagonals
    cell: Cell  # where the player went next
    stall: float | None  # seconds; None for a mistake


def seconds_by_cell(attempt: Attempt) -> dict[Cell, float]:
    """Of a solved game: the time from the right diagonal before to each one's first drawing."""
    board, drawn_at = attempt.game.board, attempt.drawn_at
    times = {cell: drawn_at[cell, own] for cell, own in enumerate(board) if (cell, own) in drawn_at}
    # Cells that came with the puzzle, or from an older save, leave the first wait unknown.
    before = 0.0 if len(times) == len(board) else min(times.values(), default=0.0)
    spent: dict[Cell, float] = {}
    for time, drawn in groupby(sorted(times, key=times.__getitem__), times.__getitem__):
        first, *with_it = drawn
        spent |= {first: time - before} | dict.fromkeys(with_it, 0.0)
        before = time
    return spent


def moment_to_revisit(attempt: Attempt) -> Moment | None:
    """The longest stall if the player was stuck; else the first mistake; else any slow step."""
    stall, mistake = _longest_stall(attempt), None
    if attempt.unique and not (stall and stall.stall and stall.stall >= STUCK_SECONDS):
        mistake = next(_mistakes(attempt.game), None)
    return mistake or stall


def _longest_stall(attempt: Attempt) -> Moment | None:
    spent, solution = seconds_by_cell(attempt), attempt.game.board
    cells = list(spent)  # in the order drawn
    longest = max(cells, key=spent.__getitem__, default=None)
    if longest is None or spent[longest] < SLOW_SECONDS or not attempt.unique:
        return None
    to_come = set(cells[cells.index(longest) :])
    board = tuple(EMPTY if cell in to_come else own for cell, own in enumerate(solution))
    return Moment(board, longest, spent[longest])


def _mistakes(game: Game) -> Iterator[Moment]:
    """Wrong diagonals left for another cell. Passing through one to reach the other is none."""
    solution, right = game.board, [EMPTY] * len(game.board)
    moves = [step.changes for step in game.steps[: game.position] if step.changes]
    for changes, following in pairwise(moves):
        returned_to = {change.cell for change in following}
        for cell, _, after in changes:
            right[cell] = after if after == solution[cell] else EMPTY
            if after == opposite(solution[cell]) and cell not in returned_to:
                yield Moment(tuple(right), cell, None)


def step_at(puzzle: Puzzle, board: Board, cell: Cell) -> Work[Deduction | None]:
    hint = yield from find_hint(puzzle, board, cell)
    return hint if isinstance(hint, Deduction) else None


class NoStep: ...


class Revisit(Mode[Step | NoStep]):
    """A position to look at, with the simplest step that was there."""

    def __init__(self, puzzle: Puzzle, board: Board, cell: Cell, slipped: bool) -> None:
        super().__init__(game_with(puzzle, board))
        finding = self._first_link(tuple(board), cell, slipped)
        self.deal.start(finding, self._show, tr("Looking for a step…"))

    @property
    def takes_moves(self) -> bool:
        return False

    def later_link(self) -> None:
        if isinstance(self.news, Step) and (later := self.news.later()):
            self._show(later)

    def earlier_link(self) -> None:
        if isinstance(self.news, Step) and (earlier := self.news.earlier()):
            self._show(earlier)

    def _first_link(self, board: Board, cell: Cell, slipped: bool) -> Work[Step | NoStep]:
        puzzle = self.game.puzzle
        deduction = yield from step_at(puzzle, board, cell)
        if deduction is None:
            return NoStep()
        step = Step.first(puzzle, board, deduction)
        if slipped and (solution := (yield from count_solutions(puzzle)).solution):
            text = tr("The dotted diagonal was drawn here, and is wrong. See what was certain.")
            slip = Slide(text, Marks(dotted=((cell, opposite(solution[cell])),)))
            return step._replace(stage=Stage.WHY, slides=(slip, *step.slides))
        return step

    def _show(self, news: Step | NoStep) -> None:
        if isinstance(news, Step):
            self._change(lambda: self.game.play(move_in(news)))
        self.news = news
