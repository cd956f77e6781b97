"""The desert at sunset, in bands that rush past at different speeds."""

import numpy as np
from palette import BRICK, GOLD, GREY, INK, NIGHT, PINK, RED, SKIN, WOOD, Colour

from .. import foregrounds, horizon
from ..canvas import DARKER, Canvas, Picture
from ..horizon import SCREEN_HEIGHT, layer
from ..surfaces import sag


def sky() -> Canvas:
    c = horizon.sky({0: NIGHT[2], 12: PINK[1], 32: RED[3], 56: GOLD[1], 78: GOLD[2]}, seed=7)
    c.disc(130, 66, 35, GOLD[2], cover=0.5)
    c.disc(130, 66, 30, GOLD[3])
    for y, thick in ((68, 1), (74, 1), (79, 2), (84, 3)):
        c.rect(95, y, 71, thick, GOLD[2], c.where(GOLD[3]))
    for x, y, length in ((60, 20, 50), (250, 16, 60), (430, 24, 46)):
        horizon.streak(c, x, y, length, PINK[0], PINK[2])
    for x, y, length in ((180, 46, 40), (350, 42, 56), (20, 52, 30)):
        horizon.streak(c, x, y, length, PINK[1], GOLD[2])
    horizon.peak(c, 330, 50, 1.5, (NIGHT[2], PINK[1]), (NIGHT[4], PINK[3]), 14)
    return c


def butte(c: Canvas, x: int, top: int, half: int, base: int, ramp: list[Colour]) -> None:
    """A flat-topped cliff on a skirt of scree, in a ramp of (shade, body, light)."""
    rock = layer(c.width, x)
    foot = top + (base - top) * 0.55
    edge = half + np.maximum(rock.y - foot, 0) * 1.7 + (rock.y - top) / 9 + rock.noise(c.width * 4, 4) * 3
    across = (rock.x - x + c.width // 2) % c.width - c.width // 2
    crown = top + np.floor(rock.noise(9, SCREEN_HEIGHT * 4, 1) * 3)
    shape = (abs(across) < edge) & (rock.y >= crown) & (rock.y < base + 4)
    facing = across / np.maximum(edge, 1) + (rock.noise(4, 40) - 0.5) * 1.7
    rock.fill(shape, ramp[1])
    rock.fill(shape & (facing < -0.45), ramp[2])
    rock.fill(shape & (facing > 0.3), ramp[0])
    for ledge in (top + 7, int(foot), int(foot) + 7):
        rock.fill(shape & (rock.y == ledge) & (rock.noise(12, 8, 1) > 0.3), ramp[0])
    rock.fill(shape & ~rock.shifted(shape, 0, 1) & (across < half), ramp[2])
    c.paste(rock)


def far() -> Canvas:
    c = layer(640, 2)
    for x, top, half in ((30, 72, 26), (220, 76, 14), (256, 68, 4), (420, 74, 40), (540, 66, 10)):
        butte(c, x, top, half, 92, [PINK[1], PINK[1], RED[3]])
    horizon.hills(c, 88, 5, 80, PINK[1], RED[3])
    for x, y in c.spots(120, 94, 130):
        c.rect(x, y, c.pick(4, 22), 1, c.choose([PINK[0], RED[3]]))
    return c


def cactus(c: Canvas, x: int, base: int, height: int, colour: Colour) -> None:
    thick = max(1, height // 8)
    c.line([(x, base), (x, base - height)], colour, thick + 1)
    for side, fork in ((-1, 0.35), (1, 0.5)):
        arm, y = x + side * height / 4, base - height * fork
        c.line([(x, y), (arm, y - 1), (arm, y - height / 3)], colour, thick)


def middle() -> Canvas:
    c = layer(768, 3)
    for x, top, half in ((80, 48, 30), (132, 58, 5), (380, 66, 18), (590, 40, 8), (630, 54, 24)):
        butte(c, x, top, half, 104, [PINK[0], RED[1], BRICK[2]])
    horizon.hills(c, 99, 7, 96, BRICK[1], SKIN[1])
    for x, y in c.spots(320, 106, 190):
        c.rect(x, y, c.pick(6, 30), 1, c.choose([BRICK[0], BRICK[2]]))
    for x, y in c.spots(16, 104, 116):
        cactus(c, x, y, c.pick(8, 14), PINK[0])
    return c


def gorge(c: Canvas, top: int) -> None:
    """The plain breaks off in a cliff that fades to black, as the far wall of a pit does."""
    depth = c.y - top - np.round(c.noise(40, SCREEN_HEIGHT * 4, 2) * 4)
    facing = c.noise(9, 40, 2)
    c.fill(depth >= 0, BRICK[0])
    c.fill((depth >= 0) & (facing > 0.58), RED[0])
    c.fill((depth >= 0) & (facing < 0.3), BRICK[1])
    c.fill((depth % 7 == 5) & (depth > 0) & (c.noise(24, 7, 1) > 0.45), RED[0])
    for start in (6, 14, 22):
        c.wash(DARKER, (depth - start) / 8)
    c.fill(depth == -1, SKIN[1])


def plain() -> Canvas:
    c = layer(768, 4)
    horizon.hills(c, 116, 6, 96, SKIN[0], SKIN[1])
    for x, y in c.spots(260, 124):
        c.rect(x, y, c.pick(10, 44), 1, c.choose([BRICK[1], BRICK[2]]))
    for x, y in c.spots(12, 122, 130):
        c.disc(x + 5, y + 2, 9, BRICK[1], 1)
        c.ball(x, y, c.pick(4, 8), [RED[0], BRICK[0], BRICK[2]], 3)
    for x in (150, 410, 440, 660):
        cactus(c, x, 129, c.pick(22, 36), WOOD[0])
    for x in (40, 424):
        c.post(x, 62, 3, 69, [RED[0], WOOD[1]])
        c.rect(x - 8, 67, 19, 2, RED[0])
        c.line(sag(x, x + 384, 66, 12), PINK[0])
    gorge(c, 133)
    return c


def track() -> Canvas:
    """A trestle over the dark, with a line of rails at row 150 and another at row 190."""
    c = layer(384, 5)
    c.rect(0, 142, c.width, SCREEN_HEIGHT, INK, (c.y - 141) / 10)
    for top, sleeper, rail in (
        (150, (NIGHT[0], NIGHT[0]), (GREY[1], GREY[0])),
        (190, (WOOD[0], WOOD[1]), (SKIN[2], GREY[3], GREY[1], INK)),
    ):
        for x in range(0, c.width, 32):
            c.polygon([(x + 3, top - 2), (x + 16, top - 2), (x + 13, top + 21), (x, top + 21)], sleeper[0])
            c.line([(x + 3, top - 2), (x, top + 21)], sleeper[1])
        for y in (top, top + 15):
            c.band(y, *rail)
    return c


def layers() -> dict[str, Picture]:
    return {draw.__name__: draw() for draw in (sky, far, middle, plain, track)} | {
        "front": foregrounds.train()
    }
