"""The main screen, which shows free play."""

from functools import partial
from typing import Final

from game.core.grid import EMPTY
from game.modes.free_play import solving
from game.modes.free_play.mode import FreePlay
from game.modes.free_play.win import Won
from game.modes.hint import Advice, HintStage, HintStep
from game.modes.task import is_busy
from game.profile.editor.draft import DRAFT
from game.text import sentences, tr
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.framework import notices
from game.ui.framework.routes import Route, To, ToJourney, ToLesson, ToMilestone
from game.ui.framework.screen import Context, progress_of
from game.ui.framework.solving_screen import SolvingScreen
from game.ui.input.commands import ARROWS, MARKING_ARROWS, Command
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.input.strays import DOUBLE_TAP_SECONDS
from game.ui.screens.exchange.safekeeping import first_warning
from game.ui.screens.play import news
from game.ui.screens.play.controls import PlayControls, blank_board, play_plans
from game.ui.screens.play.race import race_bars, standing
from game.ui.screens.play.result import END, FADE_AT, Result, headline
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
WARN_AFTER_SECONDS: Final = 0.5  # from the start or a closed screen, lest a new deal wipe it


class PlayScreen(SolvingScreen[FreePlay]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, context.free_play)
        self.task = self.mode.deal  # checking a puzzle from elsewhere is one more way to deal
        self.board_changed()
        self._board_ignores_input_until = 0.0
        self._pan_help: Message | None = None
        self._result = Result(context, END) if self.mode.won else None
        self._unshown: Message | None = None  # it is only spoken, since the screen says the same
        self._warn_in: float | None = WARN_AFTER_SECONDS

    def board_changed(self) -> None:
        self._controls = PlayControls(self.context, self.controller, self._toggle_pencil)

    def game_changed(self) -> None:
        super().game_changed()
        mode = self.mode
        if self._result:  # a first solve is something to lose
            self._warn_in = WARN_AFTER_SECONDS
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
        has_changed |= self._count_down_to_warning(seconds)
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
            place, *_ = result.share_out(self.layout, viewport)
            return ([] if result.hides_board else board) + result.picture(place, viewport.card)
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
        if self._result is None:
            offer = self.message and not self.card_message() and self.message.button
            if not offer:
                return super().beside_board(layout)
            width = self.context.painter.width(offer.label, 15, "SemiBold") + 36
            return [Button(*offer, box=layout.message.middle(min(width, layout.message.w), TARGET))]
        card, result = self.card_message(), self._result
        if self.is_celebrating:
            theme = self.context.painter.theme
            return super().beside_board(layout) if card else [headline(layout.message, theme)]
        _, room, actions = result.share_out(layout, self.controller.view.viewport)
        words = super().beside_board(layout._replace(message=room)) if card else result.words(room)
        return words + result.actions(actions)

    @property
    def is_celebrating(self) -> bool:
        """Meanwhile there are no buttons, which a thumb on its way to the bar would meet."""
        return self._result is not None and not self._result.hides_board

    @property
    def double_tap_key(self) -> object:
        return super().double_tap_key, self._result, self.is_celebrating

    def _show_result(self, age: float) -> None:
        self.controller.view.spotlight, self.message = NO_SPOTLIGHT, None
        self._result = Result(self.context, age)

    def _count_down_to_warning(self, seconds: float) -> bool:
        """True if it is shown. It waits for a hint or a complaint to go."""
        is_card_taken = self.message and self.message.tone in ("hint", "bad")
        if self._warn_in is None or is_busy(self.tasks) or is_card_taken:
            return False
        self._warn_in = self._warn_in - seconds if self._warn_in > seconds else None
        if warning := self._warn_in is None and first_warning(self):
            self.say(warning)
        return bool(warning)

    def _go_on(self) -> None:
        if self._result is None:
            self.mode.hints.forget()
            self._show_result(FADE_AT)
            self.tell_news()
        elif self.is_celebrating:
            self._result.hurry()
        elif self._is_the_draft:
            self._return_to(To.EDITOR)
        else:
            onward = self._result.onward
            if onward.play:
                onward.play()
            elif level := self.mode.level:
                self._return_to((ToMilestone if onward.is_milestone else ToJourney)(level.chapter))
            else:
                self._return_to(To.TODAY)

    def _return_to(self, route: Route) -> None:
        """In place of Back, which would otherwise lead to the same screen once more."""
        self.context.play_from(None)
        self.context.open(route)

    # --- The card ---

    def own_message(self) -> Message | None:
        match latest := self.mode.news:
            case solving.Arrived():
                edit = partial(self._return_to, To.EDITOR) if self._is_the_draft else None
                greeting = news.greeting(self.context, latest, self.zoom_advice(), edit)
                self._unshown = None if greeting.text else greeting
                return greeting
            case Won() if self.mode.is_rating and not self.mode.hints.advice:
                return None  # it is spoken once, when its stars are known
            case Won() | solving.CaughtUp() if self.mode.won:
                self._unshown = win_message(self.context)
                return self._unshown
            case solving.WentBack(moves):
                return news.went_back_message(moves)
            case solving.CheckpointSet():
                self.controller.pencils = False
                return news.checkpoint_help()
            case solving.CaughtUp():
                self.shield_board()
                return news.caught_up()
        return None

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
        notes = [tr("Full, but with clashes")] * is_full
        notes += [tr("Not saved")] * self.context.notices.saving_fails
        return " · ".join(notes) or tr(news.RULES) * self.mode.is_newcomer

    @property
    def origin(self) -> Route | None:
        """The screen that offers this puzzle."""
        if self.mode.level:
            return ToJourney(self.mode.level.chapter)
        if self.mode.attempt.day:
            return To.TODAY
        return To.EDITOR if self._is_the_draft else None

    def back(self) -> None:
        if not self.context.go_back():
            self.context.open(To.HOME)

    def resume(self) -> None:
        self._warn_in = WARN_AFTER_SECONDS
        if self.message and self.message.button and self.message.button.id == "tutorial":
            self.message = self.message if self.mode.offers_tutorial else None

    @property
    def _is_the_draft(self) -> bool:
        return self.mode.game.puzzle == self.context.player.store.get(DRAFT).sketch.puzzle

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
        if name == "next" and self._result is None:
            return Button("result", tr("See the result"), self._go_on, "good", size=17)
        if name == "next" and self._result:
            label = tr("Back to the editor") if self._is_the_draft else self._result.onward.label
            return Button(name, label, self._go_on, "good", size=17)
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
