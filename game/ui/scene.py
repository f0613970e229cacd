"""What every screen has: a message, long work in slices, focus, and hooks for input."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, TypeVar

from game.core.puzzle import PuzzleError
from game.core.work import Work
from game.text import sentence
from game.ui.box import Box, Spot, clamp
from game.ui.draw.widgets import Control, Message, Widget
from game.ui.input.contacts import Grip
from game.ui.input.pointer import LEFT, Pointer

if TYPE_CHECKING:
    from game.ui.app import App

T = TypeVar("T")

WORK_SECONDS: Final = 0.008  # of each frame
QUIET_SECONDS: Final = 0.15  # work that ends sooner shows no progress


class Job:
    def __init__(self, title: str, work: Work[Any], then: Callable[[Any], object], now: float):
        self.title = title
        self.work = work
        self.then = then
        self.began = now
        self.progress = 0.0


class Scene:
    covers = True  # False for a sheet, with the scene below showing round it
    takes_text = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None
        self.message: Message | None = None
        self.deaf_until = 0.0  # input before this was meant for what was on screen earlier
        self.jobs: dict[str, Job] = {}

    def compose(self, area: Box) -> list[Widget]:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Called each frame on the top scene, with the time spent in sight. True to redraw."""
        return False

    def run_clock(self, seconds: float) -> bool:
        """Called each frame while the scene can be seen, even round a sheet. True to redraw."""
        return False

    def key(self, name: str) -> bool:
        """True if the scene has used the key."""
        return False

    def typed(self, text: str) -> None: ...

    def wheel(self, spot: Spot | None, notches: float) -> None: ...

    def pinch(self, start: Spot, end: Spot, factor: float) -> None: ...

    def first_focus(self, controls: list[Control]) -> Control | None:
        """Where the focus starts when the keyboard opened this scene."""
        return None

    def reveal(self, control: Control) -> None:
        """The keyboard's focus has moved here."""

    def resume(self) -> None:
        """The scenes above have closed."""

    def unattended(self) -> None:
        """The window has lost the focus, or is about to be hidden."""

    def closed(self) -> None:
        """It has left the stack, by whatever way."""

    def back(self) -> None:
        self.app.close(self)

    def grip_at(self, press: Pointer, control: Control | None) -> Grip | None:
        return PressGrip(self.app, control) if control and press.button == LEFT else None

    def say(self, message: Message | None) -> None:
        self.message = message
        if message:
            self.app.host.announce(f"{message.title}. {message.text}")

    def complain(self, title: str, error: object) -> None:
        self.say(Message(title, sentence(str(error)), "bad"))

    def start(self, purpose: str, title: str, work: Work[T], then: Callable[[T], object]) -> None:
        """Run work a slice a frame, in place of any other for the same purpose."""
        self.jobs[purpose] = Job(title, work, then, self.app.now)

    def run_jobs(self) -> bool:
        busy, clock = bool(self.jobs), self.app.host.now
        deadline = clock() + WORK_SECONDS
        while self.jobs and self.app.scene is self and clock() < deadline:
            purpose, job = next(iter(self.jobs.items()))
            try:
                job.progress = next(job.work)
            except StopIteration as stop:
                del self.jobs[purpose]
                job.then(stop.value)
            except PuzzleError as error:
                del self.jobs[purpose]
                self.complain("That did not work", error)
        return busy

    def progress(self) -> Message | None:
        for job in self.jobs.values():
            if job.title and self.app.now - job.began > QUIET_SECONDS:
                done = round(clamp(job.progress, 0, 1), 2)
                return Message(job.title, link="Cancel", action=self.cancel_jobs, progress=done)
        return None

    def cancel_jobs(self) -> None:
        self.jobs.clear()


class PressGrip(Grip):
    """A control acts on release, and only if the contact is still on it."""

    def __init__(self, app: "App", control: Control) -> None:
        self._app = app
        self._control = control
        self._reach = control.box.inset(-8)

    def begin(self) -> None:
        self._app.input.pressed = self._control.key

    def drag(self, spot: Spot) -> None:
        self._app.input.pressed = self._control.key if self._reach.holds(spot) else None

    def release(self, spot: Spot) -> None:
        self.take_back()
        if self._reach.holds(spot):
            self._app.input.activate(self._control)

    def take_back(self) -> None:
        self._app.input.pressed = None
