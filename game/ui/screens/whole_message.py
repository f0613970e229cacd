"""A message in full, where its card had no room for it."""

from game.ui.framework.column import Column
from game.ui.framework.screen import Context
from game.ui.framework.sheet import Sheet
from game.ui.toolkit.widgets import Button, CardButton, Message


class WholeMessage(Sheet):
    width = 440

    def __init__(self, context: Context, whole: Message) -> None:
        super().__init__(context)
        self._whole = whole

    def heading(self) -> str:
        return self._whole.title

    def build(self, column: Column) -> None:
        column.text(self._whole.text)
        if button := self._whole.button:
            column.row(Button(button.id, button.label, lambda: self._follow(button), "primary"))

    def _follow(self, button: CardButton) -> None:
        self.back()
        button.action()
