"""Helpers for writing Work that pauses often and reports steady progress."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.core.work import Work

T = TypeVar("T")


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
