"""A screen that shows a mode: its board, a card for its news, and rows of controls."""

from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from game.modes.mode import Mode, Signal
from game.modes.task import Task
from game.text import sentences, tr
from game.ui.board.controller import DIAGONALS, BoardController
from game.ui.board.handlers import board_handler
from game.ui.board.speech import spotlight_words
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.framework.routes import ToWholeMessage
from game.ui.framework.screen import Context, CursorScreen, progress_of
from game.ui.input.commands import ARROWS, Command
from game.ui.input.contacts import GestureHandler, Surface
from game.ui.input.pointer import Pointer
from game.ui.toolkit.box import TARGET, Box, Spot, clamp
from game.ui.toolkit.card import Card
from game.ui.toolkit.layout import Layout, Plans, arrange
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import (
    BarButton,
    Button,
    CardButton,
    Label,
    Message,
    Pager,
    Widget,
    bar_behind,
)

M = TypeVar("M", bound=Mode[Any])

GAP: Final = 4
CARD_HEIGHT: Final = 140  # beside the board


@dataclass(frozen=True)
class TallArrow(Button):
    """With the place in the series under its icon."""

    place: str = ""

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        line = Box(self.box.x, self.box.centre[1] + 15, self.box.w, 16)
        painter.write(self.place, line, 12, painter.theme.soft, "SemiBold", "centre")


def paged(pager: Pager, layout: Layout) -> tuple[Box, list[Widget]]:
    """The room left for the card, and the arrows, which stay put whatever the card says."""
    room, (number, total, back, forward) = layout.message, pager
    earlier = Button("earlier", tr("Previous step"), back, icon="back", enabled=number > 1)
    onward = "later", tr("Next step"), forward
    if layout.wide:
        card = room._replace(h=min(room.h - TARGET - GAP, CARD_HEIGHT))
        left, middle, right = Box(room.x, card.bottom + GAP, room.w, TARGET).split([1, 1, 1], GAP)
        place = tr("{number} of {total}", number=number, total=total)
        later = Button(*onward, icon="forward", enabled=number < total, box=right)
        return card, [earlier.at(left), Label(place, 15, "SemiBold", "centre", box=middle), later]
    room = room.middle(room.w, min(room.h, CARD_HEIGHT - 20))
    place = tr("{number}/{total}", number=number, total=total)
    right = room._replace(x=room.right - TARGET, w=TARGET)
    later = TallArrow(*onward, icon="forward", place=place, enabled=number < total, box=right)
    return room.inset(TARGET + GAP, 0), [earlier.at(room._replace(w=TARGET)), later]


