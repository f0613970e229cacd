"""Passes moves to a mode, and keeps the view in step with its game."""

from collections.abc import Collection, Mapping
from typing import Any, Final, NamedTuple, Protocol

from game.core.clashes import Clashes
from game.core.grid import BACKSLASH, EMPTY, SLASH, Cell, CellPair, Diagonal
from game.host.base import Host
from game.modes.mode import Mode
from game.profile.settings import Settings
from game.text import sentences, tr
from game.ui.board import speech
from game.ui.board.view import BoardView
from game.ui.input.commands import ARROWS, MARKING_ARROWS, Command
from game.ui.input.device import Device
from game.ui.input.gestures import cycled
from game.ui.toolkit.box import TARGET, Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.sounds import Sounds
from game.ui.toolkit.widgets import Button, HoldRing, Style, Widget

DIAGONALS: Final = {Command.BACKSLASH: BACKSLASH, Command.SLASH: SLASH, Command.ERASE: EMPTY}
CYCLES: Final = (Command.ACCEPT, Command.CYCLE, Command.CYCLE_BACK)
ZOOMS: Final = {Command.ZOOM_IN: 1.4, Command.ZOOM_OUT: 1 / 1.4, Command.FIT: 0.001}
SOUNDS: Final = {BACKSLASH: "backslash", SLASH: "slash", EMPTY: "erase"}
TAP_BUZZ, RIBBON_BUZZ, WIN_BUZZ = (6,), (16,), (20, 70, 20, 70, 40)  # milliseconds on and off
# The first tap towards the other diagonal often clashes; only one that stays is worth a sound.
CLASH_PATIENCE: Final = 0.45


class BoardContext(Protocol):
    now: float
    sounds: Sounds
    host: Host
    device: Device

    @property
    def settings(self) -> Settings: ...

    @property
    def animates(self) -> bool: ...

    @property
    def painter(self) -> Painter: ...


class Move(NamedTuple):
    edits: Mapping[Cell, Diagonal]
    links: Collection[CellPair]


