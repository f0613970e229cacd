"""Build the stand-in browser runtime from package registries, and print its folder.

The runtime is Pyodide (CPython for WebAssembly) plus a pygame-ce wheel compiled here
against SDL2's Emscripten back end, plus the Python half of pygbag's runtime, which its
makers publish on PyPI. Needs a Debian system with micromamba on PATH.
A second run finds the finished folder and returns at once.
"""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import urllib.request
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PYODIDE = "0.27.7"  # fixes the next three: a wheel must match its ABI exactly
EMSCRIPTEN = "3.1.58"
PYTHON = "3.12"  # pygbag 0.9.3 runs 3.12 by default
WHEEL_TAG = "cp312-cp312-pyodide_2024_0_wasm32"
PYGAME = "2.5.7"  # pygbag 0.9.3 serves a 2.5.7 pre-release
PYGBAG = ["pygbag==0.9.3", "platform_wasm==0.1.5"]
PYGBAG_NEEDS = ["installer==0.7.0", "packaging==25.0", "pyparsing==3.2.3"]
DEBIAN = ["libsdl2", "libsdl2-image", "libsdl2-ttf", "libsdl2-mixer", "freetype"]

CFLAGS = ["-O2", "-w", "-fPIC", "-fwrapv", "-DNDEBUG"]
SDL_FOLDERS = """. atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
    filesystem/emscripten haptic haptic/dummy hidapi joystick joystick/emscripten
    loadso/dlopen locale locale/emscripten misc misc/emscripten power power/emscripten
    render render/opengles2 render/software sensor sensor/dummy stdlib thread
    thread/generic timer timer/unix video video/dummy video/emscripten video/yuv2rgb"""
FREETYPE_FILES = """base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox
    base/ftbitmap base/ftglyph base/ftmm base/ftstroke base/ftsynth autofit/autofit bdf/bdf
    cache/ftcache cff/cff cid/type1cid gzip/ftgzip lzw/ftlzw pcf/pcf pfr/pfr psaux/psaux
    pshinter/pshinter psnames/psnames raster/raster sdf/sdf sfnt/sfnt smooth/smooth svg/svg
    truetype/truetype type1/type1 type42/type42 winfonts/winfnt"""

START = time.monotonic()


def step(text):
    print(f"[{time.monotonic() - START:4.0f} s] {text}", file=sys.stderr, flush=True)


def run(*command, **options):
    """Run a command quietly; on failure show all it said and stop."""
    command = [str(word) for word in command]
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        sys.exit(f"failed: {' '.join(command)}\n{done.stdout}{done.stderr}")
    return done.stdout


def unpack(archive, folder):
    folder.mkdir()
    run("tar", "xf", archive, "--strip-components=1", "--no-same-owner", "-C", folder)


def install_tools(work):
    if not shutil.which("micromamba"):
        sys.exit("building the stand-in runtime needs micromamba on PATH")
    packages = [f"emscripten={EMSCRIPTEN}", f"python={PYTHON}", "nodejs", "uv"]
    run("micromamba", "create", "-y", "-p", work / "tools", "-c", "conda-forge", *packages)
    os.environ["PATH"] = f"{work / 'tools/bin'}{os.pathsep}{os.environ['PATH']}"


def fetch_pyodide(work):
    run("npm", "pack", f"pyodide@{PYODIDE}", cwd=work)
    unpack(work / f"pyodide-{PYODIDE}.tgz", work / "pyodide")


def fetch_pygame(work):
    """Ask uv where the sdist is: `pip download` would try to build it for this machine."""
    lock = run("uv", "pip", "compile", "-", "--format=pylock.toml", input=f"pygame-ce=={PYGAME}")
    sdist = tomllib.loads(lock)["packages"][0]["sdist"]
    archive, _ = urllib.request.urlretrieve(sdist["url"], work / "pygame.tar.gz")
    if hashlib.sha256(Path(archive).read_bytes()).hexdigest() != sdist["hashes"]["sha256"]:
        sys.exit("the pygame-ce sdist does not match its checksum")
    unpack(archive, work / "pygame")


