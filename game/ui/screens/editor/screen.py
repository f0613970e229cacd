"""The editor's main screen."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.core.editor.findings import Findings
from game.core.grid import EMPTY
from game.core.puzzle import NO_CLUE, PuzzleError
from game.modes.dealing import Given
from game.modes.editor.mode import PuzzleEditor
from game.text import sentences, tr, tr_in
from game.ui.board.controller import CYCLES
from game.ui.board.lattice import Lattice
from game.ui.framework import notices
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.screen import QUIET_SECONDS, Context, Screen, Typing, complaint, progress_of
from game.ui.input.commands import ARROWS, MARKING_ARROWS, Command
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.screens.editor import menus, words
from game.ui.screens.editor.plans import TYPING_PLANS, editor_plans
from game.ui.screens.editor.points import Points
from game.ui.screens.exchange.importing import Receiver
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Plans
from game.ui.toolkit.widgets import Action, BarButton, Button, CardButton, Message, Widget, option

DIGITS: Final = ("0", "1", "2", "3", "4")


class EditorScreen(BoardScreen[PuzzleEditor], Receiver, Typing):
    def __init__(self, context: Context, is_to_solve: bool = False) -> None:
        super().__init__(context, PuzzleEditor(context.player.draft, context.host))
        if is_to_solve:
            self.mode.type_in(afresh=context.player.results().has_puzzle(self.mode.sketch.puzzle))
        self.take = self.mode.start_from
        self.board_changed()

    # --- Following the mode ---

    def board_changed(self) -> None:
        self.points = Points(self.mode, self.controller)

    def game_changed(self) -> None:
        self.controller.view.renumber(self.mode.sketch.puzzle)
        self.context.notices.dismiss(if_shown_for=notices.READ_SECONDS)

    def handle_events(self) -> bool:
        self.mode.follow_saved()
        self.controller.speaks = self.mode.is_drawing
        return super().handle_events()

    def tell_news(self) -> None:
        mode = self.mode
        if mode.is_drawing:
            message = words.drawing_message(mode.sketch.drawing.count(EMPTY), mode.has_a_loop)
            if message != self.message:
                self.say(message)
        elif mode.news and mode.findings:
            is_to_solve, by_touch = mode.sketch.is_to_solve, self.context.device.by_touch
            told = words.report_message(mode.news, is_to_solve, by_touch, self.zoom_advice())
            if mode.sketch.is_blank and not is_to_solve:
                type_in = CardButton("type-in", tr("Type one in to solve"), mode.type_in)
                told = told._replace(button=type_in)
            differs = tr("It differs from your drawing.") if mode.contradicts_the_drawing else ""
            self.say(told._replace(text=sentences(differs, told.text)))
            if mode.findings.conflict:
                self.context.host.announce(words.marks_words(mode.findings))
        else:
            self.say(None)

    def _tell_again(self) -> None:
        """With where the shaded cells are, which is too much to hear after every change."""
        self.tell_news()
        found = self.mode.findings
        if found and found.openness and not self.mode.is_drawing:
            self.context.host.announce(words.marks_words(found))

    def cursor_words(self) -> str:
        return super().cursor_words() if self.mode.is_drawing else self.points.cursor_words()

    def update(self, seconds: float) -> bool:
        self.context.notices.show_for(seconds)
        return super().update(seconds)

    def catch_up(self) -> None:
        self.mode.catch_up()

    @property
    def double_tap_key(self) -> object:
        return self.controller, self.mode.is_drawing

    # --- Showing ---

    @property
    def _shown_findings(self) -> Findings | None:
        """The last ones stay for a moment, so that a quick check causes no flicker."""
        mode = self.mode
        if mode.findings or mode.news is None or mode.checking.age > QUIET_SECONDS:
            return mode.findings
        last = mode.news.findings
        return last if (last.puzzle.columns, last.puzzle.rows) == mode.sketch.size else None

    def arranged(self, area: Box) -> list[Widget]:
        widgets = super().arranged(area)
        if self.mode.is_drawing:
            return widgets
        mark = partial(self.points.marked, findings=self._shown_findings)
        return [mark(each) if isinstance(each, Lattice) else each for each in widgets]

    def card_message(self) -> Message | None:
        waiting, message = self.context.notices, self.message
        if progress := progress_of(self.tasks):
            return progress
        if waiting.first:
            return waiting.first
        if not (self._shown_findings or self.mode.is_drawing):
            return Message(tr("Checking the puzzle…"))
        if message and waiting.saving_fails:
            message = message._replace(text=sentences(tr("Not saved yet."), message.text))
        return message

    def current_plans(self) -> Plans:
        return TYPING_PLANS if self.mode.sketch.is_to_solve else editor_plans(self.mode.is_drawing)

    def heading(self) -> str:
        return tr("Type in") if self.mode.sketch.is_to_solve else tr("Create")

    def part(self, name: str) -> Widget | None:
        mode, draft, (columns, rows) = self.mode, self.mode.draft, self.mode.sketch.size
        match name:
            case "back" | "title":
                return super().part(name)
            case "new":
                return Button(name, tr("New"), self._menu(menus.NewDraftMenu))
            case "size":
                label = f"{columns}×{rows}"
                return Button(name, label, self._menu(menus.DraftSizeMenu), badge="down")
            case "symmetry":
                label = tr(words.SYMMETRIES[draft.symmetry])
                return Button(name, label, self._menu(menus.SymmetryMenu), size=14)
            case "more":
                return Button(name, tr("This draft"), self._menu(menus.DraftMenu), icon="tools")
            case "numbers" | "answer":
                draws = name == "answer"
                label = tr_in("editor's tool", "Answer") if draws else tr("Numbers")
                return option(name, label, partial(self._use_tool, draws), draws == mode.is_drawing)
            case "undo" | "redo":
                label, step, steps = tr("Undo"), mode.undo, draft.undo
                if name == "redo":
                    label, step, steps = tr("Redo"), mode.redo, draft.redo
                act, can = partial(self._retrace, step), bool(steps) and mode.takes_moves
                return Button(name, label, act, icon=name, enabled=can, repeats=True)
            case "erase":
                return self._key(name, tr("No number"), NO_CLUE, icon="close")
            case _ if name.startswith("key-"):
                return self._key(name, name[-1], int(name[-1]))
        return self._onward_part(name)

    def _onward_part(self, name: str) -> Widget:
        mode, found = self.mode, self._shown_findings
        solutions, has_drawing = found and found.verdict.solutions, any(mode.sketch.drawing)
        has_numbers = bool(mode.sketch.number_count)
        if name == "clear-drawing":
            can_clear = has_drawing and mode.takes_moves
            return Button(name, tr("Clear the drawing"), mode.clear_drawing, enabled=can_clear)
        buttons = {
            "complete": (tr("Complete"), self._menu(menus.CompleteMenu), solutions != 0),
            "trim": (tr("Trim"), self._menu(menus.TrimMenu), solutions == 1),
            "read-off": (tr("Read off"), self._read_off, has_drawing),
            "share": (tr("Share"), self._menu(menus.DraftSharePage), has_numbers),
            "play": (tr("Play"), self._play, has_numbers and solutions != 0),
        }
        label, action, enabled = buttons[name]
        if mode.is_drawing:
            is_drawn = EMPTY not in mode.sketch.drawing and not self.controller.view.clashes.cells
            suggested = "read-off" if is_drawn else ""
        else:
            suggested = "play" if solutions == 1 else ""
        icon = {"complete": "plus", "trim": "erase", "read-off": "review"}.get(name, name)
        can_act = enabled and mode.takes_moves
        return BarButton(name, label, action, icon, name == suggested, enabled=can_act)

    def _key(self, id: str, label: str, number: int, icon: str | None = None) -> Button:
        points = self.points
        enter, enabled = partial(points.set_number, number), points.cursor is not None
        return Button(id, label, enter, icon=icon, size=18, enabled=enabled)

    # --- Acting ---

    def _menu(self, dialog: Callable[[Context, PuzzleEditor], Screen]) -> Action:
        return self.opener(lambda context: dialog(context, self.mode))

    def _retrace(self, step: Action) -> None:
        before = self.mode.sketch.puzzle
        step()
        if change := words.change_words(before, self.mode.sketch.puzzle):
            self.context.host.announce(change)

    def _use_tool(self, draws: bool) -> None:
        self.mode.is_drawing = draws and not self.mode.sketch.is_to_solve
        self.tell_news()

    def _read_off(self) -> None:
        try:
            self.mode.read_off()
        except PuzzleError as error:
            self.say(complaint(tr("That did not work"), error))

    def _play(self) -> None:
        def play(given: Given) -> None:
            self.context.play_from(self).open_given(given)

        self.mode.deal.start(self.mode.as_given(), play, tr("Checking the puzzle…"))

    # --- Input ---

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler | None:
        if pressing or self.mode.is_drawing:
            return super().handler_at(press, pressing)
        return self.points.handler_at(press)

    @property
    def takes_digits(self) -> bool:
        return not self.mode.is_drawing

    def letter(self, letter: str) -> bool:
        is_number = letter in DIGITS and self.takes_digits
        if is_number:
            self.points.set_number(int(letter))
        return is_number

    def shortcuts(self) -> dict[Command, Action]:
        share = self._menu(menus.DraftSharePage) if self.mode.sketch.number_count else lambda: None
        return {
            Command.UNDO: partial(self._retrace, self.mode.undo),
            Command.REDO: partial(self._retrace, self.mode.redo),
            Command.NEW: self._menu(menus.NewDraftMenu),
            Command.CHECK: self._tell_again,
            Command.MENU: self._menu(menus.DraftMenu),
            Command.PENCIL: partial(self._use_tool, not self.mode.is_drawing),
            Command.SHARE: share,
            Command.OPEN: self._menu(menus.NewDraftMenu),
        }

    def command(self, command: Command) -> bool:
        if (command in ARROWS or command in CYCLES) and self.focus:
            return False  # the focus moves among the buttons
        if command is Command.BACK or command in self.shortcuts():
            return super().command(command)
        if self.mode.is_drawing:
            return command not in MARKING_ARROWS and super().command(command)
        return self.points.command(command)

    def show_cursor(self, is_shown: bool) -> None:
        super().show_cursor(is_shown)
        self.points.cursor = (self.points.cursor or 0) if is_shown else None
