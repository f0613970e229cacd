"""The licence of everything in the runtime, copied from its own source."""

import shutil
from pathlib import Path
from typing import Final, NamedTuple

from tools.web.runtime.sources import DEBIAN, EMSCRIPTEN, PYGAME, PYODIDE, PYTHON

COMMON: Final = "/usr/share/common-licenses"  # Debian's copies, for sources that bring none
EMSDK: Final = f"tools/lib/emscripten-{EMSCRIPTEN}"


class Part(NamedTuple):
    name: str
    remark: str
    texts: dict[str, str]  # the file's name here, and its path in the work folder


PARTS: Final = (
    Part(
        f"pygame-ce {PYGAME}, with SDL_gfx",
        f"LGPL 2.1. Compiled unchanged from https://github.com/pygame-community/pygame-ce/tree/"
        f"{PYGAME}\n  (pygame_ce-{PYGAME}.tar.gz on PyPI), by tools/web/runtime in Slant's source."
        "\n  It is the site's pygame-*.tar.gz; build the site again to use a version of your own.",
        {"pygame-ce": "pygame/docs/LGPL.txt"},
    ),
    Part(
        f"Pyodide {PYODIDE}, with hiwire",
        f"MPL 2.0. Unchanged; its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}",
        {
            "pyodide": f"{COMMON}/MPL-2.0",
            "error-stack-parser": "error-stack-parser/LICENSE",
            "stackframe": "stackframe/LICENSE",
        },
    ),
    Part(
        f"CPython {PYTHON}, with expat, libffi, libmpdec, zlib, bzip2 and HACL*",
        "PSF licence. Its standard library is compiled, and cut to what the game can use.",
        {
            "cpython": f"tools/lib/python{PYTHON}/LICENSE.txt",
            "cpython-incorporated": "python3.11/Doc/license.rst",
            "bzip2": "bzip2/LICENSE",
            "hacl-star": f"{COMMON}/Apache-2.0",
        },
    ),
    Part(
        f"Emscripten {EMSCRIPTEN}, with musl, libc++ and MiniLZ4",
        "MIT and similar.",
        {
            "emscripten": f"{EMSDK}/LICENSE",
            "musl": f"{EMSDK}/system/lib/libc/musl/COPYRIGHT",
            "libcxx": f"{EMSDK}/system/lib/libcxx/LICENSE.TXT",
            "mini-lz4": f"{EMSDK}/third_party/mini-lz4.js",
        },
    ),
    Part(
        f"SDL {DEBIAN['libsdl2']}, SDL_image {DEBIAN['libsdl2-image']}, "
        f"SDL_ttf {DEBIAN['libsdl2-ttf']} and SDL_mixer {DEBIAN['libsdl2-mixer']}",
        "zlib licence. SDL_mixer holds stb_vorbis, which is in the public domain.",
        {
            **{name: f"{name}/LICENSE.txt" for name in DEBIAN if "sdl" in name},
            "yuv2rgb": "libsdl2/src/video/yuv2rgb/LICENSE",
        },
    ),
    Part(
        f"FreeType {DEBIAN['freetype']}",
        "FreeType licence. Portions of this software are copyright 2022 The FreeType Project\n"
        "  (www.freetype.org). All rights reserved.",
        {
            "freetype": "freetype/docs/FTL.TXT",
            "freetype-bdf": "freetype/src/bdf/README",
            "freetype-pcf": "freetype/src/pcf/README",
        },
    ),
)


def collect(work: Path, runtime: Path) -> None:
    (folder := runtime / "licences").mkdir()
    for part in PARTS:
        for name, path in part.texts.items():
            shutil.copy(work / path, folder / f"{name}.txt")


def summary(parts: tuple[Part, ...]) -> str:
    return "\n".join(
        f"{part.name}\n  {part.remark}\n  See {', '.join(f'{name}.txt' for name in part.texts)}\n"
        for part in parts
    )
