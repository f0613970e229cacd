"""Headless Chromium, which can reach nothing but this machine."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from playwright.sync_api import Browser, sync_playwright

CHROMIUM: Final = shutil.which("chromium") or shutil.which("chromium-browser")
CHROMIUM_FLAGS: Final = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def missing_program() -> str | None:
    """What must be installed before the rig can run."""
    if not CHROMIUM:
        return "chromium"
    return None if shutil.which("micromamba") else "micromamba"


@contextmanager
def chromium() -> Iterator[Browser]:
    if program := missing_program():
        raise FileNotFoundError(f"the browser rig needs {program} on PATH; see docs/web.md")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser
