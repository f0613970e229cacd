"""Shows a run against the clock."""

import math
from typing import Final, Literal

from game.modes.rush import BoardWon, Rush
from game.modes.rush_scoring import HINT_SECONDS
from game.text import sentences, tr, tr_plural
from game.text.quantities import clock_text, large_number
from game.ui.framework.context import Context
from game.ui.framework.routes import ToRunOver, ToRushPause
from game.ui.framework.solving_screen import SolvingScreen
from game.ui.input.commands import Command
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.widgets import Button, Label, Message, Widget

_PLAN: Final = Plan(("back:0 time:2 score:3",), ("undo:2 hint:3",))
LAST_SECONDS: Final = 10


class RushScreen(SolvingScreen[Rush]):
    plans = Plans((_PLAN,), (_PLAN,))
    can_be_left = False

    def __init__(self, context: Context, which: Literal["new", "daily", "saved"]) -> None:
        super().__init__(context, Rush(context.player, context.scores, context.host))

    def own_message(self) -> Message | None:
        won = self.mode.news
        if not isinstance(won, BoardWon):
            return None
        gains = tr_plural(
            "+{count} point, +{seconds} s",
            "+{count} points, +{seconds} s",
            won.points,
            seconds=round(won.seconds),
        )
        onward = tr(
            "The next board scores ×{multiplier}.", multiplier=self.mode.standing.multiplier
        )
        return Message(gains, sentences(_faults(won), onward), "good")

    def update(self, seconds: float) -> bool:
        before = math.ceil(self.mode.standing.seconds)
        has_changed = super().update(seconds)
        if self.mode.is_over:
            self._show_the_end()
        return has_changed or math.ceil(self.mode.standing.seconds) != before

    def resume(self) -> None:
        if self.mode.is_over:
            self._show_the_end()

    def back(self) -> None:
        self.context.open(ToRushPause(self.mode))

    def unattended(self) -> None:
        self.back()

    def closed(self) -> None:
        self.mode.end()

    def command(self, command: Command) -> bool:
        if command is not Command.PAUSE:
            return super().command(command)
        self.back()
        return True

    def caption(self) -> str:
        standing = self.mode.standing
        return tr(
            "Board {number} · {band} · ×{multiplier}",
            number=standing.solved + 1,
            band=self.mode.band.name,
            multiplier=standing.multiplier,
        )

    def part(self, name: str) -> Widget | None:
        theme, mode, standing = self.context.painter.theme, self.mode, self.mode.standing
        match name:
            case "back":
                return self.back_button()
            case "time":
                colour = theme.coral_text if standing.seconds <= LAST_SECONDS else theme.ink
                return Label(clock_text(math.ceil(standing.seconds)), 28, "Bold", "centre", colour)
            case "score":
                return Label(large_number(standing.score), 24, "Bold", "right", theme.teal_text)
            case "hint" if not mode.hint_is_free:
                label = tr("Hint (−{seconds} s)", seconds=round(HINT_SECONDS))
                return Button(name, label, mode.hint, "primary", enabled=mode.can_hint)
        return super().part(name)

    def _show_the_end(self) -> None:
        self.context.close(self)
        self.context.open(ToRunOver(self.mode))


def _faults(won: BoardWon) -> str:
    slips = tr_plural("{count} slip", "{count} slips", won.slips)
    hints = tr_plural("{count} hint", "{count} hints", won.hints)
    if won.slips and won.hints:
        return tr("{slips} and {hints}.", slips=slips, hints=hints)
    if won.slips or won.hints:
        return tr("{clause}.", clause=slips if won.slips else hints)
    return tr("Clean!")
