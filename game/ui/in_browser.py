"""Runs the game in a web page, one turn of the loop for each animation frame."""

import asyncio
import traceback

from game.core.puzzle import PuzzleError
from game.host.browser import BrowserHost, show_failure
from game.modes.installation import Installation
from game.text import tr
from game.ui.shell.app import App


def start() -> None:
    asyncio.run(_visit())  # pygbag's version only schedules it, and returns at once


async def _visit() -> None:
    try:
        host = BrowserHost()
        if not host.is_kiosk() or await _run_kiosk(host):
            await _run(App(host, host.storage, Installation()), host)
    except Exception as error:  # uncaught, it would freeze the picture and say nothing
        traceback.print_exc()
        cause = f"{type(error).__name__}: {error}"
        advice = tr("Retry brings back your saved game. ({cause})", cause=cause)
        show_failure(tr("Slant has stopped"), advice)


async def _run_kiosk(host: BrowserHost) -> bool:
    """True once staff have quit it; False if it could not start."""
    from game.formats.decoding import clean_text
    from game.profile.kiosk_config import read_kiosk_config
    from game.ui.kiosk.app import KioskApp

    while (content := host.kiosk_file()) is None:
        await asyncio.sleep(0)
    try:
        config = read_kiosk_config(clean_text(content))
    except PuzzleError as error:
        show_failure(tr("The kiosk cannot start"), f"kiosk.toml: {error}")
        return False
    await _run(KioskApp(host, config), host)
    host.leave_kiosk()
    return True


async def _run(app: App, host: BrowserHost) -> None:
    try:
        app.frame()
        host.reveal()
        while app.running:
            if app.installation.reaches_outside:
                _offer_tab_exits(app, host)
            await asyncio.sleep(0)
            app.frame()
    finally:
        app.save()


def _offer_tab_exits(app: App, host: BrowserHost) -> None:
    """In a window Tab goes round for ever; in a page that would trap a keyboard user."""
    focus = app.screen.focus
    on_last = focus is not None and [each.id for each in app.controls()[-1:]] == [focus]
    host.set_tab_exits(backwards=focus is None, forwards=on_last)
