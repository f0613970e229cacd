"""What screens are made of. Widgets are values: a screen makes them anew from its state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, Self, TypeAlias

import pygame

from game.text import sentences, stopped, tr
from game.ui.toolkit import sprites
from game.ui.toolkit.box import Box, clamp
from game.ui.toolkit.painter import Align, Painter
from game.ui.toolkit.text import Weight
from game.ui.toolkit.theme import Theme

Action: TypeAlias = Callable[[], object]
Style: TypeAlias = Literal["plain", "primary", "good", "flat"]
Tone: TypeAlias = Literal["plain", "hint", "good", "bad"]

RADIUS: Final = 14
NOWHERE: Final = Box()


class CardButton(NamedTuple):
    id: str
    label: str
    action: Action


class Pager(NamedTuple):
    """A message's place in a series, and the ways to its neighbours."""

    number: int
    total: int
    back: Action
    forward: Action


class Message(NamedTuple):
    title: str
    text: str = ""
    tone: Tone = "plain"
    button: CardButton | None = None
    progress: float | None = None
    pager: Pager | None = None


@dataclass(frozen=True, kw_only=True)
class Widget:
    """Equal widgets draw the same pixels, whatever their actions."""

    box: Box = NOWHERE
    clip: Box | None = None  # the window of the scrolling page that it is on

    def at(self, box: Box, clip: Box | None = None) -> Self:
        # Every widget comes through here in every frame, and `replace` takes ten times as long.
        placed = object.__new__(type(self))
        vars(placed).update(vars(self), box=box, clip=clip)
        return placed

    def draw(self, painter: Painter) -> None:
        raise NotImplementedError

    def solid_part(self, painter: Painter) -> pygame.Rect | None:
        """Where nothing behind it shows."""
        return None

    def changes_since(self, earlier: "Widget", painter: Painter) -> list[pygame.Rect] | None:
        """The pixels that differ, if this is a later state of the same thing."""
        return None


@dataclass(frozen=True)
class Panel(Widget):
    """A rounded rectangle."""

    fill: str
    edge: str | None = None
    radius: float = 16

    def draw(self, painter: Painter) -> None:
        painter.rounded(self.box, self.radius, self.fill, self.edge)

    def solid_part(self, painter: Painter) -> pygame.Rect | None:
        inner = self.box.inset(self.radius / 2 + max(1, 1 / painter.scale))  # at least a pixel
        return None if self.clip or min(inner.w, inner.h) <= 0 else painter.rect(inner)


@dataclass(frozen=True)
class Label(Widget):
    """Text, wrapped and centred from top to bottom."""

    text: str
    size: float = 15
    weight: Weight = "Regular"
    align: Align = "left"
    colour: str | None = None

    def draw(self, painter: Painter) -> None:
        colour = self.colour or painter.theme.ink
        painter.write(self.text, self.box, self.size, colour, self.weight, self.align)


@dataclass(frozen=True)
class Veil(Widget):
    """Dims the screen behind a sheet."""

    def draw(self, painter: Painter) -> None:
        tile, area = sprites.veil(), painter.surface.get_clip()
        for y in range(area.top, area.bottom, tile.height):
            for x in range(area.left, area.right, tile.width):
                painter.surface.blit(tile, (x, y))


@dataclass(frozen=True)
class HoldRing(Widget):
    """A hold's progress, round the finger."""

    degrees: int
    colour: str | None = None

    def draw(self, painter: Painter) -> None:
        side, width = painter.pixels(self.box.w), painter.pixels(5)
        if self.colour:  # on a track
            width = painter.pixels(3)
            painter.sprite(sprites.ring(side, width, painter.theme.faded, 360), self.box.centre)
        colour = self.colour or painter.theme.teal
        painter.sprite(sprites.ring(side, width, colour, self.degrees), self.box.centre)


@dataclass(frozen=True)
class Control(Widget):
    """Something to press. Its ID says what it does, and is the same in every language."""

    id: str
    label: str
    action: Action | None = field(default=None, compare=False)
    repeats: bool = field(default=False, kw_only=True)  # while it is held
    once: bool = field(default=False, kw_only=True)  # for a double tap
    enabled: bool = field(default=True, kw_only=True)
    pressed: bool = field(default=False, kw_only=True)
    hovered: bool = field(default=False, kw_only=True)
    chosen: bool | None = field(default=None, kw_only=True)  # where it is one of a choice
    group: str = field(default="", kw_only=True)  # what it chooses or changes; only spoken

    @property
    def counts_once(self) -> bool:
        """A double tap must not spend two hints, nor turn something on and off again."""
        return self.once or self.chosen is not None or isinstance(self, Switch)

    def spoken(self, detail: str = "") -> str:
        """Its name, role and state, for a screen reader."""
        if not self.enabled:
            role = tr("{name}, button, unavailable.", name=self.label)
        elif self.chosen is None:
            role = tr("{name}, button.", name=self.label)
        elif self.chosen:
            role = tr("{name}, option, selected.", name=self.label)
        else:
            role = tr("{name}, option, not selected.", name=self.label)
        return sentences(stopped(self.group), role, detail)

    @property
    def radius(self) -> float:
        return RADIUS

    def draw_face(self, painter: Painter, box: Box) -> None:
        theme = painter.theme
        edge = theme.soft if self.hovered else theme.outline
        painter.rounded(box, RADIUS, theme.pressed if self.pressed else theme.card, edge)

    def draw_touch(self, painter: Painter) -> None:
        """For a control with no face of its own."""
        if self.pressed or self.hovered:
            painter.rounded(self.box, RADIUS, painter.theme.pressed)


