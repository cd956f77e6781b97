"""Planks, decking and plywood."""

from palette import BRICK, SKIN, WOOD, Colour

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..surfaces import flecks, rivets, slant, tile


def planks(colour: Colour, gap: Colour, wide: int, seed: int) -> Canvas:
    c = tile(128, wide * 8, colour, seed)
    flecks(c, gap, 34, 9)
    for y in range(0, c.height, wide):
        c.band(y + wide - 1, gap)
        start = y // wide * 40 + c.pick(0, 12)
        for x in (start, start + 64):
            c.rect(x, y, 1, wide - 1, gap)
            c.rect(x + 1, y, c.pick(6, 40), 1, LIGHTER)
            c.dot(x + 3, y + wide // 2, WOOD[1])
            c.dot(x - 3, y + wide // 2, WOOD[1])
    slant(c, wide)
    return c


def boardwalk(height: int, colours: list[Colour], seed: int) -> Canvas:
    """Boards laid across the way, running aslant. They repeat downward if `height` is a multiple of 12."""
    c = tile(96, height, colours[0], seed)
    for x in range(0, 96, 12):
        c.rect(x, 0, 12, height, c.choose(colours))
        c.rect(x + 1, c.pick(0, height), 1, c.pick(12, 30), LIGHTER)
        c.rect(x + c.pick(4, 9), c.pick(0, height), 1, c.pick(5, 14), DARKER)
        c.rect(x, 0, 1, height, WOOD[1])
    slant(c, height)
    return c


def boards() -> Canvas:
    c = tile(96, 64, WOOD[1], 3)
    for x in range(0, 96, 8):
        c.rect(x + 7, 0, 1, 64, WOOD[0])
        c.rect(x, c.pick(0, 63), 1, c.pick(30, 60), WOOD[2])
        for _ in range(3):
            c.rect(x + c.pick(2, 5), c.pick(0, 63), 1, c.pick(3, 10), c.choose([WOOD[0], BRICK[0]]))
        rivets(c, [x + 3], (24, 56))
    return c


def plywood(colour: Colour, grain: Colour, wide: int, tall: int) -> Canvas:
    c = tile(128, 96, colour, 4)
    c.fill(c.noise(wide / 2, tall / 2, 1) * 4 % 1 < 0.25, grain, 0.5)
    c.fill((c.x % wide == 0) | (c.y % tall == 0), DARKER)
    rivets(c, range(3, 128, wide // 2), range(3, 96, tall // 2))
    return c


def plywood_floor() -> Canvas:
    c = plywood(WOOD[4], WOOD[3], 64, 24)
    slant(c, 24)
    return c


def tiles() -> dict[str, Picture]:
    return {
        "wood_top": planks(WOOD[3], WOOD[2], 8, 1),
        "wood_face": boards(),
        "deck_top": planks(WOOD[2], WOOD[1], 6, 2),
        "plywood_top": plywood_floor(),
        "plywood_face": plywood(WOOD[2], SKIN[0], 32, 48),
    }
