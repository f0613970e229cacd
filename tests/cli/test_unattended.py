"""What a kiosk's operator relies on: the heartbeat, the logo's checks, and the counts."""

import os
import socket
import subprocess
import sys
import tempfile
from datetime import date
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.cli.main import main
from game.core.puzzle import PuzzleError
from game.host.folder import FolderStorage
from game.host.logo import read_logo
from game.host.storage import MemoryStorage
from game.profile.kiosk_config import KioskConfig
from game.profile.store import Store
from game.profile.venue.counts import Counts
from game.ui.kiosk.app import KioskApp
from tools.driver import ScriptedHost

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
@pytest.mark.parametrize("is_abstract", [False, True])
def test_a_running_kiosk_beats(is_abstract):
    with (
        tempfile.TemporaryDirectory() as home,  # a socket's path must be short
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager,
    ):
        manager.bind("\0" * is_abstract + f"{home}/notify")
        manager.settimeout(60)
        own = {"SLANT_HOME": home, "NOTIFY_SOCKET": "@" * is_abstract + f"{home}/notify"}
        command = [sys.executable, MAIN, "--kiosk", "--window", "800x480"]
        with subprocess.Popen(command, env=os.environ | own) as kiosk:
            try:
                assert [manager.recv(100) for _ in range(2)] == [b"READY=1\nWATCHDOG=1"] * 2
            finally:
                kiosk.terminate()
        assert kiosk.returncode == 0


def test_a_frame_that_fails_has_no_beat(monkeypatch):
    host, beats = ScriptedHost(MemoryStorage(), (800, 480)), []
    app = KioskApp(host, KioskConfig(), heartbeat=lambda: beats.append(host.time))
    app.frame()
    monkeypatch.setattr(app, "draw", lambda: 1 / 0)
    for _ in range(3):
        app.stack.invalidate()
        app.frame()
    host.window.destroy()
    assert len(beats) == 1


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        *(("a.png", each) for each in ("RGBA", "RGB", "P", "L", "LA", "1")),
        ("a.jpg", "RGB"),
        ("a.jpg", "L"),
        ("a.jpg", "CMYK"),
    ],
)
def test_a_logo_is_read_however_it_was_saved(tmp_path, name, mode):
    Image.new("RGB", (40, 20), "white").convert(mode).save(tmp_path / name)
    logo = read_logo(tmp_path / name)
    assert pygame.transform.smoothscale(logo, (4, 2)).get_at((1, 1)) == pytest.approx(
        [255] * 4, abs=4
    )


@pytest.mark.parametrize(
    ("name", "size", "kept", "fault"),
    [
        ("a.png", (50, 50), 0, "is damaged"),
        ("a.png", (50, 50), 60, "is damaged"),
        ("a.png", (5001, 1), None, "is over"),
        ("a.jpg", (1, 5001), None, "is over"),
    ],
)
def test_a_bad_logo_is_named(tmp_path, name, size, kept, fault):
    Image.new("RGB", size, "red").save(path := tmp_path / name)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(PuzzleError, match=f"logo: {name} {fault}"):
        read_logo(path)


def test_the_counts_as_csv_add_up_restarts_and_change_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SLANT_HOME", str(tmp_path))
    assert main(["counts"]) == 2 and "has no counts" in capsys.readouterr().err
    for day, what in ((15, "runs"), (14, "visits"), (14, "visits"), (14, "solves")):
        Counts(Store(FolderStorage(tmp_path), print)).add(date(2026, 3, day), what)
    assert main(["counts"]) == 0
    assert capsys.readouterr().out == "day,visits,solves,runs\n2026-03-14,2,1,0\n2026-03-15,0,0,1\n"
    (tmp_path / "counts.9-a.json").write_text("{")
    files = sorted(tmp_path.iterdir())
    assert (main(["counts"]), capsys.readouterr().out) == (2, "")
    assert sorted(tmp_path.iterdir()) == files
