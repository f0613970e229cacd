"""`slant play`: opens the window and runs the loop."""

import gc
import os
import signal
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.console import NOT_UNIQUE, say
from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.core.work import finish
from game.host import random_seed
from game.host.folder import FolderStorage, home_folder

if TYPE_CHECKING:
    from game.profile.kiosk_config import KioskConfig

# A board this small is quick to make, and may be too small for its tier: an error for the terminal.
MADE_BEFORE_OPENING = 200
REINSTALL = "run `pip uninstall -y pygame pygame-ce`, then `pip install pygame-ce`"


def run(
    *,
    game: Game | None,
    size: tuple[int, int] | None,
    difficulty: str | None,
    seed: int | None,
    daily: bool,
    window: tuple[int, int] | None,
    kiosk: bool,
    rotate: int,
    config: Path | None,
) -> int:
    gc.disable()  # starting up makes many objects and no garbage
    _require_pygame_ce()
    from game.host.desktop import DesktopHost, DisplayError
    from game.profile.band import FIRST_BAND, Band
    from game.ui import dealing, launch
    from game.ui.app import App

    kiosk_config = _kiosk_config(config) if kiosk else None
    band = Band(*(size or FIRST_BAND[:2]), difficulty or FIRST_BAND.tier)
    wanted = None
    if size or difficulty or seed is not None:
        wanted = dealing.new_attempt(band, random_seed() if seed is None else seed)
    given = None
    if game:
        from game.ui.vetting import vetted_attempt

        try:
            given = finish(vetted_attempt(game))
        except PuzzleError as error:
            say(str(error))
            return NOT_UNIQUE
    if wanted and band.columns * band.rows <= MADE_BEFORE_OPENING:
        given = finish(wanted)

    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):  # before SDL starts, or it would claim them
        signal.signal(number, lambda received, _: signals.append(received))
    try:
        host = DesktopHost(FolderStorage(home_folder()), window, kiosk)
    except DisplayError as error:
        raise PuzzleError(str(error)) from error

    if kiosk_config:
        from game.ui.kiosk.app import KioskApp

        app: App = KioskApp(host, kiosk_config, rotate)
    else:
        app = launch.open_app(host, rotate)
        if given:
            app.play.open_given(given)
        elif daily:
            app.play.open_daily()
        elif wanted:
            app.play.start("deal", f"Making {band}…", wanted, app.play.open_given)
    gc.freeze()  # so that no collection in mid-drag has to walk them all
    gc.enable()
    try:
        while app.running and not signals:
            app.frame()
            host.wait_for_next_frame()
    finally:
        app.quit()
    return 0


def _require_pygame_ce() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError as error:
        raise PuzzleError(f"pygame-ce is missing or broken: {REINSTALL}") from error
    if not getattr(pygame, "IS_CE", False):
        raise PuzzleError(f"Slant needs pygame-ce, but plain pygame has replaced it: {REINSTALL}")


def _kiosk_config(chosen: Path | None) -> "KioskConfig":
    from game.formats.decoding import clean_text
    from game.host.files import read_file
    from game.profile.kiosk_config import KioskConfig, read_kiosk_config

    path = chosen or home_folder() / "kiosk.toml"
    if chosen is None and not os.path.exists(path):
        return KioskConfig()
    kind, data = read_file(str(path))
    if kind == "failure":
        raise PuzzleError(str(data))
    try:
        return read_kiosk_config(clean_text(data))
    except PuzzleError as error:
        raise PuzzleError(f"{path}: {error}") from error
