"""The current puzzle as a link, an ID or a file."""

from functools import partial
from typing import TYPE_CHECKING, Final

from game.core.puzzle import PuzzleError
from game.formats.tatham import write_id
from game.formats.writers import WRITERS, Writer
from game.ui.column import Column
from game.ui.draw.widgets import Button, Label, Message, Panel
from game.ui.page import Page
from game.ui.scenes.importing import hand_over

if TYPE_CHECKING:
    from game.ui.app import App

# A desktop game has no address of its own, and anyone can play a puzzle here.
TATHAM_PAGE: Final = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/slant.html"
MOST_SHOWN: Final = 1200


class SharePage(Page):
    title = "Share"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._game = app.play.game
        self._link = f"{app.host.page_address() or TATHAM_PAGE}#{write_id(self._game.puzzle)}"
        self._copy("Link", self._link)

    def build(self, column: Column) -> None:
        shown = self._shown if len(self._shown) <= MOST_SHOWN else self._shown[:MOST_SHOWN] + "…"
        box = column.take(column.painter.height(shown, column.width - 24, 14) + 20)
        column.add(Panel(column.theme.card, column.theme.edge, 11), box)
        column.add(Label(shown, 14), box.inset(12, 10))
        column.row(Button("Copy the link", partial(self._copy, "Link", self._link), "primary"))
        column.heading("For other programs")
        for name, writer in WRITERS.items():
            column.row(
                Label(writer.label, 15, "SemiBold"),
                Button("Copy", partial(self._write, writer, None), name=f"copy:{name}"),
                Button("Save", partial(self._write, writer, f"slant-{name}"), name=f"save:{name}"),
                height=44,
                weights=[2, 1, 1],
            )

    def _write(self, writer: Writer, stem: str | None) -> None:
        try:
            text = writer.write(self._game)
        except PuzzleError as error:
            self.complain("Not in this format", error)
            return
        if stem:
            hand_over(self, stem + writer.suffix, text)
        else:
            self._copy(writer.label, text)

    def _copy(self, label: str, text: str) -> None:
        self._shown = self._link if "\n" in text else text
        if self.app.host.copy(text):
            self.say(Message(f"{label} copied", tone="good"))
        else:
            self.complain("Not copied", "the clipboard is out of reach, but Save still works")
