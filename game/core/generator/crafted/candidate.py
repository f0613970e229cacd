"""One try at a crafted puzzle: an answer and an order of removal steered for the tier, thinned."""

from typing import Final, NamedTuple

from game.core.generator.answer import Answer, Fact, Rule, random_filling
from game.core.generator.crafted.brief import MOST_GHOSTS
from game.core.generator.crafted.ending import Ending
from game.core.generator.crafted.knots import knot_rules, tie_knots
from game.core.generator.proof import Proof
from game.core.generator.removal_order import is_giveaway, removal_order
from game.core.generator.what_if_rules import Reach, what_if_rule
from game.core.grid import BACKSLASH, EMPTY, Board, Cell, Diagonal, Grid, Point, opposite
from game.core.rng import Rng
from game.core.work import Work, batches

_WHAT_IF_REACH: Final = Reach(side=7, ghosts=MOST_GHOSTS, any_cell=True)
_ROOM_FOR_A_KNOT: Final = 16  # on fewer cells, what-ifs are best left to chance


# How welcome each count is, by how many cells a point has. Whole numbers round alike everywhere.
_WELCOME: Final = {1: (3, 9), 2: (3, 9, 3), 4: (0, 6, 9, 5, 1)}
_WELCOME_TO_FEW_STARTS: Final = _WELCOME | {2: (1, 9, 1), 4: (0, 3, 9, 3, 0)}
_CELLS_PER_SLICE: Final = 200


def leaning_board(grid: Grid, held: Board, few_starts: bool, rng: Rng) -> Work[list[Diagonal]]:
    """Each cell that is not held gets one weighted chance to turn. The result may have loops."""
    board = [diagonal or BACKSLASH + rng.below(2) for diagonal in held]
    counts = [sum(board[cell] == toward for cell, toward in around) for around in grid.around]
    weights = _WELCOME_TO_FEW_STARTS if few_starts else _WELCOME
    welcome = [weights[len(around)] for around in grid.around]
    free = [cell for cell, diagonal in enumerate(held) if not diagonal]
    for cells in batches(free, _CELLS_PER_SLICE):
        yield 0.0
        for cell in cells:
            touched, avoided = grid.ends[board[cell]][cell], grid.ends[opposite(board[cell])][cell]
            changes = (touched[0], -1), (touched[1], -1), (avoided[0], 1), (avoided[1], 1)
            as_is = turned = 1
            for point, change in changes:
                as_is *= welcome[point][counts[point]]
                turned *= welcome[point][counts[point] + change]
            if turned and rng.below(as_is + turned) < turned:
                board[cell] = opposite(board[cell])
                for point, change in changes:
                    counts[point] += change
    return board


class Candidate(NamedTuple):
    answer: Answer
    kept: list[Point]


def draft(
    grid: Grid, tier: str, symmetric: bool, ending: Ending | None, rng: Rng
) -> Work[Candidate | None]:
    """None if the ending cannot be reached."""
    steered_for = "easy" if tier == "expert" and grid.cell_count < _ROOM_FOR_A_KNOT else tier
    # Symmetry keeps spare numbers, by which lower techniques spread far from any place to start.
    few_starts = symmetric and steered_for == "expert"
    while True:
        answer, knots = yield from _steered_answer(grid, steered_for, ending, few_starts, rng)
        blank = ending.blank if ending else set()
        order = yield from _steered_order(answer, steered_for, knots, rng)
        if symmetric:
            order = _paired(order, answer, knots)
        if few_starts:
            order = yield from _starts_first(order, answer, blank)
        order = [point for point in order if point not in blank]
        proof = _proof(answer, tier, knot_rules(answer, knots) | (ending.rules if ending else {}))
        unproved = yield from proof.begin(order, sorted(blank))
        if not unproved:
            break
        if not (ending and ending.keep_steps_for(unproved)):
            return None

    def what_if(point: Point, unknown: set[Fact]) -> tuple[Cell, Rule] | None:
        settled = ending and point in ending.points  # an earlier draft has tried without it
        return None if settled else what_if_rule(answer, point, unknown, _WHAT_IF_REACH)

    thin = proof.thin_in_pairs if symmetric else proof.thin
    kept = yield from thin(order, last_resort=what_if if tier == "expert" else None)
    return Candidate(answer, kept)


def _steered_answer(
    grid: Grid, tier: str, ending: Ending | None, few_starts: bool, rng: Rng
) -> Work[tuple[Answer, list[Cell]]]:
    held: Board = ending.held if ending else [EMPTY] * grid.cell_count
    knots: list[Cell] = []
    if tier == "expert":
        blank = ending.blank if ending else ()
        held, knots = yield from tie_knots(grid, held, blank, few_starts, rng)
    leans = tier in ("hard", "expert")
    wished = (yield from leaning_board(grid, held, few_starts, rng)) if leans else held
    answer = Answer(grid, (yield from random_filling(grid, rng, wished, held)))
    yield from answer.survey()
    return answer, knots


def _steered_order(answer: Answer, tier: str, knots: list[Cell], rng: Rng) -> Work[list[Point]]:
    order = yield from removal_order(answer, "hard" if tier == "expert" else tier, rng)
    if tier == "medium":  # pairs are mostly of 1s and 3s
        order.sort(key=lambda point: (not is_giveaway(answer, point), answer.counts[point] != 2))
    # A number in line with a knot would give a lower technique a way into it.
    width = answer.grid.columns + 1
    tied = {point for middle in knots for point in answer.grid.corners(middle)}
    in_line = {point + step for point in tied for step in (1, -1, width, -width)}
    order.sort(key=lambda point: (point in tied, point not in in_line))
    return order


def _paired(order: list[Point], answer: Answer, knots: list[Cell]) -> list[Point]:
    """Opposite points go together, so they share their turns, except that a knot stays last."""
    turn, last = {point: turn for turn, point in enumerate(order)}, len(order) - 1
    tied = {point for middle in knots for point in answer.grid.corners(middle)}
    return sorted(order, key=lambda p: (p in tied or last - p in tied, turn[p] + turn[last - p]))


def _starts_first(order: list[Point], answer: Answer, blank: set[Point]) -> Work[list[Point]]:
    """Giveaways go first, then one number of each run that fills a cell of an empty board."""
    cells, last = answer.grid.cell_count, len(order) - 1
    turn = {point: turn for turn, point in enumerate(order)}
    first = dict.fromkeys(point for point in order if is_giveaway(answer, point))
    gone = {cells + each for point in (*first, *blank) for each in (point, last - point)}
    for batch in batches(range(cells), _CELLS_PER_SLICE // 4):
        yield 0.0
        for cell in batch:
            for rule in (*answer.run_rules(cell, gone, last), answer.dead_end_rule(cell, False)):
                if rule and min(rule) >= cells and gone.isdisjoint(rule):
                    point = min((fact - cells for fact in rule), key=turn.__getitem__)
                    first[point] = None
                    gone.update((cells + point, cells + last - point))
    return sorted(order, key=lambda point: (point not in first, not is_giveaway(answer, point)))


def _proof(answer: Answer, tier: str, known: dict[Cell, Rule]) -> Proof:
    def find_rules(cell: Cell, removed: set[Fact]) -> list[Rule]:
        rules = answer.rules_for(tier, cell, removed)
        return [known[cell], *rules] if cell in known else rules

    return Proof(answer, find_rules)
