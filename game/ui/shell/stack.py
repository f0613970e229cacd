"""The open screens, the way back to closed ones, and the widgets that show at this moment."""

from collections.abc import Callable

from game.modes.task import is_busy
from game.ui.framework.page import Page
from game.ui.framework.screen import CursorScreen, Screen
from game.ui.input.seats import Shared
from game.ui.toolkit.renderer import Renderer
from game.ui.toolkit.widgets import Control, Widget


class Stack:
    def __init__(self, renderer: Renderer, surround: Callable[[], list[Widget]]) -> None:
        """`surround` gives what lies outside the screens' area, whichever is on top."""
        self._surround = surround
        self.screens: list[Screen] = []
        self.way_back: list[Screen] = []  # closed on the way to the board; Back opens them again
        self.needs_drawing = True
        self.renderer = renderer
        self._controls: list[Control] | None = None
        self._composed: tuple[list[Widget], list[Widget]] | None = None

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def backmost(self) -> Screen:
        """Of those in sight."""
        return next(screen for screen in reversed(self.screens) if screen.covers)

    @property
    def depth(self) -> int:
        """How many presses of Back it has a use for."""
        return len(self.screens) - 1 + (len(self.way_back) + 1 if self.way_back else 0)

    @property
    def is_busy(self) -> bool:
        return any(is_busy(screen.tasks) for screen in self.screens)

    def replace(self, screens: list[Screen]) -> None:
        gone = [screen for screen in self.screens if screen not in screens]
        self.screens = screens
        for screen in gone:
            screen.closed()
        self.renderer.forget()
        self.invalidate()

    def leading_to(self, screen: object) -> list[Screen]:
        """The screens above the board, up to and with this one. Empty if it is not among them."""
        place = next((place for place, each in enumerate(self.screens) if each is screen), 0)
        return self.screens[1 : place + 1]

    # --- What is shown ---

    def handle_events(self) -> None:
        """After anything that may have changed a mode, and so before any drawing."""
        for screen in self.screens:
            if screen.handle_events():
                self.invalidate()

    def invalidate(self) -> None:
        self._controls = None
        self.redraw()

    def redraw(self) -> None:
        """Until the next drawing, a press still meets the controls that are on screen."""
        self._composed, self.needs_drawing = None, True

    def behind(self) -> list[Widget]:
        """What shows round a sheet."""
        return self._compose()[0]

    def widgets(self) -> list[Widget]:
        return self._compose()[1]

    def controls(self) -> list[Control]:
        if self._controls is None:
            shown = self.widgets()
            self._controls = [w for w in shown if isinstance(w, Control) and w.enabled and w.action]
        return self._controls

    def focused(self) -> Control | None:
        """A disabled control too: Enter on a spent Undo must not reach the board."""
        controls = (each for each in self.widgets() if isinstance(each, Control))
        return next((each for each in controls if each.id == self.top.focus), None)

    def focusable(self) -> list[Control]:
        top, controls = self.top, self.controls()
        return list(filter(top.may_focus, controls)) if isinstance(top, Shared) else controls

    def focus_on(self, control: Control | None) -> None:
        self.top.focus = control.id if control else None
        if control and isinstance(self.top, Page):
            self.top.reveal(control)

    def _compose(self) -> tuple[list[Widget], list[Widget]]:
        if self._composed is None:
            self._controls = None
            top, backmost, area = self.top, self.backmost, self.renderer.area
            shows = backmost is not top and backmost.shows_round_sheets
            behind = backmost.compose(area) if shows else []
            widgets, surround = top.compose(area), self._surround()
            if not _keep_focus(top, widgets + surround):
                widgets = top.compose(area)
            self._composed = behind, widgets + surround
        return self._composed


def _keep_focus(screen: Screen, widgets: list[Widget]) -> bool:
    """A control that goes hands the focus to the one in its place. False if there is none."""
    if screen.focus is None:
        screen.focus_box = None
        return True
    controls = [each for each in widgets if isinstance(each, Control) and each.action]
    heirs = [each for each in controls if each.id == screen.focus]
    if place := screen.focus_box:
        heirs += [each for each in controls if each.enabled and each.box.holds(place.centre)]
    screen.focus, screen.focus_box = (heirs[0].id, heirs[0].box) if heirs else (None, None)
    if not heirs and isinstance(screen, CursorScreen):
        screen.show_cursor(False)
    return bool(heirs)
