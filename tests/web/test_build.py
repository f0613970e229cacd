import subprocess
import sys
import zipfile

import pytest

from tools.build_web import ARCHIVE, ROOT, BuildError, build


def test_the_archive_is_small_and_holds_only_what_the_browser_needs(built):
    assert (built / ARCHIVE).stat().st_size < 600_000
    names = [name.removeprefix("assets/") for name in zipfile.ZipFile(built / ARCHIVE).namelist()]
    tops = {name.split("/")[0] for name in names}
    assert tops == {"main.py", "LICENSE", "game", "assets", "segno"}
    assert {"segno/LICENSE", "assets/fonts/OFL.txt"} <= set(names)
    assert not [name for name in names if "cli" in name.split("/") or "desktop" in name]


def test_the_zip_for_itch_is_the_whole_site_with_the_page_on_top(built):
    names = set(zipfile.ZipFile(built.with_suffix(".zip")).namelist())
    assert names == {path.name for path in built.iterdir()} and "index.html" in names


def test_every_packed_module_imports_on_the_trimmed_standard_library(built, phone):
    paths = [name for name in zipfile.ZipFile(built / ARCHIVE).namelist() if name.endswith(".py")]
    names = [".".join(path.removesuffix(".py").split("/")[1:]) for path in paths]
    modules = [name.removesuffix(".__init__") for name in names if name != "main"]
    assert phone.python(f"len([__import__(name) for name in {modules}])") > 50


def test_a_bad_kiosk_file_stops_the_build_and_names_the_key(tmp_path):
    (tmp_path / "kiosk.toml").write_text("volume = 11")
    with pytest.raises(BuildError, match=r"kiosk\.toml: volume"):
        build(tmp_path / "web", kiosk_file=tmp_path / "kiosk.toml")
    with pytest.raises(BuildError, match="cannot read"):
        build(tmp_path / "web", kiosk_file=tmp_path / "absent.toml")


def test_a_runtime_address_that_would_break_the_page_is_refused(tmp_path):
    with pytest.raises(BuildError, match="plain URL"):
        build(tmp_path / "web", runtime='my "runtime"')


def test_the_desktop_does_not_pay_for_the_browser():
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "game.cli" in imported and "asyncio" not in imported and "browser" not in imported
