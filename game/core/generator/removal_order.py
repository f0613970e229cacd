"""The order in which thinning tries the numbers. Those tried late tend to stay."""

from math import isqrt
from typing import Final

from game.core.generator.answer import Answer
from game.core.grid import Point
from game.core.rng import Rng
from game.core.work import Work, batches

_GIVEAWAY, _PAIR_FODDER, _NEUTRAL, _RUN_END, _RUN_MIDDLE, _DEAD_END = range(6)
_FULLY_STEERED_SIDE: Final = 11  # in points; a bigger board has more hard steps by chance alone


def removal_order(answer: Answer, tier: str, rng: Rng) -> Work[list[Point]]:
    order = list(range(answer.grid.point_count))
    rng.shuffle(order)
    yield 0.0
    if tier == "easy":  # keep the giveaways, so that a beginner has places to start
        order.sort(key=lambda point: is_giveaway(answer, point))
    elif tier == "hard":
        order.sort(key=(yield from _worth_to_hard(answer, order)).__getitem__)
    return order


def is_giveaway(answer: Answer, point: Point) -> bool:
    """A number that fills its cells unaided: a 0, a 4, an edge 2 or a corner."""
    return not (answer.touching[point] and answer.avoiding[point])


def _worth_to_hard(answer: Answer, shuffled: list[Point]) -> Work[list[int]]:
    """Keep what runs and dead ends are made of. Left to chance, medium solves most small boards."""
    grid = answer.grid
    worth = [_NEUTRAL] * grid.point_count
    for point in shuffled[: _FULLY_STEERED_SIDE * isqrt(grid.point_count)]:
        if is_giveaway(answer, point):
            worth[point] = _GIVEAWAY
        elif grid.on_border[point]:
            continue
        elif answer.counts[point] == 2:
            worth[point] = _RUN_MIDDLE
        else:
            worth[point] = _RUN_END if _ends_a_run(answer, point) else _PAIR_FODDER
    wanted = (grid.columns + grid.rows) // 4
    for cells in batches([cell for cell in shuffled if cell < grid.cell_count], 100):
        yield 0.0
        for cell in cells:
            beyond_medium = not answer.dead_end_rule(cell, with_branches=False)
            dead_end = beyond_medium and answer.dead_end_rule(cell, with_branches=True)
            if dead_end and not answer.loop_rule(cell):
                for point in grid.corners(cell):
                    worth[point] = _GIVEAWAY if cell in answer.touching[point] else _DEAD_END
                wanted -= 1
                if wanted == 0:
                    return worth
    return worth


def _ends_a_run(answer: Answer, point: Point) -> bool:
    """Whether 2s lead from this inner 1 or 3 to its like, or to an edge 1."""
    counts, on_border, width = answer.counts, answer.grid.on_border, answer.grid.columns + 1
    for step in (1, -1, width, -width):
        far = point + step
        while counts[far] == 2 and not on_border[far]:
            far += step
        if far != point + step and counts[far] == (1 if on_border[far] else counts[point]):
            return True
    return False