def fetch_pygbag(work):
    """Lay out pygbag's start-up code and patches as its own runtime holds them."""
    assets = work / "pygbag/org.python/assets"
    site = assets / "site-packages"
    run("uv", "pip", "install", "--no-deps", "--target", site, *PYGBAG, *PYGBAG_NEEDS)
    shutil.copy(site / "pygbag/support/cpythonrc.py", assets / "pythonrc.py")
    shutil.copytree(site / "pygbag/support/cross", site, dirs_exist_ok=True)
    shutil.rmtree(site / "pygbag")
    (site / "pygame").mkdir()  # there, `import pygame` succeeds, empty, before the install
    (assets / "pygame.six").touch()  # a terminal logo that the pygame patch prints


def fetch_debian_sources(work):
    """Use a private deb-src twin of the system's apt list, leaving the system's alone."""
    apt = work / "apt"
    for folder in ("parts", "lists/partial", "cache"):
        (apt / folder).mkdir(parents=True)
    system = Path("/etc/apt/sources.list.d/debian.sources")
    if system.exists():
        text = re.sub(r"(?m)^Types:.*", "Types: deb-src", system.read_text())
        (apt / "parts/source.sources").write_text(text)
    else:
        lines = re.findall(r"(?m)^deb (.*)", Path("/etc/apt/sources.list").read_text())
        (apt / "parts/source.list").write_text("".join(f"deb-src {x}\n" for x in lines))
    apt_get = [
        "apt-get",
        "-oDir::Etc::SourceList=/dev/null",
        f"-oDir::Etc::SourceParts={apt / 'parts'}",
        f"-oDir::State::Lists={apt / 'lists'}",
        f"-oDir::Cache={apt / 'cache'}",
    ]
    run(*apt_get, "update")
    run(*apt_get, "source", "--download-only", *DEBIAN, cwd=apt)
    for name in DEBIAN:
        archive = next(p for p in apt.glob(f"{name}_*.orig.tar.*") if p.suffix != ".asc")
        unpack(archive, work / name)


def write_python_headers(work):
    """Take the host's CPython headers, with pyconfig.h redone from Pyodide's own settings."""
    headers = work / "python-include"
    shutil.copytree(work / f"tools/include/python{PYTHON}", headers)
    with zipfile.ZipFile(work / "pyodide/python_stdlib.zip") as stdlib:
        name = next(n for n in stdlib.namelist() if n.startswith("_sysconfigdata"))
        settings = {}
        exec(stdlib.read(name), settings)
    values = settings["build_time_vars"]
    config = headers / "pyconfig.h"
    names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text())))
    lines = [f"#define {name} {values[name]}\n" for name in names if values.get(name)]
    config.write_text("#pragma once\n#define _GNU_SOURCE 1\n" + "".join(lines))


