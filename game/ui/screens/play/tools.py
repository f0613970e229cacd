"""A solver's tools: checkpoints, pencil marks, and aids that are off until asked for."""

from typing import Final

from game.text import phrase, tr
from game.ui.framework.column import Column
from game.ui.framework.page import Page
from game.ui.input.commands import Command
from game.ui.toolkit.widgets import Button

# The setting, its label and its detail.
AIDS: Final = (
    ("colour_chains", phrase("Colour by chain"), phrase("Connected diagonals share a colour.")),
    ("fade_grounded", phrase("Fade what reaches the border"), phrase("Inland chains stand out.")),
    (
        "dim_finished",
        phrase("Dim finished numbers"),
        phrase("Once met, with all their cells filled."),
    ),
    ("hide_clashes", phrase("Hide clashes"), phrase("They show only when you press Check.")),
    ("nudge_first", phrase("Nudge first"), phrase("Hint says where, then why, then draws.")),
    ("draw_by_stroke", phrase("Draw by stroke"), phrase("Drag along a diagonal to draw it.")),
    ("swap_taps", phrase("Swap the order"), phrase("An empty cell takes / first.")),
)


class Tools(Page):
    title = phrase("Solver’s tools")

    def build(self, column: Column) -> None:
        home, playing = self.context.home, not self.context.free_play.won
        actions = (
            (
                "checkpoint",
                tr("Set a checkpoint"),
                tr("Try an idea, then keep it or revert"),
                lambda: home().set_checkpoint(),
            ),
            (
                "pencil",
                tr("Pencil marks"),
                tr("Note that two cells slant alike"),
                lambda: home(Command.PENCIL),
            ),
            (
                "last-correct",
                tr("Back to last correct position"),
                tr("Counts as a hint"),
                lambda: home().return_to_correct(),
            ),
        )
        for id, label, detail, action in actions:
            column.row(Button(id, label, action, detail=detail, enabled=playing), height=56)
        column.heading(tr("Aids"))
        for name, label, detail in AIDS:
            column.setting(self.context.player, name, tr(label), tr(detail))
