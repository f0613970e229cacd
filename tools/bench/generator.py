"""Generator and solver speed in CPU time, side by side with Tatham's Slant."""

import resource
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean
from time import process_time
from typing import Final

from game.core.generator import generate
from game.core.generator.bands import LARGE_SIZES, STANDARD_SIZES
from game.core.grid import EMPTY
from game.core.hints.finder import HintFinder
from game.core.puzzle import NO_CLUE, TIERS, Puzzle
from game.core.solver.assessment import Count, count_solutions, grade
from game.core.solver.walkthrough import walkthrough
from game.core.verdict import judge
from game.core.work import Work, finish
from game.formats.tatham import read_id
from tools.bench.timing import (
    Figure,
    cpu_slices,
    cpu_time,
    percentile_99,
    print_heading,
    print_row,
    ratio,
)
from tools.programs import require, run

PEER: Final = shutil.which("sgt-slant") or "/usr/games/sgt-slant"
SLOW_SEARCHES: Final = Path(__file__).parents[2] / "tests" / "core" / "puzzles"
# Rounds, and puzzles in each. The two programs take turns, so that a busy machine slows both.
ROUNDS: Final = {10: (10, 40), 20: (10, 4), 50: (3, 1)}


def run_peer(puzzles: int, parameters: str) -> tuple[float, list[str]]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1000 * (usage.ru_utime + usage.ru_stime)

    require({PEER: "Debian: apt install sgt-puzzles"})
    before = spent()
    ids = run(PEER, "--generate", puzzles, parameters).split()
    return spent() - before, ids


class Sample:
    """Puzzles, and the time that making them took."""

    def __init__(self) -> None:
        self.puzzles: list[Puzzle] = []
        self._total = 0.0

    def add(self, works: Iterator[Work[Puzzle]]) -> None:
        began = process_time()
        self.puzzles += map(finish, works)
        self._total += 1000 * (process_time() - began)

    def add_from_peer(self, side: int, level: str, puzzles: int, seed: int) -> None:
        start_up = min(run_peer(1, "2x2de")[0] for _ in range(3))
        took, ids = run_peer(puzzles, f"{side}x{side}d{level}#{seed}")
        self.puzzles += map(read_id, ids)
        self._total += took - start_up

    @property
    def milliseconds(self) -> float:
        return self._total / len(self.puzzles)

    @property
    def share(self) -> float:
        return mean(puzzle.clue_share for puzzle in self.puzzles)


def compare_with_peer() -> Iterator[Figure]:
    surpluses = []
    for side, (rounds, puzzles) in ROUNDS.items():
        samples: dict[str, Sample] = defaultdict(Sample)  # ours by tier, the peer's by level
        for turn in range(rounds):
            seeds = range(turn * puzzles, (turn + 1) * puzzles)
            for level in "eh":
                samples[level].add_from_peer(side, level, puzzles, turn)
            for tier in TIERS:
                samples[tier].add(generate(side, side, tier, seed) for seed in seeds)
        for tier in TIERS:
            ours, its = samples[tier], samples["e" if tier == "easy" else "h"]
            surpluses.append(ours.share - its.share)
            shares = f"; share {ours.share:.3f} against {its.share:.3f}"
            yield ratio(f"{side}×{side} {tier}", ours.milliseconds, its.milliseconds, shares)
    yield Figure("share of numbered points above sgt-slant's", max(surpluses))


def print_bands() -> None:
    print_heading("Share of points with a number, and mean time", *TIERS)
    for columns, rows in STANDARD_SIZES + LARGE_SIZES:
        entries = []
        for tier in TIERS:
            sample = Sample()
            sample.add(generate(columns, rows, tier, seed) for seed in range(40))
            entries.append(f"{sample.share:.2f}, {sample.milliseconds:.1f} ms")
        print_row(f"{columns}×{rows}", *entries)


def print_hints() -> None:
    print_heading("Hint on 10×10", "Mean, ms", "Slowest, ms")
    for tier in TIERS:
        times = []
        for seed in range(10):
            puzzle = finish(generate(10, 10, tier, seed))
            solution, board, last = finish(grade(puzzle)).board, [EMPTY] * 100, None
            for step in walkthrough(puzzle):
                finder = HintFinder(puzzle, Count(1, solution))
                hint = finder.find(board, last.cell if last else None, last)
                times.append(cpu_time(hint))
                board[step.cell], last = step.diagonal, step
        print_row(tier, mean(times), max(times))


def print_scaling() -> None:
    def walk(puzzle: Puzzle) -> Work[None]:
        yield from (0 for _ in walkthrough(puzzle))

    jobs: list[Callable[[Puzzle], Work[object]]] = [grade, count_solutions, walk]
    print_heading("32², 100²", "Grade", "Count", "Walkthrough", "Generate", "Slices: 99%, most")
    for tier in TIERS:
        small = Sample()
        small.add(generate(32, 32, tier, seed) for seed in range(5))
        large = finish(generate(100, 100, tier, 0))
        slices = cpu_slices(generate(100, 100, tier, 1))[1]
        entries = [
            f"{mean(cpu_time(job(each)) for each in small.puzzles):.0f}, {cpu_time(job(large)):.0f}"
            for job in jobs
        ]
        entries.append(f"{small.milliseconds:.0f}, {sum(slices):.0f}")
        print_row(tier, *entries, f"{percentile_99(slices):.1f}, {max(slices):.1f}")
    blank = Puzzle(100, 100, (NO_CLUE,) * 101**2)
    print(f"\nCounting a 100×100 with no numbers: {cpu_time(count_solutions(blank)):.0f} ms")


def hard_searches() -> Iterator[Figure]:
    for path in sorted(SLOW_SEARCHES.glob("slow-search-*.txt")):
        puzzle = read_id(path.read_text(encoding="utf-8").strip())
        making = cpu_time(generate(100, 100, "expert", 0))
        verdict, slices = cpu_slices(judge(puzzle))
        note = "; stopped at the limit" if verdict.solutions is None else ""
        yield ratio(f"hard search, {puzzle.columns}×{puzzle.rows}", sum(slices), making, note)


def measure() -> Iterator[Figure]:
    yield from compare_with_peer()
    print_bands()
    print_hints()
    print_scaling()
    yield from hard_searches()
