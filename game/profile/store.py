"""Everything that is kept, as records that any number of windows share without a lock.

A file is written once, under a name that nobody else will use. To change a record, a window
writes a new file and then removes those that it has read. So two windows that write at once
leave two files, and whoever reads them next merges them.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any, Final, TypeAlias, TypeVar

from game.host.storage import Storage, StorageError
from game.profile.schema import DAMAGE, DamageLog, NewerVersionError, Schema
from game.profile.trouble import Fault, Report, Trouble

T = TypeVar("T")
RecordId: TypeAlias = tuple[str, str]  # a kind's name, and a key if it has several records

_FILE_NAME: Final = re.compile(r"([a-z]+)(?:-(\w+))?\.(\d+)-\w+\.json")


def random_key() -> str:
    return os.urandom(6).hex()


@dataclass(frozen=True, kw_only=True)
class RecordKind(Schema[T]):
    """A kind's values are never changed in place."""

    empty: T
    merge: Callable[[T, T], T]  # loses nothing of either, and adds nothing the second time
    split: Callable[[T], Mapping[str, T]] = lambda value: {"": value}  # into records, by key


@dataclass
class _Record:
    kind: RecordKind[Any]
    value: Any
    files: frozenset[str] = frozenset()  # those that the value takes in


class Store:
    def __init__(self, storage: Storage, report: Report) -> None:
        self.storage = storage
        self._report = report
        self._records: dict[RecordId, _Record] = {}
        self._names: list[str] | None = None  # None if they could not be listed
        self._files: dict[RecordId, set[str]] = {}
        self._serials: dict[RecordId, int] = {}  # the higher, the later it was changed
        self._stale: set[RecordId] = set()  # read only when they are next wanted
        self._unsaved: dict[RecordId, None] = {}  # in order
        self._unread: set[RecordId] = set()  # storage refused
        self._too_new: set[str] = set()
        self.refresh()

    @property
    def is_all_read(self) -> bool:
        return self._names is not None and not self._unread

    @property
    def is_saved(self) -> bool:
        return self.is_all_read and not self._unsaved

    def has_saved(self, kind: RecordKind[Any]) -> bool:
        return all(name != kind.name for name, _ in self._unsaved)

    def refresh(self) -> None:
        """Find out what other windows have written."""
        self._stale |= self._unread
        try:
            names = self.storage.names()
        except StorageError as error:
            self._names = None
            self._complain(error)
            return
        if names == self._names:
            return
        self._names, self._files = names, defaultdict(set)
        for name in names:
            if name not in self._too_new and (found := _FILE_NAME.fullmatch(name)):
                id = found[1], found[2] or ""
                self._files[id].add(name)
                self._serials[id] = max(self._serials.get(id, 0), int(found[3]))
        for id, record in self._records.items():
            if record.files != self._files.get(id, set()):
                self._stale.add(id)

    def get(self, kind: RecordKind[T], key: str = "") -> T:
        """As of the last refresh, with our own changes."""
        id = kind.name, key
        if id not in self._records:
            self._records[id] = _Record(kind, kind.empty)
            self._load(id)
        elif id in self._stale:
            self._load(id)
        value: T = self._records[id].value
        return value

    def read(self, kind: RecordKind[T], key: str = "") -> T:
        self.refresh()
        return self.get(kind, key)

    def keys(self, kind: RecordKind[Any]) -> list[str]:
        """The last to be changed comes first."""
        ids = [id for id in {*self._files, *self._unsaved} if id[0] == kind.name]
        return [id[1] for id in sorted(ids, key=lambda id: (-self._serials[id], id))]

    def change(self, kind: RecordKind[T], change: Callable[[T], T], key: str = "") -> None:
        """Of the value as it stands now, with what other windows have written."""
        self.put(kind, change(self.read(kind, key)), key)

    def put(self, kind: RecordKind[T], value: T, key: str = "") -> None:
        """In place of what `get` gives. It shows at once, and is written by the next flush."""
        if value != self.get(kind, key):
            id = kind.name, key
            self._records[id].value = value
            self._serials[id] = max(self._serials.values(), default=0) + 1
            self._unsaved[id] = None

    def take_in(self, kind: RecordKind[T], value: T) -> None:
        """Merges it with what `get` gives."""
        for key, part in kind.split(value).items():
            self.put(kind, kind.merge(self.get(kind, key), part), key)

    def flush(self) -> bool:
        """True if everything is stored. What is not is kept for the next try."""
        if not self.is_all_read:
            self.refresh()
            for id in list(self._unread):
                self._load(id)
        for id in list(self._unsaved):
            try:
                self._write(id)
            except StorageError as error:
                self._complain(error)
        self._forget_removed()
        return self.is_saved

    def _forget_removed(self) -> None:
        """Or memory would grow with every puzzle played."""
        for id in [id for id in {*self._records, *self._serials} if id[1]]:
            if not (self._files.get(id) or id in self._unsaved or id in self._unread):
                for table in (self._records, self._serials, self._files):
                    table.pop(id, None)
                self._stale.discard(id)

    def read_file(self, name: str, decode: Callable[[str, DamageLog], T]) -> tuple[T, bool] | None:
        """The file's value, and whether it is whole. A damaged file is kept under another name."""
        if (text := self.storage.read(name)) is None:
            return None
        damage = DamageLog()
        try:
            value = decode(text, damage)
        except NewerVersionError:
            self._too_new.add(name)
            self._report(Trouble(Fault.TOO_NEW))
            return None
        except DAMAGE:
            self._report(Trouble(Fault.UNREADABLE, name, self.storage.set_aside(name)))
            return None
        if damage.found_damage:
            self._report(Trouble(Fault.PARTLY_UNREADABLE, name, self.storage.copy_aside(name)))
        return value, not damage.found_damage

    def _load(self, id: RecordId) -> None:
        record, names = self._records[id], self._files.get(id, set())
        has_changes = id in self._unsaved
        self._stale.discard(id)
        self._unread.discard(id)
        try:
            found = {
                name: self.read_file(name, record.kind.from_text)
                for name in sorted(names - record.files if has_changes else names)
            }
        except StorageError as error:
            self._unread.add(id)
            self._complain(error)
            return
        if None in found.values():  # another window may have replaced it since the refresh
            self._names = None
            self.refresh()
            if self._files.get(id, set()) != names:
                self._load(id)
                return
        read = {name: each for name, each in found.items() if each}
        values = [value for value, _ in read.values()]
        is_lost = bool(record.files and not values and not id[1])  # only keyed ones are removed
        if has_changes or is_lost:
            values.append(record.value)
        record.value = reduce(record.kind.merge, values) if values else record.kind.empty
        record.files = frozenset(read) | (record.files & names)
        if is_lost or not all(is_whole for _, is_whole in read.values()):
            self._unsaved[id] = None

    def _write(self, id: RecordId) -> None:
        record, (kind, key) = self._records[id], id
        replaced, listed = record.files, self._files.setdefault(id, set())
        if record.value or not key:
            name = f"{kind}{key and '-'}{key}.{self._serials[id]}-{random_key()}.json"
            self.storage.write(name, record.kind.to_text(record.value))
            record.files |= {name}
            listed.add(name)
            del self._unsaved[id]  # a file that cannot be removed is only merged in again
        for name in replaced:
            self.storage.remove(name)
            record.files -= {name}
            listed.discard(name)
        self._unsaved.pop(id, None)

    def _complain(self, error: StorageError) -> None:
        self._report(Trouble(Fault.UNSAVED, detail=str(error)))
