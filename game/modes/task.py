"""A place for one piece of slow work at a time, which the loop runs a slice at a time."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.core.work import Work

T = TypeVar("T")


class Task:
    def __init__(self) -> None:
        self.title = ""  # work without one shows no progress
        self.progress = 0.0
        self.age = 0.0  # seconds
        self._job: tuple[Work[Any], Callable[[Any], object]] | None = None

    @property
    def running(self) -> bool:
        return self._job is not None

    def start(self, work: Work[T], then: Callable[[T], object], title: str = "") -> None:
        """In place of any that is running."""
        self._job, self.title, self.progress, self.age = (work, then), title, 0.0, 0.0

    def cancel(self) -> None:
        self._job = None

    def step(self) -> None:
        """Work that raises is over."""
        if self._job is None:
            return
        job, self._job = self._job, None
        work, then = job
        try:
            self.progress = next(work)
        except StopIteration as stop:
            then(stop.value)
        else:
            self._job = job
