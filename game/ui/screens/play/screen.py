"""The main screen, which shows free play."""

from typing import Final

from game.core.grid import EMPTY
from game.modes.free_play import solving
from game.modes.free_play.mode import FreePlay
from game.modes.free_play.win import Won
from game.modes.hint import Advice, HintStage, HintStep
from game.text import sentences, tr
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.framework import notices
from game.ui.framework.routes import Route, To, ToJourney, ToLesson
from game.ui.framework.screen import Context, progress_of
from game.ui.framework.solving_screen import SolvingScreen
from game.ui.input.commands import ARROWS, MARKING_ARROWS, Command
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.input.strays import DOUBLE_TAP_SECONDS
from game.ui.screens.exchange.safekeeping import ErasureWarning
from game.ui.screens.play import news
from game.ui.screens.play.controls import PlayControls, blank_board, play_plans
from game.ui.screens.play.race import race_bars, standing
from game.ui.screens.play.result import END, FADE_AT, Result
from game.ui.screens.play.tools import Pause
from game.ui.screens.play.winning import rival_name, win_message
from game.ui.toolkit.box import TARGET, Box
from game.ui.toolkit.layout import Layout, Plans
from game.ui.toolkit.widgets import Action, Button, CardButton, Message, Widget

ROUTES: Final = {
    Command.MENU: To.HOME,
    Command.HELP: To.HELP,
    Command.SHARE: To.SHARE,
    Command.OPEN: To.OPEN,
}
TOOLS: Final = (Command.PENCIL, Command.CHECKPOINT, Command.REVERT, *MARKING_ARROWS)
MARGIN: Final = 12  # of the board's card, which holds nothing to read
SLIM: Final = 356  # in a narrower window the title cannot have the very middle


