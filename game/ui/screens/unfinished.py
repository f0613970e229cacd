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
        self._cards: list[Attempt] = []
        self._removed: set[Attempt] = set()  # they keep their places, so no card slides under a tap
        self.catch_up()

    def catch_up(self) -> None:
        before, self._cards = self._cards, self._shelf.kept()
        self._removed = {each for each in self._removed if not self._shelf.latest_of(each)}
        for place, attempt in enumerate(before):
            if attempt in self._removed:
                self._cards.insert(place, attempt)

    def build(self, column: Column) -> None:
        if not self._cards:
            column.text(tr("A puzzle that you leave half done waits for you here."), soft=True)
        shown = [self._cards[index] for index in self.shown(column, len(self._cards))]
        across = max(min(int(column.width / 175), 4 if len(self._cards) > 3 else 3), 2)
        width = (column.width + GAP) / across
        words = (WORDS_HEIGHT + 14 * (width < 200)) * column.painter.growth  # a narrow one wraps
        height = min(width + words + TARGET, self.frame.h - HEADER - GAP)
        for start in range(0, len(shown), across):
            boxes = column.take(height).split([1] * across, GAP)
            for attempt, box in zip(shown[start:], boxes, strict=False):
                add = self._add_gap if attempt in self._removed else self._add_game
                add(column, attempt, box)

    def _add_gap(self, column: Column, attempt: Attempt, box: Box) -> None:
        theme = column.theme
        words, button = stacked(box.inset(14), [TARGET * 1.5, TARGET], 0)
        id, act = f"put-back:{attempt.key}", partial(self._put_back, attempt)
        column.add(Panel(theme.paper, theme.pressed, CORNER), box)
        column.add(Label(self._removal(attempt), 14, align="centre", colour=theme.soft), words)
        column.add(Button(id, tr_in("a removal", "Undo"), act, group=self._name(attempt)), button)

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

    def _removal(self, attempt: Attempt) -> str:
        return tr("Removed {game}", game=self._name(attempt))

    def _remove(self, attempt: Attempt) -> None:
        self._removed.add(attempt)
        self._tell(self._shelf.remove([attempt]))
        if self._shelf.latest_of(attempt):  # another window has played on, so it stays
            self.catch_up()
        else:
            self.context.host.announce(self._removal(attempt))
            self.focus = self.focus and f"put-back:{attempt.key}"

    def _put_back(self, attempt: Attempt) -> None:
        self._removed.remove(attempt)
        self._tell(self._shelf.put_back(attempt))
        self.focus = self.focus and f"resume:{attempt.key}"

    def _tell(self, is_stored: bool) -> None:
        text = tr("The change cannot be stored now. Slant keeps trying.")
        self.say(None if is_stored else Message(tr("Not saved"), text, "bad"))
