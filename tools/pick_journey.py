"""Pick the Journey's levels into assets/journey.txt: `python -m tools.pick_journey`."""

from collections.abc import Collection, Iterator
from itertools import count, islice
from pathlib import Path
from typing import Final, NamedTuple

from game.assets_folder import asset_path
from game.core.clashes import find_clashes
from game.core.generator import craft
from game.core.generator.answer import random_filling
from game.core.generator.crafted.brief import Brief
from game.core.grid import EMPTY, Board, Cell, Grid, grid_of, opposite
from game.core.hints.lessons import COURSE, LESSONS
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.ribbons import closed_ribbons
from game.core.rng import Rng
from game.core.solver.assessment import grade
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.walkthrough import rate, walkthrough
from game.core.solver.worksheet import load
from game.core.work import finish
from game.formats.tatham import write_id
from game.modes.free_play.journey import FILE_NAME

LEVELS_A_CHAPTER: Final = 7
CANDIDATES_A_LEVEL: Final = 3
MOST_FLIPS: Final = 3000


class Finale(NamedTuple):
    """A size and a theme. `FINALES` in the game has the words for it."""

    side: int
    numbers: Collection[int] = range(5)
    is_inland: bool = False
    is_pinwheel: bool = False
    least_ribbon: float = 0  # the share of the board that the longest covers
    most_ribbon: float = 1
    uses: int = 3  # of its chapter's idea, at least


class Plan(NamedTuple):
    technique: str
    sides: tuple[int, ...]
    efforts: range  # these follow on from one chapter to the next
    finale: Finale


PLANS: Final = (
    Plan("vertex-sat", (3, 4, 5), range(15, 62), Finale(6, numbers=(0, 2, 4))),
    Plan("loop-cell", (5, 6, 7), range(62, 100), Finale(8, is_pinwheel=True)),
    Plan("vertex-enum", (6, 7, 8), range(100, 140), Finale(9, numbers=(0, 2, 3, 4))),
    Plan("pair", (6, 7), range(140, 185), Finale(8, numbers=(1, 3))),
    Plan("diagonal-pair", (7, 8), range(185, 230), Finale(9, numbers=(1, 2))),
    Plan("link", (6, 7), range(230, 290), Finale(9, least_ribbon=0.6, uses=2)),
    Plan("v-shape", (7, 8), range(290, 360), Finale(10, numbers=(2, 3))),
    Plan("dead-end", (8, 9, 10), range(360, 450), Finale(12, is_inland=True, uses=1)),
    Plan("what-if", (8, 9, 10), range(450, 760), Finale(12, most_ribbon=1 / 6)),
)


def taught_by(technique: str, including_it: bool) -> set[str]:
    """The techniques of the lessons before this one's."""
    lessons = COURSE[: COURSE.index(LESSONS[technique]) + including_it]
    return {name for name, lesson in LESSONS.items() if lesson in lessons}


def is_solved_by(puzzle: Puzzle, techniques: Collection[str]) -> bool:
    return not cells_left_by(puzzle, techniques)


def cells_left_by(puzzle: Puzzle, techniques: Collection[str]) -> list[Cell]:
    worksheet = finish(load(puzzle))
    finders = dict.fromkeys(CATALOGUE[name].find for name in CATALOGUE if name in techniques)
    drawn = -1
    while drawn < len(worksheet.trail):
        drawn = len(worksheet.trail)
        for cell in worksheet.empty_cells():
            moves = (move for find in finders for move in find(worksheet, cell))
            if move := next((each for each in moves if each.technique in techniques), None):
                worksheet.draw(cell, move.diagonal)
    return [cell for cell, diagonal in enumerate(worksheet.board) if diagonal == EMPTY]


def belongs_to(puzzle: Puzzle, technique: str) -> bool:
    """It is crafted, needs this technique's idea, and no hint on the way names a later one."""
    steps, brief = list(walkthrough(puzzle)), Brief(puzzle.grid, CATALOGUE[technique].tier, 0)
    return (
        {step.technique for step in steps} <= taught_by(technique, True)
        and not is_solved_by(puzzle, taught_by(technique, False))
        and not brief.shortfall(steps)
    )


