"""Steelwork: gratings, girders, plate, containers, hulls and machinery."""

from palette import BRICK, CLEAR, GOLD, GREEN, GREY, INK, RED, SKIN, TEAL, WOOD, Colour
from raster import recolour

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..lettering import write
from ..surfaces import drips, flecks, hazard, mottle, plating, rivets, slant, slats, tile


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


def sheets(colour: Colour, seed: int) -> Canvas:
    c = tile(96, 48, colour, seed)
    mottle(c, DARKER, 32, 6, 0.08, 0.25)
    flecks(c, LIGHTER, 10, 5)
    plating(c, 48, 12)
    return c


def stiffened(colour: Colour, seed: int) -> Canvas:
    """A wall of sheets between upright ribs."""
    c = tile(64, 64, colour, seed)
    mottle(c, DARKER, 6, 28, 0.2, 0.25)
    for x in range(0, 64, 16):
        c.rect(x, 0, 3, 64, LIGHTER)
        c.rect(x + 3, 0, 1, 64, DARKER)
        rivets(c, [x + 1], range(3, 64, 8))
    return c


def girder_flange() -> Canvas:
    """Beams side by side, with a line of rivets along each and a splice plate across it."""
    c = tile(64, 32, RED[3], 2)
    flecks(c, RED[2], 5, 5)
    flecks(c, SKIN[2], 6, 4)
    for x, y in ((8, 0), (40, 16)):
        c.band(y + 14, RED[2], RED[1])
        c.rect(x + 14, y, 36, 1, SKIN[2])
        c.box(x, y, 14, 14, RED[3])
        for along in range(x + 4, x + 68, 8):
            for row in (y + 3, y + 10):
                c.rect(along, row, 2, 1, SKIN[2])
                c.rect(along + 1, row + 1, 2, 1, RED[2])
    slant(c, 16)
    return c


def girder_web() -> Canvas:
    """The web lies in the shade of the upper flange, between upright stiffeners."""
    c = tile(64, 16, RED[1], 3)
    c.rect(0, 2, 64, 5, RED[0], (7 - c.y) / 4)
    for x in range(0, 64, 16):
        c.rect(x, 2, 2, 12, RED[2])
        c.rect(x + 2, 2, 1, 12, RED[0])
        rivets(c, [x + 9], [9])
    c.band(0, RED[2], RED[1])
    c.band(14, RED[2], RED[0])
    return c


def tread(c: Canvas) -> None:
    for y in range(2, c.height, 8):
        for x in range(2, c.width, 8):
            c.line([(x, y + 1), (x + 1, y)], LIGHTER)
            c.line([(x + 4, y + 4), (x + 5, y + 5)], DARKER)


def floor_plate() -> Canvas:
    c = tile(128, 64, GREY[2], 4)
    c.fill((c.y % 4 == 2) & ((c.x + c.y // 4 * 4) % 8 < 2), GREY[3])
    mottle(c, GREY[2], 36, 10, 0.4, 2)
    mottle(c, GREY[1], 30, 6, 0.06, 0.25)
    plating(c, 64, 16)
    return c


def plate_wall() -> Canvas:
    c = tile(64, 32, GREY[1], 3)
    mottle(c, GREY[0], 6, 20, 0.4)
    for x in range(0, 64, 16):
        c.rect(x, 0, 1, 32, GREY[2])
        c.rect(x + 14, 0, 2, 32, GREY[0])
        rivets(c, [x + 3], range(3, 32, 8))
    return c


def container_side(colour: Colour, lettering: Colour, brand: str) -> Canvas:
    c = tile(96, 40, colour, len(brand))
    c.fill(c.x % 6 < 3, DARKER)
    c.rect(0, 4, 96, 12, LIGHTER, (c.x % 6 == 3) * (16 - c.y) / 8)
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


def container_roof(colour: Colour, height: int = 48) -> Canvas:
    """Shallow pressed ribs, slanted so that they cannot be taken for the side's."""
    c = tile(96, height, colour, 5)
    course = height // 2
    row, along = c.y % course, c.x % 12
    rib = (row > 2) & (row < course - 3)
    c.fill(rib & (along == 0) | (row == 3) & (along < 6), LIGHTER)
    c.fill(rib & (along == 6) | (row == course - 4) & (along > 0) & (along < 6), DARKER)
    c.fill(row == course - 1, DARKER)
    slant(c, course)
    mottle(c, recolour({colour: BRICK[2]}), 20, 5, 0.05)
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
    c = tile(64, 32, GREY[2], 8)
    slats(c, 0, 0, 64, 32, 4, GREY[3])
    slats(c, 0, 3, 64, 32, 4, GREY[0])
    mottle(c, recolour({GREY[3]: GREY[2], GREY[0]: WOOD[1]}), 10, 16, 0.3, 1)
    for x in (0, 24):
        c.post(x, 0, 4, 32, GREY[:3])
    return c


def shutter_hood() -> Canvas:
    """The lid of the box that a shutter rolls into, crossed by warning bands."""
    c = tile(32, 24, GREY[4])
    plating(c, 32, 12)
    hazard(c, 0, 20, 32, 4)
    return c


def lift_deck() -> Canvas:
    c = tile(32, 32, GOLD[1])
    tread(c)
    c.fill((c.y % 16 == 15) | ((c.x + c.y) % 32 == 0), GOLD[0])
    c.fill(c.y % 16 == 0, GOLD[2])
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
        "steel_top": sheets(GREY[4], 1),
        "steel_face": stiffened(GREY[1], 2),
        "girder_top": girder_flange(),
        "girder_face": girder_web(),
        "plate_top": floor_plate(),
        "plate_face": plate_wall(),
        "container_red_top": container_roof(RED[3]),
        "container_red_face": container_side(RED[1], GREY[5], "ORVO"),
        "container_teal_top": container_roof(TEAL[2]),
        "container_teal_face": container_side(TEAL[1], GREY[5], "KELDA"),
        "container_gold_top": container_roof(GOLD[1]),
        "container_gold_face": container_side(GOLD[0], GOLD[3], "TAZU"),
        "hull_face": hull(),
        "machine_top": sheets(TEAL[2], 4),
        "machine_face": machine(),
        "shutter_top": shutter_hood(),
        "shutter_face": shutter(),
        "lift_top": lift_deck(),
        "lift_face": lift_edge(),
        "ladder": ladder(),
    }