@dataclass(frozen=True)
class Button(Control):
    """Words or an icon, to press."""

    style: Style = "plain"
    icon: str | None = None  # shown in place of the label
    badge: str | None = None  # an icon after the label
    detail: str = ""  # a second line
    size: float = 15

    def spoken(self, detail: str = "") -> str:
        return super().spoken(self.detail)

    @property
    def radius(self) -> float:
        return self.box.h / 2 if self.style == "good" else RADIUS

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box
        if self.style == "flat":
            ink = theme.ink if self.enabled else theme.soft
            self.draw_touch(painter)
        elif not self.enabled:
            ink = theme.soft
            painter.rounded(box, RADIUS, theme.paper, theme.pressed)
        elif self.style == "plain":
            ink = theme.ink
            self.draw_face(painter, box)
        else:
            ink = theme.card
            fill = theme.ink if self.style == "primary" else theme.teal_text
            painter.rounded(box, self.radius, theme.soft if self.pressed else fill)
        weight: Weight = "SemiBold" if self.enabled else "Regular"
        if self.icon:
            painter.icon(self.icon, box.centre, ink if self.enabled else theme.faded)
            return
        line = box.middle(box.w - 8, painter.grown(self.size) * 1.4)
        if self.detail:
            soft = theme.soft if self.style in ("plain", "flat") else ink
            painter.write_label(self.detail, line.moved(0, 11), 12.5, soft, "Regular", "centre")
            line = line.moved(0, -9)
        if self.badge:
            width = min(painter.width(self.label, self.size, weight), line.w - 14)
            line = line.middle(width, line.h).moved(-7, 0)
            painter.icon(self.badge, (line.right + 10, line.centre[1]), ink, 19)
        painter.write_label(self.label, line, self.size, ink, weight, "centre")


def option(id: str, label: str, choose: Action, is_chosen: bool, style: Style = "plain") -> Button:
    """One of a choice. `style` is for those that are not chosen."""
    return Button(id, label, choose, "primary" if is_chosen else style, chosen=is_chosen)


@dataclass(frozen=True)
class BarButton(Control):
    """An icon over its label."""

    icon: str = ""
    is_suggested: bool = False

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box
        self.draw_touch(painter)
        if self.is_suggested and not self.pressed:
            painter.rounded(box, RADIUS, theme.teal_tint, theme.teal_text)
        grown = clamp(box.h / 56, 1, 1.25)
        x, y = box.centre
        ink = theme.ink if self.enabled else theme.faded
        painter.icon(self.icon, (x, y - 9 * grown), ink, 23 * grown)
        line = box.middle(box.w - 2, 16 * grown).moved(0, 13 * grown)
        painter.write_label(self.label, line, 12 * grown, theme.soft, "SemiBold", "centre")


def bar_behind(buttons: Sequence[Widget], theme: Theme) -> Panel:
    """For buttons in reading order."""
    first, last = buttons[0].box, buttons[-1].box
    box = Box(first.x, first.y, last.right - first.x, last.bottom - first.y).inset(-2, -3)
    return Panel(theme.card, theme.outline, 18, box=box)


@dataclass(frozen=True)
class Switch(Control):
    """A row that turns a setting on or off."""

    on: bool = False
    detail: str = ""

    def spoken(self, detail: str = "") -> str:
        if self.on:
            return sentences(tr("{name}, switch, on.", name=self.label), self.detail)
        return sentences(tr("{name}, switch, off.", name=self.label), self.detail)

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box
        self.draw_face(painter, box)
        line = 20 * painter.growth if self.detail else box.h - 16
        words = Box(box.x + 14, box.y + 8, box.w - 82, line)
        painter.write_label(self.label, words, 15, theme.ink, "SemiBold", "left")
        if self.detail:
            below = Box(words.x, words.bottom, words.w, box.h - line - 14)
            painter.write(self.detail, below, 13, theme.soft, from_top=True)
        track = Box(box.right - 58, box.centre[1] - 13, 44, 26)
        painter.rounded(track, 13, theme.teal_text if self.on else theme.faded)
        knob = Box(track.x + (21 if self.on else 3), track.y + 3, 20, 20)
        painter.rounded(knob, 10, theme.card)
        if self.on:
            painter.icon("tick", knob.centre, theme.teal_text, 17)
