"""The end of a run: its score beside the best, its boards, its slips, and signing it."""

import math
from functools import partial
from typing import Final

from game.core.ribbons import Mosaic
from game.modes.rush.keeping import Rush
from game.modes.rush.numbers import MEDALS, medals_for
from game.profile.scores import UNSIGNED
from game.text import sentence, sentences, tr
from game.text.quantities import day_name, large_number
from game.ui.framework.initials import InitialsPad
from game.ui.framework.routes import To, ToPosition, ToShare
from game.ui.framework.screen import Context, Screen, done_buttons
from game.ui.input.commands import Command
from game.ui.screens.rush.pieces import METALS, Medal, Tag
from game.ui.screens.rush.table import table_rows
from game.ui.screens.rush.words import MEDAL_NAMES, next_medal, points_words, shared_lines, summary
from game.ui.toolkit.art import Bar
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.effects import EasedNumber, Fireworks
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.theme import ARCADE
from game.ui.toolkit.widgets import Action, Button, Label, Style, Widget

FLURRY_SECONDS: Final = 0.9  # a run may end in the middle of one
RESULT_ROWS: Final = (32, 66, 22, 32)  # headline, score, comparison, summary
AIM_ROW: Final = 34
TABLE_ROW: Final = 32
LEAST_BOARDS: Final = 48
GAP: Final = 8


