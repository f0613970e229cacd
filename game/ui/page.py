"""A titled, scrolling screen of text and controls; or the same as a sheet over another scene."""

from typing import TYPE_CHECKING, Final

from game.ui.box import TARGET, Box, Spot, clamp
from game.ui.column import Column
from game.ui.draw.widgets import Button, Card, Control, Label, Message, Panel, Veil, Widget
from game.ui.input import focus
from game.ui.input.contacts import Grip
from game.ui.input.keys import ARROWS
from game.ui.input.pointer import LEFT, Pointer
from game.ui.scene import PressGrip, Scene

if TYPE_CHECKING:
    from game.ui.app import App

HEADER: Final = 60
LINE: Final = 70  # one notch of the wheel, or one arrow
RING_ROOM: Final = 5  # above the first control, for its focus ring
GLIDE_KEPT: Final = 0.02  # the share of a fling's speed left after a second


class Page(Scene):
    title = ""
    width: float = 560

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.scroll = 0.0
        self.glide = 0.0
        self._frame = self._window = Box()
        self._most_scroll = 0.0

    def build(self, column: Column) -> None:
        raise NotImplementedError

    def compose(self, area: Box) -> list[Widget]:
        frame = self._frame = self._frame_in(area)
        inner = frame.inset(self._margin(frame), 0)
        window = Box(frame.x, frame.y + HEADER - RING_ROOM, frame.w, frame.h - HEADER)
        message = self.progress() or self.message
        card = Card.of(message) if message else None
        if card:
            card_height = min(card.height_for(self.app.painter, inner.w), frame.h / 2)
            window = window._replace(h=window.h - card_height - 12)
        self._window = window
        column = self._built(inner, window.y + RING_ROOM - self.scroll)
        self._most_scroll = max(column.height + RING_ROOM - window.h, 0)
        if self.scroll > self._most_scroll:
            self.scroll = self._most_scroll
            column = self._built(inner, window.y + RING_ROOM - self.scroll)
        content = [widget.at(widget.box, window) for widget in column.widgets]
        header = Box(inner.x, frame.y + 8, inner.w, TARGET)
        if card:
            top = min(column.y, window.bottom) + 7
            content.append(card.at(Box(inner.x, top, inner.w, card_height)))
        return [*self._chrome(header), *content, *self._scroll_bar()]

    def _frame_in(self, area: Box) -> Box:
        margins = clamp((min(area.w, area.h) - 600) / 4, 0, 48)
        return area.middle(min(area.w, self.width), area.h - margins)

    @staticmethod
    def _margin(frame: Box) -> float:
        return 12 if frame.w < 350 else 16

    def _chrome(self, header: Box) -> list[Widget]:
        back, title = header.split([0, 1], 12)
        return [
            Button("Back", self.back, icon="back", box=back),
            Label(self.title, 22, "Bold", box=title),
        ]

    def _built(self, inner: Box, top: float) -> Column:
        column = Column(self.app.painter, inner.x, top, inner.w)
        self.build(column)
        return column

    def _scroll_bar(self) -> list[Widget]:
        if self._most_scroll < 1:
            return []
        track = self._window.inset(0, 6)
        length = max(track.h * track.h / (track.h + self._most_scroll), 24)
        top = track.y + (track.h - length) * self.scroll / self._most_scroll
        bar = Box(track.right - 6, top, 4, length)
        return [Panel(self.app.painter.theme.faded, radius=2, box=bar)]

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

    def key(self, name: str) -> bool:
        leap = self._window.h - LINE
        leaps = {"pageup": -leap, "pagedown": leap, "home": -1e6, "end": 1e6}
        if name in leaps:
            self.scroll_by(leaps[name])
            return True
        if name not in ("up", "down"):
            return False
        # Between controls that are far apart there is text to read, so the arrows scroll.
        controls, step = self.app.controls(), ARROWS[name]
        focused = next((each for each in controls if each.key == self.focus), None)
        near = [each for each in controls if self._window.inset(0, -LINE).holds(each.box.centre)]
        if focused and focused.clip and focused not in near:
            focused = None
        near = [each for each in near if each.clip or (self.scroll == 0 and step[1] < 0)]
        target = (
            focus.towards(near, focused, step) if focused else next(iter(near[:: step[1]]), None)
        )
        if target:
            self.app.input.set_focus(target)
        else:
            self.scroll_by(step[1] * LINE)
        return True

    def first_focus(self, controls: list[Control]) -> Control | None:
        shown = [each for each in controls if each.clip and each.clip.holds(each.box.centre)]
        chosen = [each for each in shown if isinstance(each, Button) and each.style == "primary"]
        return next(iter(chosen + shown + controls), None)

    def reveal(self, control: Control) -> None:
        if control.clip:
            window = self._window.inset(0, RING_ROOM)
            self.scroll_by(
                min(control.box.y - window.y, 0) + max(control.box.bottom - window.bottom, 0)
            )

    def grip_at(self, press: Pointer, control: Control | None) -> Grip | None:
        scrolls = self._most_scroll > 0 and (control is None or control.clip)
        if press.button == LEFT and scrolls:
            stopping = abs(self.glide) > 300  # a touch that stops a fling presses nothing
            pressing = PressGrip(self.app, control) if control and not stopping else Grip()
            return ScrollGrip(self, press.spot, pressing)
        return super().grip_at(press, control)


