"""What lies on and stands on the tenements' roofs."""

from emblem import emblem
from palette import BLUE, BRICK, GOLD, GREY, INK, NIGHT, PINK, RED, TEAL, WHITE, WOOD
from raster import recolour

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..fittings import IRON
from ..lettering import write
from ..surfaces import courses, flecks, lattice, mottle, paving, sag, tile


def slates() -> Canvas:
    c = tile(96, 48, TEAL[2], 11)
    paving(c, 16, 8, TEAL[2], TEAL[1])
    mottle(c, recolour({TEAL[2]: TEAL[1], TEAL[3]: TEAL[2]}), 24, 8, 0.4, 0.5)
    return c


def tar() -> Canvas:
    c = tile(128, 64, GREY[2], 12)
    paving(c, 64, 16, GREY[2], GREY[1])
    mottle(c, recolour({GREY[2]: GREY[1]}), 32, 8, 0.16, 0.25)
    flecks(c, GREY[3], 50, 1)
    return c


def well() -> Canvas:
    """The far wall of an alley, as high as the roofs, which is soon lost in the dark."""
    c = tile(48, 140, INK, 13)
    courses(c, 12, 5, [GREY[1], NIGHT[1]], GREY[0], 0.2)
    c.wash(DARKER, (c.y - 6) / 12)
    c.wash(INK, (c.y - 14) / 24)
    return c


def chimney() -> Canvas:
    stack = Canvas(26, 32, seed=3)
    courses(stack, 9, 4, BRICK[:2], RED[0], 0.5)
    stack.rect(20, 0, 6, 32, DARKER)
    c = Canvas(32, 50)
    for x, top in ((6, 2), (18, 6)):
        c.post(x, top, 7, 16 - top, BRICK)
        c.box(x - 1, top, 9, 3, BRICK[2])
    c.paste(stack, 3, 18)
    c.box(1, 14, 30, 5, GREY[3])
    return c.outlined()


def aerial() -> Canvas:
    c = Canvas(34, 62)
    c.post(16, 2, 2, 58, IRON)
    c.box(12, 59, 10, 3, GREY[2])
    c.line([(2, 12), (31, 6)], GREY[3])
    for step in range(5):
        x, y = 4 + step * 6, 12 - step * 1.3
        c.line([(x - 2, y - 4), (x + 2, y + 4)], GREY[4])
    for y in (24, 29):
        c.rect(9, y, 16, 1, GREY[3])
    return c


def washing(frame: int) -> Canvas:
    """One of four frames of a clothes line in the breeze."""
    c = Canvas(104, 54)
    c.line(sag(3, 100, 5, 6), GREY[4])
    for number, (x, top, wide, tall, ramp) in enumerate(
        ((11, 8, 13, 19, PINK[1:]), (29, 10, 26, 27, GREY[3:]), (60, 11, 11, 22, BLUE), (77, 8, 15, 14, GOLD))
    ):
        blown = (0, 1, 3, 1)[(frame + number) % 4]
        hem = [(x + wide + blown, top + tall - blown // 2), (x + blown, top + tall)]
        c.polygon([(x, top), (x + wide, top), *hem], ramp[1])
        c.line([(x + 3, top + 1), (x + 3 + blown, top + tall - 1)], ramp[2], 2)
        c.line([(x + wide - 3, top + 3), (x + wide - 3 + blown, top + tall - 2)], ramp[0])
        for peg in (x + 1, x + wide - 1):
            c.rect(peg, top - 2, 1, 4, WOOD[4])
    for x in (1, 100):
        c.post(x, 2, 3, 52, WOOD[1:4])
    return c


def skylight() -> Canvas:
    c = Canvas(50, 22)
    c.box(1, 16, 48, 6, GREY[2])
    c.polygon([(1, 16), (8, 1), (41, 1), (48, 16)], GOLD[1])
    c.fill(c.where(GOLD[1]), GOLD[2], (c.y - 3) / 10)
    for foot, head in ((1, 8), (17, 19), (32, 30), (48, 41)):
        c.line([(foot, 16), (head, 1)], GREY[1], 2)
    c.rect(8, 1, 34, 2, GREY[3])
    return c.outlined()


def billboard() -> Canvas:
    c = Canvas(132, 76)
    for x in (14, 61, 108):
        lattice(c, x, 48, 10, 28, GREY[2])
    c.box(1, 1, 130, 50, GREY[3])
    c.box(4, 4, 124, 44, NIGHT[1], sunk=True)
    c.disc(29, 25, 17, PINK[1])
    emblem(c, 29, 41, 22, GOLD[2], WHITE)
    write(c, "LOWTIDE", 90, 10, GREY[5], 2, 2)
    c.box(60, 25, 60, 18, RED[2])
    write(c, "SOLD", 90, 27, WHITE, 3, 2)
    return c.outlined()


def cat(frame: int) -> Canvas:
    """One of four frames of a cat that swings its tail."""
    c = Canvas(22, 18)
    c.line([(12, 16), (17, 15), (18 + (0, 1, 2, 1)[frame], 8 + frame % 2)], GOLD[0], 2)
    c.disc(9, 13, 4, GOLD[1], 5)
    c.disc(7, 6, 4, GOLD[1], 3)
    for x in (3, 9):
        c.polygon([(x, 4), (x + 1, 1), (x + 2, 4)], GOLD[1])
    c.rect(6, 10, 3, 6, LIGHTER)
    for y in (11, 14):
        c.rect(11, y, 3, 1, DARKER)
    for x in (5, 9):
        c.dot(x, 6, INK)
    return c.outlined()


def pictures() -> dict[str, Picture]:
    return {
        "slate_top": slates(),
        "tar_top": tar(),
        "well_face": well(),
        "chimney": chimney(),
        "aerial": aerial(),
        "washing": [washing(frame) for frame in range(4)],
        "skylight": skylight(),
        "billboard": billboard(),
        "cat": [cat(frame) for frame in range(4)],
    }
