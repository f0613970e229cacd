"""What a frame does besides input and drawing: slow work within a budget, and saving."""

from collections.abc import Callable
from typing import Final

from game.core.puzzle import PuzzleError
from game.profile.player import Player
from game.profile.store import Store
from game.text import tr
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.notices import Notices
from game.ui.framework.screen import complaint
from game.ui.shell.stack import Stack

WORK_SECONDS: Final = 0.008  # of each frame, with what its input took
LIGHT_FRAME_SECONDS: Final = 0.002  # a frame that draws works ahead only if it took less
STILL_SECONDS: Final = 3.0  # longer than any wait for a second tap, or any sound
MOTION_SECONDS: Final = 0.2  # between two frames that are drawn
SAVE_PERIOD: Final = 0.25
SAVE_RETRY_PERIOD: Final = 3.0


def run_tasks(stack: Stack, clock: Callable[[], float], began: float, elapsed: float) -> None:
    """For every open screen, the top one first: a menu must not stall the work beneath it."""
    budget = 0 if stack.renderer.paints_all or stack.top.paints_much else WORK_SECONDS
    deadline = max(began + budget, clock() + LIGHT_FRAME_SECONDS)
    for screen in stack.screens[::-1]:
        for task in screen.tasks:
            if task.running:
                task.age += elapsed
                stack.invalidate()
            while task.running and screen in stack.screens and clock() < deadline:
                try:
                    task.step()
                except PuzzleError as error:
                    screen.say(complaint(tr("That did not work"), error))


def work_ahead(stack: Stack, clock: Callable[[], float], began: float, has_drawn: bool) -> bool:
    """True if there was any to do."""
    has_worked = False
    is_light = has_drawn or (stack.top.is_arcade and stack.top.is_play)  # a touch must not wait
    deadline = began + (LIGHT_FRAME_SECONDS if is_light else WORK_SECONDS)
    for screen in (each for each in stack.screens[::-1] if isinstance(each, BoardScreen)):
        if screen.mode.is_behind:  # on a slow device no frame has time to spare
            deadline = max(deadline, clock() + LIGHT_FRAME_SECONDS)
        while clock() < deadline and screen.work_ahead():
            has_worked = True
    return has_worked


class Stillness:
    """Tells when nothing has moved for a while. A clock's tick is a lone frame, and no motion."""

    def __init__(self, now: float) -> None:
        self.stirred_at = self._drawn_at = now

    def follow(self, now: float, has_drawn: bool) -> bool:
        if has_drawn:
            self.stirred_at = now if now - self._drawn_at < MOTION_SECONDS else self.stirred_at
            self._drawn_at = now
        return now - self.stirred_at > STILL_SECONDS


class Saver:
    """Saves soon after a change, and now and then while saving fails."""

    def __init__(self, store: Store, player: Player, notices: Notices) -> None:
        """A kiosk's visitor has a store apart from the machine's."""
        self._store, self._player, self._notices = store, player, notices
        self._next = 0.0

    def is_due(self, now: float) -> bool:
        is_saved = self._player.is_saved and self._store.is_saved
        return now >= self._next and (self._notices.saving_fails or not is_saved)

    def save(self, now: float) -> bool:
        """True if saving works again after a failure."""
        is_saved = self._player.save() & self._store.flush()
        self._next = now + (SAVE_PERIOD if is_saved else SAVE_RETRY_PERIOD)
        if is_mended := is_saved and self._notices.saving_fails:
            self._notices.saving_works()
        return is_mended
