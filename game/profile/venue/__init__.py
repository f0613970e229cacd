"""What the operator of a public screen chooses, and what is counted for them."""

from typing import Final

MODES: Final = ("journey", "today", "rush", "duel")
