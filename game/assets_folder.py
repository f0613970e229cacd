"""Where the fonts, sounds, icon and levels are."""

import os
from functools import cache

_PACKAGE = os.path.dirname(os.path.abspath(__file__))
# A wheel carries them inside the package; a checkout and the web build keep them beside it.
_INSIDE = os.path.join(_PACKAGE, "assets")
_FOLDER = _INSIDE if os.path.isdir(_INSIDE) else os.path.join(os.path.dirname(_PACKAGE), "assets")


def asset_path(name: str) -> str:
    return os.path.join(_FOLDER, *name.split("/"))


@cache
def asset_text(name: str) -> str:
    with open(asset_path(name), encoding="utf-8") as file:
        return file.read()
