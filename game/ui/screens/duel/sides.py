"""Whose board the keyboard and each pad play on. A pad keeps its side for the whole match."""

from game.ui.framework.screen import Context
from game.ui.input.device import Device


def is_at_a_desk(context: Context) -> bool:
    return context.capabilities.has_keyboard and not context.device.by_touch


class Sides:
    def __init__(self, device: Device, is_alone: bool) -> None:
        """Two pads sit in the order that they came. One alone is first if it starts the duel."""
        self._device, self._is_alone = device, is_alone
        pads = device.pads[:2] if device.pads[1:] or device.pad is not None else []
        if device.pad is not None and device.pad not in pads:
            pads[0] = device.pad
        self._of_pads = {pad: side for side, pad in enumerate(pads)}

    @property
    def with_pads(self) -> set[int]:
        return {side for pad, side in self._of_pads.items() if pad in self._device.pads}

    @property
    def of_keyboard(self) -> int:
        return int(self.with_pads == {0} and not self._is_alone)

    def of_latest_press(self) -> int | None:
        """None for a third pad."""
        pad = self._device.pad
        if pad is None or self._is_alone:
            return self.of_keyboard
        if pad not in self._of_pads:
            # Plugged in again, a pad has a new name, and takes the side that it left.
            wanted = (*self._of_pads.values(), 1, 0)
            if free := [side for side in wanted if side not in self.with_pads]:
                self._of_pads[pad] = free[0]
        return self._of_pads.get(pad)
