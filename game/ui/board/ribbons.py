"""Colour on a board: it runs along a ribbon that closes, and drains from one that opens."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Final, TypeAlias

from game.core.grid import Board, Cell, Grid
from game.core.ribbons import COLOURS, Ribbon, Triangle, closed_ribbons, free_colour
from game.ui.toolkit.sounds import run_seconds
from game.ui.toolkit.theme import LIGHT, Theme, mixed

VIVID, SETTLING, PALE, GOLD, FLASH = range(5)
# Strengths in turn, each with its wait, and the share of the usual time that it takes to spread.
Stages: TypeAlias = tuple[tuple[int, float, float], ...]
SETTLES: Final[Stages] = ((VIVID, 0, 1), (SETTLING, 0.16, 1), (PALE, 0.32, 1))
DRAIN_SECONDS: Final = 0.25


@dataclass
class Front:
    """It spreads both ways along a ribbon."""

    ribbon: Ribbon
    start: int  # a place in the ribbon
    strength: int | None  # of the colour that it leaves; None for none
    seconds: float
    age: float = 0  # below 0 while it waits
    reach: int = 0

    @property
    def is_over(self) -> bool:
        return self.age >= self.seconds

    def advance(self, seconds: float) -> tuple[Triangle, ...]:
        """Gives those that it has just come to."""
        self.age += seconds
        triangles, start, before = self.ribbon.triangles, self.start, self.reach
        share = 1 if self.is_over else self.age / (self.seconds or 1)
        self.reach = max(math.floor(share * max(start + 1, len(triangles) - start)) + 1, 0)
        behind = triangles[max(start + 1 - self.reach, 0) : max(start + 1 - before, 0)]
        return behind + triangles[start + before : start + self.reach]


@cache
def _table_of(theme: Theme) -> tuple[str, ...]:
    """Each colour at each strength."""
    gold = mixed(theme.amber, mixed(theme.amber, theme.card))
    flash, settling = mixed(theme.amber, "#ffffff"), map(mixed, theme.vivid, theme.tints)
    return *theme.vivid, *settling, *theme.tints, *[gold] * COLOURS, *[flash] * COLOURS


class RibbonTints:
    def __init__(self, grid: Grid, board: Board) -> None:
        self._grid = grid
        self._ribbon_at: dict[Triangle, Ribbon] = {}
        self._colours: dict[Triangle, int] = {}
        self._rings: dict[Triangle, Ribbon] = {}  # by their first
        self._used = Counter[int]()
        self._shown: dict[Triangle, str] = {}
        self._places: dict[Triangle, int] = {}  # of those colours in the table
        self._table = _table_of(LIGHT)
        self._fronts: list[Front] = []
        self.follow(board, range(grid.cell_count), animate=False)

    def follow(
        self, board: Board, changed: Collection[Cell], animate: bool, stages: Stages = SETTLES
    ) -> list[Ribbon]:
        """Gives those that these cells have closed. Every other ribbon keeps its colour."""
        halves = {2 * cell + half for cell in changed for half in (0, 1)}
        for triangle in halves:
            if ribbon := self._ribbon_at.get(triangle):
                self._open(ribbon, triangle, DRAIN_SECONDS * animate)
            self._shown.pop(triangle, None)
        closed = list(closed_ribbons(self._grid, board, changed))
        for ribbon in sorted(closed, key=lambda ribbon: -len(ribbon.triangles)):
            self._close(ribbon, min(halves.intersection(ribbon.triangles)), animate, stages)
        self.advance(0)
        return closed

    def fill(self, strength: int, wait: float = 0, seconds: float = 0) -> None:
        """Every ribbon, from one end to the other."""
        ribbons = {id(each): each for each in self._ribbon_at.values()}.values()
        self._fronts = [each for each in self._fronts if each.strength in (strength, None)]
        self._fronts += [Front(ribbon, 0, strength, seconds, -wait) for ribbon in ribbons]
        self.advance(0)

    def advance(self, seconds: float) -> bool:
        """True while it needs drawing again."""
        fronts, shown, colours = self._fronts, self._shown, self._colours
        for front in fronts:
            triangles = front.advance(seconds)
            if front.strength is None:
                for triangle in triangles:
                    if triangle not in colours:  # or a new ribbon's colour is on its way there
                        shown.pop(triangle, None)
            elif triangles:
                place = front.strength * COLOURS + colours[triangles[0]]
                shown.update(dict.fromkeys(triangles, self._table[place]))
                self._places.update(dict.fromkeys(triangles, place))
        self._fronts = [each for each in fronts if not each.is_over]
        return bool(fronts)

    def colours(self, theme: Theme) -> dict[Triangle, str]:
        if (table := _table_of(theme)) != self._table:
            self._table = table
            self._shown = {each: table[self._places[each]] for each in self._shown}
        colours = self._shown.copy()
        for ring in filter(self._stands_alone, self._rings.values()):
            for triangle in ring.triangles:
                colours.pop(triangle, None)
        return colours

    def _stands_alone(self, ring: Ribbon) -> bool:
        """A ring is tinted only beside a ribbon, so that a hidden loop stands out neither way."""
        beside = (self._ribbon_at.get(triangle ^ 1) for triangle in ring.triangles)
        return all(ribbon is None or ribbon.is_ring for ribbon in beside)

    def _open(self, ribbon: Ribbon, start: Triangle, seconds: float) -> None:
        self._used[self._colours[start]] -= len(ribbon.triangles)
        for triangle in ribbon.triangles:
            del self._ribbon_at[triangle], self._colours[triangle]
        self._fronts = [each for each in self._fronts if each.ribbon is not ribbon]
        seconds = 0 if self._rings.pop(ribbon.triangles[0], None) else seconds
        self._fronts.append(Front(ribbon, ribbon.triangles.index(start), None, seconds))

    def _close(self, ribbon: Ribbon, start: Triangle, animate: bool, stages: Stages) -> None:
        triangles, colour = ribbon.triangles, free_colour(ribbon, self._colours, self._used)
        self._used[colour] += len(triangles)
        if ribbon.is_ring:
            self._rings[triangles[0]] = ribbon
        self._ribbon_at.update(dict.fromkeys(triangles, ribbon))
        self._colours.update(dict.fromkeys(triangles, colour))
        seconds, place = run_seconds(len(triangles)) * animate, triangles.index(start)
        self._fronts += [
            Front(ribbon, place, strength, seconds * share, -wait * animate)
            for strength, wait, share in stages
        ]
