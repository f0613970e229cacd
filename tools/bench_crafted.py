"""The crafted style's speed, cruxes and effort: python -m tools.bench_crafted"""

import sys
from itertools import pairwise
from statistics import median, quantiles
from time import process_time
from typing import Final

from game.core.generator import craft
from game.core.generator.bands import LARGE_SIZES, STANDARD_SIZES
from game.core.generator.crafted.brief import Brief
from game.core.hints import rate, walkthrough
from game.core.puzzle import TIERS, Puzzle
from game.core.solver.walkthrough.cruxes import cruxes
from game.core.work import finish
from tools.bench_generator import PEER, Sample, sample_peer

GOALS: Final = {"medium": 3, "hard": 15, "expert": 100}  # times the peer's Hard, at 10×10
ROUNDS: Final = 20
PUZZLES_A_ROUND: Final = 5
PUZZLES_A_BAND: Final = 50
MOST_SPREAD: Final = 1.5  # the 90th percentile of a band's efforts, over its 10th


def compare_with_peer() -> bool:
    theirs, seconds = Sample(), dict.fromkeys(GOALS, 0.0)
    puzzles: dict[str, list[Puzzle]] = {tier: [] for tier in GOALS}
    for turn in range(ROUNDS):
        sample_peer(theirs, 10, "h", 40, turn)
        seeds = range(turn * PUZZLES_A_ROUND, (turn + 1) * PUZZLES_A_ROUND)
        for tier in GOALS:
            start = process_time()
            puzzles[tier] += [finish(craft(10, 10, tier, seed)) for seed in seeds]
            seconds[tier] += process_time() - start
    print(f"\nIts Hard takes {theirs.milliseconds:.2f} ms\n")
    print("| Tier | Ours, ms | Ratio | Goal | Median cruxes | Median cells before the first |")
    print("|---" * 6 + "|")
    all_met = True
    for tier, goal in GOALS.items():
        milliseconds = 1000 * seconds[tier] / len(puzzles[tier])
        ratio = milliseconds / theirs.milliseconds
        found = [cruxes(list(walkthrough(puzzle)), tier) for puzzle in puzzles[tier]]
        all_met &= ratio <= goal
        print(
            f"| {tier} | {milliseconds:.0f} | {ratio:.1f} | {goal} | {median(map(len, found)):g} "
            f"| {median(each[0] for each in found):g} |",
            flush=True,
        )
    return all_met


def report_efforts() -> bool:
    print("\n10th to 90th percentile of effort, and mean ms a puzzle\n")
    print("| Size | " + " | ".join(TIERS) + " | Widest spread | Off the brief |")
    print("|---" * 7 + "|")
    all_met = True
    for columns, rows in STANDARD_SIZES + LARGE_SIZES:
        entries, spans, misses = [], [], 0
        for tier in TIERS:
            start = process_time()
            puzzles = [finish(craft(columns, rows, tier, seed)) for seed in range(PUZZLES_A_BAND)]
            milliseconds = 1000 * (process_time() - start) / len(puzzles)
            brief = Brief(puzzles[0].grid, tier, 0)
            misses += sum(brief.shortfall(list(walkthrough(each))) > 0 for each in puzzles)
            ratings = [effort.rating for each in puzzles if (effort := finish(rate(each)))]
            low, *_, high = quantiles(ratings, n=10, method="inclusive")
            spans.append((low, high))
            entries.append(f"{low:.0f}–{high:.0f}, {milliseconds:.0f} ms")
        spread = max(high / low for low, high in spans)
        apart = all(lower[1] < higher[0] for lower, higher in pairwise(spans))
        all_met &= apart and spread <= MOST_SPREAD and not misses
        print(f"| {columns}×{rows} | {' | '.join(entries)} | {spread:.2f} | {misses} |", flush=True)
    return all_met


def main() -> int:
    all_met = (not PEER or compare_with_peer()) & report_efforts()
    print("\nAll goals are met" if all_met else "\nA goal is MISSED")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
