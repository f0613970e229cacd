"""A page of letters, for up to three initials."""

import math
from functools import partial
from string import ascii_uppercase

from game.profile.scores import INITIALS
from game.text import tr
from game.ui.framework.column import Column
from game.ui.framework.page import HEADER, Page
from game.ui.framework.screen import Context, Typing
from game.ui.input.commands import Command
from game.ui.toolkit.box import TARGET, clamp
from game.ui.toolkit.widgets import Button, Control, Label, Panel


class InitialsPad(Page, Typing):
    width = 1000
    start_means = Command.START  # not Enter, which would type the letter that has the focus

    def __init__(self, context: Context, letters: str) -> None:
        super().__init__(context)
        self._letters, self._is_offered = letters, True  # the first letter typed replaces them

    def keep(self, letters: str) -> None:
        """Told of every change."""
        raise NotImplementedError

    def finish(self) -> None:
        self.back()

    @property
    def is_refused(self) -> bool:
        return self._letters in self.context.capabilities.refused_initials

    def build(self, column: Column) -> None:
        # Keys grow to fill the window, and there are more to a row where it is wide.
        across = min(int((column.width + 6) // 50), 9 if self.frame.w > self.frame.h else 6)
        size = clamp(column.width / across / 3.2, 18, 34)
        rows = math.ceil((len(ascii_uppercase) + 1) / across) + 2
        height = clamp((self.frame.h - HEADER - 12) / rows - 8, TARGET, 110)
        slots = column.take(height).middle(height * 3.4, height).split([1] * INITIALS, 6)
        tint = column.theme.coral_tint if self.is_refused else column.theme.amber_tint
        for letter, slot in zip(self._letters.ljust(INITIALS), slots, strict=True):
            column.add(Panel(tint, radius=12), slot)
            column.add(Label(letter, height * 0.6, "Bold", "centre"), slot)
        keys = [Button(key, key, partial(self.letter, key), size=size) for key in ascii_uppercase]
        erase = Button("erase", tr("Erase"), self._erase, icon="erase", enabled=bool(self._letters))
        column.grid([*keys, erase], across, height)
        is_allowed = not self.is_refused
        done = Button("done", tr("Done"), self.finish, "good", size=size, enabled=is_allowed)
        column.row(done, height=height)

    def first_focus(self, controls: list[Control]) -> Control | None:
        if self.context.device.pad is None:
            return None  # so that Enter finishes
        return next(each for each in controls if each.id == "A")

    def letter(self, letter: str) -> bool:
        if is_a_letter := letter.upper() in ascii_uppercase:
            kept = "" if self._is_offered else self._letters
            self._sign((kept + letter.upper())[:INITIALS])
        return is_a_letter

    def command(self, command: Command) -> bool:
        is_pads_b = command is Command.BACK and self.context.device.pad is not None
        if command in (Command.ERASE, Command.UNDO) or (is_pads_b and self._letters):
            self._erase()
        elif command in (Command.ACCEPT, Command.START):
            if not self.is_refused:
                self.finish()
        else:
            return super().command(command)
        return True

    def _erase(self) -> None:
        self._sign(self._letters[:-1])

    def _sign(self, letters: str) -> None:
        self._letters, self._is_offered = letters, False
        self.keep("" if self.is_refused else letters)
