"""The site that carries its own runtime, and plays with no network once it has loaded."""

import base64
import gzip
import hashlib
import json
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path
from typing import Final, NamedTuple

from tools.programs import digest
from tools.web import packing
from tools.web.runtime import licences, runtime_folder
from tools.web.site import WORKER, filled, kiosk_settings, preview_url, trimmings, write_site
from tools.web.staging import ROOT, check_archive_size, files_in

SITE: Final = ROOT / "build/web-offline"
DOWNLOADS: Final = "*-????????????.*.gz"


class Download(NamedTuple):
    """Compressed here, since many hosts would not. Its name changes with its content."""

    name: str
    plain: bytes
    packed: bytes


def download(stem: str, suffix: str, plain: bytes) -> Download:
    packed = gzip.compress(plain, mtime=0)
    return Download(f"{stem}-{digest([packed])}.{suffix}.gz", plain, packed)


@cache
def runtime_downloads() -> dict[str, Download]:
    runtime = runtime_folder()
    return {
        "python": download("python", "wasm", (runtime / "pyodide/pyodide.asm.wasm").read_bytes()),
        "pyodide": download("pyodide", "js", packing.pyodide_script(runtime)),
        "library": download("library", "zip", packing.standard_library(runtime)),
        "pygame": download("pygame", "tar", packing.pygame_package(runtime)),
    }


@cache
def game_download() -> Download:
    return download("slant", "tar", packing.game_package(runtime_folder()))


def build(
    site: Path, kiosk_file: Path | None = None, game: Download | None = None, url: str | None = None
) -> None:
    settings = kiosk_settings(kiosk_file)
    downloads = {**runtime_downloads(), "game": game or game_download()}
    check_archive_size(len(downloads["game"].packed))
    files = trimmings() | {each.name: each.packed for each in downloads.values()}
    checksums = {name: _integrity(content) for name, content in files.items()}
    for each in downloads.values():  # some hosts have the browser unpack a .gz
        checksums[each.name] += f" {_integrity(each.plain)}"
    listed = {
        key: {"name": each.name, "packedBytes": len(each.packed), "plainBytes": len(each.plain)}
        for key, each in downloads.items()
    }
    values = {"build": "offline", "downloads": json.dumps(listed), "files": json.dumps(checksums)}
    values["preview"] = preview_url(url)
    templates = {"index.html": "index.tmpl", WORKER: "offline/service-worker.js"}
    stamp = digest(filled(each, **values, version="").encode() for each in templates.values())
    for name, template in templates.items():
        files[name] = filled(template, **values, version=stamp).encode()
    for outdated in site.glob(DOWNLOADS):
        outdated.unlink()
    write_site(site, files | settings | _licences())


def _licences() -> dict[str, bytes]:
    segno = next(each for each in distribution("segno").files or () if each.name == "LICENSE")
    own = (
        licences.Part("Slant", "MIT licence.", {"slant": "LICENSE"}),
        licences.Part("Inter", "SIL Open Font License.", {"inter": "assets/fonts/OFL.txt"}),
        licences.Part(
            "Noto Sans CJK", "SIL Open Font License.", {"noto": "assets/languages/ja/OFL.txt"}
        ),
        licences.Part(f"segno {version('segno')}", "BSD licence.", {"segno": str(segno.locate())}),
    )
    texts = files_in(runtime_folder() / "licences")
    for part in own:
        texts |= {f"{name}.txt": (ROOT / path).read_bytes() for name, path in part.texts.items()}
    texts["README.txt"] = licences.summary((*own, *licences.PARTS)).encode()
    return {f"licences/{name}": text for name, text in texts.items()}


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
