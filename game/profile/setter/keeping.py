"""The stored draft, which any number of windows share."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

from game.host.storage import Storage
from game.profile.document import Ledger
from game.profile.setter.draft import DRAFT, Draft
from game.profile.setter.sketch import Sketch
from game.profile.trouble import Report

Change: TypeAlias = Callable[[Draft], Draft]


class SavedDraft:
    """Changes show at once. The next `save` applies them to whatever is stored by then."""

    def __init__(self, storage: Storage, report: Report) -> None:
        self._ledger = Ledger(storage, DRAFT, Draft(), report)
        self._unsaved: list[Change] = []
        self.value = Draft()  # until it is first read

    @property
    def is_saved(self) -> bool:
        return self._ledger.is_saved and not self._unsaved

    def read(self) -> Draft:
        self.value = _applied(self._unsaved, self._ledger.read())
        return self.value

    def change(self, change: Change) -> None:
        """One that leaves the sketch alone."""
        if (changed := change(self.value)) != self.value:
            self.value = changed
            self._unsaved.append(change)

    def move(self, move: Change) -> None:
        """One that leads to another sketch."""
        start, end = self.value.sketch, move(self.value).sketch
        if start != end:
            self.change(partial(_moved, move, start, end))

    def save(self) -> bool:
        if self.is_saved:
            return True
        ours, self._unsaved = self._unsaved, []
        if ours:
            self._ledger.change(partial(_applied, ours))
        else:
            self._ledger.save()
        self.value = self._ledger.value
        return self.is_saved


def _applied(changes: Iterable[Change], draft: Draft) -> Draft:
    for change in changes:
        draft = change(draft)
    return draft


def _moved(move: Change, start: Sketch, end: Sketch, stored: Draft) -> Draft:
    """If another window has gone on meanwhile, its sketch is put aside for ours."""
    if stored.sketch == start and (moved := move(stored)).sketch == end:
        return moved
    return stored.changed_to(end, afresh=True)
