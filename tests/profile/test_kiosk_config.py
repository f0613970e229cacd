import re
from pathlib import Path

import pytest

from game.core.puzzle import PuzzleError
from game.profile.kiosk_config import KioskConfig, read_kiosk_config


def test_an_empty_file_gives_the_defaults():
    assert read_kiosk_config("\ufeff# nothing\r\n") == KioskConfig()


def test_the_example_in_the_guide_reads():
    guide = (Path(__file__).parents[2] / "docs" / "kiosk.md").read_text(encoding="utf-8")
    config = read_kiosk_config(re.search(r"```toml\n(.*?)```", guide, re.DOTALL)[1])
    assert all(own != usual for own, usual in zip(config, KioskConfig(), strict=True))


def test_bands_and_pin_as_people_type_them():
    config = read_kiosk_config('bands = [" 8 × 6  Medium", "5X5 easy"]\npin = 1234')
    assert (config.bands, config.pin) == (((8, 6, "medium"), (5, 5, "easy")), "1234")


@pytest.mark.parametrize(
    "line",
    [
        "idle_seconds = 0",
        "idle_seconds = true",
        'volume = "loud"',
        "volume = nan",
        'pin = "12"',
        "pin = 0451",
        "bands = []",
        'bands = ["7x7 tricky"]',
        'bands = ["99x7 easy"]',
        'address = "example.org"',
        'address = "https://example.org/#kiosk"',
        "idle = 30",
    ],
)
def test_an_error_names_the_key(line):
    with pytest.raises(PuzzleError, match=f"^'?{line.split()[0]}'?: "):
        read_kiosk_config(f"# Hall\n{line}\n")
