"""What a hint points at, and how each of its marks looks."""

from typing import Final, NamedTuple

from game.core.grid import EMPTY, Cell, Grid, Point
from game.core.wording import Marks
from game.ui.board.lattice import Picture
from game.ui.board.pieces import Badge, Ink, Plate, clashing_badge
from game.ui.toolkit.theme import Theme


class Spotlight(NamedTuple):
    marks: Marks = Marks()
    wrong: tuple[Cell, ...] = ()  # the player's own diagonals, the most useful first
    hidden: Cell | None = None  # the answer, while an earlier link is looked at again

    def extent(self, grid: Grid) -> set[Point]:
        """The points that must be in view."""
        marks = self.marks
        cells = [*marks.shaded, *marks.highlighted, *marks.loop, *self.wrong[:1]]
        cells += [cell for cell, _ in marks.hollow + marks.dotted]
        cells += [cell for link in marks.links for cell in link]
        cells += [cell for point in marks.ringed + marks.spiked for cell, _ in grid.around[point]]
        return {*marks.squares, *marks.diamonds}.union(*map(grid.corners, cells))

    def add_to(self, picture: Picture, theme: Theme) -> None:
        marks, hidden = self.marks, self.hidden
        if hidden is not None:
            picture.board = (*picture.board[:hidden], EMPTY, *picture.board[hidden + 1 :])
        self._add_lines(picture, theme)
        picture.tints.update(dict.fromkeys(marks.shaded, theme.amber_tint))
        picture.frames.update(dict.fromkeys(marks.shaded, theme.amber_text))
        if marks.links:  # in place of the player's pencil marks, which have the same sign
            picture.links = dict.fromkeys(marks.links, theme.amber_text)
        picture.plates.update(dict.fromkeys(marks.squares, Plate(theme.pencil, "square")))
        picture.plates.update(dict.fromkeys(marks.diamonds, Plate(theme.teal, "diamond")))
        ringed = Badge(theme.ink, theme.card, theme.ink, halo=theme.amber)
        picture.badges.update(dict.fromkeys(marks.ringed, ringed))
        picture.badges.update(dict.fromkeys(marks.spiked, clashing_badge(theme)))

    def _add_lines(self, picture: Picture, theme: Theme) -> None:
        marks = self.marks
        glows = dict.fromkeys(marks.highlighted, theme.amber)
        glows.update(dict.fromkeys(marks.loop, theme.loop_glow))
        for line in marks.dotted:
            glow = glows.pop(line[0], None)
            picture.ghosts[line] = Ink(theme.coral_text, "dotted", swell=1.3, glow=glow)
        for cell, diagonal in marks.hollow:
            if picture.board[cell] == EMPTY:  # unless a finger is drawing there
                ink = Ink(theme.supposed, "hollow", glow=glows.pop(cell, None), core=theme.card)
                picture.ghosts[cell, diagonal] = ink
        for cell, glow in glows.items():
            picture.inks[cell] = picture.inks.get(cell, Ink(picture.line))._replace(glow=glow)


NO_SPOTLIGHT: Final = Spotlight()
