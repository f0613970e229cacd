"""A run against the clock."""

import math
from typing import TYPE_CHECKING, Final

from game.core.grid import Cell, Diagonal
from game.core.rush import HINT_SECONDS, Rush, count_slips
from game.core.work import finish
from game.profile.attempt import Attempt
from game.profile.band import Band
from game.ui.column import Column
from game.ui.dealing import new_attempt
from game.ui.draw.text import clock_text, counted
from game.ui.draw.widgets import Button, Label, Message, Widget
from game.ui.layout import Plan, Plans
from game.ui.page import Sheet
from game.ui.puzzle_scene import PuzzleScene
from game.ui.scenes import visit

if TYPE_CHECKING:
    from game.ui.app import App

_PLAN: Final = Plan(("back:0 time:2 score:3",), ("undo:2 hint:3",))
CELEBRATION_SECONDS: Final = 1.1
LAST_SECONDS: Final = 10


def _band(rush: Rush) -> Band:
    side, tier = rush.board
    return Band(side, side, tier)


class RushScene(PuzzleScene):
    plans = Plans((_PLAN,), (_PLAN,))

    def __init__(self, app: "App") -> None:
        self.rush = Rush()
        first = finish(new_attempt(_band(self.rush), app.host.fresh_seed()))
        super().__init__(app, first.game)
        self._begin(first)

    def _begin(self, attempt: Attempt) -> None:
        self.set_game(attempt.game)
        self._board_before = list(attempt.game.board)
        self._moves: list[dict[Cell, Diagonal]] = []
        self._hints = 0
        self._celebrating = 0.0

    def hint_taken(self) -> None:
        self._hints += 1
        self.rush = self.rush.after_hint()

    def moved(self) -> None:
        super().moved()
        board = self.game.board
        self._moves.append({c: own for c, own in enumerate(board) if own != self._board_before[c]})
        self._board_before = list(board)
        if not self.editor.solved:
            return
        before, slips = self.rush, count_slips(self._moves, board)
        self.rush = before.after_solve(slips, self._hints)
        self.editor.celebrate()
        self._celebrating = CELEBRATION_SECONDS
        gains = (
            f"+{self.rush.score - before.score} points, +{self.rush.seconds - before.seconds:.0f} s"
        )
        faults = [counted(n, noun) for n, noun in ((slips, "slip"), (self._hints, "hint")) if n]
        text = f"{' and '.join(faults)}." if faults else "Clean!"
        self.say(Message(gains, f"{text} The next board scores ×{self.rush.multiplier}.", "good"))

    def run_clock(self, seconds: float) -> bool:
        before = self.rush
        if not self.editor.locked:
            self.rush = before.after(seconds)
        return math.ceil(before.seconds) != math.ceil(self.rush.seconds)

    def update(self, seconds: float) -> bool:
        if self.rush.over:
            self.end()
        elif self.editor.locked and "deal" not in self.jobs:
            self._celebrating -= seconds
            if self._celebrating <= 0:
                work = new_attempt(_band(self.rush), self.app.host.fresh_seed())
                self.start("deal", "", work, self._begin)
        return super().update(seconds)

    def back(self) -> None:
        self.app.open(Pause(self))

    def unattended(self) -> None:
        self.back()

    def end(self) -> None:
        self.app.close(self)
        visit(self.app, "initials", self.rush, self._placed)

    def closed(self) -> None:
        """Stored before it is signed, so that a score outlives a player who walks away."""
        scores, today = self.app.scores, self.app.host.today()
        self._placed = scores.earns_a_place(self.rush.score, today)
        if self._placed:
            scores.add(self.rush.score, today)

    def caption(self) -> str:
        return f"Board {self.rush.solved + 1} · {_band(self.rush)} · ×{self.rush.multiplier}"

    def part(self, name: str) -> Widget | None:
        theme, rush, playing = self.app.painter.theme, self.rush, not self.editor.locked
        match name:
            case "back":
                return Button("Back", self.back)
            case "time":
                colour = theme.coral_text if rush.seconds <= LAST_SECONDS else theme.ink
                return Label(clock_text(math.ceil(rush.seconds)), 28, "Bold", "centre", colour)
            case "score":
                return Label(f"{rush.score:,}", 24, "Bold", "right", theme.teal_text)
            case "hint":
                affordable = playing and rush.seconds > HINT_SECONDS
                label = f"Hint (−{HINT_SECONDS:.0f} s)"
                return Button(label, self.hint, "primary", name="Hint", enabled=affordable)
        if playing:
            return super().part(name)
        return Button("Undo", enabled=False) if name == "undo" else None


class Pause(Sheet):
    """It hides the board, so that a pause buys no thinking time."""

    title = "Paused"
    covers = True

    def __init__(self, run: RushScene) -> None:
        super().__init__(run.app)
        self._run = run

    def build(self, column: Column) -> None:
        column.row(Button("Go on", self.back, "primary"), Button("End the run", self._run.end))
