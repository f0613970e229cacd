"""One record for each technique: how it is found, ranked, explained and taught.

Here the records are gathered, with the sweeps that follow from them.
"""

from typing import Final

from game.core.puzzle import TIERS
from game.core.solver.catalogue.completions import COMPLETIONS
from game.core.solver.catalogue.counting import COUNTING
from game.core.solver.catalogue.loops import LOOPS
from game.core.solver.catalogue.runs import RUNS
from game.core.solver.catalogue.technique import Rank, Technique
from game.core.solver.catalogue.what_if import what_if_record
from game.core.solver.sweeps import Sweep

# Simplest first. Where several of a rank force one cell, the one listed first names the step.
_DIRECT: Final = sorted((*COUNTING, *COMPLETIONS, *RUNS, *LOOPS), key=lambda each: each.rank)


def _sweep(techniques: list[Technique]) -> Sweep:
    return Sweep(
        finders=tuple(dict.fromkeys(each.find for each in techniques)),
        revisits=tuple(dict.fromkeys(revisit for each in techniques for revisit in each.revisit)),
        priority={each.name: place for place, each in enumerate(techniques)},
    )


def _of_rank(rank: Rank) -> Sweep:
    return _sweep([each for each in _DIRECT if each.rank == rank and not each.hinted_as])


def _through(tier: str) -> Sweep:
    """The highest rank goes first, being the quickest to look for. The end result is the same."""
    tiers = TIERS[: TIERS.index(tier) + 1]
    swept = [each for each in _DIRECT if each.is_swept and each.tier in tiers]
    return _sweep(sorted(swept, key=lambda each: -each.rank))


SWEEPS: Final[dict[Rank, Sweep]] = {rank: _of_rank(rank) for rank in Rank if rank != Rank.WHAT_IF}
# For each tier, its techniques and those below, apart from counting, loops and what-ifs.
THROUGH: Final = {tier: _through(tier) for tier in TIERS[:-1]}
BELOW_WHAT_IF: Final = THROUGH["hard"]
CATALOGUE: Final = {each.name: each for each in (*_DIRECT, what_if_record(_DIRECT, BELOW_WHAT_IF))}
# Every technique with its tier, simplest first.
TECHNIQUES: Final = {name: technique.tier for name, technique in CATALOGUE.items()}
