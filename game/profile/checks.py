"""Checking the values of a saved document as it is decoded."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias, TypeVar

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]

# What decoding raises when the text is not what we wrote.
DAMAGE: Final = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


def checked(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}")
    return value


def amount(value: object) -> float:
    """A count or a duration."""
    if isinstance(value, int | float) and 0 <= value < 2**40:
        return value
    raise ValueError("expected a number")


class Sieve:
    """Decodes a list entry by entry, so that a damaged one does not take the rest with it."""

    def __init__(self) -> None:
        self.found_damage = False

    def sound(self, entries: object, decode: Callable[[Any], T]) -> list[T]:
        kept = []
        for entry in checked(entries, list):
            try:
                kept.append(decode(entry))
            except DAMAGE:
                self.found_damage = True
        return kept
