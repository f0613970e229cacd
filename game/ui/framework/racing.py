"""What the pauses of Rush and Duel share."""

from game.ui.framework.screen import Screen
from game.ui.input.commands import Command


class RacePause(Screen):
    """A pause hides the boards, so that it buys no thinking time."""

    is_arcade = True
    start_means = Command.PAUSE
    starts_at = ("go-on",)

    def command(self, command: Command) -> bool:
        if goes_on := command in (Command.PAUSE, Command.ACCEPT):
            self.back()
        return goes_on or command is Command.BROWSER_BACK  # which must never start a clock
