"""How a visit begins and ends."""

import math
from functools import partial
from typing import TYPE_CHECKING, Final

from game.core.game import Game
from game.core.hints import walkthrough
from game.core.wording import explain
from game.core.work import finish
from game.profile.band import Band
from game.profile.scores import top_ten
from game.ui.board.view import NO_SPOTLIGHT, Spotlight
from game.ui.board_scene import BoardScene
from game.ui.column import Column
from game.ui.dealing import new_attempt
from game.ui.draw.widgets import Action, Button, Control, Label, Message, Widget
from game.ui.input.contacts import Grip
from game.ui.input.pointer import Pointer
from game.ui.layout import Plan, Plans
from game.ui.page import Sheet
from game.ui.scenes import visit

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.kiosk.app import KioskApp

SHOW_BAND: Final = Band(5, 5, "medium")
STEP_SECONDS: Final = 3.5
COUNTDOWN_SECONDS: Final = 15
_PLAN: Final = Plan(("title", "rule"), ("best", "start"))


def _fresh_game(app: "App") -> Game:
    return finish(new_attempt(SHOW_BAND, app.host.fresh_seed())).game


class AnyTouch(Grip):
    """Acts on the press, so that a palm or a second hand starts the game as well as a finger."""

    def __init__(self, action: Action) -> None:
        self._action = action

    def begin(self) -> None:
        self._action()


class Attract(BoardScene):
    """The game solves a puzzle and explains each step."""

    plans = Plans((_PLAN,), (_PLAN,), least_message=96)

    def __init__(self, app: "KioskApp") -> None:
        super().__init__(app, _fresh_game(app))
        self._show(self.game)

    def _show(self, game: Game) -> None:
        self.set_game(game)
        self._steps = walkthrough(game.puzzle)
        self._wait = STEP_SECONDS / 2
        self._scores = self.app.scores.all()
        self.message = Message("Watch", "Every step has a reason. No guessing!", "hint")

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._wait > 0:
            return super().update(seconds)
        self._wait, view = STEP_SECONDS, self.editor.view
        if view.won:
            self._show(_fresh_game(self.app))
        elif step := next(self._steps, None):
            words = explain(self.game.puzzle, self.game.board, step)
            self.editor.play({step.cell: step.diagonal})
            view.spotlight = Spotlight.on(step, self.game.puzzle, self.game.board)
            self.message = Message(words.title[:1].upper() + words.title[1:], words.why, "hint")
        else:
            view.spotlight = NO_SPOTLIGHT
            view.win(self.app.animates)
            self.message = Message("Solved", "Your turn?", "good")
        return True

    def part(self, name: str) -> Widget:
        best = top_ten(self._scores, self.app.host.today())[:1]
        record = f"Today’s best Rush: {best[0].initials} {best[0].points:,}" if best else ""
        return {
            "title": Label("Slant", 38, "Bold", "centre"),
            "rule": Label(
                "One diagonal in each cell. Numbers count them. No loops.", align="centre"
            ),
            "best": Label(record, 16, "SemiBold", "centre"),
            "start": Button("Touch to play", self.back, "good", size=20),
        }[name]

    def grip_at(self, press: Pointer, control: Control | None) -> Grip:
        return AnyTouch(self.back)

    def key(self, name: str) -> bool:
        self.back()
        return True

    def back(self) -> None:
        self.app.home()
        self.app.open(Welcome(self.app))


class Welcome(Sheet):
    title = "Welcome to Slant"
    width = 440

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.deaf_until = app.now + 0.4  # a double tap on the attract screen chooses nothing

    def build(self, column: Column) -> None:
        for label, detail, screen in (
            ("Learn in a minute", "New here? Start with this", "tutorial"),
            ("Play a puzzle", "At your own pace", None),
            ("Rush", "Against the clock, for the top ten", "rush-lobby"),
        ):
            go = partial(self._go, screen)
            column.row(
                Button(
                    label, go, "good" if screen == "tutorial" else "plain", detail=detail, size=18
                ),
                height=72,
            )

    def _go(self, screen: str | None) -> None:
        self.back()
        if screen:
            visit(self.app, screen)

    def grip_at(self, press: Pointer, control: Control | None) -> Grip | None:
        """The rest of the hand that woke the screen must not close this."""
        return super().grip_at(press, control) if control else None


class StillPlaying(Sheet):
    title = "Still playing?"
    app: "KioskApp"

    def __init__(self, app: "KioskApp") -> None:
        super().__init__(app)
        self._deadline = app.now + COUNTDOWN_SECONDS
        self._left = COUNTDOWN_SECONDS

    def build(self, column: Column) -> None:
        column.text(str(self._left), 48, "Bold", "centre")
        column.text("Touch anywhere, or the board is cleared for the next player.", align="centre")
        column.row(Button("I’m still here", self.back, "good", size=18), height=60)

    def update(self, seconds: float) -> bool:
        before, self._left = self._left, math.ceil(self._deadline - self.app.now)
        if self._left <= 0:
            self.app.forget_visitor()
        return self._left != before

    def grip_at(self, press: Pointer, control: Control | None) -> Grip:
        return AnyTouch(self.back)

    def key(self, name: str) -> bool:
        self.back()
        return True
