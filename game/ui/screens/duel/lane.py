"""One side's board in one round: how it looks, and what a finger does on it."""

from dataclasses import replace
from typing import Final, cast

from game.core.grid import Board
from game.core.puzzle import NO_CLUE, Puzzle
from game.modes.duel.racer import Racer
from game.modes.mode import Signal
from game.text import tr
from game.ui.board.controller import BoardContext, BoardController
from game.ui.board.handlers import board_handler
from game.ui.board.lattice import Lattice
from game.ui.board.pieces import Ink
from game.ui.input.contacts import RESTED_SECONDS, GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.screens.duel.looks import CoveredBoard, Words, colour_of, shades_of
from game.ui.toolkit.box import Box, Spot
from game.ui.toolkit.effects import EasedNumber, Effects
from game.ui.toolkit.widgets import Panel, Veil, Widget

BAR_STEPS: Final = 1000


class Lane:
    def __init__(self, context: BoardContext, racer: Racer, side: int) -> None:
        self.racer = racer
        self.controller = BoardController(context, racer)
        self.last_drew: dict[GestureHandler, float] = {}  # for each gesture that is running
        self._context, self._side = context, side
        self._effects = Effects(most_at_once=3)  # only a scribble would have more
        self._bar = EasedNumber(round(racer.progress * BAR_STEPS))
        self._seen = self.controller.view.board

    @property
    def bar_share(self) -> float:
        return self._bar.shown / BAR_STEPS

    @property
    def is_drawing(self) -> bool:
        """Something that only rests on the board is not."""
        now = self._context.now
        return any(now - drew < RESTED_SECONDS for drew in self.last_drew.values())

    def handle_events(self, is_shown: bool) -> bool:
        has_moved = Signal.MOVED in self.racer.take_events()
        self.controller.follow_mode(has_moved)
        before, self._seen = self._seen, self.controller.view.board
        if is_shown and self._context.animates and before != self._seen:
            self._spark(before)
        return has_moved

    def advance(self, seconds: float) -> bool:
        goal = round(self.racer.progress * BAR_STEPS)
        is_filling = self._bar.follow(goal, seconds, self._context.animates)
        return self.controller.advance(seconds) | self._effects.advance(seconds) | is_filling

    def handler_at(self, press: Pointer) -> GestureHandler | None:
        handler = board_handler(self.controller, press) if self.racer.takes_moves else None
        return handler and RacingHandler(self, handler)

    def covered(self, room: Box) -> list[Widget]:
        done = frozenset(cell for cell, diagonal in enumerate(self.racer.game.board) if diagonal)
        return [CoveredBoard(self.racer.game.puzzle.columns, done, box=room)]

    def widgets(self, room: Box, upside_down: bool, is_over: bool) -> list[Widget]:
        """Once the round is over, the winner's board is all in their colour, and the other dim."""
        painter, view = self._context.painter, self.controller.view
        theme, own = painter.theme, colour_of(self._side, painter.theme)
        view.colour, view.is_framed = theme.paper if view.won else own, True
        given = set() if view.won else set(self.racer.fixed) - view.clashes.cells
        view.inks = dict.fromkeys(given, Ink(theme.soft, "thin"))
        # Coral is a player's colour here, so clashes are amber, and chains have no colours.
        amber = theme.amber
        look = theme._replace(coral=amber, coral_text=amber, coral_tint=theme.amber_tint)
        settings = self._context.settings._replace(colour_chains=False, fade_grounded=False)
        if view.won:
            look, settings = theme._replace(vivid=shades_of(own)), settings._replace(ribbons=True)
        frame, lattice = view.widgets(painter.with_theme(look), room, settings)
        lattice = replace(cast(Lattice, lattice), upside_down=upside_down)
        if not view.won:
            over = [Veil(box=frame.box)] if is_over else self._effects.widgets()
            return [frame, lattice, *over, *self.controller.rings.values()]
        lattice.picture.line = own  # until the win's wave darkens it
        blank = Puzzle(view.puzzle.columns, view.puzzle.rows, (NO_CLUE,) * len(view.puzzle.clues))
        widgets = [Panel(own, radius=18, box=frame.box), replace(lattice, puzzle=blank)]
        if not self.racer.is_computer:  # its player has not won
            plate = frame.box.middle(frame.box.w * 0.74, frame.box.h * 0.28)
            words = Words(tr("Won!"), plate.h / 1.6, "Bold", "centre", None, upside_down)
            widgets.append(Panel(theme.paper, radius=plate.h / 2, box=plate))
            widgets.append(words.at(plate.inset(plate.h / 4, 0)))
        return widgets

    def _spark(self, before: Board) -> None:
        """For every new diagonal, right or wrong. They stay within its cell, clear of numbers."""
        colour = colour_of(self._side, self._context.painter.theme)
        for cell, diagonal in enumerate(self._seen):
            if diagonal and diagonal != before[cell]:
                box = self.controller.view.viewport.box_of_cell(cell)
                self._effects.burst(box.centre, box.w * 0.9, colour)


class RacingHandler(GestureHandler):
    """A board's handler that tells its lane when it draws, and stops when the round does."""

    def __init__(self, lane: Lane, handler: GestureHandler) -> None:
        self._lane, self._handler = lane, handler
        self.gives_way = handler.gives_way

    def begin(self) -> None:
        self._lane.last_drew[self] = self._lane.controller.context.now
        self._handler.begin()

    def drag(self, spot: Spot) -> None:
        if self._lane.racer.takes_moves:
            self._lane.last_drew[self] = self._lane.controller.context.now
            self._handler.drag(spot)

    def tick(self, time: float) -> bool:
        if self._lane.racer.takes_moves:
            return self._handler.tick(time)
        was_drawing = self in self._lane.last_drew
        self.take_back()
        return was_drawing

    def release(self, spot: Spot) -> None:
        self._lane.last_drew.pop(self, None)
        self._handler.release(spot)

    def interrupt(self) -> None:
        self._lane.last_drew.pop(self, None)
        self._handler.interrupt()

    def take_back(self) -> None:
        self._lane.last_drew.pop(self, None)
        self._handler.take_back()
