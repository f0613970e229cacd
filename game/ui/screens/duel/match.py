"""Shows a duel, and takes each player's input to their own board."""

from dataclasses import replace
from functools import partial
from typing import Final

from game.modes.duel.match import Beat, Duel, Phase
from game.modes.mode import Signal
from game.modes.task import Task
from game.text import tr
from game.ui.board.controller import DIAGONALS, ZOOMS
from game.ui.framework.screen import Context, CursorScreen, done_buttons
from game.ui.input.commands import ARROWS, MARKING_ARROWS, Command
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.input.seats import Shared
from game.ui.screens.duel import scoreboard
from game.ui.screens.duel.lane import Lane
from game.ui.screens.duel.layout import DuelLayout, arrange
from game.ui.screens.duel.looks import SIDES, IconButton, colour_of, name_of
from game.ui.screens.duel.pause import DuelPause
from game.ui.screens.duel.sides import Sides, is_at_a_desk
from game.ui.toolkit.box import Box
from game.ui.toolkit.effects import Fireworks
from game.ui.toolkit.widgets import Button, Control, Widget

MOUSE_SIDE: Final = 1  # on the right, as it lies on a desk
FOR_THE_SHELL: Final = (Command.QUIT, Command.FULL_SCREEN, Command.WHERE_AM_I)
FLOW_SECONDS: Final = 1.8
LATE_TAP_SECONDS: Final = 0.8  # the loser is still drawing when a round ends


