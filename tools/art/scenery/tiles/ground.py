"""Roads, roofs, earth, snow and ice."""

from palette import BLUE, BRICK, GOLD, GREEN, GREY, INK, PINK, WHITE, WOOD, Colour

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..surfaces import courses, cracks, flecks, mottle, paving, pebbles, tile


def asphalt() -> Canvas:
    c = tile(128, 96, GREY[2], 1)
    mottle(c, GREY[1], 48, 10, 0.2, 0.25)
    flecks(c, GREY[1], 170)
    flecks(c, GREY[3], 50, 1)
    cracks(c, 4, GREY[1])
    return c


def road_line() -> Canvas:
    c = tile(96, 16, GREY[2], 2)
    c.fill(c.x % 48 < 26, GOLD[2])
    flecks(c, GREY[2], 70)
    return c


def pavement() -> Canvas:
    c = tile(96, 48, GREY[4], 3)
    paving(c, 24, 12, GREY[4], GREY[3])
    flecks(c, GREY[3], 40)
    cracks(c, 2, GREY[3])
    return c


def felt() -> Canvas:
    c = tile(128, 64, GREY[3], 4)
    paving(c, 64, 16, GREY[3], GREY[2])
    mottle(c, GREY[2], 32, 8, 0.14, 0.25)
    pebbles(c, 22)
    return c


def dirt() -> Canvas:
    c = tile(128, 96, WOOD[3], 5)
    mottle(c, WOOD[2], 48, 10, 0.22, 0.25)
    flecks(c, WOOD[2], 70, 5)
    flecks(c, WOOD[4], 30, 4)
    pebbles(c, 36)
    return c


def strata() -> Canvas:
    """A cut bank, scored from top to bottom by the rain."""
    c = tile(96, 64, WOOD[1], 1)
    seam = c.noise(48, 7) > 0.66
    c.fill(seam, BRICK[0])
    c.fill(seam & ~c.shifted(seam, 0, -1), WOOD[0])
    runnel = c.noise(4, 20, 1) > 0.68
    c.fill(c.shifted(runnel, 1, 0) & (c.noise(16, 12) > 0.55), WOOD[2])
    c.fill(runnel, WOOD[0])
    for x, y in c.spots(10):
        c.ball(x, y, c.pick(2, 3), [WOOD[0], GREY[1], GREY[2]], 2)
    pebbles(c, 22)
    return c


def grass() -> Canvas:
    c = tile(96, 64, GREEN[2], 6)
    mottle(c, GREEN[1], 32, 10, 0.2, 0.25)
    for x, y in c.spots(56):
        c.line([(x - 1, y - 2), (x, y), (x + 2, y - 2)], c.choose([GREEN[1], GREEN[1], GREEN[3]]))
    flecks(c, GOLD[3], 6, 1)
    return c


def coal(ramp: list[Colour]) -> Canvas:
    c = tile(64, 48, ramp[0], 7)
    for x, y in c.spots(210):
        size = c.pick(2, 4)
        c.polygon([(x - size, y), (x, y - 2), (x + size, y), (x + 1, y + 3)], ramp[0])
        c.polygon([(x - size, y), (x, y - 2), (x + size - 1, y), (x, y + 1)], ramp[1])
        c.line([(x - size + 1, y - 1), (x, y - 2)], c.choose(ramp[1:]))
    return c


def coal_bank() -> Canvas:
    """Lumps that stand on end."""
    c = tile(64, 48, GREY[0], 7)
    for x, y in c.spots(90):
        size = c.pick(3, 5)
        c.polygon([(x, y - size), (x + 3, y), (x + 1, y + size), (x - 2, y + 1)], c.choose([INK, GREY[0]]))
        c.polygon([(x, y - size), (x + 1, y), (x, y + size - 2), (x - 2, y)], GREY[1])
        c.line([(x - 2, y - 1), (x, y - size)], c.choose(GREY[1:3]))
    return c


def snow() -> Canvas:
    c = tile(128, 96, BLUE[4], 8)
    drift = c.noise(26, 5, 2) > 0.5
    c.fill(c.shifted(drift, 1, 2) & (c.noise(32, 16) > 0.55), BLUE[3], 0.5)
    c.fill(c.grown(drift), WHITE, 0.5)
    c.fill(drift, WHITE)
    flecks(c, BLUE[3], 24, 3)
    flecks(c, PINK[3], 10)
    return c


def crag() -> Canvas:
    c = tile(96, 64, GREY[1], 9)
    for x, y in c.spots(70):
        wide, tall = c.pick(6, 12), c.pick(8, 16)
        c.polygon(
            [
                (x - wide, y + 3),
                (x - 3, y),
                (x + wide, y + 2),
                (x + wide - 2, y + tall),
                (x - 2, y + tall + 3),
            ],
            GREY[1],
        )
        c.polygon(
            [(x - wide, y + 3), (x - 3, y), (x + wide - 4, y + 2), (x + 1, y + tall - 2), (x - 4, y + tall)],
            GREY[2],
        )
        c.line([(x - wide, y + 3), (x - 3, y), (x + wide - 4, y + 1)], GREY[3])
        if c.chance(0.2):
            c.line([(x - wide + 2, y + 1), (x - 3, y - 1), (x + 3, y)], BLUE[4], 2)
    return c


def ice() -> Canvas:
    c = tile(96, 64, BLUE[3], 10)
    mottle(c, BLUE[4], 40, 12, 0.22)
    for x, y in c.spots(9):
        c.line([(x, y), (x + 7, y - 7)], BLUE[4], 2)
        c.line([(x + 6, y - 1), (x + 10, y - 5)], WHITE)
    cracks(c, 2, BLUE[2])
    return c


def ice_blocks() -> Canvas:
    c = tile(64, 32, BLUE[1], 11)
    courses(c, 16, 16, [BLUE[1]], BLUE[0], 1)
    c.wash(DARKER, (c.y % 16 > 10) * (c.y % 16 < 15) * 0.25)
    for x, y in c.spots(16):
        c.rect(x, y, 1, c.pick(4, 10), LIGHTER)
    return c


def tiles() -> dict[str, Picture]:
    return {
        "asphalt_top": asphalt(),
        "road_line_top": road_line(),
        "pavement_top": pavement(),
        "roof_top": felt(),
        "dirt_top": dirt(),
        "dirt_face": strata(),
        "grass_top": grass(),
        "coal_top": coal(GREY[1:5]),
        "coal_face": coal_bank(),
        "snow_top": snow(),
        "snow_face": crag(),
        "ice_top": ice(),
        "ice_face": ice_blocks(),
    }