class BoardScreen(CursorScreen, Surface, Generic[M]):
    shows_messages = True
    plans: Plans
    layout: Layout

    def __init__(self, context: Context, mode: M) -> None:
        super().__init__(context)
        self.mode = mode
        self.controller = BoardController(context, mode)

    # --- For each screen to say ---

    def part(self, name: str) -> Widget | None:
        """The widget for one name in the plans. Here are the two that most have."""
        if name == "back":
            return Button(name, tr("Back"), self.back, "flat", "back")
        return Label(self.heading(), 21, "Bold") if name == "title" else None

    def tell_news(self) -> None:
        """The mode has other news, or none any more."""
        raise NotImplementedError

    def current_plans(self) -> Plans:
        return self.plans

    def card_message(self) -> Message | None:
        return progress_of(self.tasks) or self.message

    def caption(self) -> str:
        """Shown quietly while there is no message."""
        return ""

    def board_changed(self) -> None:
        """The mode has another game, which has a new controller."""

    def game_changed(self) -> None:
        """By a move, or because it is another game."""
        self.controller.view.spotlight = NO_SPOTLIGHT

    # --- Following the mode ---

    def say(self, message: Message | None, places: str = "") -> None:
        view = self.controller.view
        super().say(message, spotlight_words(view.puzzle, view.spotlight) if message else "")

    def tell_again(self) -> None:
        """In a new language."""
        if self.message:
            self.mode.emit(Signal.NEWS)

    def introduction(self) -> str:
        columns, rows = self.mode.game.puzzle.columns, self.mode.game.puzzle.rows
        return tr("A board, {columns} across and {rows} down.", columns=columns, rows=rows)

    def cursor_words(self) -> str:
        return self.controller.cursor_words()

    def introduce_the_board(self) -> None:
        if self.context.device.by_keyboard:
            self.context.host.announce(sentences(self.introduction(), self.cursor_words()))

    def handle_events(self) -> bool:
        events = self.mode.take_events()
        for event in events:
            self.handle(event)
        self.controller.follow_mode()
        return bool(events)

    def handle(self, event: object) -> None:
        if event is Signal.NEW_GAME and self.controller.game is not self.mode.game:
            self.controller, self.focus_box = BoardController(self.context, self.mode), None
            self.board_changed()
            self.introduce_the_board()
            self.game_changed()
        elif event is Signal.MOVED:
            self.controller.follow_mode(has_moved=True)
            self.game_changed()
        elif event is Signal.NEWS:
            self.tell_news()

    @property
    def tasks(self) -> tuple[Task, ...]:
        return self.task, *self.mode.tasks

    @property
    def double_tap_key(self) -> object:
        return self.controller, self.mode.won, len(self.mode.game.checkpoints)

    def work_ahead(self) -> bool:
        """A slice of work that nobody is waiting for. False once there is none."""
        return self.mode.work_ahead()

    def update(self, seconds: float) -> bool:
        self.mode.pass_time(seconds)
        return self.controller.advance(seconds)

    # --- Showing ---

    def arranged(self, area: Box) -> list[Widget]:
        """Shares out the window, and gives the board."""
        puzzle = self.mode.game.puzzle
        text_room = self.context.painter.growth**2
        self.layout = arrange(area, self.current_plans(), puzzle.columns, puzzle.rows, text_room)
        return self.controller.widgets(self.layout.board)

    def compose(self, area: Box) -> list[Widget]:
        widgets = self.arranged(area)
        parts = [part.at(box) for key, box in self.layout.slots.items() if (part := self.part(key))]
        if bar := [each for each in parts if isinstance(each, BarButton)]:
            widgets.append(bar_behind(bar, self.context.painter.theme))
        widgets += parts + self.beside_board(self.layout)
        return [*widgets, *self.controller.rings.values()]

    def zoom_advice(self) -> str:
        self.arranged(self.context.area)  # sizes the cells
        if not self.controller.view.viewport.zoomable:
            return ""
        if self.context.device.by_touch:
            return tr("Pinch to zoom, and drag with two fingers.")
        return tr("Scroll to zoom, and drag with the middle button.")

    def beside_board(self, layout: Layout) -> list[Widget]:
        """The card, with any arrows."""
        message = self.card_message()
        painter, room = self.context.painter, layout.message
        if message is None:
            line = room._replace(h=min(room.h, 88)) if layout.wide else room
            return [Label(self.caption(), 14, align="centre", colour=painter.theme.soft, box=line)]
        if message.progress is not None:
            card = Card.of(message)
            height = card.height_for(painter, room.w)
            return card.at(_snug(room, height, layout.wide)).with_buttons()
        if message.pager is None:
            return [self._card(message, layout, room)]
        room, arrows = paged(message.pager, layout)
        return [self._card(message, layout, room), *arrows]

    def _card(self, message: Message, layout: Layout, room: Box) -> Widget:
        painter = self.context.painter
        card = Card.of(message, 16 if layout.wide and room.h > 170 else 15)
        if message.pager is None:  # or else it keeps its size from one message to the next
            room = _snug(room, card.height_for(painter, room.w), layout.wide)
        if not card.at(room).is_whole(painter):
            more = CardButton("read-more", tr("More"), self.opener(ToWholeMessage(message)))
            card = Card.of(message._replace(button=more))
        return card.at(room)

    # --- Input ---

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler | None:
        return pressing or board_handler(self.controller, press)

    def command(self, command: Command) -> bool:
        if super().command(command):
            return True
        cancellable = [task for task in self.tasks if task.running and task.title]
        if command is Command.BACK and (self.focus or cancellable):
            self.focus = None
            for task in cancellable:
                task.cancel()
            return True
        if command in (Command.EARLIER_SLIDE, Command.LATER_SLIDE):
            if pager := self.message and self.message.pager:
                (pager.back if command is Command.EARLIER_SLIDE else pager.forward)()
            return True
        if (self.focus and command in ARROWS) or not self.controller.command(command):
            return False
        if command in DIAGONALS:
            self.focus = None
        return True

    def board_for_focus(self) -> Box | None:
        return self.controller.place_for_focus()

    def show_cursor(self, is_shown: bool) -> None:
        view = self.controller.view
        view.cursor = (view.cursor or 0) if is_shown else None

    def wheel(self, spot: Spot | None, notches: float) -> None:
        spot = spot or self.controller.view.viewport.card.centre
        self.pinch(spot, spot, 1.2 ** clamp(notches, -10, 10))

    @property
    def zooms(self) -> bool:
        return self.controller.view.viewport.zoomable

    @property
    def takes_flicks(self) -> bool:
        return self.mode.takes_flicks

    def pinch(self, start: Spot, end: Spot, factor: float) -> None:
        self.controller.view.viewport.pinch(start, end, factor)


def _snug(room: Box, height: float, wide: bool) -> Box:
    if not wide:
        return room.middle(room.w, min(room.h, max(height, 80)))
    room = room.inset(0, 4 if room.h > 170 else 0)
    return room._replace(h=min(room.h, height))
