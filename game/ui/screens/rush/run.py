"""Shows a run against the clock."""

from functools import lru_cache, partial
from typing import Final

from game.modes.countdown import Beat
from game.modes.rush import Rush
from game.modes.rush.keeping import Which
from game.modes.rush.numbers import HINT_SECONDS, SLIP_SECONDS, rung_of
from game.text import sentences, stopped, tr
from game.text.quantities import large_number
from game.ui.framework.racing import count_aloud
from game.ui.framework.screen import Context, Destination
from game.ui.framework.solving_screen import SolvingScreen
from game.ui.input.commands import ARROWS, Command
from game.ui.screens.rush import dashboard
from game.ui.screens.rush.ending import RunOver
from game.ui.screens.rush.pause import RushPause
from game.ui.screens.rush.words import call_words, points_words
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.layout import Layout
from game.ui.toolkit.widgets import Action, Button, Label, Message, Widget

LEAST_PANEL: Final = 212
LEAST_MESSAGE: Final = 78


def _slip_cost() -> str:
    return tr("A slip costs {seconds} s and the combo", seconds=SLIP_SECONDS)


def _hint_cost() -> str:
    return tr("Hint −{seconds} s", seconds=HINT_SECONDS)


class RushScreen(SolvingScreen[Rush]):
    is_arcade = True
    shows_round_sheets = False
    start_means = Command.PAUSE

    def __init__(self, context: Context, which: Which) -> None:
        super().__init__(context, Rush(context.player, context.scores, context.host, which))
        self._dashboard = dashboard.Dashboard(context, self.mode, context.sounds.play)
        self._was_tense = False
        self.board_changed()

    # --- Following the mode ---

    def own_message(self) -> Message | None:
        return None

    def update(self, seconds: float) -> bool:
        mode = self.mode
        mode.touch(self.controller.touched)
        has_changed = super().update(seconds) | self._dashboard.advance(seconds)
        if self._dashboard.is_tense and not self._was_tense:
            self.context.host.announce(tr("Last seconds!"))
        self._was_tense = self._dashboard.is_tense
        if mode.is_over:
            self._show_the_end()
        elif mode.is_paused:  # it comes from a save
            self.back()
        return has_changed

    def introduction(self) -> str:
        points = self.mode.run.points
        score = [points_words(points)] if points else []
        costs = [_slip_cost(), _hint_cost()] if self.mode.countdown.left else []
        return sentences(super().introduction(), *map(stopped, score + costs))

    def work_ahead(self) -> bool:
        """One slice a frame, since the next touch must not wait."""
        self.mode.work_ahead()
        return False

    def board_changed(self) -> None:
        if self.context.device.by_keyboard:  # so that the first key is not spent on finding it
            self.controller.view.cursor = 0

    def handle(self, event: object) -> None:
        super().handle(event)
        self._dashboard.handle(event, self.controller.view)
        if isinstance(event, Beat):
            count_aloud(self.context, event)
            if not event.left:
                self.introduce_the_board()
        elif (call := self._dashboard.call) and call is event:
            self.context.host.announce(call_words(call))

    # --- Showing ---

    def compose(self, area: Box) -> list[Widget]:
        # The lines below stand in for the caption.
        widgets = [w for w in super().compose(area) if not isinstance(w, Label) or w.text]
        lines = [] if self.card_message() else self._lines(self.layout.message)
        return [*widgets, *lines, *self._dashboard.effects()]

    def arranged(self, area: Box) -> list[Widget]:
        figures, self.layout = _wide(area) if area.w > area.h else _tall(area)
        board = self._dashboard.board(
            self.controller.view, self.layout.board, self.controller.widgets
        )
        return [*board, *self._dashboard.figures(figures)]

    def part(self, name: str) -> Widget | None:
        mode, size = self.mode, max(self.layout.slots[name].h / 3, 15)
        if name == "back":
            return Button(name, tr("Pause"), self.back, size=size)
        label = tr("Hint") if mode.hint_is_free else _hint_cost()
        return Button(name, label, mode.hint, size=size, enabled=mode.can_hint, once=True)

    def _lines(self, room: Box) -> list[Widget]:
        run, theme = self.mode.run, self.context.painter.theme
        unit = clamp(min(room.h / 110, room.w / 300), 1, 1.5)
        size, heights = 19 * unit, [room.h * 0.48, room.h / 4, room.h / 4]
        if self.layout.wide:
            size, heights = 22 * unit, [64 * unit, 32 * unit, 32 * unit]
        first, second, third = stacked(room, heights, 4)
        number = len(run.boards)
        place = tr("Board {number} · {band}", number=number, band=rung_of(number).band.name)
        words, colour = self._headline()
        return [
            Label(words, size, "Bold", "centre", colour, box=first),
            Label(place, 14 * unit, "SemiBold", "centre", box=second),
            Label(_slip_cost(), 13 * unit, "Regular", "centre", theme.soft, box=third),
        ]

    def _headline(self) -> tuple[str, str]:
        mode, call, theme = self.mode, self._dashboard.call, self.context.painter.theme
        if mode.countdown.left:
            return tr("Daily Rush: get ready!") if mode.run.day else tr("Get ready!"), theme.ink
        if call:
            return call_words(call), theme.amber if mode.run.combo or mode.won else theme.coral_text
        if self._dashboard.is_tense:
            return tr("Last seconds!"), theme.coral_text
        if mode.best_before is None:
            return tr("Every right diagonal scores"), theme.teal_text
        if mode.is_new_best:
            return tr("Past the best!"), theme.amber
        short = large_number(mode.best_before - mode.run.points + 1)
        if self.context.capabilities.keeps_records:
            return tr("{points} to beat your best", points=short), theme.teal_text
        return tr("{points} to beat the record", points=short), theme.teal_text

    # --- Coming and going ---

    @property
    def double_tap_key(self) -> object:
        """Enter pressed twice buys one hint."""
        return super().double_tap_key, self.mode.board.hinted

    def command(self, command: Command) -> bool:
        if command is not Command.PAUSE:
            # Between boards an arrow would otherwise carry the focus to Pause.
            is_idle_arrow = command in ARROWS and not (self.mode.takes_moves or self.focus)
            return is_idle_arrow or super().command(command)
        self.back()
        return True

    def opener(self, route: Destination) -> Action:
        return partial(self._pause_for, route)

    def back(self) -> None:
        self._pause_for(partial(RushPause, rush=self.mode))

    def unattended(self) -> None:
        self.back()

    def resume(self) -> None:
        self.focus = None
        self.mode.go_on()
        if self.mode.is_over:
            self._show_the_end()

    def closed(self) -> None:
        if self.context.capabilities.keeps_records:
            self.mode.pause()
        else:  # nobody will come back for it
            self.mode.end()

    def _pause_for(self, route: Destination) -> None:
        self.context.open(route)  # first, since that finishes a gesture
        self.mode.pause()

    def _show_the_end(self) -> None:
        self.mode.end()
        self.context.close(self)
        self.context.open(partial(RunOver, rush=self.mode))


