"""How much a public screen is used, by day. Nothing about any one visitor is kept."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Final, Literal, NamedTuple, TypeAlias

from game.host.storage import Storage
from game.profile.checks import Json, Sieve, amount
from game.profile.document import Ledger
from game.profile.kind import Kind
from game.profile.trouble import Report

DAYS_KEPT: Final = 400


class DayCount(NamedTuple):
    visits: int = 0
    solves: int = 0
    runs: int = 0


Days: TypeAlias = Mapping[date, DayCount]  # in the order that they were first counted


class Counts:
    def __init__(self, storage: Storage, report: Report) -> None:
        self.ledger: Ledger[Days] = Ledger(storage, COUNTS, {}, report)

    def add(self, day: date, what: Literal["visits", "solves", "runs"]) -> None:
        def with_one_more(days: Days) -> Days:
            before = days.get(day, DayCount())
            after = {**days, day: before._replace(**{what: getattr(before, what) + 1})}
            return dict(list(after.items())[-DAYS_KEPT:])

        self.ledger.change(with_one_more)

    def up_to(self, last: date, length: int) -> list[tuple[date, DayCount]]:
        """Every day, the latest first."""
        counted, days = self.ledger.read(), (last - timedelta(back) for back in range(length))
        return [(day, counted.get(day, DayCount())) for day in days]


def _encode(days: Days) -> Json:
    return {"days": [{"day": day.isoformat(), **own._asdict()} for day, own in days.items()]}


def _decode(saved: Json, sieve: Sieve) -> Days:
    def day(entry: Json) -> tuple[date, DayCount]:
        numbers = (int(amount(entry[name])) for name in DayCount._fields)
        return date.fromisoformat(entry["day"]), DayCount(*numbers)

    return dict(sieve.sound(saved["days"], day))


COUNTS: Final = Kind("counts", _encode, _decode)
