"""Shows a duel, and takes each player's input to their own board."""

from typing import Final

from game.modes.duel import Duel, Phase
from game.modes.task import Task
from game.text import tr
from game.ui.board.editor import ZOOMS
from game.ui.framework.context import Context
from game.ui.framework.routes import ToDuelPause
from game.ui.framework.screen import Screen
from game.ui.input.commands import MARKING_ARROWS, Command
from game.ui.input.contacts import Grip
from game.ui.input.pointer import Pointer
from game.ui.screens.duel import scoreboard
from game.ui.screens.duel.fireworks import Fireworks
from game.ui.screens.duel.lane import Lane
from game.ui.screens.duel.layout import Layout, arrange
from game.ui.screens.duel.looks import SIDES, IconButton, colour_of, name_of
from game.ui.screens.duel.outcome import outcome, verdict
from game.ui.toolkit.art import Weave
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Widget

KEYBOARD_SIDE: Final = 0  # on the left, as it lies on a desk
MOUSE_SIDE: Final = 1
LATE_TAP_SECONDS: Final = 0.8  # the loser is still drawing when a round ends


class DuelScreen(Screen):
    is_arcade = True
    is_play = True
    shows_round_sheets = False
    can_be_left = False

    def __init__(self, context: Context, duel: Duel) -> None:
        super().__init__(context)
        self.duel = duel
        self.lanes: list[Lane] = []
        self._fireworks = Fireworks()
        self._at_a_desk = context.installation.has_keyboard and not context.device.by_touch
        self._told: tuple[Phase, int] | None = None

    @property
    def layout(self) -> Layout:
        return arrange(self.context.area, self.duel.is_against_computer)

    @property
    def _face_to_face(self) -> bool:
        return not (self.layout.is_wide or self.duel.is_against_computer)

    @property
    def _people(self) -> tuple[int, ...]:
        return SIDES[:1] if self.duel.is_against_computer else SIDES

    # --- Following the duel ---

    @property
    def tasks(self) -> tuple[Task, ...]:
        return (self.duel.deal,)

    @property
    def subject(self) -> object:
        return self.duel.phase

    @property
    def _moment(self) -> tuple[Phase, int]:
        duel = self.duel
        return duel.phase, duel.count if duel.phase is Phase.COUNTING_IN else 0

    def update(self, seconds: float) -> bool:
        self.duel.pass_time(seconds)
        changes = [
            self._fireworks.advance(seconds),
            *(lane.advance(seconds) for lane in self.lanes),
        ]
        return any(changes) or self._moment != self._told

    def follow_mode(self) -> None:
        context, duel = self.context, self.duel
        if tuple(lane.racer for lane in self.lanes) != duel.racers:
            self.lanes = [Lane(context, racer, side) for side, racer in enumerate(duel.racers)]
            if self.lanes and self._at_a_desk and not duel.is_against_computer:
                self.lanes[KEYBOARD_SIDE].editor.view.cursor = 0
        for lane in self.lanes:
            lane.editor.follow_mode()
        if self._moment != self._told:
            self._told, self.focus = self._moment, None
            self.can_be_left = duel.phase is Phase.MATCH_OVER
            self._tell()

    def _tell(self) -> None:
        context, duel = self.context, self.duel
        if duel.is_under_way:
            is_racing = duel.phase is Phase.RACING
            context.sounds.play("go" if is_racing else "tick")
            context.host.announce(tr("Go!") if is_racing else str(duel.count))
            return
        self.ignores_input_until = context.now + LATE_TAP_SECONDS
        winner = duel.results[-1].winner
        is_cheerful = winner in self._people
        if duel.phase is Phase.ROUND_OVER:
            context.sounds.play("win" if is_cheerful else "over")
            name = name_of(winner, duel.is_against_computer)
            context.host.announce(tr("Winner of the round: {name}", name=name))
        else:
            context.sounds.play("bonus" if is_cheerful else "over")
            context.host.announce(verdict(duel))
            if is_cheerful and context.animates:
                theme = context.painter.theme
                self._fireworks.light(context.area, (theme.amber, colour_of(winner, theme)))

    # --- Showing ---

    def compose(self, area: Box) -> list[Widget]:
        ground = Weave(box=self.context.whole)
        duel, layout, theme = self.duel, self.layout, self.context.painter.theme
        if duel.phase is Phase.MATCH_OVER:
            result = outcome(duel, area, theme, self._face_to_face, self.back)
            return [ground, *self._fireworks.widgets(), *result]
        shares = [lane.bar_share for lane in self.lanes] or [0, 0]
        widgets = [
            ground,
            *scoreboard.between_boards(duel, layout, shares, theme),
            IconButton("back", tr("Pause"), self.back, icon="pause", box=layout.pause),
        ]
        if not (duel.is_under_way or duel.is_decided):
            onward = Button(
                "next", tr("Next round"), duel.go_on, "good", size=layout.onward.h * 0.37
            )
            widgets.append(onward.at(layout.onward))
        return [*widgets, *self._side(0), *self._side(1)]

    def _side(self, side: int) -> list[Widget]:
        duel, place, theme = self.duel, self.layout.places[side], self.context.painter.theme
        turned = self._face_to_face and side == 1
        widgets = scoreboard.beside_board(duel, side, place, theme, turned)
        if duel.phase is Phase.COUNTING_IN:
            note = self._how_to_draw(side)
            return widgets + scoreboard.count_in(duel, side, place.board, note, theme, turned)
        lane = self.lanes[side]
        if duel.phase is Phase.RACING:
            if side not in self._people:
                return widgets + lane.covered(place.board)
            undo = IconButton(
                f"undo:{side}",
                tr("Undo"),
                lane.racer.undo,
                icon="undo",
                enabled=lane.racer.can_undo,
                upside_down=turned,
            )
            widgets.append(undo.at(place.undo))
        return widgets + lane.widgets(place.board, turned)

    def _how_to_draw(self, side: int) -> str:
        if side not in self._people:
            return tr("Its diagonals stay hidden")
        if not self._at_a_desk:
            return tr("Tap a cell to draw")
        if side == KEYBOARD_SIDE and not self.duel.is_against_computer:
            return tr("Keyboard: arrows, then 1 or 2")
        return tr("Mouse: click a cell")

    # --- Input ---

    def seat_of(self, press: Pointer) -> int | None:
        for side in self._people if self.duel.phase is Phase.RACING else ():
            place = self.layout.places[side]
            if place.board.holds(press.spot) or place.undo.holds(press.spot):
                # A mouse that strays to the keyboard's board is still its own player's.
                return side if self._may_play(press, side) else MOUSE_SIDE
        return None

    def seat_of_keys(self) -> int | None:
        return KEYBOARD_SIDE if self.duel.phase is Phase.RACING else None

    def _may_play(self, press: Pointer, side: int) -> bool:
        shares_a_desk = self.context.installation.has_keyboard and len(self._people) > 1
        return press.is_finger or side == MOUSE_SIDE or not shares_a_desk

    def grip_at(self, press: Pointer, pressing: Grip | None) -> Grip | None:
        side = self.seat_of(press)
        if side is None:
            return None if self._is_anyone_drawing else pressing
        if self.layout.places[side].undo.holds(press.spot):
            return pressing
        return self.lanes[side].grip_at(press)

    @property
    def _is_anyone_drawing(self) -> bool:
        return any(lane.is_drawing for lane in self.lanes)

    def command(self, command: Command) -> bool:
        if command in (Command.PAUSE, Command.BACK):
            self.back()
        elif self.duel.phase is Phase.RACING:
            self._race_by_key(command)
            # Tab would reach the other player's Undo, and the rest would end their gesture.
            return self._is_anyone_drawing or command not in (Command.QUIT, Command.FULL_SCREEN)
        elif self.duel.is_under_way:  # an eager player's keys are not for Pause
            return command not in (Command.QUIT, Command.FULL_SCREEN)
        elif command is Command.ACCEPT:
            self.duel.go_on()
        else:
            return False
        return True

    def _race_by_key(self, command: Command) -> None:
        lane = self.lanes[KEYBOARD_SIDE]
        if command is Command.UNDO:
            lane.racer.undo()
        elif command is Command.REDO:
            lane.racer.redo()
        elif command not in ZOOMS and command not in MARKING_ARROWS:
            lane.editor.command(command)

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
        self.context.open(ToDuelPause(self.duel))  # first, so that what is half drawn is kept
        self.duel.pause()
        self._told = self._moment

    def resume(self) -> None:
        if self.duel.is_abandoned:
            self.context.close(self)
        elif self.duel.phase is Phase.COUNTING_IN:
            self._told = None  # the count is heard from its start
