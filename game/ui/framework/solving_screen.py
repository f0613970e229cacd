"""A board with hints."""

from typing import TYPE_CHECKING, TypeVar

from game.core.hints.finder import Mistake, Stuck
from game.modes.free_play.solving import Checked
from game.modes.hint import Advice, HintStep, Reveal
from game.ui.board.speech import clash_words
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.framework.advice import advice_message, advice_spotlight, check_message
from game.ui.framework.board_screen import BoardScreen
from game.ui.input.commands import Command
from game.ui.toolkit.widgets import Action, Message

if TYPE_CHECKING:  # the first frame has no need of Rush
    from game.modes.free_play.mode import FreePlay
    from game.modes.rush.keeping import Rush

S = TypeVar("S", bound="FreePlay | Rush")


class SolvingScreen(BoardScreen[S]):
    def own_message(self) -> Message | None:
        """For news that only this screen's mode has."""
        return None

    def advice_message(self, advice: Advice) -> Message:
        return advice_message(advice, self.mode.hints)

    def game_changed(self) -> None:
        super().game_changed()
        if self.mode.news is None:
            self.message = None

    def tell_news(self) -> None:
        mode, view = self.mode, self.controller.view
        news, advice = mode.news, mode.hints.advice
        is_advice = isinstance(news, HintStep | Mistake | Stuck | Reveal)
        has_marks = is_advice or (mode.won and not isinstance(news, Checked))
        marks = advice_spotlight(advice, mode.game.puzzle) if advice and has_marks else NO_SPOTLIGHT
        view.point_at(marks)
        if isinstance(news, Checked):
            self.say(check_message(news))
            if news.clashes:
                self.context.host.announce(clash_words(mode.game.puzzle, news.clashes))
        elif advice and is_advice:
            if isinstance(advice, HintStep):
                self.context.sounds.play("hint")
            self.say(self.advice_message(advice))
        elif (message := self.own_message()) and mode.won and isinstance(advice, HintStep):
            self.say(message._replace(text=advice.text))
        else:
            self.say(message)

    def shortcuts(self) -> dict[Command, Action]:
        return {Command.HINT: self.mode.hint, Command.UNDO: self.mode.undo}
