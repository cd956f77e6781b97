"""Morning over the building site. The sky and the far town stay in view for the whole climb."""

from palette import BLUE, GOLD, GREY, RED, SKIN, TEAL, WHITE, Colour

from .. import foregrounds, horizon
from ..canvas import Canvas, Picture
from ..horizon import SCREEN_HEIGHT, layer
from ..surfaces import lattice, slats


def sky() -> Canvas:
    c = horizon.sky({0: BLUE[1], 16: BLUE[2], 56: BLUE[3], 92: BLUE[4], 112: GOLD[3]}, seed=2)
    for radius, colour, cover in ((24, BLUE[3], 0.25), (19, BLUE[3], 0.5), (14, BLUE[4], 1), (11, WHITE, 1)):
        c.disc(58, 30, radius, colour, cover=cover)
    horizon.peak(c, 240, 70, 1.5, (BLUE[1], BLUE[2]))
    horizon.peak(c, 300, 40, 1.2, (BLUE[1], BLUE[2]), (BLUE[3], WHITE), 26)
    horizon.fade(c, BLUE[4], 112, 132)
    return c


def clouds() -> Canvas:
    c = layer(640, 5)
    for x, base, half in ((150, 52, 40), (380, 30, 24), (520, 66, 52), (20, 84, 28), (290, 90, 22)):
        horizon.cumulus(c, x, base, half, (BLUE[3], BLUE[4], WHITE))
    return c


def far() -> Canvas:
    c = layer(512, 6)
    horizon.towers(c, (78, 108), BLUE[3], BLUE[4], [BLUE[4]], 0.5)
    near = layer(512, 7)
    horizon.towers(near, (90, 128), BLUE[2], BLUE[3], [BLUE[3], BLUE[4]], 0.5)
    c.paste(near)
    return c


def tower_crane(c: Canvas, x: int, top: int, reach: int, colour: Colour) -> None:
    lattice(c, x, top, 7, SCREEN_HEIGHT, colour)
    lattice(c, x - 26, top, reach + 26, 5, colour)
    c.line([(x - 24, top), (x + 3, top - 14), (x + reach * 0.7, top)], GREY[3])
    c.line([(x, top), (x + 3, top - 14), (x + 6, top)], colour)
    c.box(x - 26, top + 3, 10, 7, GREY[3])
    c.box(x + 5, top + 5, 8, 7, GREY[5])
    c.rect(x + 9, top + 6, 4, 3, BLUE[1])
    hook = x + reach - 14
    c.line(
        [(hook, top + 5), (hook, top + 28), (hook - 6, top + 34), (hook + 6, top + 34), (hook, top + 28)],
        GREY[2],
    )
    c.box(hook - 12, top + 34, 25, 3, SKIN[0])


def skeleton(c: Canvas, x: int, bays: int, top: int) -> None:
    """A tower that is bare frame at the top and more finished on each floor down."""
    for floor, y in enumerate(range(top, SCREEN_HEIGHT, 16)):
        for left in range(x, x + bays * 18, 18):
            if floor > c.pick(1, 4):
                c.rect(left, y, 18, 16, GREY[3])
                c.rect(left + 5, y + 6, 11, 7, c.choose([GREY[2], GREY[2], BLUE[1]]))
                c.rect(left + 5, y + 13, 11, 1, GREY[4])
            elif c.chance(0.25):
                c.rect(left, y, 18, 16, TEAL[2])
                slats(c, left, y, 18, 16, 4, TEAL[3])
            elif c.chance(0.4):
                c.line([(left, y), (left + 18, y + 16), (left + 18, y), (left, y + 16)], GREY[3])
        c.pipe(x - 2, y, bays * 18 + 7, 3, [GREY[2], GREY[4], GREY[5]])
    for left in range(x, x + bays * 18 + 1, 18):
        c.post(left, top - c.pick(2, 12), 3, SCREEN_HEIGHT, GREY[3:5])


def middle() -> Canvas:
    c = layer(576, 8)
    c.fill(c.y > 150, BLUE[1], (c.y - 150) // 10 / 4)
    tower_crane(c, 116, 30, 90, GOLD[0])
    tower_crane(c, 420, 48, 70, RED[1])
    for x, bays, top in (
        (140, 3, 122),
        (290, 4, 130),
        (500, 4, 126),
        (20, 4, 66),
        (206, 4, 92),
        (352, 3, 72),
        (440, 3, 104),
        (84, 3, 134),
    ):
        skeleton(c, x, bays, top)
    return c


def layers() -> dict[str, Picture]:
    return {"sky": sky(), "clouds": clouds(), "far": far(), "middle": middle(), "front": foregrounds.site()}
