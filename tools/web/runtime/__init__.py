"""Pyodide (CPython for WebAssembly) with a pygame-ce compiled for it, from package registries.

The finished folder holds `pyodide`, `pygame`, `licences`, and in `python` the same version of
CPython for this machine, to compile bytecode with.
"""

import shutil
import sys
from pathlib import Path

from tools.programs import cached_folder, digest, require
from tools.web.runtime import compiling, licences, sources


def require_programs() -> None:
    require(
        {
            "micromamba": "mamba.readthedocs.io",
            "apt-get": "the sources of SDL come from Debian, so build on Debian",
            "tar": "apt install tar",
            "xz": "apt install xz-utils",
        }
    )


def runtime_folder() -> Path:
    """Built on first use, and again after any change to this package."""
    recipe = digest(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return cached_folder(f"web-runtime-{recipe}", _build)


def _build(work: Path, runtime: Path) -> None:
    require_programs()
    print("Compiling pygame-ce for the browser, once. It takes a few minutes.", file=sys.stderr)
    sources.install_tools(work)
    sources.fetch_all(work)
    sources.install_python(runtime / "python")
    compiling.build_pygame(work, runtime / "pygame")
    licences.collect(work, runtime)
    shutil.copytree(work / "pyodide", runtime / "pyodide")
