"""Pick the Journey's levels into assets/journey.txt: `python -m tools.pick_journey`."""

from collections.abc import Collection, Iterator
from itertools import count, islice
from pathlib import Path
from typing import Final, NamedTuple

from game.assets_folder import asset_path
from game.core.generator import craft
from game.core.generator.crafted.brief import Brief
from game.core.hints.lessons import COURSE, LESSONS
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.solver.assessment import grade
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.walkthrough import rate, walkthrough
from game.core.solver.worksheet import load
from game.core.work import finish
from game.formats.tatham import write_id
from game.modes.free_play.journey import FILE_NAME

LEVELS_A_CHAPTER: Final = 7
CANDIDATES_A_LEVEL: Final = 3


class Plan(NamedTuple):
    technique: str
    sides: tuple[int, ...]
    efforts: range  # these follow on from one chapter to the next


PLANS: Final = (
    Plan("vertex-sat", (3, 4, 5), range(15, 62)),
    Plan("loop-cell", (5, 6, 7), range(62, 100)),
    Plan("vertex-enum", (6, 7, 8), range(100, 140)),
    Plan("pair", (6, 7), range(140, 185)),
    Plan("diagonal-pair", (7, 8), range(185, 230)),
    Plan("link", (6, 7), range(230, 290)),
    Plan("v-shape", (7, 8), range(290, 360)),
    Plan("dead-end", (8, 9, 10), range(360, 450)),
    Plan("what-if", (8, 9, 10), range(450, 760)),
)


def taught_by(technique: str, including_it: bool) -> set[str]:
    """The techniques of the lessons before this one's."""
    lessons = COURSE[: COURSE.index(LESSONS[technique]) + including_it]
    return {name for name, lesson in LESSONS.items() if lesson in lessons}


def is_solved_by(puzzle: Puzzle, techniques: Collection[str]) -> bool:
    worksheet = finish(load(puzzle))
    finders = dict.fromkeys(CATALOGUE[name].find for name in CATALOGUE if name in techniques)
    drawn = -1
    while drawn < len(worksheet.trail):
        drawn = len(worksheet.trail)
        for cell in worksheet.empty_cells():
            moves = (move for find in finders for move in find(worksheet, cell))
            if move := next((each for each in moves if each.technique in techniques), None):
                worksheet.draw(cell, move.diagonal)
    return worksheet.is_full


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


def chapter_lines(plan: Plan) -> Iterator[str]:
    found = islice(candidates(plan), CANDIDATES_A_LEVEL * (LEVELS_A_CHAPTER - 1) + 1)
    yield f"\n# Chapter: {plan.technique}"
    for rating, puzzle in sorted(found, key=lambda each: each[0])[::CANDIDATES_A_LEVEL]:
        yield f"{write_id(puzzle)}  # effort {rating}"


def main() -> None:
    lines = ["# The Journey, as picked by tools/pick_journey.py"]
    for plan in PLANS:
        lines += chapter_lines(plan)
        print(plan.technique, flush=True)
    Path(asset_path(FILE_NAME)).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
