"""What a player's solves have shown of each idea, and the positions that they are to see again."""

from collections.abc import Callable, Hashable, Iterable
from datetime import date
from typing import Any, Final, NamedTuple, TypeVar

from game.core.grid import SYMBOLS
from game.core.hints.lessons import IDEAS
from game.core.pictures import board_text
from game.core.solver.catalogue.lessons import Position
from game.formats.tatham import read_id, write_id
from game.profile.schema import DamageLog, Json, from_row
from game.profile.store import RecordKind

SOLVES_AN_IDEA: Final = 10
MOST_EXERCISES: Final = 40
ORIGINS: Final = ("stall", "slip", "missed", "found")


class Evidence(NamedTuple):
    """Of one idea, from one solve."""

    day: date
    serial: int  # puts a day's entries in order
    idea: str
    puzzle: int  # its checksum
    steps: int
    score: float  # 1 if every step was found unaided and in good time


class Exercise(NamedTuple):
    """One that has been found is kept too, or an older copy would bring it back."""

    day: date
    serial: int
    idea: str
    origin: str
    puzzle: str  # its ID
    board: str

    @classmethod
    def of(cls, position: Position, idea: str, origin: str, day: date, serial: int) -> "Exercise":
        board = board_text(position.board)
        return cls(day, serial, idea, origin, write_id(position.puzzle), board)

    @property
    def position(self) -> Position:
        return Position(read_id(self.puzzle), tuple(map(SYMBOLS.index, self.board)))


T = TypeVar("T", Evidence, Exercise)


class Learning(NamedTuple):
    evidence: tuple[Evidence, ...] = ()
    exercises: tuple[Exercise, ...] = ()  # the latest first
    met: frozenset[str] = frozenset()  # ideas, in a lesson or in practice

    @property
    def next_serial(self) -> int:
        return 1 + max((each.serial for each in self.evidence + self.exercises), default=0)

    def merged(self, other: "Learning") -> "Learning":
        solves = _latest(self.evidence + other.evidence, lambda each: (each.idea, each.puzzle))
        by_idea = ([each for each in solves if each.idea == idea] for idea in IDEAS)
        places = _latest(self.exercises + other.exercises, lambda each: (each.puzzle, each.board))
        evidence = tuple(each for own in by_idea for each in own[:SOLVES_AN_IDEA])
        return Learning(evidence, tuple(places[:MOST_EXERCISES]), self.met | other.met)


def _latest(entries: Iterable[T], key: Callable[[T], Hashable]) -> list[T]:
    """One for each key, the latest first."""
    return sorted({key(each): each for each in sorted(entries)}.values(), reverse=True)


def _decode(saved: Json, damage: DamageLog) -> Learning:
    return Learning(
        tuple(damage.decode_valid(saved["evidence"], _read_evidence)),
        tuple(damage.decode_valid(saved["exercises"], _read_exercise)),
        frozenset(damage.decode_valid(saved["met"], _read_idea)),
    ).merged(Learning())


def _read_idea(name: str) -> str:
    return IDEAS[IDEAS.index(name)]


def _read_evidence(row: list[Any]) -> Evidence:
    evidence = from_row(Evidence, row)
    return evidence._replace(idea=_read_idea(evidence.idea), score=min(evidence.score, 1))


def _read_exercise(row: list[Any]) -> Exercise:
    exercise = from_row(Exercise, row)
    is_whole = len(exercise.board) == exercise.position.puzzle.grid.cell_count
    if not (is_whole and exercise.origin in ORIGINS and exercise.idea in IDEAS):
        raise ValueError("not a position")
    return exercise


LEARNING: Final = RecordKind(
    "learning", Learning._asdict, _decode, empty=Learning(), merge=Learning.merged
)
