"""Scaffolding, plant and building supplies."""

import numpy as np
from emblem import emblem
from palette import BLUE, BRICK, CLEAR, GOLD, GREY, INK, NIGHT, RED, TEAL, WHITE, WOOD

from .. import fittings
from ..canvas import DARKER, Canvas, Picture
from ..fittings import IRON
from ..lettering import write
from ..surfaces import (
    courses,
    flecks,
    hazard,
    ribs,
    rivets,
    slats,
    wheel,
)
from . import site_tower


def scaffold() -> Canvas:
    c = Canvas(64, 64)
    for start, end in ((4, 59), (59, 4)):
        c.line([(start, 11), (end, 61)], GREY[2], 2)
        c.line([(start, 10), (end, 60)], GREY[4])
    c.pipe(0, 34, 64, 3, IRON)
    c.box(0, 0, 64, 4, WOOD[3])
    c.pipe(0, 4, 64, 3, IRON)
    for x in (2, 58):
        c.post(x, 0, 4, 64, [GREY[1], *GREY[3:]])
        for y in (4, 33, 58):
            c.box(x - 1, y, 6, 4, GOLD[0])
    return c


def girder_column() -> Canvas:
    c = Canvas(18, 64)
    c.rect(1, 0, 16, 64, RED[0])
    c.rect(6, 0, 8, 64, RED[1])
    for x in (2, 13):
        c.post(x, 0, 3, 64, RED[1:])
    c.box(1, 22, 16, 18, RED[2])
    rivets(c, (4, 12), range(25, 38, 5))
    rivets(c, [9], (6, 14, 48, 56))
    return c


def mixer(frame: int) -> Canvas:
    c = Canvas(54, 48)
    c.line([(12, 42), (25, 24), (42, 46)], GREY[2], 3)
    c.line([(12, 39), (38, 39)], GREY[3], 2)
    c.box(2, 22, 14, 13, TEAL[1])
    slats(c, 4, 25, 9, 7, 2)
    c.polygon([(24, 7), (40, 2), (47, 15), (35, 27)], GOLD[0])
    c.polygon([(24, 7), (40, 2), (44, 10), (30, 20)], GOLD[1])
    c.ball(26, 18, 12, [GOLD[0], GOLD[1], GOLD[1], GOLD[2]])
    c.fill(c.where(*GOLD) & ((c.y * 2 + c.x - frame * 5) % 20 < 2), DARKER)
    c.line([(23, 6), (34, 28)], GREY[1], 2)
    c.line([(40, 2), (47, 15)], GREY[4], 3)
    c.line([(41, 3), (47, 14)], GREY[1])
    wheel(c, 25, 27, 6, GREY[4], turn=frame / 4)
    c.disc(12, 41, 6, GREY[0])
    c.ball(12, 41, 3, IRON)
    return c.outlined()


def tracks(c: Canvas, x: int, y: int, length: int) -> None:
    for end in (x + 7, x + length - 8):
        c.disc(end, y + 7, 7, GREY[0])
    c.rect(x + 7, y, length - 14, 15, GREY[0])
    for row in (y, y + 14):
        c.rect(x + 5, row, length - 10, 1, GREY[3], c.x % 4 < 2)
    for axle in np.linspace(x + 7, x + length - 8, 6):
        c.ball(axle, y + 7, 4, IRON[:3])
        c.dot(axle, y + 7, INK)


def crawler(c: Canvas, x: int, y: int) -> None:
    """A tracked chassis and cab, 70 by 56."""
    tracks(c, x, y + 41, 70)
    c.rect(x + 16, y + 37, 38, 4, GREY[1])
    c.post(x + 10, y + 6, 3, 12, IRON)
    c.box(x + 2, y + 17, 60, 21, GOLD[1])
    c.box(x + 32, y, 28, 33, GOLD[1])
    c.box(x + 36, y + 4, 20, 17, BLUE[0], sunk=True)
    c.fill(c.where(BLUE[0]) & ((c.x + c.y) % 15 < 4), BLUE[2])
    slats(c, x + 7, y + 21, 19, 9, 2)
    hazard(c, x + 2, y + 33, 60, 4)


