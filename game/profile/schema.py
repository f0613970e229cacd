"""The form of a saved document: its version, its upgrades, and checks on what it holds."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, Final, Generic, TypeAlias, TypeVar, get_args, get_origin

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


@cache
def _reader_of(kind: Any) -> Callable[[Any], Any]:
    """What checks a saved value, and gives it the type that a field is annotated with."""
    if inner := get_args(kind):
        read, holder = _reader_of(inner[0]), get_origin(kind)
        if holder in (tuple, frozenset):
            return lambda saved: holder(map(read, checked(saved, list)))
        return lambda saved: None if saved is None else read(saved)
    if kind in (bool, str):
        return lambda saved: checked(saved, kind)
    readers: dict[Any, Any] = {int: lambda saved: int(amount(saved)), float: amount}
    return (readers | {date: date.fromisoformat}).get(kind) or kind  # or else an enum


def from_fields(kind: type[T], saved: Json, **decoded: Any) -> T:
    """A record from its saved fields, but for any that the caller has decoded."""
    names = (name for name in kind.__annotations__ if name not in decoded)
    fields = {name: _reader_of(kind.__annotations__[name])(saved[name]) for name in names}
    return kind(**fields, **decoded)


def from_row(kind: type[T], row: list[Any]) -> T:
    """The same, from a list of them in order."""
    fields = zip(kind.__annotations__.values(), checked(row, list), strict=True)
    return kind(*[_reader_of(field)(saved) for field, saved in fields])


def _as_json(value: date | frozenset[Any]) -> object:
    return value.isoformat() if isinstance(value, date) else sorted(value)


class DamageLog:
    """Decodes a list entry by entry, so that a damaged one does not take the rest with it."""

    def __init__(self) -> None:
        self.found_damage = False

    def decode_valid(self, entries: object, decode: Callable[[Any], T]) -> list[T]:
        kept = []
        for entry in checked(entries, list):
            try:
                kept.append(decode(entry))
            except DAMAGE:
                self.found_damage = True
        return kept


class NewerVersionError(Exception):
    pass


@dataclass(frozen=True)
class Schema(Generic[T]):
    name: str
    encode: Callable[[T], Json]
    decode: Callable[[Json, DamageLog], T]  # sees the latest version only
    upgrades: tuple[Callable[[Json, DamageLog], Json], ...] = ()  # from version 1 to 2, and so on

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def to_json(self, value: T) -> Json:
        """The result names its kind and version, also inside another document."""
        return {"slant": self.name, "version": self.version, **self.encode(value)}

    def from_json(self, saved: object, damage: DamageLog) -> T:
        content: Json = checked(saved, dict)
        version = checked(content["version"], int)
        if version > self.version:
            raise NewerVersionError
        if version < 1 or content["slant"] != self.name:
            raise ValueError(f"not a {self.name} document")
        for upgrade in self.upgrades[version - 1 :]:
            content = upgrade(content, damage)
        return self.decode(content, damage)

    def to_text(self, value: T) -> str:
        return json.dumps(self.to_json(value), separators=(",", ":"), default=_as_json)

    def from_text(self, text: str, damage: DamageLog) -> T:
        return self.from_json(json.loads(text), damage)
