"""Every screen in every theme and language, into build/screenshots: `make screenshots`."""

import os
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.ui.toolkit.theme import THEMES
from tools import messages, tour
from tools.driver import Driver
from tools.tours.kiosk import KIOSK, KIOSK_SIZES, kiosk_tour

FOLDER = Path("build/screenshots")


def shoot(driver: Driver, stops: Iterator[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, name in enumerate(stops):
        driver.wait(1.2)  # let the animations end, and the mosaics come
        pygame.image.save(driver.picture(), folder / f"{number:02}-{name}.png")
    driver.close()


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for width, height in tour.SIZES:
        for theme in THEMES:
            driver = Driver((width, height))
            driver.app.player.change_settings(theme=theme)
            shoot(driver, tour.play_tour(driver), FOLDER / f"{width}x{height}-{theme}")
    for width, height in KIOSK_SIZES:
        driver = Driver((width, height), kiosk=KIOSK)
        shoot(driver, kiosk_tour(driver), FOLDER / f"{width}x{height}-kiosk")
    driver = Driver((1080, 1920), kiosk=KIOSK)
    shoot(driver, kiosk_tour(driver, is_lowered=True), FOLDER / "1080x1920-lowered")
    for width, height in ((360, 720), (1000, 720)):
        for code in messages.TRANSLATED:
            driver = Driver((width, height), language=code)
            shoot(driver, tour.play_tour(driver), FOLDER / f"{width}x{height}-{code}")
        driver = Driver((width, height))
        driver.app.player.change_settings(large_text=True)
        shoot(driver, tour.play_tour(driver), FOLDER / f"{width}x{height}-large-text")
    print(f"Screenshots are in {FOLDER}")


if __name__ == "__main__":
    main()
