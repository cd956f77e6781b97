"""Tiles for the materials that the factory stage defines for itself."""

from palette import BLUE, GREY, TEAL

from ..canvas import Canvas, Picture
from ..surfaces import flecks, hazard, paving, tile


def stripes() -> Canvas:
    c = tile(48, 48, GREY[0])
    hazard(c, 0, 0, 48, 48)
    return c


def frost_top() -> Canvas:
    """Studded matting with rime in its seams, which must not be mistaken for ice."""
    c = tile(96, 48, TEAL[1], 1)
    paving(c, 48, 12, TEAL[1], TEAL[2])
    c.fill((c.y % 6 == 2) & ((c.x + c.y) % 8 < 2), TEAL[2])
    flecks(c, BLUE[3], 20, 3)
    return c


def tiles() -> dict[str, Picture]:
    return {draw.__name__: draw() for draw in (stripes, frost_top)}
