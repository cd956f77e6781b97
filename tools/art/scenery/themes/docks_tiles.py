"""Tiles for the materials that the docks stage defines for itself."""

from palette import BLUE, GOLD, GREEN, GREY, NIGHT, RED, TEAL, WOOD, Colour
from raster import recolour

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..surfaces import drips, flecks, mottle, paving, plating, ribs, rivets, slant, slats, tile
from ..tiles.metal import container_roof
from ..tiles.timber import boardwalk


def shed_face() -> Canvas:
    c = tile(96, 80, TEAL[0], 1)
    ribs(c, 0, 0, 96, 66, 6)
    drips(c, 14, RED[0], 4, 40)
    c.band(0, GREY[3], GREY[2], GREY[1], DARKER, DARKER)
    for x in range(0, 96, 24):
        c.box(x, 66, 24, 14, GREY[1])
    c.box(0, 3, 5, 63, GREY[1])
    return c


def shed_top() -> Canvas:
    c = tile(96, 32, GREY[2], 2)
    ribs(c, 0, 0, 96, 32, 8)
    slats(c, 0, 7, 96, 32, 8, GREY[1])
    slant(c, 8)
    mottle(c, recolour({GREY[1]: NIGHT[2], GREY[3]: NIGHT[3]}), 24, 10, 0.4, 1)
    return c


def cabin_face() -> Canvas:
    c = tile(96, 72, GREY[3], 3)
    for x in (0, 48):
        c.bevel(x, 0, 48, 72)
        rivets(c, (x + 3, x + 43), range(8, 60, 8))
    drips(c, 8, WOOD[2], 4, 44)
    c.band(0, GREY[5], GREY[4], GREY[4], GREY[1], GREY[2])
    c.band(60, GOLD[1], *[NIGHT[2]] * 9, NIGHT[1], NIGHT[0])
    return c


def hatch_top() -> Canvas:
    c = tile(48, 24, TEAL[2], 4)
    mottle(c, TEAL[1], 16, 4, 0.15, 0.25)
    plating(c, 48, 12)
    return c


def jetty_top() -> Canvas:
    c = boardwalk(48, [WOOD[3]], 5)
    mottle(c, recolour({WOOD[3]: WOOD[2]}), 32, 8, 0.4, 0.5)
    for y in (4, 28):
        c.fill((c.y == y) & ((c.x + y) % 6 == 3), WOOD[1])
    return c


def deck_top() -> Canvas:
    """Planking by moonlight, darker than the `deck` material's."""
    c = tile(128, 48, WOOD[2], 6)
    flecks(c, WOOD[1], 40, 7)
    flecks(c, WOOD[3], 16, 9)
    slats(c, 0, 0, 128, 48, 8)
    for y in range(0, 48, 8):
        c.rect(c.pick(0, 127), y, 1, 8, WOOD[1])
    slant(c, 8)
    return c


def slip_top() -> Canvas:
    """Weedy slabs, with a rail that runs aslant so that they read as a floor."""
    c = tile(96, 96, GREY[2], 7)
    paving(c, 32, 8, GREY[2], GREY[1])
    mottle(c, GREEN[1], 22, 7, 0.35, 0.75)
    for shift, colour in enumerate((GREY[4], WOOD[2], WOOD[2], WOOD[0])):
        c.fill((c.x + c.y // 2 - shift) % 48 == 0, colour)
    return c


def stack_top(paint: Colour) -> Canvas:
    """One container's roof, edged so that neighbours can be told apart."""
    c = container_roof(paint, 56)
    c.rect(0, 0, 96, 1, LIGHTER)
    c.rect(95, 0, 1, 56, DARKER)
    for x in (0, 90):
        for y in (0, 53):
            c.box(x, y, 6, 3, GREY[4])
    return c


def float_face() -> Canvas:
    """A plank's edge over a row of drums."""
    c = tile(22, 18, WOOD[0])
    c.pipe(1, 4, 20, 14, [NIGHT[0], *BLUE[:2]])
    for x in (6, 15):
        c.rect(x, 4, 1, 14, DARKER)
    c.band(0, WOOD[2], WOOD[1], WOOD[1], WOOD[0])
    return c


def tiles() -> dict[str, Picture]:
    drawings = (shed_face, shed_top, cabin_face, hatch_top, jetty_top, deck_top, slip_top, float_face)
    paints = {"red": RED[3], "teal": TEAL[2], "gold": GOLD[1]}
    roofs = {f"{name}_top": stack_top(paint) for name, paint in paints.items()}
    return roofs | {draw.__name__: draw() for draw in drawings}
