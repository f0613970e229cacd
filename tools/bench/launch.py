"""The real command's launch and idle cost, beside a bare pygame-ce program."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.bench.play import real_display
from tools.bench.timing import Figure, ratio

LAUNCHES = 21
IDLE_SECONDS = 15
SETTLING_SECONDS = 5
BARE = """
import pygame
pygame.display.init()
window = pygame.Window("bare", (1920, 1080))
window.get_surface().fill("white")
window.flip()
print(flush=True)
"""
BARE_IDLE = BARE + "import time\nwhile True: pygame.event.get(); time.sleep(1 / 60)"
# The real command, with a line printed after each frame that it shows.
SLANT = """
from game.host.desktop import DesktopHost
present = DesktopHost.present_parts
DesktopHost.present_parts = lambda host, parts: (present(host, parts), print(flush=True))
from game.cli.main import main
main(["--window", "1920x1080"])
"""


def launch(program: str, home: Path) -> "subprocess.Popen[bytes]":
    """Returns once the first frame is on screen."""
    environment = os.environ | {"SLANT_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
    process = subprocess.Popen(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, env=environment
    )
    if not (process.stdout and process.stdout.readline()):
        raise RuntimeError("the program showed no frame")
    return process


def launches(folder: Path) -> Iterator[Figure]:
    times: dict[str, list[float]] = {"bare": [], "first start": [], "resuming": []}
    for round_number in range(LAUNCHES):
        for name, own in times.items():
            began = time.perf_counter()
            process = launch(BARE if name == "bare" else SLANT, folder / str(round_number))
            own.append((time.perf_counter() - began) * 1000)
            process.terminate()
            process.communicate()
    for name in ("first start", "resuming"):
        yield ratio(name, median(times[name]), median(times["bare"]))


def idle(folder: Path) -> Iterator[Figure]:
    def use(process: "subprocess.Popen[bytes]") -> tuple[float, float]:
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        return seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def watch(program: str) -> tuple[float, float, float]:
        """Its share of a core, its megabytes, and its frames a second."""
        process = launch(program, folder)
        time.sleep(SETTLING_SECONDS)
        before = use(process)[0]
        time.sleep(IDLE_SECONDS)
        after, megabytes = use(process)
        process.kill()
        frames = process.communicate()[0].count(b"\n")
        return (
            (after - before) / IDLE_SECONDS,
            megabytes,
            frames / (IDLE_SECONDS + SETTLING_SECONDS),
        )

    (share, memory, frames), (bare_share, bare_memory, _) = watch(SLANT), watch(BARE_IDLE)
    yield Figure("idle, % of a core", 100 * share, f"bare {bare_share:.1%}; {frames:.1f} frames/s")
    yield Figure("idle, MB", memory, f"bare {bare_memory:.0f} MB")


def measure() -> Iterator[Figure]:
    with real_display() as folder:
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "pyc")  # for both programs
        yield from launches(folder)
        yield from idle(folder / "idle")
