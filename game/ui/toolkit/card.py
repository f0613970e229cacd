"""The box that shows a message."""

from dataclasses import dataclass, replace

from game.ui.toolkit.box import TARGET, Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import RADIUS, Button, Control, Message, Tone, Widget


@dataclass(frozen=True)
class Card(Control):
    """A message. Where it has a link (its label), the whole card is the target."""

    title: str = ""
    text: str = ""
    tone: Tone = "plain"
    progress: float | None = None
    size: float = 15

    @classmethod
    def of(cls, message: Message, size: float = 15) -> "Card":
        title, text, tone, button, progress, *_ = message
        id, label, action = button or ("message", "", None)
        return cls(id, label, action, title, text, tone, progress, size)

    def spoken(self, detail: str = "") -> str:
        return super().spoken(self.title)

    def with_buttons(self) -> list[Widget]:
        """A stray tap must not cancel work, so there the link is a button of its own."""
        if self.progress is None or self.action is None:
            return [self]
        cancel = Button(self.id, self.label, self.action, icon="close")
        corner = Box(self.box.right - TARGET - 4, self.box.bottom - TARGET - 4, TARGET, TARGET)
        return [replace(self, id="message", label="", action=None), cancel.at(corner, self.clip)]

    def height_for(self, painter: Painter, width: float) -> float:
        """What it needs to show everything at full size."""
        text = painter.height(self.text, width - 28, self.size)
        size = painter.grown(self.size)
        extras = TARGET - 7 if self.progress is not None else size * 1.8 if self.label else 0
        return size * 1.45 + text + extras + 25

    def is_whole(self, painter: Painter) -> bool:
        title, text, button = self._parts(painter)
        return (
            painter.fit(self.title, title, self.size - 0.5, "Bold").whole
            and painter.fit(self.text, text, self.size).whole
            and painter.fit(self.label + " ›", button, self.size - 0.5, "SemiBold").whole
        )

    def _parts(self, painter: Painter) -> tuple[Box, Box, Box]:
        """Title, text and link. In a tight card the link shares the title's line."""
        roomy = self.box.h + 1 >= self.height_for(painter, self.box.w)
        inner = self.box.inset(14, 12) if roomy else self.box.inset(11, 6)
        size = painter.grown(self.size)
        if not roomy and self.progress is not None:
            inner = inner._replace(w=inner.w - TARGET).middle(inner.w - TARGET, size * 1.3 + 12)
        elif not roomy:
            needed = size * 1.3 + painter.height(self.text, inner.w, self.size) + 1
            inner = inner.middle(inner.w, min(inner.h, needed))
        title = inner._replace(h=size * (1.45 if roomy else 1.3))
        text = Box(inner.x, title.bottom, inner.w, inner.h - title.h)
        if roomy or not self.label:
            return title, text, title._replace(y=inner.bottom - title.h)
        width = min(painter.width(self.label + " ›", 13, "SemiBold"), inner.w * 0.62)
        button = title._replace(x=title.right - width, w=width)
        return title._replace(w=title.w - width - 6), text, button

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        tints = {"hint": theme.amber_tint, "good": theme.teal_tint, "bad": theme.coral_tint}
        edge = theme.soft if self.pressed or self.hovered else theme.outline
        painter.rounded(self.box, RADIUS, tints.get(self.tone, theme.card), edge)
        title, text, button = self._parts(painter)
        painter.write(self.title, title, self.size - 0.5, theme.ink, "Bold")
        painter.write(self.text, text, self.size, theme.ink, from_top=True)
        if self.label:
            painter.write(self.label + " ›", button, self.size - 0.5, theme.teal_text, "SemiBold")
        if self.progress is not None:
            top = max(self.box.bottom - TARGET / 2 - 7, text.y + 3)  # level with Cancel
            track = Box(text.x, top, self.box.right - TARGET - 14 - text.x, 6)
            painter.rounded(track, 3, theme.pressed)
            painter.rounded(track._replace(w=6 + (track.w - 6) * self.progress), 3, theme.teal)
