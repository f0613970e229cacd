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
from game.ui.toolkit.box import TARGET, Box, stacked
from game.ui.toolkit.widgets import Button, Label, Message, Panel


class Unfinished(LongList):
    title = phrase("Unfinished games")
    width = 960

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = context.player.shelf
        self._removed: dict[int, Attempt] = {}  # by place, so that no card slides under a finger
        self.catch_up()

    def catch_up(self) -> None:
        self._cards = kept = self._shelf.kept()
        removed, self._removed = self._removed, {}
        for place, attempt in sorted(removed.items()):
            if not self._shelf.latest_of(attempt):
                self._removed[min(place, len(kept))] = attempt
                kept.insert(place, attempt)

    def build(self, column: Column) -> None:
        if not self._cards:
            column.text(tr("A puzzle that you leave half done waits for you here."), soft=True)
        shown = self.shown(column, len(self._cards))
        across = max(min(int(column.width / 175), 4 if len(self._cards) > 3 else 3), 2)
        width = (column.width + GAP) / across
        words = (WORDS_HEIGHT + 14 * (width < 200)) * column.painter.growth  # a narrow one wraps
        height = min(width + words + TARGET, self.frame.h - HEADER - GAP)
        for start in range(0, len(shown), across):
            boxes = column.take(height).split([1] * across, GAP)
            for place, box in zip(shown[start:], boxes, strict=False):
                (self._add_gap if place in self._removed else self._add_game)(column, place, box)

    def _add_gap(self, column: Column, place: int, box: Box) -> None:
        theme, attempt = column.theme, self._cards[place]
        words, button = stacked(box.inset(14), [TARGET * 1.5, TARGET], 0)
        id, act = f"put-back:{attempt.key}", partial(self._put_back, place)
        column.add(Panel(theme.paper, theme.pressed, CORNER), box)
        column.add(Label(self._removal(attempt), 14, align="centre", colour=theme.soft), words)
        column.add(Button(id, tr_in("a removal", "Undo"), act, group=self._name(attempt)), button)

    def _add_game(self, column: Column, place: int, box: Box) -> None:
        theme, mode, attempt = column.theme, self.context.free_play, self._cards[place]
        id, act = f"resume:{attempt.key}", partial(self._resume, attempt)
        state = attempt_state(attempt, not self.context.settings.hide_clock)
        picture = MosaicPicture(mode.gallery.of_attempt(attempt), theme.card)
        colours = plain(theme)._replace(edge=None)
        resume = Tile(id, self._name(attempt), act, state, picture, colours, size=15)
        button = partial(Button, group=resume.label)
        play = button(f"play:{attempt.key}", tr("Play"), act, "good", size=14)
        id, act = f"remove:{attempt.key}", partial(self._remove, place)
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

    def _removal(self, attempt: Attempt) -> str:
        return tr("Removed {game}", game=self._name(attempt))

    def _remove(self, place: int) -> None:
        attempt = self._removed[place] = self._cards[place]
        self._tell(self._shelf.remove([attempt]))
        if self._shelf.latest_of(attempt):  # another window has played on, so it stays
            self.catch_up()
        else:
            self.context.host.announce(self._removal(attempt))
            self.focus = self.focus and f"put-back:{attempt.key}"

    def _put_back(self, place: int) -> None:
        self._tell(self._shelf.put_back(self._removed.pop(place)))
        self.focus = self.focus and f"resume:{self._cards[place].key}"

    def _tell(self, is_stored: bool) -> None:
        text = tr("The change cannot be stored now. Slant keeps trying.")
        self.say(None if is_stored else Message(tr("Not saved"), text, "bad"))
