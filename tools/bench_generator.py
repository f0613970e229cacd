"""Generator and solver speed, side by side with Tatham's Slant: python -m tools.bench_generator"""

import platform
import resource
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from time import process_time
from typing import Final

from game.core.counter import count_solutions
from game.core.generator import generate, tiers_for
from game.core.generator.bands import LARGE_SIZES, STANDARD_SIZES
from game.core.grid import EMPTY
from game.core.hints import find_hint, walkthrough
from game.core.puzzle import NO_CLUE, TIERS, Puzzle
from game.core.solver import grade
from game.core.verdict import judge
from game.core.work import Work, finish
from game.formats.tatham import read_id

PEER: Final = shutil.which("sgt-slant") or shutil.which("sgt-slant", path="/usr/games")
PEER_LEVEL: Final = {"easy": "e", "medium": "h", "hard": "h", "expert": "h"}
# The most CPU time a puzzle may take, as a multiple of the peer's. None: reported only.
GOALS: Final[dict[int, dict[str, float | None]]] = {
    10: {"easy": 1.25, "medium": 1, "hard": 3, "expert": 30},
    20: {"easy": 0.35, "medium": 0.35, "hard": 1, "expert": None},
    50: {"easy": 0.1, "medium": 0.1, "hard": 0.5, "expert": None},
}
SHARE_MARGIN: Final = 0.03
SLOW_SEARCHES: Final = Path(__file__).parents[1] / "tests" / "core" / "puzzles"
SLOW_SEARCH_GOAL: Final = 2
# Rounds, and puzzles in each. The two programs take turns, so that a busy machine slows both.
ROUNDS: Final = {10: (10, 40), 20: (10, 4), 50: (3, 1)}


@dataclass
class Sample:
    seconds: float = 0.0
    shares: list[float] = field(default_factory=list)

    @property
    def milliseconds(self) -> float:
        return 1000 * self.seconds / len(self.shares)

    @property
    def share(self) -> float:
        return sum(self.shares) / len(self.shares)


def run_peer(*arguments: str) -> tuple[float, list[str]]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    done = subprocess.run([str(PEER), *arguments], capture_output=True, text=True, check=True)
    return spent() - before, done.stdout.split()


def sample_peer(sample: Sample, side: int, level: str, puzzles: int, seed: int) -> None:
    start_up = min(run_peer("--generate", "1", "2x2de")[0] for _ in range(3))
    seconds, ids = run_peer("--generate", str(puzzles), f"{side}x{side}d{level}#{seed}")
    sample.seconds += seconds - start_up
    sample.shares += [sum(map(str.isdigit, each.split(":")[1])) / (side + 1) ** 2 for each in ids]


def sample_ours(sample: Sample, columns: int, rows: int, tier: str, seeds: range) -> None:
    start = process_time()
    sample.shares += [finish(generate(columns, rows, tier, seed)).clue_share for seed in seeds]
    sample.seconds += process_time() - start


def compare_with_peer() -> bool:
    print("\n| Size | Tier | Ours, ms | Its, ms | Ratio | Goal | Our share | Its share | Met |")
    print("|---" * 9 + "|")
    all_met = True
    for side, goals in GOALS.items():
        rounds, puzzles = ROUNDS[side]
        ours = {tier: Sample() for tier in TIERS}
        theirs = {level: Sample() for level in "eh"}
        for turn in range(rounds):
            seeds = range(turn * puzzles, (turn + 1) * puzzles)
            for tier in TIERS:
                if tier in ("easy", "medium"):
                    sample_peer(theirs[PEER_LEVEL[tier]], side, PEER_LEVEL[tier], puzzles, turn)
                sample_ours(ours[tier], side, side, tier, seeds)
        for tier, goal in goals.items():
            own, its = ours[tier], theirs[PEER_LEVEL[tier]]
            ratio = own.milliseconds / its.milliseconds
            met = (goal is None or ratio <= goal) and own.share <= its.share + SHARE_MARGIN
            all_met &= met
            print(
                f"| {side}×{side} | {tier} | {own.milliseconds:.2f} | {its.milliseconds:.2f} "
                f"| {ratio:.3f} | {goal or '–'} | {own.share:.3f} | {its.share:.3f} "
                f"| {'yes' if met else 'NO'} |",
                flush=True,
            )
    return all_met


