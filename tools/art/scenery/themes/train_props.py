"""What rides on the train: roof fittings, the engine's furniture, and freight."""

import numpy as np
from emblem import emblem
from palette import BRICK, GOLD, GREEN, GREY, INK, NIGHT, RED, TEAL, WHITE, WOOD

from .. import fittings
from ..canvas import DARKER, Canvas, Picture
from ..fittings import IRON
from ..surfaces import flecks, wheel
from ..tiles.rolling_stock import driving_wheels
from . import train_cars

BRASS = [WOOD[1], *GOLD]


def chimney() -> Canvas:
    c = Canvas(34, 44)
    for row in range(43):
        half = int(np.interp(row, (0, 5, 9, 22, 36, 42), (11, 15, 15, 7, 7, 13)))
        c.post(17 - half, row + 1, half * 2, 1, BRASS if row in (6, 7, 8, 33, 34) else GREY[:4])
    return c.outlined(INK)


def steam_dome() -> Canvas:
    c = Canvas(30, 28)
    c.post(13, 1, 4, 6, BRASS)
    c.ball(14.5, 13, 9.5, BRASS, 8)
    c.post(5, 13, 20, 12, BRASS)
    c.post(2, 24, 26, 4, GREY[:4])
    return c.outlined(INK)


def bell(frame: int) -> Canvas:
    c = Canvas(26, 26)
    c.line([(3, 25), (3, 6), (8, 2), (17, 2), (22, 6), (22, 25)], GREY[2], 2)
    swing = (0, 2, 0, -2)[frame]
    c.disc(13 - swing, 19, 1, GREY[3])
    for row, half in enumerate((1, 3, 4, 4, 4, 4, 4, 5, 5, 5, 6, 7, 7)):
        c.post(13 - half + swing * row / 12, 5 + row, half * 2, 1, BRASS)
    return c.outlined(INK)


def headlamp() -> Canvas:
    c = Canvas(28, 26)
    c.box(7, 20, 12, 6, GREY[1])
    c.post(9, 1, 5, 5, BRASS)
    c.pipe(2, 5, 18, 16, RED[:3])
    c.disc(21, 12, 4, GOLD[1], 9)
    c.disc(22, 12, 2.5, GOLD[3], 7)
    return c.outlined(INK)


def roof_vent(frame: int) -> Canvas:
    c = Canvas(19, 20)
    c.post(6, 11, 7, 7, IRON)
    c.post(3, 17, 13, 3, IRON)
    c.ball(9, 7, 7, GREY[2:], 5)
    c.rect(3, 4, 13, 7, GREY[1], c.mask * ((c.x + frame) % 4 == 0))
    return c.outlined()


def skylight() -> Canvas:
    c = Canvas(52, 18)
    c.box(3, 6, 46, 12, GREEN[1])
    for x in range(6, 46, 10):
        c.box(x + 1, 9, 8, 6, GOLD[2], sunk=True)
    c.pipe(1, 1, 50, 6, IRON)
    return c.outlined()


def hatch() -> Canvas:
    c = Canvas(38, 28)
    c.box(4, 1, 30, 15, GREY[2])
    c.box(8, 4, 22, 9, GREY[2], sunk=True)
    c.box(1, 15, 36, 13, GREY[3])
    c.rect(4, 17, 30, 7, INK)
    c.rect(13, 19, 12, 5, GOLD[0], (c.y % 3 == 0) | (c.x % 11 == 2))
    return c.outlined()


def brake_wheel() -> Canvas:
    c = Canvas(21, 30)
    c.post(9, 10, 3, 18, IRON)
    c.box(6, 26, 9, 4, GREY[2])
    wheel(c, 10, 10, 8, RED[2], 6)
    return c.outlined()


def coupling() -> Canvas:
    c = Canvas(40, 14)
    c.line([(2, 5), (12, 11), (27, 11), (37, 5)], GREY[1], 2)
    c.pipe(0, 3, 40, 4, GREY[:4])
    for x in (13, 20):
        c.box(x, 1, 7, 8, GREY[2])
    return c.outlined(INK)