class PlayScreen(SolvingScreen[FreePlay]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, context.free_play)
        self.task = self.mode.deal  # checking a puzzle from elsewhere is one more way to deal
        self.board_changed()
        self._board_ignores_input_until = 0.0
        self._pan_help: Message | None = None
        self._result = Result(context, END) if self.mode.won else None
        self._unshown: Message | None = None  # it is only spoken, since the screen says the same
        self._warning = ErasureWarning(self)

    def board_changed(self) -> None:
        self._controls = PlayControls(self.context, self.controller, self._toggle_pencil)

    def game_changed(self) -> None:
        super().game_changed()
        mode = self.mode
        if self._result:  # a first solve is something to lose
            self._warning.consider_soon()
        self._result = None
        if mode.won and mode.hints.advice is None:  # a hint on the last cell is to be read first
            self._show_result(0 if mode.win.is_new or mode.win.again else END)
        if mode.won:
            self.context.host.ask_to_keep_saves()
        self.context.notices.dismiss(if_shown_for=notices.READ_SECONDS)

    def handle_events(self) -> bool:
        had_events = super().handle_events()
        if self.controller.pans and self._pan_help is None:
            text = tr("Drag to move it. Press the same button to draw again.")
            self._pan_help = Message(tr("Moving the board"), text)
            self.say(self._pan_help)
        elif self._pan_help and not self.controller.pans:
            self.message = None if self.message is self._pan_help else self.message
            self._pan_help = None
        return had_events

    def update(self, seconds: float) -> bool:
        self.context.notices.show_for(seconds)
        before = self._clock_shown
        has_changed, ghost = super().update(seconds), self.mode.attempt.ghost
        if ghost and (before or 0) < int(ghost.seconds) <= self.mode.attempt.seconds:
            self.context.host.announce(tr("{name} has finished.", name=rival_name(ghost)))
        has_changed |= bool(self._result and self._result.advance(seconds))
        has_changed |= self._warning.advance(seconds)
        return has_changed or self._clock_shown != before

    @property
    def rest_seconds(self) -> float:
        """Until the clock's next second."""
        is_running = self.mode.is_timed and self.context.in_sight
        return 1 - self.mode.attempt.seconds % 1 if is_running else 1

    def update_behind(self, seconds: float, sheet: Box) -> bool:
        """In place of `update`, while the board shows round a sheet."""
        before = self._clock_shown
        if not sheet.covers(self.controller.view.viewport.card.inset(MARGIN)):
            self.mode.pass_time(seconds)
        return self._clock_shown != before

    @property
    def _clock_shown(self) -> int | None:
        is_shown = self.mode.attempt.ghost or not self.context.settings.hide_clock
        return int(self.mode.attempt.seconds) if is_shown else None

    def arranged(self, area: Box) -> list[Widget]:
        viewport, result = self.controller.view.viewport, self._result
        if result:
            viewport.fit()
        board = super().arranged(area)
        if result:
            return result.over(board, self.layout, viewport)
        if self.context.in_sight or not self.mode.is_timed:
            return board
        return blank_board(viewport.card, self.context.painter.theme)  # its clock has stopped

    def compose(self, area: Box) -> list[Widget]:
        widgets, attempt = super().compose(area), self.mode.attempt
        if attempt.ghost:
            theme = self.context.painter.theme
            widgets += race_bars(attempt, attempt.ghost, self.layout.slots["race"], theme)
        return widgets

    def introduction(self) -> str:
        attempt = self.mode.attempt
        race = standing(attempt, attempt.ghost) if attempt.ghost else ""
        return sentences(super().introduction(), race)

    def shield_board(self) -> None:
        """The click that brings the window forward was not aimed at the board that then shows."""
        self._board_ignores_input_until = self.context.now + DOUBLE_TAP_SECONDS

    def beside_board(self, layout: Layout) -> list[Widget]:
        has_card, add_card = self.card_message() is not None, super().beside_board
        if self._result:
            viewport = self.controller.view.viewport
            return self._result.beside(layout, viewport, add_card if has_card else None)
        if not has_card and self.message and (offer := self.message.button):
            width = self.context.painter.width(offer.label, 15, "SemiBold") + 36
            return [Button(*offer, box=layout.message.middle(min(width, layout.message.w), TARGET))]
        return add_card(layout)

    @property
    def is_celebrating(self) -> bool:
        """Meanwhile there are no buttons, which a thumb on its way to the bar would meet."""
        return self._result is not None and not self._result.hides_board

    @property
    def paints_much(self) -> bool:
        return self._result is not None and self._result.has_just_begun

    @property
    def double_tap_key(self) -> object:
        return super().double_tap_key, self._result, self.is_celebrating

    def _show_result(self, age: float) -> None:
        self.controller.view.spotlight, self.message = NO_SPOTLIGHT, None
        self._result = Result(self.context, age)

    def _go_on(self) -> None:
        if self._result:
            self._result.go_on()
        else:
            self.mode.hints.forget()
            self._show_result(FADE_AT)
            self.tell_news()

    # --- The card ---

    def own_message(self) -> Message | None:
        match latest := self.mode.news:
            case solving.Arrived():
                greeting = news.greeting(self.context, latest, self.zoom_advice())
                self._unshown = None if greeting.text else greeting
                return greeting
            case Won() if self.mode.is_rating and not self.mode.hints.advice:
                return None  # it is spoken once, when its stars are known
            case Won() | solving.CaughtUp() if self.mode.won:
                self._unshown = win_message(self.context)
                return self._unshown
            case solving.CheckpointSet():
                self.controller.pencils = False
            case solving.CaughtUp():
                self.shield_board()
        return news.report(latest)

    def advice_message(self, advice: Advice) -> Message:
        message = super().advice_message(advice)
        if isinstance(advice, HintStep) and advice.stage is HintStage.PLACED:
            lesson = self.opener(ToLesson(advice.deduction.technique))
            return message._replace(button=CardButton("lesson", tr("Lesson"), lesson))
        return message

    def say(self, message: Message | None, places: str = "") -> None:
        # A notice that has been seen gives way when the player asks for something else.
        self.context.notices.dismiss(if_shown_for=notices.SEEN_SECONDS)
        if message and message.tone == "bad" and self.mode.offers_tutorial:
            # A first visit by a broken link still gets its way into the tutorial.
            message = message._replace(button=news.tutorial_button(self.context))
        super().say(message, places)

    def card_message(self) -> Message | None:
        waiting = self.context.notices
        if waiting.first and not progress_of(self.tasks):
            return waiting.first
        message = super().card_message()
        return None if message is self._unshown else message

    def caption(self) -> str:
        is_full = not (self.mode.won or EMPTY in self.mode.game.board)
        clashes = tr("Full, but with clashes") if is_full else ""
        unsaved = tr("Not saved") if self.context.notices.saving_fails else ""
        rules = tr(news.RULES) if self.mode.is_newcomer else ""
        return " · ".join(filter(None, [clashes, unsaved])) or rules

    @property
    def origin(self) -> Route | None:
        """The screen that offers this puzzle."""
        if self.mode.level:
            return ToJourney(self.mode.level.chapter)
        if self.mode.attempt.day:
            return To.TODAY
        return To.EDITOR if self.mode.is_editors_draft else None

    def back(self) -> None:
        if not self.context.go_back():
            self.context.open(To.HOME)

    def resume(self) -> None:
        self._warning.consider_soon()
        if self.message and self.message.button and self.message.button.id == "tutorial":
            self.message = self.message if self.mode.offers_tutorial else None

    # --- The controls ---

    def current_plans(self) -> Plans:
        onward = ""
        if self.mode.won:
            onward = "leave next:2" if self._result and self.context.end_visit else "next"
        is_slim, is_race = self.context.area.w < SLIM, bool(self.mode.attempt.ghost)
        return play_plans(onward, self._controls.tool_row(), is_slim, is_race)

    def part(self, name: str) -> Widget | None:
        if name in ("next", "leave") and self.is_celebrating:
            return None
        if name == "next" and self._result:
            return Button(name, self._result.onward.label, self._go_on, "good", size=17)
        if name == "next":
            return Button("result", tr("See the result"), self._go_on, "good", size=17)
        return self._controls.part(name, self.layout.slots)

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler | None:
        if self.context.now < self._board_ignores_input_until:
            return pressing
        if self._result and self.is_celebrating and not pressing:
            self._result.hurry()
        return super().handler_at(press, pressing)

    def shortcuts(self) -> dict[Command, Action]:
        mode = self.mode
        checkpoint = mode.keep_since_checkpoint if mode.game.checkpoints else mode.set_checkpoint
        return super().shortcuts() | {
            Command.CHECK: mode.check,
            Command.REDO: mode.redo,
            Command.NEW: mode.new_puzzle,
            Command.CHECKPOINT: checkpoint,
            Command.REVERT: mode.return_to_checkpoint,
            Command.BROWSER_BACK: self.context.go_back,
        }

    def command(self, command: Command) -> bool:
        mode, allowed = self.mode, self.context.capabilities
        if (command in TOOLS and not allowed.has_tools) or super().command(command):
            return True
        if command in ARROWS and self.is_celebrating:
            return True  # meant for the cursor
        if command is Command.ACCEPT and mode.won:
            self._go_on()
        elif command is Command.DAILY and "today" in allowed.modes:
            mode.open_daily()
        elif command is Command.PENCIL and mode.takes_moves:
            self._toggle_pencil()
        elif command is Command.PAUSE and not mode.won:
            self.context.open(Pause)
        elif command in ROUTES:
            self.context.open(ROUTES[command])
        else:
            return False
        return True

    def _toggle_pencil(self) -> None:
        controller, self._controls.shows_tools = self.controller, True
        controller.toggle_pencil()
        if self.mode.news is None or self.mode.news is not self.mode.hints.advice:
            by_touch = self.context.device.by_touch
            self.say(news.pencil_help(by_touch) if controller.pencils else None)
