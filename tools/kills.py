"""Kills a playing game at random moments, and checks what it had saved."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

from game.host.folder import FolderStorage
from game.profile.shelf import Shelf
from game.profile.store import Store
from game.profile.trouble import Trouble
from tools.driver import FRAME, Driver
from tools.monkey import MonkeyError, insist

MAY_LOSE_SECONDS = 0.5
KILLS_A_FOLDER = 20


def play_until_killed(folder: Path) -> None:
    """Prints the time of each move."""
    driver = Driver((480, 360), FolderStorage(folder))
    driver.host.run_in_real_time()
    while True:
        driver.app.home()
        if random.random() < 0.03 or driver.app.free_play.won:
            driver.app.free_play.new_puzzle()
        else:
            spot = driver.at(random.randrange(5), random.randrange(5))
            game, tapped_at = driver.app.free_play.game, time.monotonic()
            before = len(game.steps)
            for phase in ("down", "up"):
                driver.post_pointer(phase, spot, None)
            driver.frame(0)
            if len(game.steps) > before:  # a tap just after a new deal may be dropped as stray
                print(tapped_at, flush=True)
        for _ in range(random.randint(1, 4)):
            driver.frame(0)
            time.sleep(FRAME)


def moves_saved(folder: Path) -> int:
    def fail(trouble: Trouble) -> None:
        raise MonkeyError(str(trouble))

    shelf = Shelf(Store(FolderStorage(folder), fail))
    insist(shelf.current, "the save is gone")
    return sum(len(each.game.steps) for each in (shelf.current, *shelf.kept()) if each)


def kill_repeatedly(count: int, scratch: Path, seed: int) -> float:
    """Gives the age, in seconds, of the oldest move that any kill lost."""
    chance, oldest_lost = random.Random(seed), 0.0
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    for number in range(count):
        folder = scratch / str(number // KILLS_A_FOLDER)
        before = moves_saved(folder) if folder.exists() else 0
        command = [sys.executable, "-m", "tools.kills", str(folder)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as game:
            first = game.stdout.readline() if game.stdout else b""
            time.sleep(chance.uniform(0, 1.2))
            game.kill()
            killed_at = time.monotonic()
            moves = [float(line) for line in (first, *(game.stdout or ()))]
        kept = moves_saved(folder) - before
        insist(kept >= 0, "a kill lost moves from an earlier run")
        oldest_lost = max([oldest_lost, *(killed_at - made for made in moves[kept:])])
        insist(oldest_lost <= MAY_LOSE_SECONDS, f"a kill lost a move {oldest_lost:.2f} s old")
    return oldest_lost


if __name__ == "__main__":
    play_until_killed(Path(sys.argv[1]))
