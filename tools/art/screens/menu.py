"""The seamless tile behind menus: dim flights of stairs."""

from palette import INK, NIGHT
from sprite import Sprite

from .light import checker

SIZE, STEP = 32, 8


def draw() -> Sprite:
    tile = Sprite(SIZE, SIZE, INK)
    band = (tile.x // STEP + tile.y // STEP) % (SIZE // STEP)
    tile.fill(band < 2, NIGHT[0]).fill((band == 2) & checker(tile), NIGHT[0])
    return tile.fill((band == 0) & (tile.y % STEP == 0), NIGHT[1])
