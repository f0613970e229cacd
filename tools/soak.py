"""The long endurance run: random input, thousands of puzzles, and kills. `make soak`."""

import argparse
import gc
import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from game.host.folder import FolderStorage
from game.profile.kiosk_config import STANDARD_BANDS
from game.profile.results import MOST_RECENT
from game.ui.screens.play.result import END
from game.ui.toolkit import sprites
from tools.driver import Driver
from tools.kills import kill_repeatedly
from tools.monkey import Monkey, insist
from tools.tours.kiosk import KIOSK

MOST_GROWTH = 1.05  # of live objects, from halfway to the end
MOST_BYTES_A_PUZZLE = 15  # a solved puzzle's checksum is kept for ever, and takes about 11
# Until every band's list of recent solves is full, a solve adds its time and date too.
PUZZLES_TO_FILL_THE_LISTS = len(STANDARD_BANDS) * MOST_RECENT * 5 // 4


def soak_input(name: str, events: int, seed: int) -> None:
    began, sizes = time.monotonic(), []
    monkey = Monkey(Driver((800, 600), kiosk=KIOSK if name == "kiosk" else None), seed)
    for _ in range(4):
        monkey.run(events // 4)
        sizes.append(f"{resident_megabytes():.0f}")
    monkey.driver.close()
    print(
        f"{name}: {monkey.events:,} events in {time.monotonic() - began:.0f} s, no fault\n"
        f"  MB resident after each quarter: {', '.join(sizes)}\n"
        f"  {len(monkey.screens)} screens: {', '.join(sorted(monkey.screens))}",
        flush=True,
    )


def resident_megabytes() -> float:
    statm = Path("/proc/self/statm")
    pages = int(statm.read_text().split()[1]) if statm.exists() else float("nan")
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak_puzzles(count: int, folder: Path) -> None:
    """Solves most puzzles and leaves the rest unfinished, through every standard band."""
    driver, blocks, saved = Driver((800, 600), FolderStorage(folder)), [], {}
    for number in range(1, count + 1):
        driver.app.home().new_puzzle(STANDARD_BANDS[number % len(STANDARD_BANDS)])
        driver.frame(0.3)
        driver.frame()
        driver.settle()
        if oldest := driver.app.player.shelf.kept()[40:]:
            driver.app.player.shelf.remove(oldest)
        driver.press("hint")
        if number % 7:
            driver.play(dict(enumerate(driver.solution())))
        driver.wait(END, step=END / 4)
        if number % max(count // 4, 1) == 0:
            gc.collect()
            blocks.append(sys.getallocatedblocks())
            saved[number] = sum(path.stat().st_size for path in folder.iterdir())
            print(
                f"{number:>5} puzzles: {resident_megabytes():.0f} MB, {blocks[-1]:,} objects, "
                f"sprites {sprites.cached.bytes / 1e6:.1f} MB, saves {saved[number] / 1000:.0f} KB",
                flush=True,
            )
    driver.close()
    check_saves(saved)
    insist(blocks[-1] <= MOST_GROWTH * blocks[1], "memory keeps growing")


def check_saves(saved: dict[int, int]) -> None:
    """`saved` has the bytes on disk after each number of puzzles."""
    counts = [count for count in saved if count >= PUZZLES_TO_FILL_THE_LISTS]
    if len(counts) < 2:
        print("Too few puzzles to judge how the saves grow")
        return
    first, last = counts[0], counts[-1]
    growth = (saved[last] - saved[first]) / (last - first)
    print(f"The saves grow by {growth:.1f} bytes a puzzle", flush=True)
    insist(growth <= MOST_BYTES_A_PUZZLE, "the saves grow too fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000, help="in each mode")
    parser.add_argument("--puzzles", type=int, default=5000)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as scratch:
        if options.puzzles:
            soak_puzzles(options.puzzles, Path(scratch, "puzzles"))
        if options.kills:
            oldest = kill_repeatedly(options.kills, Path(scratch, "kills"), options.seed)
            print(f"{options.kills} kills: no save lost, no move older than {oldest:.2f} s")
        # The monkey opens whatever files it finds.
        os.environ["HOME"] = os.environ["USERPROFILE"] = scratch
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            soak = partial(soak_input, events=options.events, seed=options.seed)
            list(pool.map(soak, ("desktop", "kiosk")))


if __name__ == "__main__":
    main()
