"""What a contact does on a board: paint, pencil or pan."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from game.ui.board.controller import BoardController
from game.ui.input.contacts import GestureHandler
from game.ui.input.gestures import Flick, Paint, Pencil, Stroke
from game.ui.input.pointer import LEFT, MIDDLE, RIGHT, Pointer
from game.ui.toolkit.box import Box, Spot
from game.ui.toolkit.widgets import HoldRing

ROLL: Final = 0.25  # of a cell; a finger that rolls this far is still holding
RING_AFTER: Final = 0.28  # of the hold time, so that a tap shows no ring


def board_handler(controller: BoardController, press: Pointer) -> GestureHandler | None:
    """For a press anywhere off the buttons."""
    viewport = controller.view.viewport
    on_cell = viewport.cell_under(press.spot) is not None
    strokes = controller.context.settings.draw_by_stroke or controller.mode.takes_flicks
    strokes &= not controller.pencils
    if press.button == MIDDLE or controller.pans or not controller.mode.takes_moves:
        if viewport.card.holds(press.spot):
            return PanHandler(controller, press.spot)
    elif on_cell and controller.pencils:
        return PencilHandler(controller, press.spot)
    elif on_cell or (strokes and viewport.is_on_lattice(press.spot)):
        return PaintHandler(controller, press)
    return None


class PanHandler(GestureHandler):
    def __init__(self, controller: BoardController, spot: Spot) -> None:
        self._viewport, self._spot = controller.view.viewport, spot

    def drag(self, spot: Spot) -> None:
        self._viewport.pinch(self._spot, spot, 1)
        self._spot = spot


class PencilHandler(GestureHandler):
    def __init__(self, controller: BoardController, spot: Spot) -> None:
        self._controller, self._viewport = controller, controller.view.viewport
        self._pencil = Pencil(self._viewport.cell_at, self._viewport.in_cells(spot))

    def begin(self) -> None:
        self._controller.mode.expect_move()
        self._controller.preview(self, {}, self._pencil.links)

    def drag(self, spot: Spot) -> None:
        self._pencil.drag(self._viewport.in_cells(spot))
        self._controller.preview(self, {}, self._pencil.links)

    def interrupt(self) -> None:
        self._controller.finish(self)

    def take_back(self) -> None:
        self._controller.drop(self)


class Hold:
    """Times a press that stays put, and shows its progress round the finger."""

    def __init__(self, controller: BoardController, press: Pointer, is_possible: bool) -> None:
        self._controller, self._press = controller, press
        self.is_running = is_possible

    def end(self) -> None:
        self.is_running = False
        self._controller.rings.pop(self, None)

    def tick(self, time: float, when_due: Callable[[], None]) -> bool:
        """True if something on screen changes."""
        if not self.is_running:
            return False
        context = self._controller.context
        progress = (time - self._press.time) * 1000 / context.settings.hold_ms
        if progress >= 1:
            self.end()
            context.sounds.play("hold")
            when_due()
        elif progress > RING_AFTER:
            side = 76 if self._press.is_finger else 40  # wide enough to show round a fingertip
            degrees = 20 * round((progress - RING_AFTER) / (1 - RING_AFTER) * 18)
            box = Box(*self._press.spot).middle(side, side)
            self._controller.rings[self] = HoldRing(degrees, box=box)
        return progress > RING_AFTER


class PaintHandler(GestureHandler):
    def __init__(self, controller: BoardController, press: Pointer) -> None:
        self._controller, self._viewport, self._press = controller, controller.view.viewport, press
        settings, viewport = controller.context.settings, self._viewport
        gesture: Callable[..., Paint] = Stroke if settings.draw_by_stroke else Paint
        if gesture is Paint and controller.mode.takes_flicks:
            gesture = partial(Flick, side=viewport.box_of(0, 0).w, fixed=controller.mode.fixed)
        backwards = (press.button == RIGHT) != settings.swap_taps
        start = viewport.in_cells(press.spot)
        self._paint = gesture(controller.view.board, viewport.cell_at, start, backwards)
        self._hold = Hold(controller, press, press.button == LEFT and bool(self._paint.edits))
        self.gives_way = not self._paint.edits

    def begin(self) -> None:
        self._controller.mode.expect_move()
        self._controller.view.cursor = None
        self._controller.preview(self, self._paint.edits)

    def drag(self, spot: Spot) -> None:
        is_rolling = math.dist(spot, self._press.spot) < ROLL * self._viewport.box_of(0, 0).w
        if self._hold.is_running and is_rolling:
            return
        self._hold.end()
        before = dict(self._paint.edits)
        self._paint.drag(self._viewport.in_cells(spot))
        if self._paint.edits != before:
            self._controller.preview(self, self._paint.edits)

    def tick(self, time: float) -> bool:
        return self._hold.tick(time, self._turn_back)

    def _turn_back(self) -> None:
        self._paint.hold()
        self._controller.preview(self, self._paint.edits)

    def interrupt(self) -> None:
        self._hold.end()
        self._controller.finish(self)

    def release(self, spot: Spot) -> None:
        super().release(spot)
        if self._paint.is_aimed:
            self._controller.mode.confirm()

    def take_back(self) -> None:
        self._hold.end()
        self._controller.drop(self)
