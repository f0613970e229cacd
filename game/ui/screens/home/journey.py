"""One chapter of the Journey, as a wall that fills with the player's mosaics."""

from functools import partial
from typing import Final

from game.modes.free_play.journey import Level
from game.text import tr, tr_plural
from game.ui.framework.routes import Route, ToLesson, ToMilestone, ToTutorial
from game.ui.framework.screen import Context, Screen
from game.ui.input.commands import Command
from game.ui.screens.home.wall import Shades, WallTile, places_in, shades_of
from game.ui.toolkit.art import Dots
from game.ui.toolkit.box import TARGET, Box, clamp
from game.ui.toolkit.widgets import Action, Button, CardButton, Control, Label, Panel, Widget

TITLE: Final = 64  # its height, where it has a row of its own
ROOMY: Final = 620  # in a lower window the title shares the first row


class JourneyScreen(Screen):
    def __init__(self, context: Context, chapter: int) -> None:
        super().__init__(context)
        self._journey, self._results = context.free_play.journey, context.player.results()
        self._turn_to(chapter)

    def catch_up(self) -> None:
        self._results = self.context.player.results()

    def compose(self, area: Box) -> list[Widget]:
        shades = shades_of(self._chapter.number, self.context.painter.theme)
        inner = area.inset(clamp(area.w / 30, 12, 48), clamp((area.h - 330) / 20, 4, 16))
        height = TARGET + TITLE if area.h >= ROOMY else TARGET
        room = Box(inner.x, inner.y + height + 6, inner.w, inner.h - height - 6 - TARGET)
        places = places_in(room._replace(h=room.h - 4))
        width = max(places[-1].right - places[0].x, min(inner.w, 400))
        inner = inner.middle(width, inner.h)
        return [
            Panel(shades.ground, radius=0, box=self.context.whole),
            *self._header(inner._replace(h=height), shades),
            *map(Widget.at, self._tiles(shades), places),
            *self._footer(inner._replace(y=room.bottom, h=TARGET), shades),
        ]

    def first_focus(self, controls: list[Control]) -> Control | None:
        tiles = [each for each in controls if isinstance(each, WallTile)]
        return min(tiles, key=lambda tile: (not tile.is_next, not tile.stars, tile.stars))

    def shortcuts(self) -> dict[Command, Action]:
        earlier, later = (partial(self._turn_to, self._chapter.number + by) for by in (-1, 1))
        return {Command.PAGE_UP: earlier, Command.PAGE_DOWN: later}

    def _turn_to(self, number: int) -> None:
        chapters = self._journey.chapters
        self._chapter = chapters[int(clamp(number, 1, len(chapters))) - 1]

    def _header(self, box: Box, shades: Shades) -> list[Widget]:
        chapter, accent = self._chapter, shades.accent
        back = Box(box.x - 8, box.y, TARGET, TARGET)
        total = Box(box.right - 84, box.y, 84, TARGET)
        words = Box(back.right, box.y, total.x - back.right, TARGET)
        if box.h > TARGET:
            words = Box(box.x, back.bottom, box.w, TITLE - 6)
        number, count = chapter.number, len(chapter.levels)
        solved = sum(bool(level.stars(self._results)) for level in chapter.levels)
        place = tr("Chapter {number} · {solved}/{total}", number=number, solved=solved, total=count)
        stars = tr_plural("{count} star", "{count} stars", self._journey.stars(self._results))
        title = words._replace(y=words.y + 17, h=words.h - 17)
        return [
            Button("back", tr("Back"), self.back, "flat", "back", box=back),
            Label(place, 13, "SemiBold", colour=accent, box=words._replace(h=17)),
            Label(chapter.title, title.h * 0.72, "Bold", colour=accent, box=title),
            Label(stars, 14, "Bold", "right", accent, box=total),
        ]

    def _footer(self, box: Box, shades: Shades) -> list[Widget]:
        number = self._chapter.number
        done = tuple(each.is_complete(self._results) for each in self._journey.chapters)
        middle: Widget = Dots("", align="centre", colour=shades.accent, current=number, done=done)
        if all(done):
            middle = Button("picture", tr("The whole picture"), self.opener(ToMilestone(number)))
        earlier = self._arrow("earlier", tr("Earlier"), "back", number - 1)
        row = earlier, middle, self._arrow("later", tr("Later"), "forward", number + 1)
        return list(map(Widget.at, row, box.middle(296, box.h).split([0, 1, 0], 4)))

    def _arrow(self, id: str, label: str, icon: str, number: int) -> Button:
        exists = 1 <= number <= len(self._journey.chapters)
        return Button(id, label, partial(self._turn_to, number), "flat", icon, enabled=exists)

    def _tiles(self, shades: Shades) -> list[WallTile]:
        chapter, results, gallery = self._chapter, self._results, self.context.free_play.gallery
        unsolved = [level for level in chapter.levels if not level.stars(results)]
        is_taught = chapter.number == 1 and self.context.settings.tutorial_done
        needs_lesson = len(unsolved) == len(chapter.levels) and not is_taught
        lesson = self.opener(self._lesson())
        return [
            WallTile("lesson", tr("Lesson"), lesson, shades=shades, is_next=needs_lesson),
            *(
                WallTile(
                    f"level:{level.number}" if level.number else "finale",
                    level.name,
                    partial(self._play, level),
                    shades=shades,
                    is_next=level in unsolved[:1] and not needs_lesson,
                    number=level.number,
                    twist=level.twist,
                    stars=level.stars(results),
                    mosaic=None if level in unsolved else gallery.of_level(level),
                )
                for level in chapter.levels
            ),
        ]

    def _lesson(self) -> Route:
        first = self._chapter.levels[0]
        label = tr("Play level {number}", number=first.number)
        onward = CardButton("next", label, partial(self._play, first))
        if self._chapter.number == 1:
            return ToTutorial(onward)
        return ToLesson(self._chapter.technique, onward)

    def _play(self, level: Level) -> None:
        self.context.play_from(self).open_level(level)
