"""The games put aside, to return to or to remove."""

from functools import partial

from game.core.grid import EMPTY
from game.profile.attempt import Attempt
from game.text import phrase, tr, tr_plural
from game.text.quantities import clock_text, day_name
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.page import Page
from game.ui.toolkit.widgets import Button, Link, Message


def _name(attempt: Attempt) -> str:
    return tr("Daily, {day}", day=day_name(attempt.day)) if attempt.day else attempt.band.name


def _detail(attempt: Attempt, with_time: bool) -> str:
    left = tr_plural("{count} cell left", "{count} cells left", attempt.game.board.count(EMPTY))
    return f"{left} · {clock_text(attempt.seconds)}" if with_time else left


class Unfinished(Page):
    title = phrase("Unfinished games")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = context.player.shelf
        self._kept, self._surplus = self._shelf.kept(), len(self._shelf.surplus())
        self._removed: list[Attempt] = []

    def build(self, column: Column) -> None:
        if not self._kept:
            column.text(tr("A puzzle that you leave half done waits for you here."), soft=True)
        if self._surplus:
            too_many = tr_plural(
                "There is {count} game too many. The oldest are at the end.",
                "There are {count} games too many. The oldest are at the end.",
                self._surplus,
            )
            column.text(too_many, soft=True)
        for attempt in self._kept:
            detail = _detail(attempt, not self.context.settings.hide_clock)
            resume = partial(self._resume, attempt)
            column.row(
                Button(f"resume:{attempt.key}", _name(attempt), resume, detail=detail),
                Button(
                    f"remove:{attempt.key}",
                    tr("Remove"),
                    partial(self._remove, attempt),
                    icon="bin",
                ),
                height=56,
                weights=[1, 0],
            )

    def _resume(self, attempt: Attempt) -> None:
        self.context.home().switch_to(attempt)

    def _remove(self, attempt: Attempt) -> None:
        self._removed.append(attempt)
        self._changed(self._shelf.remove([attempt]))

    def _put_back(self) -> None:
        self._changed(self._shelf.put_back([self._removed.pop()]))

    def _changed(self, is_stored: bool) -> None:
        self._kept, self._surplus = self._shelf.kept(), len(self._shelf.surplus())
        undo = Link("put-back", tr("Undo"), self._put_back)
        if not is_stored:
            text = tr("The change cannot be stored now. Slant keeps trying.")
            self.say(Message(tr("Not saved"), text, "bad", undo if self._removed else None))
        elif self._removed:
            self.say(Message(tr("Removed {game}", game=_name(self._removed[-1])), link=undo))
        else:
            self.say(None)