class Sheet(Page):
    """Only as tall as its content. A press outside closes it."""

    covers = False
    width = 380
    anchor: Box | None = None  # the button that it drops from

    def _frame_in(self, area: Box) -> Box:
        room = area.inset(6)
        frame = room._replace(w=min(room.w, self.width))
        inner = frame.inset(self._margin(frame), 0)
        height = HEADER + self._built(inner, 0).height + RING_ROOM + 1
        if message := self.progress() or self.message:
            height += Card.of(message).height_for(self.app.painter, inner.w) + 12
        frame = room.middle(frame.w, min(height, room.h))
        if self.anchor:
            x = clamp(self.anchor.centre[0] - frame.w / 2, room.x, room.right - frame.w)
            frame = frame._replace(
                x=x, y=clamp(self.anchor.bottom + 6, room.y, room.bottom - frame.h)
            )
        return frame

    def _chrome(self, header: Box) -> list[Widget]:
        theme = self.app.painter.theme
        title, close = header.split([1, 0], 8)
        return [
            Veil(box=self.app.stage.whole),
            Panel(theme.paper, theme.edge, box=self._frame),
            Label(self.title, 19, "Bold", box=title),
            Button("Close", self.back, icon="close", box=close),
        ]

    def grip_at(self, press: Pointer, control: Control | None) -> Grip | None:
        if self._frame.holds(press.spot):
            return super().grip_at(press, control)
        return DismissGrip(self)


class Notice(Sheet):
    """A message in full, where its card had no room for it."""

    width = 440

    def __init__(self, app: "App", whole: Message) -> None:
        super().__init__(app)
        self.title = whole.title
        self._whole = whole

    def build(self, column: Column) -> None:
        column.text(self._whole.text)
        if self._whole.link:
            column.row(Button(self._whole.link, self._follow_link, "primary"))

    def _follow_link(self) -> None:
        self.back()
        if self._whole.action:
            self._whole.action()


class DismissGrip(Grip):
    gives_way = True

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    def release(self, spot: Spot) -> None:
        self._sheet.back()


class ScrollGrip(Grip):
    """Presses what is under it, unless the contact moves: then it scrolls."""

    def __init__(self, page: Page, spot: Spot, pressing: Grip) -> None:
        self._page = page
        self._pressing = pressing
        self.gives_way = not isinstance(pressing, PressGrip)
        self._trail = [(page.app.now, spot[1])]  # the last tenth of a second

    def begin(self) -> None:
        self._page.glide = 0
        self._pressing.begin()

    def drag(self, spot: Spot) -> None:
        self.take_back()
        self._page.scroll_by(self._trail[-1][1] - spot[1])
        now = self._page.app.now
        self._trail = [each for each in self._trail if now - each[0] < 0.1] + [(now, spot[1])]

    def release(self, spot: Spot) -> None:
        (began, start), (ended, end) = self._trail[0], self._trail[-1]
        if ended > began and self._page.app.animates:
            self._page.glide = (start - end) / (ended - began)
        self._pressing.release(spot)

    def take_back(self) -> None:
        self._pressing.take_back()
        self._pressing = Grip()
