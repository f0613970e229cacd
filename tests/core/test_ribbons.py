"""Ribbons against brute force: each cell as four quarters, joined where no diagonal parts them."""

import itertools
import random

import pytest

from game.core.clashes import loop_cells
from game.core.grid import BACKSLASH, EMPTY, SLASH, grid_of
from game.core.ribbons import STRONG_COLOURS, Mosaic, closed_ribbons, colours_of, enclosed

JOINED = {BACKSLASH: ("NE", "SW"), SLASH: ("NW", "SE"), EMPTY: ("NE", "ES", "SW")}
BEYOND = {"N": (0, -1, "S"), "S": (0, 1, "N"), "E": (1, 0, "W"), "W": (-1, 0, "E")}


def regions(grid, board):
    """Each region's triangles, whether it reaches the border, and whether it has an empty cell."""
    left = set(itertools.product(range(grid.cell_count), "NESW"))
    while left:
        quarters, is_open = [left.pop()], False
        for cell, side in quarters:
            near = [(cell, pair.replace(side, "")) for pair in JOINED[board[cell]] if side in pair]
            (x, y), (across, down, facing) = grid.cell_xy(cell), BEYOND[side]
            if 0 <= x + across < grid.columns and 0 <= y + down < grid.rows:
                near.append((grid.cell_at(x + across, y + down), facing))
            else:
                is_open = True
            quarters += left.intersection(near)
            left.difference_update(near)
        triangles = frozenset(2 * cell + (side == "S") for cell, side in quarters if side in "NS")
        yield triangles, is_open, any(board[cell] == EMPTY for cell, _ in quarters)


def boards():
    for board in itertools.product((EMPTY, BACKSLASH, SLASH), repeat=6):
        yield grid_of(3, 2), board
        yield grid_of(2, 3), board
    chance = random.Random(5)
    for _ in range(300):
        grid, gaps = grid_of(chance.randint(1, 11), chance.randint(1, 11)), chance.randrange(4)
        yield grid, chance.choices((EMPTY, BACKSLASH, SLASH), (gaps, 8, 8), k=grid.cell_count)


def test_closed_ribbons_and_what_loops_enclose_agree_with_brute_force():
    for grid, board in boards():
        found = list(regions(grid, board))
        ribbons = list(closed_ribbons(grid, board, range(grid.cell_count)))
        expected = {(each, not is_open) for each, is_open, has_gap in found if not has_gap}
        assert {(frozenset(each.triangles), each.is_ring) for each in ribbons} == expected
        assert sum(len(each.triangles) for each in ribbons) == sum(len(t) for t, _ in expected)
        inside = [each for triangles, is_open, _ in found if not is_open for each in triangles]
        assert sorted(enclosed(grid, board, loop_cells(grid, board))) == sorted(inside)


def test_a_ribbon_is_in_order_and_is_found_from_any_of_its_cells():
    for grid, board in itertools.islice(boards(), 1400, 1550):
        for ribbon in closed_ribbons(grid, board, range(grid.cell_count)):
            cells = [triangle // 2 for triangle in ribbon.triangles]
            assert all(grid.share_a_side(*pair) for pair in itertools.pairwise(cells))
            through = closed_ribbons(grid, board, [cells[len(cells) // 2]])
            assert set(ribbon.triangles) in [set(each.triangles) for each in through]


@pytest.mark.parametrize(("columns", "rows", "covered"), [(3, 2, 56), (3, 3, 384), (4, 3, 2624)])
def test_ribbons_cover_a_full_board_exactly_when_it_has_no_loop(columns, rows, covered):
    grid, count = grid_of(columns, rows), 0
    for board in itertools.product((BACKSLASH, SLASH), repeat=grid.cell_count):
        every = closed_ribbons(grid, board, range(grid.cell_count))
        lengths = [len(each.triangles) for each in every if not each.is_ring]
        assert len(lengths) == columns + rows
        is_covered = sum(lengths) == 2 * grid.cell_count
        assert is_covered == (not loop_cells(grid, board))
        count += is_covered
    assert count == covered


def test_neighbours_in_a_mosaic_differ_and_the_longest_has_no_fixed_colour():
    chance, grid, of_longest = random.Random(2), grid_of(7, 7), set()
    for _ in range(100):
        board = chance.choices((BACKSLASH, SLASH), k=49)
        colours = colours_of(Mosaic.of(7, board))
        ribbons = list(closed_ribbons(grid, board, range(49)))
        for triangles, _ in ribbons:
            beside = {each ^ 1 for each in triangles} - set(triangles)
            assert {colours[each] for each in triangles}.isdisjoint(map(colours.get, beside))
        of_longest.add(colours[max(ribbons, key=lambda each: len(each.triangles)).triangles[0]])
    assert len(of_longest) == STRONG_COLOURS
