"""Rush's top-ten tables."""

from collections.abc import Collection, Sequence
from datetime import date
from enum import StrEnum
from typing import Final, NamedTuple

from game.host.storage import Storage
from game.profile.attempt import random_key
from game.profile.checks import Json, Sieve, amount, checked
from game.profile.document import Ledger
from game.profile.kind import Kind
from game.profile.migrations import scores_1_to_2
from game.profile.trouble import Report

TABLE_LENGTH: Final = 10
DAYS_KEPT: Final = 7  # more than one, so that a wrong clock does not wipe the day's table
INITIALS: Final = 3
UNSIGNED: Final = "-"  # in place of each missing initial


class Table(StrEnum):
    """Scores are compared only within one."""

    RUSH = "rush"
    DAILY = "daily"  # its boards can be learnt by heart
    OLD = "old"  # from when only a whole board scored


class Score(NamedTuple):
    initials: str
    points: int
    day: date
    key: str
    table: Table = Table.RUSH

    def is_among(self, refused: Collection[str]) -> bool:
        return self.initials.rstrip(UNSIGNED) in refused

    @property
    def is_signed(self) -> bool:
        return self.initials != UNSIGNED * INITIALS


def top_ten(scores: list[Score], day: date | None = None, table: Table = Table.RUSH) -> list[Score]:
    """Of one day, or of all time. The earlier of two equal scores ranks higher."""
    chosen = [score for score in scores if score.table is table and day in (None, score.day)]
    return sorted(chosen, key=lambda score: -score.points)[:TABLE_LENGTH]


class Scores:
    def __init__(self, storage: Storage, report: Report) -> None:
        self._ledger = Ledger(storage, SCORES, [], report)
        self.latest: Score | None = None
        self.is_sealed = False  # the latest can be signed no more

    @property
    def is_read(self) -> bool:
        return self._ledger.is_read

    @property
    def is_saved(self) -> bool:
        return self._ledger.is_saved

    def save(self) -> bool:
        return self._ledger.save()

    def all(self) -> list[Score]:
        self._ledger.take_over_older(_merged)
        return self._ledger.read()

    def best(self, daily: date | None = None) -> int | None:
        """Under today's rules: of all time, or in the daily Rush of one day."""
        table = top_ten(self.all(), daily, Table.DAILY if daily else Table.RUSH)
        return table[0].points if table else None

    def earns_a_place(self, points: int, day: date, table: Table = Table.RUSH) -> bool:
        best = top_ten(self.all(), day, table)
        return points > (best[-1].points if len(best) == TABLE_LENGTH else 0)

    def add(
        self, points: int, day: date, initials: str = "", table: Table = Table.RUSH, key: str = ""
    ) -> None:
        """A key counts once, however many windows add it."""
        self.latest = Score("", points, day, key or random_key(), table)
        self.is_sealed = False
        self.sign_latest(initials)

    def sign_latest(self, initials: str) -> None:
        if self.latest and not self.is_sealed:
            self.latest = signed = self.latest._replace(initials=initials.ljust(INITIALS, UNSIGNED))
            self._ledger.change(lambda scores: _merged(scores, [signed]))

    def seal_if_signed(self) -> None:
        self.is_sealed |= bool(self.latest and self.latest.is_signed)

    def add_all(self, others: Sequence[Score]) -> bool:
        """True if they have been stored. Where both have a score, our initials stay."""
        return not others or self._ledger.change(lambda own: _merged([], _in_order(others, own)))

    def clear(self) -> bool:
        """If it cannot be stored yet, it will clear only the scores that are there now."""
        return self.remove({score.key for score in self.all()})

    def remove(self, keys: Collection[str]) -> bool:
        """True if that has been stored."""
        if self.latest and self.latest.key in keys:
            self.is_sealed = True  # or signing would bring it back
        return self._ledger.change(lambda scores: [s for s in scores if s.key not in keys])


def _in_order(others: Sequence[Score], own: list[Score]) -> list[Score]:
    """By day, since the last days in a list are the ones kept."""
    return sorted([*others, *own], key=lambda score: score.day)


def _merged(earlier: list[Score], later: list[Score]) -> list[Score]:
    by_key: dict[str, Score] = {}
    for score in earlier + later:  # a stale window's lower score for a run is not its result
        if score.points >= by_key.get(score.key, score).points:
            by_key[score.key] = score
    scores = list(by_key.values())
    kept: set[Score] = set()
    for table in Table:
        days = dict.fromkeys(score.day for score in reversed(scores) if score.table is table)
        for day in (None, *list(days)[:DAYS_KEPT]):
            kept.update(top_ten(scores, day, table))
    return [score for score in scores if score in kept]


def _encode(scores: list[Score]) -> Json:
    return {"scores": [score._asdict() | {"day": score.day.isoformat()} for score in scores]}


def _decode(saved: Json, sieve: Sieve) -> list[Score]:
    def score(entry: Json) -> Score:
        return Score(
            checked(entry["initials"], str)[:INITIALS],
            int(amount(entry["points"])),
            date.fromisoformat(entry["day"]),
            checked(entry["key"], str),
            Table(entry["table"]),
        )

    return sieve.sound(saved["scores"], score)


SCORES: Final = Kind("scores", _encode, _decode, (scores_1_to_2,))
