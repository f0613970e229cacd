"""The archives that players get, on Linux and under Wine, driven from outside."""

import json
import math
import os
import re
import struct
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pypdf
import pytest
import zxingcpp
from pygame.transform import average_color

from game import __version__
from game.profile.kiosk_config import KioskConfig
from tests.waiting import PATIENCE_SECONDS, eventually
from tools.driver import Driver

on_linux = pytest.mark.parametrize("desk", ["linux"], indirect=True)
on_windows = pytest.mark.parametrize("desk", ["windows"], indirect=True)
NO_DOUBLE_TAP_SECONDS = 0.8
# `gio launch` would not tell the entry its own path.
AS_A_FILE_MANAGER = """
import ctypes, os, sys
gio = ctypes.CDLL("libgio-2.0.so.0")
gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
entry = gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[1]))
gio.g_app_info_launch(ctypes.c_void_p(entry), None, None, None)
"""


def press(desk, twin, *controls):
    """The twin is the same game in this process. It says where each is, and how it looks."""

    def is_showing():
        real, wanted = (average_color(each, rect)[:3] for each in (desk.picture(), look))
        return math.dist(real, wanted) < 3

    for control in controls:
        twin.wait(1)
        box, look = twin.control(control).box, twin.picture()
        rect = twin.app.painter.rect(box)
        eventually(is_showing)
        time.sleep(NO_DOUBLE_TAP_SECONDS)
        desk.click(rect.center)
        twin.press(control)


def test_the_archive_is_one_folder_of_its_own_name(desk):
    name = re.escape(f"slant-{__version__}")
    assert re.fullmatch(rf"{name}-(linux\.tar\.gz|windows\.zip)", desk.archive.name)
    assert desk.archive.name.startswith(f"{desk.folder.name}.")


