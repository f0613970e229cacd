"""The licence of everything in the app."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from typing import Final

from tools.programs import BuildError

ROOT: Final = Path(__file__).resolve().parents[2]
# For the C libraries inside pygame-ce and Python, whose packages do not carry their licences.
NOTICES: Final = Path(__file__).with_name("notices")
OWN: Final = {
    "slant": "LICENSE",
    "inter": "assets/fonts/OFL.txt",
    "noto-sans-cjk": "assets/languages/ja/OFL.txt",
}
README: Final = """Slant is under the MIT licence, in slant.txt. Its fonts are subsets of Inter and
Noto Sans CJK. It runs on Python {python}, with these packages, all unchanged:

{packages}

Each has a folder here, and its source is on PyPI under that name and version.
libraries/README.txt covers the C libraries that come with pygame-ce and Python.

pygame-ce and fpdf2 are under the LGPL. To use a version of your own, install it and build
the app again from Slant's source, with `python -m tools.build_app`.
"""


def write(folder: Path, modules: Iterable[str]) -> None:
    """`modules` are those that the app holds."""
    shutil.copytree(NOTICES, folder / "libraries")
    for name, path in OWN.items():
        shutil.copy(ROOT / path, folder / f"{name}.txt")
    shutil.copy(_python_licence(), folder / "python.txt")
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    packages = sorted(names - {"slant"} | {"pyinstaller"})  # its launcher starts the app
    for name in packages:
        _copy_licences(name, folder / name)
    listed = "\n".join(f"    {name} {distribution(name).version}" for name in packages)
    readme = README.format(python=sys.version.split()[0], packages=listed)
    (folder / "README.txt").write_text(readme, encoding="utf-8")


def _python_licence() -> Path:
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(place).glob("LICENSE*.txt"):
            return path
    raise BuildError("this Python has no LICENSE.txt to ship")


def _copy_licences(package: str, folder: Path) -> None:
    files = distribution(package).files or ()
    texts = [each for each in files if re.match("LICEN[CS]E|COPYING|LGPL.txt", each.name)]
    if not texts:
        raise BuildError(f"{package} would be in the app, but has no licence file")
    folder.mkdir()
    for text in texts:
        shutil.copy(text.locate(), folder)
