"""One stored document, and what to do when it is damaged, too new or cannot be written."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from game.host.storage import Storage, StorageError
from game.profile.checks import DAMAGE, Sieve
from game.profile.kind import Kind, NewerVersionError
from game.profile.trouble import Fault, Report, Trouble
from game.text import tr

T = TypeVar("T")


def tried(act: Callable[[], object], report: Report) -> bool:
    """False, with a report, if storage refuses."""
    try:
        act()
    except StorageError as error:
        report(Trouble(Fault.UNSAVED, detail=str(error)))
        return False
    return True


class Document(Generic[T]):
    """Its values are never changed in place, so an unchanged text is not decoded again."""

    def __init__(self, storage: Storage, kind: Kind[T], report: Report) -> None:
        self.value: T | None = None  # the last that was read or written
        self._storage = storage
        self._kind = kind
        self._report = report
        self._name = kind.file_name()
        self._text: str | None = None

    @property
    def has_vanished(self) -> bool:
        return self.value is not None and self._text is None

    def refresh(self) -> None:
        """Raises StorageError unless it is now safe to write."""
        text = self._storage.read(self._name)
        if text is None or text == self._text:
            self._text = text
            return
        sieve = Sieve()
        try:
            self.value = value = self._kind.from_text(text, sieve)
        except NewerVersionError:
            self._step_aside_for_newer()
        except DAMAGE:
            self._set_aside(text, None)
        else:
            if sieve.found_damage:
                self._set_aside(text, value)
            else:
                self._text = text

    def write(self, value: T) -> None:
        """Call `refresh` first, under the same lock, or another window's work may be lost."""
        text = self._kind.to_text(value)
        if text != self._text:
            self._storage.write(self._name, text)
        self.value, self._text = value, text

    def take_over_older(self, store: Callable[[T], bool]) -> None:
        """Hand on what an older Slant, in an old tab say, has saved beside our newer file."""
        for version in range(1, self._kind.version):
            name, sieve = self._kind.file_name(version), Sieve()
            if self._storage.read(name) is None:
                continue
            with self._storage.locked(), suppress(NewerVersionError, *DAMAGE):
                value = self._kind.from_text(self._storage.read(name) or "", sieve)
                if store(value):
                    (self._storage.set_aside if sieve.found_damage else self._storage.remove)(name)

    def _set_aside(self, text: str, sound_part: T | None) -> None:
        with self._storage.locked():
            if self._storage.read(self._name) != text:  # another window has seen to it
                self.refresh()
                return
            self._text = None
            if sound_part is None:
                fault, aside = Fault.UNREADABLE, self._storage.set_aside(self._name)
            else:
                fault, aside = Fault.PARTLY_UNREADABLE, self._storage.copy_aside(self._name)
                self.write(sound_part)
        self._report(Trouble(fault, self._name, aside))

    def _step_aside_for_newer(self) -> None:
        beside = self._kind.file_name(self._kind.version)
        if self._name == beside:
            raise StorageError(tr("{name} comes from a newer Slant", name=beside))
        self._report(Trouble(Fault.TOO_NEW, self._name))
        self._name, self._text, self.value = beside, None, None
        self.refresh()


class Ledger(Generic[T]):
    """A document that is only ever changed, never replaced.

    Each change is applied to whatever is stored at the time of writing, so that other windows
    lose nothing, and is kept until a write succeeds.
    """

    def __init__(self, storage: Storage, kind: Kind[T], empty: T, report: Report) -> None:
        self.value = empty  # as last read, with our unsaved changes
        self._document = Document(storage, kind, report)
        self._storage = storage
        self._empty = empty
        self._report = report
        self._unsaved: list[Callable[[T], T]] = []
        self._base, self._applied = empty, 0  # what `value` was made from, and by how many changes
        self.is_read = True  # False while the value may lack what is stored

    @property
    def is_saved(self) -> bool:
        return self.is_read and not (self._unsaved or self._document.has_vanished)

    def read(self) -> T:
        self.is_read = tried(self._document.refresh, self._report)
        return self._with_changes()

    def change(self, change: Callable[[T], T]) -> bool:
        """True if it has been stored."""
        self._unsaved.append(change)
        return self.save()

    def save(self) -> bool:
        if self._unsaved or self._document.has_vanished:
            tried(self._write, self._report)
            self._with_changes()
        elif not self.is_read:
            self.read()
        return self.is_saved

    def take_over_older(self, merged: Callable[[T, T], T]) -> None:
        def store(theirs: T) -> bool:
            return self.change(lambda ours: merged(ours, theirs))

        tried(lambda: self._document.take_over_older(store), self._report)

    def _write(self) -> None:
        with self._storage.locked():
            self._document.refresh()
            self.is_read = True
            self._document.write(self._with_changes())
        self._unsaved, self._base, self._applied = [], self.value, 0

    def _with_changes(self) -> T:
        """Each is applied once to each stored value, or a full disk would slow the game down."""
        stored = self._empty if self._document.value is None else self._document.value
        if stored is not self._base:
            self.value, self._base, self._applied = stored, stored, 0
        for change in self._unsaved[self._applied :]:
            self.value = change(self.value)
        self._applied = len(self._unsaved)
        return self.value