def crane() -> Canvas:
    c = Canvas(128, 150)
    c.line([(12, 110), (22, 78), (112, 5)], GREY[1])
    c.line([(22, 78), (34, 112)], GREY[2], 2)
    upper, lower = np.linspace((56, 116), (111, 4), 15), np.linspace((67, 122), (116, 8), 15)
    c.line([(upper, lower)[step % 2][step] for step in range(15)], GOLD[0], 2)
    c.line(lower, GOLD[0], 3)
    c.line(upper, GOLD[2], 3)
    c.ball(114, 6, 4, IRON)
    crawler(c, 2, 94)
    c.rect(117, 8, 1, 50, GREY[1])
    c.ball(117, 68, 9, GREY[:4])
    return c.outlined()


def digger() -> Canvas:
    c = Canvas(122, 72)
    c.line([(58, 46), (74, 14), (96, 7)], GOLD[0], 9)
    c.line([(57, 44), (73, 12), (96, 5)], GOLD[1], 5)
    c.line([(96, 5), (112, 48)], GOLD[0], 7)
    c.line([(95, 5), (111, 48)], GOLD[2], 3)
    c.line([(66, 44), (86, 14)], GREY[5], 2)
    c.line([(66, 44), (76, 29)], GREY[1], 4)
    c.polygon([(108, 46), (119, 52), (118, 64), (108, 70), (92, 70), (101, 63)], GREY[2])
    c.line([(108, 47), (101, 63), (93, 69)], GREY[4])
    for joint in ((96, 7), (74, 14), (111, 49)):
        c.ball(*joint, 2, IRON)
    crawler(c, 2, 16)
    return c.outlined()


def cabin() -> Canvas:
    c = Canvas(100, 66)
    c.box(2, 5, 96, 58, TEAL[2])
    ribs(c, 5, 8, 90, 52, 6)
    c.box(1, 1, 98, 6, GREY[4])
    c.rect(2, 7, 96, 2, DARKER)
    c.box(2, 61, 96, 5, GREY[1])
    c.box(59, 11, 36, 55, GREY[4])
    fittings.opening(c, 61, 14, 32, 52, GREY[0])
    c.box(10, 16, 40, 22, GREY[4])
    c.rect(12, 18, 36, 18, BLUE[0])
    c.rect(12, 18, 36, 18, BLUE[2], (c.x + c.y) % 20 < 4)
    c.rect(29, 18, 2, 18, GREY[4])
    c.paste(fittings.placard(["FOREMAN"], GREY[5], RED[1], 37), 11, 42)
    return c.outlined()


def hoarding() -> Canvas:
    c = Canvas(112, 60, seed=1)
    for x in (12, 96):
        c.post(x, 40, 4, 20, WOOD[:4])
    c.box(1, 1, 110, 44, GREY[4])
    c.rect(4, 4, 104, 38, NIGHT[2])
    c.disc(25, 21, 14, NIGHT[3])
    emblem(c, 25, 34, 18, GOLD[2], WHITE)
    write(c, "SUMMIT", 76, 8, WHITE, 2, 2)
    write(c, "TOWERS", 76, 20, GOLD[2], 2, 2)
    write(c, "RISE ABOVE", 76, 34, NIGHT[4])
    return c.outlined()


def barrier(frame: int) -> Canvas:
    c = Canvas(46, 32)
    for x in (8, 37):
        c.line([(x - 4, 31), (x, 10), (x + 4, 31)], GREY[4], 2)
    for y in (10, 20):
        c.rect(1, y, 44, 6, GREY[5])
        c.rect(1, y, 44, 6, RED[2], (c.x + c.y) % 12 < 6)
        c.rect(1, y + 5, 44, 1, DARKER)
    for number, x in enumerate((8, 37)):
        c.rect(x - 1, 7, 3, 3, GREY[1])
        c.ball(x, 4, 3, [GOLD[2], GOLD[3], WHITE] if number == frame else [BRICK[0], GOLD[0]])
    return c.outlined()


def cone() -> Canvas:
    c = Canvas(16, 19)
    c.polygon([(7, 1), (8, 1), (12, 16), (3, 16)], RED[3])
    c.fill(c.mask & (c.y > 6) & (c.y < 11), WHITE)
    c.fill(c.mask & (c.x > 8), DARKER)
    c.box(1, 16, 14, 3, RED[2])
    return c.outlined()


