"""Every screen of a duel."""

from collections.abc import Iterator

from tools.driver import Driver


def duel_tour(driver: Driver) -> Iterator[str]:
    yield from ()
