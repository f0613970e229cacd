"""Moving the keyboard's focus among controls."""

from game.ui.toolkit.widgets import Control


def in_turn(controls: list[Control], current: Control | None, step: int) -> Control | None:
    """For Tab. Past either end the focus is on no control, which on a board means the board."""
    ring: list[Control | None] = [None, *controls]
    return ring[(ring.index(current) + step) % len(ring)]


def towards(
    controls: list[Control], current: Control, direction: tuple[int, int]
) -> Control | None:
    """For the arrows: the nearest control that way, in line with this one if there is a choice."""
    own, (across, down) = current.box, direction

    def gap(control: Control) -> float:
        box = control.box
        if across:
            return box.x - own.right if across > 0 else own.x - box.right
        return box.y - own.bottom if down > 0 else own.y - box.bottom

    def offset(control: Control) -> float:
        axis = 1 if across else 0
        return abs(control.box.centre[axis] - own.centre[axis])

    ahead = [each for each in controls if gap(each) > -1 and (down or offset(each) < own.h / 2)]
    return min(ahead, key=lambda each: (round(gap(each)), offset(each)), default=None)
