"""Starting the game for a player at a desktop or in a browser."""

from functools import partial

from game.core.work import finish
from game.host.base import Host
from game.profile.band import FIRST_BAND, Band
from game.ui.app import App
from game.ui.dealing import new_attempt
from game.ui.draw.widgets import Message
from game.ui.scenes import screen_class, visit
from game.ui.scenes.play import PlayScene

LIKELY_SCREENS = ("size", "menu", "help")


def resume_or_begin(app: App, first_band: Band = FIRST_BAND) -> bool:
    """Put the saved game on screen, or a first one. True if there was none saved."""
    shelf = app.player.shelf
    attempt = shelf.current or finish(new_attempt(first_band, app.host.fresh_seed()))
    is_first = shelf.current is None
    if is_first:
        attempt = shelf.switch_to(attempt)
    app.begin(PlayScene(app, attempt))
    return is_first


def open_app(host: Host, rotate: int = 0) -> App:
    app = App(host, host.storage, rotate)
    if resume_or_begin(app):
        text = (
            "Fill each cell with a diagonal. Numbers count the diagonals that touch them. No loops!"
        )
        learn = partial(visit, app, "tutorial")
        app.play.say(Message("New to Slant?", text, "plain", "Learn in a minute", learn))
    if app.settings.sound:
        app.chores.append(app.sounds.load)
    app.chores += [
        lambda: app.play.hinter,
        app.player.catch_up,
        *(partial(screen_class, name) for name in LIKELY_SCREENS),
    ]
    return app
