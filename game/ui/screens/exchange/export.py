"""The current game, for other programs and for a printer."""

from functools import partial

from game.core.game import Game
from game.core.puzzle import Puzzle, PuzzleError
from game.formats.writers import WRITERS, Writer
from game.text import phrase, tr
from game.ui.framework.column import Column
from game.ui.framework.screen import Context, complaint
from game.ui.screens.exchange.handing import CopyingPage, hand_over
from game.ui.toolkit.widgets import Button, Label


class ExportPage(CopyingPage):
    title = phrase("Export")

    def __init__(self, context: Context, draft: Puzzle | None = None) -> None:
        super().__init__(context)
        self._draft = draft
        self._pdf_saver = None
        if context.host.is_window and context.capabilities.reaches_outside:
            from game.ui.screens.exchange.saving_pdf import PdfSaver

            self._pdf_saver = PdfSaver(self, draft)

    def build(self, column: Column) -> None:
        for name, writer in WRITERS.items():
            label = tr(writer.label)
            copy, save = (partial(self._write, writer, stem) for stem in (None, f"slant-{name}"))
            column.row(
                Label(label, 15, "SemiBold"),
                Button(f"copy:{name}", tr("Copy"), copy, group=label),
                Button(f"save:{name}", tr("Save"), save, group=label),
                height=44,
                weights=[2, 1, 1],
            )
        if self._pdf_saver:
            self._pdf_saver.build(column)

    def _write(self, writer: Writer, stem: str | None) -> None:
        try:
            text = writer.write(Game(self._draft) if self._draft else self.context.free_play.game)
        except PuzzleError as error:
            self.say(complaint(tr("Not in this format"), error))
            return
        if stem:
            hand_over(self, stem + writer.suffix, text)
        else:
            self.copy(text, tr("{format} copied", format=tr(writer.label)))
