"""`slant play` where it cannot: one plain line, and no traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.fixture
def refusal(tmp_path):
    def refusal(*arguments, status=2, **variables):
        environment = os.environ | {"SLANT_HOME": str(tmp_path / "home")} | variables
        done = subprocess.run(
            [sys.executable, MAIN, *arguments],
            env={name: value for name, value in environment.items() if value},
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert (done.returncode, done.stdout) == (status, "")
        assert not (tmp_path / "home").exists()
        (line,) = done.stderr.splitlines()
        return line

    return refusal


@pytest.mark.skipif(sys.platform != "linux" or Path("/dev/dri").exists(), reason="has a display")
def test_no_display(refusal):
    assert "no display" in refusal(
        SDL_VIDEODRIVER="", DISPLAY="", WAYLAND_DISPLAY="", XDG_RUNTIME_DIR=""
    )


def test_plain_pygame_over_pygame_ce(refusal, tmp_path):
    (tmp_path / "pygame.py").touch()
    assert "pip install pygame-ce" in refusal(PYTHONPATH=str(tmp_path))


def test_a_puzzle_with_no_solution(refusal):
    assert "no solution" in refusal("2x2:d0d", status=1)


def test_a_kiosk_file_with_a_bad_key(refusal, tmp_path):
    (tmp_path / "hall.toml").write_text("volume = 11", encoding="utf-16")
    assert "hall.toml: volume" in refusal("--kiosk", "--config", tmp_path / "hall.toml")


@pytest.mark.parametrize(
    ("name", "fault"), [("gone.png", "is not a file"), ("text.jpg", "is damaged")]
)
def test_a_kiosk_with_a_bad_logo(refusal, tmp_path, name, fault):
    (tmp_path / "hall.toml").write_text(f'logo = "{name}"')
    (tmp_path / "text.jpg").write_text("no picture")
    assert f"logo: {name} {fault}" in refusal("--kiosk", "--config", tmp_path / "hall.toml")
