"""What the runtime is made from, each pinned by its checksum, and the tools that make it."""

import hashlib
import os
import re
import tomllib
import urllib.request
from pathlib import Path
from typing import Any, Final

from tools.programs import BuildError, run

PYODIDE: Final = "0.27.7"  # fixes the next two: a compiled module must match its ABI exactly
EMSCRIPTEN: Final = "3.1.58"
PYTHON: Final = "3.12"
PYGAME: Final = "2.5.7"  # pygbag 0.9.3 serves a 2.5.7 pre-release
DEBIAN_SUITE: Final = "bookworm"
DEBIAN: Final = {
    "libsdl2": "2.26.5",
    "libsdl2-image": "2.6.3",
    "libsdl2-ttf": "2.20.1",
    "libsdl2-mixer": "2.6.2",
    "freetype": "2.12.1",
}
# Pyodide holds these already built. They are fetched only for their licences.
DEBIAN_NOTICES: Final = ("python3.11", "bzip2")
NPM_NOTICES: Final = {"error-stack-parser": "2.1.4", "stackframe": "1.3.4"}
CHECKSUMS: Final = {
    "pyodide": "89d5d952675eb08e11286e52c7238f1248ce71726e896db9703e73bef23dc343",
    "error-stack-parser": "e346f48f4fc606d4e52bf75806e439225508d914d147eb741df3076769ac2385",
    "stackframe": "fb928460cb97df0ba99a1dfbeec6cb1dc9b12f9a9838a003fda25019ad9be929",
    "pygame": "86beb797cd73c141299a29b56f7df2b0543fbdc81d428022458329ff694aaa51",
    "libsdl2": "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
    "libsdl2-image": "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6",
    "libsdl2-ttf": "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
    "libsdl2-mixer": "648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072",
    "freetype": "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
    "python3.11": "2411c74bda5bbcfcddaf4531f66d1adc73f247f529aee981b029513aefdbf849",
    "bzip2": "ab5a03176ee106d3f0fa90e381da478ddae405918153cca248e682cd0c4a2269",
}


def install_tools(work: Path) -> None:
    _install(work / "tools", f"emscripten={EMSCRIPTEN}", "nodejs", "uv")


def install_python(folder: Path) -> None:
    _install(folder)


def _install(folder: Path, *packages: str) -> None:
    channel = ("--override-channels", "-c", "conda-forge")
    run("micromamba", "create", "-y", "-p", folder, *channel, f"python={PYTHON}", *packages)


def tool(work: Path, *command: object, **options: Any) -> str:
    """Run one of those that `install_tools` has brought."""
    path = f"{work / 'tools/bin'}{os.pathsep}{os.environ['PATH']}"
    return run(*command, env={**os.environ, "PATH": path}, **options)


def fetch_all(work: Path) -> None:
    """Each goes into a folder of its name in CHECKSUMS."""
    for name, version in {"pyodide": PYODIDE, **NPM_NOTICES}.items():
        tool(work, "npm", "pack", f"{name}@{version}", cwd=work)
        unpack(work / f"{name}-{version}.tgz", work / name)
    _fetch_pygame(work)
    _fetch_from_debian(work)


def unpack(archive: Path, folder: Path) -> None:
    if hashlib.sha256(archive.read_bytes()).hexdigest() != CHECKSUMS[folder.name]:
        raise BuildError(f"{archive.name} does not match its pinned checksum")
    folder.mkdir()
    run("tar", "xf", archive, "--strip-components=1", "--no-same-owner", "-C", folder)


def _fetch_pygame(work: Path) -> None:
    """uv says where the source is: `pip download` would try to build it for this machine."""
    wanted = f"pygame-ce=={PYGAME}"
    lock = tool(work, "uv", "pip", "compile", "-", "--format=pylock.toml", input=wanted)
    archive = work / f"pygame-ce-{PYGAME}.tar.gz"
    try:
        urllib.request.urlretrieve(tomllib.loads(lock)["packages"][0]["sdist"]["url"], archive)
    except OSError as error:
        raise BuildError(f"cannot download {archive.name}: {error}") from error
    unpack(archive, work / "pygame")


def _fetch_from_debian(work: Path) -> None:
    """With a private list of sources, which leaves the system's alone."""
    apt = work / "apt"
    for folder in ("parts", "lists/partial", "cache"):
        (apt / folder).mkdir(parents=True)
    (apt / "parts/debian.list").write_text(f"deb-src {_debian_mirror()} {DEBIAN_SUITE} main\n")
    apt_get = [
        "apt-get",
        "-oDir::Etc::SourceList=/dev/null",
        f"-oDir::Etc::SourceParts={apt / 'parts'}",
        f"-oDir::State::Lists={apt / 'lists'}",
        f"-oDir::Cache={apt / 'cache'}",
    ]
    run(*apt_get, "update")
    run(*apt_get, "source", "--download-only", "--tar-only", *DEBIAN, *DEBIAN_NOTICES, cwd=apt)
    for name in (*DEBIAN, *DEBIAN_NOTICES):
        unpack(next(apt.glob(f"{name}_*.orig.tar.?z")), work / name)


def _debian_mirror() -> str:
    listed = run("apt-get", "update", "--print-uris")
    if found := re.search(r"'(\S+/debian)/dists/", listed):
        return found[1]
    raise BuildError("apt lists no Debian mirror, and the sources of SDL come from one")
