"""Windows Python under Wine, with the project's test requirements. For Linux on x86-64."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.programs import cached_folder, digest, require, run

PROJECT = Path(__file__).parents[1]
PYTHON = "3.11"  # 3.12 crashes Wine 8
STEP_SECONDS = 300  # only so that a stuck step ends
UNSCALED_DPI = 96
PROGRAMS = {
    "wine": "Debian: apt install wine wine64",
    "Xvfb": "Debian: apt install xvfb",
    "xdotool": "Debian: apt install xdotool",
}
DLL_OVERRIDES = (
    "ucrtbase=n,b",  # Microsoft's C library: with Wine's own, file locks are not exclusive
    "winedbg.exe=d",  # a crash must end, not wait in a debugger
    "mscoree,mshtml=d",  # no offer to download Mono and Gecko
    "winemenubuilder.exe=d",
)


class Wine:
    """One prefix, and the programs in it."""

    def __init__(self, installed: Path, prefix: Path, scratch: Path, display: str = "") -> None:
        self.python = installed / "python/python.exe"
        # Nothing else is inherited, so that no setting or file of the user's is in reach.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(scratch),
            "TMPDIR": str(scratch),
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",  # for Linux's file names; the Windows code page is still 1252
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEPATH": windows_path(installed / "python/Library/bin"),  # for PyInstaller to search
            "WINEDLLOVERRIDES": ";".join(DLL_OVERRIDES),
            # Linux's Python of the same version would take these files for its own.
            "PYTHONPYCACHEPREFIX": windows_path(installed / "bytecode"),
        }

    def start_python(self, *arguments: str, **options: Any) -> "subprocess.Popen[bytes]":
        """Its output is a pipe, since Windows Python cannot start on every kind of Linux file."""
        return subprocess.Popen(
            ["wine", self.python, *arguments],
            cwd=PROJECT,
            env=self.environment,
            **{"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, **options},
        )

    def run(self, *command: str) -> None:
        run(*command, env=self.environment, stdin=subprocess.DEVNULL, timeout=STEP_SECONDS)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Wine's services start here, or they would hold the first program's pipes open."""
        try:
            self.run("wineserver", "-p30")  # seconds that it outlives a runner which is killed
            self.run("wine", "wineboot")
            yield
        finally:
            for option in ("--kill", "--wait"):  # both reach only this prefix
                subprocess.run(["wineserver", option], env=self.environment, timeout=STEP_SECONDS)


def windows_path(path: Path) -> str:
    return f"Z:{path.absolute()}".replace("/", "\\")


@contextmanager
def fresh_windows(display: str = "", scale: float = 1) -> Iterator[Wine]:
    """A Windows that nobody has used, and of which nothing is left afterwards."""
    installed = install()
    with tempfile.TemporaryDirectory(prefix="slant-wine-") as folder:
        scratch = Path(folder)
        prefix = scratch / "prefix"
        # The system folder is 700 MB that nothing writes to, so it is shared.
        unshared = shutil.ignore_patterns("windows", "wineserver")
        shutil.copytree(installed / "prefix", prefix, symlinks=True, ignore=unshared)
        (prefix / "drive_c/windows").symlink_to(installed / "prefix/drive_c/windows")
        with open(prefix / "user.reg", "a", encoding="ascii") as registry:
            dpi = round(UNSCALED_DPI * scale)
            registry.write(f'\n[Control Panel\\\\Desktop]\n"LogPixels"=dword:{dpi:08x}\n')
        wine = Wine(installed, prefix, scratch, display)
        with wine.running():
            yield wine


def install() -> Path:
    """The folder with Python and a prefix to copy. It is made once, whole or not at all."""
    require(PROGRAMS)
    recipe = repr((Path(__file__).read_text("utf-8"), _requirements(), _wine_version()))
    return cached_folder(f"windows-{digest([recipe.encode()])}", _set_up)


def _set_up(work: Path, folder: Path) -> None:
    require({"micromamba": "mamba.readthedocs.io"})
    print("Setting up Windows Python, once.", flush=True)
    _install_python(folder / "python")
    _make_prefix(folder)


def _wine_version() -> str:
    return run("wine", "--version", env=os.environ | {"WINEDEBUG": "-all"}, timeout=STEP_SECONDS)


def _requirements() -> list[str]:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]

    def of_extra(name: str) -> Iterator[str]:
        for requirement in project["optional-dependencies"][name]:
            if own := re.fullmatch(r"slant\[(.*)\]", requirement):
                for extra in own[1].split(","):
                    yield from of_extra(extra.strip())
            else:
                yield requirement

    # pip reads markers for the system that it runs on, so it misses what Windows alone needs.
    return [*project["dependencies"], *of_extra("test"), "colorama", "pefile", "pywin32-ctypes"]


def _install_python(folder: Path) -> None:
    run(
        *("micromamba", "create", "--yes", "--quiet", "--prefix", str(folder)),
        *("--platform", "win-64", "--override-channels", "-c", "conda-forge", f"python={PYTHON}"),
        timeout=STEP_SECONDS,
    )
    # micromamba puts pip where Linux would, and Wine would mistake that folder for Lib.
    if (folder / "lib").exists():
        shutil.rmtree(folder / "lib")
    run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:"),
        *("--platform", "win_amd64", "--python-version", PYTHON),
        *("--target", str(folder / "Lib/site-packages"), *_requirements()),
        timeout=STEP_SECONDS,
    )


def _make_prefix(draft: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="slant-wine-") as scratch:
        (draft / "prefix").mkdir()
        wine = Wine(draft, draft / "prefix", Path(scratch))
        with wine.running():
            wine.run("wine", "winecfg", "-v", "win10")
    # Wine links Downloads and the like to the Linux home.
    for link in filter(Path.is_symlink, list(draft.glob("prefix/drive_c/users/*/*"))):
        link.unlink()
        link.mkdir()
