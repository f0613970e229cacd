"""Long work as a generator, so that a caller can spread it over frames or drop it.

The browser has no threads and the core has no clock: work pauses often (about every
millisecond), and the caller decides how many slices fit in its frame.
"""

from collections.abc import Generator, Iterator, Sequence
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


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def scaled(work: Work[T], start: float, end: float) -> Work[T]:
    """Run work as the stretch from `start` to `end` of a larger job, never going back."""
    done = 0.0
    try:
        while True:
            done = max(done, next(work))
            yield start + (end - start) * done
    except StopIteration as stop:
        result: T = stop.value
        return result
