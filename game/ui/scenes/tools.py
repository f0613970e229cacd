"""A solver's tools: checkpoints, pencil marks, and aids that are off until asked for."""

from game.ui.column import Column
from game.ui.draw.widgets import Button
from game.ui.page import Page
from game.ui.scenes.settings import add_switch

AIDS = (
    ("colour_chains", "Colour by chain", "Connected diagonals share a colour."),
    ("fade_grounded", "Fade what reaches the border", "Inland chains stand out."),
    ("dim_finished", "Dim finished numbers", "Once met, with all their cells filled."),
    ("nudge_first", "Nudge first", "Hint says where, then why, then draws."),
    ("draw_by_stroke", "Draw by stroke", "Drag along a diagonal to draw it."),
    ("swap_taps", "Swap the order", "An empty cell takes / first."),
)


class Tools(Page):
    title = "Solver’s tools"

    def build(self, column: Column) -> None:
        app = self.app
        actions = (
            (
                "Set a checkpoint",
                "Try an idea, then keep it or revert",
                lambda: app.home().toolbar.set_checkpoint(),
            ),
            (
                "Pencil marks",
                "Note that two cells slant alike",
                lambda: app.home().toolbar.toggle_pencil(),
            ),
            (
                "Back to last correct position",
                "Counts as a hint",
                lambda: app.home().hinter.return_to_correct(),
            ),
        )
        for label, detail, action in actions:
            column.row(
                Button(label, action, detail=detail, enabled=not app.play.editor.locked), height=56
            )
        column.heading("Aids")
        for name, label, detail in AIDS:
            add_switch(column, app, name, label, detail)
