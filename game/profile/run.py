"""A Rush in progress, as it is stored."""

from datetime import date
from typing import Final, NamedTuple

from game.core.clashes import is_solved
from game.core.grid import EMPTY, SYMBOLS, Cell, Diagonal
from game.core.pictures import board_text
from game.core.puzzle import Puzzle
from game.core.solver.catalogue import TECHNIQUES
from game.formats.tatham import read_id, write_id
from game.profile.migrations import run_1_to_2, run_2_to_3
from game.profile.schema import DamageLog, Json, checked, from_fields
from game.profile.store import RecordKind, Store

ENDED_KEPT: Final = 2  # so that another window that holds one learns how it ended


class RunBoard(NamedTuple):
    puzzle: Puzzle
    solution: tuple[Diagonal, ...]
    settled: tuple[Cell, ...] = ()  # in order; each holds its right diagonal, for good
    slipped: tuple[Cell, ...] = ()
    hinted: tuple[Cell, ...] = ()
    has_paid_hint: bool = False  # since the last cell was settled
    idea: str = ""  # the one that a partly drawn board is about

    @property
    def is_solved(self) -> bool:
        return len(self.settled) == len(self.solution)

    def diagonals(self, before: Cell | None = None) -> tuple[Diagonal, ...]:
        """As they stand, or as they stood before a cell was settled."""
        drawn = self.settled if before is None else self.settled[: self.settled.index(before)]
        return tuple(own if cell in drawn else EMPTY for cell, own in enumerate(self.solution))


class Run(NamedTuple):
    key: str
    day: date | None  # set for a daily Rush
    seconds: float
    boards: tuple[RunBoard, ...]
    points: int = 0
    combo: int = 0
    longest_combo: int = 0
    has_ended: bool = False
    revision: int = 0  # of two copies with one key, the higher is the later
    is_old: bool = False  # begun under earlier rules, so it stands among the old scores as it is
    is_put_aside: bool = False  # by its player, so it does not open at the next start

    @property
    def is_warming_up(self) -> bool:
        return len(self.boards) == 1

    @property
    def solved(self) -> int:
        return sum(board.is_solved for board in self.boards)

    @property
    def slips(self) -> list[tuple[RunBoard, Cell]]:
        return [(board, cell) for board in self.boards for cell in board.slipped]

    def is_later_than(self, other: "Run") -> bool:
        return (self.has_ended, self.revision) > (other.has_ended, other.revision)


class SavedRun:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def is_waiting(self) -> bool:
        """Whether a run was left unfinished."""
        return bool(self.waiting())

    def waiting(self) -> list[Run]:
        """The latest first."""
        runs = reversed(self._store.read(RUNS))
        return [run for run in runs if not (run.has_ended or run.is_old)]

    def last_ended(self) -> Run | None:
        return next((run for run in reversed(self._store.read(RUNS)) if run.has_ended), None)

    def left_under_old_rules(self) -> list[Run]:
        return [run for run in self._store.read(RUNS) if run.is_old and not run.has_ended]

    def latest_of(self, run: Run) -> Run:
        """Another window may have played on with it."""
        runs = self._store.read(RUNS)
        later = (each for each in runs if each.key == run.key and each.is_later_than(run))
        return next(later, run)

    def keep(self, run: Run) -> None:
        """The run is written by the store's next flush."""

        def with_it(runs: list[Run]) -> list[Run]:
            runs = _merged(runs, [run])
            forgotten = [each for each in runs if each.has_ended][:-ENDED_KEPT]
            return [each for each in runs if each not in forgotten]

        self._store.change(RUNS, with_it)


def _merged(ours: list[Run], theirs: list[Run]) -> list[Run]:
    runs = {run.key: run for run in ours}
    for run in theirs:
        if run.key not in runs or run.is_later_than(runs[run.key]):
            runs.pop(run.key, None)
            runs[run.key] = run
    return list(runs.values())


def _encode(runs: list[Run]) -> Json:
    def encode_board(board: RunBoard) -> Json:
        solution = board_text(board.solution)
        return board._asdict() | {"puzzle": write_id(board.puzzle), "solution": solution}

    return {"runs": [run._asdict() | {"boards": [*map(encode_board, run.boards)]} for run in runs]}


def _decode_board(saved: Json) -> RunBoard:
    puzzle = read_id(checked(saved["puzzle"], str))
    solution = tuple(map(SYMBOLS.index, checked(saved["solution"], str)))
    if len(solution) != puzzle.grid.cell_count or not is_solved(puzzle, solution):
        raise ValueError("not a solution")
    board = from_fields(RunBoard, saved, puzzle=puzzle, solution=solution)
    settled = set(board.settled)
    if not {*board.slipped, *board.hinted} <= settled <= set(range(len(solution))):
        raise ValueError("a cell is out of place")
    if len(settled) < len(board.settled) or board.idea not in ("", *TECHNIQUES):
        raise ValueError("not a board of a run")
    return board


def _decode_run(saved: Json) -> Run:
    first, *later = map(_decode_board, saved["boards"])
    return from_fields(Run, saved, boards=(first, *later))


def _decode(saved: Json, damage: DamageLog) -> list[Run]:
    return damage.decode_valid(saved["runs"], _decode_run)


RUNS: Final[RecordKind[list[Run]]] = RecordKind(
    "run", _encode, _decode, (run_1_to_2, run_2_to_3), empty=[], merge=_merged
)
