"""A few lines and a link to pass on, and the current game for other programs."""

from functools import partial
from typing import Final

from game.core.puzzle import PuzzleError
from game.formats.tatham import write_id
from game.formats.writers import WRITERS, Writer
from game.text import phrase, tr
from game.text.quantities import clock_text
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.naming import attempt_name
from game.ui.framework.page import Page
from game.ui.framework.routes import To, ToShare
from game.ui.screens.exchange.files import hand_over
from game.ui.toolkit.widgets import Button, Label, Message, Panel

# A desktop game has no address of its own, and anyone can play a puzzle here.
TATHAM_PAGE: Final = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/slant.html"
MOST_SHOWN: Final = 1200


class CopyingPage(Page):
    """It says that a text is copied only once the host does."""

    _success = ""

    def copy(self, text: str, success: str) -> None:
        self.message, self._success = None, success
        self.context.host.copy(text)

    def share(self, text: str, success: str) -> None:
        """The success is that of a copy, should it come to that."""
        self.message, self._success = None, success
        self.context.host.share(text)

    def update(self, seconds: float) -> bool:
        copied = self.context.host.take_copy_result()
        if copied and self._success:
            self.say(Message(self._success, tone="good"))
        elif copied is False:
            self.complain(tr("Not copied"), tr("the clipboard is out of reach"))
        return super().update(seconds) or copied is not None


class SharePage(CopyingPage):
    title = phrase("Share")

    def __init__(self, context: Context, result: ToShare | None = None) -> None:
        """With no result, the current puzzle."""
        super().__init__(context)
        self._is_a_puzzle, address = result is None, context.host.page_address()
        lines, fragment = result or _current_puzzle(context)
        address = address or (TATHAM_PAGE if self._is_a_puzzle else None)
        self._lines = (*lines, f"{address}#{fragment}") if address else lines

    def build(self, column: Column) -> None:
        shown = [line[:MOST_SHOWN] + "…" * (len(line) > MOST_SHOWN) for line in self._lines]
        heights = [column.painter.height(line, column.width - 24, 14) for line in shown]
        box = column.take(sum(heights) + 20)
        column.add(Panel(column.theme.card, column.theme.edge, 11), box)
        line_box = box.inset(12, 10)._replace(h=0)
        for line, height in zip(shown, heights, strict=True):
            line_box = line_box._replace(y=line_box.bottom, h=height)
            column.add(Label(line, 14), line_box)
        is_link = len(self._lines) == 1
        label = tr("Copy the link") if is_link else tr("Copy")
        text, copied = "\n".join(self._lines), tr("Link copied") if is_link else tr("Copied")
        copy = partial(self.copy, text, copied)
        if self.context.host.has_share_sheet:
            column.row(Button("send", tr("Send…"), partial(self.share, text, copied), "primary"))
            column.row(Button("copy-link", label, copy))
        else:
            column.row(Button("copy-link", label, copy, "primary"))
        if self._is_a_puzzle:
            column.row(Button("export", tr("Export for other programs"), self.opener(To.EXPORT)))


def _current_puzzle(context: Context) -> ToShare:
    mode, lines = context.free_play, []
    attempt = mode.attempt
    if mode.won and not (attempt.came_solved or attempt.solved_before):
        helped = attempt.hints or attempt.head_start
        time = clock_text(attempt.seconds)
        lines = [
            tr("Slant: {puzzle}", puzzle=attempt_name(attempt, mode.journey)),
            tr("Solved in {time}", time=tr("{time}, with help", time=time) if helped else time),
        ]
    return ToShare(tuple(lines), write_id(attempt.game.puzzle))


class ExportPage(CopyingPage):
    title = phrase("Export")

    def build(self, column: Column) -> None:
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
            text = writer.write(self.context.free_play.game)
        except PuzzleError as error:
            self.complain(tr("Not in this format"), error)
            return
        if stem:
            hand_over(self, stem + writer.suffix, text)
        else:
            self.copy(text, tr("{format} copied", format=tr(writer.label)))
