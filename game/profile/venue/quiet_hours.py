"""The part of each day when a public screen stays dark."""

import re
from typing import NamedTuple

from game.text import tr


class QuietHours(NamedTuple):
    start: int  # minutes after midnight
    end: int

    def hold(self, minute: int) -> bool:
        if self.start < self.end:
            return self.start <= minute < self.end
        return not self.end <= minute < self.start


def read_quiet_hours(value: object) -> QuietHours:
    """Raises ValueError."""
    time = r"\s*([01]?[0-9]|2[0-4])[:.]([0-5][0-9])\s*"
    found = re.fullmatch(f"{time}[-–]{time}", value) if isinstance(value, str) else None
    times = [int(found[part]) * 60 + int(found[part + 1]) for part in (1, 3)] if found else []
    if not times or max(times) > 24 * 60 or (times[1] - times[0]) % (24 * 60) == 0:
        raise ValueError(tr('must be two different times of day in quotes, such as "22:00-07:30"'))
    return QuietHours(*times)
