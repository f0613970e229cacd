"""Turns gestures and keys into moves, and keeps the view in step with the game."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Final

from game.core.clashes import Clashes
from game.core.game import Game
from game.core.grid import BACKSLASH, EMPTY, SLASH, Cell, Diagonal, Link
from game.ui.board.view import BoardView
from game.ui.box import TARGET, Box, Spot, clamp
from game.ui.draw.widgets import Button, HoldRing, Widget
from game.ui.input.contacts import Grip
from game.ui.input.gestures import Paint, Pencil, Stroke, cycled
from game.ui.input.keys import ARROWS
from game.ui.input.pointer import LEFT, MIDDLE, RIGHT, Pointer

if TYPE_CHECKING:
    from game.ui.app import App

KEY_DIAGONALS: Final = {
    "\\": BACKSLASH,
    "1": BACKSLASH,
    "/": SLASH,
    "2": SLASH,
    "backspace": EMPTY,
    "delete": EMPTY,
}
KEY_ZOOMS: Final = {"+": 1.4, "=": 1.4, "-": 1 / 1.4, "0": 0.001}
RING_AFTER: Final = 0.28  # of the hold time, so that a tap shows no ring
# The first tap towards the other diagonal often clashes; only one that stays is worth a sound.
CLASH_PATIENCE: Final = 0.45


class Editor:
    def __init__(self, app: "App", game: Game, on_move: Callable[[], None]) -> None:
        self.app = app
        self.game = game
        self.view = BoardView(game.puzzle, game.board)
        self.pencil = False
        self.locked = False
        self.fixed: Collection[Cell] = ()  # cells that a lesson does not let change
        self.ring: HoldRing | None = None
        self._on_move = on_move
        self._announced = self.view.clashes
        self._announce_in = 0.0
        self.preview()

    @property
    def solved(self) -> bool:
        return EMPTY not in self.game.board and not self.view.clashes

    def preview(
        self, edits: Mapping[Cell, Diagonal] | None = None, links: Iterable[Link] = ()
    ) -> None:
        """Show the game, with a gesture's edits on top while it runs."""
        board, shown = list(self.game.board), self.view.board
        for cell, diagonal in self._allowed(edits or {}).items():
            board[cell] = diagonal
        self.view.show(board, self.app.animates)
        self.view.marks = self.game.marks ^ set(links)
        self.view.tentative = self.game.tentative_cells()
        if self.game.checkpoints and edits:
            self.view.tentative |= {cell for cell in edits if board[cell] != self.game.board[cell]}
        if self.view.board != shown:
            self._announce_in = CLASH_PATIENCE
            if edits:
                self.app.sounds.play("place")

    def play(self, edits: Mapping[Cell, Diagonal], links: Iterable[Link] = ()) -> None:
        self.apply(lambda: self.game.play(self._allowed(edits), links))

    def apply(self, change: Callable[[], object]) -> None:
        """Change the game, and tell the scene unless that did nothing (gave False)."""
        changed = change() is not False
        self.preview()
        if changed:
            self._on_move()

    def celebrate(self) -> None:
        self.locked = True
        self.view.win(self.app.animates)
        self.app.sounds.play("win")

    def _allowed(self, edits: Mapping[Cell, Diagonal]) -> dict[Cell, Diagonal]:
        return {cell: diagonal for cell, diagonal in edits.items() if cell not in self.fixed}

    def advance(self, seconds: float) -> bool:
        self._announce_in -= seconds
        now, before = self.view.clashes, self._announced
        if self._announce_in <= 0 and now is not before:
            self._announced = now
            if fresh := Clashes(now.points - before.points, now.cells - before.cells):
                self.app.sounds.play("clash")
                if self.app.animates:
                    self.view.pulse(fresh)
        return self.view.advance(seconds)

    def widgets(self, room: Box) -> list[Widget]:
        widgets = self.view.widgets(self.app.painter, room, self.app.settings)
        if self.view.viewport.zoomed:
            corner = Box(room.right - TARGET - 6, room.bottom - TARGET - 6, TARGET, TARGET)
            widgets.append(Button("Fit", self.view.viewport.fit, "primary", "fit", box=corner))
        return widgets

    def grip_at(self, press: Pointer) -> Grip | None:
        viewport = self.view.viewport
        cell = viewport.cell_under(press.spot)
        if cell is None:
            return None
        if press.button == MIDDLE or self.locked:
            return PanGrip(self, press.spot)
        return PencilGrip(self, press.spot) if self.pencil else PaintGrip(self, press, cell)

    def key(self, name: str) -> bool:
        view, arrow = self.view, ARROWS.get(name.removeprefix("shift+"))
        if name in KEY_ZOOMS:
            view.viewport.pinch(
                view.viewport.card.centre, view.viewport.card.centre, KEY_ZOOMS[name]
            )
        elif self.locked:
            return False
        elif arrow:
            self._step(arrow, marking=name.startswith("shift+"))
        elif name not in (*KEY_DIAGONALS, "space", "enter", "shift+space", "shift+enter"):
            return False
        elif view.cursor is None:
            view.cursor = 0
        else:
            backwards = name.startswith("shift+") != self.app.settings.swap_taps
            diagonal = KEY_DIAGONALS.get(name, cycled(self.game.board[view.cursor], backwards))
            self.preview({view.cursor: diagonal})
            self.play({view.cursor: diagonal})
        if self.view.cursor is not None:
            self.view.viewport.follow(self.view.cursor, readable=name not in KEY_ZOOMS)
        return True

    def _step(self, arrow: tuple[int, int], marking: bool) -> None:
        grid, start = self.game.puzzle.grid, self.view.cursor
        if start is None:
            self.view.cursor = 0
            return
        x, y = grid.cell_xy(start)
        end = self.view.cursor = grid.cell_at(
            int(clamp(x + arrow[0], 0, grid.columns - 1)),
            int(clamp(y + arrow[1], 0, grid.rows - 1)),
        )
        if marking and end != start:
            self.play({}, [(min(start, end), max(start, end))])


