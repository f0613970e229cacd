"""Holds a hint's sentence against the picture that is drawn. Shares no logic with the game."""

import re

from game.core.grid import EMPTY
from game.ui.toolkit.theme import LIGHT
from tests.core import reference

WORDS = {"one": 1, "two": 2, "three": 3}
CLAIMS = []


class Seen:
    """What a player would read off a Lattice. Hollow diagonals count as diagonals."""

    def __init__(self, lattice):
        self.puzzle, picture = lattice.puzzle, lattice.picture
        self.columns, self.clues = self.puzzle.columns, self.puzzle.clues
        ghosts = picture.ghosts.items()
        self.hollow = dict(line for line, ink in ghosts if ink.shape == "hollow")
        self.dotted = dict(line for line, ink in ghosts if ink.shape == "dotted")
        assert not any(picture.board[cell] for cell in self.hollow)
        self.board = [self.hollow.get(cell, own) for cell, own in enumerate(picture.board)]
        self.glowing = {cell: picture.board[cell] for cell, ink in picture.inks.items() if ink.glow}
        self.glowing.update(line for line, ink in ghosts if ink.glow)
        self.shaded = sorted(c for c, tint in picture.tints.items() if tint == LIGHT.amber_tint)
        self.ringed = sorted(point for point, badge in picture.badges.items() if badge.halo)
        self.spiked = sorted(point for point, badge in picture.badges.items() if badge.spiked)
        self.links = set(picture.links)
        self.groups = {
            shape: {point for point, plate in picture.plates.items() if plate.shape == shape}
            for shape in ("square", "diamond")
        }

    def xy(self, point):
        return reference.point_xy(self.columns, point)

    def cells_at(self, point):
        return set(reference.cells_at(self.columns, self.puzzle.rows, point))

    def touching(self, point):
        return {
            cell
            for cell in self.cells_at(point)
            if self.board[cell]
            and self.xy(point) in reference.ends(self.columns, cell, self.board[cell])
        }

    def empty(self, point):
        return {cell for cell in self.cells_at(point) if self.board[cell] == EMPTY}

    def avoiding(self, point):
        return self.cells_at(point) - self.touching(point) - self.empty(point)

    def number(self, digit, among=None):
        """The only marked number, which must be this one."""
        (point,) = self.ringed if among is None else among
        assert self.clues[point] == int(digit)
        return point

    def named(self, side, digit):
        (point,) = {
            "left": self.ringed[:1],
            "top": self.ringed[:1],
            None: [each for each in self.ringed if self.clues[each] == int(digit)],
        }.get(side, self.ringed[1:])
        same_row = len({self.xy(each)[1] for each in self.ringed}) == 1
        assert side is None or same_row == (side in ("left", "right"))
        return self.number(digit, [point])

    def shows_a_loop(self):
        lines = [self.glowing.get(cell, EMPTY) for cell in range(len(self.board))]
        return self.glowing and reference.cells_on_loops(self.columns, lines) == set(self.glowing)

    def is_inland_group(self, points, board):
        first = self.xy(min(points))
        joined = {
            point
            for point in range(len(self.clues))
            if reference.connected(self.columns, board, first, self.xy(point))
        }
        return joined == points and all(len(self.cells_at(point)) == 4 for point in points)

    def room(self, points):
        return sum(
            self.clues[p] - len(self.touching(p)) if self.clues[p] >= 0 else len(self.empty(p))
            for p in points
        )

    def answer_goes(self, cells, point, way):
        assert cells
        return set(cells) <= (self.touching if way.startswith("touch") else self.avoiding)(point)


def claim(pattern):
    return lambda check: CLAIMS.append((re.compile(pattern), check))


