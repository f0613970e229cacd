"""The lessons in order, the moves that each one's idea forces, and positions to practise on."""

from functools import cache
from typing import Final

from game.core.generator import generate
from game.core.grid import EMPTY, Cell
from game.core.rng import Rng
from game.core.solver.catalogue import CATALOGUE, SWEEPS
from game.core.solver.catalogue.lessons import WHAT_IF, Lesson, Position
from game.core.solver.deduction import Deduction
from game.core.solver.step_choice import StepChooser
from game.core.solver.walkthrough import Walk, carries_on
from game.core.solver.worksheet import LOOP, Worksheet, load
from game.core.work import Work, finish, scaled

LESSONS: Final = {name: technique.lesson for name, technique in CATALOGUE.items()}
COURSE: Final = tuple(dict.fromkeys(LESSONS.values()))  # simplest first
_PRACTICE_TRIES: Final = 500


def techniques_in(lesson: Lesson) -> list[str]:
    return [name for name, taught in LESSONS.items() if taught is lesson]


def idea_of(technique: str) -> str:
    """A lesson goes by the name of its first technique."""
    return techniques_in(LESSONS[technique])[0]


IDEAS: Final = tuple(dict.fromkeys(map(idea_of, LESSONS)))


def move_at(lesson: Lesson, position: Position, cell: Cell) -> Deduction | None:
    """What a lesson's idea forces in an empty cell, whatever name a hint would give it."""
    worksheet = _worksheet_of(position)
    for find in dict.fromkeys(CATALOGUE[name].find for name in techniques_in(lesson)):
        if found := find(worksheet, cell):
            return min(found, key=lambda move: LESSONS[move.technique] is not lesson)
    return None


def direct_move(worksheet: Worksheet, cell: Cell) -> Deduction | None:
    """The simplest reason for an empty cell, short of a what-if."""
    return next(filter(None, (sweep.deduce(worksheet, cell) for sweep in SWEEPS.values())), None)


def simplest_step(position: Position, near: Cell | None = None) -> Work[Deduction | None]:
    worksheet = yield from load(position.puzzle, position.board)
    return (yield from StepChooser(worksheet).next_step(near, None))


def first_move(lesson: Lesson, position: Position) -> Work[Deduction | None]:
    """A move by this lesson's idea, if the position has one."""
    worksheet = _worksheet_of(position)
    if worksheet.clash is not None:
        return None
    if lesson is WHAT_IF:
        return (yield from simplest_step(position))
    for cell in worksheet.empty_cells():
        if (move := move_at(lesson, position, cell)) and LESSONS[move.technique] is lesson:
            return move
        yield 1.0
    return None


def count_out(worksheet: Worksheet) -> Work[None]:
    """Draw all that plain counting forces, and leave the loops to be found."""
    while worksheet.forced:
        cell, diagonal, cause = worksheet.forced.popleft()
        if cause != LOOP and not worksheet.board[cell]:
            worksheet.draw(cell, diagonal)
            yield worksheet.progress


def is_renamed(earlier: Deduction, later: Deduction) -> bool:
    """Whether cells drawn in between have only given the same reason another lesson's name."""
    old, new = CATALOGUE[earlier.technique], CATALOGUE[later.technique]
    is_same_reason = old.find is new.find and set(earlier.points) == set(later.points)
    return is_same_reason and old.lesson is not new.lesson


def moves_by(technique: str, position: Position) -> list[Deduction]:
    """Every move that a technique gives in a position, one for each cell, in reading order."""
    worksheet, moves = _worksheet_of(position), []
    for cell in worksheet.empty_cells():
        found = CATALOGUE[technique].find(worksheet, cell)
        moves += [each for each in found if each.technique == technique][:1]
    return moves


@cache
def pattern_of(lesson: Lesson) -> dict[Cell, Deduction]:
    """The moves that its idea forces on its own board."""
    names = techniques_in(lesson)
    return {move.cell: move for name in names for move in moves_by(name, lesson.position)}


def practice_position(technique: str, seed: int) -> Work[Position]:
    """A point in a generated puzzle where the hint would be one of this technique's moves."""
    rng, record = Rng(seed), CATALOGUE[technique]
    side, tier = record.practice_band
    hinted = record.hinted_as or technique
    for tries in range(_PRACTICE_TRIES):
        progress = tries / (tries + 5)
        making = generate(side, side, tier, rng.below(1 << 60))
        puzzle = yield from scaled(making, progress, progress)
        board, positions = [EMPTY] * (side * side), []
        walk = yield from Walk.through(puzzle)
        while step := (yield from scaled(walk.next_step(), progress, progress)):
            if step.technique == hinted and not _is_half_done(walk):
                positions.append(Position(puzzle, tuple(board)))
            board[step.cell] = step.diagonal
        if technique != hinted:
            positions = [each for each in positions if moves_by(technique, each)]
        if positions:
            return positions[rng.below(len(positions))]
    return LESSONS[technique].position


def _is_half_done(walk: Walk) -> bool:
    """A hint finishes its number even where there is counting to do."""
    return walk.steps[-1].technique == "vertex-enum" and carries_on(walk.steps, len(walk.steps) - 1)


def _worksheet_of(position: Position) -> Worksheet:
    worksheet = finish(load(position.puzzle, position.board))
    worksheet.forced.clear()
    return worksheet
