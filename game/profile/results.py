"""Solved puzzles. Merging two copies loses nothing and counts nothing twice."""

import zlib
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import lru_cache
from types import MappingProxyType
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from game.core.grid import BACKSLASH, SLASH, Board, Diagonal
from game.core.puzzle import Puzzle
from game.formats.tatham import write_id
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND, Band
from game.profile.migrations import results_1_to_2, results_2_to_3, results_3_to_4
from game.profile.schema import DamageLog, Json, amount, checked, from_row
from game.profile.store import RecordKind
from game.profile.streak import Streak, streak_on

MOST_RECENT: Final = 100  # solves kept with their times for each band, besides those of a day
FAIR_CLUE_SHARE: Final = 0.75  # a board with more numbers is no match for the rest of its band
MOST_STARS: Final = 3
_KNOWN_TO_A_TALLY: Final = 100

Help: TypeAlias = Literal["editor", "head start", "many numbers", "hints"]


@lru_cache(maxsize=512)  # asked of every unfinished game, at each New
def checksum(puzzle: Puzzle) -> int:
    """Enough to notice the same puzzle solved again."""
    return checksum_of_id(write_id(puzzle))


def checksum_of_id(id: str) -> int:
    return zlib.crc32(id.encode())


def help_had(attempt: Attempt) -> Help | None:
    """What keeps its time from being a record."""
    if attempt.was_in_editor:
        return "editor"
    if attempt.head_start:
        return "head start"
    if attempt.game.puzzle.clue_share > FAIR_CLUE_SHARE:
        return "many numbers"
    return "hints" if attempt.hints else None


def middle(times: Iterable[float]) -> float:
    """The median, without the start-up cost of importing `statistics`."""
    ordered = sorted(times)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


class Solve(NamedTuple):
    puzzle: int
    seconds: float
    helped: bool
    day: date
    daily: date | None = None  # the day whose daily or challenge it was
    place: int = 0  # puts one day's solves in order
    answer: str = ""  # from `packed`; an older Slant kept none
    is_flawless: bool = False
    pace: str = ""  # digits from 0 to 2; only a day's puzzle keeps it

    def board(self, cell_count: int) -> list[Diagonal]:
        bits = f"{int(self.answer, 16):0{cell_count}b}"[-cell_count:]
        return [SLASH if bit == "1" else BACKSLASH for bit in bits]


def packed(board: Board) -> str:
    """A full board in hexadecimal, with a bit for each cell."""
    return f"{int(''.join('01'[diagonal == SLASH] for diagonal in board), 2):x}"


class Tally(NamedTuple):
    """Version 1 counted solves by device, and knew only the last hundred puzzles."""

    by_device: Mapping[str, int] = MappingProxyType({})
    known: frozenset[int] = frozenset()

    @property
    def unknown(self) -> int:
        """Solves whose puzzles were forgotten. In a shorter list, a surplus is a double count."""
        surplus = max(sum(self.by_device.values()) - len(self.known), 0)
        return surplus if len(self.known) >= _KNOWN_TO_A_TALLY else 0

    def merged(self, other: "Tally") -> "Tally":
        counts = sorted([*self.by_device.items(), *other.by_device.items()])
        return Tally(dict(counts), self.known | other.known)  # a device's higher count comes last


class BandResults(NamedTuple):
    solved: frozenset[int] = frozenset()  # every puzzle, so that none counts twice
    best: float | None = None
    solves: tuple[Solve, ...] = ()  # the earliest first
    tallied: Tally = Tally()

    @property
    def recent(self) -> tuple[Solve, ...]:
        return self.solves[-MOST_RECENT:]

    @property
    def total(self) -> int:
        return len(self.solved) + self.tallied.unknown

    @property
    def median(self) -> float | None:
        times = [solve.seconds for solve in self.recent if not solve.helped]
        return middle(times) if times else None

    def with_solve(self, solve: Solve) -> "BandResults":
        if solve.puzzle in self.solved:  # by an old link, perhaps, which did not tell its day
            first = (each for each in self.solves if each.puzzle == solve.puzzle)
            dated = tuple(each._replace(daily=solve.daily) for each in first)
            return self.merged(BandResults(solves=dated))
        return self._replace(
            solved=self.solved | {solve.puzzle},
            best=_least(self.best, None if solve.helped else solve.seconds),
            solves=_kept([*self.solves, solve]),
        )

    def merged(self, other: "BandResults") -> "BandResults":
        """Of two solves of one puzzle the better stays, so that it agrees with the best time."""
        best: dict[int, Solve] = {}
        for solve in sorted(self.solves + other.solves, key=_from_the_best):
            first = best.setdefault(solve.puzzle, solve)
            best[solve.puzzle] = first._replace(
                daily=first.daily or solve.daily, answer=first.answer or solve.answer
            )
        return BandResults(
            self.solved | other.solved,
            _least(self.best, other.best),
            _kept(best.values()),
            self.tallied.merged(other.tallied),
        )


def _from_the_best(solve: Solve) -> tuple[object, ...]:
    return solve.helped, solve.seconds, solve.day, solve.place, not solve.is_flawless, solve.answer