def report_bands() -> None:
    print("\nShare of points with a number, and mean ms a puzzle\n")
    print("| Size | " + " | ".join(TIERS) + " |\n" + "|---" * 5 + "|")
    for columns, rows in STANDARD_SIZES + LARGE_SIZES:
        entries = []
        for tier in tiers_for(columns, rows):
            sample = Sample()
            sample_ours(sample, columns, rows, tier, range(40))
            entries.append(f"{sample.share:.2f}, {sample.milliseconds:.1f} ms")
        print(f"| {columns}×{rows} | " + " | ".join(entries) + " |", flush=True)


def milliseconds(job: Callable[[], object]) -> float:
    start = process_time()
    job()
    return 1000 * (process_time() - start)


def report_hints() -> None:
    print("\n| Hint on 10×10 | Mean, ms | Slowest, ms |\n|---|---|---|")
    for tier in TIERS:
        times = []
        for seed in range(10):
            puzzle = finish(generate(10, 10, tier, seed))
            solution, board, last = finish(grade(puzzle)).board, [EMPTY] * 100, None
            for step in walkthrough(puzzle):
                hint = find_hint(puzzle, board, last.cell if last else None, last, solution)
                times.append(milliseconds(partial(finish, hint)))
                board[step.cell], last = step.diagonal, step
        print(f"| {tier} | {sum(times) / len(times):.2f} | {max(times):.1f} |")


def slice_times(work: Work[object]) -> list[float]:
    times = []
    paused = True
    while paused:
        start = process_time()
        paused = next(work, None) is not None
        times.append(1000 * (process_time() - start))
    return sorted(times)


def report_scaling() -> None:
    print("\nms on 32×32, then on 100×100 (9.8 times the cells)\n")
    print(
        "| Tier | Grade | Count | Walkthrough | Generate | Its slices: 99th percentile, longest |"
    )
    print("|---" * 6 + "|")
    jobs: list[Callable[[Puzzle], object]] = [
        lambda puzzle: finish(grade(puzzle)),
        lambda puzzle: finish(count_solutions(puzzle)),
        lambda puzzle: list(walkthrough(puzzle)),
    ]
    for tier in TIERS:
        start = process_time()
        small = [finish(generate(32, 32, tier, seed)) for seed in range(5)]
        making_small = 1000 * (process_time() - start) / len(small)
        large = finish(generate(100, 100, tier, 0))
        slices = slice_times(generate(100, 100, tier, 1))
        entries = [
            f"{sum(milliseconds(partial(job, each)) for each in small) / len(small):.0f}, "
            f"{milliseconds(partial(job, large)):.0f}"
            for job in jobs
        ]
        entries.append(f"{making_small:.0f}, {sum(slices):.0f}")
        entries.append(f"{slices[len(slices) * 99 // 100]:.1f}, {slices[-1]:.1f}")
        print(f"| {tier} | " + " | ".join(entries) + " |", flush=True)
    bare = Puzzle(100, 100, (NO_CLUE,) * 101**2)
    print(f"\nCounting a 100×100 with no numbers: {milliseconds(partial(jobs[1], bare)):.0f} ms")


def report_slow_searches() -> bool:
    """Judging takes turns with making a 100×100 expert, its yardstick."""
    print("\n| Puzzle | Solutions | Judge, ms | Make an expert, ms | Ratio | Goal | Met |")
    print("|---" * 7 + "|")
    all_met = True
    for path in sorted(SLOW_SEARCHES.glob("slow-search-*.txt")):
        puzzle = read_id(path.read_text(encoding="utf-8").strip())
        making = milliseconds(partial(finish, generate(100, 100, "expert", 0)))
        start = process_time()
        solutions = finish(judge(puzzle)).solutions
        judging = 1000 * (process_time() - start)
        met = judging <= SLOW_SEARCH_GOAL * making
        all_met &= met
        print(
            f"| {path.stem} | {'stopped' if solutions is None else solutions} | {judging:.0f} "
            f"| {making:.0f} | {judging / making:.2f} | {SLOW_SEARCH_GOAL} "
            f"| {'yes' if met else 'NO'} |",
            flush=True,
        )
    return all_met


def main() -> int:
    print(f"Python {platform.python_version()} on {platform.machine()}; all times are CPU time")
    if not PEER:
        print("sgt-slant is not installed (Debian: sgt-puzzles), so no ratios", file=sys.stderr)
    all_met = not PEER or compare_with_peer()
    report_bands()
    report_hints()
    report_scaling()
    all_met &= report_slow_searches()
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
