"""Sending a solve for a friend to race."""

from game.formats.ghost import race_code
from game.formats.tatham import write_id
from game.modes.free_play.pace import ghost_of
from game.text import phrase, tr
from game.text.quantities import clock_text
from game.ui.framework.column import Column
from game.ui.framework.initials import InitialsPad
from game.ui.framework.naming import attempt_name
from game.ui.framework.routes import ToShare
from game.ui.framework.screen import Context
from game.ui.screens.exchange.share import SharePage
from game.ui.toolkit.widgets import Button


class OwnInitials(InitialsPad):
    title = phrase("Your initials")

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.settings.initials)

    def keep(self, letters: str) -> None:
        self.context.player.change_settings(initials=letters)


class RacePage(SharePage):
    title = phrase("Race a friend")

    def __init__(self, context: Context) -> None:
        super().__init__(context, ToShare((), write_id(context.free_play.game.puzzle)))
        self._attempt = context.free_play.attempt.copy()
        self.catch_up()

    def catch_up(self) -> None:
        context, attempt = self.context, self._attempt
        ghost, time = ghost_of(attempt, context.settings.initials), clock_text(attempt.seconds)
        time = tr("{time}, with help", time=time) if ghost.helped else time
        name = attempt_name(attempt, context.free_play.journey)
        self.words = tr("Slant: {puzzle}", puzzle=name), tr("My time: {time}. Race me!", time=time)
        if attempt.ghost:
            self.title, theirs = phrase("Race back"), clock_text(attempt.ghost.seconds)
            times = tr("My time: {time}. Yours: {theirs}.", time=time, theirs=theirs)
            self.words = self.words[0], times
        address, self.link = context.host.page_address(), race_code(ghost, attempt.game.puzzle)
        if address:
            self.link = f"{address}#{self.link}"
        else:
            self.words += (tr("In Slant, choose Open:"),)

    def add_extras(self, column: Column) -> None:
        initials = self.context.settings.initials
        label = tr("Change initials ({initials})", initials=initials)
        label = label if initials else tr("Add initials")
        column.row(Button("initials", label, self.opener(OwnInitials)))
        text = tr("Your friend sees your pace beside their own, but none of your diagonals.")
        column.text(text, 13, align="centre", soft=True)
