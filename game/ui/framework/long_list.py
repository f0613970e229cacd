"""A page for a list that may have thousands of entries."""

from functools import partial
from typing import Final

from game.text import tr, tr_plural
from game.ui.framework.column import Column
from game.ui.framework.page import Page
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label

PER_PAGE: Final = 30


class LongList(Page):
    start_index = _left = 0

    def shown(self, column: Column, count: int) -> range:
        self.start_index = min(self.start_index, max(count - 1, 0) // PER_PAGE * PER_PAGE)
        start, end = self.start_index, min(self.start_index + PER_PAGE, count)
        self._left = count - end
        if count > PER_PAGE:
            place = tr("{first} to {last} of {total}", first=start + 1, last=end, total=count)
            earlier, later = partial(self._turn, -1), partial(self._turn, 1)
            column.row(
                Button("earlier", tr("Earlier"), earlier, icon="back", enabled=start > 0),
                Label(place, align="centre"),
                Button("later", tr("Later"), later, icon="forward", enabled=end < count),
                weights=[0, 1, 0],
            )
        return range(start, end)

    def _built(self, inner: Box, top: float, stretch: float = 1) -> Column:
        column = super()._built(inner, top, stretch)
        if self._left:  # the arrows have scrolled away by here
            label = tr_plural("{count} more", "{count} more", self._left)
            column.row(Button("next-page", label, partial(self._turn, 1)))
        return column

    def _turn(self, pages: int) -> None:
        self.start_index += pages * PER_PAGE
        self.scroll = 0
