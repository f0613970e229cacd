"""Rush: boards against the clock."""

from game.modes.rush.keeping import Rush

__all__ = ["Rush"]
