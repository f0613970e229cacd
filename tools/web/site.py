"""What both sites have: the page, its icons, the languages, the kiosk's settings, and a zip."""

import io
import json
import re
import secrets
import shutil
import tomllib
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final
from urllib.parse import urljoin

from game.core.puzzle import PuzzleError
from game.formats.decoding import decoded
from game.host.logo import read_logo
from game.modes.pin_lock import hashed
from game.profile.kiosk_config import read_kiosk_config
from tools import messages
from tools.programs import BuildError, digest
from tools.web.staging import ROOT, files_in

WEB: Final = ROOT / "assets/web"
WORKER: Final = "service-worker.js"
PREVIEW: Final = "preview.png"  # only for those who show a link: no player's browser fetches it


def filled(template: str, **values: str) -> str:
    """`{{name}}` is a value, and `{{include FILE}}` a file of assets/web.

    Styles and scripts go inline: the page must be able to say that a download has failed.
    """
    text = (WEB / template).read_text(encoding="utf-8")
    values = _language_values() | values
    text = re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], text)
    return re.sub(r"\{\{include (\S+)\}\}", lambda found: filled(found[1], **values), text)


@cache
def language_packs() -> dict[str, tuple[str, bytes]]:
    """For each language, a zip of its folder, named by its content."""
    packs = {}
    for code in messages.TRANSLATED:
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for name, data in files_in(ROOT / "assets/languages" / code).items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
        packs[code] = f"language-{code}-{digest([content.getvalue()])}.zip", content.getvalue()
    return packs


@cache
def _language_values() -> dict[str, str]:
    names = {code: name for code, (name, _) in language_packs().items()}
    words = json.dumps(messages.page_words(), ensure_ascii=False).replace("<", "\\u003c")
    return {"packs": json.dumps(names), "words": words}


def preview_url(site_url: str | None) -> str:
    """Whole, if the site's address is known: most programs that show a link take no other."""
    return urljoin(site_url or "", PREVIEW)


def trimmings() -> dict[str, bytes]:
    paths = (WEB / "manifest.webmanifest", *sorted(ROOT.glob("assets/icon-???.png")))
    icon = (ROOT / "assets/icon-64.png").read_bytes()
    pictures = {"favicon.png": icon, **{path.name: path.read_bytes() for path in paths}}
    manifest = json.loads(pictures["manifest.webmanifest"])
    kiosk = manifest | {"id": "slant-kiosk", "start_url": f"{manifest['start_url']}#kiosk"}
    return (
        pictures
        | {"kiosk.webmanifest": json.dumps(kiosk).encode()}
        | dict(language_packs().values())
    )


def kiosk_settings(path: Path | None) -> dict[str, bytes]:
    """Always there, since a browser logs an error for a missing file however it was asked for."""
    path = path or WEB / "kiosk.toml"
    try:
        content = path.read_bytes()
        config = read_kiosk_config(content)
        files = {"kiosk.toml": _with_hashed_pin(content, config.pin) if config.pin else content}
        if logo := config.logo:
            read_logo(path.parent / logo)
            files[Path(logo).name] = (path.parent / logo).read_bytes()
    except OSError as error:
        raise BuildError(f"cannot read {path}: {error.strerror}") from error
    except PuzzleError as error:
        raise BuildError(f"{path}: {error}") from error
    if taken := files.keys() & trimmings().keys():
        raise BuildError(f"{path}: logo: the site has its own {taken.pop()}, so rename yours")
    return files


def _with_hashed_pin(content: bytes, pin: str) -> bytes:
    """Anyone can read a site's files. The comments go too, since one may repeat the PIN."""
    settings = tomllib.loads(decoded(content).removeprefix("\ufeff"))
    settings["pin"] = pin if ":" in pin else hashed(pin, secrets.token_hex(16))
    lines = (
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items()
    )
    return "".join(lines).encode()


def write_site(site: Path, files: Mapping[str, bytes]) -> None:
    """Other files in the folder stay, and go into the zip: a copy of pygbag's runtime, say."""
    for outdated in site.glob("language-*.zip"):
        outdated.unlink()
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)
    shutil.copy(WEB / PREVIEW, site)
    shutil.make_archive(str(site), "zip", site)
