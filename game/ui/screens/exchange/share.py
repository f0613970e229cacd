"""The current puzzle as a link, an ID or a file."""

from functools import partial
from typing import Final

from game.core.puzzle import PuzzleError
from game.formats.tatham import write_id
from game.formats.writers import WRITERS, Writer
from game.text import phrase, tr
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.page import Page
from game.ui.screens.exchange.files import hand_over
from game.ui.toolkit.widgets import Button, Label, Message, Panel

# A desktop game has no address of its own, and anyone can play a puzzle here.
TATHAM_PAGE: Final = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/slant.html"
MOST_SHOWN: Final = 1200


class SharePage(Page):
    title = phrase("Share")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._game = context.free_play.game
        self._link = f"{context.host.page_address() or TATHAM_PAGE}#{write_id(self._game.puzzle)}"
        self._copy_link()

    def build(self, column: Column) -> None:
        shown = self._shown if len(self._shown) <= MOST_SHOWN else self._shown[:MOST_SHOWN] + "…"
        box = column.take(column.painter.height(shown, column.width - 24, 14) + 20)
        column.add(Panel(column.theme.card, column.theme.edge, 11), box)
        column.add(Label(shown, 14), box.inset(12, 10))
        column.row(Button("copy-link", tr("Copy the link"), self._copy_link, "primary"))
        column.heading(tr("For other programs"))
        for name, writer in WRITERS.items():
            column.row(
                Label(tr(writer.label), 15, "SemiBold"),
                Button(f"copy:{name}", tr("Copy"), partial(self._write, writer, None)),
                Button(f"save:{name}", tr("Save"), partial(self._write, writer, f"slant-{name}")),
                height=44,
                weights=[2, 1, 1],
            )

    def _write(self, writer: Writer, stem: str | None) -> None:
        try:
            text = writer.write(self._game)
        except PuzzleError as error:
            self.complain(tr("Not in this format"), error)
            return
        if stem:
            hand_over(self, stem + writer.suffix, text)
        else:
            self._copy(text, tr("{format} copied", format=tr(writer.label)))

    def _copy_link(self) -> None:
        self._copy(self._link, tr("Link copied"))

    def _copy(self, text: str, success: str) -> None:
        self._shown, self.message = self._link if "\n" in text else text, None
        self._success = success
        self.context.host.copy(text)

    def update(self, seconds: float) -> bool:
        copied = self.context.host.take_copy_result()
        if copied:
            self.say(Message(self._success, tone="good"))
        elif copied is not None:
            self.complain(
                tr("Not copied"), tr("the clipboard is out of reach, but Save still works")
            )
        return super().update(seconds) or copied is not None