def check(text, lattice):
    """Gives the pattern that matched."""
    matches = [(found, check) for each, check in CLAIMS if (found := each.fullmatch(text))]
    assert len(matches) == 1, text
    ((found, check),), seen = matches, Seen(lattice)
    assert ("loop" in text) == bool(seen.glowing), text
    assert "loop" not in text or seen.shows_a_loop(), text
    assert ("dotted" in text) == bool(seen.dotted), text
    assert ("spiked" in text) == bool(seen.spiked), text
    assert "(=)" not in text or seen.links, text
    if plural := re.search(r"shaded (cells|pair)?", text):
        assert (len(seen.shaded) > 1, bool(seen.shaded)) == (bool(plural[1]), True), text
    try:
        check(seen, *found.groups())
    except AssertionError as error:
        raise AssertionError(text) from error
    return found.re.pattern


@claim(r"No diagonal may touch a 0, so (this corner’s only|both of this 0’s|this) cells? avoid.*")
def _(seen, which):
    point = seen.number(0)
    assert not seen.touching(point)
    assert seen.answer_goes(seen.shaded, point, "avoid")
    assert which == "this" or len(seen.cells_at(point)) == (1 if "corner" in which else 2)


@claim(
    r"(?:This corner|This|A) (\d) (?:has only|is on the edge and has only|needs all) .*touch it\."
)
def _(seen, digit):
    point = seen.number(digit)
    assert (len(seen.cells_at(point)), seen.avoiding(point)) == (int(digit), set())
    assert seen.answer_goes(seen.shaded, point, "touch")


@claim(r"This (\d) already has its (\w+) diagonals?, so its (.*) avoids? it\.")
def _(seen, digit, count, others):
    point = seen.number(digit)
    assert len(seen.touching(point)) == WORDS[count] == int(digit)
    rest = {"other cell": 1, "fourth cell": 1, "other two cells": 2, "other cells all": 3}[others]
    assert len(seen.cells_at(point)) == WORDS[count] + rest
    assert seen.answer_goes(seen.shaded, point, "avoid")


@claim(r"(\w+) of this (\d)’s (?:two )?cells avoids? it, so the \w+ ?(\w*) must touch it\.")
def _(seen, count, digit, rest):
    point = seen.number(digit)
    assert len(seen.avoiding(point)) == WORDS[count.lower()]
    assert len(seen.cells_at(point) - seen.avoiding(point)) == WORDS[rest or "one"] == int(digit)
    assert seen.answer_goes(seen.shaded, point, "touch")


NAME = r"[Tt]he (?:(left|right|top|bottom) )?(\d)"


@claim(rf"{NAME} takes only one (more )?diagonal, so .* must touch {NAME}, filling it, and .*")
def _(seen, far_side, far_digit, more, near_side, near_digit):
    far, near = seen.named(far_side, far_digit), seen.named(near_side, near_digit)
    assert len(seen.empty(far) & seen.empty(near)) == 2
    assert (seen.room([far]), seen.room([near]), bool(seen.touching(far))) == (1, 1, bool(more))
    assert seen.answer_goes(seen.shaded, near, "avoid")


@claim(rf"{NAME} needs at least one of the two cells they share, .* so {NAME} needs this cell\.")
def _(seen, far_side, far_digit, near_side, near_digit):
    far, near = seen.named(far_side, far_digit), seen.named(near_side, near_digit)
    assert len(seen.empty(far) & seen.empty(near)) == 2
    assert all(seen.room([each]) == len(seen.empty(each)) - 1 for each in (far, near))
    assert seen.answer_goes(seen.shaded, near, "touch")


@claim(
    r"The dotted diagonal (?:would close a loop|led to a clash), so the shaded cell slants the.*"
)
def _(seen):
    ((cell, wrong),) = seen.dotted.items()
    assert (seen.shaded, seen.board[cell]) == ([cell], 3 - wrong)


@claim(r"Suppose the shaded cell slants this way.*|The shaded cell has two ways.*|Back to the sh.*")
def _(seen):
    assert seen.shaded[0] in seen.hollow


@claim(
    r"The ringed (\d) (?:can take no more|has no cell to spare), so the shaded cells? (\w+) it\."
)
def _(seen, digit, way):
    point = seen.number(digit)
    if way.startswith("touch"):
        assert len(seen.cells_at(point) - seen.avoiding(point)) == int(digit)
    else:
        assert len(seen.touching(point)) == int(digit)
    assert seen.answer_goes(seen.shaded, point, way)
    assert set(seen.shaded) <= set(seen.hollow)


