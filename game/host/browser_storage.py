"""Storage in the browser's localStorage."""

from typing import Any

from game.host.storage import Storage, StorageError
from game.text import tr

PREFIX = "slant:"  # other pages of the same origin share the store, as all of itch.io's games do


class BrowserStorage(Storage):
    def __init__(self, window: Any) -> None:
        self._window = window

    def read(self, name: str) -> str | None:
        text: str | None = self._call("getItem", name)
        return text

    def write(self, name: str, text: str) -> None:
        self._call("setItem", name, text)

    def remove(self, name: str) -> None:
        self._call("removeItem", name)

    def _call(self, method: str, name: str, *texts: str) -> Any:
        try:
            # Where storage is blocked, even asking for `localStorage` raises.
            return getattr(self._window.localStorage, method)(PREFIX + name, *texts)
        except Exception as error:  # pygbag gives JavaScript's errors no class of their own
            if "quota" in str(error).lower():
                raise StorageError(tr("this browser’s storage is full")) from error
            raise StorageError(tr("this browser blocks the site’s storage")) from error
