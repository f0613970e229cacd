"""The steps of a walkthrough that make a puzzle the tier that it is."""

from collections.abc import Sequence

from game.core.solver.catalogue import CATALOGUE
from game.core.solver.deduction import Deduction


def cruxes(steps: Sequence[Deduction], tier: str) -> list[int]:
    """For each step by the tier's own techniques, how many cells were filled before it."""
    return [
        filled
        for filled, step in enumerate(steps)
        if CATALOGUE[step.technique].tier == tier and not carries_on(steps, filled)
    ]


def carries_on(steps: Sequence[Deduction], filled: int) -> bool:
    """Whether a step has the technique and numbers of the one before, and so is the same idea."""
    before, step = steps[filled - 1], steps[filled]
    return filled > 0 and before.technique == step.technique and {*before.points} == {*step.points}
