"""`slant play`: opens the window and runs the loop."""

import gc
import os
import signal
import time
from argparse import Namespace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Final

from game.cli.console import NOT_UNIQUE, say
from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.core.work import Work, finish
from game.formats.ghost import ghost_codes_in
from game.formats.tatham import write_id
from game.host import random_seed
from game.host.folder import FolderStorage, home_folder
from game.modes import dealing
from game.modes.capabilities import Capabilities
from game.modes.dealing import Given
from game.modes.free_play.mode import making
from game.profile.band import FIRST_BAND, Band
from game.profile.lists import keep_list
from game.text import tr, tr_plural
from game.text.languages import ENGLISH, speaking

if TYPE_CHECKING:
    from pygame import Surface

    from game.profile.kiosk_config import KioskConfig

# A board this small is quick to make, and may be too small for its tier: an error for the terminal.
MADE_BEFORE_OPENING: Final = 200
# Likewise a puzzle that is soon seen to have no solution. A slower check goes on in the window.
SECONDS_BEFORE_OPENING: Final = 0.3


def run(options: Namespace) -> int:
    return open_window(options, [] if options.puzzle is None else _games(options.puzzle))


def _games(source: str) -> list[Game]:
    from game.cli.sources import read_source  # resuming has no use for the readers

    games = read_source(source)
    if (count := len(games)) > 1:
        notice = tr_plural(
            "opening the first of {count} puzzle", "opening the first of {count} puzzles", count
        )
        say(notice)
    return games


def open_window(options: Namespace, games: list[Game]) -> int:
    gc.disable()  # starting up makes many objects and no garbage
    _require_pygame_ce()
    from game.host.desktop import DesktopHost, DisplayError
    from game.ui.shell.app import App

    kiosk = _kiosk_config(options.config) if options.kiosk else None
    seed, language = options.seed, options.language
    is_new = options.size or options.difficulty or options.style or options.symmetric
    given, work = None, None
    if games:
        ghost_code = ghost_codes_in(options.puzzle).get(write_id(games[0].puzzle))
        work = dealing.validate_import(games[0], date.today(), ghost_code)
        try:
            given = _if_quick(work)
        except PuzzleError as error:
            say(str(error))
            return NOT_UNIQUE
    elif is_new or seed is not None:
        from game.cli.generate import maker

        columns, rows = options.size or FIRST_BAND[:2]
        band = Band(columns, rows, options.difficulty or FIRST_BAND.tier)
        work = dealing.seeded(band, random_seed() if seed is None else seed, maker(options))
        given = finish(work) if columns * rows <= MADE_BEFORE_OPENING else None

    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):  # before SDL starts, or it would claim them
        signal.signal(number, lambda received, _: signals.append(received))
    try:
        storage = FolderStorage(home_folder())
        storage.remove_abandoned_drafts()
        host = DesktopHost(storage, options.window, options.kiosk)
    except DisplayError as error:
        raise PuzzleError(str(error)) from error

    if kiosk:
        from game.host.watchdog import Watchdog
        from game.ui.kiosk.app import KioskApp

        app: App = KioskApp(host, *kiosk, options.rotate, language, Watchdog().beat)
    else:
        app = App(host, host.storage, Capabilities(language=language), options.rotate)
        keep_list(app.store, games, {})
        open_given = app.home().open_given
        if given:
            open_given(given)
        elif work:
            title = tr("Checking the puzzle…") if games else making(band)
            app.home().deal.start(work, open_given, title)
        elif options.daily:
            app.home().open_daily(linked=True)
    gc.freeze()  # so that no collection in mid-drag has to walk them all
    gc.enable()
    try:
        while app.running and not signals:
            app.frame()
            host.wait_for_next_frame(app.rest)
    finally:
        app.quit()
    if app.notices.saving_fails:
        with speaking(language or ENGLISH):
            say(tr("the latest progress could not be saved"))
    return 0


def _if_quick(work: Work[Given]) -> Given | None:
    deadline = time.process_time() + SECONDS_BEFORE_OPENING
    try:
        while time.process_time() < deadline:
            next(work)
    except StopIteration as stop:
        given: Given = stop.value
        return given
    return None


def _require_pygame_ce() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    cure = tr("run `pip uninstall -y pygame pygame-ce`, then `pip install pygame-ce`")
    try:
        import pygame
    except ImportError as error:
        raise PuzzleError(tr("pygame-ce is missing or broken: {cure}", cure=cure)) from error
    if not getattr(pygame, "IS_CE", False):
        reason = tr("Slant needs pygame-ce, but plain pygame has replaced it: {cure}", cure=cure)
        raise PuzzleError(reason)


def _kiosk_config(chosen: Path | None) -> "tuple[KioskConfig, Surface | None]":
    """With its logo."""
    from game.host.files import read_file
    from game.host.logo import read_logo
    from game.profile.kiosk_config import KioskConfig, read_kiosk_config

    path = chosen or home_folder() / "kiosk.toml"
    if chosen is None and not os.path.exists(path):
        return KioskConfig(), None
    kind, data = read_file(str(path))
    if kind == "failure":
        raise PuzzleError(str(data))
    try:
        config = read_kiosk_config(data)
        return config, read_logo(path.parent / config.logo) if config.logo else None
    except PuzzleError as error:
        raise PuzzleError(f"{path}: {error}") from error
