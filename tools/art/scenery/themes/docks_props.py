"""Boats, ships' fittings and quayside clutter."""

import numpy as np
from emblem import emblem
from palette import (
    BLUE,
    BRICK,
    CLEAR,
    GOLD,
    GREEN,
    GREY,
    INK,
    NIGHT,
    RED,
    TEAL,
    WHITE,
    WOOD,
    Colour,
)

from .. import fittings
from ..canvas import Canvas, Picture
from ..fittings import IRON
from ..lettering import write
from ..surfaces import chain, drips, flecks, lattice, rivets, sag, slats
from .docks_tiles import tiles

BOB = (0, 1, 2, 1)


def afloat(craft: Canvas, frame: int) -> Canvas:
    """Sinks a picture by a pixel or two and laps water along its bottom row."""
    c = Canvas(craft.width, craft.height)
    c.paste(craft, 0, BOB[frame])
    wet = c.grown(c.mask, 2) & (c.y == c.height - 1)
    c.fill(wet, BLUE[1])
    c.fill(wet & ((c.x + frame * 2) % 8 < 4), BLUE[3])
    return c


def tyre(c: Canvas, x: int, y: int, radius: int) -> None:
    c.ball(x, y, radius, [INK, GREY[0], GREY[2]])
    c.disc(x, y, radius / 2, INK)


def tug() -> Canvas:
    c = Canvas(132, 80)
    c.line([(72, 20), (72, 3)], WOOD[3], 2)
    c.line([(8, 54), (72, 5), (124, 45)], GREY[2])
    c.post(36, 17, 13, 26, [WOOD[1], *GOLD[:3]])
    c.post(35, 14, 15, 6, GREY[:3])
    c.box(28, 40, 62, 20, GREY[4])
    c.box(56, 22, 32, 22, GREY[4])
    c.box(53, 19, 39, 4, RED[1])
    for x in (59, 68, 77):
        c.box(x, 26, 8, 9, GOLD[2], sunk=True)
    for x in (37, 50, 63):
        c.disc(x, 48, 3, GREY[1])
        c.disc(x, 48, 2, GOLD[1])
    sheer = [(3, 56), (50, 58), (90, 54), (128, 45)]
    c.polygon([*sheer, (123, 64), (112, 79), (14, 79), (5, 68)], TEAL[1])
    c.fill(c.where(TEAL[1]) & (c.y > 68), TEAL[0], (c.y - 68) / 4)
    c.fill(c.mask & (c.y > 73), RED[1])
    c.line(sheer, GREY[5], 2)
    for x in (22, 46, 70):
        tyre(c, x, 65, 5)
    write(c, "MARLA", 104, 58, GREY[5])
    c.outlined(INK)
    c.disc(72, 3, 1, GOLD[3])
    return c


def dinghy() -> Canvas:
    c = Canvas(66, 24)
    c.polygon([(3, 8), (20, 4), (48, 3), (63, 4), (40, 12), (14, 12)], WOOD[1])
    for x in (20, 40):
        c.rect(x, 5, 5, 7, WOOD[3])
    c.polygon([(3, 8), (30, 11), (63, 4), (54, 23), (8, 23)], GREY[4])
    for drop, colour in ((0, WOOD[3]), (3, RED[1]), (8, GREY[2])):
        c.line([(4 + drop / 3, 8 + drop), (30, 11 + drop), (62 - drop / 2, 4 + drop)], colour, 2)
    return c.outlined(INK)


def buoy(lit: bool) -> Canvas:
    c = Canvas(24, 42)
    c.line([(5, 33), (10, 10), (14, 10), (19, 33), (7, 24), (17, 24), (9, 16)], RED[2])
    c.post(2, 32, 20, 10, RED)
    c.post(2, 35, 20, 2, GREY[2:])
    c.ball(12, 6, 3, [GREEN[3], GREEN[3], WHITE] if lit else GREEN[:2])
    return c.outlined(INK)


def bollard() -> Canvas:
    c = Canvas(22, 19)
    c.post(6, 5, 10, 12, GREY[:4])
    c.post(3, 16, 16, 3, GREY[:4])
    c.ball(11, 4, 7, GOLD[:3], 3)
    for y in (10, 13):
        c.pipe(5, y, 12, 2, WOOD[2:4])
    return c.outlined(INK)


def piling() -> Canvas:
    c = Canvas(24, 46, seed=1)
    for x, top in ((11, 12), (2, 4)):
        c.post(x, top, 10, 46, WOOD[:4])
        c.disc(x + 4.5, top, 4, WOOD[4], 1.5)
    drips(c, 12, WOOD[0], 8)
    c.wash(GREEN[0], (c.y - 34) / 10)
    for y in (20, 23, 26):
        c.pipe(1, y, 21, 3, WOOD[2:])
    return c.outlined(INK)