def brick_pallet() -> Canvas:
    c = Canvas(42, 32)
    stack = Canvas(36, 24)
    courses(stack, 9, 4, BRICK[1:], BRICK[0], 0.7)
    stack.rect(23, 0, 13, 4, CLEAR)
    stack.rect(0, 0, 4, 4, CLEAR)
    c.paste(stack, 3, 2)
    c.box(1, 26, 40, 3, WOOD[3])
    for x in (2, 18, 35):
        c.rect(x, 29, 5, 3, WOOD[2])
    return c.outlined()


def culverts() -> Canvas:
    c = Canvas(54, 50)
    for x, y in ((14, 37), (39, 37), (26, 15)):
        c.disc(x, y, 13, GREY[1])
        c.ball(x, y, 12, [GREY[3], GREY[4], GREY[5]])
        c.disc(x, y, 8, GREY[2])
        c.disc(x - 1, y - 1, 7, GREY[0])
    return c.outlined()


def sand_heap() -> Canvas:
    c = Canvas(60, 36, seed=2)
    c.line([(36, 20), (45, 3)], WOOD[1], 2)
    c.line([(42, 2), (48, 5)], RED[2], 2)
    c.polygon([(1, 35), (12, 24), (22, 13), (28, 12), (40, 22), (58, 35)], WOOD[3])
    c.polygon([(4, 33), (12, 24), (22, 13), (27, 12), (29, 22), (22, 31)], WOOD[4])
    c.wash(WOOD[2], (c.x + c.y - 64) / 24)
    flecks(c, DARKER, 60, 1)
    return c.outlined(WOOD[1])


def cement_bags() -> Canvas:
    c = Canvas(46, 24)
    for x, y in ((12, 20), (33, 20), (22, 13), (19, 6)):
        c.disc(x, y, 11, GREY[2], 4)
        c.box(x - 9, y - 3, 19, 6, GREY[4])
        c.rect(x - 3, y - 2, 6, 4, BLUE[1])
    return c.outlined()


def hanging_beam(frame: int) -> Canvas:
    c = Canvas(72, 96)
    x = 36 + (0, 1, 0, -1)[frame]
    c.line([(36, 0), (x, 54)], GREY[1], 2)
    c.line([(x - 20, 85), (x, 64), (x + 20, 85)], GREY[1])
    c.ball(x, 57, 5, GOLD[:3], 6)
    c.box(x - 33, 85, 66, 10, RED[2])
    c.box(x - 33, 87, 66, 6, RED[1], sunk=True)
    rivets(c, range(x - 29, x + 31, 8), [89])
    return c.outlined()


def floodlight() -> Canvas:
    c = Canvas(32, 66)
    c.line([(5, 65), (16, 46), (27, 65)], GOLD[1], 2)
    c.post(15, 12, 3, 52, IRON)
    c.rect(6, 13, 20, 2, GREY[2])
    for x in (2, 17):
        c.box(x, 2, 13, 11, GOLD[1])
        c.rect(x + 2, 4, 9, 7, GOLD[3])
        c.disc(x + 6, 7, 2, WHITE)
    return c.outlined()


def props() -> dict[str, Picture]:
    return {
        "scaffold": scaffold(),
        "girder_column": girder_column(),
        "mixer": [mixer(frame) for frame in range(4)],
        "crane": crane(),
        "digger": digger(),
        "cabin": cabin(),
        "hoarding": hoarding(),
        "barrier": [barrier(frame) for frame in range(2)],
        "cone": cone(),
        "brick_pallet": brick_pallet(),
        "culverts": culverts(),
        "sand_heap": sand_heap(),
        "cement_bags": cement_bags(),
        "hanging_beam": [hanging_beam(frame) for frame in range(4)],
        "floodlight": floodlight(),
        "railing": fittings.railing([WOOD[1], *GOLD[:3]]),
        "doorway": fittings.steel_doorway(GREY[3], GOLD[2]),
        "keep_out": fittings.placard(["KEEP", "OUT"], GOLD[2], INK, 25),
        "banner": [fittings.gang_banner(frame) for frame in range(4)],
    } | site_tower.pictures()
