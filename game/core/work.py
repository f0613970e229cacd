"""Long work as a generator, so that a caller can spread it over frames or drop it.

The browser has no threads and the core has no clock: work pauses often (about every
millisecond), and the caller decides how many slices fit in its frame.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[float, None, T]  # yields its progress, from 0 to 1


def finish(work: Work[T]) -> T:
    """Run work to its end without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
