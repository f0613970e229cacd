"""What symmetry costs a crafted expert, in CPU time. The two kinds take turns."""

from collections.abc import Iterator
from statistics import mean
from typing import Final

from game.core.generator import craft
from game.core.generator.crafted.brief import Brief
from game.core.solver.walkthrough import walkthrough
from tools.bench.timing import Figure, cpu_slices, cpu_time, ratio

SIDES: Final = 10, 15, 20, 25, 30
SEEDS: Final = 20


def measure() -> Iterator[Figure]:
    misses = 0
    for side in SIDES:
        plain, symmetric = [], []
        for seed in range(SEEDS):
            plain.append(cpu_time(craft(side, side, "expert", seed)))
            puzzle, slices = cpu_slices(craft(side, side, "expert", seed, symmetric=True))
            symmetric.append(sum(slices))
            misses += Brief(puzzle.grid, "expert", 0).shortfall(list(walkthrough(puzzle))) > 0
        yield ratio(f"{side}×{side}, mean", mean(symmetric), mean(plain))
        yield ratio(f"{side}×{side}, slowest", max(symmetric), mean(plain))
    yield Figure("puzzles off the brief", misses)
