"""Before and after a Rush: the top ten, and signing a score."""

from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING

from game.core.rush import HINT_SECONDS, START_SECONDS, Rush
from game.profile.scores import Score, top_ten
from game.ui.column import Column
from game.ui.draw.text import counted
from game.ui.draw.widgets import Button, Control, Label, Panel
from game.ui.page import Page
from game.ui.scenes import visit

if TYPE_CHECKING:
    from game.ui.app import App


def add_table(column: Column, scores: list[Score], own: Score | None = None) -> None:
    if not scores:
        column.text("No scores yet. Be the first!", align="centre", soft=True)
    for place, score in enumerate(scores, 1):
        row = column.take(28, gap=2)
        if score == own:
            column.add(Panel(column.theme.amber_tint, radius=8), row)
        rank, initials, points = row.inset(12, 0).split([1, 3, 3], 6)
        column.add(Label(str(place), 16, colour=column.theme.soft), rank)
        column.add(Label(score.initials, 16, "Bold"), initials)
        column.add(Label(f"{score.points:,}", 16, "SemiBold", "right"), points)


class RushLobby(Page):
    title = "Rush"
    width = 480

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._all_time = False
        self.resume()

    def resume(self) -> None:
        self._scores = self.app.scores.all()

    def build(self, column: Column) -> None:
        column.text(
            f"You have {START_SECONDS:.0f} seconds, and the boards grow. A solve adds time, and "
            f"clean solves build a multiplier. A hint costs {HINT_SECONDS:.0f} seconds; a slip (a "
            "wrong diagonal left standing) costs points."
        )
        column.row(Button("Start", partial(visit, self.app, "rush"), "good", size=18), height=56)
        column.y += 8
        column.choice({False: "Today", True: "All time"}, self._all_time, self._choose, "table")
        day = None if self._all_time else self.app.host.today()
        add_table(column, top_ten(self._scores, day), self.app.scores.latest)

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next(each for each in controls if each.key == "Start")

    def _choose(self, all_time: bool) -> None:
        self._all_time = all_time


class Initials(Page):
    title = "Run over"
    width = 640

    def __init__(self, app: "App", rush: Rush, placed: bool) -> None:
        super().__init__(app)
        self._rush = rush
        self._placed = placed
        self._letters = ""
        self.deaf_until = app.now + 0.9  # the run may end in the middle of a flurry of moves

    def build(self, column: Column) -> None:
        rush = self._rush
        column.text(
            f"{rush.score:,} points · {counted(rush.solved, 'board')}", 22, "Bold", "centre"
        )
        if not self._placed:
            column.text("Not in today’s top ten this time.", align="centre", soft=True)
            column.row(Button("Done", self.back, "primary"))
            return
        column.text("You made the top ten! Your initials:", align="centre")
        slots = column.take(44).middle(156, 44).split([1, 1, 1], 6)
        for letter, slot in zip(self._letters.ljust(3), slots, strict=True):
            column.add(Panel(column.theme.amber_tint, radius=8), slot)
            column.add(Label(letter, 26, "Bold", "centre"), slot)
        keys = [Button(letter, partial(self._add, letter), size=18) for letter in ascii_uppercase]
        keys.append(Button("Erase", self._erase, icon="back", enabled=bool(self._letters)))
        column.grid(keys, min(int((column.width + 6) // 50), 9), height=44)
        column.row(Button("Done", self.back, "good"))

    def first_focus(self, controls: list[Control]) -> Control | None:
        return None  # Enter finishes; Space, which may be meant for a cell, does not

    def key(self, name: str) -> bool:
        if len(name) == 1 and name.upper() in ascii_uppercase:
            self._add(name.upper())
        elif name == "backspace":
            self._erase()
        elif name == "enter":
            self.back()
        else:
            return super().key(name)
        return True

    def _add(self, letter: str) -> None:
        self._sign((self._letters + letter)[:3])

    def _erase(self) -> None:
        self._sign(self._letters[:-1])

    def _sign(self, letters: str) -> None:
        self._letters = letters
        if self._placed:
            self.app.scores.sign_latest(letters.ljust(3, "-"))
