"""The game's frames beside a bare fill and flip, in a real 1920×1080 window under Xvfb."""

import gc
import itertools
import os
import random
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import pygame

from game.core.game import Game
from game.core.generator import generate
from game.core.generator.bands import STANDARD_SIZES
from game.core.work import finish
from game.host.desktop import DesktopHost
from game.host.folder import FolderStorage
from game.modes.capabilities import Capabilities
from game.modes.duel.match import Phase
from game.profile.attempt import Attempt
from game.profile.band import Band
from game.profile.kiosk_config import KioskConfig
from game.profile.learning import LEARNING
from game.profile.player import Player
from game.profile.store import Store
from game.profile.venue.display import MOST_MOSAICS
from game.ui.framework.routes import To
from game.ui.kiosk.attract import HANGING_SECONDS, WAVE_SECONDS
from game.ui.screens.duel.looks import SIDES
from game.ui.screens.play.result import END
from game.ui.shell.app import App
from game.ui.toolkit.box import Spot
from tools.bench.ribbons import busiest_cells
from tools.bench.rush_bot import busy_play
from tools.bench.timing import Figure, elapsed, percentile_99, ratio
from tools.driver import FRAME, Driver
from tools.tour import deal
from tools.tours.duel import duel_screen, fill, spot_of, wait_for
from tools.tours.kiosk import KIOSK, fill_the_wall, wait_for_scene
from tools.tours.learning import solve_as_a_learner
from tools.xvfb import virtual_display

SIZE = (1920, 1080)
RUSH_ROUNDS = 60
FRAMES_A_RUSH_ROUND = 100
MATCHES = 3
STROKES_A_ROUND = 8
FRAMES_A_STROKE = 40
FRAMES_A_CELL = 3  # twenty cells a second for each player, which keeps the most sparks in the air
FRAMES_OF_A_WIN = 60
MOSAICS = 31
STUDIED = ((10, "medium", "pair"), (10, "hard", "link"), (10, "expert", "what-if"))