def compile_pygame(work):
    """Compile pygame-ce and its C libraries into one side module, as upstream does."""
    sdl, image, ttf, mixer, freetype = (work / name for name in DEBIAN)
    pygame = work / "pygame/src_c"
    folders = [sdl / "include", freetype / "include", work / "python-include"]
    folders += [p for lib in (image, ttf, mixer) for p in (lib, lib / "include")]
    includes = [f"-I{folder}" for folder in folders]
    version = zip(("MAJOR", "MINOR", "PATCH"), PYGAME.split("."), strict=True)

    pygame_files = ["base.c", "bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c"]
    groups = [  # (source files, extra flags); the slowest first
        (
            [pygame / name for name in pygame_files],
            ["-DBUILD_STATIC", "-DNO_SDL2", f"-I{pygame}", '-DPG_VERSION_TAG=""']
            + [f"-DPG_{part}_VERSION={number}" for part, number in version],
        ),
        (
            [freetype / f"src/{name}.c" for name in FREETYPE_FILES.split()],
            ["-DFT2_BUILD_LIBRARY"],
        ),
        (
            sorted(image.glob("IMG*.c")),
            ["-DUSE_STBIMAGE"] + [f"-DLOAD_{kind}" for kind in ["BMP", "GIF", "JPG", "PNG", "SVG"]],
        ),
        ([ttf / "SDL_ttf.c"], []),
        (list(work.glob("tools/lib/emscripten*/system/lib/html5/dom_pk_codes.c")), []),
        (
            sorted(mixer.glob("src/*.c")) + sorted(mixer.glob("src/codecs/*.c")),
            ["-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB"]
            + [f"-I{mixer / folder}" for folder in ("src", "src/codecs")],
        ),
    ]
    groups += [(sorted((sdl / "src" / name).glob("*.c")), []) for name in SDL_FOLDERS.split()]

    def compile_group(group):
        sources, flags = group
        folder = Path(tempfile.mkdtemp(prefix="objects-", dir=work))
        run("emcc", "-c", *CFLAGS, *includes, *flags, *sources, cwd=folder)
        return sorted(folder.glob("*.o"))

    run("embuilder", "build", "sysroot")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        own, *libraries = pool.map(compile_group, groups)
    # An archive, so that the linker takes only what pygame-ce calls.
    run("emar", "qcs", work / "libraries.a", *(o for objects in libraries for o in objects))
    # -O1 skips wasm-opt, which conda-forge ships in a version too old for its clang.
    link = ["-O1", "-sSIDE_MODULE=2", "-sWASM_BIGINT", "-sEXPORTED_FUNCTIONS=_PyInit_base"]
    run("emcc", *link, *own, work / "libraries.a", "-o", work / "base.so")


def write_wheel(work, folder):
    source = work / "pygame/src_py"
    info = f"pygame_ce-{PYGAME}.dist-info"
    path = folder / f"pygame_ce-{PYGAME}-{WHEEL_TAG}.whl"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        wheel.write(work / "base.so", "pygame/base.so")
        for file in sorted(source.rglob("*")):
            if file.suffix in (".py", ".ttf", ".bmp"):
                wheel.write(file, Path("pygame") / file.relative_to(source))
        wheel.write(work / "pygame/PKG-INFO", f"{info}/METADATA")
        wheel.writestr(
            f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {WHEEL_TAG}\n"
        )
        names = [*wheel.namelist(), f"{info}/RECORD"]
        wheel.writestr(f"{info}/RECORD", "".join(f"{name},,\n" for name in names))


def compile_python(work):
    """Ship bytecode beside the sources: every test that opens a page would compile them again."""
    shutil.unpack_archive(work / "pyodide/python_stdlib.zip", work / "stdlib")
    compileall = [work / "tools/bin/python", "-m", "compileall", "-f"]
    compileall += ["--invalidation-mode=unchecked-hash"]
    run(*compileall, "-b", work / "stdlib")  # in a zip, bytecode must lie next to its source
    run(*compileall, work / "pygbag")


def build(work, runtime):
    step("installing Emscripten from conda-forge")
    install_tools(work)
    step("fetching Pyodide, pygbag, pygame-ce, SDL2 and FreeType")
    fetch_pyodide(work)
    fetch_pygbag(work)
    fetch_pygame(work)
    fetch_debian_sources(work)
    step("compiling")
    write_python_headers(work)
    compile_pygame(work)
    compile_python(work)
    staged = work / "runtime"
    staged.mkdir()
    for name in ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json"]:
        shutil.copy(work / "pyodide" / name, staged)
    shutil.make_archive(staged / "python_stdlib", "zip", work / "stdlib")
    shutil.make_archive(staged / "pygbag", "zip", work / "pygbag")
    write_wheel(work, staged)
    staged.rename(runtime)  # appears whole or not at all
    step("done")


def main():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "slant-web-rig"
    cache.mkdir(parents=True, exist_ok=True)
    recipe = hashlib.sha256(Path(__file__).read_bytes()).hexdigest()[:12]
    runtime = cache / f"runtime-{recipe}"  # editing this file means a new build
    with open(cache / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not runtime.exists():
            with tempfile.TemporaryDirectory(prefix="build-", dir=cache) as work:
                build(Path(work), runtime)
    print(runtime)


if __name__ == "__main__":
    main()
