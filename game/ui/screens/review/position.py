"""A position from an earlier solve."""

from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.page import Page
from game.ui.framework.routes import ToPosition


class PositionScreen(Page):
    def __init__(self, context: Context, position: ToPosition) -> None:
        super().__init__(context)

    def build(self, column: Column) -> None: ...
