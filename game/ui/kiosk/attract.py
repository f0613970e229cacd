"""What a passer-by sees: a solve, a Rush and the scores, in turn."""

from typing import Final

from game.core.wording import explain
from game.modes.demo import Began, Ended, Hurried, RushDemo, SolveDemo
from game.modes.hint import HintStep
from game.modes.mode import Signal
from game.text import tr
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.framework.advice import advice_spotlight, capitalised
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.screen import Context
from game.ui.input.commands import Command
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.kiosk.home import language_buttons
from game.ui.kiosk.idle import AnyTouch
from game.ui.kiosk.poster import Poster, high_scores, masthead, poster_in
from game.ui.screens.rush import dashboard
from game.ui.screens.rush.words import call_words
from game.ui.toolkit.box import Box, stacked
from game.ui.toolkit.card import Card
from game.ui.toolkit.widgets import Action, Button, Label, Message, Widget

SCORES_SECONDS: Final = 9.0


class Attract(BoardScreen[SolveDemo | RushDemo]):
    """It is silent, since it runs all day."""

    is_arcade = True

    def __init__(self, context: Context, wake: Action, venue: str) -> None:
        super().__init__(context, SolveDemo(context.host))
        self._wake, self._venue = wake, venue
        self.board_changed()
        self._dashboard: dashboard.Dashboard | None = None  # during the Rush
        self._scores_left = 0.0  # seconds

    @property
    def scene(self) -> str:
        return "scores" if self._scores_left > 0 else "rush" if self._dashboard else "solve"

    def update(self, seconds: float) -> bool:
        if self.scene == "scores":
            self._scores_left -= seconds
            return self._scores_left <= 0
        has_changed = super().update(seconds)
        if self.mode.is_over:
            self._next_scene()
            return True
        return bool(self._dashboard and self._dashboard.advance(seconds)) or has_changed

    def _next_scene(self) -> None:
        context = self.context
        if "rush" not in context.capabilities.modes:
            self.mode = SolveDemo(context.host)
        elif self._dashboard:
            self._scores, self._scores_left = context.scores.all(), SCORES_SECONDS
            self.mode, self._dashboard = SolveDemo(context.host), None
        else:
            self.mode = RushDemo(context.player, context.host)
            self._dashboard = dashboard.Dashboard(context, self.mode, play=lambda sound: None)
        self.mode.emit(Signal.NEW_GAME)
        self.mode.emit(Signal.NEWS)

    def board_changed(self) -> None:
        self.controller.speaks = self.controller.celebrates = False

    def handle(self, event: object) -> None:
        super().handle(event)
        if self._dashboard:
            self._dashboard.handle(event, self.controller.view)

    def tell_news(self) -> None:
        puzzle, view = self.mode.game.puzzle, self.controller.view
        view.spotlight = NO_SPOTLIGHT
        match self.mode.news:
            case Began():
                rules = tr("One diagonal in each cell. Numbers count them. No loops.")
                self.message = Message(tr("Watch"), rules)
            case HintStep(deduction, board) as step:
                title = capitalised(explain(puzzle, board, deduction).title)
                if len(step.slides) > 1:
                    title = tr(
                        "{idea} · {number} of {total}",
                        idea=title,
                        number=step.place + 1,
                        total=len(step.slides),
                    )
                view.point_at(advice_spotlight(step, puzzle))
                self.message = Message(title, step.text, "hint")
            case Hurried():
                self.message = Message(tr("And so on"), tr("Every step has a reason. No guessing!"))
            case Ended():
                self.message = Message(tr("Solved"), tr("Your turn?"), "good")

    def compose(self, area: Box) -> list[Widget]:
        has_languages = len(self.context.capabilities.languages) > 1
        poster = poster_in(area, self.scene != "scores", has_languages)
        languages = language_buttons(self.context, self._wake, poster.languages.h * 0.36)
        if self.scene == "scores":
            scene = high_scores(self.context, self._scores, poster.words)
        else:
            scene = self._rush(self._dashboard, poster) if self._dashboard else self._solve(poster)
        size = poster.button.h * 0.42
        return [
            *masthead(self._venue, poster.logo),
            *scene,
            Button("wake", tr("Touch to play"), self._wake, "good", size=size, box=poster.button),
            *map(Widget.at, languages, poster.languages.split([1] * len(languages), 6)),
        ]

    def _solve(self, poster: Poster) -> list[Widget]:
        widgets, room = self.controller.widgets(poster.board), poster.words
        if self.message:
            widgets.append(self._largest_card(self.message, room))
        return widgets

    def _largest_card(self, message: Message, room: Box) -> Card:
        for size in range(int(room.w / 13), 13, -1):
            card = Card.of(message, size)
            if (height := card.height_for(self.context.painter, room.w)) <= room.h:
                return card.at(room.middle(room.w, height))
        return Card.of(message).at(room)

    def _rush(self, board: dashboard.Dashboard, poster: Poster) -> list[Widget]:
        room, theme = poster.words, self.context.painter.theme
        height = min(room.h * 0.7, dashboard.HEIGHT * room.w / 270)
        line, figures = stacked(room, [min(room.h - height - 4, height * 0.6), height], 24)
        words = call_words(board.call)[0] if board.call else tr("Rush: beat the clock")
        size = min(line.h * 0.7, room.w / 12)
        return [
            *board.board(self.controller.view, poster.board, self.controller.widgets),
            Label(words, size, "Bold", "centre", theme.amber, box=line),
            *board.figures(figures),
            *board.effects(),
        ]

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler:
        under = (each.action for each in self.context.controls() if each.box.holds(press.spot))
        return AnyTouch(next(under, None) or self._wake)

    def back(self) -> None:
        self._wake()

    def command(self, command: Command) -> bool:
        self._wake()
        return True
