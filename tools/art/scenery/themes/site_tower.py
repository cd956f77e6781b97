"""Tiles for a half-built tower. Its walls are one storey high, and the sky shows through them."""

from palette import BLUE, BRICK, CLEAR, GOLD, GREEN, GREY, RED, TEAL, WOOD
from raster import recolour

from .. import fittings
from ..canvas import DARKER, Canvas, Picture
from ..surfaces import (
    courses,
    flecks,
    hazard,
    lattice,
    mottle,
    pebbles,
    ribs,
    rivets,
    tile,
)

STOREY = 152
"""From a floor to the underside of the next."""


def steel_frame() -> Canvas:
    c = tile(112, STOREY, CLEAR)
    for top in (0, STOREY // 2):
        for start, end in ((6, 118), (118, 6)):
            c.line([(start, top + 5), (end, top + STOREY // 2 - 2)], RED[0], 2)
        c.box(56, top + 35, 12, 9, RED[1])
        c.box(0, top, 112, 6, RED[1])
        rivets(c, range(20, 112, 12), [top + 2])
    c.box(0, 0, 13, STOREY, RED[2])
    c.box(3, 0, 7, STOREY, RED[1], sunk=True)
    rivets(c, [5], range(4, STOREY, 12))
    return c


def netted_frame() -> Canvas:
    c = tile(112, STOREY, CLEAR)
    c.rect(0, STOREY - 34, 112, 34, GREEN[1])
    c.fill(c.mask & ((c.x % 3 == 0) | (c.y % 3 == 0)), GREEN[2])
    c.pipe(0, STOREY - 36, 112, 3, GOLD[:3])
    c.box(0, STOREY - 5, 112, 5, WOOD[2])
    c.paste(steel_frame(), 0, 0)
    return c


def shell() -> Canvas:
    """Blockwork with a hole for a window."""
    c = tile(112, STOREY, BRICK[0], 5)
    courses(c, 16, 8, [BRICK[1]], BRICK[0], 0.5)
    mottle(c, recolour({BRICK[1]: BRICK[0]}), 20, 12, 0.2, 0.25)
    for top in (20, STOREY - 56):
        c.box(36, top - 5, 52, 5, GREY[4])
        c.box(39, top, 46, 34, WOOD[2], sunk=True)
        c.rect(42, top + 3, 40, 29, CLEAR)
        c.box(37, top + 34, 50, 3, GREY[4])
    c.box(0, 0, 13, STOREY, GREY[4])
    c.rect(13, 0, 2, STOREY, DARKER)
    return c


def mast() -> Canvas:
    """The guide rails of a hoist."""
    c = tile(64, 32, CLEAR)
    for x in (0, 50):
        lattice(c, x, 0, 14, 32, GOLD[0], 2)
        c.rect(x, 0, 1, 32, GOLD[1])
    c.rect(14, 0, 36, 2, GOLD[0])
    c.post(31, 0, 2, 32, GREY[1:3])
    return c


def sheet_fence() -> Canvas:
    c = tile(64, 48, TEAL[1], 6)
    ribs(c, 0, 0, 64, 48, 4)
    c.box(0, 0, 4, 48, GREY[3])
    hazard(c, 0, 40, 64, 8)
    flecks(c, TEAL[0], 20)
    return c


def mud() -> Canvas:
    c = tile(128, 64, WOOD[2], 8)
    mottle(c, WOOD[1], 36, 8, 0.18, 0.25)
    flecks(c, WOOD[3], 60, 3)
    pebbles(c, 18)
    return c


def wet_cement() -> Canvas:
    c = tile(96, 48, GREY[3], 7)
    mottle(c, GREY[2], 32, 5, 0.3)
    flecks(c, GREY[4], 16, 9)
    flecks(c, BLUE[3], 10, 4)
    return c


def pictures() -> dict[str, Picture]:
    return {
        "frame_face": steel_frame(),
        "netting_face": netted_frame(),
        "shell_face": shell(),
        "mast_face": mast(),
        "fence_face": sheet_fence(),
        "mud_top": mud(),
        "cement_top": wet_cement(),
        "sign_hoist": fittings.placard(["HOIST"], BLUE[1], GREY[5], 29, legs=18),
        "sign_wet": fittings.placard(["WET", "CEMENT"], GOLD[2], GREY[0], 35, legs=10),
    }
