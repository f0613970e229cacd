"""The crafted style's speed in CPU time, its cruxes and its effort."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median, quantiles
from typing import Final

from game.core.generator import craft
from game.core.generator.bands import LARGE_SIZES, STANDARD_SIZES
from game.core.generator.crafted.brief import Brief
from game.core.puzzle import TIERS
from game.core.solver.walkthrough import cruxes, rate, walkthrough
from game.core.work import finish
from tools.bench.generator import Sample
from tools.bench.timing import Figure, print_heading, print_row, ratio

ROUNDS: Final = 20
PUZZLES_A_ROUND: Final = 5
PUZZLES_A_BAND: Final = 50


def compare_with_peer() -> Iterator[Figure]:
    theirs, ours = Sample(), {tier: Sample() for tier in TIERS[1:]}
    for turn in range(ROUNDS):
        theirs.add_from_peer(10, "h", 40, turn)
        seeds = range(turn * PUZZLES_A_ROUND, (turn + 1) * PUZZLES_A_ROUND)
        for tier, sample in ours.items():
            sample.add(craft(10, 10, tier, seed) for seed in seeds)
    for tier, sample in ours.items():
        found = [cruxes(list(walkthrough(puzzle)), tier) for puzzle in sample.puzzles]
        count, first = median(map(len, found)), median(each[0] for each in found)
        note = f"; median {count:g} cruxes, the first after {first:g} cells"
        yield ratio(f"10×10 {tier}", sample.milliseconds, theirs.milliseconds, note)


def compare_efforts() -> Iterator[Figure]:
    print_heading("Effort, 10th to 90th percentile", *TIERS, "Widest spread", "Off the brief")
    spreads, overlaps, all_misses = [], 0, 0
    for columns, rows in STANDARD_SIZES + LARGE_SIZES:
        entries, spans, misses = [], [], 0
        for tier in TIERS:
            sample = Sample()
            sample.add(craft(columns, rows, tier, seed) for seed in range(PUZZLES_A_BAND))
            brief = Brief(sample.puzzles[0].grid, tier, 0)
            misses += sum(brief.shortfall(list(walkthrough(each))) > 0 for each in sample.puzzles)
            ratings = [effort.rating for each in sample.puzzles if (effort := finish(rate(each)))]
            low, *_, high = quantiles(ratings, n=10, method="inclusive")
            spans.append((low, high))
            entries.append(f"{low:.0f}–{high:.0f}, {sample.milliseconds:.0f} ms")
        spreads.append(max(high / low for low, high in spans))
        overlaps += sum(lower[1] >= higher[0] for lower, higher in pairwise(spans))
        all_misses += misses
        print_row(f"{columns}×{rows}", *entries, spreads[-1], misses)
    yield Figure("widest spread of effort", max(spreads))
    yield Figure("tiers whose efforts overlap", overlaps)
    yield Figure("puzzles off the brief", all_misses)


def measure() -> Iterator[Figure]:
    yield from compare_with_peer()
    yield from compare_efforts()