class RunOver(Screen):
    is_arcade = True
    start_means = Command.ACCEPT
    starts_at = ("again",)

    def __init__(self, context: Context, rush: Rush) -> None:
        super().__init__(context)
        self._rush = rush
        self._points = EasedNumber(0 if context.animates else rush.run.points)
        self._effects = Fireworks()
        if rush.is_new_best and context.animates:
            self._effects.light(context.area, (ARCADE.amber, ARCADE.teal))
        self._reviewed = 0
        if rush.run.seconds <= 0:
            self.ignores_input_until = context.now + FLURRY_SECONDS
        self.catch_up()
        context.host.ask_to_keep_saves()
        context.sounds.play("win" if rush.is_new_best else "over")

    def introduction(self) -> str:
        run = self._rush.run
        parts = points_words(run.points), self._comparison(), summary(run)
        return sentences(self._headline(), *map(sentence, parts))

    def catch_up(self) -> None:
        self._rivals = self._rush.rivals()

    def update(self, seconds: float) -> bool:
        is_counting = self._points.follow(self._rush.run.points, seconds / 2, self.context.animates)
        return self._effects.advance(seconds) or is_counting

    # --- Showing ---

    def compose(self, area: Box) -> list[Widget]:
        is_wide = area.w > area.h
        unit = min(area.w / 600, area.h / 380) if is_wide else min(area.w / 330, area.h / 600)
        unit = clamp(unit, 0.9, 1.9)
        inner = area.inset(12 * unit, clamp((area.h - 400) / 10, 8, 40))
        row = clamp(TARGET * unit, TARGET, 64)
        extras = self._extras(unit)
        buttons = [row] * (1 + bool(extras))
        heights = [each * unit for each in RESULT_ROWS]
        if next_medal(self._rush.run.points) and (is_wide or area.h > 600):
            heights.append(AIM_ROW * unit)
        left, right = inner.split([1, 1.1], 20 * unit) if is_wide else (inner, inner)
        above = [] if is_wide else heights
        spare = right.h - sum(above) - (row + GAP) * len(buttons) - (20 if is_wide else 44) * unit
        pitch = TABLE_ROW * unit
        places = clamp((spare - LEAST_BOARDS * unit) // pitch - 1, 1, max(len(self._rivals), 1))
        height = pitch * (0.7 + places)
        parts = [*above, clamp(spare - height, 0, right.w * 0.6), height, *buttons]
        boxes = stacked(right, parts, 12 * unit)
        result = stacked(left, heights, 16 * unit) if is_wide else boxes[: len(above)]
        boards, table, *rows = boxes[len(above) :]
        return [
            *self._effects.widgets(),  # behind the words
            *self._result(result, unit),
            *self._boards(boards),
            *self._table(table, unit),
            *map(Widget.at, extras, rows[0].split([1] * len(extras), GAP)),
            *self._ways_on(rows[-1], unit),
        ]

    def _headline(self) -> str:
        won = medals_for(self._rush.run.points)
        parts = [tr(MEDAL_NAMES[won - 1])] if won else []
        if self._rush.is_new_best:
            parts.append(tr("New best!"))
        if parts:
            return " · ".join(parts)
        return tr("Time’s up!") if self._rush.run.seconds <= 0 else tr("Run over")

    def _comparison(self) -> str:
        rush, best = self._rush, self._rush.best_before
        if rush.placed and not self.context.scores.is_saved:
            return tr("This score cannot be saved yet")
        if best is None:
            return ""
        if rush.is_new_best:
            return tr("{points} above the old best", points=large_number(rush.run.points - best))
        return tr("The best is {points}", points=large_number(best))

    def _result(self, rows: list[Box], unit: float) -> list[Widget]:
        theme = self.context.painter.theme
        labels = (
            Label(self._headline(), 26 * unit, "Bold", "centre", theme.amber),
            Label(large_number(self._points.shown), 56 * unit, "Bold", "centre"),
            Label(self._comparison(), 15 * unit, "SemiBold", "centre", theme.teal_text),
            Label(summary(self._rush.run), 13 * unit, "Regular", "centre", theme.soft),
        )
        widgets: list[Widget] = list(map(Widget.at, labels, rows))
        won = medals_for(points := self._rush.run.points)
        for aim in rows[len(labels) :]:
            bar, words = stacked(aim.middle(aim.w * 0.7, aim.h), [10 * unit, 20 * unit], 4)
            widgets += [
                Bar(round(bar.w * self._points.shown / MEDALS[won]), METALS[won], box=bar),
                Label(next_medal(points), 13 * unit, "SemiBold", "centre", box=words),
            ]
        if won:
            line, side = rows[1], rows[1].h * 0.9
            width = self.context.painter.width(large_number(points), 56 * unit, "Bold")
            both = line.middle(min(width + side * 1.2, line.w), line.h)
            medal, figure = both.split([side, both.w - side * 1.2], side / 5)
            widgets[1:2] = Medal(won, box=medal), labels[1].at(figure)
        return widgets

    def _boards(self, room: Box) -> list[Widget]:
        """As large as they all fit. One with slips bears their count."""
        theme, boards = self.context.painter.theme, self._rush.run.boards
        count = len(boards)

        def pitch_for(across: int) -> float:
            return min(room.w / max(across, 2.5), room.h / math.ceil(count / across))

        pitch = pitch_for(across := max(range(1, count + 1), key=pitch_for))
        grid, side = room.middle(across * pitch, math.ceil(count / across) * pitch), pitch * 0.92
        widgets: list[Widget] = []
        for place, board in enumerate(boards if side > 12 else ()):
            down, along = divmod(place, across)
            box = Box(grid.x + along * pitch, grid.y + down * pitch, pitch, pitch).inset(pitch / 25)
            widgets.append(MosaicView(Mosaic.of(board.puzzle.columns, board.diagonals()), box=box))
            if board.slipped:
                height = min(side * 0.36, 24)
                corner = Box(box.right - 1.25 * height, box.y, 1.25 * height, height)
                widgets.append(Tag(str(len(board.slipped)), theme.ink, box=corner))
        return widgets

    def _table(self, room: Box, unit: float) -> list[Widget]:
        """The day's best, and this run among them if it has a place."""
        run, soft, pitch = self._rush.run, self.context.painter.theme.soft, TABLE_ROW * unit
        heading = tr("Today’s daily Rush") if run.day else tr("Today’s best")
        if self._rush.day != self.context.host.today():
            heading = day_name(self._rush.day)
        first = Box(room.x, room.y + pitch * 0.7, room.w, pitch * 0.9)
        rows = [first.moved(0, pitch * place) for place in range(round(room.h / pitch - 0.7))]
        return [
            Label(heading, 13 * unit, "SemiBold", colour=soft, box=room._replace(h=pitch * 0.6)),
            *table_rows(self.context, self._rivals, rows, run.key),
        ]

    def _extras(self, unit: float) -> list[Widget]:
        buttons: list[Widget] = []
        size = max(15, 11 * unit)
        if slips := len(self._rush.run.slips):
            number = self._reviewed % slips + 1
            label = tr("See slip {number} of {total}", number=number, total=slips)
            buttons.append(Button("slip", label, self._review, size=size))
        if self._rush.placed and not self.context.scores.is_sealed:
            sign = self.opener(partial(Initials, rush=self._rush))
            is_public = not self.context.capabilities.keeps_records  # nobody comes back to sign
            style: Style = "primary" if is_public else "plain"
            buttons.append(Button("sign", tr("Add initials"), sign, style, size=size))
        return buttons

    def _ways_on(self, row: Box, unit: float) -> list[Widget]:
        back = Button("back", tr("Back"), self.back, icon="back")
        again = Button("again", tr("Play again"), self._play_again, "good", size=max(15, 13 * unit))
        size = max(15, 11 * unit)
        between = done_buttons(self.context, size)
        if self.context.capabilities.reaches_outside:
            between.insert(0, Button("share", tr("Share"), self._share, size=size))
        boxes = row.split([0, *[1] * len(between), 1.6], GAP)
        return list(map(Widget.at, [back, *between, again], boxes))

    # --- Input ---

    def shortcuts(self) -> dict[Command, Action]:
        return {Command.ACCEPT: self._play_again, Command.SHARE: self._share}

    def _review(self) -> None:
        slips = self._rush.run.slips
        board, cell = slips[self._reviewed % len(slips)]
        self._reviewed += 1
        self.context.open(ToPosition(board.puzzle, board.diagonals(before=cell), cell, True))

    def _share(self) -> None:
        run = self._rush.run
        solved = [board for board in run.boards if board.is_solved]
        mosaic = Mosaic.of(solved[-1].puzzle.columns, solved[-1].solution) if solved else None
        self.context.open(ToShare(shared_lines(run, self._rush.day), "", mosaic, bool(run.day)))

    def _play_again(self) -> None:
        self.back()
        self.context.open(To.DAILY_RUSH if self._rush.run.day else To.RUSH)


class Initials(InitialsPad):
    is_arcade = True

    def __init__(self, context: Context, rush: Rush) -> None:
        latest, self._rush = context.scores.latest, rush
        super().__init__(context, latest.initials.rstrip(UNSIGNED) if latest else "")

    def heading(self) -> str:
        if self.is_refused:
            return tr("Choose other initials")
        return tr("Sign {points}", points=points_words(self._rush.run.points))

    def keep(self, letters: str) -> None:
        self.context.scores.sign_latest(letters)

    def finish(self) -> None:
        """On a public screen, whoever comes next must not sign over them."""
        if not self.context.capabilities.keeps_records:
            self.context.scores.seal_if_signed()
        self.back()
