"""The board while its points are being numbered: a cursor, presses, and the verdict's marks."""

from dataclasses import replace

from game.core.editor.findings import Findings
from game.core.grid import EMPTY, Point
from game.core.puzzle import NO_CLUE
from game.modes.editor.mode import PuzzleEditor
from game.text import tr
from game.ui.board.controller import CYCLES, ZOOMS, BoardController
from game.ui.board.handlers import Hold, PanHandler, board_handler
from game.ui.board.lattice import Lattice, Picture
from game.ui.board.pieces import Ink, clashing_badge
from game.ui.input.commands import ARROWS, Command
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import LEFT, MIDDLE, RIGHT, Pointer
from game.ui.screens.editor import words
from game.ui.toolkit.box import Spot


class Points:
    """Serves one editor, and so one size of board."""

    def __init__(self, mode: PuzzleEditor, controller: BoardController) -> None:
        self.mode, self.controller = mode, controller
        self._grid = mode.sketch.puzzle.grid
        self.cursor: Point | None = None
        self.pressed: dict[Point, int] = {}  # the numbers that presses will leave
        self._has_bumped = False

    def set_number(self, number: int) -> None:
        """At the cursor. If there is none, this only brings it up."""
        if self.cursor is None:
            self.move_to(0)
        elif self.mode.takes_moves and self.controller.game is self.mode.game:
            self.mode.set_number(self.cursor, number)
            self.controller.context.sounds.play("place")
            self._announce_cursor()

    def command(self, command: Command) -> bool:
        if command in ARROWS:
            return self._step(ARROWS[command])
        if command in CYCLES:
            self.set_number(self.mode.next_number(self.cursor or 0, command is Command.CYCLE_BACK))
        elif command is Command.ERASE:
            self.set_number(NO_CLUE)
        elif command in ZOOMS:
            viewport = self.controller.view.viewport
            viewport.pinch(viewport.card.centre, viewport.card.centre, ZOOMS[command])
            self._show_cursor(readable=False)
        else:
            return False
        return True

    def _step(self, arrow: tuple[int, int]) -> bool:
        """False if it leaves the board: as in play, a second press against the edge does."""
        if self.cursor is None:
            self.move_to(0)
            return True
        x, y = self._grid.point_xy(self.cursor)
        x, y = x + arrow[0], y + arrow[1]
        is_on_board = 0 <= x <= self._grid.columns and 0 <= y <= self._grid.rows
        if is_on_board:
            self.move_to(self._grid.point_at(x, y))
        elif not self._has_bumped:
            self._has_bumped = True
            self.controller.context.host.announce(tr("The edge of the board."))
        elif not self.controller.context.device.is_repeating:
            self._has_bumped = False
            return False
        return True

    def move_to(self, point: Point) -> None:
        self.cursor = point
        self._show_cursor(readable=True)
        self._announce_cursor()

    def _show_cursor(self, readable: bool) -> None:
        if self.cursor is not None:
            cell, _ = self._grid.around[self.cursor][-1]
            self.controller.view.viewport.follow(cell, readable)

    def cursor_words(self) -> str:
        if self.cursor is None:
            return ""
        return words.point_words(self.mode.sketch.puzzle, self.cursor, self.mode.findings)

    def _announce_cursor(self) -> None:
        self._has_bumped = False
        self.controller.context.host.announce(self.cursor_words())

    def handler_at(self, press: Pointer) -> GestureHandler | None:
        controller, viewport = self.controller, self.controller.view.viewport
        if press.button == MIDDLE or controller.pans or not self.mode.takes_moves:
            return board_handler(controller, press)
        if (point := viewport.point_near(press.spot)) is not None:
            return PointHandler(self, point, press)
        return None

    def marked(self, lattice: Lattice, findings: Findings | None) -> Lattice:
        """What the numbers force is drawn. The author's own drawing shows thinly in the gaps."""
        theme, sketch = self.controller.context.painter.theme, self.mode.sketch
        if self.cursor in self.pressed:
            sketch = self.mode.with_number(self.cursor, self.pressed[self.cursor])
        forced, line = (EMPTY,) * len(sketch.drawing), theme.soft
        shown = None if sketch.is_to_solve else findings
        if shown and shown.openness:
            forced = shown.openness.forced
        elif shown and shown.verdict.solutions == 1 and shown.verdict.solution:
            forced, line = tuple(shown.verdict.solution), theme.teal
        board = tuple(forced[cell] or drawn for cell, drawn in enumerate(sketch.drawing))
        picture = Picture(board, theme.card, theme.card, theme.soft)
        picture.point_cursor, picture.pins = self.cursor, theme.faded
        sure, thin = Ink(line), Ink(theme.pencil, "thin")
        picture.inks = {at: sure if forced[at] else thin for at, own in enumerate(board) if own}
        if findings and findings.openness and findings.puzzle.clue_share:
            picture.tints = dict.fromkeys(findings.openness.cells, theme.amber_tint)
        if findings and findings.conflict:
            picture.badges = dict.fromkeys(findings.conflict.points, clashing_badge(theme))
        return replace(lattice, puzzle=sketch.puzzle, picture=picture)


class PointHandler(GestureHandler):
    """A tap gives the next number, a hold clears it, and a drag moves a zoomed board."""

    def __init__(self, points: Points, point: Point, press: Pointer) -> None:
        self._points, self._point, self._press = points, point, press
        self._viewport = points.controller.view.viewport
        self._hold = Hold(points.controller, press, is_possible=press.button == LEFT)
        self._pan: GestureHandler | None = None

    def begin(self) -> None:
        points, backwards = self._points, self._press.button == RIGHT
        points.cursor = self._point
        points.pressed[self._point] = points.mode.next_number(self._point, backwards)

    def drag(self, spot: Spot) -> None:
        if self._pan is None and self._viewport.point_near(spot) != self._point:
            self.take_back()
            self._pan = PanHandler(self._points.controller, self._press.spot)
        if self._pan:
            self._pan.drag(spot)

    def tick(self, time: float) -> bool:
        return self._hold.tick(time, self._clear)

    def _clear(self) -> None:
        self._points.pressed[self._point] = NO_CLUE

    def interrupt(self) -> None:
        number = self._points.pressed.get(self._point)
        self.take_back()
        if number is not None:
            self._points.cursor = self._point
            self._points.set_number(number)

    def take_back(self) -> None:
        self._hold.end()
        self._points.pressed.pop(self._point, None)