def luggage() -> Canvas:
    c = Canvas(48, 32)
    for x, y, wide, tall, colour in (
        (1, 15, 30, 17, BRICK[0]),
        (31, 20, 16, 12, TEAL[1]),
        (6, 4, 22, 11, WOOD[3]),
    ):
        c.box(x, y, wide, tall, colour)
        c.rect(x, y + 3, wide, 1, DARKER)
        for strap in (x + 3, x + wide - 5):
            c.rect(strap, y, 2, tall, WOOD[0])
            c.rect(strap, y + 4, 2, 2, GOLD[2])
    c.line([(14, 3), (15, 1), (19, 1), (20, 3)], WOOD[1])
    c.rect(12, 23, 7, 5, WOOD[4])
    return c.outlined()


def tarpaulin(frame: int) -> Canvas:
    c = Canvas(76, 40)
    c.polygon([(9, 39), (11, 12), (18, 4), (44, 2), (50, 10), (68, 12), (73, 39)], GREEN[1])
    c.polygon([(11, 24), (1, 24 + (0, 4, 8, 4)[frame]), (10, 36)], GREEN[1])
    c.light(shade=4)
    for x in (22, 42, 60):
        c.line([(x - 2, 14), (x - 8, 33)], GREEN[0])
        c.line([(x - 3, 14), (x - 9, 31)], GREEN[2])
        c.rect(x, 0, 1, 40, WOOD[3], c.mask)
    emblem(c, 32, 26, 7, WOOD[4], WHITE)
    return c.outlined()


def logs() -> Canvas:
    c = Canvas(84, 34, seed=1)
    for x, y in ((2, 23), (5, 13), (2, 3)):
        c.pipe(x, y, 73, 11, WOOD[:3])
        c.disc(x + 73, y + 5, 3, WOOD[4], 5)
        c.disc(x + 73, y + 5, 1, WOOD[3], 2)
    flecks(c, DARKER, 60, 7)
    for x in (16, 58):
        c.post(x, 1, 4, 33, IRON)
    return c.outlined()


def tank() -> Canvas:
    c = Canvas(104, 54)
    c.post(43, 2, 18, 10, IRON)
    c.post(41, 1, 22, 3, IRON)
    for x in (11, 92):
        c.ball(x, 29, 10, IRON, 19)
    c.pipe(11, 10, 82, 39, GREY[1:])
    for x in (20, 80):
        c.pipe(x, 9, 4, 41, GREY[:4])
        c.box(x - 5, 47, 14, 7, GREY[1])
    c.disc(52, 29, 12, NIGHT[2])
    emblem(c, 52, 35, 10, GOLD[2], WHITE)
    return c.outlined()


def pennant(frame: int) -> Canvas:
    c = Canvas(60, 52)
    for back in range(27):
        half, wave = 7 - back // 4, np.sin(back / 3.5 - frame * np.pi / 2)
        c.rect(28 - back, 11 - half + wave * back / 9, 1, half * 2, NIGHT[3 if wave > -0.3 else 2])
    emblem(c, 22, 14, 5, GOLD[2], WHITE)
    c.post(29, 2, 2, 50, IRON)
    c.ball(30, 3, 2, BRASS)
    return c.outlined()


def tail_lamp(lit: bool) -> Canvas:
    c = Canvas(15, 20)
    c.line([(4, 5), (5, 1), (9, 1), (10, 5)], GREY[3])
    c.box(2, 5, 11, 14, GREY[1])
    c.ball(7, 11, 4, [RED[2], RED[3], GOLD[3]] if lit else RED[:2])
    return c.outlined(INK)


def props() -> dict[str, Picture]:
    frames = range(4)
    moving = (driving_wheels, bell, roof_vent, tarpaulin, pennant)
    still = (chimney, steam_dome, headlamp, skylight, hatch, brake_wheel, coupling, luggage, logs, tank)
    return {
        **train_cars.pictures(),
        **{draw.__name__: [draw(frame) for frame in frames] for draw in moving},
        **{draw.__name__: draw() for draw in still},
        "smoke": [fittings.plume(frame, 170, 72, GREY[1:4], -66) for frame in frames],
        "tail_lamp": [tail_lamp(True), tail_lamp(False)],
        "crates": fittings.crate_stack(),
        "railing": fittings.railing(BRASS[:4], balusters=True),
        "doorway": fittings.steel_doorway(GREEN[1], GOLD[2]),
    }
