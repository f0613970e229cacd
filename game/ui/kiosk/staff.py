"""The staff's way in: a PIN, then quit or clear the scores."""

from functools import partial

from game.modes.pin_lock import PinLock
from game.text import phrase, tr
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.sheet import Sheet
from game.ui.toolkit.widgets import Action, Button, Message


class PinPad(Sheet):
    title = phrase("Staff PIN")
    width = 320

    def __init__(self, context: Context, lock: PinLock, let_in: Action) -> None:
        super().__init__(context)
        self._lock, self._let_in = lock, let_in
        self._digits = ""
        self._status = tr("Enter the PIN")

    def build(self, column: Column) -> None:
        column.text("• " * len(self._digits) or self._status, 18, "SemiBold", "centre")
        keys = [Button(each, each, partial(self._add, each), size=20) for each in "1234567890"]
        keys.insert(9, Button("clear", tr("Clear"), self._clear))
        column.grid([*keys, Button("ok", tr("OK"), self._try, "primary")], 3, height=56)

    def _add(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:8]

    def _clear(self) -> None:
        self._digits = ""

    def _try(self) -> None:
        digits, self._digits, now = self._digits, "", self.context.now
        if not digits:  # the second half of a double tap is no try
            return
        if self._lock.opens_to(digits, now):
            self.back()
            self._let_in()
        else:
            self._status = (
                tr("Locked for a minute") if self._lock.is_locked(now) else tr("Wrong PIN")
            )


class StaffPage(Sheet):
    title = phrase("Staff")

    def __init__(self, context: Context, quit: Action) -> None:
        super().__init__(context)
        self._quit = quit
        self._confirming = False

    def build(self, column: Column) -> None:
        column.row(Button("quit", tr("Quit Slant"), self._quit), height=56)
        if self._confirming:
            column.text(tr("Clear every score, for good?"), align="centre")
            column.row(
                Button("clear-them", tr("Clear them"), self._clear),
                Button("keep-them", tr("Keep them"), partial(self._confirm, False), "primary"),
                height=56,
            )
        else:
            ask = partial(self._confirm, True)
            column.row(Button("clear-scores", tr("Clear the scores"), ask), height=56)

    def _confirm(self, confirming: bool) -> None:
        self._confirming, self.message = confirming, None

    def _clear(self) -> None:
        self._confirming = False
        if self.context.scores.clear():
            self.say(Message(tr("Scores cleared"), tone="good"))
        else:
            text = tr("The scores cannot be written yet; kiosk.log may say why.")
            self.say(Message(tr("Not cleared"), text, "bad"))
