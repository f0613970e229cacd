"""A solve in review: where the time went, and the moment most worth seeing again."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from game.core.grid import SLASH
from game.core.hints.lessons import LESSONS
from game.core.solver.deduction import Deduction
from game.core.wording import Marks, explain, techniques_line
from game.modes.free_play import review
from game.modes.free_play.next_up import after_win
from game.modes.lesson import Explained, Revisit
from game.text import phrase, sentences, stopped, tr
from game.text.quantities import clock_text
from game.ui.board.pieces import Ink
from game.ui.board.spotlight import Spotlight
from game.ui.board.view import BoardView
from game.ui.framework.advice import advice_spotlight, capitalised, slide_message
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.routes import ToLesson, ToPosition
from game.ui.framework.screen import Context, Screen, spoken
from game.ui.input.commands import Command
from game.ui.toolkit.art import stroke
from game.ui.toolkit.box import Box
from game.ui.toolkit.card import Card
from game.ui.toolkit.layout import Plan, Plans, arrange
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Action, Button, CardButton, Label, Message, Widget

PASSED_ON = Command.ACCEPT, Command.NEW, Command.DAILY, Command.MENU, Command.UNDO, Command.SHARE
KEY: Final = 22  # its height
_PLAN: Final = Plan(("back:0 title",), ("next",))
_POSITION_PLAN: Final = _PLAN._replace(below=("lesson done",))
PLANS: Final = Plans((_PLAN,), (_PLAN,), least_message=KEY + 98)


def _inks(theme: Theme) -> tuple[Ink, Ink, Ink]:
    """Quick, slow and stuck, each thicker than the last."""
    return Ink(theme.teal, swell=0.8), Ink(theme.amber, swell=1.5), Ink(theme.coral, swell=2.2)


@dataclass(frozen=True)
class KeyEntry(Widget):
    words: str
    ink: Ink

    def draw(self, painter: Painter) -> None:
        width = min(painter.width(self.words, 13), self.box.w - 22)
        whole = self.box.middle(width + 22, self.box.h)
        thickness = painter.pixels(3 * self.ink.swell)
        line = stroke(painter.pixels(10), thickness, SLASH, self.ink.colour)
        painter.sprite(line, (whole.x + 9, whole.centre[1]))
        painter.write(self.words, whole._replace(x=whole.x + 22, w=width), 13, painter.theme.soft)


class ReviewScreen(Screen):
    starts_at = "revisit", "next"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._mode = mode = context.free_play
        self._game = mode.game
        self._view = BoardView(mode.game.puzzle, mode.game.board)
        self._view.won = True
        self._review = review.review_of(mode.attempt)
        self._onward = after_win(mode, context.player.results()).label
        self._step: Deduction | None = None
        if moment := self._review.moment:
            self._view.spotlight = Spotlight(Marks(shaded=(moment.cell,)))
            finding = review.step_at(mode.game.puzzle, moment.board, moment.cell)
            self.task.start(finding, self._note_step)

    def introduction(self) -> str:
        return sentences(stopped(tr("Review")), spoken(self._message()))

    def _note_step(self, step: Deduction | None) -> None:
        self._step = step

    def update(self, seconds: float) -> bool:
        is_stale = self._mode.game is not self._game or not self._mode.won
        if is_stale:  # another window has gone on
            self.back()
        return is_stale

    def compose(self, area: Box) -> list[Widget]:
        painter, puzzle = self.context.painter, self._game.puzzle
        quick, slow, stuck = inks = _inks(painter.theme)
        self._view.inks = dict.fromkeys(range(len(self._game.board)), quick) | {
            cell: stuck if seconds >= review.STUCK_SECONDS else slow
            for cell, seconds in self._review.seconds.items()
            if seconds >= review.SLOW_SECONDS
        }
        board, room, slots, _ = arrange(area, PLANS, puzzle.columns, puzzle.rows, painter.growth**2)
        key = room.middle(min(room.w, 330), KEY)._replace(y=room.y).split([1, 1, 1], 2)
        entries = zip((tr("quick"), tr("slow"), tr("stuck")), inks, key, strict=True)
        card = Card.of(self._message())
        height = min(card.height_for(painter, room.w), room.h - KEY - 10)
        go_on = partial(self.context.home, Command.ACCEPT)
        return [
            Button("back", tr("Back"), self.back, "flat", "back", box=slots["back"]),
            Label(tr("Review"), 22, "Bold", box=slots["title"]),
            *self._view.widgets(painter, board, self.context.settings._replace(ribbons=False)),
            *(KeyEntry(words, ink, box=box) for words, ink, box in entries),
            card.at(room._replace(y=room.y + KEY + 10, h=height)),
            Button("next", self._onward, go_on, "good", size=17, box=slots["next"]),
        ]

    def _message(self) -> Message:
        moment, effort = self._review.moment, self._mode.win.effort
        if moment is None and self._review.is_whole:
            return Message(tr("A smooth solve"), tr("No long stall, and no slip."), "good")
        if moment is None:
            plain = tr("Every number is met, and no loop closes.")
            return Message(tr("Solved"), techniques_line(effort.techniques) if effort else plain)
        if moment.stall is None:
            title = tr("Your first slip")
        elif self.context.settings.hide_clock:
            title = tr("Your longest stall")
        else:
            title = tr("{time} on one step", time=clock_text(moment.stall))
        idea = self._step and tr(LESSONS[self._step.technique].title)
        text = tr("The idea to use there: {idea}.", idea=idea) if idea else ""
        position = ToPosition(self._game.puzzle, moment.board, moment.cell, moment.stall is None)
        show = CardButton("revisit", tr("Show me"), self.opener(position))
        return Message(title, text, "hint", show)

    def shortcuts(self) -> dict[Command, Action]:
        return {each: partial(self.context.home, each) for each in PASSED_ON}


class PositionScreen(BoardScreen[Revisit]):
    """That moment, with the step that was there and its lesson."""

    plans = Plans((_POSITION_PLAN,), (_POSITION_PLAN,), least_message=112)

    def __init__(self, context: Context, position: ToPosition) -> None:
        super().__init__(context, Revisit(*position))
        self._slipped = position.slipped
        self.title = phrase("Before the slip") if position.slipped else phrase("Where you stalled")

    def tell_news(self) -> None:
        puzzle = self.mode.game.puzzle
        if isinstance(news := self.mode.news, Explained):
            step = news.step
            self.controller.view.point_at(advice_spotlight(step, puzzle))
            title = capitalised(explain(puzzle, step.board_before, step.deduction).title)
            title = tr("The slip") if self._slipped and step.place == 0 else title
            self.say(slide_message(title, step, "hint", self.mode))
        else:
            self.say(Message(tr("No step"), tr("Reasoning got no further here.")))

    def part(self, name: str) -> Widget | None:
        match name, self.mode.news:
            case "lesson", Explained(step):
                return Button(name, tr("Lesson"), self.opener(ToLesson(step.deduction.technique)))
            case "done", _:
                return Button(name, tr("Done"), self.back, "primary")
        return super().part(name)
