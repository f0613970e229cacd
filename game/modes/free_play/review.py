"""Looking back at a solve: where the time went, and the moment most worth seeing again."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from game.core.grid import EMPTY, Board, Cell, Diagonal, opposite
from game.core.hints.finder import find_hint
from game.core.puzzle import Puzzle
from game.core.solver.deduction import Deduction
from game.core.work import Work
from game.profile.attempt import Attempt, Timed
from game.profile.results import help_had

SLOW_SECONDS: Final = 5
STUCK_SECONDS: Final = 15
STOOD_SECONDS: Final = 2
_STOOD_MOVES: Final = 2  # the other thumb may come between two taps on one cell


class Moment(NamedTuple):
    board: tuple[Diagonal, ...]  # only its right diagonals
    cell: Cell  # where the player went next
    stall: float | None  # seconds; None for a mistake


class Review(NamedTuple):
    seconds: dict[Cell, float]  # for each cell, the longest wait that ended with it
    moment: Moment | None
    is_whole: bool  # False if a part of the solve was not timed, or there are other solutions
    has_slip: bool


def review_of(attempt: Attempt) -> Review:
    """Of a solved game. The moment is a stall if stuck; else the first slip; else a slow step."""
    solution, timeline = attempt.game.board, attempt.timeline
    timed = {cell: diagonal for move in timeline for cell, diagonal in move.edits}
    # Cells that came with the puzzle, or from an older save, leave the first wait unknown.
    right = [EMPTY if cell in timed else diagonal for cell, diagonal in enumerate(solution)]
    since = timeline[0].seconds if timeline and any(right) else 0.0
    seconds: dict[Cell, float] = {}
    longest, stall, slip = 0.0, None, None
    for place, move in enumerate(timeline, 1):
        for cell, diagonal in move.edits:
            if diagonal == solution[cell]:
                wait, since = move.seconds - since, move.seconds
                seconds[cell] = max(wait, seconds.get(cell, 0.0))
                if wait >= SLOW_SECONDS and wait > longest:
                    longest, stall = wait, Moment(tuple(right), cell, wait)
            right[cell] = diagonal if diagonal == solution[cell] else EMPTY
            is_wrong = diagonal == opposite(solution[cell])
            if is_wrong and not slip and _stood(cell, move, timeline[place : place + _STOOD_MOVES]):
                slip = Moment(tuple(right), cell, None)
    moment = stall if longest >= STUCK_SECONDS else slip or stall
    is_whole = attempt.unique and timed == dict(enumerate(solution))
    return Review(seconds, moment if attempt.unique else None, is_whole, slip is not None)


class Decision(NamedTuple):
    cell: Cell
    is_right: bool
    seconds: float | None  # since the last right one; None for the later cells of a drag


def decisions(timeline: Sequence[Timed], solution: Board) -> Iterator[Decision]:
    """The diagonals that stood, in order, up to each cell's first right one."""
    since, done = 0.0, set[Cell]()
    for place, move in enumerate(timeline, 1):
        wait: float | None = move.seconds - since
        for cell, diagonal in move.edits:
            if not (diagonal and _stood(cell, move, timeline[place : place + _STOOD_MOVES])):
                continue
            if cell not in done:
                yield Decision(cell, diagonal == solution[cell], wait)
            if diagonal == solution[cell]:
                since = move.seconds
                done.add(cell)
            wait = None


def _stood(cell: Cell, move: Timed, following: Sequence[Timed]) -> bool:
    """Passing through one diagonal to reach the other is no slip."""
    soon = (each for each in following if each.seconds - move.seconds < STOOD_SECONDS)
    return not any(cell in dict(each.edits) for each in soon)


def is_flawless(attempt: Attempt) -> bool:
    """Of a solved game: no slip, and no help."""
    review = review_of(attempt)
    return review.is_whole and not (review.has_slip or help_had(attempt))


def step_at(puzzle: Puzzle, board: Board, cell: Cell) -> Work[Deduction | None]:
    hint = yield from find_hint(puzzle, board, cell)
    return hint if isinstance(hint, Deduction) else None
