"""The site that pygbag packs. Players fetch Python and pygame from elsewhere."""

import re
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Final

from tools.programs import BuildError, digest, run
from tools.web.site import WORKER, filled, kiosk_settings, preview_url, trimmings, write_site
from tools.web.staging import ROOT, check_archive_size, files_in, stage_game

SITE: Final = ROOT / "build/web"
ARCHIVE: Final = "slant.apk"  # a zip; pygbag names it after the staging folder
PYGBAG_SECONDS: Final = 120  # it retries its own site for ever if it misses a file


def build(
    site: Path, runtime: str | None = None, kiosk_file: Path | None = None, url: str | None = None
) -> None:
    """`runtime` is the address of a copy of pygbag's runtime, absolute or relative to the page."""
    files = kiosk_settings(kiosk_file) | trimmings()
    files[WORKER] = filled("pygbag/retired-worker.js").encode()
    with tempfile.TemporaryDirectory() as scratch:
        stage, template = Path(scratch, "slant"), Path(scratch, "index.tmpl")
        stage_game(stage)  # pygbag packs everything in a folder
        page = filled(
            "index.tmpl",
            build="pygbag",
            preview=preview_url(url),
            runtime=_runtime_folder(runtime),
            digest=digest(files_in(stage).values()),  # a new page never meets an old archive
        )
        template.write_text(page, encoding="utf-8")
        _run_pygbag(stage, template)
        for name in ("index.html", ARCHIVE):
            files[name] = (stage / "build/web" / name).read_bytes()
    check_archive_size(len(files[ARCHIVE]))
    write_site(site, files)


def _runtime_folder(runtime: str | None) -> str:
    if runtime is None:
        return "{{cookiecutter.cdn}}"
    if not re.fullmatch(r"[\w.~:/%-]+", runtime):
        raise BuildError(f"the runtime's address must be a plain URL or path, not {runtime!r}")
    return f"{runtime.rstrip('/')}/{version('pygbag')}/"


def _run_pygbag(stage: Path, template: Path) -> None:
    pygbag = (sys.executable, "-m", "pygbag", "--build", "--no_opt", "--template", template)
    icon = ROOT / "assets/icon-64.png"
    run(*pygbag, "--icon", icon, stage, cwd=stage.parent, timeout=PYGBAG_SECONDS)
