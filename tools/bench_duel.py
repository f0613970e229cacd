"""A duel's frames at their busiest, beside a bare fill and flip, at 1920x1080 under Xvfb."""

import gc
import random

import pygame

from game.modes.duel import Phase
from game.ui.framework.routes import To
from game.ui.screens.duel.looks import SIDES
from game.ui.toolkit.box import Spot
from tools.bench_play import SIZE, bare_frames, milliseconds, real_display, report_against_bare
from tools.driver import Driver
from tools.tours.duel import duel_screen, fill, spot_of, wait_for

GOAL = 3
MATCHES = 3
STROKES_A_ROUND = 8
FRAMES_A_STROKE = 40
FRAMES_A_CELL = 3  # twenty cells a second for each player, which keeps the most sparks in the air
FRAMES_OF_A_WIN = 60


def scribble(driver: Driver, chance: random.Random) -> list[float]:
    """Both players drag at once, so both boards fill with sparks, clashes and loops."""
    cells = len(duel_screen(driver).duel.racers[0].game.board)
    step = duel_screen(driver).lanes[0].box_of(0).w / FRAMES_A_CELL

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
        times.append(milliseconds(driver.frame))
    return times


def bench(driver: Driver) -> None:
    chance = random.Random(1)
    bare: list[float] = []
    racing: list[float] = []
    winning: list[float] = []
    driver.app.open(To.DUEL_LOBBY)
    driver.press("start")
    for winner, onward in ((0, "next"), (1, "next"), (0, "again")) * MATCHES:
        wait_for(driver, Phase.RACING)
        for _ in range(STROKES_A_ROUND):
            bare += bare_frames(driver, FRAMES_A_STROKE)
            driver.app.draw()
            racing += scribble(driver, chance)
        fill(driver, winner)
        winning += [milliseconds(driver.frame) for _ in range(FRAMES_OF_A_WIN)]
        if onward == "again":
            wait_for(driver, Phase.MATCH_OVER)
            winning += [milliseconds(driver.frame) for _ in range(2 * FRAMES_OF_A_WIN)]
        driver.press(onward)
    report_against_bare("duel frame, both drawing", racing, bare, GOAL)
    report_against_bare("duel frame, celebrating", winning, bare, GOAL)


def main() -> None:
    with real_display():
        driver = Driver(SIZE)  # on its own clock, so that effects last as many frames as at 60 Hz
        driver.finger = True
        gc.freeze()  # as the command does
        driver.wait(2)
        bench(driver)


if __name__ == "__main__":
    main()
