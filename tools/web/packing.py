"""The offline site's downloads, before compression. The same input gives the same bytes."""

import io
import json
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import Final

from tools.programs import run
from tools.web.staging import files_in, stage_game

# Neither the game nor what it imports has a use for these. A test imports all that the game names.
UNUSED_LIBRARY: Final = """__phello__ aifc argparse bdb cgi cgitb compileall configparser ctypes
    doctest ftplib html http imaplib mailbox modulefinder multiprocessing nntplib optparse
    pdb pickletools plistlib poplib profile pstats pydoc smtplib socketserver statistics sunau
    telnetlib timeit trace tracemalloc unittest wave wsgiref xml xmlrpc zoneinfo _pyio _pydatetime
    encodings/cp[0-35-9]* encodings/cp42* encodings/mac_* encodings/iso* encodings/euc*"""
UNUSED_PYGAME: Final = "__briefcase __pyinstaller *.ttf *.ico *.icns *_mac.bmp"
RUNTIME_SCRIPTS: Final = ("pyodide.asm.js", "pyodide.js")


def pyodide_script(runtime: Path) -> bytes:
    """With the list of packages that Pyodide insists on, empty."""
    folder = runtime / "pyodide"
    lock = {**json.loads((folder / "pyodide-lock.json").read_bytes()), "packages": {}}
    scripts = [(folder / name).read_bytes() for name in RUNTIME_SCRIPTS]
    return b"\n".join([*scripts, f"loadPyodide.lock = {json.dumps(lock)};".encode()])


def standard_library(runtime: Path) -> bytes:
    """A zip, which is how Pyodide takes it."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(runtime / "pyodide/python_stdlib.zip", scratch)
        _remove(Path(scratch), UNUSED_LIBRARY)
        files = _compiled(runtime, Path(scratch), keep_docstrings=True)  # Pyodide reads its own
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()


def pygame_package(runtime: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        _remove(Path(shutil.copytree(runtime / "pygame", Path(scratch, "pygame"))), UNUSED_PYGAME)
        return _tar(_compiled(runtime, Path(scratch)))


def game_package(runtime: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        stage_game(Path(scratch))
        return _tar(_compiled(runtime, Path(scratch)))


def _remove(folder: Path, patterns: str) -> None:
    for path in sorted(folder.rglob("*"), reverse=True):
        name = path.relative_to(folder).as_posix().removesuffix(".py")
        if any(fnmatch(name, pattern) for pattern in patterns.split()):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _compiled(runtime: Path, folder: Path, keep_docstrings: bool = False) -> dict[str, bytes]:
    """The folder's files with bytecode in place of source, which each start would compile."""
    python = [runtime / "python/bin/python", "-I", "-X", "no_debug_ranges"]
    options = ["-q", "-b", "--invalidation-mode=unchecked-hash", "-s", folder]
    run(*python, "-m", "compileall", *options, "-o", 0 if keep_docstrings else 2, folder)
    return {name: data for name, data in files_in(folder).items() if not name.endswith(".py")}


def _tar(files: Mapping[str, bytes]) -> bytes:
    """Plain files with short names, which is all that the page's reader knows."""
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return content.getvalue()
