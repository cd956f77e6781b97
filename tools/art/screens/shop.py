"""The shop: a lamplit noodle stall on the left, and a dark alley wall for the price list."""

import math

from palette import BLUE, GOLD, GREEN, GREY, INK, NIGHT, RED, TEAL, WHITE, WOOD
from raster import recolour
from sprite import Sprite

from . import keeper
from .light import darken, lighten, pool
from .motifs import bricks, words

WIDTH = 150
COUNTER = 158


def _kitchen(stall: Sprite) -> None:
    stall.rect(0, 0, WIDTH, 216, WOOD[1]).fill(stall.x % 12 == 0, WOOD[0])
    lighten(stall, pool(stall, (70, 96), 62, 56))
    stall.rect(0, 136, WIDTH, 30, TEAL[1]).rect(0, 135, WIDTH, 1, WOOD[0])
    stall.fill((stall.y > 135) & ((stall.x % 8 == 0) | (stall.y % 8 == 7)), TEAL[0])
    stall.rect(100, 78, 44, 3, WOOD[3]).rect(100, 81, 44, 2, WOOD[0])
    for x, height, ramp in ((104, 18, GREEN[:4]), (114, 14, RED), (124, 19, GOLD), (133, 12, BLUE[:4])):
        bottle = Sprite(6, height, ramp[1]).rect(1, 0, 1, height, ramp[3]).rect(0, height - 7, 6, 4, WOOD[4])
        stall.paste(bottle.rect(0, 0, 2, 4, None).rect(4, 0, 2, 4, None).outlined(), x, 77 - height)


def _awning(stall: Sprite) -> None:
    darken(stall, stall.y < 50)
    for number, x in enumerate(range(0, WIDTH, 15)):
        shade, cloth = (GREY[4], WHITE) if number % 2 else (RED[1], RED[2])
        stall.disc((x + 7, 39), 7.6, INK).disc((x + 7, 38), 7.4, cloth)
        stall.rect(x, 22, 15, 16, cloth).rect(x, 22, 15, 6, shade).rect(x, 35, 15, 1, shade)
    stall.rect(0, 0, WIDTH, 24, INK).rect(1, 1, WIDTH - 2, 22, WOOD[3]).rect(3, 3, WIDTH - 6, 18, RED[0])
    sign = Sprite.of(words("NOODLES", GOLD[2]).pixels.repeat(2, axis=0).repeat(2, axis=1))
    stall.centre(sign.fill(sign.mask & (sign.y < 6), GOLD[3]).outlined(), WIDTH // 2, 12)
    for x in (12, WIDTH - 13):
        stall.centre(words("★", RED[3]), x, 12)


def _lantern() -> Sprite:
    lantern = Sprite(21, 30).ball((10, 14), 10.4, [RED[2], RED[3], GOLD[2], GOLD[3]], 13)
    darken(lantern, lantern.y % 4 == 1)
    return lantern.rect(6, 0, 9, 3, WOOD[0]).rect(6, 26, 9, 2, WOOD[0]).rect(9, 28, 3, 2, GOLD[2]).outlined()


def _counter(stall: Sprite) -> None:
    stall.rect(0, COUNTER, WIDTH, 60, WOOD[2]).fill((stall.y > COUNTER) & (stall.x % 10 == 4), WOOD[1])
    for top, height, colour in (
        (-1, 1, INK),
        (0, 9, WOOD[4]),
        (9, 4, WOOD[3]),
        (13, 2, INK),
        (52, 6, WOOD[0]),
    ):
        stall.rect(0, COUNTER + top, WIDTH, height, colour)
    darken(stall, (stall.y > COUNTER + 14) & (stall.y < COUNTER + 19))
    for x, y in ((34, 3), (70, 6), (92, 2)):
        stall.rect(x, COUNTER + y, 18, 1, WOOD[3])
    board = Sprite(78, 24, WOOD[3]).rect(2, 2, 74, 20, GREEN[0]).centre(words("EAT FIRST,", WHITE), 39, 8)
    stall.centre(board.centre(words("THEN CLIMB", GOLD[2]), 39, 17).outlined(), WIDTH // 2, COUNTER + 35)

    pot = Sprite(26, 22).rect(0, 8, 26, 2, GREY[2]).rect(2, 5, 22, 17, GREY[3]).rect(5, 5, 7, 17, GREY[4])
    pot.rect(7, 5, 2, 17, WHITE).rect(20, 5, 4, 17, GREY[2]).disc((12.5, 4), 12, GREY[5], 3.6)
    stall.paste(pot.disc((12.5, 4), 10, GOLD[1], 2.2).outlined(), 6, COUNTER - 17)
    cup = Sprite(9, 20).rect(0, 9, 9, 11, GREEN[2]).rect(1, 9, 2, 11, GREEN[3]).rect(7, 9, 2, 11, GREEN[1])
    for x in (0, 4, 8):
        cup.line([(x, x % 3), (2 + x // 2, 8)], WOOD[4])
    stall.paste(cup.outlined(), 126, COUNTER - 16)


def _steam(stall: Sprite, left: int, foot: int, height: int) -> None:
    for wisp in range(3):
        for rise in range(height + wisp % 2 * 5):
            x = left + wisp * 7 + 2 * math.sin(rise / 3 + wisp * 2)
            stall.rect(round(x), foot - rise, 2 if 2 < rise < height - 4 else 1, 1, GREY[5])


def draw() -> Sprite:
    stall = Sprite(WIDTH, 216)
    _kitchen(stall)
    for x in (0, WIDTH - 6):
        stall.rect(x, 0, 6, 216, INK).rect(x + 1, 0, 4, 216, WOOD[2]).rect(x + 1, 0, 1, 216, WOOD[3])
    stall.paste(keeper.draw(), 14, COUNTER - 103).rect(19, 40, 1, 12, INK).paste(_lantern(), 8, 50)
    _awning(stall)
    _counter(stall)
    _steam(stall, 106, 105, 13)

    picture = Sprite(384, 216)
    bricks(picture, NIGHT[0], INK)
    picture.fill(~pool(picture, (110, 100), 90, 190), recolour({NIGHT[0]: INK}))
    return picture.paste(stall)
