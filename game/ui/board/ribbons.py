"""Colour on a board: it runs along a ribbon that closes, and drains from one that opens."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from game.core.grid import Board, Cell, Grid
from game.core.ribbons import Ribbon, Triangle, closed_ribbons, free_colour
from game.ui.toolkit.sounds import run_seconds
from game.ui.toolkit.theme import Theme, mixed

VIVID_SECONDS: Final = 0.16  # behind the front, and as long again half way to the tint
DRAIN_SECONDS: Final = 0.25
FILL_SECONDS: Final = 0.7
VIVID, SETTLING, PALE = range(3)


class Paint(NamedTuple):
    colour: int
    strength: int


class RibbonTints:
    def __init__(self, grid: Grid, board: Board) -> None:
        self._grid = grid
        self._ribbon_at: dict[Triangle, Ribbon] = {}
        self._colours: dict[Triangle, int] = {}
        self._used = Counter[int]()
        self._shown: dict[Triangle, Paint] = {}
        self._due: dict[Triangle, list[tuple[float, Paint | None]]] = {}  # each soonest first
        self._now = 0.0
        self.follow(board, range(grid.cell_count), animate=False)

    def follow(self, board: Board, changed: Collection[Cell], animate: bool) -> list[Ribbon]:
        """Gives those that these cells have closed. Every other ribbon keeps its colour."""
        halves = {2 * cell + half for cell in changed for half in (0, 1)}
        for triangle in halves:
            if ribbon := self._ribbon_at.get(triangle):
                self._open(ribbon, halves, DRAIN_SECONDS * animate)
            self._shown.pop(triangle, None)
            self._due.pop(triangle, None)
        closed = list(closed_ribbons(self._grid, board, changed))
        for ribbon in sorted(closed, key=lambda ribbon: -len(ribbon.triangles)):
            self._close(ribbon, halves, run_seconds(len(ribbon.triangles)) * animate)
        self.advance(0)
        return closed

    def fill(self, wait: float, animate: bool) -> None:
        """Every ribbon turns vivid, from one end to the other."""
        for ribbon in {id(each): each for each in self._ribbon_at.values()}.values():
            for triangle, time in self._arrivals(ribbon, (), FILL_SECONDS * animate):
                time += wait * animate
                sooner = [each for each in self._due.get(triangle, ()) if each[0] < time]
                self._due[triangle] = [*sooner, (time, Paint(self._colours[triangle], VIVID))]
        self.advance(0)

    def settle(self) -> None:
        """After a win that was undone."""
        self._due.clear()
        self._shown = {each: Paint(colour, PALE) for each, colour in self._colours.items()}

    def advance(self, seconds: float) -> bool:
        """True while it needs drawing again."""
        self._now += seconds
        was_moving = bool(self._due)
        for triangle in [each for each, due in self._due.items() if due[0][0] <= self._now]:
            due = self._due.pop(triangle)
            while due and due[0][0] <= self._now:
                _, paint = due.pop(0)
            if paint:
                self._shown[triangle] = paint
            else:
                self._shown.pop(triangle, None)
            if due:
                self._due[triangle] = due
        return was_moving

    def colours(self, theme: Theme) -> dict[Triangle, str]:
        rows = theme.vivid, tuple(map(mixed, theme.vivid, theme.tints)), theme.tints
        return {each: rows[strength][colour] for each, (colour, strength) in self._shown.items()}

    def _open(self, ribbon: Ribbon, starts: Collection[Triangle], seconds: float) -> None:
        self._used[self._colours[ribbon.triangles[0]]] -= len(ribbon.triangles)
        for triangle, time in self._arrivals(ribbon, starts, seconds):
            del self._ribbon_at[triangle], self._colours[triangle]
            self._due[triangle] = [(time, None)]

    def _close(self, ribbon: Ribbon, starts: Collection[Triangle], seconds: float) -> None:
        colour = free_colour(ribbon, self._colours, self._used)
        self._used[colour] += len(ribbon.triangles)
        paints = [Paint(colour, strength) for strength in (VIVID, SETTLING, PALE)]
        pause = VIVID_SECONDS if seconds else 0
        for triangle, time in self._arrivals(ribbon, starts, seconds):
            self._ribbon_at[triangle], self._colours[triangle] = ribbon, colour
            self._due[triangle] = [(time + paint.strength * pause, paint) for paint in paints]

    def _arrivals(
        self, ribbon: Ribbon, starts: Collection[Triangle], seconds: float
    ) -> Sequence[tuple[Triangle, float]]:
        """When a front that spreads both ways from one of the starts comes to each triangle."""
        triangles = ribbon.triangles
        start = next((place for place, each in enumerate(triangles) if each in starts), 0)
        pace = seconds / max(start + 1, len(triangles) - start)
        return [(each, self._now + abs(at - start) * pace) for at, each in enumerate(triangles)]
