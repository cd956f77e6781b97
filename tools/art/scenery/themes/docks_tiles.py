"""Tiles for the materials that the docks stage defines for itself."""

from palette import BLUE, GOLD, GREEN, GREY, NIGHT, RED, TEAL, WOOD, Colour

from ..canvas import DARKER, Canvas, Picture
from ..surfaces import drips, flecks, mottle, paving, ribs, rivets, slats, tile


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
    c = tile(96, 32, NIGHT[1], 2)
    ribs(c, 0, 0, 96, 32, 8)
    mottle(c, DARKER, 24, 10, 0.3)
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
    c = tile(48, 24, TEAL[1], 4)
    mottle(c, TEAL[0], 16, 6, 0.25, 0.25)
    c.bevel(0, 0, 24, 24)
    c.bevel(24, 0, 24, 24)
    rivets(c, (3, 19, 27, 43), (3, 19))
    return c


def jetty_top() -> Canvas:
    c = tile(96, 48, WOOD[1], 5)
    for x in range(0, 96, 8):
        c.rect(x, 0, 1, 48, WOOD[0])
        c.rect(x + 1, c.pick(0, 47), 1, c.pick(14, 34), WOOD[2])
        end = c.pick(0, 47)
        c.rect(x, end, 8, 1, WOOD[0])
        for nail in (2, 6):
            c.dot(x + nail, end + 2, GREY[3])
    return c


def deck_top() -> Canvas:
    """Planking by moonlight, darker than the `deck` material's."""
    c = tile(128, 48, WOOD[2], 6)
    flecks(c, WOOD[1], 40, 7)
    flecks(c, WOOD[3], 16, 9)
    slats(c, 0, 0, 128, 48, 8)
    for y in range(0, 48, 8):
        c.rect(c.pick(0, 127), y, 1, 8, WOOD[1])
    return c


def slip_top() -> Canvas:
    """Weedy slabs, with a rail that runs aslant so that they read as a floor."""
    c = tile(96, 96, GREY[2], 7)
    paving(c, 32, 8, GREY[2], GREY[1])
    mottle(c, GREEN[1], 22, 7, 0.35, 0.75)
    for shift, colour in enumerate((GREY[4], WOOD[2], WOOD[2], WOOD[0])):
        c.fill((c.x + c.y // 2 - shift) % 48 == 0, colour)
    return c


def stack_top(paint: Colour, seed: int) -> Canvas:
    """A container's roof by moonlight, framed so that neighbours can be told apart."""
    c = tile(96, 56, paint, seed)
    for y in range(9, 50, 6):
        c.rect(6, y, 84, 1, DARKER)
    mottle(c, DARKER, 20, 10, 0.15, 0.25)
    c.bevel(0, 0, 96, 56)
    c.bevel(3, 3, 90, 50, sunk=True)
    for x in (0, 90):
        for y in (0, 51):
            c.box(x, y, 6, 5, GREY[2])
    return c


def float_face() -> Canvas:
    """A plank's edge over a row of drums."""
    c = tile(22, 18, WOOD[0])
    c.pipe(1, 4, 20, 14, BLUE[:3])
    for x in (6, 15):
        c.rect(x, 4, 1, 14, DARKER)
    c.band(0, WOOD[3], WOOD[2], WOOD[2], WOOD[0])
    return c


def tiles() -> dict[str, Picture]:
    drawings = (shed_face, shed_top, cabin_face, hatch_top, jetty_top, deck_top, slip_top, float_face)
    paints = {"red": RED[2], "teal": TEAL[2], "gold": GOLD[1]}
    roofs = {f"{name}_top": stack_top(paint, seed) for seed, (name, paint) in enumerate(paints.items())}
    return roofs | {draw.__name__: draw() for draw in drawings}
