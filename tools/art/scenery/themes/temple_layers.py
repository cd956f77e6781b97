"""Dawn above the clouds: snowy peaks, a sea of cloud, and pine-covered crags."""

from palette import BLUE, GOLD, GREY, NIGHT, PINK, RED, SKIN, TEAL, WHITE

from .. import foregrounds, horizon
from ..canvas import Canvas, Picture
from ..horizon import SCREEN_HEIGHT, layer


def sky() -> Canvas:
    c = horizon.sky({0: NIGHT[2], 14: NIGHT[3], 34: NIGHT[4], 56: PINK[3], 78: SKIN[2], 96: GOLD[3]}, seed=4)
    horizon.stars(c, 30, 20, NIGHT[4], WHITE)
    c.disc(96, 76, 27, GOLD[3], cover=0.5)
    c.disc(96, 76, 21, GOLD[3])
    c.disc(96, 76, 17, WHITE)
    for x, y, length in ((50, 26, 50), (260, 22, 56), (420, 34, 40)):
        horizon.streak(c, x, y, length, NIGHT[4], PINK[3])
    for x, y, length in ((150, 56, 44), (350, 54, 40)):
        horizon.streak(c, x, y, length, PINK[3], GOLD[3])
    return c


def far() -> Canvas:
    c = layer(640, 11)
    for x, top in ((20, 74), (160, 80), (290, 70), (430, 76), (560, 68)):
        horizon.peak(c, x, top, 1.5, (NIGHT[4], PINK[3]), (GREY[5], WHITE), 12)
    for x, top in ((226, 48), (350, 36), (500, 56), (610, 62)):
        horizon.peak(c, x, top, 1.05, (NIGHT[2], NIGHT[3]), (NIGHT[4], WHITE), 30)
    horizon.fade(c, NIGHT[4], 108, 128)
    return c


def clouds() -> Canvas:
    c = layer(512, 12)
    for base, ramp in (
        (118, (NIGHT[4], PINK[3], GOLD[3])),
        (146, (NIGHT[4], PINK[3], WHITE)),
        (180, (NIGHT[3], NIGHT[4], PINK[3])),
        (214, (NIGHT[3], NIGHT[4], PINK[3])),
    ):
        for x in range(0, 512, 86):
            horizon.cumulus(c, x + base + c.pick(-12, 12), base + c.pick(-3, 5), c.pick(36, 52), ramp)
        c.rect(0, base + 3, c.width, SCREEN_HEIGHT, ramp[0])
    return c


def pagoda(c: Canvas, x: int, base: int) -> None:
    for storey in range(4):
        half, y = 9 - storey, base - storey * 9
        c.rect(x - half + 3, y - 6, half * 2 - 5, 7, RED[1])
        c.rect(x - 1, y - 4, 3, 3, GOLD[2])
        c.polygon(
            [
                (x - half - 4, y - 8),
                (x - half, y - 6),
                (x + half, y - 6),
                (x + half + 4, y - 8),
                (x + 3, y - 9),
                (x - 3, y - 9),
            ],
            NIGHT[0],
        )
        c.line([(x - half - 3, y - 9), (x - half, y - 8), (x - 2, y - 10)], BLUE[4])
    c.rect(x, base - 46, 1, 10, GOLD[1])


def crag(c: Canvas, x: int, top: int, half: int) -> None:
    rock = layer(c.width, x)
    edge = half + (rock.y - top) / 6 + rock.noise(c.width * 4, 12) * 8 - 4
    shape = (rock.distance(x, 0, 0) < edge) & (rock.y > top + (rock.distance(x, 0, 0) / half) ** 2 * 5)
    facing = (rock.x - x) / half + (rock.noise(6, 26) - 0.5) * 3
    for limit, colour in ((99, NIGHT[0]), (0.6, NIGHT[1]), (-0.5, NIGHT[2])):
        rock.fill(shape & (facing < limit), colour)
    rock.fill(shape & ~rock.shifted(shape, 0, 3) & (rock.y < top + 9), BLUE[4])
    for y in range(top + 22, SCREEN_HEIGHT, 17):
        ledge = x + rock.pick(-half, half)
        horizon.pine(rock, ledge, y, rock.pick(12, 18), TEAL[0], TEAL[1])
        rock.line([(ledge - 7, y + 2), (ledge - 2, y), (ledge + 5, y + 1)], NIGHT[3])
    c.paste(rock)


def middle() -> Canvas:
    c = layer(640, 13)
    for x, top, half in ((60, 96, 18), (320, 104, 14), (290, 84, 22), (520, 78, 16), (552, 100, 20)):
        crag(c, x, top, half)
        if half > 20:
            pagoda(c, x, top + 1)
            continue
        for aside in (-9, 8, 0):
            horizon.pine(c, x + aside, top + 2, c.pick(14, 26), TEAL[0], BLUE[3])
    return c


def petals() -> Canvas:
    c = layer(384, 15)
    for x, y in c.spots(26):
        c.rect(x, y, 2, 1, PINK[3])
        c.rect(x + 1, y + 1, 2, 1, c.choose([PINK[2], WHITE]))
    return c


def layers() -> dict[str, Picture]:
    return {draw.__name__: draw() for draw in (sky, far, clouds, middle, petals)} | {
        "front": foregrounds.temple()
    }
