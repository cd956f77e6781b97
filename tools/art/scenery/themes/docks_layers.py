"""The harbour under a full moon: open water, the lights of the far shore, and gantries over the stacks."""

from palette import BLUE, GOLD, GREY, INK, NIGHT, RED, TEAL, WHITE

from .. import foregrounds, horizon
from ..canvas import Canvas, Picture
from ..horizon import SCREEN_HEIGHT, layer
from ..surfaces import lattice, sag

MOON_X = 250
WATERLINE = 78
SEA_FRAMES = 4


def sky() -> Canvas:
    c = horizon.sky({0: INK, 12: NIGHT[0], 48: BLUE[0], 72: BLUE[1]}, 384, 3)
    horizon.stars(c, 90, 56, BLUE[1], BLUE[4])
    for radius, colour, cover in ((32, BLUE[0], 0.5), (26, BLUE[0], 1), (21, BLUE[1], 0.5), (17, BLUE[3], 1)):
        c.disc(MOON_X, 34, radius, colour, cover=cover)
    c.disc(MOON_X - 1, 33, 15.5, BLUE[4])
    c.disc(MOON_X - 4, 30, 10, WHITE, cover=0.5)
    for x, y, radius in ((5, -5, 3), (8, 3, 2), (-3, 7, 4), (-8, -2, 1), (1, -1, 1.5)):
        c.disc(MOON_X + x, 34 + y, radius, BLUE[3], radius * 0.8)
    for x, y, length in ((284, 46, 36), (90, 30, 50), (180, 54, 30)):
        horizon.streak(c, x, y, length, BLUE[0], BLUE[1])
    horizon.peak(c, 130, 40, 1.4, (NIGHT[0], NIGHT[1]), (BLUE[1], BLUE[2]), 11)
    return c


def sea(frame: int) -> Canvas:
    c = layer(384, 4)
    for x, wide, tall in ((30, 70, 9), (110, 80, 6), (335, 40, 7)):
        c.disc(x, WATERLINE, wide, NIGHT[0], tall)
    for x, y in c.spots(150, WATERLINE - 7, WATERLINE):
        c.rect(x, y, 1, 1, c.choose([GOLD[1], GOLD[2], BLUE[1]]), c.mask)
    c.post(318, WATERLINE - 22, 4, 17, GREY[2:5])
    c.rect(318, WATERLINE - 16, 4, 3, RED[1])
    c.rect(317, WATERLINE - 26, 6, 1, INK)
    c.disc(320, WATERLINE - 24, (1, 2, 3, 2)[frame], GOLD[3], 1)
    c.rect(0, WATERLINE, c.width, SCREEN_HEIGHT, BLUE[0])
    for y in range(WATERLINE + 1, SCREEN_HEIGHT, 2):
        near = (y - WATERLINE) / 24
        for number in range(12):
            length = c.pick(3, 8 + int(near * 5))
            sway = (0, 1, 2, 1)[(number + frame) % SEA_FRAMES]
            c.rect(c.pick(0, c.width) + sway, y, length, 1, BLUE[1] if number < 3 else NIGHT[0])
        for number in range(5):
            aside = c.random.gauss(0, 7 + near * 4)
            length = round((1, 3, 5, 3)[(number + y // 2 + frame) % SEA_FRAMES] * (1 + near / 3))
            c.rect(
                MOON_X + aside - length / 2, y, length, 1, BLUE[4 - min(3, int(abs(aside) / (3 + near * 2)))]
            )
    return c


def gantry(c: Canvas, x: int, top: int) -> None:
    for leg in (x, x + 34):
        c.post(leg, top, 4, 130 - top, [INK, TEAL[0], TEAL[1]])
    c.line([(x + 2, top + 36), (x + 19, top + 8), (x + 36, top + 36)], TEAL[0], 2)
    c.pipe(x, top + 36, 38, 4, TEAL[:2])
    lattice(c, x - 22, top, 120, 7, TEAL[1])
    c.line([(x + 18, top), (x + 32, top - 22), (x + 36, top)], TEAL[1], 2)
    c.line([(x - 20, top), (x + 32, top - 22), (x + 92, top)], TEAL[1])
    c.rect(x + 31, top - 25, 2, 2, RED[3])
    c.box(x - 12, top - 7, 20, 8, TEAL[0])
    c.rect(x + 62, top + 7, 10, 6, TEAL[0])
    c.rect(x + 67, top + 8, 4, 2, GOLD[2])
    c.line([(x + 63, top + 13), (x + 63, top + 30), (x + 71, top + 30), (x + 71, top + 13)], INK)
    far_container(c, x + 55, top + 30)


def far_container(c: Canvas, x: int, y: int) -> None:
    shade, light = c.choose([RED[:2], TEAL[:2], NIGHT[1:3], GREY[:2]])
    c.rect(x, y, 25, 10, INK)
    c.rect(x, y, 24, 9, shade)
    c.rect(x, y, 24, 8, light, (c.x % 3 == 0) | (c.y == y))


def freighter(c: Canvas, x: int) -> None:
    for column in range(4):
        for row in range(c.pick(1, 2)):
            far_container(c, x + 44 + column * 25, 84 - row * 10)
    c.post(x + 14, 54, 9, 14, [INK, *RED[:2]])
    c.box(x + 8, 66, 30, 28, GREY[2])
    c.box(x + 6, 64, 36, 3, GREY[3])
    for y in (70, 77, 84):
        c.rect(x + 12, y, 23, 2, GOLD[2], c.x % 5 < 2)
    c.line([(x + 32, 64), (x + 32, 48)], GREY[2])
    c.line([(x + 152, 90), (x + 152, 68)], GREY[2])
    for bulb_x, bulb_y in sag(x + 32, x + 152, 0, 5):
        c.dot(bulb_x, 48 + bulb_y + (bulb_x - x - 32) / 6, GOLD[3])
    c.polygon([(x, 94), (x + 140, 94), (x + 146, 88), (x + 170, 88), (x + 154, 114), (x + 6, 114)], INK)
    c.line([(x, 94), (x + 140, 94), (x + 146, 88), (x + 170, 88)], BLUE[1])
    c.rect(x + 6, 111, 149, 3, RED[0])
    c.rect(x + 14, 99, 124, 1, GOLD[0], c.x % 9 == 0)


def middle() -> Canvas:
    c = layer(768, 5)
    freighter(c, 440)
    for x in (40, 660):
        gantry(c, x, 42)
    for left, columns in ((4, 6), (630, 5)):
        for column in range(columns):
            for row in range(c.pick(1, 4)):
                far_container(c, left + column * 25, 114 - row * 10)
    c.pipe(620, 124, 310, 6, [INK, GREY[0], GREY[1]])
    for x in range(624, 930, 15):
        c.post(x, 130, 3, 12, [INK, GREY[0]])
        c.rect(x - 2, 142, 7, 1, BLUE[1])
    return c


def layers() -> dict[str, Picture]:
    return {
        "sky": sky(),
        "sea": [sea(frame) for frame in range(SEA_FRAMES)],
        "middle": middle(),
        "front": foregrounds.docks(),
    }
