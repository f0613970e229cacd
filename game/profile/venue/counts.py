"""How much a public screen is used, by day. Nothing about any one visitor is kept."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Final, Literal, NamedTuple, TypeAlias

from game.profile.migrations import counts_1_to_2
from game.profile.schema import DamageLog, Json, checked, from_fields
from game.profile.store import RecordKind, Store, random_key


class DayCount(NamedTuple):
    visits: int = 0
    solves: int = 0
    runs: int = 0


# By day and window, so that two windows' counts add up.
Days: TypeAlias = Mapping[tuple[date, str], DayCount]


class Counts:
    def __init__(self, store: Store) -> None:
        self._store, self._window = store, random_key()

    def add(self, day: date, what: Literal["visits", "solves", "runs"]) -> None:
        days, place = self._store.read(COUNTS), (day, self._window)
        before = days.get(place, DayCount())
        after = before._replace(**{what: getattr(before, what) + 1})
        self._store.put(COUNTS, {**days, place: after})
        self._store.flush()

    def by_day(self) -> dict[date, DayCount]:
        """The days on which anything was counted, the earliest first."""
        days: dict[date, list[DayCount]] = {}
        for (day, _), count in sorted(self._store.read(COUNTS).items()):
            days.setdefault(day, []).append(count)
        return {day: total(counts) for day, counts in days.items()}

    def as_csv(self) -> str:
        rows = [("day", *DayCount._fields), *((day, *each) for day, each in self.by_day().items())]
        return "".join(",".join(map(str, row)) + "\n" for row in rows)


def total(counts: Iterable[DayCount]) -> DayCount:
    return DayCount(*map(sum, zip(*counts, strict=True)))


def _merged(ours: Days, theirs: Days) -> Days:
    return {**ours, **{place: max(ours.get(place, each), each) for place, each in theirs.items()}}


def _encode(days: Days) -> Json:
    places = ({"day": day.isoformat(), "window": window} for day, window in days)
    return {"days": [at | each._asdict() for at, each in zip(places, days.values(), strict=True)]}


def _decode(saved: Json, damage: DamageLog) -> Days:
    def day(entry: Json) -> tuple[tuple[date, str], DayCount]:
        place = date.fromisoformat(entry["day"]), checked(entry["window"], str)
        return place, from_fields(DayCount, entry)

    return dict(damage.decode_valid(saved["days"], day))


COUNTS: Final[RecordKind[Days]] = RecordKind(
    "counts", _encode, _decode, (counts_1_to_2,), empty={}, merge=_merged
)
