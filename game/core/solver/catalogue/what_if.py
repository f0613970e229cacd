"""The technique that supposes a diagonal and follows all the others to a clash."""

from collections.abc import Collection
from functools import partial

from game.core.clashes import tally
from game.core.grid import Cell, opposite
from game.core.puzzle import Puzzle
from game.core.solver.catalogue import lessons
from game.core.solver.catalogue.explaining import Explanation, Line, Slide, StepOnBoard, in_turn
from game.core.solver.catalogue.technique import Rank, Technique
from game.core.solver.catalogue.trial import Trial, so_the_other_way, suppose_the_opposite
from game.core.solver.deduction import Deduction
from game.core.solver.sweeps import Sweep
from game.core.solver.techniques.what_if import what_if
from game.core.solver.worksheet import Worksheet
from game.core.work import finish
from game.text import phrase, tr


def _explain(step: StepOnBoard) -> Explanation:
    why = in_turn(tr("Suppose the first ghost diagonal."), _what_follows(step))
    where = tr("No direct step is left. Try a diagonal in this cell, and see where it leads.")
    return Explanation(tr("what if"), why, where)


def _what_follows(step: StepOnBoard) -> str:
    if not step.move.clash_points:
        return tr("The ghosts that follow close a loop, so this cell slants the other way.")
    (point,) = step.move.clash_points
    number, board = step.clues[point], list(step.board)
    for cell, diagonal in step.move.ghosts:
        board[cell] = diagonal
    if tally(step.grid, board, point)[0] > number:
        why = phrase(
            "The ghosts that follow give a {number} too many diagonals, so this cell "
            "slants the other way."
        )
    else:
        why = phrase(
            "The ghosts that follow leave a {number} too few diagonals, so this cell "
            "slants the other way."
        )
    return tr(why, number=number)


def _show(direct: Collection[Technique], step: StepOnBoard) -> list[Slide]:
    trial, ghosts = Trial(step), step.move.ghosts
    slides = [suppose_the_opposite(trial, step)]
    watched = [*step.move.clash_points, *(p for cell, _ in ghosts for p in step.grid.corners(cell))]
    while not (clash := trial.clash(watched)):
        waiting = [line for line in ghosts if not trial.worksheet.board[line[0]]]
        slides += _force(waiting, trial, direct, step.puzzle)
    return [*slides, clash, so_the_other_way(step)]


def _force(
    waiting: list[Line], trial: Trial, direct: Collection[Technique], puzzle: Puzzle
) -> list[Slide]:
    """Draws the first waiting ghost by its simplest reason, and any that share that reason."""
    cell, diagonal = line = waiting[0]
    for point in puzzle.grid.corners(cell):
        if line in (forced := trial.forced_at(point)):
            return [trial.count(point, [each for each in forced if each in waiting])]
    if trial.loop_closed_by(cell, opposite(diagonal)):
        return [trial.avoid_loop(cell, diagonal)]
    for technique in direct:
        for move in technique.find(trial.worksheet, cell):
            if (move.technique, move.diagonal) == (technique.name, diagonal):
                inner = StepOnBoard(puzzle, tuple(trial.worksheet.board), move, in_a_what_if=True)
                *reasons, answer = technique.slides(inner)
                slides = [slide.under(trial.hollow) for slide in reasons]
                trial.draw([line])
                return [*slides, answer.under(trial.hollow)]
    return [trial.suppose(tr("Together, the hollow diagonals force the shaded cell."), line)]


def _find(lower: Sweep, worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    """Without pausing, for a lesson's small board. Solver and hints pace `what_if` themselves."""
    found = finish(what_if(worksheet, cell, None)) or finish(what_if(worksheet, cell, lower))
    return [found] if found else []


def what_if_record(direct: Collection[Technique], lower: Sweep) -> Technique:
    return Technique(
        name="what-if",
        in_a_list=phrase("what if"),
        rank=Rank.WHAT_IF,
        find=partial(_find, lower),
        explain=_explain,
        show=partial(_show, direct),
        lesson=lessons.WHAT_IF,
        practice_band=(6, "expert"),
    )
