"""`slant solve`."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator

from game.cli.console import NOT_UNIQUE, SOLVING, Progress, put, say
from game.cli.sources import read_source
from game.core.editor.findings import Findings, examine
from game.core.grid import EMPTY, SYMBOLS, Board, Cell, Diagonal, Grid
from game.core.hints.thin_lines import supposed_diagonals
from game.core.pictures import board_rows
from game.core.puzzle import Puzzle
from game.core.solver.deduction import Deduction
from game.core.solver.walkthrough import walkthrough
from game.core.verdict import Verdict, simple_flaw, summary
from game.core.wording import explain
from game.formats.pieces import quoted
from game.formats.tatham import write_id
from game.formats.writers import picture
from game.text import phrase, tr


def run(options: Namespace) -> int:
    puzzles = [game.puzzle for source in options.puzzles for game in read_source(source)]
    progress = Progress(SOLVING, len(puzzles))
    status = 0
    for index, puzzle in enumerate(puzzles):
        findings = progress.follow(examine(puzzle, with_effort=options.json), index)
        verdict = findings.verdict
        if options.json:
            put(json.dumps(_as_object(findings, options.explain)), flush=True)
        else:
            if index:
                put()
            _print_for_people(findings, options.explain)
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


def _as_object(findings: Findings, with_steps: bool) -> dict[str, object]:
    puzzle, verdict, effort, openness, conflict = findings
    grid = puzzle.grid
    result: dict[str, object] = {
        "id": write_id(puzzle),
        "solutions": verdict.solutions,
        "difficulty": verdict.difficulty,
        "rows": board_rows(verdict.solution, puzzle.columns) if verdict.solution else None,
        "effort": effort and effort.rating,
        "par_seconds": effort and effort.par_seconds,
        "open_cells": openness and list(map(grid.cell_xy, sorted(openness.cells))),
        "conflicting_points": conflict and list(map(grid.point_xy, sorted(conflict.points))),
        "stopped_at_limit": findings.stopped,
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


def _print_for_people(findings: Findings, with_steps: bool) -> None:
    puzzle, verdict = findings.puzzle, findings.verdict
    put(write_id(puzzle))
    put(summary(puzzle, verdict))
    _print_faults(findings)
    if with_steps:
        _print_steps(puzzle, verdict)
    if verdict.solution:
        if verdict.solutions != 1:
            put(tr("one that fits:"))
        put("\n".join(picture(puzzle, verdict.solution)))
    put(end="", flush=True)


def _print_faults(findings: Findings) -> None:
    puzzle, _, _, openness, conflict = findings
    if openness and openness.cells:
        cells = (str(puzzle.grid.cell_xy(cell)) for cell in sorted(openness.cells))
        put(tr("cells that can differ: {places}", places=", ".join(cells)))
    if openness and openness.stopped:
        put(tr("The search stopped at its limit, so other cells may differ too."))
    if conflict:
        numbers = (
            tr("{number} at {point}", number=puzzle.clues[point], point=puzzle.grid.point_xy(point))
            for point in sorted(conflict.points)
        )
        put(tr("numbers that conflict: {places}", places=", ".join(numbers)))
    if conflict and conflict.stopped:
        put(tr("The search stopped at its limit, so fewer of them may conflict."))


def _print_steps(puzzle: Puzzle, verdict: Verdict) -> None:
    grid = puzzle.grid
    width = len(str(grid.cell_count))
    number = 0
    for number, (deduction, text, board) in enumerate(_steps(puzzle, verdict), 1):
        move = _move(grid, deduction.cell, deduction.diagonal)
        line = phrase("{move}, {technique}: {reason}")
        step = tr(line, move=move, technique=deduction.technique, reason=text)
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
    point_xy, cell_xy = grid.point_xy, grid.cell_xy
    marked: dict[str, Iterable[object]] = {
        phrase("numbers: {places}"): map(point_xy, step.points),
        phrase("highlighted cells: {places}"): map(cell_xy, step.cells),
        phrase("linked cells: {places}"): [f"{cell_xy(a)}={cell_xy(b)}" for a, b in step.links],
        phrase("blue points: {places}"): map(point_xy, step.group),
        phrase("thin lines: {places}"): [_move(grid, *line) for line in supposed.items()],
        phrase("blue ghosts: {places}"): [_move(grid, *ghost) for ghost in step.ghosts],
        phrase("clash at points: {places}"): map(point_xy, step.clash_points),
        phrase("loop of cells: {places}"): map(cell_xy, step.clash_cells),
    }
    listed = {line: ", ".join(map(str, places)) for line, places in marked.items()}
    return "; ".join(tr(line, places=places) for line, places in listed.items() if places)
