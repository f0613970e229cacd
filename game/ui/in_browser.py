"""Runs the game in a web page, one turn of the loop for each animation frame."""

import gc
from collections.abc import Callable, Generator, Iterator

from game.core.puzzle import PuzzleError
from game.formats.tatham import write_id
from game.host.browser import BrowserHost, Showing
from game.host.browser_page import WebPage, pygbag_page, pyodide_page
from game.modes.capabilities import Capabilities
from game.text import tr
from game.text.languages import language
from game.ui.shell.app import App


def start() -> None:
    """Under pygbag, whose event loop turns once an animation frame."""
    import asyncio

    async def turn_by_turn() -> None:
        for _ in _visit(pygbag_page()):
            await asyncio.sleep(0)

    asyncio.run(turn_by_turn())  # pygbag's version only schedules it, and returns at once


def start_directly() -> Callable[[], bool]:
    """Under plain Pyodide. The page calls the result once an animation frame, until it is False."""
    turns = _visit(pyodide_page())
    return lambda: next(turns, False) is None


def _visit(page: WebPage) -> Iterator[None]:
    try:
        host = BrowserHost(page)
        if not host.is_kiosk() or (yield from _run_kiosk(host, page)):
            yield from _run(App(host, host.storage, Capabilities()), host)
    except Exception as error:  # uncaught, it would freeze the picture and say nothing
        import traceback

        traceback.print_exc()
        cause = f"{type(error).__name__}: {error}"
        advice = tr("Retry brings back your saved game. ({cause})", cause=cause)
        page.show_failure(tr("Slant has stopped"), advice)


def _run_kiosk(host: BrowserHost, page: WebPage) -> Generator[None, None, bool]:
    """True once staff have quit it; False if it could not start."""
    from game.profile.kiosk_config import read_kiosk_config
    from game.ui.kiosk.app import KioskApp

    while (content := host.kiosk_file()) is None:
        yield
    try:
        config = read_kiosk_config(content)
    except PuzzleError as error:
        page.show_failure(tr("The kiosk cannot start"), f"kiosk.toml: {error}")
        return False
    logo = None
    while config.logo and (logo := host.kiosk_logo(config.logo)) is None:
        yield
    yield from _run(KioskApp(host, config, logo), host)
    host.leave_kiosk()
    return True


def _run(app: App, host: BrowserHost) -> Iterator[None]:
    failures: list[Exception] = []

    def act_on_gesture() -> None:
        try:
            app.take_input()
            host.follow(_showing(app))
        except Exception as error:  # the loop reports it
            failures.append(error)

    if app.capabilities.reaches_outside:
        host.during_gesture = act_on_gesture
    try:
        while not app.appearance.follow_language():
            yield
        host.set_language(language())
        app.frame()
        host.reveal()
        gc.freeze()  # or each full collection would walk all that start-up made
        gc.enable()
        while app.running:
            host.follow(_showing(app))
            if app.rest:
                host.rest(app.rest)
            yield
            if failures:
                raise failures[0]
            app.frame()
    finally:
        app.save()


def _showing(app: App) -> Showing:
    # In a window Tab goes round for ever; in a page that would trap a keyboard user.
    focus = app.screen.focus
    on_last = focus is not None and [each.id for each in app.controls()[-1:]] == [focus]
    return Showing(
        screens=app.stack.depth,
        puzzle=write_id(app.free_play.game.puzzle),
        is_playing=app.screen.is_play,
        tab_leaves_backwards=focus is None,
        tab_leaves_forwards=on_last,
    )
