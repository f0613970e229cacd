"""Shows a run against the clock."""

from functools import lru_cache, partial
from typing import Final

from game.core.grid import EMPTY
from game.core.hints.lessons import LESSONS
from game.modes.mode import Signal
from game.modes.rush.keeping import Rush, Which
from game.modes.rush.numbers import HINT_SECONDS, multiplier_at
from game.modes.rush.scoring import MedalWon, RibbonsClosed, Slipped
from game.text import sentences, stopped, tr, tr_plural
from game.text.quantities import large_number
from game.ui.board.controller import RIBBON_BUZZ
from game.ui.framework.screen import Context, Destination
from game.ui.framework.solving_screen import SolvingScreen
from game.ui.input.commands import ARROWS, Command
from game.ui.screens.rush import dashboard
from game.ui.screens.rush.ending import RunOver
from game.ui.screens.rush.pause import RushPause
from game.ui.screens.rush.pieces import Medal
from game.ui.screens.rush.words import call_words, points_words
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.layout import Layout
from game.ui.toolkit.widgets import Action, BarButton, Label, Widget

LEAST_PANEL: Final = 212
LEAST_MESSAGE: Final = 78


class RushScreen(SolvingScreen[Rush]):
    is_arcade = only_animates = True
    shows_round_sheets = False
    start_means = Command.PAUSE

    def __init__(self, context: Context, which: Which) -> None:
        super().__init__(context, Rush(context.player, context.scores, context.host, which))
        self._dashboard = dashboard.Dashboard(context, self.mode, context.sounds.play)
        self._was_tense = False
        self.board_changed()

    # --- Following the mode ---

    def update(self, seconds: float) -> bool:
        mode = self.mode
        mode.touch(self.controller.touched)
        has_changed = super().update(seconds) | self._dashboard.advance(seconds)
        if self._dashboard.is_tense and not self._was_tense:
            self.context.host.announce(tr("Last seconds!"))
        self._was_tense = self._dashboard.is_tense
        if self.context.settings.music:
            self.context.sounds.play_music(multiplier_at(mode.run.combo))
        if mode.is_over:
            self._show_the_end()
        elif mode.is_paused:  # it comes from a save
            self.back()
        return has_changed

    def introduction(self) -> str:
        points = self.mode.run.points
        parts = [points_words(points) if points else "", *self._standing()]
        if self.mode.board.idea:
            left = self.mode.game.board.count(EMPTY)
            parts.append(tr_plural("{count} cell left", "{count} cells left", left))
        return sentences(super().introduction(), *map(stopped, parts))

    def board_changed(self) -> None:
        view, self.controller.celebrates = self.controller.view, False
        self._dashboard.handle(None, view)
        if self.context.device.by_keyboard:  # so that the first key is not spent on finding it
            view.cursor = view.board.index(EMPTY) if EMPTY in view.board else 0

    def handle(self, event: object) -> None:
        super().handle(event)
        self._dashboard.handle(event, self.controller.view)
        if isinstance(event, RibbonsClosed):
            self.context.sounds.play_run(event.length)
            self.controller.vibrate(RIBBON_BUZZ)
        elif event is Signal.NEW_GAME and len(self.mode.run.boards) == 2:
            self.context.sounds.play("go")
        if (call := self._dashboard.call) and call is event:
            self.context.host.announce(sentences(*map(stopped, call_words(call))))

    # --- Showing ---

    def compose(self, area: Box) -> list[Widget]:
        # The lines below stand in for the caption.
        widgets = [w for w in super().compose(area) if not isinstance(w, Label) or w.text]
        lines = [] if self.card_message() else self._lines(self.layout.message)
        return [*widgets, *lines, *self._dashboard.effects()]

    def arranged(self, area: Box) -> list[Widget]:
        figures, self.layout = _wide(area) if area.w > area.h else _tall(area)
        board = self._dashboard.board(self.controller, self.layout.board)
        return [*board, *self._dashboard.figures(figures)]

    def part(self, name: str) -> Widget | None:
        mode = self.mode
        if name == "back":
            return BarButton(name, tr("Pause"), self.back, "pause")
        cost = tr("Hint −{seconds} s", seconds=HINT_SECONDS)
        label = tr("Hint") if mode.hint_is_free else cost
        return BarButton(name, label, mode.hint, "hint", enabled=mode.can_hint, once=True)

    def _lines(self, room: Box) -> list[Widget]:
        call, theme = self._dashboard.call, self.context.painter.theme
        unit = clamp(min(room.h / 84, room.w / 250), 0.85, 1.6)
        first, second = stacked(room, [min(room.h * 0.55, 76 * unit), 34 * unit], 0)
        if call is None:
            headline, below = self._standing()
            colour = theme.coral_text if self._dashboard.is_tense else theme.ink
            return [
                Label(headline, 20 * unit, "Bold", "centre", colour, box=first),
                Label(below, 14 * unit, "SemiBold", "centre", theme.soft, box=second),
            ]
        headline, below = call_words(call)
        colour, size = theme.amber, 28
        if isinstance(call, Slipped):
            colour, size = (theme.ink, 20) if call.is_free else (theme.coral_text, 28)
        medal: list[Widget] = []
        if isinstance(call, MedalWon):
            width = self.context.painter.width(headline, size * unit, "Bold")
            width = min(width + first.h + 8, first.w)
            disc, first = first.middle(width, first.h).split([0, 1], 8)
            medal.append(Medal(call.medal, box=disc))
        return [
            *medal,
            Label(headline, size * unit, "Bold", "centre", colour, box=first),
            Label(below, size * 0.66 * unit, "Bold", "centre", box=second),
        ]

    def _standing(self) -> tuple[str, str]:
        """What the board is about, and how the run stands."""
        mode, number = self.mode, len(self.mode.run.boards)
        if mode.run.is_warming_up:
            how = tr("Tap a cell, or flick along a diagonal")
            return how, tr("The clock starts after this board")
        headline = tr(LESSONS[mode.board.idea].title) if mode.board.idea else tr("A whole board")
        parts = [tr("Board {number}", number=number)]
        if mode.best_before and mode.is_new_best:
            parts.append(tr("Past the best!"))
        elif mode.best_before:
            parts.append(tr("Best {points}", points=large_number(mode.best_before)))
        return tr("Last seconds!") if self._dashboard.is_tense else headline, " · ".join(parts)

    # --- Coming and going ---

    @property
    def double_tap_key(self) -> object:
        """Enter pressed twice buys one hint."""
        return super().double_tap_key, self.mode.board.hinted

    def shortcuts(self) -> dict[Command, Action]:
        return super().shortcuts() | {Command.PAUSE: self.back}

    def command(self, command: Command) -> bool:
        # Between boards an arrow would otherwise carry the focus to Pause.
        is_idle_arrow = command in ARROWS and not (self.mode.takes_moves or self.focus)
        return is_idle_arrow or super().command(command)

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
            if self.context.running:
                self.mode.put_aside()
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
    figures, row = dashboard.HEIGHT * unit, clamp(area.h / 12, TARGET + 4, 60)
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
    row = clamp(area.h / 10, TARGET + 4, 68)
    top, message, bottom = stacked(panel, [figures, panel.h - figures - row - 2 * margin, row], 30)
    return top, Layout(whole._replace(w=side), message, _buttons(bottom), wide=True)


def _buttons(row: Box) -> dict[str, Box]:
    back, hint = row.middle(min(row.w, 300), row.h).split([1, 1], 8)
    return {"back": back, "hint": hint}
