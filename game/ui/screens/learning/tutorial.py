"""Shows the tutorial."""

from typing import Final

from game.modes.tutorial import STAGES, Tutorial
from game.text import tr
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.context import Context
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.widgets import Button, Label, Message, Widget

_PLAN: Final = Plan(("back:0 title:3 count:1",), ("next",))


class TutorialScreen(BoardScreen[Tutorial]):
    plans = Plans((_PLAN,), (_PLAN,), least_message=96)

    def __init__(self, context: Context) -> None:
        super().__init__(context, Tutorial(context.player))

    def tell_news(self) -> None:
        if self.mode.news is None:
            return
        stage, done = self.mode.news
        if done:
            self.say(Message(tr(stage.moral_title), tr(stage.moral), "good"))
            self.focus = "next"
            return
        self.focus = None
        if self.context.device.by_keyboard:
            self.editor.view.cursor = 0
        self.say(Message(tr(stage.title), tr(stage.task, how=self._how()), "hint"))

    def part(self, name: str) -> Widget:
        mode = self.mode
        match name:
            case "back":
                return self.back_button()
            case "title":
                return Label(tr("Tutorial"), 22, "Bold")
            case "count":
                place = tr("{number} of {total}", number=mode.number, total=len(STAGES))
                return Label(place, 15, align="right")
            case "next" if mode.won:
                label = tr("Play a puzzle") if mode.on_last_stage else tr("Next")
                return Button(name, label, self._go_on, "good")
            case "next":
                return Button("skip", tr("Skip"), self._go_on)
        raise LookupError(name)

    def _how(self) -> str:
        if self.context.device.by_keyboard:
            return tr("Arrows pick a cell. Press Space to draw a diagonal, and again to turn it.")
        if self.context.device.by_touch:
            return tr("Tap a cell to draw a diagonal, and again to turn it.")
        return tr("Click a cell to draw a diagonal, and again to turn it.")

    def _go_on(self) -> None:
        if not self.mode.go_on():
            self.context.home()
