"""A page as a sheet over another screen."""

from game.text import tr
from game.ui.framework.page import HEADER, RING_ROOM, Page
from game.ui.framework.screen import progress_of
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.toolkit.box import Box, Spot, clamp
from game.ui.toolkit.card import Card
from game.ui.toolkit.widgets import Button, Label, Panel, Veil, Widget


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
        if message := progress_of(self.tasks) or self.message:
            height += Card.of(message).height_for(self.context.painter, inner.w) + 12
        frame = room.middle(frame.w, min(height, room.h))
        if self.anchor:
            x = clamp(self.anchor.centre[0] - frame.w / 2, room.x, room.right - frame.w)
            y = clamp(self.anchor.bottom + 6, room.y, room.bottom - frame.h)
            return frame._replace(x=x, y=y)
        return frame

    def _chrome(self, header: Box) -> list[Widget]:
        theme = self.context.painter.theme
        title, close = header.split([1, 0], 8)
        return [
            *([] if self.covers else [Veil(box=self.context.whole)]),
            Panel(theme.card if self.covers else theme.paper, theme.edge, 22, box=self.frame),
            Label(self.heading(), 19, "Bold", box=title),
            Button("close", tr("Close"), self.back, "flat", "close", box=close),
        ]

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler | None:
        if self.frame.holds(press.spot):
            return super().handler_at(press, pressing)
        return DismissHandler(self)


class DismissHandler(GestureHandler):
    gives_way = True

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    def release(self, spot: Spot) -> None:
        self._sheet.back()
