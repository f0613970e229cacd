"""Builds the stand-alone game for this system into dist/: python -m tools.build_app"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Final

from game import __version__
from tools.programs import BuildError, run
from tools.site_url import add_site_url

ROOT: Final = Path(__file__).resolve().parents[1]
RECIPE: Final = ROOT / "tools/app"
SYSTEM: Final = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
COMMAND: Final = {"windows": "slant.com", "macos": "Slant.app/Contents/MacOS/slant"}
MOST_BYTES: Final = 40_000_000


def build(into: Path, site_url: str | None = None) -> Path:
    """Gives the archive, which holds one folder of its own name."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        folder = work / f"slant-{__version__}-{SYSTEM}"
        _freeze(work, folder, site_url)
        shutil.move(work / "licences", folder)
        _try_printing(folder / COMMAND.get(SYSTEM, "slant"), work)
        archive = _pack(folder)
        if (size := archive.stat().st_size) > MOST_BYTES:
            raise BuildError(f"{archive.name} is {size:,} bytes, over {MOST_BYTES:,}")
        into.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(archive, into / archive.name))


def _freeze(work: Path, folder: Path, site_url: str | None) -> None:
    assets = work / "assets"
    shutil.copytree(ROOT / "assets", assets, ignore=shutil.ignore_patterns("web"))
    if site_url:
        (assets / "site-url.txt").write_text(site_url, encoding="ascii")
    places = "--workpath", work / "build", "--distpath", work
    run(sys.executable, "-m", "PyInstaller", *places, RECIPE / "slant.spec", "--", assets, cwd=ROOT)
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(work / "Slant.app", folder)
        return
    (work / "slant").rename(folder)
    if SYSTEM == "windows":
        # Asked for `slant`, a terminal prefers .com to .exe, and so gets the one with a console.
        (folder / "console.exe").rename(folder / COMMAND[SYSTEM])
    else:
        shutil.copy(assets / "icon-512.png", folder / "slant.png")
        for name in ("slant.desktop", "add-to-menu.sh"):
            shutil.copy(RECIPE / name, folder)


def _try_printing(command: Path, work: Path) -> None:
    """Printing imports the most, so a module that was left out shows here and not to a player."""
    run(command, "print", "--set", "5x5:easy:1", "-o", work / "trial.pdf", timeout=120)


def _pack(folder: Path) -> Path:
    if SYSTEM == "macos":  # zipfile would lose the bundle's symbolic links
        run("ditto", "-c", "-k", "--keepParent", folder, f"{folder}.zip")
        return Path(f"{folder}.zip")
    kind = "gztar" if SYSTEM == "linux" else "zip"
    return Path(shutil.make_archive(str(folder), kind, folder.parent, folder.name))


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the stand-alone game for this system.")
    add_site_url(parser, "the published browser game, which shared links then lead to")
    parser.add_argument("--into", metavar="FOLDER", type=Path, default=ROOT / "dist")
    options = parser.parse_args()
    try:
        archive = build(options.into, options.site_url)
    except (BuildError, OSError) as error:
        sys.exit(f"cannot build the app: {error}")
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main()
