"""Headless Chromium, which can reach nothing but this machine."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from playwright.sync_api import Browser, sync_playwright

from tools.programs import missing, require

CHROMIUM: Final = shutil.which("chromium") or shutil.which("chromium-browser") or "chromium"
PROGRAMS: Final = {CHROMIUM: "apt install chromium", "micromamba": "mamba.readthedocs.io"}
CHROMIUM_FLAGS: Final = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def missing_program() -> str:
    """For the scripts that skip the browser where they cannot run it."""
    return missing(PROGRAMS)


@contextmanager
def chromium() -> Iterator[Browser]:
    require(PROGRAMS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser
