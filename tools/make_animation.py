"""The README's animation, played through the real loop: `python -m tools.make_animation`."""

import os
from pathlib import Path
from typing import Final

import pygame
from PIL import Image

from game.core.grid import BACKSLASH
from game.core.solver.walkthrough import walkthrough
from tools.driver import Driver
from tools.tour import deal

TARGET: Final = Path(__file__).parents[1] / "docs" / "play.gif"
MOST_BYTES: Final = 1_500_000
SIZE: Final = (720, 440)
FRAME_MS: Final = 50


class Camera:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.frames: list[Image.Image] = []

    def film(self, seconds: float) -> None:
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self.driver.frame(FRAME_MS / 1000)
            pixels = pygame.image.tobytes(self.driver.host.surface(), "RGB")
            self.frames.append(Image.frombytes("RGB", SIZE, pixels))

    def reason(self, moves: int, pace: float) -> None:
        """Clicks the next diagonals in the order that they can be found; a pace of 0 is unseen."""
        game = self.driver.board_screen.mode.game
        steps = [step for step in walkthrough(game.puzzle) if not game.board[step.cell]]
        for step in steps[:moves]:
            spot = self.driver.at(*game.puzzle.grid.cell_xy(step.cell))
            self.driver.tap(spot, button=1 if step.diagonal == BACKSLASH else 3)
            if pace:
                self.film(pace)
            else:
                self.driver.wait(1.5)


def play(camera: Camera) -> None:
    driver = camera.driver
    deal(driver, 7, 7, "easy", seed=5)
    camera.reason(27, pace=0)
    driver.wait(20)
    camera.reason(22, pace=0.25)
    camera.film(5)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    camera = Camera(Driver(SIZE))
    play(camera)
    # One palette for all, so that a frame need hold only what has changed.
    samples = camera.frames[::10]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * SIZE[1]))
    palette = strip.quantize(255)
    first, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in camera.frames
    )
    first.save(TARGET, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    size = TARGET.stat().st_size
    print(f"{TARGET.name}: {len(camera.frames) * FRAME_MS / 1000} s, {size // 1000} KB")
    if size > MOST_BYTES:
        raise SystemExit("That is too large for a README.")


if __name__ == "__main__":
    main()
