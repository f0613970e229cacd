"""A few lines and a link to pass on."""

from functools import partial
from typing import Final

from game.core.grid import EMPTY
from game.core.puzzle import Puzzle
from game.formats.tatham import read_id, write_id
from game.profile.results import help_had
from game.text import phrase, tr
from game.text.quantities import clock_text
from game.ui.framework.clipboard import CopyingPage
from game.ui.framework.column import GAP, ROW, Column
from game.ui.framework.naming import attempt_name
from game.ui.framework.routes import ToShare
from game.ui.framework.screen import Context
from game.ui.screens.exchange.export import ExportPage
from game.ui.toolkit.widgets import Button, Label, Panel

# A desktop game has no address of its own, and anyone can play a puzzle here.
TATHAM_PAGE: Final = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/slant.html"
MOST_SHOWN: Final = 1200
LEAST_PICTURE: Final = 100
ROOM_FOR_NEWS: Final = 70  # so that no button moves when "Copied" appears


class SharePage(CopyingPage):
    title = phrase("Share")

    def __init__(
        self, context: Context, result: ToShare | None = None, draft: Puzzle | None = None
    ) -> None:
        """With no result or draft, the current puzzle."""
        super().__init__(context)
        self._is_a_puzzle, address = result is None, context.host.page_address()
        self._export = self.opener(partial(ExportPage, draft=draft))
        lines, fragment = ((), write_id(draft)) if draft else result or _current_puzzle(context)
        self._puzzle = read_id(fragment)
        address = address or (TATHAM_PAGE if self._is_a_puzzle else None)
        self._lines = (*lines, f"{address}#{fragment}") if address else lines

    def build(self, column: Column) -> None:
        shown = [line[:MOST_SHOWN] + "…" * (len(line) > MOST_SHOWN) for line in self._lines]
        heights = [column.painter.height(line, column.width - 24, 14) for line in shown]
        buttons = 1 + self.context.host.has_share_sheet + self._is_a_puzzle
        side = self.room_left(column) - sum(heights) - 20 - buttons * (ROW + GAP) - ROOM_FOR_NEWS
        if (side := min(side, column.width)) >= LEAST_PICTURE:
            column.board(self._puzzle, [EMPTY] * self._puzzle.grid.cell_count, side)
        box = column.take(sum(heights) + 20)
        column.add(Panel(column.theme.card, column.theme.outline, 11), box)
        line_box = box.inset(12, 10)._replace(h=0)
        for line, height in zip(shown, heights, strict=True):
            line_box = line_box._replace(y=line_box.bottom, h=height)
            column.add(Label(line, 14), line_box)
        is_link = len(self._lines) == 1
        label = tr("Copy the link") if is_link else tr("Copy")
        text, copied = "\n".join(self._lines), tr("Link copied") if is_link else tr("Copied")
        copy = partial(self.copy, text, copied)
        if self.context.host.has_share_sheet:
            send = partial(copy, by_share_sheet=True)
            column.row(Button("send", tr("Send…"), send, "primary"))
            column.row(Button("copy-link", label, copy))
        else:
            column.row(Button("copy-link", label, copy, "primary"))
        if self._is_a_puzzle:
            column.row(Button("export", tr("Export for other programs"), self._export))


def _current_puzzle(context: Context) -> ToShare:
    mode, lines = context.free_play, []
    attempt = mode.attempt
    if mode.won and not (attempt.came_solved or attempt.solved_before):
        helped, time = help_had(attempt), clock_text(attempt.seconds)
        lines = [
            tr("Slant: {puzzle}", puzzle=attempt_name(attempt, mode.journey)),
            tr("Solved in {time}", time=tr("{time}, with help", time=time) if helped else time),
        ]
    return ToShare(tuple(lines), write_id(attempt.game.puzzle))
