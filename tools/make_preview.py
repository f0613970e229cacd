"""Draw the picture of a link's preview, the name on a mosaic: `python -m tools.make_preview`."""

import pygame

from game.assets_folder import asset_path
from game.core.generator.answer import random_filling
from game.core.grid import grid_of
from game.core.ribbons import Mosaic
from game.core.rng import Rng
from game.core.work import finish
from game.ui.toolkit.art import Logo
from game.ui.toolkit.box import Box
from game.ui.toolkit.mosaic import draw_mosaic
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import DARK

WHOLE = Box(0, 0, 1200, 630)
COLUMNS, ROWS, CELL = 18, 10, 70  # it overhangs the picture, which hides its rounded corners
SEED = 5

if __name__ == "__main__":
    pygame.font.init()
    painter = Painter(pygame.Surface((WHOLE.w, WHOLE.h)), 1, DARK)
    mosaic = Mosaic.of(COLUMNS, finish(random_filling(grid_of(COLUMNS, ROWS), Rng(SEED))), 0)
    draw_mosaic(painter, WHOLE.middle(COLUMNS * CELL, ROWS * CELL), mosaic, DARK.paper)
    card = WHOLE.middle(520, 240)  # whole in the square that some programs cut from the middle
    painter.rounded(card.inset(-9, -9), 53, "#fffdf8")
    painter.rounded(card, 44, DARK.paper)
    Logo(150, centred=True, box=card).draw(painter)
    pygame.image.save(painter.surface, asset_path("web/preview.png"))
