"""Compiles pygame-ce and its C libraries into one module for Pyodide, as upstream does."""

import os
import re
import shutil
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final, NamedTuple

from tools.web.runtime.sources import DEBIAN, PYGAME, PYTHON, tool

CFLAGS: Final = ["-O2", "-w", "-fPIC", "-fwrapv", "-DNDEBUG"]
SDL_FOLDERS: Final = """. atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
    filesystem/emscripten haptic haptic/dummy hidapi joystick joystick/emscripten
    loadso/dlopen locale locale/emscripten misc misc/emscripten power power/emscripten
    render render/opengles2 render/software sensor sensor/dummy stdlib thread
    thread/generic timer timer/unix video video/dummy video/emscripten video/yuv2rgb"""
FREETYPE_FILES: Final = """base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox
    base/ftbitmap base/ftglyph base/ftmm base/ftstroke base/ftsynth autofit/autofit bdf/bdf
    cache/ftcache cff/cff cid/type1cid gzip/ftgzip lzw/ftlzw pcf/pcf pfr/pfr psaux/psaux
    pshinter/pshinter psnames/psnames raster/raster sdf/sdf sfnt/sfnt smooth/smooth svg/svg
    truetype/truetype type1/type1 type42/type42 winfonts/winfnt"""


class Group(NamedTuple):
    files: list[Path]
    flags: list[str]


def build_pygame(work: Path, folder: Path) -> None:
    """Leaves the importable package in `folder`."""
    shutil.copytree(work / "pygame/src_py", folder, ignore=shutil.ignore_patterns("meson.build"))
    shutil.copy(work / "pygame/PKG-INFO", folder)
    sdl, image, ttf, mixer, freetype = (work / name for name in DEBIAN)
    includes = [sdl / "include", freetype / "include", _python_headers(work)]
    includes += [path for library in (image, ttf, mixer) for path in (library, library / "include")]

    def compile_group(group: Group) -> list[Path]:
        objects = Path(tempfile.mkdtemp(prefix="objects-", dir=work))
        flags = [*CFLAGS, *(f"-I{path}" for path in includes), *group.flags]
        tool(work, "emcc", "-c", *flags, *group.files, cwd=objects)
        return sorted(objects.glob("*.o"))

    tool(work, "embuilder", "build", "sysroot")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        own, *libraries = pool.map(compile_group, _groups(work))
    # An archive, so that the linker takes only what pygame-ce calls.
    archive = work / "libraries.a"
    tool(work, "emar", "qcs", archive, *(each for objects in libraries for each in objects))
    # -O1 skips wasm-opt, which conda-forge ships in a version too old for its clang.
    link = ["-O1", "-sSIDE_MODULE=2", "-sWASM_BIGINT", "-sEXPORTED_FUNCTIONS=_PyInit_base"]
    tool(work, "emcc", *link, *own, archive, "-o", folder / "base.so")


def _groups(work: Path) -> list[Group]:
    """pygame-ce comes first, and the slowest early."""
    sdl, image, ttf, mixer, freetype = (work / name for name in DEBIAN)
    pygame = work / "pygame/src_c"
    version = zip(("MAJOR", "MINOR", "PATCH"), PYGAME.split("."), strict=True)
    pygame_files = ["base.c", "bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c"]
    return [
        Group(
            [pygame / name for name in pygame_files],
            ["-DBUILD_STATIC", "-DNO_SDL2", f"-I{pygame}", '-DPG_VERSION_TAG=""']
            + [f"-DPG_{part}_VERSION={number}" for part, number in version],
        ),
        Group(
            [freetype / f"src/{name}.c" for name in FREETYPE_FILES.split()], ["-DFT2_BUILD_LIBRARY"]
        ),
        Group(sorted(image.glob("IMG*.c")), ["-DLOAD_BMP"]),  # the game draws its own pictures
        Group([ttf / "SDL_ttf.c"], []),
        Group(list(work.glob("tools/lib/emscripten*/system/lib/html5/dom_pk_codes.c")), []),
        Group(
            sorted(mixer.glob("src/*.c")) + sorted(mixer.glob("src/codecs/*.c")),
            ["-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB"]
            + [f"-I{mixer / folder}" for folder in ("src", "src/codecs")],
        ),
        *(Group(sorted((sdl / "src" / name).glob("*.c")), []) for name in SDL_FOLDERS.split()),
    ]


def _python_headers(work: Path) -> Path:
    """This machine's CPython headers, with pyconfig.h redone from Pyodide's own settings."""
    headers = work / "python-include"
    shutil.copytree(work / f"tools/include/python{PYTHON}", headers)
    settings: dict[str, Any] = {}
    with zipfile.ZipFile(work / "pyodide/python_stdlib.zip") as library:
        name = next(each for each in library.namelist() if each.startswith("_sysconfigdata"))
        exec(library.read(name), settings)
    values, config = settings["build_time_vars"], headers / "pyconfig.h"
    names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text())))
    lines = [f"#define {name} {values[name]}\n" for name in names if values.get(name)]
    config.write_text("#pragma once\n#define _GNU_SOURCE 1\n" + "".join(lines))
    return headers
