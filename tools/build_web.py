"""Builds the static site with pygbag, and a zip of it for itch.io: python -m tools.build_web"""

import argparse
import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution, version
from pathlib import Path
from typing import Final

from game.core.puzzle import PuzzleError
from game.formats.decoding import clean_text
from game.profile.kiosk_config import read_kiosk_config

ROOT: Final = Path(__file__).resolve().parent.parent
WEB: Final = ROOT / "assets/web"
SITE: Final = ROOT / "build/web"
ARCHIVE: Final = "slant.apk"  # a zip; pygbag names it after the staging folder
MOST_ARCHIVE_BYTES: Final = 600_000
PYGBAG_SECONDS: Final = 120  # it retries its own site for ever if it misses a file
DESKTOP_ONLY: Final = ("cli", "desktop.py", "dark_mode.py", "folder.py")
SEGNO_MODULES: Final = ("__init__", "consts", "encoder", "utils")


class BuildError(Exception):
    pass


def build(site: Path, runtime: str | None = None, kiosk_file: Path | None = None) -> None:
    """`runtime` is the address of a copy of pygbag's runtime, absolute or relative to the page."""
    kiosk_settings = _checked_kiosk_settings(kiosk_file or WEB / "kiosk.toml")
    with tempfile.TemporaryDirectory() as scratch:
        stage, template = Path(scratch, "slant"), Path(scratch, "index.tmpl")
        _stage_game(stage)
        template.write_text(_template(runtime, _digest(stage)), encoding="utf-8")
        _run_pygbag(stage, template)
        packed = stage / "build/web"
        if (size := (packed / ARCHIVE).stat().st_size) > MOST_ARCHIVE_BYTES:
            raise BuildError(f"{ARCHIVE} is {size:,} bytes; the limit is {MOST_ARCHIVE_BYTES:,}")
        site.mkdir(parents=True, exist_ok=True)
        for name in ("index.html", "favicon.png", ARCHIVE):
            shutil.copy(packed / name, site)
    for path in (WEB / "manifest.webmanifest", *ROOT.glob("assets/icon-???.png")):
        shutil.copy(path, site)
    # Always there, since a browser logs an error for a missing file however it was asked for.
    (site / "kiosk.toml").write_bytes(kiosk_settings)
    # pygbag's own zip would leave out the manifest and the icons.
    shutil.make_archive(str(site), "zip", site)


def _checked_kiosk_settings(path: Path) -> bytes:
    try:
        content = path.read_bytes()
        read_kiosk_config(clean_text(content))
    except OSError as error:
        raise BuildError(f"cannot read {path}: {error.strerror}") from error
    except PuzzleError as error:
        raise BuildError(f"{path}: {error}") from error
    return content


def _stage_game(stage: Path) -> None:
    """pygbag packs everything in a folder, so it gets one with only what the browser needs."""
    unwanted = shutil.ignore_patterns("__pycache__", *DESKTOP_ONLY)
    for folder in ("game", "assets/fonts", "assets/sounds"):
        shutil.copytree(ROOT / folder, stage / folder, ignore=unwanted)
    for name in ("main.py", "LICENSE", "assets/journey.txt"):
        shutil.copy(ROOT / name, stage / name)
    _stage_segno(stage / "segno")


def _stage_segno(folder: Path) -> None:
    folder.mkdir()
    wanted = {"LICENSE", *(f"{module}.py" for module in SEGNO_MODULES)}
    for file in distribution("segno").files or ():
        if file.name in wanted:
            shutil.copy(file.locate(), folder)
    # Its file writers import xml.sax, which pygbag's Python lacks. The game draws the code itself.
    (folder / "writers.py").write_text("# Left out of this copy.\n")


def _digest(stage: Path) -> str:
    """Goes into the archive's address, so that a new page never meets an old cached archive."""
    files = sorted(path for path in stage.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


def _template(runtime: str | None, digest: str) -> str:
    """Styles and scripts go inline: the page must be able to say that a download has failed."""
    if runtime is None:
        folder = "{{cookiecutter.cdn}}"
    elif re.fullmatch(r"[\w.~:/%-]+", runtime):
        folder = f"{runtime.rstrip('/')}/{version('pygbag')}/"
    else:
        raise BuildError(f"the runtime's address must be a plain URL or path, not {runtime!r}")
    page = re.sub(
        r"\{\{include (\S+)\}\}",
        lambda found: (WEB / found[1]).read_text(encoding="utf-8"),
        (WEB / "index.tmpl").read_text(encoding="utf-8"),
    )
    return page.replace("{{runtime}}", folder).replace("{{digest}}", digest)


def _run_pygbag(stage: Path, template: Path) -> None:
    command = [sys.executable, "-m", "pygbag", "--build", "--no_opt", "--template", str(template)]
    command += ["--icon", str(ROOT / "assets/icon-64.png"), str(stage)]
    try:
        done = subprocess.run(
            command, cwd=stage.parent, capture_output=True, timeout=PYGBAG_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise BuildError(f"pygbag did not finish in {PYGBAG_SECONDS} seconds") from error
    if done.returncode:
        raise BuildError(f"pygbag failed:\n{(done.stdout + done.stderr).decode(errors='replace')}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the browser game into build/web.")
    parser.add_argument("--runtime", metavar="URL", help="a self-hosted copy of pygbag's runtime")
    parser.add_argument("--kiosk", metavar="FILE", type=Path, help="settings for #kiosk, in TOML")
    options = parser.parse_args()
    try:
        build(SITE, options.runtime, options.kiosk)
    except BuildError as error:
        sys.exit(f"cannot build the site: {error}")
    size = (SITE / ARCHIVE).stat().st_size
    print(f"Wrote build/web ({ARCHIVE}: {size // 1000} KB), and build/web.zip for itch.io.")


if __name__ == "__main__":
    main()
