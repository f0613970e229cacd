"""A race as it is seen and heard: score, combo, clock, and the answer to each verdict."""

import math
from collections.abc import Callable
from typing import Final

from game.core.grid import Cell
from game.modes.mode import Signal
from game.modes.rush import numbers, scoring
from game.modes.rush.numbers import METER_LENGTH, medals_for, multiplier_at
from game.modes.rush.race import Race
from game.modes.rush.scoring import BoardWon, Event, MedalWon, RibbonsClosed, Scored, Slipped
from game.text import tr
from game.text.quantities import clock_text, large_number
from game.ui.board.controller import BoardContext, BoardController
from game.ui.board.pieces import Ink
from game.ui.board.ribbons import FLASH, GOLD, VIVID, Stages
from game.ui.board.view import BoardView
from game.ui.screens.rush.pieces import Counter, Medal, Slanted, Tag
from game.ui.screens.rush.words import call_words, next_medal
from game.ui.toolkit.art import Bar, Slashes
from game.ui.toolkit.box import Box, clamp, stacked
from game.ui.toolkit.effects import EasedNumber, Effects
from game.ui.toolkit.sounds import COMBO_NOTES
from game.ui.toolkit.widgets import HoldRing, Label, Panel, Widget

HEIGHT: Final = 116  # of score, combo, clock and medal at their usual size
CALL_SECONDS: Final = 1.8
GLOW_SECONDS: Final = 0.6
SWELL_SECONDS: Final = 0.2
LONG_RIBBON: Final = 8  # half cells; from here it gets a chord
SCORES: Final[Stages] = ((FLASH, 0, 0.5), (GOLD, 0.2, 0.5), (VIVID, 0.9, 1))
WEIGHTS: Final = Scored, BoardWon, RibbonsClosed, MedalWon, Slipped  # of calls made together


