"""A win: the board fades into its mosaic, and the stars, the time and some praise follow."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial
from typing import Final

import pygame

from game.core.puzzle import tier_word
from game.core.ribbons import Mosaic
from game.modes.free_play import win
from game.modes.free_play.next_up import Onward, after_win
from game.profile.results import MOST_STARS
from game.text import tr
from game.text.quantities import WEEKDAYS, clock_text
from game.ui.board.viewport import Viewport
from game.ui.framework.days import Patch, PatchView
from game.ui.framework.routes import To, ToJourney, ToMilestone
from game.ui.framework.screen import Context, return_to
from game.ui.screens.play import winning
from game.ui.toolkit.art import Stars
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.effects import Effects
from game.ui.toolkit.layout import Layout
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import BarButton, Label, Widget

# Seconds from the win.
HEAVY_UNTIL: Final = 0.2  # the wave starts from the whole border at once
STRAY_UNTIL: Final = 0.7
FADE_AT: Final = 1.25
WORDS_AT: Final = 1.85
STAR_SECONDS: Final = 0.25
END: Final = WORDS_AT + MOST_STARS * STAR_SECONDS

BAND: Final = 0.2  # of the board's height, in which the fade takes place
SHADES: Final = 12
ACTIONS: Final = 52  # their height
AIR: Final = 12
WEEK: Final = 86  # with its line of words
LEAST_WORDS: Final = 84
AMPLE_WORDS: Final = 140


@dataclass(frozen=True)
class MosaicFade(Widget):
    """A mosaic coming down over the board. Only its edge is blended, which a phone can afford."""

    mosaic: Mosaic
    place: Box
    share: float

    def _band(self, painter: Painter) -> pygame.Rect:
        whole = painter.rect(self.box)
        height = SHADES * max(round(whole.h * BAND / SHADES), 1)
        top = whole.y - height + round(self.share * (whole.h + height))
        return pygame.Rect(whole.x, top, whole.w, height)

    def solid_part(self, painter: Painter) -> pygame.Rect | None:
        whole = painter.rect(self.box)
        return pygame.Rect(whole.topleft, (whole.w, max(self._band(painter).y - whole.y, 0)))

    def changes_since(self, earlier: Widget, painter: Painter) -> list[pygame.Rect] | None:
        if not isinstance(earlier, MosaicFade) or replace(earlier, share=self.share) != self:
            return None
        return [self._band(painter).union(earlier._band(painter))]

    def draw(self, painter: Painter) -> None:
        surface, band, whole = painter.surface, self._band(painter), painter.rect(self.box)
        patch = surface.get_clip().clip(whole.topleft, (whole.w, max(band.bottom - whole.y, 0)))
        if not patch:
            return
        step = band.h // SHADES
        strips = [patch.clip(band.x, y, band.w, step) for y in range(band.y, band.bottom, step)]
        behind = [surface.subsurface(strip).copy() if strip else None for strip in strips]
        surface.set_clip(patch)
        painter.fill(painter.theme.paper, patch)
        draw_mosaic(painter, self.place, self.mosaic, painter.theme.paper)
        for shade, (strip, old) in enumerate(zip(strips, behind, strict=True), 1):
            if old:
                old.set_alpha(255 * shade // (SHADES + 1))
                surface.blit(old, strip)


def _in_parts(painter: Painter, label: Label) -> list[Label]:
    """Too long for a line, it breaks at a dot."""
    first, _, rest = label.text.partition(" · ")
    if not rest or painter.width(label.text, 13, label.weight) <= label.box.w:
        fit = label.size * label.box.w / painter.width(label.text, label.size, label.weight)
        return [replace(label, size=clamp(fit - 0.5, 13, label.size))]
    rows, size = stacked(label.box, [label.box.h / 2] * 2, 0), min(label.box.h / 2.3, 15)
    return [replace(label, text=(first, rest)[at], size=size, box=rows[at]) for at in (0, 1)]


class Result:
    """Serves one win."""

    def __init__(self, context: Context, age: float) -> None:
        self._context, self._mode, self._age = context, context.free_play, age
        self._mosaic = self._mode.gallery.of_attempt(self._mode.attempt)
        self._results, self._day = context.player.results(), context.host.today()
        has_week = self._mode.attempt.day and context.capabilities.keeps_records
        self._week_height = WEEK if has_week else 0
        self._effects, self._stars_box = Effects(), Box()

    @property
    def has_just_begun(self) -> bool:
        return self._age < HEAVY_UNTIL

    @property
    def hides_board(self) -> bool:
        return self._age >= WORDS_AT

    @property
    def onward(self) -> Onward:
        return after_win(self._mode, self._results)

    def hurry(self) -> None:
        """A press in the first moment was meant for the board."""
        self._age = END if self._age > STRAY_UNTIL else self._age

    def go_on(self) -> None:
        context, mode, onward = self._context, self._mode, self.onward
        if not self.hides_board:
            self.hurry()
        elif onward.play:
            onward.play()
        elif mode.is_editors_draft:
            return_to(context, To.EDITOR)
        elif level := mode.level:
            return_to(context, (ToMilestone if onward.is_milestone else ToJourney)(level.chapter))
        else:
            return_to(context, To.TODAY)

    def advance(self, seconds: float) -> bool:
        """True while it needs drawing again."""
        context, was_moving, before = self._context, self._age < END, self._stars_shown
        self._age += seconds
        if not context.animates and self._age >= FADE_AT:
            self._age = END
        elif was_moving and self._stars_shown > before:
            box = self._stars_box
            spot = box.centre[0] + (self._stars_shown - 2) * box.h * 1.08, box.centre[1]
            self._effects.burst(spot, box.h * 2.2, context.painter.theme.amber)
            context.sounds.play("star")
        day, self._day = self._day, context.host.today()
        return self._effects.advance(seconds) or was_moving or day != self._day

    @property
    def _stars_shown(self) -> int:
        return int(clamp((self._age - WORDS_AT) / STAR_SECONDS, 0, self._mode.stars))

    def _share_out(self, layout: Layout, viewport: Viewport) -> tuple[Box, Box, Box]:
        """The mosaic, the words and the actions. The mosaic keeps the board's place if it can."""
        cell, room, mosaic = viewport.box_of(0, 0), layout.message, self._mosaic
        place = cell._replace(w=cell.w * mosaic.columns, h=cell.h * mosaic.rows)
        if not layout.wide:
            top, foot = layout.board.y + 4, room.bottom - ACTIONS - 2 * AIR - self._week_height
            height = clamp(foot - AMPLE_WORDS - top, 0.72 * place.h, place.h)
            height = min(height, foot - LEAST_WORDS - top)
            place = place._replace(y=clamp(foot - AMPLE_WORDS - height, top, place.y), h=height)
            room = room._replace(y=place.bottom + AIR, h=room.bottom - place.bottom - 1.5 * AIR)
        height = min(room.h - ACTIONS, 1.35 * AMPLE_WORDS + self._week_height)
        words, actions = stacked(room, [height, ACTIONS], 20)
        return place, words, actions

    def over(self, board: list[Widget], layout: Layout, viewport: Viewport) -> list[Widget]:
        """The board, for as long as it shows, and the mosaic that comes to cover it."""
        share = clamp((self._age - FADE_AT) / (WORDS_AT - FADE_AT), 0, 1)
        place, card = self._share_out(layout, viewport)[0], viewport.card
        top, bottom = min(card.y, place.y), max(card.bottom, place.bottom)
        fade = MosaicFade(self._mosaic, place, share, box=card._replace(y=top, h=bottom - top))
        return ([] if self.hides_board else board) + ([fade] if share else [])

    def beside(
        self, layout: Layout, viewport: Viewport, card: Callable[[Layout], list[Widget]] | None
    ) -> list[Widget]:
        """A card, if there is one, takes the place of the words."""
        if not self.hides_board:
            teal = self._context.painter.theme.teal_text
            headline = Label(tr("Solved"), 32, "Bold", "centre", teal, box=layout.message)
            return card(layout) if card else [headline]
        _, room, row = self._share_out(layout, viewport)
        words = card(layout._replace(message=room)) if card else self._words(room)
        return words + self._actions(row)

    def _words(self, room: Box) -> list[Widget]:
        context, mode, theme = self._context, self._mode, self._context.painter.theme
        with_time = not context.settings.hide_clock
        praise = winning.praise(mode, self._results, with_time)
        note = winning.small_print(mode, with_time)
        if context.notices.saving_fails:
            note = tr("Not saved yet.")
        week = []
        if self._week_height and room.h >= LEAST_WORDS + WEEK - 1:
            room = room._replace(h=room.h - WEEK)
            week = self._week(room._replace(y=room.bottom, h=WEEK), with_time)
        note_height = 30 if context.painter.width(note, 13) > room.w else 20
        unit, line_heights = room.h / AMPLE_WORDS, (28, note_height) if note else (40,)
        if unit >= 0.8:
            below = [each * max(unit, 1) for each in line_heights]
            heights = [30 * unit, min(56 * unit, room.h - 30 * unit - sum(below)), *below]
            self._stars_box, time, *lines = stacked(room, heights, 4)
        else:
            first, *lines = stacked(room, [room.h - 30 - note_height, *line_heights], 2)
            stars, time = first.middle(min(first.w, 240), first.h).split([1, 1], 4)
            time = time if mode.stars else first
            self._stars_box = stars.middle(stars.w, min(stars.w / 3.3, stars.h, 30))
        has_time = with_time and not mode.attempt.came_solved
        clock = clock_text(mode.attempt.seconds) if has_time else tr("Solved")
        size = clamp(17 * unit, 15, 19)
        praising = Label(praise, size, "SemiBold", "centre", theme.teal_text, box=lines[0])
        soft = theme.coral_text if context.notices.saving_fails else theme.soft
        return [
            *([Stars(self._stars_shown, box=self._stars_box)] if mode.stars else []),
            Label(clock, min(time.h / 1.2, time.w / 3.5), "Bold", "centre", box=time),
            *_in_parts(context.painter, praising),
            *(Label(note, 13, align="centre", colour=soft, box=line) for line in lines[1:]),
            *week,
            *self._effects.widgets(),
        ]

    def _week(self, room: Box, with_time: bool) -> list[Widget]:
        mode, today, soft = self._mode, self._context.host.today(), self._context.painter.theme.soft
        day = mode.attempt.day or today
        monday = day - timedelta(day.weekday())
        note = winning.day_note(mode, self._results, today, with_time)
        while " · " in note and self._context.painter.width(note, 13) > room.w:
            note = note.rpartition(" · ")[0]
        line = Label(note, 13, align="centre", colour=soft, box=room._replace(y=room.y + 1, h=18))
        widgets: list[Widget] = [line]
        row = room.inset(0, 19).moved(0, 8)
        for place, box in enumerate(row.middle(min(row.w, 270), row.h).split([1] * 7, 2)):
            patch = Patch.of(monday + timedelta(place), today, self._results, mode.gallery)
            widgets.append(PatchView(patch, tr(WEEKDAYS[place]), box=box))
        return widgets

    def _actions(self, row: Box) -> list[Widget]:
        context, allowed = self._context, self._context.capabilities
        buttons = [BarButton("review", tr("Review"), partial(context.open, To.REVIEW), "review")]
        if allowed.reaches_outside:
            share = BarButton("share", tr("Share"), partial(context.open, To.SHARE), "share")
            attempt = self._mode.attempt  # only a first solve races, so both sides see one time
            is_fresh = attempt.ghost or not (attempt.came_solved or attempt.solved_before)
            label = tr("Race back") if self._mode.attempt.ghost else tr("Race a friend")
            race = BarButton("race", label, partial(context.open, To.RACE), "flag")
            buttons[:0] = [share, race] if is_fresh else [share]
        elif allowed.phone_address:
            phone = partial(context.open, To.PHONE)
            buttons.insert(0, BarButton("phone", tr("To your phone"), phone, "phone"))
        buttons += filter(None, [self._offer()])
        whole = row.middle(min(row.w, 112 * len(buttons)), row.h)
        spare = whole.w - (TARGET + 2) * len(buttons) + 2  # it goes to the longer labels
        needs = [max(context.painter.width(each.label, 12, "SemiBold") - 24, 1) for each in buttons]
        needs = list(map(max, needs, needs[::-1]))  # so that the middle one is in the middle
        boxes = whole.split([TARGET + spare * need / sum(needs) for need in needs], 2)
        return list(map(Widget.at, buttons, boxes))

    def _offer(self) -> BarButton | None:
        """Another go at a level's missing star, or a step up to the next band."""
        mode = self._mode
        if mode.par is None or mode.attempt.day:
            return None
        if mode.level:
            again = BarButton("again", tr("Try again"), mode.reset, "reset")
            return None if mode.has_every_star else again
        allowed = self._context.capabilities
        if band := win.suggested_band(self._results, mode.attempt.band, mode.par, allowed):
            is_harder = band.size == mode.attempt.band.size
            label = tr("Try {band}", band=tier_word(band.tier or "") if is_harder else band.size)
            return BarButton("step-up", label, partial(mode.choose_band, band), "raise")
        return None