def _kept(solves: Iterable[Solve]) -> tuple[Solve, ...]:
    ordered = sorted(solves, key=lambda solve: (solve.day, solve.place, solve.puzzle))
    return *(each for each in ordered[:-MOST_RECENT] if each.daily), *ordered[-MOST_RECENT:]


def is_in_time(day: date, solved_on: date, begun_on: date | None) -> bool:
    """Whether solving that day's puzzle counts towards the streak."""
    was_begun = begun_on is not None and begun_on <= day
    return solved_on <= day + timedelta(was_begun)


def _least(*times: float | None) -> float | None:
    return min((each for each in times if each is not None), default=None)


class Results(NamedTuple):
    bands: Mapping[Band, BandResults] = MappingProxyType({})
    dailies: frozenset[date] = frozenset()
    challenges: frozenset[date] = frozenset()
    on_the_day: frozenset[date] = frozenset()  # days when one of those two was solved in time
    stars: Mapping[int, int] = MappingProxyType({})  # the most for each level, by its checksum

    def of(self, band: Band) -> BandResults:
        return self.bands.get(band, BandResults())

    @property
    def total(self) -> int:
        return sum(band.total for band in self.bands.values())

    def has_puzzle(self, puzzle: Puzzle) -> bool:
        return any(checksum(puzzle) in band.solved for band in self.bands.values())

    def solve_of(self, attempt: Attempt) -> Solve | None:
        """The first solve of its puzzle, if that is still kept."""
        puzzle = checksum(attempt.game.puzzle)
        return next((each for each in self.of(attempt.band).solves if each.puzzle == puzzle), None)

    def has_solved(self, attempt: Attempt) -> bool:
        return checksum(attempt.game.puzzle) in self.of(attempt.band).solved

    def with_solve(
        self, band: Band, solve: Solve, stars: int = 0, begun_on: date | None = None
    ) -> "Results":
        """Solving the same puzzle again counts for nothing, but for more stars."""
        days = frozenset([solve.daily] if solve.daily else [])
        gained = Results(
            dailies=days if band == DAILY_BAND else frozenset(),
            challenges=frozenset() if band == DAILY_BAND else days,
            on_the_day=frozenset(day for day in days if is_in_time(day, solve.day, begun_on)),
            stars={solve.puzzle: stars} if stars else {},
        )
        bands = {**self.bands, band: self.of(band).with_solve(solve._replace(place=self.total))}
        return self.merged(gained)._replace(bands=bands)

    def merged(self, other: "Results") -> "Results":
        theirs = {band: self.of(band).merged(of_band) for band, of_band in other.bands.items()}
        return Results(
            {**self.bands, **theirs},
            self.dailies | other.dailies,
            self.challenges | other.challenges,
            self.on_the_day | other.on_the_day,
            dict(sorted([*self.stars.items(), *other.stars.items()])),  # the most comes last
        )

    def streak(self, today: date) -> Streak:
        return streak_on(today, self.on_the_day)


_SETS_OF_DAYS: Final = ("dailies", "challenges", "on_the_day")


def _encode(results: Results) -> Json:
    def entry(band: Band, of_band: BandResults) -> Json:
        by_device, known = of_band.tallied
        return band._asdict() | {
            "solved": of_band.solved - {solve.puzzle for solve in of_band.solves},
            "best": of_band.best,
            "solves": of_band.solves,
            "tallied": {"by_device": dict(by_device), "known": known},
        }

    return {
        **{name: getattr(results, name) for name in _SETS_OF_DAYS},
        "stars": {str(puzzle): stars for puzzle, stars in results.stars.items()},
        "bands": [entry(band, of_band) for band, of_band in results.bands.items()],
    }


def _decode(saved: Json, damage: DamageLog) -> Results:
    def puzzles(checksums: object) -> frozenset[int]:
        return frozenset(damage.decode_valid(checksums, lambda each: checked(each, int)))

    def solve(row: list[Any]) -> Solve:
        solve = from_row(Solve, row)
        if solve.answer.strip("0123456789abcdef") or solve.pace.strip("012"):
            raise ValueError("not an answer or a pace")
        return solve

    def band(entry: Json) -> tuple[Band, BandResults]:
        tallied, solves = entry["tallied"], damage.decode_valid(entry["solves"], solve)
        by_device = {name: int(amount(count)) for name, count in tallied["by_device"].items()}
        return Band.checked(entry["columns"], entry["rows"], entry["tier"]), BandResults(
            puzzles(entry["solved"]) | {each.puzzle for each in solves},
            None if entry["best"] is None else amount(entry["best"]),
            tuple(solves),
            Tally(by_device, puzzles(tallied["known"])),
        )

    def level(entry: tuple[str, object]) -> tuple[int, int]:
        return int(entry[0]), min(int(amount(entry[1])), MOST_STARS)

    dailies, challenges, on_the_day = (
        frozenset(damage.decode_valid(saved[name], date.fromisoformat)) for name in _SETS_OF_DAYS
    )
    stars = dict(damage.decode_valid(list(saved["stars"].items()), level))
    bands = dict(damage.decode_valid(saved["bands"], band))
    return Results(bands, dailies, challenges, on_the_day, stars)


RESULTS: Final = RecordKind(
    "results",
    _encode,
    _decode,
    (results_1_to_2, results_2_to_3, results_3_to_4),
    empty=Results(),
    merge=Results.merged,
)
