"""Trouble with saved data, waiting to be read on a board's card."""

from collections.abc import Callable
from typing import Final

from game.profile.trouble import Fault, Trouble
from game.text import tr
from game.ui.toolkit.widgets import CardButton, Message

READ_SECONDS: Final = 6  # the least time that a notice stays up, however fast the moves come
SEEN_SECONDS: Final = 0.5


class Notices:
    def __init__(self, on_new: Callable[[Message], None]) -> None:
        self._on_new = on_new
        self._waiting: list[Trouble] = []
        self._told: set[tuple[Fault, str]] = set()
        self._age = 0.0

    @property
    def saving_fails(self) -> bool:
        return (Fault.UNSAVED, "") in self._told

    @property
    def first(self) -> Message | None:
        if not self._waiting:
            return None
        ok = CardButton("dismiss", tr("OK"), self.dismiss)
        return Message(*self._waiting[0].words(), "bad", ok)

    def report(self, trouble: Trouble) -> None:
        """Each is told once, unless it passes and comes back."""
        if (trouble.fault, trouble.file_name) not in self._told:
            self._told.add((trouble.fault, trouble.file_name))
            self._waiting.append(trouble)
            self._on_new(Message(*trouble.words(), "bad"))

    def saving_works(self) -> None:
        self._told.discard((Fault.UNSAVED, ""))
        self._waiting = [each for each in self._waiting if each.fault is not Fault.UNSAVED]

    def show_for(self, seconds: float) -> None:
        self._age = self._age + seconds if self._waiting else 0

    def dismiss(self, if_shown_for: float = 0) -> None:
        if self._age >= if_shown_for:
            self._waiting[:1], self._age = [], 0.0