class PanGrip(Grip):
    pinches = True

    def __init__(self, editor: Editor, spot: Spot) -> None:
        self._viewport = editor.view.viewport
        self._spot = spot

    def drag(self, spot: Spot) -> None:
        self._viewport.pinch(self._spot, spot, 1)
        self._spot = spot


class PencilGrip(Grip):
    pinches = True

    def __init__(self, editor: Editor, spot: Spot) -> None:
        self._editor = editor
        self._viewport = editor.view.viewport
        self._pencil = Pencil(self._viewport.cell_at, self._viewport.in_cells(spot))

    def begin(self) -> None:
        self._editor.preview(links=self._pencil.links)

    def drag(self, spot: Spot) -> None:
        self._pencil.drag(self._viewport.in_cells(spot))
        self.begin()

    def interrupt(self) -> None:
        self._editor.play({}, self._pencil.links)

    def take_back(self) -> None:
        self._editor.preview()


class PaintGrip(Grip):
    pinches = True

    def __init__(self, editor: Editor, press: Pointer, cell: Cell) -> None:
        self._editor = editor
        self._viewport = viewport = editor.view.viewport
        self._press = press
        settings = editor.app.settings
        gesture = Stroke if settings.draw_by_stroke else Paint
        backwards = (press.button == RIGHT) != settings.swap_taps
        start = viewport.in_cells(press.spot)
        self._paint = gesture(editor.game.board, viewport.cell_at, cell, start, backwards)
        self._held_since = editor.app.now if press.button == LEFT else None

    def begin(self) -> None:
        self._editor.view.cursor = None
        self._editor.preview(self._paint.edits)

    def drag(self, spot: Spot) -> None:
        self._held_since = self._editor.ring = None
        before = dict(self._paint.edits)
        self._paint.drag(self._viewport.in_cells(spot))
        if self._paint.edits != before:
            self._editor.preview(self._paint.edits)

    def tick(self) -> bool:
        if self._held_since is None:
            return False
        editor = self._editor
        progress = (editor.app.now - self._held_since) * 1000 / editor.app.settings.hold_ms
        if progress >= 1:
            self._held_since = editor.ring = None
            self._paint.hold()
            editor.app.sounds.play("hold")
            editor.preview(self._paint.edits)
        elif progress > RING_AFTER:
            side = 76 if self._press.is_finger else 40  # wide enough to show round a fingertip
            degrees = 20 * round((progress - RING_AFTER) / (1 - RING_AFTER) * 18)
            editor.ring = HoldRing(degrees, box=Box(*self._press.spot).middle(side, side))
        return progress > RING_AFTER

    def release(self, spot: Spot) -> None:
        self.tick()  # after a slow frame the hold may be due only now
        self.interrupt()

    def interrupt(self) -> None:
        self._editor.ring = None
        self._editor.play(self._paint.edits)

    def take_back(self) -> None:
        self._editor.ring = None
        self._editor.preview()