def trimmed(puzzle: Puzzle) -> Puzzle:
    """An easy is thinned by counting and loops alone, so it needs more only once trimmed."""
    for point in range(len(puzzle.clues) // 2 + 1):
        clues = list(puzzle.clues)
        clues[point] = clues[-1 - point] = NO_CLUE
        fewer = Puzzle(puzzle.columns, puzzle.rows, tuple(clues))
        if fewer != puzzle and is_solved_by(fewer, taught_by("vertex-enum", True)):
            puzzle = fewer
    return puzzle


def candidates(plan: Plan) -> Iterator[tuple[int, Puzzle]]:
    tier, seen = CATALOGUE[plan.technique].tier, set()
    for seed in count():
        side = plan.sides[seed % len(plan.sides)]
        puzzle = finish(craft(side, side, tier, seed, symmetric=True))
        if plan.technique == "vertex-enum":
            puzzle = trimmed(puzzle)
        effort = finish(rate(puzzle))
        if not effort or effort.rating not in plan.efforts or effort.rating in seen:
            continue
        if belongs_to(puzzle, plan.technique) and finish(grade(puzzle)).difficulty == tier:
            seen.add(effort.rating)
            yield effort.rating, puzzle


def with_every_number(finale: Finale, board: Board) -> Puzzle:
    """Every one that the theme allows."""
    grid, clues = grid_of(finale.side, finale.side), []
    for around, on_border in zip(grid.around, grid.on_border, strict=True):
        number = sum(board[cell] == touching for cell, touching in around)
        is_allowed = number in finale.numbers and not (finale.is_inland and on_border)
        clues.append(number if is_allowed else NO_CLUE)
    return Puzzle(grid.columns, grid.rows, tuple(clues))


def with_twins(finale: Finale, board: Board, cell: Cell, diagonal: int) -> Board:
    grid, changed = grid_of(finale.side, finale.side), list(board)
    for _ in range(4 if finale.is_pinwheel else 1):
        changed[cell] = diagonal
        x, y = grid.cell_xy(cell)
        cell, diagonal = grid.cell_at(finale.side - 1 - y, x), opposite(diagonal)
    return changed


def longest_ribbon(grid: Grid, board: Board) -> float:
    """As a share of the board."""
    ribbons = closed_ribbons(grid, board, range(grid.cell_count))
    return max(len(each.triangles) for each in ribbons) / (2 * grid.cell_count)


def themed(plan: Plan, rng: Rng) -> Puzzle | None:
    """Few random answers suit a theme, so cells are flipped for as long as that does no harm."""
    finale, grid = plan.finale, grid_of(plan.finale.side, plan.finale.side)
    cells, techniques = range(grid.cell_count), taught_by(plan.technique, True)

    def faults(board: Board) -> float:
        puzzle = with_every_number(finale, board)
        if on_loops := find_clashes(puzzle, board).cells:
            return len(cells) + len(on_loops)
        if (share := longest_ribbon(grid, board)) < finale.least_ribbon:
            return len(cells) + 1 - share
        return len(cells_left_by(puzzle, techniques))

    board: Board = finish(random_filling(grid, rng))
    for cell in cells:
        board = with_twins(finale, board, cell, board[cell])
    least = faults(board)
    for _ in range(MOST_FLIPS):
        if not least:
            return with_every_number(finale, board)
        cell = rng.below(len(cells))
        flipped = with_twins(finale, board, cell, opposite(board[cell]))
        if (found := faults(flipped)) <= least:
            board, least = flipped, found
    return None


def thinner(puzzle: Puzzle, technique: str, rng: Rng) -> Iterator[Puzzle]:
    """With one number fewer each time. Yields those that need the technique's idea."""
    earlier, taught = taught_by(technique, False), taught_by(technique, True)
    brief = Brief(puzzle.grid, CATALOGUE[technique].tier, 0)
    points = [point for point, clue in enumerate(puzzle.clues) if clue != NO_CLUE]
    rng.shuffle(points)
    for point in points:
        clues = (*puzzle.clues[:point], NO_CLUE, *puzzle.clues[point + 1 :])
        fewer = Puzzle(puzzle.columns, puzzle.rows, clues)
        if is_solved_by(fewer, earlier):
            puzzle = fewer
        elif finish(grade(fewer)).difficulty == brief.tier:
            steps = list(walkthrough(fewer))
            if brief.admits(steps) and {step.technique for step in steps} <= taught:
                yield (puzzle := fewer)


def with_theme(plan: Plan, seed: int) -> Iterator[Puzzle]:
    finale, rng, tier = plan.finale, Rng(seed), CATALOGUE[plan.technique].tier
    if finale.most_ribbon < 1:  # enough of the generator's own puzzles are like this
        puzzle = finish(craft(finale.side, finale.side, tier, seed, symmetric=True))
        share = longest_ribbon(puzzle.grid, finish(grade(puzzle)).board)
        if share < finale.most_ribbon and belongs_to(puzzle, plan.technique):
            yield puzzle
    elif full := themed(plan, rng):
        yield from thinner(full, plan.technique, rng)


def finales(plan: Plan) -> Iterator[tuple[int, Puzzle]]:
    """Each needs its chapter's idea, and takes more effort than any of its levels."""
    lesson = LESSONS[plan.technique]
    for puzzle in (each for seed in count() for each in with_theme(plan, seed)):
        uses = sum(LESSONS[step.technique] is lesson for step in walkthrough(puzzle))
        effort = finish(rate(puzzle))
        if uses >= plan.finale.uses and effort and effort.rating >= plan.efforts.stop:
            yield effort.rating, puzzle


def chapter_lines(plan: Plan) -> Iterator[str]:
    found = islice(candidates(plan), CANDIDATES_A_LEVEL * (LEVELS_A_CHAPTER - 1) + 1)
    yield f"\n# Chapter: {plan.technique}"
    for rating, puzzle in sorted(found, key=lambda each: each[0])[::CANDIDATES_A_LEVEL]:
        yield f"{write_id(puzzle)}  # effort {rating}"
    rating, puzzle = next(finales(plan))
    yield f"{write_id(puzzle)}  # effort {rating}, finale"


def main() -> None:
    lines = ["# The Journey, as picked by tools/pick_journey.py"]
    for plan in PLANS:
        lines += chapter_lines(plan)
        print(plan.technique, flush=True)
    Path(asset_path(FILE_NAME)).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
