"""Puts widgets on the screen, repainting only what differs from the frame before."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

import pygame

from game.host.base import Host
from game.ui.toolkit.box import Box, Spot
from game.ui.toolkit.painter import Painter, in_pixels
from game.ui.toolkit.theme import LIGHT, Theme
from game.ui.toolkit.widgets import Widget

MOST_RECTS: Final = 60  # past this, they are first gathered by blocks
BLOCKS: Final = 7  # a side
LARGE_PATCH: Final = 400_000  # pixels
LARGE_TEXT: Final = 1.3
WIPE_SECONDS: Final = 0.16
HEAD_START: Final = 0.15  # so that the first frame already answers the press
STRIPS: Final = 160


@lru_cache(maxsize=1)
def _spare(window: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Kept, since getting this much fresh memory takes as long as a frame."""
    return pygame.Surface(size, 0, window)


class Wipe:
    """The new screen is painted on `arriving` as usual, and copied to the window bit by bit."""

    def __init__(self, window: pygame.Surface, now: float) -> None:
        self.arriving = _spare(window, window.get_size())
        self._window, self._began, self._front = window, now, 0

    def advance(self, patches: list[pygame.Rect], now: float) -> list[pygame.Rect]:
        """What to paint: the screen comes as it is uncovered, so that no one frame bears it all."""
        whole, before = self._window.get_rect(), self._front
        share = HEAD_START + (now - self._began) / WIPE_SECONDS
        front = self._front = round(share * (whole.w + whole.h))
        painted = [patch.clip(0, 0, before, before) for patch in patches]
        fresh = (before, 0, front - before, before), (0, before, front, front - before)
        return list(filter(None, [*painted, *map(whole.clip, fresh)]))

    @property
    def is_over(self) -> bool:
        return self._front >= sum(self._window.get_size())

    def uncover(self) -> pygame.Rect:
        """Gives the part of the window to show. Once that is large, a whole flip is quicker."""
        height, front = self._window.get_height(), self._front
        strip = max(height // STRIPS, 1)
        tops = range(0, min(front, height), strip)
        strips = [pygame.Rect(0, y, front - y, min(strip, front - y)) for y in tops]
        self._window.blits([(self.arriving, area, area) for area in strips], doreturn=False)
        whole = self._window.get_rect()
        return pygame.Rect(0, 0, front, front) if front < min(whole.size) else whole


class Framing(NamedTuple):
    """How screens sit in the window."""

    large_text: bool = False
    is_lowered: bool = False  # into the lower half
    is_public: bool = False  # it is read from a step away
    foot: float = 0  # units left free below them

    def zoom_and_growth(self, width: float, height: float) -> tuple[float, float]:
        """Large text zooms everything while 320×480 units fit, and small type grows by the rest."""
        # The layout grows in a large window, and shrinks only below 320×480 either way up.
        short, long = sorted((width, height))
        grown = max(min(width / 1000, height / 720), min(width / 480, height / 860))
        zoom = max(min(short / 320, long / 480, 1.0), grown, 0.05)
        if self.is_public:
            zoom = max(zoom, min(width / 980, height / 560))
        if self.is_lowered:  # the window is as large as ever, and so are fingers
            zoom = max(zoom, min(width / 720, height / 640))
        if not self.large_text:
            return zoom, 1
        short, long = sorted((width, height - self.foot * zoom * LARGE_TEXT))
        larger = max(zoom, min(zoom * LARGE_TEXT, short / 320, long / 480))
        return larger, round(zoom * LARGE_TEXT / larger, 2)


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Each patch has a fixed cost, so overlapping ones are joined unless that wastes much."""
    if len(rects) > MOST_RECTS:
        side, blocks = max(rects[0].unionall(rects).size) // BLOCKS + 1, defaultdict(list)
        for rect in rects:
            blocks[rect.centerx // side, rect.centery // side].append(rect)
        rects = [block[0].unionall(block) for block in blocks.values()]
    patches: list[pygame.Rect] = []
    for rect in sorted(rects, key=lambda rect: (rect.y, rect.x)):
        for index in reversed(rect.collidelistall(patches)):
            other, both = patches[index], rect.union(patches[index])
            if both.w * both.h <= 1.6 * (rect.w * rect.h + other.w * other.h):
                rect = both
                del patches[index]
        patches.append(rect)
    return patches


@lru_cache(maxsize=512)
def _reach_of(box: Box, clip: Box | None, scale: float) -> pygame.Rect:
    rect = in_pixels(box.inset(-2), scale)  # a descender may hang a little below
    return rect.clip(in_pixels(clip, scale)) if clip else rect


def _parted(patch: pygame.Rect, solids: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """A large patch with much of it under one widget: that part, and the strips round it."""
    size = patch.w * patch.h
    for inner in map(patch.clip, solids) if size > LARGE_PATCH else ():
        if size / 5 < inner.w * inner.h < size:
            strips = (
                pygame.Rect(patch.x, patch.y, patch.w, inner.y - patch.y),
                pygame.Rect(patch.x, inner.bottom, patch.w, patch.bottom - inner.bottom),
                pygame.Rect(patch.x, inner.y, inner.x - patch.x, inner.h),
                pygame.Rect(inner.right, inner.y, patch.right - inner.right, inner.h),
            )
            return [inner, *filter(None, strips)]
    return [patch]


class Renderer:
    def __init__(self, host: Host, rotate: int = 0) -> None:
        self._host = host
        self._rotate = rotate  # degrees clockwise
        self._conditions: tuple[object, ...] | None = None
        self._shown: set[Widget] | None = None
        self._wipe: Wipe | None = None
        self.refit(LIGHT, Framing())

    def refit(self, theme: Theme, framing: Framing) -> bool:
        """Follow these and the window. True if any has changed."""
        window, metrics = self._host.surface(), self._host.metrics()
        conditions = (window, window.get_size(), metrics, theme, framing)
        if conditions == self._conditions:
            return False
        self._wipe, self.framing = None, framing
        self._conditions, self._window, self._metrics = conditions, window, metrics
        width, height = window.get_size()[:: -1 if self._rotate % 180 else 1]
        surface = pygame.Surface((width, height), 0, window) if self._rotate else window
        left, top, right, bottom = self._metrics.insets
        width, height, density = width - left - right, height - top - bottom, self._metrics.density
        if framing.is_lowered:
            top, height = top + height // 2, height - height // 2
        zoom, growth = framing.zoom_and_growth(width / density, height / density)
        scale = density * zoom
        self.painter = Painter(surface, scale, theme, growth)
        self.whole = Box(0, 0, surface.width / scale, surface.height / scale)
        usable = max(width / scale, 320), max(height / scale - framing.foot, 320)
        self.area = Box(left / scale, top / scale, *usable)
        self._host.set_backdrop(theme.paper)
        self.forget()
        return True

    def forget(self) -> None:
        """Repaint everything next time."""
        self._shown = None
        self._end_wipe()

    @property
    def paints_all(self) -> bool:
        """Next time, which takes most of a frame."""
        return self._shown is None

    @property
    def is_wiping(self) -> bool:
        return self._wipe is not None

    def begin_wipe(self, now: float) -> None:
        self.forget()
        if not self._rotate:
            self._wipe = Wipe(self._window, now)
            self.painter.surface = self._wipe.arriving

    def _end_wipe(self) -> None:
        if self._wipe:
            self._wipe, self.painter.surface = None, self._window

    def finger_spot(self, across: float, down: float) -> Spot:
        """From fractions of the window."""
        for _ in range(self._rotate // 90):
            across, down = down, 1 - across
        return across * self.whole.w, down * self.whole.h

    def mouse_spot(self, position: Spot) -> Spot:
        width, height = self._window.get_size()
        x, y = (each * self._metrics.mouse_scale for each in position)
        return self.finger_spot(x / max(width, 1), y / max(height, 1))

    def show(self, widgets: list[Widget], now: float) -> None:
        after = set(widgets)
        patches, self._shown = self._damage(after), after
        if self._wipe:
            patches = self._wipe.advance(patches, now)
        if patches:
            self._paint(widgets, patches)
        if self._wipe:
            self._host.present_parts([self._wipe.uncover()])
            if self._wipe.is_over:
                self._end_wipe()
        elif patches and self._rotate:
            self._host.present()
        elif patches:
            self._host.present_parts(patches)

    def _paint(self, widgets: list[Widget], patches: list[pygame.Rect]) -> None:
        reaches = [self._reach(widget) for widget in widgets]
        surface = self.painter.surface
        parts = (widget.solid_part(self.painter) for widget in widgets)
        solids = {index: solid for index, solid in enumerate(parts) if solid}
        topmost_first = [*reversed(solids.values())]
        for patch in (part for whole in patches for part in _parted(whole, topmost_first)):
            surface.set_clip(patch)
            showing = patch.collidelistall(reaches)
            hiding = [index for index, solid in solids.items() if solid.contains(patch)]
            if not hiding:
                self.painter.fill(self.painter.theme.paper, patch)
            for index in showing[showing.index(hiding[-1]) :] if hiding else showing:
                surface.set_clip(patch.clip(reaches[index]))
                widgets[index].draw(self.painter)
            if self._rotate:
                self._copy_turned(patch)
        surface.set_clip(None)

    def _reach(self, widget: Widget) -> pygame.Rect:
        return _reach_of(widget.box, widget.clip, self.painter.scale)

    def _damage(self, after: set[Widget]) -> list[pygame.Rect]:
        screen = self.painter.surface.get_rect()
        if self._shown is None:
            return [screen]
        before = self._shown
        gone, rects = before - after, []
        for widget in after - before:
            for earlier in gone:
                if (changes := widget.changes_since(earlier, self.painter)) is not None:
                    gone.remove(earlier)
                    rects += [change.clip(self._reach(widget)) for change in changes]
                    break
            else:
                rects.append(self._reach(widget))
        rects += map(self._reach, gone)
        return _merged([rect.clip(screen) for rect in rects if rect.colliderect(screen)])

    def _copy_turned(self, patch: pygame.Rect) -> None:
        turned = pygame.transform.rotate(self.painter.surface.subsurface(patch), -self._rotate)
        width, height = self.painter.surface.get_size()
        for _ in range(self._rotate // 90):
            patch = pygame.Rect(height - patch.bottom, patch.left, patch.h, patch.w)
            width, height = height, width
        self._window.blit(turned, patch)
