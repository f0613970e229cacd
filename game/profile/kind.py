"""A kind of saved document: its version, and the way from any earlier version to a value."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.profile.checks import Json, Sieve, checked

T = TypeVar("T")


class NewerVersionError(Exception):
    pass


@dataclass(frozen=True)
class Kind(Generic[T]):
    name: str
    encode: Callable[[T], Json]
    decode: Callable[[Json, Sieve], T]  # sees the latest version only
    upgrades: tuple[Callable[[Json, Sieve], Json], ...] = ()  # from version 1 to 2, and so on

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def to_json(self, value: T) -> Json:
        """It names its own kind and version, also inside another document."""
        return {"slant": self.name, "version": self.version, **self.encode(value)}

    def from_json(self, saved: object, sieve: Sieve) -> T:
        content: Json = checked(saved, dict)
        version = checked(content["version"], int)
        if version > self.version:
            raise NewerVersionError
        if version < 1 or content["slant"] != self.name:
            raise ValueError(f"not a {self.name} document")
        for upgrade in self.upgrades[version - 1 :]:
            content = upgrade(content, sieve)
        return self.decode(content, sieve)

    def to_text(self, value: T) -> str:
        return json.dumps(self.to_json(value), separators=(",", ":"))

    def from_text(self, text: str, sieve: Sieve) -> T:
        return self.from_json(json.loads(text), sieve)

    def file_name(self, beside_newer: int | None = None) -> str:
        """A Slant that finds a newer file keeps its own beside it, named by its own version."""
        return f"{self.name}-v{beside_newer}.json" if beside_newer else f"{self.name}.json"
