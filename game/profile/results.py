"""Solved puzzles. Merging two copies loses nothing and counts nothing twice."""

import zlib
from datetime import date, timedelta
from typing import NamedTuple

from game.formats.tatham import write_id
from game.profile.attempt import Attempt, Band, random_key
from game.profile.document import Json, amount, checked

MOST_RECENT = 100  # solves kept one by one for each band; the count and the best are for ever
FAIR_CLUE_SHARE = 0.75  # a board with more numbers than this is no match for the rest of its band


class Solve(NamedTuple):
    puzzle: int  # a checksum, enough to notice the same puzzle solved again
    seconds: float
    helped: bool
    day: str

    @classmethod
    def of(cls, attempt: Attempt, today: date) -> "Solve":
        checksum = zlib.crc32(write_id(attempt.game.puzzle).encode())
        generous = attempt.game.puzzle.clue_share > FAIR_CLUE_SHARE
        helped = attempt.hints > 0 or attempt.head_start or generous
        return cls(checksum, round(attempt.seconds, 2), helped, today.isoformat())


class BandResults:
    def __init__(self) -> None:
        self.counts: dict[str, int] = {}  # by the device that they were solved on
        self.best: float | None = None
        self.recent: list[Solve] = []

    @property
    def count(self) -> int:
        return sum(self.counts.values())

    @property
    def median(self) -> float | None:
        times = sorted(solve.seconds for solve in self.recent if not solve.helped)
        return (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2 if times else None

    def has(self, solve: Solve) -> bool:
        return any(each.puzzle == solve.puzzle for each in self.recent)

    def offer_best(self, seconds: float | None) -> None:
        if seconds is not None and (self.best is None or seconds < self.best):
            self.best = seconds


class Results:
    def __init__(self) -> None:
        self.device = random_key()
        self.bands: dict[Band, BandResults] = {}
        self.dailies: set[date] = set()

    def add(self, band: Band, solve: Solve, daily: date | None) -> None:
        """Solving the same puzzle again counts for nothing."""
        if daily:
            self.dailies.add(daily)
        results = self.bands.setdefault(band, BandResults())
        if not results.has(solve):
            results.counts[self.device] = results.counts.get(self.device, 0) + 1
            results.recent = [*results.recent, solve][-MOST_RECENT:]
            results.offer_best(None if solve.helped else solve.seconds)

    def merge(self, other: "Results") -> None:
        self.dailies |= other.dailies
        for band, theirs in other.bands.items():
            ours = self.bands.setdefault(band, BandResults())
            for device, count in theirs.counts.items():
                ours.counts[device] = max(count, ours.counts.get(device, 0))
            solves = [solve for solve in theirs.recent if not ours.has(solve)] + ours.recent
            ours.recent = sorted(solves, key=lambda solve: solve.day)[-MOST_RECENT:]
            ours.offer_best(theirs.best)

    def streak(self, today: date) -> int:
        """Dailies solved in a row. Today's may still be waiting."""
        last = today if today in self.dailies else today - timedelta(1)
        length = 0
        while last - timedelta(length) in self.dailies:
            length += 1
        return length

    def to_json(self) -> Json:
        return {
            "device": self.device,
            "dailies": sorted(day.isoformat() for day in self.dailies),
            "bands": [
                {"band": band, "counts": own.counts, "best": own.best, "recent": own.recent}
                for band, own in self.bands.items()
            ],
        }

    @classmethod
    def from_json(cls, saved: Json) -> "Results":
        results = cls()
        results.device = checked(saved["device"], str)
        results.dailies = {date.fromisoformat(day) for day in saved["dailies"]}
        for entry in saved["bands"]:
            own = results.bands[Band.checked(*entry["band"])] = BandResults()
            own.counts = {device: int(amount(count)) for device, count in entry["counts"].items()}
            own.best = None if entry["best"] is None else amount(entry["best"])
            own.recent = [
                Solve(checked(puzzle, int), amount(time), checked(helped, bool), checked(day, str))
                for puzzle, time, helped, day in entry["recent"]
            ]
        return results
