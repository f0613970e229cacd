"""A virtual X display, for a real window without a screen."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.programs import require


@contextmanager
def virtual_display(
    width: int = 1920, height: int = 1080, folder: Path | None = None
) -> Iterator[str]:
    """Yields the value for DISPLAY. A folder gets `Xvfb_screen0`, a live XWD picture."""
    require({"Xvfb": "apt install xvfb"})
    reading, writing = os.pipe()
    screen = ["-screen", "0", f"{width}x{height}x24", *(["-fbdir", str(folder)] if folder else [])]
    command = ["Xvfb", "-displayfd", str(writing), "-noreset", "-nolisten", "tcp", *screen]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        try:
            with open(reading) as pipe:
                yield f":{int(pipe.readline())}"
        finally:
            server.terminate()
