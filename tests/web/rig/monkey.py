"""Seeded random input through the browser's own event queue, checking what must always hold.

The seed fixes the choices; the puzzles and the timing still differ from run to run.
"""

import random
from collections import Counter
from typing import Final

from tests.web.rig.tab import PageError, Spot, Tab

KEYS: Final = (
    *"\\/\\/12hhcurpkndm+-0?",
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter", "Backspace", "Escape"),
    *("Tab", "Shift+Tab", "PageDown", "Control+z", "Control+y", "Control+o", "Control+v"),
)
SIZES: Final = ((360, 640), (640, 360), (320, 480), (390, 844), (1000, 720), (200, 150))
FRAGMENTS: Final = ("daily", "3x2:b0f2a0", "2x2:d0d", "9x9:zz", "%", "")
WAYS_BACK: Final = ("end-run", "close", "back", "play")
CHECK_EVERY: Final = 200


class Monkey:
    def __init__(self, tab: Tab, seed: int) -> None:
        self.screens: Counter[str] = Counter()
        self._tab = tab
        self._random = random.Random(seed)
        self._size = SIZES[0]
        self._fingers: list[Spot] = []
        tab.page.on("filechooser", lambda chooser: None)  # with a listener, none really opens

    def run(self, acts: int) -> None:
        weights = {
            self._touch: 40,
            self._press_a_control: 18,
            self._mouse: 12,
            self._key: 25,
            self._lose_focus: 2,
            self._resize: 1.5,
            self._follow_a_link: 1,
            self._back: 3,
        }
        for count in range(1, acts + 1):
            self._random.choices(list(weights), list(weights.values()))[0]()
            self.screens[self._tab.state.screen] += 1
            self._tab.check()
            if count % CHECK_EVERY == 0 or count == acts:
                self._check()

    def _spot(self) -> Spot:
        return self._random.uniform(0, self._size[0]), self._random.uniform(0, self._size[1])

    def _touch(self) -> None:
        phase = self._random.choice(("Start", "Move", "Move", "End", "End", "Cancel"))
        if not self._fingers or (phase == "Start" and len(self._fingers) < 3):
            self._fingers.append(self._spot())
            self._tab.touch("Start", *self._fingers)
        elif phase == "Move":
            self._fingers[self._random.randrange(len(self._fingers))] = self._spot()
            self._tab.touch("Move", *self._fingers)
        else:
            self._lift("Cancel" if phase == "Cancel" else "End")

    def _lift(self, phase: str = "End") -> None:
        if self._fingers:
            self._fingers.clear()
            self._tab.touch(phase)

    def _close_dialog(self) -> None:
        self._tab.page.evaluate("document.getElementById('by-hand').close('close')")

    def _press_a_control(self) -> None:
        self._lift()
        self._close_dialog()
        if controls := list(self._tab.state.controls.values()):
            left, top, width, height = self._random.choice(controls)
            self._tab.touch("Start", (left + width / 2, top + height / 2))
            self._tab.touch("End")

    def _mouse(self) -> None:
        mouse = self._tab.page.mouse
        mouse.move(*self._spot())
        if self._random.random() < 0.3:
            mouse.wheel(0, self._random.randint(-400, 400))
        else:
            is_right = self._random.random() < 0.3
            mouse.down(button="right" if is_right else "left")
            if self._random.random() < 0.5:
                mouse.move(*self._spot())
            mouse.up(button="right" if is_right else "left")

    def _key(self) -> None:
        self._tab.page.keyboard.press(self._random.choice(KEYS))

    def _lose_focus(self) -> None:
        self._tab.page.evaluate("['blur', 'focus'].map((type) => dispatchEvent(new Event(type)))")

    def _resize(self, size: tuple[int, int] | None = None) -> None:
        self._size = size or self._random.choice(SIZES)
        self._tab.frames(5)  # a full-screen window, or one on its way there, cannot be resized
        self._tab.page.evaluate("document.fullscreenElement && document.exitFullscreen()")
        self._tab.resize(*self._size)

    def _back(self) -> None:
        """Only from an open screen, where it must never leave the site."""
        self._tab.settle()
        if self._tab.state.screen != "PlayScreen":
            self._tab.frames()
            self._tab.go_back()

    def _follow_a_link(self) -> None:
        fragment = self._random.choice(FRAGMENTS)
        self._tab.page.evaluate("(fragment) => { location.hash = fragment }", fragment)

    def _check(self) -> None:
        tab = self._tab
        self._lift()
        self._resize(SIZES[0])
        tab.settle()
        self._close_dialog()
        if tab.page.is_visible("#cover") or tab.state.contacts:
            raise PageError(f"the game has stopped, or a gesture is stuck: {tab.state}")
        for _ in range(tab.python("3 * len(app().stack.screens) + 6")):
            ways = [way for way in WAYS_BACK if way in tab.state.controls]
            if tab.state.screen != "PlayScreen" and ways:
                tab.press(ways[0])
        if tab.state.screen != "PlayScreen":
            raise PageError(f"no way back from {tab.state.screen}")
        if any(tab.python("board_with_all_undone()")):
            raise PageError("undoing everything leaves diagonals")
