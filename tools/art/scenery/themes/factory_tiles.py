"""Tiles for the materials that the factory stage defines for itself."""

from palette import BLUE, GREY, TEAL

from ..canvas import Canvas, Picture
from ..surfaces import flecks, hazard, mottle, rivets, tile


def stripes() -> Canvas:
    c = tile(48, 48, GREY[0])
    hazard(c, 0, 0, 48, 48)
    return c


def frost_top() -> Canvas:
    """Studded matting, which must not be mistaken for ice."""
    c = tile(96, 48, TEAL[0], 1)
    mottle(c, TEAL[1], 30, 12, 0.4, 0.25)
    for x in range(0, 96, 48):
        for y in range(0, 48, 24):
            c.bevel(x, y, 48, 24)
    rivets(c, range(7, 96, 16), range(6, 48, 12))
    flecks(c, BLUE[3], 10)
    return c


def tiles() -> dict[str, Picture]:
    return {draw.__name__: draw() for draw in (stripes, frost_top)}
