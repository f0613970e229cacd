"""One chapter of the Journey, as a path from its lesson through its levels."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Final

from game.core.grid import BACKSLASH, SLASH
from game.core.ribbons import Mosaic
from game.modes.free_play.journey import Level
from game.text import tr, tr_plural
from game.ui.framework.routes import Route, ToLesson, ToTutorial
from game.ui.framework.screen import Context, Screen
from game.ui.input import focus
from game.ui.input.commands import ARROWS, Command
from game.ui.toolkit.art import draw_stars, stroke
from game.ui.toolkit.box import TARGET, Box, Spot, clamp
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Button, CardButton, Control, Label, Panel, Widget

HEADER: Final = 64
STARS: Final = 13  # their height
MOST_STOP: Final = 96


@dataclass(frozen=True)
class Leg(Widget):
    """Of the path: a diagonal across its box."""

    rising: bool
    colour: str

    def draw(self, painter: Painter) -> None:
        side, diagonal = painter.pixels(self.box.w), SLASH if self.rising else BACKSLASH
        painter.sprite(stroke(side, painter.pixels(7), diagonal, self.colour), self.box.centre)


@dataclass(frozen=True, kw_only=True)
class Stop(Control):
    """The lesson or a level. The one to play next is round, and a solved one shows its mosaic."""

    mark: str  # a number, or nothing for the lesson
    is_next: bool
    stars: int = 0
    mosaic: Mosaic | None = None

    def spoken(self, detail: str = "") -> str:
        stars = tr_plural("{count} star", "{count} stars", self.stars)
        return super().spoken(stars if self.stars else "")

    def draw(self, painter: Painter) -> None:
        theme, box = painter.theme, self.box
        if self.is_next:
            painter.rounded(box, box.w / 2, theme.amber_text if self.pressed else theme.amber_tint)
            painter.rounded(box.inset(box.w / 12), box.w / 2, theme.amber)
        else:
            self.draw_face(painter, box)
        face = box._replace(h=box.h - STARS) if self.stars else box
        ink = "#1f2a44" if self.is_next else theme.ink  # amber is light in every theme
        if self.mosaic and not self.is_next:
            fill = theme.pressed if self.pressed else theme.card
            draw_mosaic(painter, face.inset(4), self.mosaic, fill)
        elif self.mark:
            painter.write(self.mark, face, clamp(box.w / 3, 16, 28), ink, "Bold", "centre")
        else:
            painter.icon("book", face.centre, ink, box.w * 0.55)
        if self.stars:
            draw_stars(painter, Box(box.x, face.bottom - 3, box.w, STARS - 1), self.stars)


class JourneyScreen(Screen):
    def __init__(self, context: Context, chapter: int) -> None:
        super().__init__(context)
        self._journey, self._results = context.free_play.journey, context.player.results()
        self._turn_to(chapter)

    def catch_up(self) -> None:
        self._results = self.context.player.results()

    def compose(self, area: Box) -> list[Widget]:
        inner = area.middle(min(area.w, 1000), area.h).inset(12, 8)
        below = Box(inner.x, inner.y + HEADER + 8, inner.w, inner.h - HEADER - 8)
        header = self._header(inner._replace(h=HEADER))
        return [*header, *self._path(below)]

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next(each for each in controls if isinstance(each, Stop) and each.is_next)

    def command(self, command: Command) -> bool:
        turns = {Command.PAGE_UP: -1, Command.PAGE_DOWN: 1}
        if command in turns:
            self._turn_to(self._chapter.number + turns[command])
        return command in turns or (command in ARROWS and self._walk(*ARROWS[command]))

    def _walk(self, across: int, down: int) -> bool:
        """From a stop, an arrow leads to a neighbour on the path, or else off the path."""
        controls = self.context.controls()
        stops = [each for each in controls if isinstance(each, Stop)]
        for place, stop in enumerate(stops):
            if stop.id == self.focus:
                neighbours = stops[place + 1 : place + 2] + stops[:place][-1:]
                ahead = [
                    each
                    for each in neighbours
                    if (each.box.x - stop.box.x) * across + (each.box.y - stop.box.y) * down > 0
                ]
                buttons = [each for each in controls if each not in stops]
                off_path = focus.towards(buttons, stop.box, (across, down)) if down else None
                self.focus = (ahead[0] if ahead else off_path or stop).id
                return True
        return False

    def _turn_to(self, number: int) -> None:
        chapters = self._journey.chapters
        self._chapter = chapters[int(clamp(number, 1, len(chapters))) - 1]

    def _header(self, box: Box) -> list[Widget]:
        theme, chapter = self.context.painter.theme, self._chapter
        back = Box(box.x, box.centre[1] - TARGET / 2, TARGET, TARGET)
        card = box._replace(x=back.right + 6, w=box.w - TARGET - 6)
        earlier, words, later = card.inset(6, 10).split([0, 1, 0], 4)
        solved = sum(bool(level.stars(self._results)) for level in chapter.levels)
        place = tr(
            "Chapter {number} · {solved}/{total}",
            number=chapter.number,
            solved=solved,
            total=len(chapter.levels),
        )
        return [
            Button("back", tr("Back"), self.back, icon="close", box=back),
            Panel(theme.card, theme.outline, box=card),
            Label(
                place, 13, align="centre", colour=theme.soft, box=words._replace(y=box.y + 6, h=18)
            ),
            Label(chapter.title, 20, "Bold", "centre", box=words._replace(y=box.y + 25, h=34)),
            self._arrow("earlier", tr("Earlier"), "back", -1).at(earlier),
            self._arrow("later", tr("Later"), "forward", 1).at(later),
        ]

    def _arrow(self, id: str, label: str, icon: str, by: int) -> Button:
        number = self._chapter.number + by
        exists = 1 <= number <= len(self._journey.chapters)
        return Button(id, label, partial(self._turn_to, number), icon=icon, enabled=exists)

    def _path(self, room: Box) -> list[Widget]:
        theme, levels = self.context.painter.theme, self._chapter.levels
        stars = [level.stars(self._results) for level in levels]
        # The lesson comes first, then the first level with the fewest stars.
        following = levels[stars.index(min(stars))] if any(stars) else None
        spots, side = _zigzag(room, len(levels) + 1)
        legs: list[Widget] = []
        for earned, (start, end) in zip(stars, pairwise(spots), strict=True):
            across, down = end[0] - start[0], end[1] - start[1]
            box = Box(start[0] + across / 2, start[1] + down / 2).middle(abs(across), abs(down))
            legs.append(Leg(across * down < 0, theme.teal if earned else theme.faded, box=box))
        lesson = self.opener(self._lesson())
        stops = [Stop("lesson", tr("Lesson"), lesson, mark="", is_next=following is None)]
        for level, earned in zip(levels, stars, strict=True):
            stop = Stop(
                f"level:{level.number}",
                tr("Level {number}", number=level.number),
                partial(self._play, level),
                mark=str(level.number),
                is_next=level == following,
                stars=earned,
                mosaic=self.context.free_play.gallery.of_level(level) if earned else None,
            )
            stops.append(stop)
        placed = zip(stops, spots, strict=True)
        return [*legs, *(stop.at(Box(*spot).middle(side, side)) for stop, spot in placed)]

    def _lesson(self) -> Route:
        first = self._chapter.levels[0]
        label = tr("Play level {number}", number=first.number)
        onward = CardButton("next", label, partial(self._play, first))
        if self._chapter.number == 1:
            return ToTutorial(onward)
        return ToLesson(self._chapter.technique, onward)

    def _play(self, level: Level) -> None:
        self.context.play_from(self).open_level(level)


def _zigzag(room: Box, count: int) -> tuple[list[Spot], float]:
    """Places joined by true diagonals along the longer side, and the side of a stop at each."""
    length, breadth = max(room.w, room.h), min(room.w, room.h)
    pitch = length / count
    side = clamp(pitch * 0.86, TARGET, MOST_STOP)
    pitch = min(max((length - side) / (count - 1), TARGET), breadth - side)
    swing = int(clamp(math.floor((breadth - side) / pitch), 1, 3))
    spots = []
    for place in range(count):
        along = (place - (count - 1) / 2) * pitch
        aside = (swing / 2 - abs(place % (2 * swing) - swing)) * pitch
        x, y = (along, -aside) if room.w > room.h else (aside, -along)
        spots.append((room.centre[0] + x, room.centre[1] + y))
    return spots, side
