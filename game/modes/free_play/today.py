"""A day's results, in words that spoil no puzzle."""

from datetime import date
from typing import Final

from game.modes.dealing import challenge_band
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND, Band
from game.profile.results import Results, Solve, checksum, middle
from game.text import tr, tr_plural
from game.text.quantities import clock_text, day_name, large_number

FIRST_DAY: Final = date(2026, 1, 1)  # earlier dailies have no number
SQUARES: Final = "🟩🟨🟥"  # for a pace's digits
LEAST_FOR_USUAL: Final = 3


def day_label(day: date) -> str:
    number = (day - FIRST_DAY).days + 1
    return tr("#{number}", number=number) if number > 0 else ""


def puzzle_name(day: date, band: Band) -> str:
    kind = tr("Daily") if band == DAILY_BAND else tr("Challenge")
    return f"{kind} {day_label(day)}".rstrip()


def solve_of(results: Results, day: date, band: Band) -> Solve | None:
    return next((each for each in reversed(results.of(band).solves) if each.daily == day), None)


def usual_seconds(results: Results, attempt: Attempt) -> float | None:
    """The median of the other recent solves of its band that had no help."""
    puzzle = checksum(attempt.game.puzzle)
    solves = results.of(attempt.band).recent
    times = [each.seconds for each in solves if not each.helped and each.puzzle != puzzle]
    return middle(times) if len(times) >= LEAST_FOR_USUAL else None


def time_taken(seconds: float, helped: bool) -> str:
    time = clock_text(seconds)
    return tr("{time}, with help", time=time) if helped else time


def pace_picture(pace: str) -> str:
    return "".join(SQUARES[int(digit)] for digit in pace)


def days_running(streak: int) -> str:
    return tr_plural("{count} day running", "{count} days running", streak)


def result_lines(results: Results, day: date, rush_points: int | None) -> list[str]:
    """Empty if nothing has been played."""
    lines = []
    for band, days in (DAILY_BAND, results.dailies), (challenge_band(day), results.challenges):
        if day in days:
            solve = solve_of(results, day, band)
            time = time_taken(solve.seconds, solve.helped) if solve else tr("Solved")
            challenge = tr("Challenge, {band}: {time}", band=band.name, time=time)
            lines.append(tr("Daily: {time}", time=time) if band == DAILY_BAND else challenge)
            lines.append(pace_picture(solve.pace) if solve else "")
    if rush_points:
        lines.append(tr("Rush: {points}", points=large_number(rush_points)))
    if day in results.on_the_day and (streak := results.streak(day).days) > 1:
        lines.append(days_running(streak))
    title = f"Slant {day_label(day)}".rstrip() + f" · {day_name(day)}"
    return [title, *filter(None, lines)] if lines else []