@contextmanager
def real_display() -> Iterator[Path]:
    """Yields a folder for saves."""
    with virtual_display(*SIZE) as display, tempfile.TemporaryDirectory() as folder:
        os.environ |= {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        # The bare program gets the game's quicker way to the screen.
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        try:
            yield Path(folder)
        finally:
            pygame.quit()  # Xlib ends the process if its server goes first


def start_game(folder: Path, kiosk: KioskConfig | None = None) -> Driver:
    driver = Driver(SIZE, FolderStorage(folder), kiosk)
    gc.freeze()  # as the command does
    driver.wait(2)
    return driver


def bare_frames(driver: Driver, count: int) -> list[float]:
    """The times of a plain fill and flip. The game is put back as it was, its clock too."""
    window, began = driver.host.window, driver.host.now()

    def fill_and_flip() -> None:
        window.get_surface().fill("white")
        window.flip()

    times = [elapsed(fill_and_flip) for _ in range(count)]
    driver.app.renderer.forget()
    driver.app.draw()
    driver.host.time -= driver.host.now() - began
    return times


def presses(driver: Driver) -> Figure:
    deal(driver, 10, 10, "easy")
    answered = 0
    for cell in range(100):
        spot = driver.at(cell % 10, cell // 10)
        pixel = [round(each * driver.app.painter.scale) for each in spot]
        before, shown = driver.host.surface().get_at(pixel), driver.host.presented
        driver.point("down", spot)
        answered += driver.host.presented > shown and driver.host.surface().get_at(pixel) != before
        driver.point("up", spot)
    return Figure("presses not shown in their frame", 100 - answered, "of 100")


def drags(driver: Driver, side: int) -> Figure:
    """Scribbles at half a cell a frame or more, so the board fills with clashes and loops."""
    deal(driver, side, side, "easy")
    chance, ours, bare = random.Random(side), [], []
    for stroke in range(60):
        bare += bare_frames(driver, 40)
        x, y, to_x, to_y = (chance.uniform(0, side - 1) for _ in range(4))
        driver.point("down", driver.at(x, y), button=1 + 2 * (stroke % 2))
        for _ in range(40):
            if (left := abs(to_x - x) + abs(to_y - y)) < 1:
                to_x, to_y, left = chance.uniform(0, side - 1), chance.uniform(0, side - 1), side
            x, y = x + (to_x - x) / left * 0.8, y + (to_y - y) / left * 0.8
            driver.post_pointer("move", driver.at(x, y), None)
            ours.append(elapsed(driver.frame))
        driver.point("up", driver.at(x, y), button=1 + 2 * (stroke % 2))
        driver.wait(0.3)
    return ratio(f"drag, {side}×{side}", percentile_99(ours), percentile_99(bare))


def ribbons(driver: Driver, side: int) -> Iterator[Figure]:
    """On a board with one gap, a drag opens and closes the longest ribbon twice a second."""
    ours, winning, bare = [], [], []
    for seed in range(3):
        deal(driver, side, side, "easy", seed)
        solution, controller = driver.solution(), driver.app.play.controller
        cell, gap = busiest_cells(driver.app.free_play.game.puzzle.grid, solution)
        driver.play({each: diagonal for each, diagonal in enumerate(solution) if each != gap})
        driver.wait(1)
        for turn in range(20):
            bare += bare_frames(driver, 30)
            drag = partial(controller.preview, "drag", {cell: solution[cell] * (turn % 2)})
            ours += frames_from(driver, drag, 30)
        controller.drop("drag")
        winning += frames_from(
            driver, partial(driver.play, {gap: solution[gap]}), round(END / FRAME)
        )
    yield ratio(f"ribbons, {side}×{side}", percentile_99(ours), percentile_99(bare))
    yield dropped_frames(f"a {side}×{side} win", winning)


def frames_from(driver: Driver, act: Callable[[], object], count: int) -> list[float]:
    """Long work keeps to its budget, and effects last as many frames as at 60 Hz."""
    times = [elapsed(act)] + [0.0] * (count - 1)
    for place in range(count):
        times[place] += (took := elapsed(driver.frame))
        driver.host.time -= min(took / 1000, FRAME)
    return times


def wall(driver: Driver) -> Figure:
    """The slowest frame from a press on Results until its mosaics are all there."""
    for seed in range(MOSAICS):
        deal(driver, 7, 7, "easy", seed)
        driver.play(dict(enumerate(driver.solution())))
    driver.press("menu")
    driver.wait(1)
    bare = bare_frames(driver, 200)
    spot = driver.control("results").box.centre
    driver.point("down", spot)
    driver.post_pointer("up", spot, None)
    times = [elapsed(driver.frame) for _ in range(2 * MOSAICS)]
    shown = [each for each in driver.app.controls() if each.id.startswith("mosaic")]
    assert len(shown) == MOSAICS
    return ratio("31 mosaics, slowest frame", max(times), percentile_99(bare))


def frames_after(driver: Driver, button: str) -> list[float]:
    """The frames from a press until its work is done and saved."""
    driver.pause()
    spot, times = driver.control(button).box.centre, []
    for phase in ("down", "up"):
        driver.post_pointer(phase, spot, None)
        times.append(elapsed(driver.frame))
    while driver.app.stack.is_busy:
        times.append(elapsed(driver.frame))
    return [*times, elapsed(lambda: driver.frame(0.3))]


def dropped_frames(button: str, times: list[float]) -> Figure:
    dropped = sum(each > FRAME * 1000 for each in times)
    detail = f"{dropped} of {len(times)}; slowest {max(times):.1f} ms"
    return Figure(f"{button}, % of frames dropped", 100 * dropped / len(times), detail)


def buttons(driver: Driver) -> Iterator[Figure]:
    times = []
    for tier in ("easy", "medium", "hard"):
        for seed in range(3):
            deal(driver, 10, 10, tier, seed)
            while not driver.app.free_play.won:
                times += frames_after(driver, "hint")
    yield dropped_frames("Hint", times)
    times = []
    for size in STANDARD_SIZES:
        for tier in ("easy", "medium"):
            driver.app.home().new_puzzle(Band(*size, tier))
            driver.settle()
            for _ in range(10):
                driver.play({0: 1})  # a begun game has to be put aside, which costs more
                driver.press("tools")
                times += frames_after(driver, "new")
    yield dropped_frames("New", times)


def studying(driver: Driver) -> Figure:
    """With Next pressed at once: from the new board until the slow solve is studied and saved."""
    times, mode = [], driver.app.free_play
    for seed, (side, tier, idea) in enumerate(STUDIED * 3, 100):  # none was solved before
        deal(driver, side, side, tier, seed)
        solve_as_a_learner(mode, idea)
        driver.app.stack.handle_events()  # of the whole solve, which had no frames
        driver.app.draw()
        before = driver.app.store.get(LEARNING)
        mode.new_puzzle()
        driver.settle()  # the deal is not the study, which waits for it
        while driver.app.store.get(LEARNING).evidence == before.evidence:
            times.append(elapsed(driver.frame))
        times.append(elapsed(lambda: driver.frame(0.3)))
    return dropped_frames("studying a solve", times)


def many_games(folder: Path) -> Iterator[Figure]:
    """Each is a 10x10 with 40 moves."""
    starts, scrolls = [], []
    for count in (40, 400):
        storage = FolderStorage(folder / str(count))
        player = Player(Store(storage, print))
        for seed in range(count + 1):
            game = Game(finish(generate(10, 10, "easy", seed)))
            for cell in range(40):
                game.play({cell: 1})
            player.shelf.switch_to(Attempt(game, "easy"))
        player.save()
        starts.append(median(start_up(storage) for _ in range(9)))
        driver = Driver((1000, 720), storage)
        driver.app.open(To.UNFINISHED)
        driver.wait(1)
        scroll = partial(driver.send, pygame.MOUSEWHEEL, y=-0.2)
        scrolls.append(median(elapsed(scroll) for _ in range(100)))
        driver.close()
    yield ratio("start with 400 games", starts[1], starts[0])
    yield ratio("scroll with 400 games", scrolls[1], scrolls[0])


def start_up(storage: FolderStorage) -> float:
    """From an empty window to the first frame, with the code loaded."""
    host = DesktopHost(storage, (1000, 720))
    took = elapsed(lambda: App(host, storage, Capabilities()).frame())
    host.window.destroy()
    return took


def rush(driver: Driver) -> Figure:
    driver.host.run_in_real_time()
    play, ours, bare = busy_play(driver.app), [], []
    for _ in range(RUSH_ROUNDS):
        for _ in itertools.islice(play, FRAMES_A_RUSH_ROUND):
            ours.append(elapsed(driver.frame))
        bare += bare_frames(driver, FRAMES_A_RUSH_ROUND)
    return ratio("Rush at its busiest", percentile_99(ours), percentile_99(bare))


def scribble(driver: Driver, chance: random.Random) -> list[float]:
    """Both players drag at once, so both boards fill with sparks, clashes and loops."""
    cells = len(duel_screen(driver).duel.racers[0].game.board)
    step = duel_screen(driver).lanes[0].controller.view.viewport.box_of_cell(0).w / FRAMES_A_CELL

    def somewhere(side: int) -> Spot:
        return spot_of(driver, side, chance.randrange(cells))

    spots = [pygame.Vector2(somewhere(side)) for side in SIDES]
    goals, times = [somewhere(side) for side in SIDES], []
    for phase in ("down", *["move"] * (FRAMES_A_STROKE - 2), "up"):
        for side, spot in enumerate(spots):
            driver.post_pointer(phase, (spot.x, spot.y), finger=side)
            spot.move_towards_ip(goals[side], step)
            if spot.distance_to(goals[side]) < step:
                goals[side] = somewhere(side)
        times.append(elapsed(driver.frame))
    return times


def duel(driver: Driver) -> Iterator[Figure]:
    """On the driver's own clock, so that effects last as many frames as at 60 Hz."""
    driver.finger = True
    chance = random.Random(1)
    bare, racing, winning = [], [], []
    driver.app.open(To.DUEL_LOBBY)
    driver.press("start")
    for winner, onward in ((0, "next"), (1, "next"), (0, "again")) * MATCHES:
        wait_for(driver, Phase.RACING)
        for _ in range(STROKES_A_ROUND):
            bare += bare_frames(driver, FRAMES_A_STROKE)
            racing += scribble(driver, chance)
        fill(driver, winner)
        winning += [elapsed(driver.frame) for _ in range(FRAMES_OF_A_WIN)]
        if onward == "again":
            wait_for(driver, Phase.MATCH_OVER)
            winning += [elapsed(driver.frame) for _ in range(2 * FRAMES_OF_A_WIN)]
        driver.press(onward)
    yield ratio("Duel, both drawing", percentile_99(racing), percentile_99(bare))
    yield ratio("Duel, celebrating", percentile_99(winning), percentile_99(bare))


def attract(driver: Driver) -> Iterator[Figure]:
    """Each scene from its start, with a full wall."""
    fill_the_wall(driver, 2 * MOST_MOSAICS)
    for scene, seconds in (("wall", HANGING_SECONDS), ("mosaic", 2.9 * WAVE_SECONDS)):
        wait_for_scene(driver, scene)
        times = [elapsed(driver.frame) for _ in range(round(seconds / FRAME))]
        bare = percentile_99(bare_frames(driver, 600))
        yield ratio(f"attract screen, {scene}", percentile_99(times), bare)


def measure() -> Iterator[Figure]:
    with real_display() as folder:
        driver = start_game(folder / "frames")
        driver.host.run_in_real_time()
        yield presses(driver)
        yield drags(driver, 10)
        yield drags(driver, 30)
        yield from buttons(driver)
        yield studying(driver)
        driver.close()
        driver = start_game(folder / "ribbons")
        driver.host.run_in_real_time()
        yield from ribbons(driver, 10)
        yield from ribbons(driver, 30)
        driver.close()
        yield wall(driver := start_game(folder / "wall"))
        driver.close()
        yield from many_games(folder)
        yield rush(driver := start_game(folder / "rush"))
        driver.close()
        yield from attract(driver := start_game(folder / "kiosk", KIOSK))
        driver.close()
        yield from duel(start_game(folder / "duel"))
