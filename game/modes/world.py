"""All that a mode may ask of the world outside."""

from datetime import date
from typing import Protocol


class World(Protocol):
    def today(self) -> date: ...

    def fresh_seed(self) -> int: ...

    def asset_text(self, name: str) -> str: ...

    def forget_fragment(self) -> None:
        """The puzzle named in the address is no longer the one being played."""
