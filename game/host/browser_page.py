"""The way to `window.slant`, in assets/web/bridge.js, under either runtime."""

import json
import platform
from collections.abc import Callable
from typing import Any, TypeAlias

Listener: TypeAlias = Callable[[str], None]


class WebPage:
    def __init__(self, slant: Any, lend: Callable[[Listener], object]) -> None:
        """`lend` makes a function fit for the page to keep."""
        self._slant, self._lend = slant, lend
        self._call = slant.call

    def call(self, name: str, *values: object) -> Any:
        """pygbag carries no lists, and reads text from Python as Latin-1: hence ASCII JSON."""
        return self._call(json.dumps([name, *values]))

    def show_failure(self, title: str, text: str) -> None:
        """Cover the game with a message and a Retry button. It works with no host."""
        self.call("fail", title, text)

    def connect(self, listener: Listener) -> None:
        self._listener = self._lend(listener)  # pygbag holds callbacks only weakly
        self._slant.connect(self._listener)


def pygbag_page() -> WebPage:
    window = platform.window  # type: ignore[attr-defined]  # pygbag adds it to the standard module
    return WebPage(window.slant, lambda listener: listener)


def pyodide_page() -> WebPage:
    import js
    from pyodide.ffi import create_proxy

    return WebPage(js.slant, create_proxy)
