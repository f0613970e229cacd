"""What both sites have: the page, its icons, the kiosk's settings, and a zip of it all."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from game.core.puzzle import PuzzleError
from game.formats.decoding import clean_text
from game.profile.kiosk_config import read_kiosk_config
from tools.programs import BuildError
from tools.web.staging import ROOT

WEB: Final = ROOT / "assets/web"
WORKER: Final = "service-worker.js"


def filled(template: str, **values: str) -> str:
    """`{{name}}` is a value, and `{{include FILE}}` a file of assets/web.

    Styles and scripts go inline: the page must be able to say that a download has failed.
    """
    text = (WEB / template).read_text(encoding="utf-8")
    text = re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], text)
    return re.sub(r"\{\{include (\S+)\}\}", lambda found: filled(found[1], **values), text)


def trimmings() -> dict[str, bytes]:
    paths = (WEB / "manifest.webmanifest", *sorted(ROOT.glob("assets/icon-???.png")))
    icon = (ROOT / "assets/icon-64.png").read_bytes()
    return {"favicon.png": icon, **{path.name: path.read_bytes() for path in paths}}


def kiosk_settings(path: Path | None) -> dict[str, bytes]:
    """Always there, since a browser logs an error for a missing file however it was asked for."""
    path = path or WEB / "kiosk.toml"
    try:
        content = path.read_bytes()
        read_kiosk_config(clean_text(content))
    except OSError as error:
        raise BuildError(f"cannot read {path}: {error.strerror}") from error
    except PuzzleError as error:
        raise BuildError(f"{path}: {error}") from error
    return {"kiosk.toml": content}


def write_site(site: Path, files: Mapping[str, bytes]) -> None:
    """Other files in the folder stay, and go into the zip: a copy of pygbag's runtime, say."""
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)
    shutil.make_archive(str(site), "zip", site)
