"""Looks, timing and sound; and the one file that carries settings and results elsewhere."""

from functools import partial
from typing import TYPE_CHECKING

from game.profile.settings import HOLD_TIMES
from game.ui.column import Column
from game.ui.draw.widgets import Button
from game.ui.page import Page
from game.ui.scenes.importing import choose_file, hand_over

if TYPE_CHECKING:
    from game.ui.app import App

THEMES = {"system": "Auto", "light": "Light", "dark": "Dark", "contrast": "Contrast"}
MOTIONS = {"system": "Auto", "full": "Full", "reduced": "Reduced"}


def add_switch(column: Column, app: "App", name: str, label: str, detail: str = "") -> None:
    on = getattr(app.settings, name)
    column.switch(label, on, partial(app.player.change_settings, **{name: not on}), detail)


class SettingsPage(Page):
    title = "Settings"

    def build(self, column: Column) -> None:
        app, settings, change = self.app, self.app.settings, self.app.player.change_settings
        column.heading("Theme")
        column.choice(THEMES, settings.theme, lambda theme: change(theme=theme), "theme")
        column.heading("Motion")
        column.choice(MOTIONS, settings.motion, lambda motion: change(motion=motion), "motion")
        column.heading("Hold time")
        times = {ms: f"{ms / 1000:g} s" for ms in HOLD_TIMES}
        column.choice(times, settings.hold_ms, lambda ms: change(hold_ms=ms), "hold")
        column.y += 12
        add_switch(column, app, "sound", "Sound")
        add_switch(column, app, "hide_clock", "Hide the clock")
        if app.kiosk:
            return
        column.row(Button("Full screen", app.host.toggle_fullscreen))
        column.heading("Backup")
        column.text("Settings and results in one file. Importing adds its results to yours.", 14)
        column.row(
            Button("Export", lambda: hand_over(self, "slant-backup.json", app.player.export())),
            Button("Import", partial(choose_file, app)),
        )
