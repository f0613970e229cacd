"""A whole puzzle solved hint by hint."""

from collections.abc import Iterator
from typing import Final

from game.core.deduction import TECHNIQUES, Deduction
from game.core.hints.step_choice import StepChooser
from game.core.puzzle import Puzzle
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.worksheet import load
from game.core.work import Work, scaled

_BUDGETS_FOR_A_WALKTHROUGH: Final = 1.5  # it looks for the simplest step, not for any


def walkthrough(puzzle: Puzzle) -> Iterator[Deduction]:
    """The hints from an empty board, one cell each, until it is full or none is found."""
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
    budget = Budget.standard(_BUDGETS_FOR_A_WALKTHROUGH)
    worksheet = yield from load(puzzle, budget=budget)
    chooser = StepChooser(worksheet)
    step = None
    while worksheet.clash is None and not worksheet.is_full:
        choosing = budget.paced(chooser.next_step(step.cell if step else None, step))
        try:
            step = yield from scaled(choosing, worksheet.progress, worksheet.progress)
        except LimitReachedError:
            return
        if step is None:
            return
        worksheet.draw(step.cell, step.diagonal)
        yield step
        if len(worksheet.trail) % 16 == 0:
            yield worksheet.progress
