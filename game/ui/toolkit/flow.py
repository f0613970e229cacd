"""A mosaic while its colours flow in, along every ribbon at one speed."""

from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from game.core.grid import BACKSLASH, grid_of
from game.core.ribbons import Mosaic, Triangle, closed_ribbons, colours_of
from game.ui.toolkit.art import stroke
from game.ui.toolkit.box import clamp
from game.ui.toolkit.mosaic import LINE, palette_of, round_off
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import LIGHT
from game.ui.toolkit.widgets import Widget


@lru_cache(maxsize=2)
def _timetable(mosaic: Mosaic) -> tuple[dict[Triangle, tuple[float, bool]], int]:
    """For each triangle, the step at which colour enters and whether sideways; and the last."""
    grid = grid_of(mosaic.columns, mosaic.rows)
    paths = [each.triangles for each in closed_ribbons(grid, mosaic.board, range(grid.cell_count))]
    steps, table = max(map(len, paths)), dict[Triangle, tuple[float, bool]]()
    for number, path in enumerate(paths):
        wait = (steps - len(path)) * (number * 0.618 % 1)  # short ribbons take turns, evenly
        y, is_lower = path[0] // 2 // mosaic.columns, path[0] % 2
        from_a_side = y != (mosaic.rows - 1) * is_lower
        table |= {each: (wait + at, at % 2 != from_a_side) for at, each in enumerate(path)}
    return table, steps


@lru_cache(maxsize=2)
def _squares(left: int, top: int, width: int, height: int, columns: int) -> list[pygame.Rect]:
    side = width // columns
    xs, ys = range(left, left + width, side), range(top, top + height, side)
    return [pygame.Rect(x, y, side, side) for y in ys for x in xs]


@dataclass(frozen=True)
class Flow(Widget):
    mosaic: Mosaic
    before: tuple[str, ...]  # the palette that is washed away
    share: float  # all is done at 1

    def solid_part(self, painter: Painter) -> pygame.Rect:
        room, (columns, rows) = painter.rect(self.box), (self.mosaic.columns, self.mosaic.rows)
        side = max(min(room.w // columns, room.h // rows), 1)
        return room.inflate(side * columns - room.w, side * rows - room.h)

    def _cells(self, painter: Painter) -> list[pygame.Rect]:
        return _squares(*self.solid_part(painter), self.mosaic.columns)

    def changes_since(self, earlier: Widget, painter: Painter) -> list[pygame.Rect] | None:
        if not isinstance(earlier, Flow) or replace(earlier, share=self.share) != self:
            return None
        (table, steps), squares = _timetable(self.mosaic), self._cells(painter)
        start, end = sorted((earlier.share * steps, self.share * steps))
        return [squares[each // 2] for each, (step, _) in table.items() if start - 1 < step < end]

    def draw(self, painter: Painter) -> None:
        mosaic, surface = self.mosaic, painter.surface
        (table, steps), colours = _timetable(mosaic), colours_of(mosaic)
        area, squares, lines = self.solid_part(painter), self._cells(painter), []
        side, palette = squares[0].w, palette_of(mosaic.palette or 0)
        surface.set_clip(surface.get_clip().clip(area))
        for cell in surface.get_clip().inflate(side // 4, side // 4).collidelistall(squares):
            diagonal, (left, top) = mosaic.board[cell], squares[cell].topleft
            for half in (0, 1):
                # The front turns about the right angle, from the side by which it entered.
                is_right = (diagonal == BACKSLASH) != half
                x, other_x = (left, left + side - 1)[:: -1 if is_right else 1]
                y, other_y = (top, top + side - 1)[:: -1 if half else 1]
                (step, sideways), colour = table[2 * cell + half], colours[2 * cell + half]
                start, end = [(x, other_y), (other_x, y)][:: 1 if sideways else -1]
                done = clamp(self.share * steps - step, 0, 1)
                if done < 1:
                    pygame.draw.polygon(surface, self.before[colour], [(x, y), start, end])
                if done:
                    front = round(pygame.Vector2(start).lerp(end, done))
                    pygame.draw.polygon(surface, palette[colour], [(x, y), start, front])
            sprite = stroke(side, max(side * LINE, 1), diagonal, LIGHT.card)
            lines.append((sprite, sprite.get_rect(center=squares[cell].center)))
        surface.fblits(lines)
        round_off(painter, area, painter.theme.paper)
