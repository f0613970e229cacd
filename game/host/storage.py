"""Named texts that outlive the program."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext


class StorageError(Exception):
    """The message names the cause for a player, as a clause that begins "cannot"."""


class Storage(ABC):
    """Every method raises StorageError when the store refuses."""

    @abstractmethod
    def read(self, name: str) -> str | None:
        """The text, or None if there is none."""

    @abstractmethod
    def write(self, name: str, text: str) -> None:
        """Replace the text, whole or not at all."""

    @abstractmethod
    def set_aside(self, name: str) -> str:
        """Move a text to a name not yet in use, and give that name."""

    def locked(self) -> AbstractContextManager[None]:
        """Keep other windows out between a read and the write that depends on it."""
        return nullcontext()


class MemoryStorage(Storage):
    """For a kiosk's visitor, who must leave nothing behind."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str) -> None:
        self.texts[name] = text

    def set_aside(self, name: str) -> str:
        aside = f"{name}.unreadable-{len(self.texts)}"
        self.texts[aside] = self.texts.pop(name)
        return aside
