"""Draw the icons in assets: `python -m tools.make_icon`."""

import io

import pygame

from game.assets_folder import asset_path

ICON = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<rect width="64" height="64" rx="13" fill="#1f2a44"/>
<g fill="none" stroke-width="6" stroke-linecap="round">
<path d="M15 15L32 32L49 15M32 32L15 49" stroke="#fffdf8"/>
<path d="M36 51L51 36" stroke="#35c4b5"/></g>
<circle cx="32" cy="32" r="7.5" fill="#f2b134"/></svg>"""

if __name__ == "__main__":
    for side in (64, 192, 512):
        picture = pygame.image.load_sized_svg(io.BytesIO(ICON), (side, side))
        pygame.image.save(picture, asset_path(f"icon-{side}.png"))
