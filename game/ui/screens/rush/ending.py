"""The end of a run: its score beside the best, its boards, its slips, and Play again."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from game.core.ribbons import Mosaic
from game.modes.rush import Rush
from game.modes.rush.numbers import medals_for
from game.profile.scores import TABLE_LENGTH
from game.text import sentence, sentences, tr
from game.text.quantities import day_name, large_number
from game.ui.framework.clipboard import Clipboard
from game.ui.framework.routes import To, ToPosition
from game.ui.framework.screen import Context, Screen, done_buttons
from game.ui.input.commands import Command
from game.ui.screens.rush.initials import Initials
from game.ui.screens.rush.pieces import Medal, Tag
from game.ui.screens.rush.table import table_rows
from game.ui.screens.rush.words import MEDAL_NAMES, next_medal, points_words, shared_lines, summary
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.effects import EasedNumber, Fireworks, Volley
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.widgets import Button, Control, Label, Message, Widget

FLURRY_SECONDS: Final = 0.9  # a run may end in the middle of one
RESULT_ROWS: Final = (32, 66, 22, 32, 52)  # headline, score, comparison, summary, boards
FIREWORKS: Final = 6
FIREWORK_SECONDS: Final = 0.35
GAP: Final = 8


class RunOver(Screen):
    is_arcade = True
    start_means = Command.ACCEPT
    shows_messages = True

    def __init__(self, context: Context, rush: Rush) -> None:
        super().__init__(context)
        self._rush = rush
        self._points = EasedNumber(0 if context.animates else rush.run.points)
        self._effects = Fireworks()
        if rush.is_new_best and context.animates:
            self._effects.light(self._volleys(), FIREWORK_SECONDS)
        self._headline_box = Box()
        self._reviewed = 0
        self._clipboard = Clipboard(context.host, self._tell_result)
        if rush.run.seconds <= 0:
            self.ignores_input_until = context.now + FLURRY_SECONDS
        self.resume()
        context.host.ask_to_keep_saves()
        context.sounds.play("win" if rush.is_new_best else "over")

    def introduction(self) -> str:
        run = self._rush.run
        parts = points_words(run.points), self._comparison(), summary(run)
        return sentences(self._headline(), *map(sentence, parts))

    def resume(self) -> None:
        self._rivals = self._rush.rivals()

    def update(self, seconds: float) -> bool:
        is_counting = self._points.follow(self._rush.run.points, seconds / 2, self.context.animates)
        return self._effects.advance(seconds) | self._clipboard.poll() or is_counting

    def _volleys(self) -> Iterator[Volley]:
        """Beside the headline, wherever that is by then."""
        while not self._headline_box.w:
            yield ()
        for number in range(FIREWORKS):
            box, theme = self._headline_box, self.context.painter.theme
            colour = theme.amber if number % 2 else theme.teal
            sides = box.x + box.w * 0.13, box.right - box.w * 0.13
            yield [((x, box.centre[1]), box.w * 0.3, colour) for x in sides]

    # --- Showing ---

    def compose(self, area: Box) -> list[Widget]:
        is_wide = area.w > area.h
        unit = min(area.w / 600, area.h / 380) if is_wide else min(area.w / 330, area.h / 600)
        unit = clamp(unit, 0.9, 1.9)
        inner = area.inset(12 * unit, clamp((area.h - 400) / 10, 8, 40))
        row = clamp(TARGET * unit, TARGET, 64)
        extras = [each for each in (self._extras(unit), self._ways_to_share(unit)) if each]
        buttons = [row] * (len(extras) + 1)
        heights = [each * unit for each in RESULT_ROWS]
        if is_wide:
            left, right = inner.split([1, 1.1], 20 * unit)
            result = stacked(left, heights, 12 * unit)
            spare = right.h - (row + GAP) * len(buttons)
            table, *rows = stacked(right, [self._table_height(spare, unit), *buttons], GAP * unit)
        else:
            spare = inner.h - sum(heights) - (row + GAP) * len(buttons) - 40 * unit
            boxes = stacked(inner, [*heights, self._table_height(spare, unit), *buttons], 18 * unit)
            result, (table, *rows) = boxes[: len(heights)], boxes[len(heights) :]
        return [
            *self._effects.widgets(),  # behind the words
            *self._result(result, unit),
            *self._table(table, unit),
            *(
                button.at(box)
                for line, room in zip(extras, rows, strict=False)
                for button, box in zip(line, room.split([1] * len(line), GAP), strict=True)
            ),
            *self._ways_on(rows[-1], unit),
        ]

    def _headline(self) -> str:
        if won := medals_for(self._rush.run.points):
            parts = tr(MEDAL_NAMES[won - 1]), *[tr("New best!")] * self._rush.is_new_best
            return " · ".join(parts)
        if self._rush.is_new_best:
            return tr("New best!")
        return tr("Time’s up!") if self._rush.run.seconds <= 0 else tr("Run over")

    def _comparison(self) -> str:
        rush, best = self._rush, self._rush.best_before
        if self.message:
            return self.message.title
        if rush.placed and not self.context.scores.is_saved:
            return tr("This score cannot be saved yet")
        if best is None:
            return next_medal(rush.run.points) or tr("The score to beat")
        if rush.is_new_best:
            return tr("{points} above the old best", points=large_number(rush.run.points - best))
        return tr("The best is {points}", points=large_number(best))

    def _result(self, rows: list[Box], unit: float) -> list[Widget]:
        theme, self._headline_box = self.context.painter.theme, rows[0]
        labels = (
            Label(self._headline(), 26 * unit, "Bold", "centre", theme.amber),
            Label(large_number(self._points.shown), 56 * unit, "Bold", "centre"),
            Label(self._comparison(), 15 * unit, "SemiBold", "centre", theme.teal_text),
            Label(summary(self._rush.run), 13 * unit, "Regular", "centre", theme.soft),
        )
        widgets: list[Widget] = [*map(Widget.at, labels, rows), *self._boards(rows[-1])]
        if won := medals_for(self._rush.run.points):
            side, final = rows[1].h * 0.72, large_number(self._rush.run.points)
            width = min(
                self.context.painter.width(final, 56 * unit, "Bold"), rows[1].w - side * 1.2
            )
            medal, points = (
                rows[1].middle(width + side * 1.2, rows[1].h).split([side, width], side / 5)
            )
            widgets[1:2] = Medal(won, box=medal), labels[1].at(points)
        return widgets

    def _boards(self, row: Box) -> list[Widget]:
        """As many of the latest as fit. One with slips bears their count."""
        theme, gap = self.context.painter.theme, row.h / 10
        boards = self._rush.run.boards[-int(row.w / (row.h * 0.7)) :]
        side = min(row.h, (row.w + gap) / len(boards) - gap)
        strip = row.middle(len(boards) * (side + gap) - gap, side)
        widgets: list[Widget] = []
        for board, box in zip(boards, strip.split([1] * len(boards), gap), strict=True):
            widgets.append(MosaicView(Mosaic.of(board.puzzle.columns, board.diagonals()), box=box))
            if board.slipped:
                corner = Box(box.right - side * 0.45, box.y, side * 0.45, side * 0.36)
                widgets.append(Tag(str(len(board.slipped)), theme.ink, box=corner))
        return widgets

    def _table_height(self, spare: float, unit: float) -> float:
        pitch = 32 * unit
        return pitch * (0.7 + clamp(spare // pitch - 1, 1, TABLE_LENGTH))

    def _table(self, room: Box, unit: float) -> list[Widget]:
        """The day's best, and this run among them if it has a place."""
        run, soft, pitch = self._rush.run, self.context.painter.theme.soft, 32 * unit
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
            buttons.append(Button("sign", tr("Add initials"), sign, size=size))
        return buttons

    def _ways_to_share(self, unit: float) -> list[Widget]:
        """A share sheet may offer no Copy. Without one, Share copies."""
        if not (self.context.capabilities.reaches_outside and self.context.host.has_share_sheet):
            return []
        size = max(15, 11 * unit)
        return [
            Button("send", tr("Send…"), partial(self._copy, True), size=size),
            Button("copy", tr("Copy"), self._copy, size=size),
        ]

    def _ways_on(self, row: Box, unit: float) -> list[Widget]:
        buttons = [
            Button("back", tr("Back"), self.back, icon="back"),
            Button("again", tr("Play again"), self._play_again, "good", size=max(15, 13 * unit)),
        ]
        size = max(15, 11 * unit)
        buttons[1:1] = done_buttons(self.context, size)
        if self.context.capabilities.reaches_outside and not self.context.host.has_share_sheet:
            buttons.insert(1, Button("share", tr("Share"), self._copy, size=size))
        weights = [0, *[1] * (len(buttons) - 2), 1.6]
        return list(map(Widget.at, buttons, row.split(weights, GAP)))

    # --- Input ---

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next(each for each in controls if each.id == "again")

    def command(self, command: Command) -> bool:
        acts = {Command.ACCEPT: self._play_again, Command.SHARE: self._copy}
        if command in acts:
            acts[command]()
        return command in acts

    def _review(self) -> None:
        slips = self._rush.run.slips
        board, cell = slips[self._reviewed % len(slips)]
        self._reviewed += 1
        self.context.open(ToPosition(board.puzzle, board.diagonals(before=cell), cell, True))

    def _copy(self, by_share_sheet: bool = False) -> None:
        host, self.message = self.context.host, None
        lines = shared_lines(self._rush.run, host.today(), host.page_address())
        self._clipboard.copy(lines, by_share_sheet)

    def _tell_result(self, is_copied: bool) -> None:
        self.say(Message(tr("Result copied") if is_copied else tr("The clipboard is out of reach")))

    def _play_again(self) -> None:
        self.back()
        self.context.open(To.DAILY_RUSH if self._rush.run.day else To.RUSH)
