"""Draw the icons in assets, a small mosaic: `python -m tools.make_icon`."""

import pygame

from game.assets_folder import asset_path
from game.core.pictures import board_from
from game.core.ribbons import Mosaic
from game.ui.toolkit.box import Box
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import LIGHT

MOSAIC = Mosaic.of(3, board_from(r"/\\ /// /\/"), palette=0)
SIDE = 1536  # drawn large, then scaled down

if __name__ == "__main__":
    painter = Painter(pygame.Surface((SIDE, SIDE), pygame.SRCALPHA), 1, LIGHT)
    draw_mosaic(painter, Box(0, 0, SIDE, SIDE), MOSAIC, LIGHT.card)
    shape = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    shape.fill((255, 255, 255, 0))
    pygame.draw.rect(shape, "white", shape.get_rect(), border_radius=SIDE // 5)
    painter.surface.blit(shape, special_flags=pygame.BLEND_RGBA_MIN)
    for side in (64, 192, 512):
        picture = pygame.transform.smoothscale(painter.surface, (side, side))
        pygame.image.save(picture, asset_path(f"icon-{side}.png"))
