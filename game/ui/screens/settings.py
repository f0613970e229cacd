"""Language, looks, timing, sound and aids; and the file that carries a player's data elsewhere."""

from functools import cache, partial
from typing import Final

from game.core.pictures import board_from, puzzle_from
from game.profile.settings import HOLD_TIMES, MOTIONS, THEMES, VOLUMES
from game.text import phrase, tr
from game.text.languages import OWN_NAMES, language
from game.text.quantities import decimal, percentage
from game.ui.board.view import BoardView
from game.ui.framework.column import ROW, Column
from game.ui.framework.page import Page
from game.ui.screens.exchange.opening import choose_file
from game.ui.screens.exchange.safekeeping import erasure_advice, export_backup
from game.ui.toolkit.widgets import Button, Switch

CHOICES: Final = {
    "system": phrase("Auto"),
    "light": phrase("Light"),
    "dark": phrase("Dark"),
    "contrast": phrase("Contrast"),
    "full": phrase("Full"),
    "reduced": phrase("Reduced"),
}
BACKUP: Final = phrase(
    "All your games, results, drafts and settings in one file. Importing adds to yours."
)
TWO_COLUMNS: Final = 680
# The setting, its label and its detail.
AIDS: Final = (
    ("ribbons", phrase("Ribbons"), phrase("A path from border to border takes a colour.")),
    ("colour_chains", phrase("Colour by chain"), phrase("Connected diagonals share a colour.")),
    (
        "fade_grounded",
        phrase("Fade what reaches the border"),
        phrase("Chains that do not reach it stand out."),
    ),
    (
        "dim_finished",
        phrase("Dim finished numbers"),
        phrase("Once met, with all their cells filled."),
    ),
    ("hide_clashes", phrase("Hide clashes"), phrase("They show only when you press Check.")),
    ("nudge_first", phrase("Nudge first"), phrase("Hint says where, then why, then draws.")),
    ("draw_by_stroke", phrase("Draw by stroke"), phrase("Drag along a diagonal to draw it.")),
    ("swap_taps", phrase("Swap the order"), phrase("An empty cell takes / first.")),
)


class SettingsPage(Page):
    title = phrase("Settings")
    width = 960

    def build(self, column: Column) -> None:
        parts = column.split([1, 1] if column.width >= TWO_COLUMNS else [1])
        self._add_looks(parts[0])
        self._add_play(parts[-1])
        column.join(parts)

    def _add_looks(self, column: Column) -> None:
        context = self.context
        settings, change = context.player.settings, context.player.change_settings
        themes, motions = ({each: tr(CHOICES[each]) for each in own} for own in (THEMES, MOTIONS))
        offered = context.capabilities.languages
        if len(offered) > 1:
            column.heading(tr("Language"))
            names, chosen = {code: OWN_NAMES[code] for code in offered}, language()
            if context.capabilities.keeps_records:  # a visitor has no system
                names, chosen = {"system": tr(CHOICES["system"])} | names, context.chosen_language
            column.choice(names, chosen, context.choose_language, "language")
        column.heading(tr("Sound"))
        volumes = {0: tr("Off")} | {each: percentage(each / 100) for each in VOLUMES}
        column.choice(volumes, settings.volume if settings.sound else 0, self._set_volume, "volume")
        if "rush" in context.capabilities.modes:
            self._add_switch(column, "music", tr("Music in Rush"))
        if context.host.can_vibrate:
            self._add_switch(column, "vibration", tr("Vibration"))
        column.heading(tr("Theme"))
        column.choice(themes, settings.theme, lambda theme: change(theme=theme), "theme")
        column.heading(tr("Motion"))
        column.choice(motions, settings.motion, lambda motion: change(motion=motion), "motion")
        column.heading(tr("Hold time"))
        times = {ms: tr("{seconds} s", seconds=decimal(ms / 1000)) for ms in HOLD_TIMES}
        column.choice(times, settings.hold_ms, lambda ms: change(hold_ms=ms), "hold")
        column.y += 12
        self._add_switch(column, "large_text", tr("Large text"))
        self._add_switch(column, "hide_clock", tr("Hide the clock"))
        if context.capabilities.reaches_outside:
            column.row(Button("full-screen", tr("Full screen"), context.host.toggle_fullscreen))

    def _add_play(self, column: Column) -> None:
        context, player = self.context, self.context.player
        column.heading(tr("The board"))
        view = _sample()
        view.hides_clashes = player.settings.hide_clashes
        column.widgets += view.widgets(column.painter, column.take(150), player.settings)
        for name, label, detail in AIDS if context.capabilities.has_tools else AIDS[:1]:
            self._add_switch(column, name, tr(label), tr(detail))
        if not context.capabilities.reaches_outside:
            return
        column.heading(tr("Backup"))
        column.text(tr(BACKUP), 14)
        if advice := erasure_advice(context.host):
            column.text(advice, 14, "SemiBold")
        column.row(
            Button("export", tr("Export"), partial(export_backup, self)),
            Button("import", tr("Import"), partial(choose_file, context)),
        )

    def _add_switch(self, column: Column, name: str, label: str, detail: str = "") -> None:
        """For the setting of this name."""
        on = getattr(self.context.player.settings, name)
        flip = partial(self.context.player.change_settings, **{name: not on})
        below = column.painter.height(detail, column.width - 82, 13)
        height = 18 + 20 * column.painter.growth + below if detail else ROW
        column.row(Switch(name, label, flip, on, detail), height=height)

    def _set_volume(self, volume: int) -> None:
        """Off keeps the volume, for Home's Unmute to come back to."""
        player = self.context.player
        player.change_settings(sound=volume > 0, volume=volume or player.settings.volume)
        self.context.sounds.play("hint")


@cache
def _sample() -> BoardView:
    """A board on which the aids show."""
    puzzle = puzzle_from(".2..0... ..2..2.1 0..2.... .1..1.1.")
    return BoardView(puzzle, board_from(r"/\/\/.. \\//\\. //\\..."))
