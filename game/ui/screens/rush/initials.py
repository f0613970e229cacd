"""Signing a score."""

from game.modes.rush.keeping import Rush
from game.profile.scores import UNSIGNED
from game.text import tr
from game.ui.framework.initials import InitialsPad
from game.ui.framework.screen import Context
from game.ui.screens.rush.words import points_words


class Initials(InitialsPad):
    is_arcade = True

    def __init__(self, context: Context, rush: Rush) -> None:
        latest, self._rush = context.scores.latest, rush
        super().__init__(context, latest.initials.rstrip(UNSIGNED) if latest else "")

    def heading(self) -> str:
        if self.is_refused:
            return tr("Choose other initials")
        return tr("Sign {points}", points=points_words(self._rush.run.points))

    def keep(self, letters: str) -> None:
        self.context.scores.sign_latest(letters)

    def finish(self) -> None:
        """On a public screen, whoever comes next must not sign over them."""
        if not self.context.capabilities.keeps_records:
            self.context.scores.seal_if_signed()
        self.back()
