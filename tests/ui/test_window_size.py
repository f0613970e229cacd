"""The size of the window on scaled displays, with SDL's answers as each system gives them."""

from unittest.mock import Mock

import pygame
import pytest

from game.host.desktop import DesktopHost
from game.host.storage import MemoryStorage


@pytest.fixture
def opened(monkeypatch):
    """The window's size in pixels."""

    def opened(driver, desktop, density, size=None, kiosk=False):
        def window(title="", size=(640, 480), **options):
            surface = pygame.Surface([round(side * density) for side in size], depth=8)
            return Mock(size=size, get_surface=lambda: surface)

        monkeypatch.setattr(pygame, "Window", window)
        monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        return DesktopHost(MemoryStorage(), size, kiosk).surface().size

    return opened


@pytest.mark.parametrize(
    ("driver", "desktop", "density", "pixels"),
    [
        ("windows", (1920, 1080), 1, (1000, 720)),
        ("windows", (1366, 768), 1, (1000, 672)),
        ("windows", (1920, 1080), 1.5, (1500, 936)),
        ("windows", (2560, 1600), 2, (2000, 1408)),
        ("windows", (3840, 2160), 1, (1800, 1296)),
        ("cocoa", (1280, 800), 2, (2000, 1440)),  # a Mac gives its desktop in points
        ("kmsdrm", (800, 480), 1, (800, 450)),
    ],
)
def test_the_usual_window_fits_the_screen(opened, driver, desktop, density, pixels):
    assert opened(driver, desktop, density) == pixels


def test_a_kiosk_is_the_size_of_a_scaled_screen(opened):
    assert opened("windows", (2560, 1600), 2, kiosk=True) == (2560, 1600)


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_size_that_is_asked_for_is_in_pixels(opened, kiosk):
    assert opened("windows", (2560, 1600), 2, (1920, 1080), kiosk) == (1920, 1080)
