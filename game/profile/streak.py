"""Days running. Rest days follow from the solved days alone, so nothing more is stored."""

from datetime import date, timedelta
from functools import lru_cache
from typing import Final, NamedTuple

DAYS_FOR_A_REST: Final = 7
MOST_RESTS: Final = 2


class Streak(NamedTuple):
    days: int  # that were solved; a rest day keeps the streak, and adds nothing
    best: int
    rests_in_hand: int
    rested: frozenset[date]


@lru_cache(maxsize=4)
def streak_on(today: date, solved: frozenset[date]) -> Streak:
    """Today's puzzle may still be waiting."""
    days = best = in_a_row = in_hand = 0
    rested: set[date] = set()
    last = None
    for day in sorted({each for each in solved if each <= today} | {today}):
        if missed := (day - last).days - 1 if last else 0:
            spent = min(missed, in_hand)
            rested.update(day - timedelta(missed - each) for each in range(spent))
            days = days if spent == missed else 0
            in_a_row, in_hand = 0, in_hand - spent
        if day in solved:
            days, in_a_row, last = days + 1, in_a_row + 1, day
            best = max(best, days)
            in_hand = min(in_hand + (in_a_row % DAYS_FOR_A_REST == 0), MOST_RESTS)
    return Streak(days, best, in_hand, frozenset(rested))