def porthole(glass: list[Colour]) -> Canvas:
    c = Canvas(19, 19)
    c.ball(9, 9, 8, [WOOD[1], GOLD[0], GOLD[2]])
    c.disc(9, 9, 6, WOOD[0])
    c.ball(9, 9, 5, glass)
    return c.outlined(INK)


def life_ring() -> Canvas:
    c = Canvas(21, 21)
    c.disc(10, 10, 9, GREY[5])
    c.fill(c.mask & ((abs(c.x - 10) < 3) | (abs(c.y - 10) < 3)), RED[2])
    c.disc(10, 10, 4, CLEAR)
    c.light(shade=2)
    return c.outlined()


def fender() -> Canvas:
    c = Canvas(19, 30)
    tyre(c, 9, 20, 8)
    c.post(8, 0, 2, 16, WOOD[2:4])
    return c.outlined(INK)


def anchor() -> Canvas:
    c = Canvas(37, 46)
    c.fill((abs(c.distance(18, 28) - 14) < 2.2) & (c.y > 31), GREY[2])
    for x in (5, 31):
        c.polygon([(x, 25), (x - 4, 35), (x + 4, 35)], GREY[2])
    c.rect(16, 9, 5, 36, GREY[2])
    c.rect(8, 13, 21, 4, GREY[2])
    c.fill(abs(c.distance(18, 6) - 3.5) < 1.2, GREY[2])
    c.light()
    flecks(c, BRICK[1], 60)
    return c.outlined(INK)


def drying_net() -> Canvas:
    c = Canvas(64, 44)
    hem = 30 + 9 * np.sin(c.x / 64 * np.pi) + 2 * np.sin(c.x / 3)
    head = 4 + 7 * np.sin(c.x / 64 * np.pi)
    mesh = ((c.x + c.y) % 4 == 0) | ((c.x - c.y) % 4 == 0)
    c.fill(mesh & (c.y > head) & (c.y < hem) & (abs(c.x - 32) < 29), TEAL[2])
    rope = sag(3, 60, 4, 7)
    c.line(rope, WOOD[3])
    for x, y in rope[2::3]:
        c.ball(x, y + 1, 2, GOLD[:3])
    for x in (1, 59):
        c.post(x, 0, 4, 44, WOOD[:4])
    return c


def lamp(frame: int) -> Canvas:
    c = Canvas(56, 96)
    c.post(26, 8, 4, 88, GREY[:4])
    c.post(24, 78, 8, 18, GREY[:4])
    c.line([(27, 9), (31, 3), (39, 2), (43, 6)], GREY[3], 2)
    c.disc(43, 13, 3, GOLD[3])
    c.polygon([(41, 6), (45, 6), (50, 12), (36, 12)], TEAL[1])
    c.line([(41, 6), (36, 12)], TEAL[2])
    c.outlined(INK)
    c.fill(~c.mask & (c.distance(43, 13) < 12 - frame) & (c.y > 12), GOLD[2], 0.25)
    return c


def funnel() -> Canvas:
    c = Canvas(46, 72)
    c.post(4, 4, 38, 68, GREY[1:])
    c.post(4, 18, 38, 26, NIGHT[:4])
    c.post(2, 1, 42, 9, [INK, *GREY[:3]])
    c.post(2, 67, 42, 5, IRON)
    emblem(c, 22, 38, 12, GOLD[2], WHITE)
    rivets(c, range(7, 40, 5), (13, 48))
    return c.outlined(INK)


def cowl_vent() -> Canvas:
    c = Canvas(26, 38)
    c.post(5, 12, 11, 24, GREY[2:])
    c.post(3, 35, 15, 3, IRON)
    c.ball(13, 11, 10, GREY[2:])
    c.disc(18, 11, 6, GREY[5], 9)
    c.disc(18, 11, 4.5, RED[1], 7.5)
    c.disc(17, 11, 2.5, RED[0], 5)
    return c.outlined(INK)


def drums() -> Canvas:
    c = Canvas(48, 32)
    fittings.drum(c, 15, 1, RED[:3])
    fittings.drum(c, 1, 7, TEAL[:3])
    fittings.drum(c, 28, 7, [NIGHT[0], *BLUE[:2]])
    return c.outlined(INK)


