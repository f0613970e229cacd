"""A whole puzzle solved hint by hint."""

from collections.abc import Iterator

from game.core.deduction import TECHNIQUES, Deduction
from game.core.hints.step_choice import StepChooser
from game.core.puzzle import Puzzle
from game.core.solver.worksheet import load
from game.core.work import Work


def walkthrough(puzzle: Puzzle) -> Iterator[Deduction]:
    """The hints from an empty board, one cell each, until it is full or none applies."""
    return (step for step in paced_walkthrough(puzzle) if isinstance(step, Deduction))


def techniques_needed(puzzle: Puzzle) -> Work[tuple[str, ...]]:
    used = set()
    for step in paced_walkthrough(puzzle):
        if isinstance(step, Deduction):
            used.add(step.technique)
        else:
            yield step
    return tuple(technique for technique in TECHNIQUES if technique in used)


def paced_walkthrough(puzzle: Puzzle) -> Iterator[Deduction | float]:
    """The walkthrough, with progress at the pauses between its steps."""
    worksheet = yield from load(puzzle)
    chooser = StepChooser(worksheet)
    step = None
    while worksheet.clash is None and not worksheet.is_full:
        step = yield from chooser.next_step(step.cell if step else None, step)
        if step is None:
            return
        worksheet.draw(step.cell, step.diagonal)
        yield step
        if len(worksheet.trail) % 16 == 0:
            yield worksheet.progress
