"""What the pauses of Rush and Duel share."""

from game.text import tr
from game.ui.framework.routes import To
from game.ui.framework.screen import Screen, return_to
from game.ui.input.commands import Command
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Widget


class RacePause(Screen):
    """A pause hides the boards, so that it buys no thinking time."""

    is_arcade = True
    start_means = Command.PAUSE
    starts_at = ("go-on",)

    def ways_out(self, end: Button, row: Box) -> list[Widget]:
        """On a public screen, nobody will come back for it."""
        later = Button("later", tr("Finish later"), self._put_aside, size=end.size)
        buttons = [end, later] if self.context.capabilities.keeps_records else [end]
        return list(map(Widget.at, buttons, row.split([1] * len(buttons), 8)))

    def _put_aside(self) -> None:
        return_to(self.context, To.HOME)  # whose tile shows that it waits

    def command(self, command: Command) -> bool:
        if goes_on := command in (Command.PAUSE, Command.ACCEPT):
            self.back()
        elif command is Command.BROWSER_BACK and self.context.capabilities.keeps_records:
            self._put_aside()
        return goes_on or command is Command.BROWSER_BACK  # which must never start a clock
