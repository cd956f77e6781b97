"""Steelwork: gratings, girders, plate, containers, hulls and machinery."""

from palette import BRICK, CLEAR, GOLD, GREEN, GREY, INK, RED, TEAL, WOOD, Colour
from raster import recolour

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..lettering import write
from ..surfaces import drips, flecks, hazard, mottle, rivets, slats, tile


def grating() -> Canvas:
    """Slots that slant like the joints of paving, so that it reads as a floor."""
    c = tile(32, 16, GREY[3])
    along, row = c.x + c.y, c.y % 4
    slot = (along % 8 > 1) & (row > 1)
    c.fill(slot, GREY[2])
    c.fill(slot & (row == 2), GREY[1])
    c.fill(along % 16 == 0, GREY[4])
    c.fill((row == 0) & (along % 16 < 6), GREY[4])
    return c


def truss() -> Canvas:
    """Dark beams every 4 rows, so that the edge of a thin landing shows a whole one."""
    c = tile(32, 16, GREY[0])
    c.fill(c.y % 4 == 3, INK)
    c.fill(c.x % 16 < 3, GREY[1])
    c.fill((c.y % 4 == 1) & (c.x % 8 == 1), GREY[3])
    return c


def panels(colour: Colour, wide: int, tall: int, seed: int) -> Canvas:
    c = tile(wide * 2, tall * 2, colour, seed)
    mottle(c, DARKER, 24, 12, 0.1, 0.25)
    flecks(c, LIGHTER, 10, 5)
    for x in (0, wide):
        for y in (0, tall):
            c.bevel(x, y, wide, tall)
            rivets(c, range(x + 3, x + wide, 8), (y + 3, y + tall - 5))
    return c


def girder_flange() -> Canvas:
    c = tile(64, 32, RED[2], 2)
    mottle(c, BRICK[1], 32, 6, 0.25)
    flecks(c, RED[3], 8, 4)
    c.rect(0, 0, 14, 32, RED[2])
    c.rect(0, 0, 1, 32, LIGHTER)
    c.rect(13, 0, 1, 32, DARKER)
    rivets(c, (3, 9), range(2, 32, 4))
    return c


def girder_web() -> Canvas:
    c = tile(64, 16, RED[1], 3)
    c.band(0, RED[2], RED[2], RED[0])
    c.band(13, RED[2], RED[2], RED[0])
    c.box(0, 3, 14, 10, RED[1])
    rivets(c, (3, 9), (5, 9))
    for x in (26, 39, 52):
        c.disc(x, 8, 2, RED[2])
        c.disc(x, 7, 2, RED[0])
    return c


def tread(c: Canvas) -> None:
    for y in range(2, c.height, 8):
        for x in range(2, c.width, 8):
            c.line([(x, y + 1), (x + 1, y)], LIGHTER)
            c.line([(x + 4, y + 4), (x + 5, y + 5)], DARKER)


def floor_plate() -> Canvas:
    c = tile(128, 64, GREY[2], 4)
    tread(c)
    mottle(c, GREY[2], 30, 14, 0.3, 2)
    mottle(c, GREY[1], 30, 8, 0.08)
    for x, y in ((0, 0), (64, 0), (32, 32), (96, 32)):
        c.bevel(x, y, 64, 32)
    return c


def container_side(colour: Colour, lettering: Colour, brand: str) -> Canvas:
    c = tile(96, 40, colour, len(brand))
    c.fill(c.x % 6 < 2, DARKER)
    c.rect(0, 4, 96, 12, LIGHTER, (c.x % 6 == 2) * (16 - c.y) / 8)
    c.rect(0, 3, 96, 1, DARKER)
    c.rect(25, 11, 46, 16, colour)
    write(c, brand, 48, 14, lettering, 2, 2)
    drips(c, 9, BRICK[0], 3, 5)
    for box in ((0, 0, 96, 3), (0, 36, 96, 4), (0, 0, 4, 40), (92, 0, 4, 40)):
        c.box(*box, colour)
    for x in (0, 91):
        for y in (0, 35):
            c.box(x, y, 5, 5, GREY[2])
            c.dot(x + 2, y + 2, INK)
    flecks(c, DARKER, 30, 3)
    return c