class BoardController:
    """Serves one game of its mode."""

    def __init__(self, context: BoardContext, mode: Mode[Any]) -> None:
        self.context = context
        self.mode = mode
        self.game = mode.game
        self.view = BoardView(self.game.puzzle, self.game.board)
        if mode.won:
            self.view.win(animate=False)
        self.pencils = False  # a gesture makes pencil marks, and no diagonals
        self.rings: dict[object, HoldRing] = {}  # by hold
        self._gestures: dict[object, Move] = {}  # those that are running, as they began
        self.speaks = self.celebrates = True
        self._has_bumped = False  # the last key was an arrow against the board's edge
        self._panning = False
        self._spoken = self.view.board, self.view.clashes, set(self.game.marks)
        self._announced = self.view.clashes
        self._announce_in = 0.0
        self.show()

    @property
    def pans(self) -> bool:
        """Whether one finger moves the board."""
        return self._panning and self.view.viewport.zoomed

    @property
    def touched(self) -> dict[Cell, Diagonal]:
        """What the running gestures have drawn."""
        edits = (edit for move in self._gestures.values() for edit in move.edits.items())
        return {cell: diagonal for cell, diagonal in edits if cell not in self.mode.fixed}

    def preview(
        self, gesture: object, edits: Mapping[Cell, Diagonal], links: Collection[CellPair] = ()
    ) -> None:
        """Show a gesture's move on top of the game, until it is played or dropped."""
        shown, self._gestures[gesture] = self.view.board, Move(dict(edits), links)
        touched = self.touched
        if fresh := [diagonal for cell, diagonal in touched.items() if shown[cell] != diagonal]:
            self.context.sounds.play(SOUNDS[fresh[-1]])
            self.vibrate(TAP_BUZZ)
        self.show()

    def drop(self, gesture: object) -> None:
        self._gestures.pop(gesture, None)
        self.show()

    def finish(self, gesture: object) -> None:
        if move := self._gestures.pop(gesture, None):
            self.play(*move)

    def play(self, edits: Mapping[Cell, Diagonal], links: Collection[CellPair] = ()) -> None:
        if self.game is self.mode.game:  # a gesture may outlast its board
            self.mode.play(edits, links)
        self.show()

    def show(self) -> None:
        if self.mode.won:
            self._gestures.clear()
        game, view, touched = self.game, self.view, self.touched
        if view.won and not self.mode.won:
            view.take_back_win()
        board, shown = list(game.board), view.board
        for cell, diagonal in touched.items():
            board[cell] = diagonal
        closed = view.show(board, self.context.animates)
        if closed and self.celebrates and self.context.settings.ribbons:
            self.context.sounds.play_run(max(len(ribbon.triangles) for ribbon in closed))
            self.vibrate(RIBBON_BUZZ)
        view.marks = set(game.marks)
        for move in self._gestures.values():
            view.marks ^= set(move.links)
        view.tentative = game.tentative_cells()
        if game.checkpoints:
            view.tentative |= {cell for cell in touched if board[cell] != game.board[cell]}
        if view.board != shown:
            self._announce_in = CLASH_PATIENCE

    def follow_mode(self, has_moved: bool = False) -> None:
        mode, view = self.mode, self.view
        if has_moved:
            self.show()
        if mode.won and not view.won:
            view.win(self.context.animates)
            if has_moved and self.celebrates:
                self.context.sounds.play("win")
                self.vibrate(WIN_BUZZ)
        view.won, view.hides_clashes = mode.won, mode.hides_clashes
        self._panning = self.pans
        if has_moved:
            self._speak_of_change()

    def vibrate(self, pattern: tuple[int, ...]) -> None:
        if self.context.settings.vibration and self.context.device.by_touch:
            self.context.host.vibrate(pattern)

    def cursor_words(self) -> str:
        view = self.view
        if view.cursor is None:
            return ""
        cell, is_fixed = view.cursor, view.cursor in self.mode.fixed
        return speech.cell_words(view.puzzle, view.board, cell, self._shown, is_fixed, view.marks)

    @property
    def _shown(self) -> Clashes:
        return Clashes() if self.mode.hides_clashes else self.view.clashes

    def _speak(self, words: str) -> None:
        if words and self.speaks:
            self.context.host.announce(words)

    def _speak_of_change(self) -> None:
        view, (board, before, marks), now = self.view, self._spoken, self._shown
        self._spoken = view.board, now, set(view.marks)
        if self.context.device.by_keyboard:  # who plays by pointing sees the board
            fresh = Clashes(now.points - before.points, now.cells - before.cells)
            change = speech.change_words(view.puzzle.grid, board, view.board, view.cursor)
            mended = tr("No clashes now.") if before and not (now or view.hides_clashes) else ""
            pencil = speech.marks_change_words(marks, view.marks)
            self._speak(sentences(change, pencil, speech.clash_words(view.puzzle, fresh), mended))

    def advance(self, seconds: float) -> bool:
        self._announce_in -= seconds
        now, before = self.view.clashes, self._announced
        if self._announce_in <= 0 and now is not before:
            self._announced = now
            fresh = Clashes(now.points - before.points, now.cells - before.cells)
            if fresh and not self.view.hides_clashes:
                self.context.sounds.play("clash")
                if self.context.animates:
                    self.view.pulse(fresh)
        return self.view.advance(seconds)

    def widgets(self, room: Box) -> list[Widget]:
        widgets = self.view.widgets(self.context.painter, room, self.context.settings)
        if self.view.viewport.zoomed:
            corner = Box(room.right - TARGET - 6, room.bottom - TARGET, TARGET, TARGET)
            style: Style = "good" if self.pans else "primary"
            label, fit = tr("Move the board"), self.view.viewport.fit
            pan = Button("pan", label, self._toggle_pan, style, "pan", chosen=self.pans)
            widgets.append(pan.at(corner.moved(-TARGET - 6, 0)))
            widgets.append(Button("fit", tr("Fit"), fit, "primary", "fit", box=corner))
        return widgets

    def place_for_focus(self) -> Box | None:
        """Where the board is to the arrows, while it can be played on."""
        return self.view.viewport.card if self.mode.takes_moves else None

    def toggle_pencil(self) -> None:
        self.pencils, self._panning = not self.pencils, False

    def _toggle_pan(self) -> None:
        self._panning = not self._panning

    def command(self, command: Command) -> bool:
        """False too for a second arrow against the edge, which is for the buttons."""
        view, arrow = self.view, ARROWS.get(command) or MARKING_ARROWS.get(command)
        has_bumped, self._has_bumped = self._has_bumped, False
        if command in ZOOMS:
            middle = view.viewport.card.centre
            view.viewport.pinch(middle, middle, ZOOMS[command])
        elif not (self.mode.takes_moves and (arrow or command in (*DIAGONALS, *CYCLES))):
            return False
        elif view.cursor is None:
            view.cursor = 0
            self._speak(self.cursor_words())
        elif arrow:
            start = view.cursor
            view.cursor = self._step(start, arrow, marking=command in MARKING_ARROWS)
            if view.cursor != start:
                self._speak(self.cursor_words())
            elif command in ARROWS:
                if has_bumped and not self.context.device.is_repeating:
                    return False
                self._speak("" if has_bumped else tr("The edge of the board."))
                self._has_bumped = True
        else:
            backwards = (command is Command.CYCLE_BACK) != self.context.settings.swap_taps
            diagonal = DIAGONALS.get(command, cycled(self.game.board[view.cursor], backwards))
            self.preview(command, {view.cursor: diagonal})
            self.finish(command)
            if command in DIAGONALS:
                self.mode.confirm()
        if view.cursor is not None:
            view.viewport.follow(view.cursor, readable=command not in ZOOMS)
        return True

    def _step(self, start: Cell, arrow: tuple[int, int], marking: bool) -> Cell:
        grid = self.game.puzzle.grid
        x, y = grid.cell_xy(start)
        x, y = x + arrow[0], y + arrow[1]
        end = grid.cell_at(x, y) if 0 <= x < grid.columns and 0 <= y < grid.rows else start
        if marking and end != start:
            self.play({}, [(min(start, end), max(start, end))])
        return end
