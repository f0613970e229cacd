"""Where the first touch lands: a hand points the way through a 3×3, whose mosaic joins the wall."""

from typing import Final

from game.core.ribbons import Mosaic
from game.core.solver.catalogue.explaining import Marks
from game.modes.first_board import SIDE, FirstBoard
from game.modes.tutorial import Gesture
from game.profile.store import Store
from game.profile.venue.display import hang, wall_of
from game.text import phrase, sentence, sentences, tr
from game.ui.board.lattice import Lattice
from game.ui.board.pieces import Ink
from game.ui.board.speech import line_name
from game.ui.board.spotlight import Spotlight
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.screen import Context
from game.ui.framework.tile import Drawing
from game.ui.input.commands import ARROWS, Command
from game.ui.kiosk.poster import wall
from game.ui.screens.learning.hand import Caption, Hand, Pose, pose_of
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import PALETTES
from game.ui.toolkit.widgets import Button, Label, Panel, Widget

# Seconds from the win.
FLOW_AT: Final = 1.1
FLIGHT_AT: Final = 2.4
HUNG_AT: Final = 3.2
ONWARD_AT: Final = 8.0
RULES: Final = phrase("One diagonal in each cell. Numbers count them. No loops.")
NEIGHBOURS: Final = 11  # of the new mosaic, on the wall beside the board


def _arrow(painter: Painter, box: Box) -> None:
    painter.icon("forward", box.centre, painter.theme.card, box.h * 0.7)


class Welcome(BoardScreen[FirstBoard]):
    def __init__(self, context: Context, store: Store) -> None:
        self._seed = context.host.fresh_seed()
        super().__init__(context, FirstBoard(self._seed))
        self._store, self._seconds = store, 0.0  # since the last step
        self._others = wall_of(store, context.host.today())[:NEIGHBOURS]

    @property
    def _mosaic(self) -> Mosaic:
        return Mosaic.of(SIDE, self.mode.game.board, self._seed % len(PALETTES))

    def introduction(self) -> str:
        return sentences(super().introduction(), tr(RULES))

    def tell_news(self) -> None:
        self._seconds = 0.0
        if step := self.mode.news:
            name = line_name(self.mode.game.puzzle.grid, step.cell, step.diagonal)
            self.context.host.announce(sentence(name))
        else:
            hang(self._store, self.context.host.today(), self._mosaic)

    def update(self, seconds: float) -> bool:
        before, self._seconds = self._seconds, self._seconds + seconds
        if self.mode.won and self._seconds >= ONWARD_AT:
            self.back()
        elif self.mode.won and before < HUNG_AT <= self._seconds:
            self.context.sounds.play("star")
            self.context.host.announce(tr("Yours is on the wall!"))
        has_moved = self._pose(before) != self._pose(self._seconds)
        is_moving = before < HUNG_AT if self.mode.won else has_moved
        return super().update(seconds) or is_moving

    def _pose(self, seconds: float) -> Pose:
        return pose_of(Gesture.TAP, 1.6 * seconds if self.context.animates else None)

    def compose(self, area: Box) -> list[Widget]:
        theme, won, gap = self.context.painter.theme, self.mode.won, min(area.w, area.h) / 28
        board, panel = area.inset(gap).with_square(0.62, gap)
        row = clamp(min(panel.h / 5, panel.w / 5), TARGET, 76)
        words, places, button = stacked(panel, [row * 1.2, panel.h - 2.2 * row - 2 * gap, row], gap)
        button = button.middle(min(button.w, 5 * row), row)
        heading = Label(tr(RULES), row * 0.33, "SemiBold", "centre")
        onward = Button("skip", tr("Skip"), self.back, size=row * 0.33)
        widgets, others = self._board(board), wall([None, *self._others], places, theme)
        if won:
            text = tr("Yours is on the wall!") if self._seconds >= HUNG_AT else tr("Solved")
            heading = Label(text, row * 0.5, "Bold", "centre", theme.teal_text)
            onward = Button("next", tr("Next"), self.back, "good", size=row * 0.38)
            arrow = Drawing(_arrow, box=button.split([1, 0], 0)[1].moved(-row / 4, 0))
            others += arrow, *self._hanging(widgets[0].box, others[0].box)
        return [*widgets, heading.at(words), onward.at(button), *others]

    def _hanging(self, start: Box, slot: Box) -> list[Widget]:
        """The mosaic flies from the board to the place that is kept, which becomes its ring."""
        theme, share = self.context.painter.theme, self._share(FLIGHT_AT, HUNG_AT)
        eased, end = share * share * (3 - 2 * share), slot.inset(slot.w / 16)
        box = Box(*(a + (b - a) * eased for a, b in zip(start, end, strict=True)))
        ring = Panel(theme.amber, radius=slot.w / 5, box=slot.inset(-slot.w / 16))
        mount = Panel(theme.paper, radius=slot.w / 8, box=box.inset(-slot.w / 22))
        return [*[ring] * (share == 1), mount, MosaicView(self._mosaic, box=box)] if share else []

    def _share(self, start: float, end: float) -> float:
        """How far a step of the ending has come. Without motion, it is taken all at once."""
        share = clamp((self._seconds - start) / (end - start), 0, 1)
        return share if self.context.animates else int(share)

    def _board(self, room: Box) -> list[Widget]:
        context, view, step = self.context, self.controller.view, self.mode.news
        view.viewport.largest_fit, theme = room.w, context.painter.theme
        view.cursor = step.cell if step and context.device.by_keyboard else None
        unsettled = set(range(SIDE**2)).difference(self.mode.fixed)
        view.inks = dict.fromkeys(unsettled, Ink(theme.faded, "thin"))
        if step:
            view.spotlight = Spotlight(Marks(ringed=step.points, shaded=(step.cell,)))
        widgets = self.controller.widgets(room)
        if step is None:
            share, first = self._share(FLOW_AT, FLIGHT_AT), view.viewport.box_of(0, 0)
            place = first._replace(w=SIDE * first.w, h=SIDE * first.h)
            return [Flow(self._mosaic, theme.vivid, share, box=place)] if share else widgets
        for lattice in (each for each in widgets if isinstance(each, Lattice)):
            lattice.picture.ghosts[step.cell, step.diagonal] = Ink(theme.amber_text, "dotted")
        cell = view.viewport.box_of_cell(step.cell)
        if context.device.by_keyboard:
            key = tr("Space") if context.device.pad is None else tr("A button")
            return [*widgets, Caption.centred(key, cell.centre, context.painter)]
        pose = self._pose(self._seconds)
        return [*widgets, Hand.between(cell.centre, cell.centre, pose, True, cell.w / 75)]

    def command(self, command: Command) -> bool:
        """The cursor is kept on the cell to draw, so the arrows are for the button."""
        if command is Command.MENU or (self.mode.won and command is Command.ACCEPT):
            self.back()
            return True
        return command not in ARROWS and super().command(command)