def gull(frame: int) -> Canvas:
    c = Canvas(22, 17)
    c.polygon([(2, 7), (14, 7), (15, 11), (9, 13)], WHITE)
    c.polygon(
        [(1, 7), (11, 7), (11, 10), (7, 10)] if frame < 3 else [(4, 1), (11, 6), (11, 10), (7, 8)], GREY[3]
    )
    c.disc(14, 5, 2, WHITE)
    c.rect(17 if frame != 1 else 9, 5, 3, 1, GOLD[1])
    c.dot(15 if frame != 1 else 13, 4, INK)
    c.outlined()
    c.rect(9, 14, 3, 3, GOLD[1], c.x % 2)
    return c


def derrick() -> Canvas:
    c = Canvas(120, 140)
    c.line([(58, 100), (110, 14)], GOLD[0], 5)
    c.line([(57, 99), (109, 13)], GOLD[1], 2)
    lattice(c, 53, 6, 13, 108, GOLD[0], 3)
    c.line([(60, 6), (110, 13), (64, 40)], GREY[3])
    c.line([(58, 6), (36, 108)], GREY[3])
    c.box(34, 104, 48, 26, TEAL[1])
    c.box(64, 108, 14, 10, GOLD[2], sunk=True)
    slats(c, 38, 110, 18, 14, 3)
    c.post(44, 130, 30, 10, GREY[:4])
    c.outlined(INK)
    chain(c, 109, 16, 36, GREY[1], GREY[3])
    c.line([(100, 62), (109, 52), (118, 62)], WOOD[3])
    fittings.crate(c, 99, 62, 21, 21)
    return c


def window(width: int) -> Canvas:
    """A row of lit panes, 12 px each."""
    c = Canvas(width + 6, 22)
    c.box(1, 1, width + 4, 20, GREY[2])
    for x in range(4, width, 12):
        c.rect(x, 4, 10, 14, GOLD[1])
        c.rect(x, 4, 10, 14, GOLD[2], (18 - c.y) / 10)
        c.line([(x + 2, 10), (x + 6, 6)], GOLD[3])
    return c.outlined(INK)


def name_board(words: str, width: int, ground: Colour) -> Canvas:
    c = Canvas(width, 19)
    c.box(1, 1, width - 2, 17, ground)
    write(c, words, width // 2, 5, GOLD[3], 2)
    return c.outlined(INK)


def mast() -> Canvas:
    """A mast dressed with two strings of lamps."""
    c = Canvas(150, 104)
    c.post(72, 2, 6, 96, GREY[1:5])
    c.pipe(57, 20, 36, 3, GREY[1:5])
    c.box(67, 96, 16, 8, GREY[2])
    c.outlined(INK)
    for side in (-1, 1):
        stay = [(75 + side * 72 * along, 8 + 95 * along**0.8) for along in np.linspace(0, 1, 11)]
        c.line(stay, GREY[2])
        for number, (x, y) in enumerate(stay[1:-1]):
            c.disc(x, y + 2, 1, (GOLD[2], RED[3], TEAL[3])[number % 3])
    return c


def props() -> dict[str, Picture]:
    frames = range(4)
    return tiles() | {
        "tug": [afloat(tug(), frame) for frame in frames],
        "dinghy": [afloat(dinghy(), frame) for frame in frames],
        "buoy": [afloat(buoy(frame < 2), frame) for frame in frames],
        "gull": [gull(frame) for frame in frames],
        "lamp": [lamp(frame) for frame in range(2)],
        "bollard": bollard(),
        "piling": piling(),
        "porthole_lit": porthole(GOLD[1:]),
        "porthole_dark": porthole([NIGHT[0], NIGHT[0], *BLUE[:2]]),
        "life_ring": life_ring(),
        "fender": fender(),
        "anchor": anchor(),
        "net": drying_net(),
        "funnel": funnel(),
        "cowl_vent": cowl_vent(),
        "drums": drums(),
        "derrick": derrick(),
        "mast": mast(),
        "window": window(36),
        "wheelhouse_window": window(96),
        "sign_fish": name_board("FISH MARKET", 84, RED[1]),
        "sign_boats": name_board("BOATYARD", 68, BLUE[0]),
        "sign_ship": name_board("HIGH TIDE", 66, NIGHT[1]),
        "sign_ferry": fittings.placard(["WAIT FOR", "THE RAFT"], GOLD[2], INK, 41, 22),
        "crates": fittings.crate_stack(),
        "railing": fittings.railing(GREY[2:]),
        "doorway": fittings.steel_doorway(TEAL[1], GOLD[2]),
        "pier_sign": fittings.placard(["LOWTIDE", "PIER"], BLUE[0], GREY[5], 39, 22),
    }
