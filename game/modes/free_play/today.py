"""Each day's two puzzles, and a result to share that spoils neither."""

from datetime import date
from typing import Final

from game.core.game import Game
from game.core.generator import craft
from game.core.work import Work
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND, Band
from game.profile.results import Results, Solve
from game.text import tr, tr_plural
from game.text.quantities import clock_text, day_name, large_number

CHALLENGES: Final = (  # from Monday, rising in effort
    Band(6, 6, "medium"),
    Band(8, 8, "medium"),
    Band(7, 7, "hard"),
    Band(8, 8, "hard"),
    Band(10, 10, "hard"),
    Band(9, 9, "expert"),
    Band(10, 10, "expert"),
)


def challenge_band(day: date) -> Band:
    return CHALLENGES[day.weekday()]


def challenge_attempt(day: date) -> Work[Attempt]:
    columns, rows, tier = challenge_band(day)
    puzzle = yield from craft(columns, rows, tier or "easy", day.toordinal())
    return Attempt(Game(puzzle), tier, day=day)


def solve_of(results: Results, day: date, band: Band) -> Solve | None:
    return next((each for each in results.of(band).recent if each.daily == day.isoformat()), None)


def time_taken(solve: Solve) -> str:
    time = clock_text(solve.seconds)
    return tr("{time}, with help", time=time) if solve.helped else time


def days_running(streak: int) -> str:
    return tr_plural("{count} day running", "{count} days running", streak)


def result_lines(results: Results, day: date, rush_points: int | None) -> list[str]:
    """Empty if nothing has been played."""
    lines, band = [], challenge_band(day)
    if daily := solve_of(results, day, DAILY_BAND):
        lines.append(tr("Daily: {time}", time=time_taken(daily)))
    if challenge := solve_of(results, day, band):
        lines.append(tr("Challenge, {band}: {time}", band=band.name, time=time_taken(challenge)))
    if rush_points:
        lines.append(tr("Rush: {points}", points=large_number(rush_points)))
    if lines and (streak := results.streak(day)) > 1:
        lines.append(days_running(streak))
    return [tr("Slant, {day}", day=day_name(day)), *lines] if lines else []
