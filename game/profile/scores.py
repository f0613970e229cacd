"""Rush's top-ten tables."""

from datetime import date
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


class Score(NamedTuple):
    initials: str
    points: int
    day: date
    key: str


def top_ten(scores: list[Score], day: date | None = None) -> list[Score]:
    """Of one day, or of all time. The earlier of two equal scores ranks higher."""
    chosen = [score for score in scores if day in (None, score.day)]
    return sorted(chosen, key=lambda score: -score.points)[:TABLE_LENGTH]


class Scores:
    def __init__(self, storage: Storage, report: Report) -> None:
        self._ledger = Ledger(storage, SCORES, [], report)
        self.latest: Score | None = None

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
        return next((score.points for score in top_ten(self.all(), daily)), None)

    def earns_a_place(self, points: int, today: date) -> bool:
        table = top_ten(self.all(), today)
        return points > (table[-1].points if len(table) == TABLE_LENGTH else 0)

    def add(self, points: int, day: date, initials: str = "") -> None:
        self.latest = Score("", points, day, random_key())
        self.sign_latest(initials)

    def sign_latest(self, initials: str) -> None:
        if self.latest:
            self.latest = signed = self.latest._replace(initials=initials.ljust(INITIALS, "-"))
            self._ledger.change(lambda scores: _merged(scores, [signed]))

    def clear(self) -> bool:
        """If it cannot be stored yet, it will clear only the scores that are there now."""
        keys = {score.key for score in self.all()}
        return self._ledger.change(lambda scores: [s for s in scores if s.key not in keys])


def _merged(earlier: list[Score], later: list[Score]) -> list[Score]:
    scores = list({score.key: score for score in earlier + later}.values())
    latest_days = list(dict.fromkeys(score.day for score in reversed(scores)))[:DAYS_KEPT]
    kept = {score for day in (None, *latest_days) for score in top_ten(scores, day)}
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
        )

    return sieve.sound(saved["scores"], score)


SCORES: Final = Kind("scores", _encode, _decode, (scores_1_to_2,))
