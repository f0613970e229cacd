"""A stand-in for what pygbag's CDN serves, whose interpreter is in no package registry.

It is the offline site's Pyodide and pygame-ce, under the Python half of pygbag's runtime, which
its makers publish on PyPI.
"""

import json
import shutil
import sys
import zipfile
from functools import cache
from pathlib import Path
from typing import Final

from tools.programs import cached_folder, digest, run
from tools.web.runtime import runtime_folder
from tools.web.runtime.sources import PYGAME

HERE: Final = Path(__file__).resolve().parent
USUAL_RUNTIME: Final = "https://pygame-web.github.io/cdn/"  # answered here, never contacted
PYGBAG: Final = ("pygbag==0.9.3", "platform_wasm==0.1.5")
PYGBAG_NEEDS: Final = ("installer==0.7.0", "packaging==25.0", "pyparsing==3.2.3")
WHEEL_TAG: Final = "cp312-cp312-pyodide_2024_0_wasm32"
WHEEL: Final = f"pygame_ce-{PYGAME}-{WHEEL_TAG}.whl"
INDEX: Final = "index-0.9.3-cp312.json"


def stand_in_file(name: str) -> Path:
    """By its address on the CDN, or by its own name if only loader.js asks for it."""
    name = {"pythons.js": "loader.js"}.get(Path(name).name, Path(name).name).rstrip("#")
    return HERE / name if (HERE / name).exists() else _folder() / name


@cache
def _folder() -> Path:
    recipe = digest([Path(__file__).read_bytes(), runtime_folder().name.encode()])
    return cached_folder(f"pygbag-stand-in-{recipe}", _build)


def _build(work: Path, folder: Path) -> None:
    runtime = runtime_folder()
    shutil.copytree(runtime / "pyodide", folder, dirs_exist_ok=True)
    shutil.unpack_archive(folder / "python_stdlib.zip", work / "library")
    _lay_out_pygbag(work / "pygbag/org.python/assets")
    # Bytecode beside the sources, or every test that opens a page would compile them again.
    compileall = [runtime / "python/bin/python", "-m", "compileall", "-f"]
    compileall += ["--invalidation-mode=unchecked-hash"]
    run(*compileall, "-b", work / "library")  # in a zip, bytecode must lie next to its source
    run(*compileall, work / "pygbag")
    shutil.make_archive(str(folder / "python_stdlib"), "zip", work / "library")
    shutil.make_archive(str(folder / "pygbag"), "zip", work / "pygbag")
    _write_wheel(runtime / "pygame", folder / WHEEL)
    (folder / INDEX).write_text(json.dumps({"-CDN-": USUAL_RUNTIME, "pygame": f"cp312/{WHEEL}"}))


def _lay_out_pygbag(assets: Path) -> None:
    """Its start-up code and patches, as its own runtime holds them."""
    site = assets / "site-packages"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile")
    run(*pip, "--target", site, *PYGBAG, *PYGBAG_NEEDS)
    shutil.copy(site / "pygbag/support/cpythonrc.py", assets / "pythonrc.py")
    shutil.copytree(site / "pygbag/support/cross", site, dirs_exist_ok=True)
    shutil.rmtree(site / "pygbag")
    (site / "pygame").mkdir()  # there, `import pygame` succeeds, empty, before the install
    (assets / "pygame.six").touch()  # a terminal logo that the pygame patch prints


def _write_wheel(package: Path, path: Path) -> None:
    info = f"pygame_ce-{PYGAME}.dist-info"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for file in sorted(package.rglob("*")):
            if file.suffix in (".so", ".py", ".ttf", ".bmp"):
                wheel.write(file, Path("pygame") / file.relative_to(package))
        wheel.write(package / "PKG-INFO", f"{info}/METADATA")
        tags = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {WHEEL_TAG}\n"
        wheel.writestr(f"{info}/WHEEL", tags)
        names = [*wheel.namelist(), f"{info}/RECORD"]
        wheel.writestr(f"{info}/RECORD", "".join(f"{name},,\n" for name in names))
