"""Foundry machinery, pipes and instruments, and the fittings of the cold store."""

import numpy as np
from palette import (
    BLUE,
    BRICK,
    CLEAR,
    GOLD,
    GREEN,
    GREY,
    INK,
    RED,
    TEAL,
    WHITE,
    WOOD,
    Colour,
)

from .. import fittings
from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..fittings import IRON
from ..lettering import write
from ..surfaces import chain, courses, hazard, rivets, slats, wheel
from .factory_tiles import tiles

COPPER = [RED[0], *BRICK]


def furnace(frame: int) -> Canvas:
    c = Canvas(76, 100)
    c.post(26, 0, 24, 24, GREY[:4])
    for row in range(16):
        c.post(24 - row * 4 // 3, 18 + row, 28 + row * 4 // 3 * 2, 1, GREY[:4])
    body = Canvas(68, 62)
    courses(body, 10, 5, BRICK[:2], RED[0], 0.3)
    c.paste(body, 4, 36)
    for box in ((2, 33, 72, 6), (2, 39, 6, 55), (68, 39, 6, 55), (1, 93, 74, 7)):
        c.box(*box, GREY[2])
    rivets(c, range(6, 72, 8), [35])
    rivets(c, (4, 70), range(44, 92, 8))
    mouth = ((c.distance(38, 68) < 18) | ((abs(c.x - 38) < 18) & (c.y >= 68))) & (c.y < 88)
    c.fill(c.grown(mouth, 7 + frame % 2), LIGHTER, 0.5)
    c.fill(c.grown(mouth, 3), GREY[1])
    c.fill(mouth, RED[1])
    fire = Canvas(76, 100)
    fittings.flame(fire, 38, 87, 20, 44, frame)
    fire.fill(~mouth, CLEAR)
    c.paste(fire)
    c.fill(mouth & (c.y > 77) & ((c.x % 5 == 3) | (c.y == 80)), INK)
    hazard(c, 16, 94, 44, 5)
    return c.outlined(INK)


def ladle(frame: int) -> Canvas:
    c = Canvas(60, 104)
    chain(c, 30, 0, 22, GREY[1], GREY[3])
    for row in range(30):
        half = 19 - row**2 // 110
        c.post(30 - half, 36 + row, half * 2, 1, GREY[:4] if row % 10 < 8 else IRON)
    c.disc(30, 36, 20, GREY[3], 4)
    c.line([(9, 48), (9, 28), (30, 21), (51, 28), (51, 48)], GREY[2], 3)
    c.outlined(INK)
    c.disc(30, 36, 17, GOLD[1], 2.5)
    c.disc(29, 36, 11 + frame % 2 * 2, GOLD[3], 1.5)
    c.rect(25, 39, 11, 27, RED[1], 0.5)
    c.post(28, 38, 5, 64, GOLD[1:])
    c.rect(29, 38, 3, 64, GOLD[1], (c.y - frame * 4 + c.x * 3) % 16 < 3)
    c.disc(30, 102, 8 + frame % 2, GOLD[2], 2)
    for spark in range(8):
        age = (spark // 2 + frame) % 4 + 1
        c.rect(30 + (spark - 3.5) * age * 1.5, 100 - age * (5.5 - age) * (1 + spark % 3), 1, 2, GOLD[4 - age])
    return c


def dial(c: Canvas, x: int, y: int, radius: int, angle: float) -> None:
    c.ball(x, y, radius + 2, GOLD[:3])
    c.disc(x, y, radius, GREY[5])
    c.rect(x + radius - 3, y - 2, 2, 3, RED[2])
    c.line([(x, y), (x + np.cos(angle) * (radius - 1), y - np.sin(angle) * (radius - 1))], INK)


def gauges(frame: int) -> Canvas:
    c = Canvas(42, 32)
    for x in (10, 29):
        c.post(x, 14, 3, 14, COPPER)
    c.pipe(1, 25, 40, 6, COPPER)
    dial(c, 11, 10, 7, (2, 1.5, 0.7, 1.2)[frame])
    dial(c, 30, 14, 5, (0.6, 0.2, 0.5, 0.1)[frame])
    return c.outlined(INK)


def console(frame: int) -> Canvas:
    c = Canvas(50, 46, seed=frame)
    c.box(3, 1, 44, 45, GREY[2])
    c.box(7, 5, 22, 16, GREEN[0], sunk=True)
    c.line([(x, 13 + 4 * np.sin(x * 0.6 + frame * np.pi / 2)) for x in range(8, 28)], GREEN[3])
    for x in range(32, 44, 4):
        for y in range(6, 20, 4):
            c.rect(x, y, 2, 2, c.choose([GREY[0], GREY[0], RED[3], GOLD[2], GREEN[3]]))
    c.box(1, 24, 48, 8, GREY[3])
    c.rect(6, 27, 24, 2, GREY[0], c.x % 3 > 0)
    c.ball(40, 26, 2, RED[1:])
    slats(c, 9, 35, 32, 8, 2, GREY[0])
    return c.outlined(INK)


def gear(c: Canvas, x: int, y: int, radius: int, teeth: int, turn: float, colour: Colour) -> None:
    reach = c.distance(x, y)
    toothed = (np.arctan2(c.y - y, c.x - x) * teeth / (2 * np.pi) - turn) % 1 < 0.5
    shape = reach < radius - 4 + toothed * 4
    c.fill(shape, colour)
    c.light(shape)
    c.fill((reach < radius - 7) & (reach > 4), DARKER)
    c.ball(x, y, 2, IRON)


def gears(frame: int) -> Canvas:
    c = Canvas(66, 48)
    gear(c, 22, 25, 21, 12, frame / 4, GREY[3])
    gear(c, 51, 17, 14, 8, -frame / 4, BRICK[1])
    return c.outlined(INK)


def press(frame: int) -> Canvas:
    c = Canvas(54, 84)
    drop = (0, 6, 24, 12)[frame]
    for x in (5, 43):
        c.post(x, 18, 6, 56, IRON)
    c.post(22, 18, 10, 10 + drop, GREY[2:])
    c.box(11, 26 + drop, 32, 16, GREY[2])
    hazard(c, 12, 36 + drop, 30, 5)
    for y, tall in ((1, 20), (70, 14)):
        c.box(1, y, 52, tall, TEAL[1])
        rivets(c, range(5, 50, 7), (y + 2, y + tall - 4))
    write(c, "VOLK", 27, 8, TEAL[3])
    c.box(19, 66, 16, 4, GOLD[2 if frame == 2 else 1])
    return c.outlined(INK)


def boiler() -> Canvas:
    c = Canvas(50, 84)
    for x in (8, 37):
        c.post(x, 70, 5, 14, IRON)
    c.post(21, 0, 8, 12, IRON)
    for y in (18, 68):
        c.ball(24.5, y, 21, COPPER, 9)
    c.post(3, 18, 44, 50, COPPER)
    for y in (19, 42, 65):
        c.post(2, y, 46, 4, IRON)
        rivets(c, range(6, 46, 6), [y + 1])
    dial(c, 20, 32, 5, 1)
    wheel(c, 26, 55, 6, RED[3])
    return c.outlined(INK)


def level_pipe(valve: bool) -> Canvas:
    c = Canvas(64, 21)
    c.rect(0, 5, 64, 11, INK)
    c.pipe(0, 6, 64, 9, COPPER)
    for x in (12, 48):
        c.pipe(x, 4, 4, 13, IRON)
    if valve:
        c.ball(32, 10, 7, GREY[:3])
        wheel(c, 32, 10, 9, RED[2], 6)
    return c


def vent() -> Canvas:
    c = Canvas(32, 22)
    c.box(1, 1, 30, 20, GREY[2])
    c.rect(4, 4, 24, 14, INK)
    for y in range(4, 18, 4):
        c.pipe(4, y, 24, 2, GREY[1:4])
    return c.outlined(INK)


def alarm(frame: int) -> Canvas:
    c = Canvas(27, 20)
    c.ball(13, 10, 4, RED[:3] if frame == 3 else [RED[2], RED[3]], 6)
    c.box(7, 15, 13, 4, GREY[2])
    c.outlined(INK)
    if frame < 3:
        c.disc(10 + frame * 3, 10, 1, GOLD[3], 2)
        c.fill(~c.mask & (c.distance(7 + frame * 6, 9) < 8), RED[2], 0.5)
    return c


def gas_bottles() -> Canvas:
    c = Canvas(34, 38)
    for x, top, ramp in ((2, 9, TEAL), (12, 6, RED), (22, 12, GREY[1:5])):
        c.box(x + 3, top - 5, 4, 5, GOLD[1])
        c.ball(x + 4, top + 3, 4, ramp[:3])
        c.post(x, top + 3, 9, 38, ramp[:3])
        c.post(x, top + 7, 9, 3, GREY[3:])
    c.pipe(1, 26, 32, 2, IRON)
    return c.outlined(INK)


def icicles() -> Canvas:
    c = Canvas(48, 22, seed=3)
    for x in range(3, 46, 4):
        tip = c.pick(6, 21)
        c.polygon([(x - 2, 2), (x + 2, 2), (x, tip)], BLUE[3])
        c.line([(x - 1, 2), (x - 1, tip * 0.6)], WHITE)
        c.disc(x, 1, 3, BLUE[4], c.pick(1, 2))
    return c


def frozen_fish() -> Canvas:
    c = Canvas(25, 72)
    chain(c, 12, 0, 22, GREY[2], GREY[4])
    c.polygon([(5, 20), (12, 24), (19, 20), (14, 31), (10, 31)], BLUE[1])
    c.polygon([(18, 44), (23, 42), (19, 54)], BLUE[1])
    c.disc(12, 49, 7, BLUE[1], 21)
    c.disc(10, 50, 4.5, BLUE[3], 18)
    c.disc(8, 50, 2, BLUE[4], 13)
    c.line([(7, 60), (12, 57), (17, 60)], BLUE[0])
    c.disc(13, 63, 1, WHITE)
    c.dot(13, 63, INK)
    return c.outlined()


def ingots() -> Canvas:
    c = Canvas(52, 26)
    for row in range(4):
        for x in range(2 + row * 6, 50 - row * 6, 12):
            c.box(x, 20 - row * 6, 12, 6, GOLD[0] if row == 3 else GREY[3])
    return c.outlined(INK)


def hoist_chain() -> Canvas:
    c = Canvas(8, 120)
    chain(c, 4, 0, 120, GREY[1], GREY[3])
    return c


def cold_shelves() -> Canvas:
    c = Canvas(72, 70, seed=2)
    for shelf in (22, 44, 66):
        for x in range(6, 60, 15):
            tall = c.pick(9, 16)
            c.box(x, shelf - tall, 14, tall, c.choose([BLUE[2], TEAL[2], GREY[3]]))
            c.rect(x + 4, shelf - tall + 4, 6, 3, BLUE[4])
            c.rect(x, shelf - tall, c.pick(6, 14), 1, WHITE)
        c.pipe(1, shelf, 70, 3, IRON)
    for x in (1, 67):
        c.post(x, 2, 4, 68, IRON)
    return c.outlined(INK)


def works_sign() -> Canvas:
    c = Canvas(104, 21)
    c.box(1, 1, 102, 19, RED[1])
    rivets(c, (3, 99), (3, 16))
    write(c, "VOLK FOUNDRY", 52, 6, GOLD[2], 2)
    return c.outlined(INK)


def props() -> dict[str, Picture]:
    frames = range(4)
    machines = (furnace, ladle, gauges, console, gears, press, alarm)
    running = {draw.__name__: [draw(frame) for frame in frames] for draw in machines}
    still = {draw.__name__: draw() for draw in (ingots, hoist_chain, cold_shelves, works_sign)}
    pictures = tiles() | running | still
    return pictures | {
        "fan": [fittings.fan(45, frame, GREY[2], GOLD[0]) for frame in frames],
        "steam": [fittings.plume(frame, 36, 52, GREY[3:]) for frame in frames],
        "boiler": boiler(),
        "pipe": level_pipe(valve=False),
        "pipe_valve": level_pipe(valve=True),
        "pipe_upright": fittings.downpipe(COPPER, 9),
        "vent": vent(),
        "gas_bottles": gas_bottles(),
        "icicles": icicles(),
        "frozen_fish": frozen_fish(),
        "railing": fittings.railing([WOOD[1], *GOLD[:3]]),
        "doorway": fittings.steel_doorway(GREY[2], RED[3]),
        "sign_hot": fittings.placard(["DANGER", "HOT"], GOLD[2], INK, 33),
        "sign_cold": fittings.placard(["COLD", "STORE"], BLUE[1], WHITE, 29),
    }
