from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from game.core.grid import BACKSLASH, SLASH, grid_of
from game.core.solver.forest import Forest
from game.core.solver.techniques.counting import counting, loop_cell
from game.core.solver.worksheet import load
from game.core.work import finish
from tests.core import reference


@given(st.lists(st.tuples(st.integers(0, 15), st.integers(0, 15)), max_size=25))
def test_the_forest_joins_and_undoes(joins):
    grid = grid_of(3, 3)
    forest, groups, history = Forest(grid), [{point} for point in range(16)], []
    for first, second in joins:
        history.append(deepcopy(vars(forest)))
        assert bool(forest.join(first, second)) == (second not in groups[first])
        merged = groups[first] | groups[second]
        groups = [merged if point in merged else groups[point] for point in range(16)]
        assert [set(forest.members[group]) for group in forest.group] == groups
        on_border = sum(grid.on_border[point] for point in merged)
        assert forest.border_points[forest.group[first]] == on_border
    while history:
        forest.undo()
        assert vars(forest) == history.pop()


@given(reference.small_positions())
def test_settling_equals_the_counting_and_loop_techniques(position):
    fast, slow = finish(load(*position)), finish(load(*position))
    finish(fast.settle())
    for _ in slow.board:
        for cell in slow.empty_cells():
            if found := counting(slow, cell) or loop_cell(slow, cell):
                slow.draw(cell, found[0].diagonal)
    assert fast.board == slow.board


@given(reference.small_positions(), st.randoms(use_true_random=True))
def test_a_clash_is_noticed_and_rewinding_forgets_it(position, random):
    puzzle, board = position
    worksheet = finish(load(puzzle, board))
    before = deepcopy((worksheet.board, worksheet.need, worksheet.spare, worksheet.forest.group))
    drawn = len(worksheet.trail)
    for cell in worksheet.empty_cells():
        worksheet.draw(cell, random.choice((BACKSLASH, SLASH)))
    assert (worksheet.clash is None) == reference.is_solution(puzzle, worksheet.board)
    worksheet.rewind(drawn)
    assert (worksheet.board, worksheet.need, worksheet.spare, worksheet.forest.group) == before
    assert worksheet.clash is None
