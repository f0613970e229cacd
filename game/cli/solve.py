"""`slant solve`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from game.cli.console import NOT_UNIQUE, Progress, put, say
from game.cli.sources import read_source
from game.core.deduction import Deduction
from game.core.flaws import simple_flaw
from game.core.grid import EMPTY, SYMBOLS, Board, Cell, Diagonal, Grid
from game.core.hints import Effort, rate, walkthrough
from game.core.hints.thin_lines import supposed_diagonals
from game.core.pictures import board_rows
from game.core.puzzle import Puzzle
from game.core.verdict import Verdict, judge, summary
from game.core.wording import explain
from game.formats.pieces import quoted
from game.formats.plain import picture
from game.formats.tatham import write_id
from game.text import phrase, tr


def run(options: Namespace) -> int:
    puzzles = [game.puzzle for source in options.puzzles for game in read_source(source)]
    progress = Progress("solve", len(puzzles))
    status = 0
    for index, puzzle in enumerate(puzzles):
        verdict = progress.follow(judge(puzzle), index)
        if options.json:
            effort = progress.follow(rate(puzzle), index) if verdict.difficulty else None
            put(json.dumps(_as_object(puzzle, verdict, effort, options.explain)), flush=True)
        else:
            if index:
                put()
            _print_for_people(puzzle, verdict, options.explain)
        if verdict.solutions != 1:
            say(_not_unique(puzzle, verdict))
            status = NOT_UNIQUE
    return status


def _not_unique(puzzle: Puzzle, verdict: Verdict) -> str:
    name = quoted(write_id(puzzle), 40)
    if verdict.solutions is None:
        return tr(
            "{id} has an unknown number of solutions: the search stopped at its limit", id=name
        )
    if verdict.solutions:
        return tr("{id} has several solutions", id=name)
    if flaw := simple_flaw(puzzle):
        return tr("{id} has no solution: {reason}", id=name, reason=flaw)
    return tr("{id} has no solution", id=name)


def _steps(puzzle: Puzzle, verdict: Verdict) -> Iterator[tuple[Deduction, str, Board]]:
    """The hints from an empty board, each with its reason and the board that it is for."""
    if verdict.solutions != 1:
        return
    board = [EMPTY] * puzzle.grid.cell_count
    for deduction in walkthrough(puzzle):
        yield deduction, explain(puzzle, board, deduction).why, board
        board[deduction.cell] = deduction.diagonal


def _as_object(
    puzzle: Puzzle, verdict: Verdict, effort: Effort | None, with_steps: bool
) -> dict[str, object]:
    grid = puzzle.grid
    result: dict[str, object] = {
        "id": write_id(puzzle),
        "solutions": verdict.solutions,
        "difficulty": verdict.difficulty,
        "rows": board_rows(verdict.solution, puzzle.columns) if verdict.solution else None,
        "effort": effort and effort.rating,
        "par_seconds": effort and effort.par_seconds,
    }
    if with_steps:
        result["steps"] = [
            {
                "technique": deduction.technique,
                "cell": grid.cell_xy(deduction.cell),
                "diagonal": SYMBOLS[deduction.diagonal],
                "points": [grid.point_xy(point) for point in deduction.points],
                "text": text,
            }
            for deduction, text, _ in _steps(puzzle, verdict)
        ]
    return result


def _print_for_people(puzzle: Puzzle, verdict: Verdict, with_steps: bool) -> None:
    put(write_id(puzzle))
    put(summary(puzzle, verdict))
    if with_steps:
        _print_steps(puzzle, verdict)
    if verdict.solution:
        if verdict.solutions != 1:
            put(tr("one that fits:"))
        put("\n".join(picture(puzzle, verdict.solution)))
    put(end="", flush=True)


def _print_steps(puzzle: Puzzle, verdict: Verdict) -> None:
    grid = puzzle.grid
    width = len(str(grid.cell_count))
    number = 0
    for number, (deduction, text, board) in enumerate(_steps(puzzle, verdict), 1):
        move = _move(grid, deduction.cell, deduction.diagonal)
        step = tr(
            "{move}, {technique}: {reason}", move=move, technique=deduction.technique, reason=text
        )
        put(f"{number:>{width}}. {step}")
        if places := _places(puzzle, board, deduction):
            put(f"{'':>{width}}  {places}")
    if verdict.solutions == 1 and number < grid.cell_count:
        if verdict.difficulty or verdict.grading_stopped:
            put(tr("The walkthrough stopped at its limit."))
        else:
            put(tr("No technique goes further; a search filled the rest."))


def _move(grid: Grid, cell: Cell, diagonal: Diagonal) -> str:
    return tr("{diagonal} in {cell}", diagonal=SYMBOLS[diagonal], cell=grid.cell_xy(cell))


def _places(puzzle: Puzzle, board: Board, step: Deduction) -> str:
    """What the game would mark on the board, and the sentence speaks of."""
    grid, supposed = puzzle.grid, supposed_diagonals(puzzle, board, step)
    marked = {
        phrase("numbers: {places}"): [str(grid.point_xy(point)) for point in step.points],
        phrase("highlighted cells: {places}"): [str(grid.cell_xy(cell)) for cell in step.cells],
        phrase("linked cells: {places}"): [
            f"{grid.cell_xy(a)}={grid.cell_xy(b)}" for a, b in step.links
        ],
        phrase("blue points: {places}"): [str(grid.point_xy(point)) for point in step.group],
        phrase("thin lines: {places}"): [_move(grid, *line) for line in supposed.items()],
        phrase("blue ghosts: {places}"): [_move(grid, *ghost) for ghost in step.ghosts],
        phrase("clash at points: {places}"): [
            str(grid.point_xy(point)) for point in step.clash_points
        ],
        phrase("loop of cells: {places}"): [str(grid.cell_xy(cell)) for cell in step.clash_cells],
    }
    return "; ".join(
        tr(line, places=", ".join(places)) for line, places in marked.items() if places
    )