class Dashboard:
    def __init__(self, context: BoardContext, race: Race, play: Callable[[str], object]) -> None:
        self.call: Event | None = None  # the latest event worth a sentence
        self._context, self._race, self._play = context, race, play
        self._now = self._called_at = 0.0
        self._raised_at = -math.inf
        self._points = EasedNumber(race.run.points)
        self._effects = Effects(most_at_once=14)
        self._glowing: dict[Cell, float] = {}  # since when
        self._full_bar = max(race.run.seconds, numbers.START_SECONDS)
        self._bar = self._medal = Box(w=1)
        self._second = math.ceil(race.run.seconds)
        self._shown: object = None
        self._coloured = 0  # how many of the settled cells the ribbons have been told of

    @property
    def is_tense(self) -> bool:
        return self._race.run.seconds <= numbers.LAST_SECONDS

    def advance(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        race = self._race
        self._now += seconds
        self._glowing = {c: at for c, at in self._glowing.items() if self._now - at < GLOW_SECONDS}
        if self._now - self._called_at > CALL_SECONDS:
            self.call = None
        self._full_bar = max(self._full_bar, race.run.seconds)
        last_second, self._second = self._second, math.ceil(race.run.seconds)
        if self._second < last_second and self.is_tense:
            self._play("tick")
        is_counting = self._points.follow(race.run.points, seconds, self._context.animates)
        clock = self._second, self._bar_length(), self._wait_degrees()
        shown = clock, self._swells(), self.call, len(self._glowing)
        before, self._shown = self._shown, shown
        return self._effects.advance(seconds) or is_counting or self._shown != before

    def handle(self, event: object, view: BoardView) -> None:
        theme = self._context.painter.theme
        if not self._context.animates:
            self._points.follow(self._race.run.points, 0, animate=False)
        self._colour_ribbons(view)
        match event:
            case Scored(cell, points, combo):
                multiplier = multiplier_at(combo - 1)
                note = multiplier - 1 + (combo - 1) % METER_LENGTH
                self._play(COMBO_NOTES[min(note, len(COMBO_NOTES) - 1)])
                is_outshone = scoring.ribbons_scored(self._race.board, cell)
                self._spark(view, cell, "" if is_outshone else f"+{points}", theme.amber)
                if self._context.animates:
                    self._glowing[cell] = self._now
                if multiplier_at(combo) > multiplier:
                    self._raised_at = self._now
                    self._play("bonus")
                    self._call(event)
            case RibbonsClosed():
                self._cheer(event, view)
            case Signal.NEW_GAME if not isinstance(self.call, MedalWon):
                self.call = None  # the new board's idea is to be read
            case MedalWon():
                self._play("go")
                self._call(event)
                if self._context.animates:
                    self._effects.burst(self._medal.centre, self._medal.h * 5, theme.amber)
            case Slipped(cell, is_free):
                cost = "" if is_free else tr("−{seconds} s", seconds=numbers.SLIP_SECONDS)
                self._play("hint" if is_free else "slip")
                self._spark(view, cell, cost, theme.ink if is_free else theme.coral_text)
                self._call(event)
                self._change_time(cost, theme.coral_text)
            case BoardWon():
                self._play("bonus")
                self._call(event)
                self._change_time(call_words(event)[1], theme.teal)

    def _colour_ribbons(self, view: BoardView) -> None:
        """Colour waits for the verdict, so that it comes with the ribbon's points."""
        board, animates = self._race.board, self._context.animates
        if view.follows_ribbons:
            view.follows_ribbons, self._coloured = False, len(board.settled)
            view.ribbons.fill(VIVID)
        if view.puzzle == board.puzzle:
            for cell in board.settled[self._coloured :]:
                stages = SCORES if scoring.ribbons_scored(board, cell) else ((VIVID, 0, 1),)
                view.ribbons.follow(board.diagonals(), [cell], animates, stages)
            self._coloured = len(board.settled)

    def _cheer(self, closed: RibbonsClosed, view: BoardView) -> None:
        self._play("ribbon" if closed.length >= LONG_RIBBON else "star")
        self._call(closed)
        if not self._context.animates:
            return
        theme, viewport = self._context.painter.theme, view.viewport
        halves = [half for ribbon in closed.ribbons for half in ribbon.triangles]
        for half in halves[2 :: max(len(halves) // 6, 4)]:
            box = viewport.box_of_cell(half // 2)
            self._effects.burst(box.centre, box.w * 1.8, theme.ink)
        box = viewport.box_of_cell(closed.cell)
        if self._race.won:  # no number needs to be read any more
            box = viewport.card.inset(viewport.card.w * 0.3)
        line = box.middle(box.h * 1.8, box.h * 0.42)
        self._effects.float_up(call_words(closed)[0], line.moved(0, line.h / 4), theme.amber)

    def _call(self, event: Event) -> None:
        is_together = self.call and self._called_at == self._now
        if not is_together or WEIGHTS.index(type(event)) >= WEIGHTS.index(type(self.call or event)):
            self.call, self._called_at = event, self._now

    def _change_time(self, words: str, colour: str) -> None:
        if words and self._context.animates:
            height = self._bar.h * 1.6
            end = Box(self._bar.right - 2 * height, self._bar.centre[1] + height / 3)
            self._effects.float_up(words, end.middle(4 * height, height), colour)

    def _spark(self, view: BoardView, cell: Cell, words: str, colour: str) -> None:
        """Within the middle of the cell, clear of the numbers at its corners."""
        if self._context.animates:
            box = view.viewport.box_of_cell(cell)
            self._effects.burst(box.centre, box.w * 0.95, colour)
            height = clamp(box.h * 0.3, 12, 34)
            line = box.middle(height * 3.2, height)
            if words:
                self._effects.float_up(words, line.moved(0, line.h * 0.4), colour)

    # --- Showing ---

    def board(self, controller: BoardController, room: Box) -> list[Widget]:
        """With its verdicts marked."""
        view = controller.view
        race, theme = self._race, self._context.painter.theme
        unjudged = [cell for cell, own in enumerate(view.board) if own and cell not in race.fixed]
        view.inks = {
            # Named even where it is the usual, so that a win repaints only the numbers.
            **dict.fromkeys(race.fixed, Ink(theme.line)),
            **dict.fromkeys(self._glowing, Ink(theme.line, glow=theme.teal_tint)),
            **dict.fromkeys(unjudged, Ink(theme.ink, "thin")),
            **dict.fromkeys(race.board.slipped, Ink(theme.coral, "broken")),
        }
        view.marks_empty = bool(race.board.idea)
        widgets = controller.widgets(room)
        for cell in race.waiting if self._wait_degrees() else ():
            box = view.viewport.box_of_cell(cell)
            widgets.append(HoldRing(self._wait_degrees(), theme.ink, box=box.inset(box.w * 0.16)))
        return [*widgets, *(_alarm(view.viewport.card, theme.coral) if self.is_tense else ())]

    def _wait_degrees(self) -> int:
        """What is left of the wait for a verdict."""
        step = 15 if self._context.animates else 90
        return step * math.ceil(360 * (1 - self._race.waited) / step) if self._race.waiting else 0

    def figures(self, box: Box) -> list[Widget]:
        """They grow and shrink with the height of the box."""
        run, theme, unit = self._race.run, self._context.painter.theme, box.h / HEIGHT
        combo_swells, clock_swells = self._swells()
        meter_width, clock_width = min(104 * unit, box.w * 0.36), 70 * unit
        top, row, foot = stacked(box, [56 * unit, 30 * unit, 26 * unit], 2 * unit)
        right = top._replace(x=box.right - meter_width, w=meter_width)
        self._bar = row._replace(w=row.w - clock_width).inset(0, 8 * unit)
        self._medal = foot._replace(w=foot.h)
        multiplier, won = multiplier_at(run.combo), medals_for(run.points)
        points = large_number(self._points.shown)
        points_width = min(len(points) * 32 * unit, box.w - meter_width - 4)
        words, size = next_medal(run.points), max(14 * unit, 12)
        meter = right._replace(y=foot.y + 3 * unit, h=20 * unit)
        spare = meter.x - box.x - self._context.painter.width(words, size, "SemiBold") - 6
        shown = range(min(won + 1, len(numbers.MEDALS)))[-max(int(spare / foot.h / 1.1), 1) :]
        medals = [
            Medal(medal + 1, medal < won, box=self._medal.moved(place * foot.h * 1.1, 0))
            for place, medal in enumerate(shown)
        ]
        aim = foot._replace(x=(x := medals[-1].box.right + 6), w=meter.x - x)
        glow = theme.amber if multiplier > 1 else theme.soft
        ink = theme.coral_text if self.is_tense else theme.ink
        time, combo = clock_text(math.ceil(run.seconds)), f"×{multiplier}"
        clock = row._replace(x=row.right - clock_width, w=clock_width)
        lit = METER_LENGTH if multiplier == numbers.MOST_MULTIPLIER else run.combo % METER_LENGTH
        fill = theme.faded if run.is_warming_up else theme.coral if self.is_tense else theme.teal
        return [
            Counter(points, 48 * unit, box=top._replace(w=points_width)),
            Slanted(combo, (62 if combo_swells else 50) * unit, glow, "right", box=right),
            Bar(self._bar_length(), fill, box=self._bar),
            Label(time, (28 if clock_swells else 23) * unit, "Bold", "right", ink, box=clock),
            *medals,
            Label(words, size, "SemiBold", colour=theme.soft, box=aim),
            Slashes(lit, METER_LENGTH, box=meter),
        ]

    def effects(self) -> list[Widget]:
        return [
            Tag(each.text, each.colour or "", box=each.box) if isinstance(each, Label) else each
            for each in self._effects.widgets()
        ]

    def _bar_length(self) -> int:
        seconds = self._race.run.seconds
        shown = seconds if self._context.animates else math.ceil(seconds)
        return math.ceil(self._bar.w * min(shown / self._full_bar, 1))

    def _swells(self) -> tuple[bool, bool]:
        """Whether the multiplier does, as the meter fills, and the clock, on each last second."""
        if not self._context.animates:
            return False, False
        has_filled = self._now - self._raised_at < SWELL_SECONDS
        return has_filled, self.is_tense and -self._race.run.seconds % 1 < SWELL_SECONDS


def _alarm(card: Box, colour: str) -> list[Widget]:
    """Four bars rather than a frame, whose coming and going would repaint the whole board."""
    across, down = card.middle(card.w - 28, 4), card.middle(4, card.h - 28)
    bars = [across.moved(0, side * (card.h / 2 + 1)) for side in (-1, 1)]
    bars += [down.moved(side * (card.w / 2 + 1), 0) for side in (-1, 1)]
    return [Panel(colour, radius=2, box=bar) for bar in bars]
