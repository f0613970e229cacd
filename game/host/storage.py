"""Named texts that outlive the program."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator

from game.text import phrase

CANNOT_READ = phrase("cannot read {path}: {cause}")
CANNOT_WRITE = phrase("cannot write {path}: {cause}")


class StorageError(Exception):
    """The message names the cause for a player, like a PuzzleError's."""


def aside_names(name: str) -> Iterator[str]:
    return (f"{name}.unreadable-{number}" for number in itertools.count(1))


class Storage(ABC):
    """Every method raises StorageError when the store refuses."""

    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def read(self, name: str) -> str | None:
        """The text, or None if there is none."""

    @abstractmethod
    def write(self, name: str, text: str) -> None:
        """Replace the text, whole or not at all."""

    @abstractmethod
    def remove(self, name: str) -> None:
        """It is no error if there is none."""

    def copy_aside(self, name: str) -> str:
        """Keep a text under a name that holds no other, and give that name."""
        text = self.read(name) or ""
        aside = next(each for each in aside_names(name) if self.read(each) in (None, text))
        self.write(aside, text)
        return aside

    def copy_of(self, *starts: str) -> "MemoryStorage":
        """Of the records whose names start so, for a reader that must change nothing."""
        copy = MemoryStorage()
        for name in self.names():
            is_wanted = name.startswith(starts) and name.endswith(".json")
            if is_wanted and (text := self.read(name)) is not None:
                copy.write(name, text)
        return copy

    def set_aside(self, name: str) -> str:
        """The same, leaving its own name free."""
        aside = self.copy_aside(name)
        self.remove(name)
        return aside


class MemoryStorage(Storage):
    """For a kiosk's visitor, who must leave nothing behind."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self.texts)

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str) -> None:
        self.texts[name] = text

    def remove(self, name: str) -> None:
        self.texts.pop(name, None)
