"""Everything that is not on the play screen."""

from functools import partial

from game.ui.column import Column
from game.ui.draw.widgets import Button
from game.ui.page import Sheet
from game.ui.scenes import visit


class Menu(Sheet):
    title = "Menu"
    width = 420

    def build(self, column: Column) -> None:
        app, kiosk = self.app, self.app.kiosk
        screens = {
            "Rush": "rush-lobby",
            "How to play": "help",
            "Lessons": "lessons",
            "Solver’s tools": "tools",
            "Settings": "settings",
        }
        if not kiosk:
            screens |= {
                "Calendar": "calendar",
                "Results": "results",
                "Open": "open",
                "Share": "share",
            }
        elif kiosk.address:
            screens["To your phone"] = "phone"
        screens["Unfinished"] = "unfinished"
        buttons = [Button("Daily puzzle", lambda: app.home().open_daily())]
        buttons += [Button(label, partial(visit, app, name)) for label, name in screens.items()]
        flip = partial(app.player.change_settings, sound=not app.settings.sound)
        buttons.append(Button("Mute" if app.settings.sound else "Unmute", flip, name="sound"))
        across = 3 if app.stage.area.h < 440 or (len(buttons) % 2 and column.width > 360) else 2
        column.grid(buttons, across)
