"""One saved JSON document, and what to do when it is damaged, too new or cannot be written."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from game.host.storage import Storage, StorageError

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Report: TypeAlias = Callable[[str, str], None]  # a title and a sentence for the player

VERSION = 1
# What decoding raises when the text is not what we wrote.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class NewerVersionError(Exception):
    pass


def checked(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}")
    return value


def amount(value: object) -> float:
    """A count or a duration."""
    if isinstance(value, int | float) and 0 <= value < 2**40:
        return value
    raise ValueError("expected a number")


def to_text(kind: str, content: Json) -> str:
    return json.dumps({"slant": kind, "version": VERSION, **content}, separators=(",", ":"))


def from_text(kind: str, text: str) -> Json:
    content = checked(json.loads(text), dict)
    if checked(content["version"], int) > VERSION:
        raise NewerVersionError
    if content["slant"] != kind:
        raise ValueError(f"not a {kind} file")
    return content


class Document(Generic[T]):
    def __init__(
        self, storage: Storage, kind: str, decode: Callable[[Json], T], report: Report
    ) -> None:
        self._storage = storage
        self._kind = kind
        self._decode = decode
        self._report = report
        self._name = f"{kind}.json"
        self._known_text: str | None = None

    def load(self) -> T | None:
        """What is stored, or None. Trouble is reported, not raised."""
        try:
            return self.read()
        except StorageError as error:
            report_unsaved(self._report, error)
            return None

    def read(self, only_if_changed: bool = False) -> T | None:
        """Raises StorageError unless it is now safe to write."""
        try:
            text = self._storage.read(self._name)
        except StorageError as refusal:
            try:
                self._set_aside()
            except StorageError:
                raise refusal from None
            return None
        if text is None or (only_if_changed and text == self._known_text):
            return None
        try:
            content = self._decode(from_text(self._kind, text))
        except NewerVersionError:
            return self._step_aside_for_newer()
        except DAMAGE:
            self._set_aside()
            return None
        self._known_text = text
        return content

    def write(self, content: Json) -> None:
        """Call `read` first, under the same lock: it keeps us from overwriting what we must not."""
        text = to_text(self._kind, content)
        self._storage.write(self._name, text)
        self._known_text = text

    def update(self, change: Callable[[T | None], Json]) -> bool:
        """Rewrite from what is stored now, so that another window's writes are kept."""
        try:
            with self._storage.locked():
                self.write(change(self.read()))
        except StorageError as error:
            report_unsaved(self._report, error)
            return False
        return True

    def _set_aside(self) -> None:
        aside = self._storage.set_aside(self._name)
        self._report(f"{self._name} was unreadable", f"It is set aside, unchanged, as {aside}.")

    def _step_aside_for_newer(self) -> T | None:
        beside = name_beside_newer(self._kind)
        if self._name == beside:
            raise StorageError(f"cannot save: {beside} comes from a newer Slant")
        self._report(
            f"{self._name} is too new",
            "A newer Slant saved it, so it is left untouched. Update to open it; until then this "
            "version saves beside it.",
        )
        self._name = beside
        return self.read()


def name_beside_newer(kind: str) -> str:
    return f"{kind}-v{VERSION}.json"


def report_unsaved(report: Report, error: StorageError) -> None:
    report("Progress is not being saved", f"You can play on, but Slant {error}.")