def test_a_game_is_won_its_link_leads_to_our_site_and_an_installed_slant_sees_it(desk):
    twin = Driver(desk.size)
    desk.open("--window", "{}x{}".format(*desk.size))
    puzzle = eventually(desk.saved)["id"]
    answer = "".join(json.loads(desk.slant("solve", puzzle, "--json").stdout)["rows"])
    for cell, diagonal in enumerate(answer):
        desk.click(twin.at(cell % 5, cell // 5), 1 if diagonal == "\\" else 3)
    eventually(lambda: desk.saved()["solved"])

    twin.solve()
    twin.result()
    press(desk, twin, "share", "copy-link")
    twin.close()
    copied = eventually(lambda: desk.x11("xclip", "-selection", "clipboard", "-out"))
    assert copied.split()[-1] == f"{desk.site_url}#{puzzle}"
    assert desk.quit() == (0, b"")


def test_the_kiosk_shows_a_qr_code(desk):
    def codes():
        green = pygame.image.tobytes(desk.picture(), "RGB")[1::3]
        return zxingcpp.read_barcodes(memoryview(green).cast("B", desk.size[::-1]))

    (desk.scratch / "kiosk.toml").write_text(f'address = "{desk.site_url}"')
    twin = Driver(desk.size, kiosk=KioskConfig(address=desk.site_url))
    desk.open("--kiosk", "--config", "kiosk.toml")
    eventually(lambda: any(average_color(desk.picture())[:3]))
    time.sleep(NO_DOUBLE_TAP_SECONDS)
    desk.click((desk.size[0] / 2, desk.size[1] / 2))
    twin.tap(twin.app.renderer.area.centre)
    press(desk, twin, "skip", "play", "tools", "phone")
    twin.close()
    (code,) = eventually(codes)
    assert code.text.startswith(f"{desk.site_url}#5x5:")


@pytest.mark.parametrize(("language", "word"), [("en", "Easy"), ("ja", "初級")])
def test_it_prints(desk, language, word):
    done = desk.slant("print", "--set", "5x5:easy:2", "--language", language, "-o", "two.pdf")
    assert done.returncode == 0
    assert b"Pillow" not in done.stderr
    pages = pypdf.PdfReader(desk.scratch / "two.pdf").pages
    assert word in "".join(page.extract_text() for page in pages)


def test_the_command_line_refuses_bad_input_in_words(desk):
    done = desk.slant("solve", "3x2:zz")
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.startswith(b"slant: ")


def test_every_library_and_package_has_its_licence(desk):
    licences = desk.folder / "licences"
    listed = (licences / "libraries/README.txt").read_text()
    files = [*desk.folder.rglob("lib*.so*"), *desk.folder.rglob("*.dll")]
    names = {re.match(r"(?:lib)?(SDL2\w*|mpg123|[A-Za-z]+)", file.name)[1] for file in files}
    assert "SDL2" in names
    assert names <= set(re.findall(r"\w+", listed))
    assert all((licences / "libraries" / name).exists() for name in re.findall(r"\S+\.txt", listed))
    packages = {path.parent.name for path in licences.glob("*/*")}
    assert packages >= {"pygame-ce", "platformdirs", "fpdf2", "fonttools", "segno", "pyinstaller"}


@on_linux
def test_nothing_of_this_machines_python_is_loaded(desk):
    desk.open()
    loaded = Path(f"/proc/{desk.game.pid}/maps").read_text()
    assert f"{desk.folder}/_internal/libpython" in loaded
    assert f"{sys.prefix}/lib/python" not in loaded
    assert f"{sys.base_prefix}/lib/python" not in loaded


@on_linux
def test_the_systems_programs_do_not_get_the_apps_libraries(desk, tmp_path, monkeypatch):
    (tmp_path / "gsettings").write_text(f'#!/bin/sh\necho "[$LD_LIBRARY_PATH]" > {tmp_path}/seen')
    (tmp_path / "gsettings").chmod(0o755)
    monkeypatch.setitem(desk.environment, "PATH", str(tmp_path))
    monkeypatch.setitem(desk.environment, "XDG_CURRENT_DESKTOP", "GNOME")
    desk.open()
    assert eventually(lambda: "".join(map(Path.read_text, tmp_path.glob("seen")))) == "[]\n"


@on_linux
@pytest.mark.parametrize("place", ["folder", "menu"])
def test_the_desktop_entry_starts_the_game(desk, place, monkeypatch):
    monkeypatch.setitem(desk.environment, "PATH", os.defpath)
    entry = desk.folder / "slant.desktop"
    if place == "menu":
        assert desk.run([desk.folder / "add-to-menu.sh"]).returncode == 0
        entry = desk.scratch / "home/.local/share/applications/slant.desktop"
        assert Path(re.search("^Icon=(.*)", entry.read_text(), re.M)[1]).is_file()
    checked = desk.run(["desktop-file-validate", entry])
    assert (checked.returncode, checked.stdout) == (0, b"")
    subprocess.run([sys.executable, "-c", AS_A_FILE_MANAGER, entry], env=desk.environment)
    desk.wait_for_window()
    desk.x11("xdotool", "key", "ctrl+q")
    eventually(lambda: not desk.x11("xdotool", "search", "--class", "slant"))


@on_windows
def test_only_the_command_line_asks_windows_for_a_console(desk):
    def subsystem(name):
        program = (desk.folder / name).read_bytes()
        (header,) = struct.unpack_from("<I", program, 0x3C)
        return {2: "window", 3: "console"}[program[header + 92]]

    assert (subsystem("Slant.exe"), subsystem("slant.com")) == ("window", "console")


@on_windows
def test_with_no_console_a_refusal_is_shown_in_a_box(desk):
    desk.program, usual = ["wine", "start", "/wait", "Slant.exe"], desk.program  # as Explorer does
    try:
        desk.open("3x2:zz")
    finally:
        desk.program = usual
    assert "1000x720" not in desk.x11("xdotool", "getwindowgeometry", desk.window)
    desk.x11("xdotool", "key", "Return")
    assert desk.game.wait(PATIENCE_SECONDS) == 2
