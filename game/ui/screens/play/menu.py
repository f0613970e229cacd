"""Everything that is not on the play screen."""

from functools import partial

from game.text import phrase, tr
from game.ui.framework.column import Column
from game.ui.framework.routes import To
from game.ui.framework.sheet import Sheet
from game.ui.input.commands import Command
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Widget


class Menu(Sheet):
    title = phrase("Menu")
    width = 420

    def beside_title(self, room: Box) -> tuple[Box, list[Widget]]:
        """The smallest play screen has no room for Pause."""
        title, box = room.split([3, 2], 8)
        playing = not self.context.free_play.won
        pause = partial(self.context.home, Command.PAUSE)
        return title, [Button("pause", tr("Pause"), pause, enabled=playing, box=box)]

    def build(self, column: Column) -> None:
        context, allowed = self.context, self.context.installation
        entries = (
            ("rush", tr("Rush"), To.RUSH_LOBBY, True),
            ("duel", tr("Duel"), To.DUEL_LOBBY, True),
            ("help", tr("How to play"), To.HELP, True),
            ("lessons", tr("Lessons"), To.LESSONS, True),
            ("tools", tr("Solver’s tools"), To.TOOLS, True),
            ("settings", tr("Settings"), To.SETTINGS, True),
            ("calendar", tr("Calendar"), To.CALENDAR, allowed.keeps_records),
            ("results", tr("Results"), To.RESULTS, allowed.keeps_records),
            ("open", tr("Open"), To.OPEN, allowed.reaches_outside),
            ("share", tr("Share"), To.SHARE, allowed.reaches_outside),
            ("phone", tr("To your phone"), To.PHONE, allowed.phone_address),
            ("unfinished", tr("Unfinished"), To.UNFINISHED, True),
        )
        buttons = [Button("daily", tr("Daily puzzle"), partial(context.home, Command.DAILY))]
        buttons += [Button(id, label, self.opener(to)) for id, label, to, shown in entries if shown]
        sound = context.settings.sound
        flip = partial(context.player.change_settings, sound=not sound)
        buttons.append(
            Button("mute", tr("Mute"), flip) if sound else Button("unmute", tr("Unmute"), flip)
        )
        across = 3 if context.area.h < 440 or (len(buttons) % 2 and column.width > 360) else 2
        column.grid(buttons, across)
