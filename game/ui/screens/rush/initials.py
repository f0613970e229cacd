"""Before and after a Rush: the top ten, and signing a score."""

from functools import partial
from string import ascii_uppercase
from typing import Final

from game.modes.rush import Rush
from game.profile.scores import INITIALS
from game.text import phrase, tr, tr_plural
from game.text.quantities import large_number
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.page import Page
from game.ui.input.commands import Command
from game.ui.toolkit.widgets import Button, Control, Label, Panel

FLURRY_SECONDS: Final = 0.9  # a run may end in the middle of one


class Initials(Page):
    title = phrase("Run over")
    width = 640

    def __init__(self, context: Context, run: Rush) -> None:
        super().__init__(context)
        self._run = run
        self._letters = ""
        self.ignores_input_until = context.now + FLURRY_SECONDS

    def build(self, column: Column) -> None:
        score, solved = self._run.standing.score, self._run.standing.solved
        points = tr_plural("{points} point", "{points} points", score, points=large_number(score))
        boards = tr_plural("{count} board", "{count} boards", solved)
        column.text(f"{points} · {boards}", 22, "Bold", "centre")
        if not self._run.placed:
            column.text(tr("Not in today’s top ten this time."), align="centre", soft=True)
            column.row(Button("done", tr("Done"), self.back, "primary"))
            return
        if self.context.scores.is_saved:
            column.text(tr("You made the top ten! Your initials:"), align="centre")
        else:
            column.text(
                tr("A top-ten score, but it cannot be saved yet. Your initials:"), align="centre"
            )
        slots = column.take(44).middle(156, 44).split([1] * INITIALS, 6)
        for letter, slot in zip(self._letters.ljust(INITIALS), slots, strict=True):
            column.add(Panel(column.theme.amber_tint, radius=8), slot)
            column.add(Label(letter, 26, "Bold", "centre"), slot)
        keys = [Button(each, each, partial(self.letter, each), size=18) for each in ascii_uppercase]
        keys.append(
            Button("erase", tr("Erase"), self._erase, icon="back", enabled=bool(self._letters))
        )
        column.grid(keys, min(int((column.width + 6) // 50), 9), height=44)
        column.row(Button("done", tr("Done"), self.back, "good"))

    def first_focus(self, controls: list[Control]) -> Control | None:
        return None  # Enter finishes; Space, which may be meant for a cell, does not

    def letter(self, letter: str) -> bool:
        if is_a_letter := letter.upper() in ascii_uppercase:
            self._sign((self._letters + letter.upper())[:INITIALS])
        return is_a_letter

    def command(self, command: Command) -> bool:
        if command is Command.ERASE:
            self._erase()
        elif command is Command.ACCEPT:
            self.back()
        else:
            return super().command(command)
        return True

    def _erase(self) -> None:
        self._sign(self._letters[:-1])

    def _sign(self, letters: str) -> None:
        self._letters = letters
        if self._run.placed:
            self.context.scores.sign_latest(letters)
