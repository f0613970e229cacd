"""Find the move."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from game.core.hints.lessons import LESSONS
from game.modes.drill import SET_SIZE, Drill, Question
from game.modes.hint import move_in
from game.modes.lesson import Asked, Credit, Explained, Reply
from game.text import phrase, sentences, stopped, tr
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.framework.advice import advice_spotlight, slide_message
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.screen import Context
from game.ui.input.commands import Command
from game.ui.toolkit.box import Box, stacked
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Action, Button, Label, Message, Tone, Widget

_PLAN: Final = Plan(("back:0 title:3 tally:2",), ("onward",))
_LAST_PLAN: Final = Plan(("back:0 title",), ("onward again",))
_ORIGINS: Final = {
    "stall": phrase("Where you stalled"),
    "slip": phrase("Before the slip"),
    "missed": phrase("One that you missed"),
}


@dataclass(frozen=True)
class Pips(Widget):
    """A tick or a cross for each position so far, and a larger dot for the one in hand."""

    results: tuple[bool, ...]
    number: int

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        for place, slot in enumerate(self.box.split([1] * SET_SIZE, 2)):
            side = min(slot.w, self.box.h * 0.55)
            if place < len(self.results):
                icon, fill = ("tick", theme.teal) if self.results[place] else ("close", theme.coral)
                painter.rounded(slot.middle(side, side), side / 2, fill)
                painter.icon(icon, slot.centre, theme.card, side * 0.75)
            else:
                side, fill = (side, theme.amber) if place < self.number else (8, theme.faded)
                painter.rounded(slot.middle(side, side), side / 2, fill)


class DrillScreen(BoardScreen[Drill]):
    title = phrase("Find the move")
    plans = Plans((_PLAN,), (_PLAN,), least_message=112)

    def __init__(self, context: Context, idea: str | None = None) -> None:
        super().__init__(context, Drill(context.free_play.coach, context.host, idea))
        self._idea, self._is_summed_up, self._answered = idea, False, 0

    def current_plans(self) -> Plans:
        last = self.plans._replace(wide=(_LAST_PLAN,), tall=(_LAST_PLAN,))
        return last if self._is_summed_up else self.plans

    def introduction(self) -> str:
        place = tr("{number} of {total}", number=self.mode.number, total=SET_SIZE)
        board = sentences(stopped(place), super().introduction()) if self.mode.number else ""
        return sentences(stopped(self.heading()), board)

    def arranged(self, area: Box) -> list[Widget]:
        board = super().arranged(area)
        if not self._is_summed_up:
            return board if self.mode.question else []
        room, results = self.layout.board, tuple(self.mode.results)
        side, teal = min(room.w, room.h, 400), self.context.painter.theme.teal_text
        heights = [side * 0.45, side * 0.28, side * 0.2]
        score, pips, line = stacked(room.middle(side * 0.9, room.h), heights, 0)
        found = tr("{number}/{total}", number=sum(results), total=SET_SIZE)
        figure = Label(found, side / 3, "Bold", "centre", teal, box=score)
        words = Label(self.message.text if self.message else "", 17, align="centre", box=line)
        return [figure, Pips(results, SET_SIZE, box=pips), words]

    def card_message(self) -> Message | None:
        """The sum is only spoken, since it stands in the board's place."""
        return None if self._is_summed_up else super().card_message()

    def tell_news(self) -> None:
        mode, view = self.mode, self.controller.view
        match mode.news, mode.question:
            case _ if self._is_summed_up:
                self._sum_up()
            case Asked(Reply.AWAITED), Question(idea=idea, origin=origin):
                self.focus = None
                title = tr(_ORIGINS[origin] if origin else LESSONS[idea].title)
                task = tr("Draw one diagonal that you can be sure of.")
                self.say(Message(title, sentences(task, tr(LESSONS[idea].idea)), "hint"))
            case Asked(), Question(idea=idea):
                self.focus = None
                self.context.sounds.play("clash")
                title = tr("Nothing forces that: look again")
                self.say(Message(title, tr(LESSONS[idea].idea), "bad"))
            case Explained(step, credit), _:
                view.point_at(advice_spotlight(step, mode.game.puzzle))
                if self._answered < mode.number:
                    self._answered, view.cursor, self.focus = mode.number, None, "onward"
                    self.context.sounds.play("hint" if credit is Credit.SHOWN else "win")
                tone: Tone = "good" if step.is_at_last_slide else "hint"
                self.say(slide_message(tr(credit.value), step, tone, mode))

    def part(self, name: str) -> Widget | None:
        mode, news = self.mode, self.mode.news
        match name:
            case "back" | "title":
                return super().part(name)
            case "tally":
                return Pips(tuple(mode.results), mode.number)
            case "again":
                return Button(name, tr("Another set"), self._go_again, "good")
            case _ if self._is_summed_up:
                return Button(name, tr("Done"), self.back)
            case _ if mode.takes_moves or (isinstance(news, Explained) and not move_in(news.step)):
                return Button(name, tr("Show me"), mode.show_move, once=True)
            case _ if mode.is_over:
                return Button(name, tr("Finish"), self._sum_up, "good")
        return Button(name, tr("Next"), mode.go_on, "good", enabled=not mode.deal.running)

    @property
    def double_tap_key(self) -> object:
        return self.controller, self.mode.is_answered, self._is_summed_up

    def shortcuts(self) -> dict[Command, Action]:
        return {Command.HINT: self.mode.show_move}

    def _sum_up(self) -> None:
        found, self._is_summed_up = sum(self.mode.results), True
        self.controller.view.spotlight = NO_SPOTLIGHT
        text = tr("Every one at the first try.") if found == SET_SIZE else ""
        if not text and self.context.capabilities.keeps_records:
            text = tr("The rest come back on another day.")
        title = tr("Found: {number} of {total}", number=found, total=SET_SIZE)
        self.say(Message(title, text, "good"))

    def _go_again(self) -> None:
        self.back()
        self.context.open(partial(DrillScreen, idea=self._idea))
