"""The play screen's title, clock and buttons, and where they go in each shape of window."""

from dataclasses import dataclass
from functools import cache, partial

from game.modes.free_play.mode import FreePlay
from game.text import tr, tr_in
from game.text.quantities import clock_text
from game.ui.board.controller import BoardController
from game.ui.framework.naming import attempt_title
from game.ui.framework.routes import To
from game.ui.framework.screen import Context, done_buttons
from game.ui.screens.play.bands import BandMenu
from game.ui.screens.play.race import racing
from game.ui.screens.play.tools import Pause, Tools
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Action, BarButton, Button, Label, Panel, Widget, option

BAR = ("undo redo check hint tools",)
DEEP_BAR = ("undo redo reset", "check hint tools")
NARROW_PANEL = 204


@cache
def play_plans(onward: str, tools: str, is_slim: bool, is_race: bool) -> Plans:
    """After a win, the row `onward` stands in for the bar. The board stays where it was."""
    extra = (tools,) if tools else ()
    bar, deep_bar = ((onward,), (onward,)) if onward else (BAR, DEEP_BAR)
    corner = "more:0" if onward else "pause:0"
    short = f"menu:0 title {corner}"
    head = f"menu:0 {'' if is_slim else 'space:3'} title:8 clock:3 {corner}"
    race = ("race",) if is_race else ()
    top = (short,) if onward else ("menu:0 title space:0", "indent:1 large-clock:60 pause:0")
    return Plans(
        wide=(Plan(top + race, extra + deep_bar), Plan((short, *race), extra + bar)),
        tall=(Plan((short if onward else head, *race), extra + bar),),
        narrow=(NARROW_PANEL, Plan((short if onward else "menu:0 title", *race), extra + deep_bar)),
    )


@dataclass(frozen=True)
class PuzzleName(Label):
    detail: str = ""

    def draw(self, painter: Painter) -> None:
        title = Button("", self.text, None, "flat", detail=self.detail, size=self.size)
        title.at(self.box).draw(painter)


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
                return Button("tools", tr_in("more buttons", "More"), more, "flat", "tools")
            case "tools":
                return BarButton(name, tr_in("more buttons", "More"), more, name)
            case "leave":
                return done_buttons(context)[0]
        return self._tool(name, mode)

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

    def _tool(self, name: str, mode: FreePlay) -> Widget | None:
        """A button that acts on the board."""
        stepper = partial(BarButton, repeats=True)
        match name:
            case "undo":
                return stepper(name, tr("Undo"), mode.undo, name, enabled=mode.can_undo)
            case "redo":
                return stepper(name, tr("Redo"), mode.redo, name, enabled=mode.can_redo)
            case "reset":
                return BarButton(name, tr("Reset"), mode.reset, name, enabled=mode.can_reset)
            case "check":
                return BarButton(name, tr("Check"), mode.check, "tick")
            case "hint":
                return BarButton(name, tr("Hint"), mode.hint, name, once=True)
            case "pencil":
                return option(name, tr("Pencil"), self._toggle_pencil, self._controller.pencils)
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
        self.shows_tools = self._controller.pencils = False