@lru_cache(maxsize=2)
def _tall(area: Box) -> tuple[Box, Layout]:
    gap = clamp((area.h - 400) / 32, 4, 14)
    inner = area.inset(clamp((area.w - 300) / 6, 8, 20), gap + 2)
    unit = clamp(min(area.h / 660, area.w / 340), 0.76, 1.35)
    figures, row = dashboard.HEIGHT * unit, clamp(area.h / 14, TARGET, 56)
    spare = inner.h - figures - row - 3 * gap
    side = min(area.w - 12, spare - LEAST_MESSAGE)
    top, board, message, bottom = stacked(inner, [figures, side, min(spare - side, 140), row], 30)
    return top, Layout(board.middle(side, side), message, _buttons(bottom), wide=False)


@lru_cache(maxsize=2)
def _wide(area: Box) -> tuple[Box, Layout]:
    margin = clamp((area.h - 280) / 14, 6, 28)
    inner, between = area.inset(margin), margin * 1.4
    side = min(inner.h, inner.w - between - max(LEAST_PANEL, inner.w * 0.32))
    width = min(inner.w - side - between, 480)
    whole = inner.middle(side + between + width, min(inner.h, max(side, 420)))
    panel = whole._replace(x=whole.right - width, w=width)
    figures = dashboard.HEIGHT * clamp(min(width / 270, panel.h / 380), 0.76, 1.7)
    row = clamp(area.h / 11, TARGET, 60)
    top, message, bottom = stacked(panel, [figures, panel.h - figures - row - 2 * margin, row], 30)
    return top, Layout(whole._replace(w=side), message, _buttons(bottom), wide=True)


def _buttons(row: Box) -> dict[str, Box]:
    return dict(zip(("back", "hint"), row.split([1, 1.2], 8), strict=True))
