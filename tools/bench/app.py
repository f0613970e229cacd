"""The stand-alone app's size, and its launch beside that of a Slant installed by pip."""

import mmap
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Final

from tools import build_app
from tools.bench.timing import Figure, ratio
from tools.programs import BuildError, run
from tools.xvfb import virtual_display

LAUNCHES: Final = 21
SIZE: Final = 1920, 1080
LAST_PIXEL: Final = slice(-4, -1)  # of the screen, which is black until a window draws on it
BLACK: Final = bytes(3)


def launch(program: Path, environment: dict[str, str], screen: mmap.mmap) -> float:
    """Milliseconds until the first frame, watched from outside, since an app takes no probe."""
    while screen[LAST_PIXEL] != BLACK:
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen([program, "--window", "{}x{}".format(*SIZE)], env=environment) as game:
        try:
            while screen[LAST_PIXEL] == BLACK:
                if game.poll() is not None:
                    raise BuildError(f"{program} showed no frame")
                time.sleep(0.002)
            return 1000 * (time.perf_counter() - began)
        finally:
            game.terminate()


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch, virtual_display(*SIZE, Path(scratch)) as display:
        folder = Path(scratch)
        archive = build_app.build(folder)
        yield Figure("archive, MB", archive.stat().st_size / 1e6)
        shutil.unpack_archive(archive, folder / "app")
        run(sys.executable, "-m", "venv", folder / "env")
        run(folder / "env/bin/pip", "install", build_app.ROOT)
        programs = next(folder.glob("app/*/slant")), folder / "env/bin/slant"
        environment = {"DISPLAY": display, "SLANT_HOME": f"{folder}/home", "PATH": os.defpath}
        environment["SDL_AUDIODRIVER"] = "dummy"
        with open(folder / "Xvfb_screen0", "rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        rounds = [[launch(each, environment, screen) for each in programs] for _ in range(LAUNCHES)]
        app, installed = map(median, zip(*rounds, strict=True))
        yield ratio("launch", app, installed)