@claim(r"Now the highlighted diagonals close a loop\.")
def _(seen):
    assert set(seen.glowing) & set(seen.hollow)


@claim(r"Now the spiked (\d) has (\d) diagonals?: too many\.")
def _(seen, digit, count):
    assert len(seen.touching(seen.number(digit, seen.spiked))) == int(count) > int(digit)


@claim(r"Now (?:every cell avoids )?the spiked (\d)(?: can get only (\d) diagonals?: too few)?\.")
def _(seen, digit, count):
    point = seen.number(digit, seen.spiked)
    assert len(seen.cells_at(point) - seen.avoiding(point)) == int(count or 0) < int(digit)


@claim(r"The ringed (\d) needs just one of the shaded cells, so they slant alike\.")
def _(seen, digit):
    point = seen.number(digit)
    assert (seen.room([point]), seen.empty(point)) == (1, set(seen.shaded))
    assert seen.links == {tuple(seen.shaded)}


@claim(r"One pair \(=\) gives the ringed 2 just one, so the shaded pair is alike\.")
def _(seen):
    assert tuple(seen.shaded) in seen.links
    assert sorted(cell for link in seen.links for cell in link) == sorted(
        seen.cells_at(seen.number(2))
    )


@claim(r"A chain of links \(=\) joins the shaded cells, so they slant alike too\.")
def _(seen):
    reached = {seen.shaded[0]}
    for _ in seen.links:
        reached.update(*(link for link in seen.links if reached & set(link)))
    assert seen.shaded[1] in reached
    assert tuple(seen.shaded) not in seen.links


@claim(r"Suppose the shaded cells make this V\.|Now suppose they make the other V\.")
def _(seen):
    first, second = (set(reference.ends(seen.columns, c, seen.hollow[c])) for c in seen.shaded)
    assert first & second


@claim(r"Neither V works, so the shaded cells slant alike \(=\)\.")
def _(seen):
    assert seen.links == {tuple(seen.shaded)}


@claim(r"The shaded cell is linked \(=\) to a filled one, so it slants the same way\.")
def _(seen):
    ((first, second),) = seen.links
    assert seen.shaded[0] in (first, second)
    assert seen.board[first] == seen.board[second] != EMPTY


@claim(
    r"The pair \(=\) gives the ringed (\d) (just one, so it needs|its last, so) the shaded cell.*"
)
def _(seen, digit, gives):
    point, (pair,) = seen.number(digit), seen.links
    assert set(pair) <= seen.empty(point)
    if gives.startswith("just"):
        assert len(seen.cells_at(point) - seen.avoiding(point)) - 1 == int(digit)
    else:
        assert seen.room([point]) == 1
    assert seen.answer_goes(seen.shaded, point, "touch" if gives.startswith("just") else "avoid")


@claim(r"The (square|diamond) group must reach .*take just one more.*")
def _(seen, shape):
    assert seen.is_inland_group(seen.groups[shape], seen.board)
    assert seen.room(seen.groups[shape]) == 1


@claim(r"(?:Suppose the hollow diagonal joins them|So the cells around them all (avoid) them).*")
def _(seen, avoid):
    both = set.union(*seen.groups.values())
    assert all(seen.groups.values())
    assert (seen.is_inland_group(both, seen.board), seen.room(both)) == (True, 0)
    assert not avoid or set(seen.glowing) <= set.union(*map(seen.avoiding, both))


@claim(r"The square group must reach the border, and the shaded cell is its only way out\.")
def _(seen):
    group, (exit,) = seen.groups["square"], seen.shaded
    assert seen.is_inland_group(
        group, [0 if c == exit else own for c, own in enumerate(seen.board)]
    )
    for cell in set.union(*map(seen.empty, group)):
        assert sum(cell in seen.cells_at(point) for point in group) == 2
    assert any(exit in seen.touching(point) for point in group)
