"""The game's own files, as both builds pack them."""

import shutil
from importlib.metadata import distribution
from pathlib import Path
from typing import Final

from tools.programs import BuildError

ROOT: Final = Path(__file__).resolve().parents[2]
MOST_ARCHIVE_BYTES: Final = 1_000_000
DESKTOP_ONLY: Final = (
    "cli",
    "desktop.py",
    "desktop_pads.py",
    "desktop_preferences.py",
    "folder.py",
    "x11.py",
    "printing",
    "saving_pdf.py",
)
SEGNO_MODULES: Final = ("__init__", "consts", "encoder", "utils")


def stage_game(stage: Path) -> None:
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


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def check_archive_size(size: int) -> None:
    if size > MOST_ARCHIVE_BYTES:
        raise BuildError(f"the game's archive is {size:,} bytes, over {MOST_ARCHIVE_BYTES:,}")
