"""Concrete, brick, plaster and dressed stone."""

from palette import BLUE, BRICK, GOLD, GREEN, GREY, PINK, RED, SKIN, TEAL, WOOD, Colour
from raster import recolour

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..surfaces import (
    courses,
    cracks,
    drips,
    flecks,
    mottle,
    paving,
    pebbles,
    rivets,
    slant,
    tile,
)


def slabs(wide: int, tall: int, colour: Colour, joint: Colour, seed: int) -> Canvas:
    c = tile(128, tall * 4, colour, seed)
    paving(c, wide, tall, colour, joint)
    mottle(c, recolour({colour: joint}), 32, 8, 0.1, 0.25)
    flecks(c, joint, tall * 3)
    cracks(c, 2, joint)
    return c


def poured_concrete() -> Canvas:
    c = tile(128, 64, GREY[1], 2)
    for y in (0, 32):
        for x in range(0, 128, 64):
            c.bevel(x + y, y, 64, 32)
            for tie in range(8, 64, 23):
                c.bevel(x + y + tie, y + 7, 2, 2, sunk=True)
                c.bevel(x + y + tie, y + 23, 2, 2, sunk=True)
        drips(c, 8, GREY[0], y + 1, y + 2)
    mottle(c, recolour({GREY[1]: GREY[2]}), 6, 28, 0.35, 0.5)
    c.fill(c.x % 16 == 15, GREY[0])
    pebbles(c, 14)
    cracks(c, 2, GREY[0], upright=True)
    return c


def blocks(wide: int, tall: int, colour: Colour, joint: Colour, seed: int) -> Canvas:
    c = tile(128, tall * 8, colour, seed)
    courses(c, wide, tall, [colour], joint, 0.75)
    mottle(c, recolour({colour: joint}), 20, 12, 0.2, 0.25)
    flecks(c, joint, tall * 6)
    return c


def bricks(colours: list[Colour], mortar: Colour, glint: float) -> Canvas:
    c = tile(120, 100, mortar, 3)
    courses(c, 12, 5, colours, mortar, glint)
    mottle(c, recolour({colours[0]: mortar}), 30, 30, 0.16, 0.25)
    flecks(c, mortar, 50)
    return c


def plaster() -> Canvas:
    c = tile(120, 100, SKIN[0], 4)
    courses(c, 12, 5, [BRICK[1]], BRICK[0], 0.2)
    render = c.noise(30, 20) < 0.8
    c.fill(c.shifted(render, 1, 1), RED[0])
    c.fill(render, BRICK[2])
    c.fill(render & ~c.shifted(render, 0, 1), SKIN[1])
    mottle(c, recolour({BRICK[2]: SKIN[0]}), 14, 36, 0.35, 1)
    drips(c, 7, SKIN[0])
    cracks(c, 3, BRICK[1], upright=True)
    return c


def quay_wall() -> Canvas:
    c = blocks(32, 12, GREY[1], GREY[0], 5)
    mottle(c, recolour({GREY[1]: TEAL[0], GREY[2]: TEAL[1]}), 14, 20, 0.4, 1)
    drips(c, 14, GREEN[1])
    return c


def flagstones() -> Canvas:
    c = slabs(32, 16, GREY[4], GREY[3], 6)
    flecks(c, PINK[3], 14)
    return c


def ashlar() -> Canvas:
    c = blocks(32, 8, GREY[2], GREY[1], 7)
    mottle(c, recolour({GREY[1]: TEAL[0], GREY[3]: TEAL[2]}), 20, 12, 0.2, 1)
    return c


def factory_wall() -> Canvas:
    c = tile(128, 128, GREY[1], 8)
    courses(c, 16, 8, [GREY[1]], GREY[0], 0.25)
    c.rect(0, 98, 128, 30, TEAL[0])
    for x in range(0, 128, 32):
        c.bevel(x, 100, 32, 28)
        rivets(c, (x + 3, x + 27), (103, 123))
    c.band(96, GOLD[1], GOLD[0], GOLD[0], GREY[0])
    c.band(20, GREY[3], GREY[2], GREY[2], GREY[2], GREY[2], GREY[1], GREY[0], GREY[0])
    rivets(c, range(2, 128, 8), [22])
    drips(c, 10, BRICK[0], 27, 29)
    c.box(0, 0, 10, 128, GREY[2])
    c.box(2, 0, 6, 128, GREY[1], sunk=True)
    c.rect(10, 0, 2, 128, DARKER)
    rivets(c, [4], range(4, 128, 8))
    return c


def temple_wall() -> Canvas:
    c = tile(96, 64, SKIN[0], 9)
    mottle(c, BRICK[1], 8, 24, 0.25, 0.5)
    c.rect(0, 44, 96, 20, WOOD[1])
    c.fill((c.x % 6 == 0) & (c.y > 44), WOOD[0])
    c.band(58, GREY[3], *[GREY[2]] * 4, GREY[1])
    for y in (0, 41):
        c.band(y, RED[2], RED[1], RED[1], RED[1], RED[0], DARKER)
    for x in (0, 48):
        c.rect(x + 7, 5, 2, 53, DARKER)
        c.post(x, 0, 7, 58, RED[:3])
        c.box(x + 2, 41, 3, 4, GOLD[1])
        c.box(x + 2, 0, 3, 4, GOLD[1])
    return c


def roof_tiles() -> Canvas:
    """Glazed rolls that run aslant, in overlapping rows."""
    c = tile(64, 48, TEAL[2], 10)
    for x in range(0, 64, 8):
        c.rect(x + 6, 0, 2, 48, TEAL[1])
        for y in range(0, 48, 8):
            c.rect(x, y + 7, 8, 1, DARKER)
            c.rect(x + 1, y, 2, c.pick(3, 6), LIGHTER)
    slant(c, 8)
    flecks(c, BLUE[4], 6, 3)
    return c


def eaves() -> Canvas:
    c = tile(32, 16, RED[0])
    c.band(0, TEAL[1], TEAL[0], TEAL[0], TEAL[0])
    c.band(12, RED[2], RED[1], RED[1], RED[0])
    for x in range(0, 32, 8):
        c.ball(x + 2, 2, 2, TEAL[1:])
        c.box(x + 1, 6, 4, 6, RED[1])
        c.rect(x + 2, 7, 2, 2, GOLD[1])
    return c


def tiles() -> dict[str, Picture]:
    return {
        "concrete_top": slabs(64, 24, GREY[4], GREY[3], 1),
        "concrete_face": poured_concrete(),
        "kerb_face": blocks(32, 8, GREY[1], GREY[0], 11),
        "brick_face": bricks([BRICK[1]] * 16 + [SKIN[0], SKIN[0], BRICK[0]], BRICK[0], 0.3),
        "brick_dark_face": bricks([BRICK[0]] * 9 + [WOOD[1]], RED[0], 0.18),
        "plaster_face": plaster(),
        "block_face": blocks(16, 8, GREY[1], GREY[0], 12),
        "quay_top": slabs(32, 12, GREY[3], GREY[2], 13),
        "quay_face": quay_wall(),
        "stone_top": flagstones(),
        "stone_face": ashlar(),
        "factory_wall_face": factory_wall(),
        "temple_wall_face": temple_wall(),
        "temple_roof_top": roof_tiles(),
        "temple_roof_face": eaves(),
    }
