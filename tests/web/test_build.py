import ast
import gzip
import subprocess
import sys
import tarfile
import zipfile

import pytest

from game.modes.pin_lock import PinLock
from game.profile.kiosk_config import read_kiosk_config
from tools.programs import BuildError
from tools.web import offline_site, packing, runtime
from tools.web.offline_site import build
from tools.web.runtime import sources
from tools.web.site import kiosk_settings
from tools.web.staging import ROOT, files_in, stage_game


def test_the_site_is_small_and_holds_the_game_as_pygbag_packs_it(built, tmp_path):
    assert sum(len(gzip.compress(content)) for content in files_in(built).values()) < 7_500_000
    stage_game(tmp_path)
    with tarfile.open(next(built.glob("slant-*"))) as archive:
        names = {name.replace(".pyc", ".py") for name in archive.getnames()}
    assert names == set(files_in(tmp_path))


def test_the_zip_is_the_whole_site_with_the_page_on_top(built):
    names = set(zipfile.ZipFile(built.with_suffix(".zip")).namelist())
    assert names - {"licences/"} == set(files_in(built)) and "index.html" in names


def test_the_same_source_gives_the_same_game_so_nobody_downloads_it_again():
    assert packing.game_package(runtime.runtime_folder()) == offline_site.game_download().plain


def test_every_licence_is_there_and_pygames_source_is_named(built):
    texts = files_in(built / "licences")
    summary = texts.pop("README.txt").decode()
    assert all(name in summary and len(text) > 500 for name, text in texts.items())
    assert b"LESSER GENERAL PUBLIC" in texts["pygame-ce.txt"]
    assert f"pygame-community/pygame-ce/tree/{sources.PYGAME}" in summary


def test_all_that_the_game_imports_anywhere_is_in_the_cut_library(phone, tmp_path):
    stage_game(tmp_path)
    names = set()
    for path in tmp_path.glob("game/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    names -= {"game.ui.screens.exchange.saving_pdf", "platformdirs"}  # only a window imports them
    assert {"tomllib", "segno", "game.ui.kiosk.app"} <= names
    assert phone.python(f"len([__import__(name) for name in {sorted(names)}])") == len(names)


def test_a_missing_program_gets_one_line(tmp_path):
    bare = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "tools.build_web", "--offline"]
    done = subprocess.run(command, env=bare, cwd=ROOT, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "install micromamba" in line


def test_a_source_that_is_not_the_pinned_one_is_refused(tmp_path):
    (tmp_path / "pygame.tar.gz").write_bytes(b"another")
    with pytest.raises(BuildError, match="pinned checksum"):
        sources.unpack(tmp_path / "pygame.tar.gz", tmp_path / "pygame")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_site_has_every_kiosk_setting_but_only_a_hash_of_the_pin(tmp_path, encoding):
    text = """pin = 24681357 # it is 24681357
    title = 'Salle «Curie» "2"'
    volume = 0.4
    lowered = true
    bands = ["5x5 easy", '7×7 hard']"""
    (path := tmp_path / "mine.toml").write_text(text, encoding)
    published = kiosk_settings(path)["kiosk.toml"]
    config = read_kiosk_config(published)
    assert b"24681357" not in published and published != kiosk_settings(path)["kiosk.toml"]
    assert config._replace(pin="24681357") == read_kiosk_config(text)
    lock = PinLock(config.pin)
    assert lock.opens_to("24681357", 0) and not lock.opens_to("24681358", 0)
    path.write_bytes(published)
    assert kiosk_settings(path)["kiosk.toml"] == published


def test_a_bad_kiosk_file_stops_the_build_and_names_the_key(tmp_path):
    (tmp_path / "kiosk.toml").write_text("volume = 11")
    with pytest.raises(BuildError, match=r"kiosk\.toml: volume"):
        build(tmp_path / "web", kiosk_file=tmp_path / "kiosk.toml")
    with pytest.raises(BuildError, match="cannot read"):
        build(tmp_path / "web", kiosk_file=tmp_path / "absent.toml")
    (tmp_path / "kiosk.toml").write_text('logo = "gone.png"')
    with pytest.raises(BuildError, match=r"logo: gone\.png"):
        build(tmp_path / "web", kiosk_file=tmp_path / "kiosk.toml")


def test_the_desktop_does_not_pay_for_the_browser():
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "game.cli" in imported and "asyncio" not in imported and "browser" not in imported
