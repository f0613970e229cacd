"""A screen with a board, a message card and rows of controls."""

from typing import TYPE_CHECKING

from game.core.game import Game
from game.ui.board.editor import Editor
from game.ui.box import Box, Spot, clamp
from game.ui.draw.widgets import Button, Card, Control, Label, Message, Widget
from game.ui.input.contacts import Grip
from game.ui.input.keys import ARROWS
from game.ui.input.pointer import Pointer
from game.ui.layout import Layout, Plans, arrange
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

ICONS = {"Undo": "undo", "Redo": "redo", "Reset": "reset", "Menu": "menu", "Back": "back"}
NARROW = 62  # a button no wider than this shows its icon, if it has one


class BoardScene(Scene):
    plans: Plans
    layout: Layout

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.editor = Editor(app, game, self.moved)

    @property
    def game(self) -> Game:
        return self.editor.game

    def set_game(self, game: Game) -> None:
        self.app.input.interrupt()
        self.editor = Editor(self.app, game, self.moved)
        self.app.invalidate()

    def moved(self) -> None:
        """The game has changed."""

    def part(self, name: str) -> Widget | None:
        """The widget for one name in the plans."""
        raise NotImplementedError

    def current_plans(self) -> Plans:
        return self.plans

    def card_message(self) -> Message | None:
        return self.progress() or self.message

    def caption(self) -> str:
        """Shown quietly while there is no message."""
        return ""

    def compose(self, area: Box) -> list[Widget]:
        puzzle = self.game.puzzle
        layout = self.layout = arrange(area, self.current_plans(), puzzle.columns, puzzle.rows)
        widgets = self.editor.widgets(layout.board)
        for name, box in layout.slots.items():
            part = self.part(name)
            if isinstance(part, Button) and part.label in ICONS and box.w <= NARROW:
                part = Button(part.label, part.action, icon=ICONS[part.label], enabled=part.enabled)
            if part:
                widgets.append(part.at(box))
        widgets.append(self._card(layout))
        return [*widgets, self.editor.ring] if self.editor.ring else widgets

    def _card(self, layout: Layout) -> Widget:
        painter, room, message = self.app.painter, layout.message, self.card_message()
        if message is None:
            line = room._replace(h=min(room.h, 44)) if layout.wide else room
            return Label(self.caption(), 14, align="centre", colour=painter.theme.soft, box=line)
        card = Card.of(message, 16 if layout.wide and room.h > 170 else 15)
        height = card.height_for(painter, room.w)
        if layout.wide:
            room = room.inset(0, 4 if room.h > 170 else 0)
            room = room._replace(h=min(room.h, height))
        else:
            room = room.middle(room.w, min(room.h, max(height, 80)))
        if not card.at(room).is_whole(painter):
            card = Card.of(message._replace(link="More", action=lambda: self._show_whole(message)))
        return card.at(room)

    def _show_whole(self, message: Message) -> None:
        from game.ui.page import Notice

        self.app.open(Notice(self.app, message))

    def update(self, seconds: float) -> bool:
        return self.editor.advance(seconds)

    def grip_at(self, press: Pointer, control: Control | None) -> Grip | None:
        return super().grip_at(press, control) if control else self.editor.grip_at(press)

    def key(self, name: str) -> bool:
        if name == "escape" and (self.focus or self.jobs):
            self.focus = None
            self.cancel_jobs()
            return True
        if not self.editor.key(name):
            return False
        if name in ARROWS:
            self.focus = None
        return True

    def wheel(self, spot: Spot | None, notches: float) -> None:
        spot = spot or self.editor.view.viewport.card.centre
        self.pinch(spot, spot, 1.2 ** clamp(notches, -10, 10))

    def pinch(self, start: Spot, end: Spot, factor: float) -> None:
        self.editor.view.viewport.pinch(start, end, factor)
