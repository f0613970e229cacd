# PyInstaller's recipe. tools/build_app.py runs it, with a folder of the assets to ship.
import re
import sys
from pathlib import Path

from game import __version__
from tools.app import licences

ASSETS = Path(sys.argv[1])
ICON = str(ASSETS / "icon-512.png")  # PyInstaller converts it for Windows and macOS
# Only optional imports lead to these.
UNUSED = """PIL numpy setuptools pkg_resources lxml cryptography tkinter pydoc doctest pdb
    bz2 _bz2 lzma _lzma readline sqlite3 curses _uuid""".split()
# The system has these, and on Linux its graphics drivers fail beside an older copy.
OF_THE_SYSTEM = re.compile(r"lib(stdc\+\+|gcc_s|z)\.so|api-ms-win-|ucrtbase")

found = Analysis(["start.py"], datas=[(ASSETS, "game/assets")], excludes=UNUSED)
binaries = [each for each in found.binaries if not OF_THE_SYSTEM.match(each[0])]
datas = [each for each in found.datas if "freesansbold" not in each[0]]  # pygame's own font
code = PYZ(found.pure)
licences.write(ASSETS.with_name("licences"), [name for name, _, _ in found.pure])


def program(name, **options):
    return EXE(code, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    programs = [program("Slant", console=False, icon=ICON), program("console", icon=ICON)]
else:
    programs = [program("slant", console=sys.platform != "darwin")]
folder = COLLECT(*programs, binaries, datas, name="slant", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Slant.app", icon=ICON, version=__version__)
