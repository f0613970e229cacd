import pytest

from tools.driver import Driver
from tools.tour import deal


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts games, and closes their windows afterwards."""
    for home in ("HOME", "USERPROFILE"):  # where the file chooser begins
        monkeypatch.setenv(home, str(tmp_path))
    drivers = []

    def start(*args, **options):
        drivers.append(Driver(*args, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def game(start):
    driver = start()
    deal(driver, 5, 5, "easy")
    return driver


@pytest.fixture(params=["mouse", "finger"])
def either(request, game):
    game.finger = request.param == "finger"
    return game
