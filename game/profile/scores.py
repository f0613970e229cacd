"""Rush's top-ten tables."""

from datetime import date
from typing import NamedTuple

from game.host.storage import Storage
from game.profile.document import Document, Json, Report, amount, checked

TABLE_LENGTH = 10
DAYS_KEPT = 7  # more than one, so that a wrong clock does not wipe the day's table


class Score(NamedTuple):
    initials: str
    points: int
    day: date


def top_ten(scores: list[Score], day: date | None = None) -> list[Score]:
    """Of one day, or of all time. The earlier of two equal scores ranks higher."""
    chosen = [score for score in scores if day in (None, score.day)]
    return sorted(chosen, key=lambda score: -score.points)[:TABLE_LENGTH]


class Scores:
    def __init__(self, storage: Storage, report: Report) -> None:
        self._file = Document(storage, "scores", _from_json, report)
        self._unwritten: list[Score] = []
        self.latest: Score | None = None

    def all(self) -> list[Score]:
        return (self._file.load() or []) + self._unwritten

    def earns_a_place(self, points: int, today: date) -> bool:
        table = top_ten(self.all(), today)
        return points > (table[-1].points if len(table) == TABLE_LENGTH else 0)

    def add(self, score: Score, replacing: Score | None = None) -> None:
        def without_replaced(scores: list[Score]) -> list[Score]:
            places = [place for place, each in enumerate(scores) if each == replacing]
            return [each for place, each in enumerate(scores) if place not in places[-1:]]

        self.latest = score
        self._unwritten = _worth_keeping([*without_replaced(self._unwritten), score])
        if self._file.update(lambda old: _to_json(without_replaced(old or []) + self._unwritten)):
            self._unwritten = []

    def sign_latest(self, initials: str) -> None:
        if self.latest:
            self.add(self.latest._replace(initials=initials), replacing=self.latest)

    def clear(self) -> bool:
        self._unwritten = []
        return self._file.update(lambda _: _to_json([]))


def _worth_keeping(scores: list[Score]) -> list[Score]:
    latest_days = list(dict.fromkeys(score.day for score in reversed(scores)))[:DAYS_KEPT]
    kept = {id(score) for day in (None, *latest_days) for score in top_ten(scores, day)}
    return [score for score in scores if id(score) in kept]


def _to_json(scores: list[Score]) -> Json:
    rows = [(initials, points, day.isoformat()) for initials, points, day in _worth_keeping(scores)]
    return {"scores": rows}


def _from_json(saved: Json) -> list[Score]:
    return [
        Score(checked(initials, str)[:3], int(amount(points)), date.fromisoformat(day))
        for initials, points, day in saved["scores"]
    ]
