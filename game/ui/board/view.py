"""How a board looks now: its ribbons, clashes, highlights, aids and short animations."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Final

from game.core.chains import chains, steps_from_border
from game.core.clashes import Clashes, find_clashes, tally, updated_clashes
from game.core.grid import EMPTY, Board, Cell, CellPair, Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.ribbons import Ribbon, enclosed
from game.profile.settings import Settings
from game.ui.board.lattice import Lattice, Picture
from game.ui.board.pieces import Badge, Ink, clashing_badge
from game.ui.board.ribbons import PALE, VIVID, RibbonTints
from game.ui.board.spotlight import NO_SPOTLIGHT, Spotlight
from game.ui.board.viewport import Viewport
from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import Theme, mixed
from game.ui.toolkit.widgets import Panel, Widget

# An animation is a few fixed poses, so that its sprites can be cached.
SNAP: Final = (0.07, (0.6, 0.85))  # seconds, and a new diagonal's length
PULSE: Final = (0.24, (1.12, 1.25, 1.25, 1.12))  # seconds, and a new clash's swell
MET: Final = (0.2, (1.08, 1.16, 1.08))  # seconds, and the swell of a number as it is met
WAVE_SECONDS: Final = 0.6
FILL_SECONDS: Final = 0.7
SMALL_BOARD: Final = 49  # cells; on a larger one the last few are marked, being hard to find
MOST_ANIMATED: Final = 40


def _pose(animation: tuple[float, tuple[float, ...]], age: float) -> float:
    seconds, poses = animation
    return poses[int(age / seconds * len(poses))] if 0 <= age < seconds else 1.0


@cache
def _without_amber(theme: Theme) -> Theme:
    """While a hint shows, amber is the hint's alone."""
    tints, vivid = ((row[0], mixed(row[0], row[2]), *row[2:]) for row in (theme.tints, theme.vivid))
    return theme._replace(tints=tints, vivid=vivid)


