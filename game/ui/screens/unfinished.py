"""The games put aside, to return to or to remove."""

from functools import partial

from game.profile.attempt import Attempt
from game.text import phrase, tr, tr_in
from game.ui.framework.column import GAP, Column
from game.ui.framework.long_list import LongList
from game.ui.framework.naming import attempt_name, attempt_state
from game.ui.framework.page import HEADER
from game.ui.framework.screen import Context
from game.ui.framework.tile import CORNER, WORDS_HEIGHT, MosaicPicture, Tile, plain
from game.ui.toolkit.box import TARGET, Box
from game.ui.toolkit.widgets import Button, CardButton, Message, Panel


class Unfinished(LongList):
    title = phrase("Unfinished games")
    width = 960

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = context.player.shelf
        self._removed: list[Attempt] = []
        self.catch_up()

    def catch_up(self) -> None:
        self._kept = self._shelf.kept()

    def build(self, column: Column) -> None:
        if not self._kept:
            column.text(tr("A puzzle that you leave half done waits for you here."), soft=True)
        shown = [self._kept[index] for index in self.shown(column, len(self._kept))]
        across = max(min(int(column.width / 175), 4 if len(self._kept) > 3 else 3), 2)
        width = (column.width + GAP) / across
        words = (WORDS_HEIGHT + 14 * (width < 200)) * column.painter.growth  # a narrow one wraps
        height = min(width + words + TARGET, self.frame.h - HEADER - GAP)
        for start in range(0, len(shown), across):
            boxes = column.take(height).split([1] * across, GAP)
            for attempt, box in zip(shown[start:], boxes, strict=False):
                self._add_game(column, attempt, box)

    def _add_game(self, column: Column, attempt: Attempt, box: Box) -> None:
        theme, mode = column.theme, self.context.free_play
        id, act = f"resume:{attempt.key}", partial(self._resume, attempt)
        state = attempt_state(attempt, not self.context.settings.hide_clock)
        picture = MosaicPicture(mode.gallery.of_attempt(attempt), theme.card)
        colours = plain(theme)._replace(edge=None)
        resume = Tile(id, self._name(attempt), act, state, picture, colours, size=15)
        button = partial(Button, group=resume.label)
        play = button(f"play:{attempt.key}", tr("Play"), act, "good", size=14)
        id, act = f"remove:{attempt.key}", partial(self._remove, attempt)
        column.add(Panel(theme.card, theme.outline, CORNER), box)
        foot = Box(box.x + 14, box.bottom - TARGET - 12, box.w - 18, TARGET)
        column.add(resume, box._replace(h=foot.y - box.y + 2).inset(2))
        left, right = foot.split([1, 0], 2)
        column.add(play, left)
        column.add(button(id, tr("Remove"), act, "flat", "bin"), right)

    def _name(self, attempt: Attempt) -> str:
        return attempt_name(attempt, self.context.free_play.journey)

    def _resume(self, attempt: Attempt) -> None:
        self.context.play_from(self).switch_to(attempt)

    def _remove(self, attempt: Attempt) -> None:
        self._removed.append(attempt)
        self._changed(self._shelf.remove([attempt]))

    def _put_back(self) -> None:
        self._changed(self._shelf.put_back(self._removed.pop()))

    def _changed(self, is_stored: bool) -> None:
        self.catch_up()
        undo = CardButton("put-back", tr_in("a removal", "Undo"), self._put_back)
        if not is_stored:
            text = tr("The change cannot be stored now. Slant keeps trying.")
            self.say(Message(tr("Not saved"), text, "bad", undo if self._removed else None))
        elif self._removed:
            self.say(Message(tr("Removed {game}", game=self._name(self._removed[-1])), button=undo))
        else:
            self.say(None)