def container_roof(colour: Colour) -> Canvas:
    c = tile(96, 48, colour, 5)
    c.fill((c.x % 12 == 5) & (c.y % 24 > 2), LIGHTER)
    c.fill((c.x % 12 == 6) & (c.y % 24 > 2), DARKER, 0.5)
    mottle(c, recolour({colour: BRICK[2]}), 20, 8, 0.06)
    return c


def hull() -> Canvas:
    c = panels(TEAL[0], 64, 32, 6)
    drips(c, 10, BRICK[0], 3, 36)
    c.band(54, GREY[4], GREY[3], *[RED[1]] * 6, RED[0], RED[0])
    return c


def machine() -> Canvas:
    c = tile(96, 48, TEAL[0], 7)
    for box in ((0, 0, 40, 24), (40, 0, 24, 48), (64, 0, 32, 24), (0, 24, 40, 24), (64, 24, 32, 24)):
        x, y, wide, tall = box
        c.box(*box, TEAL[1])
        rivets(c, (x + 2, x + wide - 4), (y + 2, y + tall - 4))
    slats(c, 7, 30, 26, 12, 3, INK)
    slats(c, 7, 31, 26, 12, 3, TEAL[2])
    slats(c, 70, 6, 20, 12, 2, TEAL[0])
    c.box(45, 6, 14, 36, TEAL[0], sunk=True)
    c.post(47, 7, 4, 34, BRICK)
    c.post(53, 7, 4, 34, GREY[1:5])
    c.box(7, 7, 26, 9, GREY[0], sunk=True)
    for number, colour in enumerate((GREEN[3], GOLD[2], RED[2], GREEN[2])):
        c.rect(10 + number * 6, 10, 2, 2, colour)
    c.ball(74, 35, 4, GREY[3:])
    c.line([(74, 35), (76, 33)], RED[1])
    hazard(c, 82, 32, 9, 7)
    return c


def shutter() -> Canvas:
    c = tile(64, 32, GREY[3], 8)
    slats(c, 0, 0, 64, 32, 4, GREY[4])
    slats(c, 0, 3, 64, 32, 4, GREY[1])
    mottle(c, recolour({GREY[4]: GREY[3], GREY[1]: WOOD[1]}), 10, 16, 0.3, 1)
    return c


def shutter_hood() -> Canvas:
    """The drum that a shutter rolls on to, running away from the viewer between warning bands."""
    c = tile(32, 24, GREY[0])
    hazard(c, 0, 0, 32, 24)
    c.rect(4, 0, 20, 24, GREY[0])
    c.post(5, 0, 18, 24, GREY[1:])
    c.post(5, 10, 18, 3, GREY[:4])
    c.rect(5, 13, 18, 1, DARKER)
    rivets(c, (8, 13, 18), [10])
    return c


def lift_deck() -> Canvas:
    c = tile(32, 32, GOLD[1])
    tread(c)
    return c


def lift_edge() -> Canvas:
    c = tile(16, 16, CLEAR)
    hazard(c, 0, 0, 16, 16)
    return c


def ladder() -> Canvas:
    c = tile(16, 16, CLEAR)
    for y in (2, 10):
        c.band(y, GREY[5], GREY[3], GREY[0])
    for x in (0, 12):
        c.rect(x, 0, 4, 16, GREY[0])
        c.post(x + 1, 0, 2, 16, GREY[3:])
    return c


def tiles() -> dict[str, Picture]:
    return {
        "grate_top": grating(),
        "grate_face": truss(),
        "steel_top": panels(GREY[4], 48, 24, 1),
        "steel_face": panels(GREY[2], 32, 32, 2),
        "girder_top": girder_flange(),
        "girder_face": girder_web(),
        "plate_top": floor_plate(),
        "plate_face": panels(GREY[1], 32, 16, 3),
        "container_red_top": container_roof(RED[2]),
        "container_red_face": container_side(RED[1], GREY[5], "ORVO"),
        "container_teal_top": container_roof(TEAL[2]),
        "container_teal_face": container_side(TEAL[1], GREY[5], "KELDA"),
        "container_gold_top": container_roof(GOLD[1]),
        "container_gold_face": container_side(GOLD[0], GOLD[3], "TAZU"),
        "hull_face": hull(),
        "machine_top": panels(TEAL[2], 48, 24, 4),
        "machine_face": machine(),
        "shutter_top": shutter_hood(),
        "shutter_face": shutter(),
        "lift_top": lift_deck(),
        "lift_face": lift_edge(),
        "ladder": ladder(),
    }
