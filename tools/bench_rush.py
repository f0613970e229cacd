"""Rush's frames with effects at their busiest, beside a bare fill and flip, under Xvfb."""

import gc
import itertools
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Final

import pygame

from game.core.grid import EMPTY, opposite
from game.modes.rush.numbers import LAST_SECONDS
from game.ui.framework.routes import To
from game.ui.screens.rush.run import RushScreen
from game.ui.shell.app import App

GOAL: Final = 3
FRAMES_A_MOVE: Final = 12  # five diagonals a second
MOVES_A_SLIP: Final = 40
ROUNDS: Final = 60
FRAMES_A_ROUND: Final = 100


def busy_play(app: App) -> Iterator[None]:
    """Plays without end; take one step before each frame.

    The bot is faster than anyone, slips now and then, and is kept in the last seconds, so that
    sparks, tags, glow, the counting score and the swelling clock are all at work together.
    """
    app.open(To.RUSH)
    screen = app.screen
    if not isinstance(screen, RushScreen):
        raise LookupError("Rush did not open")
    rush = screen.mode
    for move in itertools.count(1):
        if not LAST_SECONDS - 3 < rush.run.seconds <= LAST_SECONDS:
            rush.run = rush.run._replace(seconds=LAST_SECONDS)
        if rush.takes_moves and EMPTY in rush.game.board:
            cell = rush.game.board.index(EMPTY)
            right = rush.board.solution[cell]
            screen.editor.play({cell: right if move % MOVES_A_SLIP else opposite(right)})
            app.stack.invalidate()
        yield from itertools.repeat(None, FRAMES_A_MOVE)


def main() -> None:
    # A browser, which shares `busy_play`, has none of these.
    from game.host.folder import FolderStorage
    from tools.bench_play import SIZE, milliseconds, percentile_99, report
    from tools.driver import Driver
    from tools.xvfb import virtual_display

    with virtual_display(*SIZE) as display, tempfile.TemporaryDirectory() as folder:
        os.environ |= {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        driver = Driver(SIZE, FolderStorage(Path(folder)))
        driver.host.run_in_real_time()
        driver.wait(2)
        gc.freeze()  # as the command does
        window, play, ours, bare = driver.host.window, busy_play(driver.app), [], []

        def fill_and_flip() -> None:
            window.get_surface().fill("white")
            window.flip()

        for _ in range(ROUNDS):
            for _ in itertools.islice(play, FRAMES_A_ROUND):
                ours.append(milliseconds(driver.frame))
            began = driver.host.now()
            bare += [milliseconds(fill_and_flip) for _ in range(FRAMES_A_ROUND)]
            driver.app.stage.forget()  # the bare frames have painted over it
            driver.app.draw()
            driver.host.time -= driver.host.now() - began
        own, other = percentile_99(ours), percentile_99(bare)
        measured = f"{own / other:.2f}x: {own:.1f} ms against {other:.1f} ms"
        report("Rush at its busiest, p99", measured, f"{GOAL}x", own <= GOAL * other)
        pygame.quit()


if __name__ == "__main__":
    main()