class BoardView:
    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        self.puzzle = puzzle
        self.viewport = Viewport(puzzle.grid)
        self.board = tuple(board)
        self.clashes = find_clashes(puzzle, board)
        self.ribbons = RibbonTints(puzzle.grid, board)
        self.spotlight = NO_SPOTLIGHT
        self.cursor: Cell | None = None
        self.marks: Collection[CellPair] = ()
        self.tentative: Collection[Cell] = ()
        self.won = False
        self.colour: str | None = None  # of its diagonals, in place of the theme's
        self.inks: Mapping[Cell, Ink] = {}  # a screen's own, over all others
        self.marks_empty = False
        self.hides_clashes = False
        self.is_framed = False
        self.follows_ribbons = True  # or else a screen tells `ribbons` of each move
        self._enclosed = enclosed(puzzle.grid, board, self.clashes.cells)
        self._met_at: dict[Point, float] = {}
        self._now = 0.0
        self._drawn_at: dict[Cell, float] = {}
        self._pulse = (0.0, Clashes())
        self._wave: tuple[float, dict[Cell, int]] | None = None
        self._moving_until = 0.0

    def show(self, board: Board, animate: bool) -> list[Ribbon]:
        """Gives the ribbons that this closes."""
        if tuple(board) == self.board:
            return []
        changed = [cell for cell, diagonal in enumerate(self.board) if diagonal != board[cell]]
        before, self.board, grid = self.clashes, tuple(board), self.puzzle.grid
        self.clashes = updated_clashes(self.puzzle, board, before, changed)
        if self.clashes.cells != before.cells or not before.cells.isdisjoint(changed):
            self._enclosed = enclosed(grid, board, self.clashes.cells)
        if animate := animate and len(changed) <= MOST_ANIMATED:
            self._drawn_at.update(dict.fromkeys(changed, self._now))
            self._keep_moving(SNAP[0])
        # A number that stayed still while clashes are hidden would give one away.
        for point in (point for cell in changed for point in grid.corners(cell)):
            if animate and not self.hides_clashes and self._is_met(point):
                self._met_at[point] = self._now
                self._keep_moving(MET[0])
        closed = self.ribbons.follow(board, changed, animate) if self.follows_ribbons else []
        return [ribbon for ribbon in closed if not ribbon.is_ring]

    def _is_met(self, point: Point) -> bool:
        clue = self.puzzle.clues[point]
        return clue != NO_CLUE and tally(self.puzzle.grid, self.board, point) == (clue, 0)

    def renumber(self, puzzle: Puzzle) -> None:
        """To other numbers on a board of the same size."""
        if puzzle != self.puzzle:
            self.puzzle = puzzle
            self.clashes = find_clashes(puzzle, self.board)

    def point_at(self, spotlight: Spotlight) -> None:
        self.spotlight = spotlight
        if points := spotlight.extent(self.puzzle.grid):
            self.viewport.take_in(points)

    def pulse(self, clashes: Clashes) -> None:
        self._pulse = (self._now, clashes)
        self._keep_moving(PULSE[0])

    def win(self, animate: bool) -> None:
        self.won, self._wave = True, None
        if self.follows_ribbons:
            self.ribbons.fill(VIVID, WAVE_SECONDS * 0.7 * animate, FILL_SECONDS * animate)
        if animate:
            self._wave = (self._now, steps_from_border(self.puzzle.grid, self.board))
            self._keep_moving(WAVE_SECONDS)

    def take_back_win(self) -> None:
        self.won = False
        self.ribbons.fill(PALE)

    def advance(self, seconds: float) -> bool:
        """True while it needs drawing again."""
        moving = self._now < self._moving_until
        self._now += seconds
        if not moving:
            self._drawn_at.clear()
            self._met_at.clear()
            self._pulse, self._wave = (0.0, Clashes()), None
        return self.ribbons.advance(seconds) or moving

    def _keep_moving(self, seconds: float) -> None:
        self._moving_until = max(self._moving_until, self._now + seconds)

    def widgets(self, painter: Painter, room: Box, settings: Settings) -> list[Widget]:
        theme, viewport = painter.theme, self.viewport
        viewport.place(room, painter.scale)
        has_hint, size = self.spotlight != NO_SPOTLIGHT, len(self.board)
        few_left = size > SMALL_BOARD and self.board.count(EMPTY) <= size // 5 and not has_hint
        empty = theme.last_empty if few_left or self.marks_empty else theme.card
        picture = Picture(self.board, theme.card, empty, self.colour or theme.line)
        if self.marks_empty:
            picture.frames = {cell: theme.soft for cell, own in enumerate(self.board) if not own}
        if settings.ribbons:
            look = _without_amber(theme) if has_hint and not self.won else theme
            picture.halves = self.ribbons.colours(look)
        if self.won:
            self._add_win(picture, theme)
        else:
            picture.cursor = self.cursor
            self._add_aids(picture, theme, settings)
        self.spotlight.add_to(picture, theme)
        if not (self.won or self.hides_clashes):
            self._add_clashes(picture, theme)
        wrong = self.spotlight.wrong  # last, since the hint's sentence speaks of its dots
        picture.tints.update(dict.fromkeys(wrong, theme.coral_tint))
        picture.inks.update(dict.fromkeys(wrong, Ink(theme.coral, "dotted", swell=1.3)))
        picture.inks.update(self.inks)
        for cell, drawn_at in self._drawn_at.items():
            if (length := _pose(SNAP, self._now - drawn_at)) < 1:
                ink = picture.inks.get(cell, Ink(picture.line))
                picture.inks[cell] = ink._replace(length=length)
        card = viewport.card
        lattice = Lattice(self.puzzle, picture, viewport.cell_pixels, viewport.origin, box=card)
        frame = Panel(theme.card, theme.outline, min(16, card.w / 14), box=card)
        return [frame, lattice] if self.is_framed or viewport.zoomed else [lattice]

    def draw(self, painter: Painter, room: Box, settings: Settings) -> None:
        """As part of another widget."""
        clip = painter.surface.get_clip()
        for widget in self.widgets(painter, room, settings):
            widget.draw(painter)
        painter.surface.set_clip(clip)

    def _add_win(self, picture: Picture, theme: Theme) -> None:
        cells: Iterable[Cell] = range(len(self.board))
        if self._wave and self._now < self._wave[0] + WAVE_SECONDS:
            began, steps = self._wave
            front = (self._now - began) / WAVE_SECONDS * (max(steps.values()) + 1)
            cells = [cell for cell, step in steps.items() if step < front]
        picture.inks = dict.fromkeys(cells, Ink(self.colour or theme.teal))

    def _add_aids(self, picture: Picture, theme: Theme, settings: Settings) -> None:
        grid = self.puzzle.grid
        if settings.colour_chains or settings.fade_grounded:
            for chain in chains(grid, self.board):
                if settings.fade_grounded and chain.grounded:
                    picture.inks.update(dict.fromkeys(chain.cells, Ink(theme.faded)))
                elif settings.colour_chains:
                    # Keyed to its first cell, so a chain keeps its colour while others change.
                    x, y = grid.cell_xy(chain.cells[0])
                    colour = theme.chains[(x + 3 * y) % len(theme.chains)]
                    picture.inks.update(dict.fromkeys(chain.cells, Ink(colour)))
        if settings.dim_finished:
            dim = Badge(theme.grid, theme.card, theme.soft)
            met = filter(self._is_met, range(grid.point_count))
            picture.badges = dict.fromkeys(met, dim)
        for point, met_at in self._met_at.items():
            if (swell := _pose(MET, self._now - met_at)) > 1:
                picture.badges[point] = Badge(theme.teal, theme.card, theme.ink, swell=swell)
        picture.inks.update(dict.fromkeys(self.tentative, Ink(theme.pencil, "thin")))
        picture.links = dict.fromkeys(self.marks, theme.pencil)

    def _add_clashes(self, picture: Picture, theme: Theme) -> None:
        loop, badge = Ink(theme.coral, "broken"), clashing_badge(theme)
        picture.halves.update(dict.fromkeys(self._enclosed, theme.coral_tint))
        picture.inks.update(dict.fromkeys(self.clashes.cells, loop))
        picture.badges.update(dict.fromkeys(self.clashes.points, badge))
        began, fresh = self._pulse
        if (swell := _pose(PULSE, self._now - began)) > 1:
            loop, badge = loop._replace(swell=swell**2), badge._replace(swell=swell)
            picture.inks.update(dict.fromkeys(fresh.cells & self.clashes.cells, loop))
            picture.badges.update(dict.fromkeys(fresh.points & self.clashes.points, badge))
