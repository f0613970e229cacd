"""What each verdict does to a run, and what there is to tell of it."""

from typing import Any, NamedTuple, TypeAlias

from game.core.grid import Cell
from game.core.ribbons import Ribbon, closed_ribbons
from game.modes.rush import numbers
from game.modes.rush.numbers import medals_for, multiplier_at
from game.profile.run import Run, RunBoard


class Scored(NamedTuple):
    cell: Cell
    points: int  # for the diagonal alone
    combo: int


class RibbonsClosed(NamedTuple):
    cell: Cell
    ribbons: tuple[Ribbon, ...]
    points: int

    @property
    def length(self) -> int:
        return sum(len(each.triangles) for each in self.ribbons)


class MedalWon(NamedTuple):
    medal: int  # from 1


class Slipped(NamedTuple):
    cell: Cell
    is_free: bool


class BoardWon(NamedTuple):
    seconds: int


Event: TypeAlias = Scored | RibbonsClosed | MedalWon | Slipped | BoardWon
Verdict: TypeAlias = tuple[Run, *tuple[Event, ...]]


def after_seconds(run: Run, seconds: float) -> Run:
    """All time is paid through here, so the first board costs none."""
    return run if run.is_warming_up else run._replace(seconds=max(run.seconds - seconds, 0.0))


def ribbons_scored(board: RunBoard, cell: Cell) -> tuple[Ribbon, ...]:
    """Those that a settled cell has closed, but for any that a slip has broken."""
    closed = closed_ribbons(board.puzzle.grid, board.diagonals(), [cell])
    broken = {2 * each + half for each in board.slipped for half in (0, 1)}
    whole = (each for each in closed if broken.isdisjoint(each.triangles))
    return () if cell in board.hinted else tuple(whole)


def after_right(run: Run, cell: Cell) -> Verdict:
    multiplier, combo, before = multiplier_at(run.combo), run.combo + 1, run.points
    run = _settled(run, cell)._replace(combo=combo, longest_combo=max(combo, run.longest_combo))
    board, points = run.boards[-1], numbers.POINTS * multiplier
    events: list[Event] = [Scored(cell, points, combo)]
    if ribbons := ribbons_scored(board, cell):
        length = sum(len(each.triangles) for each in ribbons)
        events.append(closed := RibbonsClosed(cell, ribbons, length * combo))
        points += closed.points
    if medals_for(before + points) > medals_for(before):
        events.append(MedalWon(medals_for(before + points)))
    return run._replace(points=before + points), *events


def after_slip(run: Run, cell: Cell) -> Verdict:
    if run.is_warming_up:
        return after_hinted(run, cell), Slipped(cell, is_free=True)
    run = _with_board(run, slipped=(*run.boards[-1].slipped, cell))
    run = _settled(run, cell)._replace(combo=0)
    return after_seconds(run, numbers.SLIP_SECONDS), Slipped(cell, is_free=False)


def after_hint(run: Run) -> Run:
    """A hint is paid for once, even if it is interrupted before it has settled its cell."""
    if run.boards[-1].has_paid_hint:
        return run
    return after_seconds(_with_board(run, has_paid_hint=True), numbers.HINT_SECONDS)


def after_hinted(run: Run, cell: Cell) -> Run:
    return _settled(_with_board(run, hinted=(*run.boards[-1].hinted, cell)), cell)


def after_board(run: Run) -> Verdict:
    seconds = 0 if run.is_warming_up else max(numbers.LAST_BOARD_WITH_TIME + 1 - len(run.boards), 0)
    seconds //= 2 if run.boards[-1].slipped else 1
    return run._replace(seconds=run.seconds + seconds), BoardWon(seconds)


def _settled(run: Run, cell: Cell) -> Run:
    return _with_board(run, settled=(*run.boards[-1].settled, cell), has_paid_hint=False)


def _with_board(run: Run, **changes: Any) -> Run:
    *earlier, board = run.boards
    return run._replace(boards=(*earlier, board._replace(**changes)))
