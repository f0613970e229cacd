"""Our own random numbers, so that a seed gives the same puzzle on every platform and version."""

from typing import Any, Final

# Knuth's 64-bit linear congruential generator. Its low bits are weak, so draws use the high ones.
_MULTIPLIER: Final = 6364136223846793005
_INCREMENT: Final = 1442695040888963407
_MASK: Final = (1 << 64) - 1


class Rng:
    def __init__(self, seed: int) -> None:
        # Stirred digit by digit, so that neighbouring, negative and huge seeds all start far apart.
        state = 0
        for digit in hex(seed).encode() + bytes(2):
            state = ((state ^ digit) * _MULTIPLIER + _INCREMENT) & _MASK
            state ^= state >> 29
        self._state = state

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound - 1`."""
        if bound < 1:
            raise ValueError(f"no whole number from 0 is below {bound}")
        self._state = (self._state * _MULTIPLIER + _INCREMENT) & _MASK
        return self._state * bound >> 64

    def shuffle(self, items: list[Any]) -> None:
        state = self._state
        for last in range(len(items) - 1, 0, -1):
            state = (state * _MULTIPLIER + _INCREMENT) & _MASK  # `below`, without the call
            other = state * (last + 1) >> 64
            items[last], items[other] = items[other], items[last]
        self._state = state
