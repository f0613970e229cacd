"""A titled, scrolling screen of text and controls."""

from typing import Final

from game.text import tr
from game.ui.framework.column import GAP, Column
from game.ui.framework.screen import Context, Screen, progress_of
from game.ui.input import focus
from game.ui.input.commands import ARROWS, Command
from game.ui.input.contacts import GestureHandler, Surface
from game.ui.input.pointer import LEFT, Pointer
from game.ui.toolkit.box import TARGET, Box, Spot, clamp
from game.ui.toolkit.card import Card
from game.ui.toolkit.widgets import Button, Control, Label, Panel, Widget

HEADER: Final = 60
LINE: Final = 70  # one notch of the wheel, or one arrow
RING_ROOM: Final = 5  # above the first control, for its focus ring
PUBLIC_WIDTH: Final = 0.8  # of a screen that a page is to fill
MOST_STRETCH: Final = 1.9
GLIDE_KEPT: Final = 0.02  # the share of a fling's speed left after a second
# In windowfuls, less a line.
LEAPS: Final = {Command.PAGE_UP: -1, Command.PAGE_DOWN: 1, Command.TOP: -1e6, Command.BOTTOM: 1e6}


class Page(Screen, Surface):
    width: float = 560
    shows_messages = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.scroll = 0.0
        self.glide = 0.0
        self.frame = self._window = Box()
        self._most_scroll = 0.0

    def build(self, column: Column) -> None:
        raise NotImplementedError

    def room_left(self, column: Column) -> float:
        """Below what is built so far, without scrolling, while there is no message."""
        return self.frame.h - HEADER - RING_ROOM - column.height - GAP

    def is_in_sight(self, box: Box) -> bool:
        """Or within an arrow's reach. A long page leaves out the rest."""
        return self.frame.y - box.h - 2 * LINE < box.y < self.frame.bottom + 2 * LINE

    def compose(self, area: Box) -> list[Widget]:
        frame = self.frame = self._frame_in(area)
        inner = frame.inset(self._margin(frame), 0)
        window = Box(frame.x, frame.y + HEADER - RING_ROOM, frame.w, frame.h - HEADER)
        message = progress_of(self.tasks) or self.message
        card = Card.of(message) if message else None
        if card:
            card_height = min(card.height_for(self.context.painter, inner.w), frame.h / 2)
            window = window._replace(h=window.h - card_height - 12)
        self._window = window
        column = self._built(inner, window.y + RING_ROOM - self.scroll)
        spare = window.h - RING_ROOM - column.height
        if self.context.capabilities.fills_pages and self.covers and column.height_of_rows:
            stretch = clamp(1 + (spare - 1) / column.height_of_rows, 1, MOST_STRETCH)
            column = self._built(inner, column.top, stretch) if stretch > 1 else column
        self._most_scroll = max(round(column.height + RING_ROOM - window.h, 2), 0)
        if self.scroll > self._most_scroll:
            self.scroll = self._most_scroll
            column = self._built(inner, window.y + RING_ROOM - self.scroll)
        content = [widget.at(widget.box, window) for widget in column.widgets]
        header = Box(inner.x, frame.y + 8, inner.w, TARGET)
        if card:
            top = min(column.y, window.bottom) + 7
            content += card.at(Box(inner.x, top, inner.w, card_height)).with_buttons()
        return [*self._chrome(header), *content, *self._scroll_bar()]

    def _frame_in(self, area: Box) -> Box:
        margins = clamp((min(area.w, area.h) - 600) / 4, 0, 48)
        least = area.w * PUBLIC_WIDTH if self.context.capabilities.fills_pages else 0
        return area.middle(min(area.w, max(self.width, least)), area.h - margins)

    @staticmethod
    def _margin(frame: Box) -> float:
        return 12 if frame.w < 350 else 16

    def _chrome(self, header: Box) -> list[Widget]:
        back, title = header.moved(-8, 0).split([0, 1], 2)
        return [
            Button("back", tr("Back"), self.back, "flat", "back", box=back),
            Label(self.heading(), 22, "Bold", box=title),
        ]

    def _built(self, inner: Box, top: float, stretch: float = 1) -> Column:
        column = Column(self.context.painter, inner.x, top, inner.w, stretch)
        self.build(column)
        return column

    def _scroll_bar(self) -> list[Widget]:
        if self._most_scroll < 1:
            return []
        track = self._window.inset(0, 6)
        length = max(track.h * track.h / (track.h + self._most_scroll), 24)
        top = track.y + (track.h - length) * self.scroll / self._most_scroll
        bar = Box(track.right - 6, top, 4, length)
        return [Panel(self.context.painter.theme.faded, radius=2, box=bar)]

    def scroll_by(self, distance: float) -> None:
        self.scroll = clamp(self.scroll + distance, 0, self._most_scroll)

    def update(self, seconds: float) -> bool:
        if abs(self.glide) < 30:
            self.glide = 0
            return False
        self.scroll_by(self.glide * seconds)
        self.glide *= GLIDE_KEPT**seconds if 0 < self.scroll < self._most_scroll else 0
        return True

    def wheel(self, spot: Spot | None, notches: float) -> None:
        self.scroll_by(-notches * LINE)

    def pinch(self, start: Spot, end: Spot, factor: float) -> None:
        self.scroll_by(start[1] - end[1])

    def command(self, command: Command) -> bool:
        if command in LEAPS:
            self.scroll_by(LEAPS[command] * max(self._window.h - LINE, 1))
            return True
        if command not in (Command.UP, Command.DOWN):
            return super().command(command)
        # Between controls that are far apart there is text to read, so the arrows scroll.
        controls, step = self.context.controls(), ARROWS[command]
        focused = next((each for each in controls if each.id == self.focus), None)
        near = [each for each in controls if self._window.inset(0, -LINE).holds(each.box.centre)]
        if focused and focused.clip and focused not in near:
            focused = None
        near = [each for each in near if each.clip or (self.scroll == 0 and step[1] < 0)]
        target = next(iter(near[:: step[1]]), None)
        if focused:
            target = focus.towards(near, focused.box, step)
        if target:
            self.focus = target.id
            self.reveal(target)
            return True
        before = self.scroll
        self.scroll_by(step[1] * LINE)
        return self.scroll != before

    def first_focus(self, controls: list[Control]) -> Control | None:
        shown = [each for each in controls if each.clip and each.clip.holds(each.box.centre)]
        chosen = [each for each in shown if isinstance(each, Button) and each.style == "primary"]
        return super().first_focus(controls) or next(iter(chosen + shown + controls), None)

    def reveal(self, control: Control) -> None:
        """Bring it into view."""
        if control.clip:
            window = self._window.inset(0, RING_ROOM)
            above, below = control.box.y - window.y, control.box.bottom - window.bottom
            self.scroll_by(min(above, 0) + max(below, 0))

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler | None:
        scrolls = self._most_scroll > 0 and (pressing is None or self._window.holds(press.spot))
        if press.button == LEFT and scrolls:
            stopping = abs(self.glide) > 300  # a touch that stops a fling presses nothing
            return ScrollHandler(self, press.spot, None if stopping else pressing)
        return pressing


class ScrollHandler(GestureHandler):
    """Presses what is under it, unless the contact moves: then it scrolls."""

    def __init__(self, page: Page, spot: Spot, pressing: GestureHandler | None) -> None:
        self._page = page
        self._pressing = pressing or GestureHandler()
        self.gives_way = pressing is None
        self._trail = [(page.context.now, spot[1])]  # the last tenth of a second

    def begin(self) -> None:
        self._page.glide = 0
        self._pressing.begin()

    def drag(self, spot: Spot) -> None:
        self.take_back()
        self._page.scroll_by(self._trail[-1][1] - spot[1])
        now = self._page.context.now
        self._trail = [each for each in self._trail if now - each[0] < 0.1] + [(now, spot[1])]

    def release(self, spot: Spot) -> None:
        (began, start), (ended, end) = self._trail[0], self._trail[-1]
        if ended > began and self._page.context.animates:
            self._page.glide = (start - end) / (ended - began)
        self._pressing.release(spot)

    def take_back(self) -> None:
        self._pressing.take_back()
        self._pressing = GestureHandler()
