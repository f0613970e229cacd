"""Chromium, and a server on loopback for a site and the stand-in runtime."""

import functools
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Final

from playwright.sync_api import Browser, sync_playwright

HERE: Final = Path(__file__).resolve().parent
CHROMIUM: Final = shutil.which("chromium") or shutil.which("chromium-browser")
CHROMIUM_FLAGS: Final = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
SUB_PATH: Final = "/some/sub/path/"  # the site must not count on being at the root


def missing_program() -> str | None:
    """What must be installed before the rig can run."""
    if not CHROMIUM:
        return "chromium"
    return None if shutil.which("micromamba") else "micromamba"


@functools.cache
def runtime_folder() -> Path:
    """The stand-in runtime, built on first use."""
    printed = subprocess.check_output([sys.executable, HERE / "build_runtime.py"], text=True)
    return Path(printed.strip())


@contextmanager
def serve(site: Path) -> Iterator[str]:
    """Yields the site's address. The runtime is under /__rig__/."""
    runtime = runtime_folder()

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path: str) -> str:
            if path.startswith("/__rig__/"):
                return str((HERE if path.endswith(".py") else runtime) / Path(path).name)
            if path.startswith(SUB_PATH):
                return super().translate_path(path[len(SUB_PATH) - 1 :])
            return ""

        def log_message(self, format: str, *args: Any) -> None:
            pass

    handler = functools.partial(Handler, directory=str(site))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    if program := missing_program():
        raise FileNotFoundError(f"the browser rig needs {program} on PATH; see docs/web.md")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser
