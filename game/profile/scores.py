"""Rush's top-ten tables."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import partial
from typing import Final, NamedTuple

from game.profile.migrations import scores_1_to_2, scores_2_to_3, scores_3_to_4
from game.profile.schema import DamageLog, Json, from_row
from game.profile.store import RecordKind, Store, random_key

TABLE_LENGTH: Final = 10
DAYS_KEPT: Final = 7  # with their whole tables; any other day keeps its best score
INITIALS: Final = 3
UNSIGNED: Final = "-"  # in place of each missing initial


class Table(StrEnum):
    """Scores are compared only within one."""

    RUSH = "rush"
    DAILY = "daily"  # its boards can be learnt by heart
    OLD = "old"  # from any earlier rules; it gains no more, so all are kept


class Score(NamedTuple):
    initials: str
    points: int
    day: date
    key: str
    table: Table = Table.RUSH
    revision: int = 0  # rises as it is signed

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
    def __init__(self, store: Store, is_public: bool = False) -> None:
        """A kiosk has tables apart from a player's on the same machine, but for the old scores."""
        self._store, self._kind = store, PUBLIC_SCORES if is_public else SCORES
        if is_public and not store.keys(PUBLIC_SCORES):
            store.put(PUBLIC_SCORES, [s for s in store.get(SCORES) if s.table is Table.OLD])
        self.latest: Score | None = None
        self.is_sealed = False  # the latest can be signed no more

    @property
    def is_saved(self) -> bool:
        return self._store.has_saved(self._kind)

    def all(self) -> list[Score]:
        return self._store.read(self._kind)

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
            self.latest = signed = self.latest._replace(
                initials=initials.ljust(INITIALS, UNSIGNED), revision=self.latest.revision + 1
            )
            self._store.change(self._kind, lambda scores: _kept(_merged([signed], scores)))
            self._store.flush()

    def seal_if_signed(self) -> None:
        self.is_sealed |= bool(self.latest and self.latest.is_signed)

    def clear(self) -> bool:
        """If it cannot be stored yet, it will clear only the scores that are there now."""
        return self.remove({score.key for score in self.all()})

    def remove(self, keys: Collection[str]) -> bool:
        """True if that has been stored."""
        if self.latest and self.latest.key in keys:
            self.is_sealed = True  # or signing would bring it back
        self._store.change(self._kind, lambda scores: [s for s in scores if s.key not in keys])
        return self._store.flush()


def _merged(ours: list[Score], theirs: list[Score]) -> list[Score]:
    """Scores that are new to us go first, as if they were older."""

    def rank(score: Score) -> tuple[int, int, bool]:
        return score.points, score.revision, score.is_signed  # a stale window's score is lower

    by_key = {score.key: score for score in ours}
    new = [score for score in theirs if score.key not in by_key]
    by_key |= {s.key: s for s in theirs if s.key in by_key and rank(s) > rank(by_key[s.key])}
    return [*new, *by_key.values()]


def _kept(scores: list[Score]) -> list[Score]:
    """The last days go by date and also by the order of play, in case the clock is wrong."""
    kept = {score for score in scores if score.table is Table.OLD}
    for table in (Table.RUSH, Table.DAILY):
        days: dict[date, list[Score]] = {}
        for score in scores:
            if score.table is table:
                days[score.day] = [*days.pop(score.day, ()), score]
        last_days = {*list(days)[-DAYS_KEPT:], *sorted(days)[-DAYS_KEPT:]}
        for day, of_a_day in days.items():
            kept.update(top_ten(of_a_day, day, table)[: TABLE_LENGTH if day in last_days else 1])
        kept.update(top_ten(scores, None, table))
    return [score for score in scores if score in kept]


def _decode(saved: Json, damage: DamageLog) -> list[Score]:
    scores = damage.decode_valid(saved["scores"], partial(from_row, Score))
    return [each._replace(initials=each.initials[:INITIALS]) for each in scores]


SCORES: Final[RecordKind[list[Score]]] = RecordKind(
    "scores",
    lambda scores: {"scores": scores},
    _decode,
    (scores_1_to_2, scores_2_to_3, scores_3_to_4),
    empty=[],
    merge=_merged,
)
PUBLIC_SCORES: Final = replace(SCORES, name="public")
