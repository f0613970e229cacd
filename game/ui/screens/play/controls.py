"""The play screen's title, clock and buttons, by their names in the plans."""

from dataclasses import dataclass
from functools import partial

from game.modes.free_play.mode import FreePlay
from game.text import tr, tr_in
from game.text.quantities import clock_text
from game.ui.board.controller import BoardController, Tool
from game.ui.framework.naming import attempt_title
from game.ui.framework.routes import To
from game.ui.framework.screen import Context, done_buttons
from game.ui.screens.play.bands import BandMenu
from game.ui.screens.play.race import racing
from game.ui.screens.play.tools import Pause, Tools
from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Action, BarButton, Button, Label, Panel, Style, Widget


@dataclass(frozen=True)
class PuzzleName(Label):
    detail: str = ""

    def draw(self, painter: Painter) -> None:
        Button("", self.text, None, "flat", detail=self.detail, size=self.size, box=self.box).draw(
            painter
        )


def blank_board(card: Box, theme: Theme) -> list[Widget]:
    line = card.middle(card.w - 24, 44)
    how = Label(tr("Click or tap to go on."), 15, align="centre", colour=theme.soft)
    return [
        Panel(theme.card, theme.outline, box=card),
        Label(tr("Paused"), 22, "Bold", "centre", box=line.moved(0, -18)),
        how.at(line.moved(0, 18)),
    ]


class PlayControls:
    """Serves one game."""

    def __init__(
        self, context: Context, controller: BoardController, toggle_pencil: Action
    ) -> None:
        self._context, self._controller, self._toggle_pencil = context, controller, toggle_pencil
        self._best = context.player.results().of(context.free_play.attempt.band).best
        self.shows_tools = False

    def tool_row(self) -> str:
        """Pencil and checkpoint buttons show only while they are in use."""
        mode = self._context.free_play
        self.shows_tools |= bool(mode.game.checkpoints)  # and stay after Keep or Revert
        if not self.shows_tools:
            return ""
        if mode.won:
            return "blank"
        if mode.game.checkpoints:
            return "pencil keep revert"  # nothing closes it: that would hide a live checkpoint
        return "pencil checkpoint:2 close-tools:0"

    def part(self, name: str, slots: dict[str, Box]) -> Widget | None:
        context, mode = self._context, self._context.free_play
        time, soft = clock_text(mode.attempt.seconds), context.painter.theme.soft
        has_clock = not (context.settings.hide_clock or mode.won)
        more = partial(context.open, partial(Tools, anchor=slots[name]))
        match name:
            case "menu":
                return Button(name, tr("Home"), partial(context.open, To.HOME), "flat", "home")
            case "title":
                is_shown = "clock" in slots or "large-clock" in slots
                return self._title(mode, slots[name], time if has_clock and not is_shown else "")
            case "clock" if has_clock:
                return Label(time, 16, "SemiBold", "right", soft)
            case "large-clock" if has_clock:
                return Label(time, 38, "Bold")
            case "pause":
                return Button(name, tr("Pause"), partial(context.open, Pause), "flat", "pause")
            case "more":
                return Button(
                    "tools",
                    tr_in("more buttons", "More"),
                    more,
                    "flat",
                    "tools",
                )
            case "leave":
                return done_buttons(context)[0]
        return self._on_bar(name, mode, more) or self._tool(name, mode)

    def _title(self, mode: FreePlay, box: Box, time: str) -> Widget:
        name, detail = attempt_title(mode.attempt, mode.journey)
        if mode.attempt.ghost and not mode.won:
            time = time or racing(mode.attempt.ghost, not self._context.settings.hide_clock)
        if detail:  # a level or a day's puzzle, which leads to no other
            return PuzzleName(name, 17, detail=time or detail)
        best = ""
        if self._best is not None and not (self._context.settings.hide_clock or mode.won):
            best = tr("Best {time}", time=clock_text(self._best))
        choose = partial(self._context.open, partial(BandMenu, anchor=box))
        return Button("band", name, choose, "flat", None, "down", time or best, 17)

    def _on_bar(self, name: str, mode: FreePlay, more: Action) -> BarButton | None:
        match name:
            case "undo":
                return BarButton(
                    name, tr("Undo"), mode.undo, name, enabled=mode.can_undo, repeats=True
                )
            case "redo":
                return BarButton(
                    name, tr("Redo"), mode.redo, name, enabled=mode.can_redo, repeats=True
                )
            case "reset":
                return BarButton(name, tr("Reset"), mode.reset, name, enabled=mode.can_reset)
            case "check":
                return BarButton(name, tr("Check"), mode.check, "tick")
            case "hint":
                return BarButton(name, tr("Hint"), mode.hint, name, once=True)
            case "tools":
                return BarButton(name, tr_in("more buttons", "More"), more, name)
        return None

    def _tool(self, name: str, mode: FreePlay) -> Button | None:
        match name:
            case "pencil":
                is_on = self._controller.tool is Tool.PENCIL
                style: Style = "primary" if is_on else "plain"
                return Button(name, tr("Pencil"), self._toggle_pencil, style, size=14, chosen=is_on)
            case "checkpoint":
                return Button(name, tr("Checkpoint"), mode.set_checkpoint, size=14)
            case "keep":
                return Button(name, tr("Keep"), mode.keep_since_checkpoint, size=14)
            case "revert":
                return Button(name, tr("Revert"), mode.return_to_checkpoint, size=14)
            case "close-tools":
                return Button(name, tr("Close tools"), self._close_tools, icon="close")
        return None

    def _close_tools(self) -> None:
        self.shows_tools, self._controller.tool = False, Tool.DRAW