class DuelScreen(CursorScreen, Shared):
    is_arcade = True
    shows_round_sheets = False
    only_animates = True  # all else comes as events
    start_means = Command.PAUSE
    starts_at = "next", "again"

    def __init__(self, context: Context, duel: Duel) -> None:
        super().__init__(context)
        self.duel = duel
        self.lanes: list[Lane] = []
        self._fireworks = Fireworks()
        self._flowed = 1.0  # of the colours of the winner's mosaic
        self._at_a_desk = is_at_a_desk(context)
        self._sides = Sides(context.device, duel.is_against_computer)
        self._focus_side = 0  # whose arrows have moved the focus, during a race
        self._is_paused = False

    @property
    def layout(self) -> DuelLayout:
        return arrange(self.context.area, self.duel.is_against_computer)

    @property
    def _face_to_face(self) -> bool:
        # Players stand side by side at a kiosk, and with pads.
        are_abreast = self._sides.with_pads or not self.context.capabilities.keeps_records
        return not (self.layout.is_wide or self.duel.is_against_computer or are_abreast)

    @property
    def _people(self) -> tuple[int, ...]:
        return SIDES[:1] if self.duel.is_against_computer else SIDES

    @property
    def must_hold_still(self) -> bool:
        return self.duel.is_under_way and len(self._people) > 1

    # --- Following the duel ---

    @property
    def tasks(self) -> tuple[Task, ...]:
        return self.task, self.duel.deal

    @property
    def double_tap_key(self) -> object:
        return self.duel.phase

    def update(self, seconds: float) -> bool:
        self.duel.pass_time(seconds)
        before, self._flowed = self._flowed, min(self._flowed + seconds / FLOW_SECONDS, 1)
        moves = [lane.advance(seconds) for lane in self.lanes]
        return self._fireworks.advance(seconds) or any(moves) or before < 1

    def handle_events(self) -> bool:
        shown = self._people if self.duel.is_racing else SIDES
        moves = [lane.handle_events(side in shown) for side, lane in enumerate(self.lanes)]
        events = self.duel.take_events()
        for event in events:
            if event is Signal.NEW_GAME:
                self._make_lanes()
                continue
            self.focus = None
            if isinstance(event, Beat):
                self.context.sounds.play("tick" if event.left else "go")
                self.context.host.announce(str(event.left or tr("Go!")))
            else:
                self._tell_result()
        if self.duel.is_abandoned:
            self.context.close(self)
        elif self.duel.needs_pause and not self._is_paused:
            self._pause()
        return any(moves) or bool(events)

    def _make_lanes(self) -> None:
        self.lanes = [Lane(self.context, each, side) for side, each in enumerate(self.duel.racers)]
        for side, lane in enumerate(self.lanes):
            lane.controller.speaks = side == 0  # one voice cannot follow two boards
            if side in self._sides.with_pads or self._is_by_keyboard(side):
                lane.controller.view.cursor = 0

    def _tell_result(self) -> None:
        context, duel = self.context, self.duel
        self.ignores_input_until = context.now + LATE_TAP_SECONDS
        winner = duel.results[-1].winner
        is_cheerful = winner in self._people
        if duel.phase is Phase.ROUND_OVER:
            context.sounds.play("win" if is_cheerful else "over")
            name = name_of(winner, duel.is_against_computer)
            context.host.announce(tr("Winner of the round: {name}", name=name))
        else:
            context.sounds.play("bonus" if is_cheerful else "over")
            context.host.announce(scoreboard.verdict(duel))
            self._flowed = 0 if context.animates else 1
            if is_cheerful and context.animates:
                theme = context.painter.theme
                self._fireworks.light(context.area, (theme.amber, colour_of(winner, theme)))

    # --- Showing ---

    def compose(self, area: Box) -> list[Widget]:
        duel, layout, theme = self.duel, self.layout, self.context.painter.theme
        if duel.phase is Phase.MATCH_OVER:
            buttons = [
                Button("back", tr("Change levels"), self.back),
                *done_buttons(self.context),
                Button("again", tr("Play again"), duel.go_on, "good"),
            ]
            shown = scoreboard.outcome(duel, area, theme, self._face_to_face, buttons, self._flowed)
            return [*self._fireworks.widgets(), *shown]
        shares = [lane.bar_share for lane in self.lanes] or [0, 0]
        widgets = [
            *scoreboard.between_boards(duel, layout, shares, theme),
            IconButton("back", tr("Pause"), self.back, icon="pause", box=layout.pause),
        ]
        if not (duel.is_under_way or duel.is_decided):
            onward = Button("next", tr("Next round"), duel.go_on, "good", box=layout.onward)
            widgets.append(replace(onward, size=layout.onward.h * 0.37))
        return [*widgets, *self._side(0), *self._side(1)]

    def _side(self, side: int) -> list[Widget]:
        duel, place, theme = self.duel, self.layout.places[side], self.context.painter.theme
        turned = self._face_to_face and side == 1
        widgets = scoreboard.beside_board(duel, side, place, theme, turned)
        if duel.phase is Phase.COUNTING_IN:
            note = self._how_to_draw(side)
            return widgets + scoreboard.count_in(duel, side, place.board, note, theme, turned)
        lane = self.lanes[side]
        if duel.is_racing:
            if side not in self._people:
                return widgets + lane.covered(place.board)
            undo = IconButton(f"undo:{side}", tr("Undo"), lane.racer.undo, icon="undo")
            can_undo = lane.racer.can_undo
            widgets.append(replace(undo, enabled=can_undo, upside_down=turned, box=place.undo))
        return widgets + lane.widgets(place.board, turned, is_over=not duel.is_racing)

    def _how_to_draw(self, side: int) -> str:
        if side not in self._people:
            return tr("Its diagonals stay hidden")
        if side in self._sides.with_pads:
            return tr("Pad: the stick, then X or Y")
        if not self._at_a_desk:
            return tr("Tap a cell to draw")
        if self._is_by_keyboard(side):
            return tr("Keyboard: arrows, then 1 or 2")
        return tr("Mouse: click a cell")

    def _is_by_keyboard(self, side: int) -> bool:
        return self._at_a_desk and len(self._people) > 1 and side == self._sides.of_keyboard

    # --- Input ---

    def seat_of(self, press: Pointer) -> int | None:
        shares_a_desk = self.context.capabilities.has_keyboard and len(self._people) > 1
        for side in self._people if self.duel.is_racing else ():
            place = self.layout.places[side]
            if place.board.holds(press.spot) or place.undo.holds(press.spot):
                # A mouse that strays to the keyboard's board is still its own player's.
                return MOUSE_SIDE if shares_a_desk and not press.is_finger else side
        return None

    def seat_of_keys(self) -> int | None:
        return self._sides.of_latest_press() if self.duel.is_racing else None

    def keys_have_focus(self) -> bool:
        return not self.duel.is_racing or self.seat_of_keys() == self._focus_side

    def may_focus(self, control: Control) -> bool:
        return control.id != f"undo:{1 - self._focus_side}"

    def board_for_focus(self) -> Box | None:
        return self.layout.places[self._focus_side].board if self.duel.is_racing else None

    def cursor_words(self) -> str:
        return self.lanes[0].controller.cursor_words() if self.duel.is_racing else ""

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler | None:
        side = self.seat_of(press)
        if side is None:
            return None if self._is_anyone_drawing else pressing
        if self.layout.places[side].undo.holds(press.spot):
            return pressing
        return self.lanes[side].handler_at(press)

    @property
    def _is_anyone_drawing(self) -> bool:
        return any(lane.is_drawing for lane in self.lanes)

    def command(self, command: Command) -> bool:
        if command in (Command.PAUSE, Command.BACK, Command.BROWSER_BACK):
            self.back()
        elif self.duel.is_racing:
            side = self.seat_of_keys()
            if side is not None and not self._race_by_key(side, command):
                self._focus_side = side
                return False
            # The rest would end the other player's gesture.
            return self._is_anyone_drawing or command not in FOR_THE_SHELL
        elif self.duel.is_under_way:  # an eager player's keys are not for Pause
            return command not in FOR_THE_SHELL
        elif command is Command.ACCEPT:
            self.duel.go_on()
        else:
            return False
        return True

    def _race_by_key(self, side: int, command: Command) -> bool:
        """False for an arrow that is for the buttons."""
        lane, has_focus = self.lanes[side], self.focus is not None and side == self._focus_side
        if command in ARROWS:
            stays = not has_focus and lane.controller.command(command)
            return stays or (self.focus is not None and not has_focus)
        if has_focus and command in DIAGONALS:
            self.focus = None
        if command is Command.UNDO:
            lane.racer.undo()
        elif command is Command.REDO:
            lane.racer.redo()
        elif command not in ZOOMS and command not in MARKING_ARROWS:
            lane.controller.command(command)
        return True

    # --- Coming and going ---

    def back(self) -> None:
        if self.duel.phase is Phase.MATCH_OVER:
            super().back()
        elif not self._is_anyone_drawing:
            self._pause()

    def unattended(self) -> None:
        if self.duel.is_under_way:
            self._pause()

    def _pause(self) -> None:
        self._is_paused = True
        # First, so that what is half drawn is kept.
        self.context.open(partial(DuelPause, duel=self.duel))
        self.duel.pause()

    def resume(self) -> None:
        """After a message too, the race goes on only with a count-in."""
        self.focus, self._is_paused, self.duel.needs_pause = None, False, False
        self.duel.catch_up()
        self.duel.pause()

    def catch_up(self) -> None:
        self.duel.catch_up()

    def closed(self) -> None:
        self.duel.catch_up()
        self.duel.is_put_aside |= self.context.running
        self.duel.keep()
