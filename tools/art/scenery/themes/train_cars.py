"""Roofs, sides and ends for the express's cars. A roof tile spans a car's whole depth, so it can curve."""

import numpy as np
from emblem import emblem
from palette import (
    BRICK,
    GOLD,
    GREEN,
    GREY,
    INK,
    NIGHT,
    PINK,
    RED,
    TEAL,
    WHITE,
    WOOD,
    Colour,
)

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..lettering import write
from ..surfaces import drips, flecks, hazard, mottle, rivets, slats, tile
from ..tiles.rolling_stock import car_side

DEPTH = 80


def curved(ramp: list[Colour], pitch: int) -> Canvas:
    """Sheet metal in (shade, body, light), with a seam aslant every `pitch` px and a rail at each edge."""
    c = tile(128, DEPTH, ramp[1], pitch)
    c.wash(ramp[2], np.floor(2.6 - abs(c.y - 28) / 5) / 2)
    c.wash(ramp[0], np.floor((abs(c.y - 36) - 25) / 4) / 2)
    mottle(c, DARKER, 48, 3, 0.08, 0.25)
    flecks(c, LIGHTER, 16, 14)
    seam = (c.x + c.y + np.round(((c.y - 36) / 14) ** 2)) % pitch
    c.fill(seam == 0, DARKER)
    c.fill((seam == 3) & (c.y % 6 == 0), DARKER)
    for y in (1, DEPTH - 7):
        c.band(y, GOLD[2], GOLD[0])
        c.rect(0, y + 2, c.width, 4, GREY[0], c.x % 16 == 8)
    return c


def boxcar_roof() -> Canvas:
    c = curved([GREY[2], GREY[3], GREY[3]], 32)
    c.rect(0, 32, c.width, 17, WOOD[2])
    slats(c, 0, 35, c.width, 14, 4, WOOD[1])
    for y in range(32, 48, 4):
        c.rect(c.pick(0, 127), y, 60, 3, WOOD[3])
    c.band(48, WOOD[0], GREY[1])
    rivets(c, range(6, 128, 32), range(33, 48, 4))
    return c


def saloon_roof() -> Canvas:
    c = curved([GREY[3], GREY[4], GREY[4]], 64)
    c.rect(0, 24, c.width, 32, RED[2])
    for y in (33, 47):
        c.rect(0, 26, c.width, 28, RED[1], abs((c.x + c.y) % 32 - 16) + abs(c.y - y) * 3 < 13)
    for y in (25, 54):
        c.band(y, GOLD[1])
    return c


def engine_roof() -> Canvas:
    c = curved([TEAL[1], TEAL[2], TEAL[2]], 64)
    c.fill(c.where(TEAL[2]), TEAL[3], np.floor(2.6 - abs(c.y - 26) / 3) / 4)
    return c


def tanker_side() -> Canvas:
    c = car_side(56, GREY[1])
    c.pipe(0, -10, 128, 48, [GREY[0], GREY[1], GREY[2], GREY[2], GREY[3]])
    drips(c, 14, GREY[0], 0, 10)
    for x in (12, 112):
        c.pipe(x, 0, 4, 40, GREY[:3])
    write(c, "PEAK OIL", 64, 11, GOLD[2], 2, 2)
    c.paste(car_side(16, None), 0, 40)
    return c


def tender_side() -> Canvas:
    c = car_side(56, TEAL[0])
    c.band(0, TEAL[2], TEAL[1], TEAL[1], INK)
    c.box(8, 8, 112, 27, GOLD[0])
    c.rect(9, 9, 110, 25, TEAL[1])
    write(c, "SUMMIT", 64, 16, GOLD[2], 2, 2)
    rivets(c, range(2, 128, 4), (5, 37))
    return c


def saloon_side() -> Canvas:
    c = car_side(64, NIGHT[2])
    c.band(0, GOLD[1], NIGHT[0], NIGHT[1])
    c.band(38, GOLD[1], NIGHT[1], GOLD[0])
    for x in (22, 90):
        c.box(x - 2, 8, 22, 25, GOLD[1])
        c.rect(x, 10, 18, 21, GOLD[3])
        for edge, inward in ((x, 1), (x + 17, -1)):
            c.polygon([(edge, 10), (edge + inward * 8, 10), (edge + inward * 2, 22), (edge, 30)], PINK[1])
    emblem(c, 65, 29, 14, GOLD[2], WHITE)
    return c


def clerestory() -> Canvas:
    """The side of the row of lights along a carriage's roof."""
    c = tile(16, 8, GREEN[0])
    c.rect(3, 2, 10, 4, GOLD[2])
    c.rect(3, 5, 10, 1, GOLD[1])
    return c


def open_edge() -> Canvas:
    c = tile(16, 8, None)
    hazard(c, 0, 0, 16, 8)
    return c


def load_side() -> Canvas:
    """A strapped stack of steel sheets."""
    c = tile(32, 24, TEAL[1])
    slats(c, 0, 2, 32, 24, 3, TEAL[0])
    c.post(12, 0, 4, 24, GREY[:4])
    c.rect(16, 0, 1, 24, DARKER)
    return c


def oil() -> Canvas:
    """Glossy, with the sunset in it, since a dark slick looks like a hole."""
    c = tile(64, 32, NIGHT[2], 2)
    sheen = c.noise(32, 8, 2)
    c.wash(GREY[2], (sheen - 0.3) / 0.1)
    for level, colour in ((0.6, NIGHT[3]), (0.69, TEAL[2]), (0.78, NIGHT[4])):
        c.fill(abs(sheen - level) < 0.045, colour)
    flecks(c, GREY[5], 7, 8)
    return c


def car_end(colour: Colour) -> Canvas:
    """A corner panel with rungs, to finish a side where its tile is cut."""
    c = Canvas(18, 48)
    c.box(0, 0, 18, 48, colour)
    slats(c, 5, 7, 8, 36, 6, GREY[4])
    slats(c, 5, 8, 8, 36, 6, INK)
    for x in (4, 13):
        c.rect(x, 3, 1, 42, GREY[3])
    return c


def bogies(frame: int) -> Canvas:
    """Glints that chase round the wheels of three tiles of car side."""
    c = Canvas(384, 16)
    for axle in (left + x for left in range(0, c.width, 128) for x in (48, 78)):
        phase = (np.arctan2(c.y - 8, c.x - axle) / np.pi - frame / 4) % 1
        c.fill((abs(c.distance(axle, 8) - 6.3) < 1) & (phase < 0.25), GREY[5])
    return c


def pictures() -> dict[str, Picture]:
    still = (boxcar_roof, saloon_roof, tanker_side, tender_side, saloon_side, clerestory, open_edge, oil)
    return {
        **{draw.__name__: draw() for draw in still},
        "load_side": load_side(),
        "carriage_roof": curved(GREY[2:5], 32),
        "tanker_roof": curved(GREY[3:], 128),
        "engine_roof": engine_roof(),
        "carriage_end": car_end(GREEN[1]),
        "boxcar_end": car_end(BRICK[0]),
        "saloon_end": car_end(NIGHT[1]),
        "bogies": [bogies(frame) for frame in range(4)],
    }
