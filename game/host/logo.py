"""A kiosk operator's logo, from its file."""

import io
import re
from contextlib import suppress
from pathlib import Path
from typing import Final

import pygame

from game.core.puzzle import PuzzleError
from game.host.files import read_file
from game.text import tr

MOST_MEGABYTES: Final = 5
MOST_SIDE: Final = 5000  # pixels
# The two sides, in a PNG's header or a JPEG's. A small file may unpack to gigabytes.
_SIDES: Final = re.compile(
    rb"(?s)\A\x89PNG.{12}(.{4})(.{4})|\xff[\xc0-\xc2]\0[\x0b\x11\x14]\x08(..)(..)"
)


def read_logo(path: Path) -> pygame.Surface:
    _, data = read_file(str(path))
    if isinstance(data, str):
        raise PuzzleError(f"logo: {data}")
    sides = [int.from_bytes(side) for found in _SIDES.findall(data) for side in found]
    if len(data) > MOST_MEGABYTES * 1e6 or max(sides, default=0) > MOST_SIDE:
        fault = tr(
            "{path} is over {size} MB, or {side} pixels a side",
            path=path.name,
            size=MOST_MEGABYTES,
            side=MOST_SIDE,
        )
        raise PuzzleError(f"logo: {fault}")
    with suppress(pygame.error):
        picture = pygame.image.load(io.BytesIO(data))
        logo = pygame.Surface(picture.size, pygame.SRCALPHA)  # whatever the file's depth
        logo.blit(picture)
        return logo
    raise PuzzleError("logo: " + tr("{path} is damaged, or is no PNG or JPEG", path=path.name))
