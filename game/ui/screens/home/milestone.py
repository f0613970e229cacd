"""A finished chapter, or the Journey's ending: its mosaics come together as one picture."""

from dataclasses import replace
from functools import partial
from typing import Final

from game.profile.results import MOST_STARS
from game.text import tr
from game.ui.framework.routes import Route, To, ToJourney
from game.ui.framework.screen import Context, Screen
from game.ui.screens.exchange.picture import picture_buttons, picture_png
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.effects import Effects
from game.ui.toolkit.mosaic import MosaicView, quilt_places
from game.ui.toolkit.sounds import COMBO_NOTES
from game.ui.toolkit.widgets import Button, Label, Widget

CHAPTER_SECONDS: Final = 1.4  # for the picture to come together
ENDING_SECONDS: Final = 4.5
WORDS: Final = 176  # their height, with the buttons
BESIDE: Final = 240  # their least width, in a wide window


class Milestone(Screen):
    is_arcade = True  # mosaics glow on its dark ground
    starts_at = "next", "save-picture"

    def __init__(self, context: Context, chapter: int) -> None:
        super().__init__(context)
        journey, results = context.free_play.journey, context.player.results()
        self._chapter = journey.chapters[chapter - 1]
        self._onward = journey.open_chapter_after(self._chapter, results)
        self._levels = self._chapter.levels if self._onward else journey.levels
        stars = [level.stars(results) for level in self._levels]
        most = MOST_STARS * len(stars)
        self._stars = tr("{stars} of {total} stars", stars=sum(stars), total=most)
        self._laid, self._effects, self._places = 0.0, Effects(), list[Box]()

    def update(self, seconds: float) -> bool:
        context, count, before = self.context, len(self._levels), int(self._laid)
        pace = count / (CHAPTER_SECONDS if self._onward else ENDING_SECONDS)
        self._laid = min(self._laid + seconds * pace, count) if context.animates else count
        if (laid := int(self._laid)) > before:
            note = COMBO_NOTES[(laid - 1) % len(self._chapter.levels)]
            context.sounds.play("win" if laid == count else note)
            if context.animates and self._places and self._levels[laid - 1].twist:
                finale = self._places[laid - 1]
                self._effects.burst(finale.centre, finale.w * 1.3, context.painter.theme.amber)
        return self._effects.advance(seconds) or laid > before

    def compose(self, area: Box) -> list[Widget]:
        inner = area.inset(clamp(min(area.w, area.h) / 30, 10, 32))
        back = Box(area.x + 4, area.y + 4, TARGET, TARGET)
        if area.w > area.h:
            side = min(inner.h, inner.w - BESIDE - 16)
            both = inner.middle(min(inner.w, side + 400), max(side, WORDS))
            words, place = both.split([both.w - side - 16, side], 16)
        else:
            room = inner._replace(y=back.bottom, h=inner.bottom - back.bottom)
            place, words = stacked(room, [min(room.w, room.h - WORDS - 8), WORDS], 28)
        self._places = quilt_places(place.square, len(self._levels))
        mosaics = [self.context.free_play.gallery.of_level(level) for level in self._levels]
        laid = zip(mosaics, self._places[: int(self._laid)], strict=False)
        return [
            Button("back", tr("Back"), self.back, "flat", "back", box=back),
            *(MosaicView(mosaic, box=box) for mosaic, box in laid if mosaic),
            *self._words(words.middle(min(words.w, 340), WORDS)),
            *self._effects.widgets(),
        ]

    def _words(self, room: Box) -> list[Widget]:
        theme = self.context.painter.theme
        above, title = tr("Every chapter complete"), tr("Journey’s end")
        if self._onward:
            above = tr("Chapter {number} complete", number=self._chapter.number)
            title = self._chapter.title
        first, second, third, _, row = stacked(room, [20, 44, 24, 8, 52], 4)
        buttons = self._buttons()
        return [
            Label(above, 15, "SemiBold", "centre", theme.teal_text, box=first),
            Label(title, 32, "Bold", "centre", box=second),
            Label(self._stars, 17, "SemiBold", "centre", theme.amber_text, box=third),
            *map(Widget.at, buttons, row.split([1] * len(buttons), 8)),
        ]

    def _buttons(self) -> list[Button]:
        if onward := self._onward:
            label = tr("On to chapter {number}", number=onward.number)
            return [Button("next", label, partial(self._go, ToJourney(onward.number)), "good")]
        if not self.context.capabilities.reaches_outside:
            return [Button("next", tr("Home"), partial(self._go, To.HOME), "good")]
        save, *send = picture_buttons(self, "slant-journey.png", self._png)
        return [replace(save, style="good"), *send]

    def _png(self) -> bytes:
        mosaics = self.context.free_play.gallery.of_levels_now(self._levels)
        return picture_png(mosaics, [tr("Journey"), self._stars])

    def _go(self, route: Route) -> None:
        self.context.home()
        self.context.open(route)
