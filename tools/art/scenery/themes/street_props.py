"""Shop fronts, windows, signs and street furniture."""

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
    PINK,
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
from ..surfaces import flecks, ribs, rivets, slats
from . import street_roofs


def window(glass: Colour) -> Canvas:
    c = Canvas(28, 38)
    c.rect(3, 4, 22, 29, WOOD[0])
    c.rect(5, 7, 18, 24, glass)
    c.box(1, 1, 26, 4, GREY[3])
    c.box(12, 0, 5, 6, GREY[4])
    c.box(0, 32, 28, 4, GREY[4])
    c.rect(2, 36, 26, 2, RED[0])
    return c


def sash(c: Canvas) -> Canvas:
    c.rect(13, 7, 2, 24, WOOD[1])
    c.rect(5, 18, 18, 1, WOOD[1])
    return c


def window_lit() -> Canvas:
    c = window(GOLD[2])
    c.rect(5, 7, 18, 24, GOLD[3], (18 - c.y) / 8)
    c.rect(5, 7, 18, 24, GOLD[1], (c.y - 22) / 8)
    for edge, inward in ((5, 1), (22, -1)):
        c.polygon(
            [(edge, 7), (edge + inward * 6, 7), (edge + inward, 22), (edge + inward * 2, 30), (edge, 30)],
            RED[2],
        )
        c.line([(edge + inward * 2, 7), (edge, 20)], RED[1])
    c.disc(18, 26, 2, GREEN[1])
    c.rect(17, 28, 3, 3, BRICK[0])
    return sash(c)


def window_dark() -> Canvas:
    c = window(NIGHT[0])
    c.rect(5, 7, 18, 24, NIGHT[2], (c.x + c.y - 4) % 22 < 4)
    c.rect(5, 7, 18, 7, GREY[2])
    slats(c, 5, 8, 18, 6, 2)
    return sash(c)


def window_boarded() -> Canvas:
    c = window(INK)
    for left, right in ((11, 9), (16, 21), (28, 26)):
        c.line([(1, left + 1), (26, right + 1)], WOOD[0], 5)
        c.line([(1, left), (26, right)], WOOD[2], 4)
        c.line([(1, left - 2), (26, right - 2)], WOOD[3])
        c.dot(3, left, GREY[4])
        c.dot(24, right, GREY[4])
    return c


def doorway() -> Canvas:
    c = Canvas(46, 64)
    for x in (2, 39):
        for y in range(10, 64, 9):
            c.box(x, y, 5, 9, GREY[3])
    fittings.opening(c, 7, 12, 32, 52, WOOD[0])
    c.polygon([(7, 12), (13, 15), (13, 60), (7, 63)], TEAL[1])
    c.line([(13, 15), (13, 60)], TEAL[2])
    c.rect(9, 19, 2, 14, TEAL[0])
    c.dot(11, 39, GOLD[2])
    c.box(2, 5, 42, 7, GREY[3])
    c.box(1, 2, 44, 3, GREY[4])
    c.box(19, 1, 8, 11, GREY[4])
    return c.outlined()


def shop_front(name: str, ramp: list[Colour]) -> Canvas:
    c = Canvas(104, 72, seed=len(name))
    c.box(4, 12, 96, 60, ramp[0])
    c.rect(9, 26, 56, 32, GOLD[0])
    c.rect(9, 26, 56, 32, GOLD[1], (c.y - 30) / 8)
    for shelf in (44, 56):
        c.rect(9, shelf, 56, 2, WOOD[1])
        for x in range(11, 62, 5):
            tall = c.pick(3, 7)
            c.box(x, shelf - tall, 4, tall, c.choose([RED[1], GREEN[1], WOOD[4], BRICK[1], TEAL[1]]))
    c.rect(36, 26, 2, 32, ramp[0])
    for x in (9, 38):
        c.box(x, 61, 27, 8, ramp[1], sunk=True)
    c.box(70, 26, 25, 46, ramp[1])
    c.box(74, 32, 17, 20, GOLD[1], sunk=True)
    c.box(74, 57, 17, 11, ramp[1], sunk=True)
    c.rect(76, 38, 13, 6, GREY[5])
    c.rect(78, 40, 9, 2, RED[2], c.x % 3 < 2)
    c.rect(72, 53, 2, 2, GOLD[2])
    c.rect(4, 26, 96, 6, DARKER)
    for stripe in range(13):
        x, colour = stripe * 7.7 + 2, GREY[5] if stripe % 2 else ramp[2]
        c.polygon([(5 + stripe * 7.2, 16), (12 + stripe * 7.2, 16), (x + 7, 25), (x, 25)], colour)
        c.disc(x + 3.5, 26, 3.3, colour, 3)
    c.rect(0, 25, 104, 5, DARKER, c.where(GREY[5], ramp[2]))
    c.box(3, 1, 98, 15, ramp[0])
    write(c, name, 53, 4, INK, 2, 2)
    write(c, name, 52, 3, GOLD[2], 2, 2)
    return c.outlined()


def shop_shut() -> Canvas:
    c = Canvas(80, 64, seed=2)
    c.box(1, 4, 78, 60, GREY[1])
    c.rect(5, 10, 70, 54, GREY[3])
    slats(c, 5, 10, 70, 54, 3)
    c.rect(5, 10, 70, 4, DARKER)
    c.pipe(1, 1, 78, 9, IRON)
    emblem(c, 27, 52, 16, PINK[1], GREY[5])
    c.paste(fittings.placard(["SOLD"], GREY[5], RED[2], 25), 47, 22)
    c.box(38, 58, 4, 5, GOLD[1])
    return c.outlined()


def neon(words: list[str], ramp: list[Colour], on: bool) -> Canvas:
    """A sign with one word to a line, in a ramp of (glow, dead tube, live tube)."""
    c = Canvas(max(map(len, words)) * 7 + 12, len(words) * 12 + 9)
    c.box(1, 1, c.width - 2, c.height - 2, GREY[1])
    c.rect(3, 3, c.width - 6, c.height - 6, INK)
    for number, word in enumerate(words):
        write(c, word, c.width // 2, 6 + number * 12, ramp[2 if on else 1], 2)
    if on:
        c.fill(c.grown(c.where(ramp[2]), 2) & c.where(INK), ramp[0])
    rim = (c.x % (c.width - 5) == 2) | (c.y % (c.height - 5) == 2)
    c.fill(rim & c.where(GREY[1]) & ((c.x + c.y + on * 2) % 4 == 0), GOLD[2])
    return c.outlined()


def exit_sign(frame: int) -> Canvas:
    c = Canvas(46, 18)
    c.box(1, 1, 44, 16, GREY[4])
    c.rect(3, 3, 40, 12, GREEN[1])
    write(c, "EXIT", 18, 4, WHITE, 2, 2)
    c.polygon([(35 + frame, 5), (39 + frame, 9), (35 + frame, 13)], GREEN[3])
    return c.outlined()


def posters() -> Canvas:
    c = Canvas(46, 30, seed=3)
    c.rect(0, 3, 21, 26, WOOD[4])
    write(c, "BOUT", 10, 5, RED[1])
    c.ball(10, 17, 5, RED[1:])
    c.rect(7, 22, 7, 3, GREY[5])
    c.rect(20, 0, 25, 28, NIGHT[2])
    emblem(c, 32, 13, 9, NIGHT[4], WHITE)
    write(c, "SELL", 32, 15, GOLD[2])
    write(c, "UP", 32, 21, GOLD[2])
    c.polygon([(45, 21), (45, 28), (38, 28)], CLEAR)
    c.polygon([(44, 21), (38, 27), (39, 22)], GREY[4])
    flecks(c, DARKER, 12)
    return c


def lamp(frame: int) -> Canvas:
    c = Canvas(29, 92)
    iron = TEAL[:3]
    c.post(13, 22, 3, 60, iron)
    for half, y, tall in (
        (2, 64, 20),
        (3, 62, 2),
        (4, 82, 7),
        (5, 88, 4),
        (2, 30, 2),
        (6, 26, 1),
        (4, 21, 2),
    ):
        c.post(14 - half, y, half * 2 + 1, tall, iron)
    c.polygon([(8, 10), (20, 10), (18, 20), (10, 20)], GOLD[2])
    c.disc(14, 14, 3 - frame, GOLD[3], 4)
    c.disc(14, 14, 1, WHITE, 2)
    c.polygon([(7, 9), (14, 3), (21, 9)], TEAL[1])
    c.line([(7, 9), (14, 3), (14, 1)], TEAL[2])
    c.outlined()
    c.fill(~c.mask & (c.distance(14, 14) < 13 - frame), GOLD[1], 0.25)
    return c


def hydrant() -> Canvas:
    c = Canvas(17, 22)
    c.ball(8, 6, 4, RED[1:])
    c.pipe(1, 10, 15, 4, RED[1:])
    for half, y, tall in ((3, 7, 13), (5, 6, 2), (5, 19, 3), (1, 1, 2)):
        c.post(8 - half, y, half * 2 + 1, tall, RED[1:])
    c.ball(8, 12, 2, IRON)
    return c.outlined()


def bins() -> Canvas:
    c = Canvas(46, 28)
    c.post(3, 7, 18, 21, IRON)
    ribs(c, 5, 11, 15, 13, 4)
    c.disc(12, 5, 10, GREY[2], 2)
    c.disc(11, 4, 8, GREY[4], 1)
    c.rect(9, 1, 6, 1, GREY[4])
    for x, y, size in ((28, 18, 8), (38, 22, 6)):
        c.ball(x, y, size, [GREY[0], TEAL[0], TEAL[0], TEAL[1]])
        c.polygon([(x, y - size), (x - 3, y - size - 3), (x + 2, y - size - 4)], TEAL[1])
    c.box(22, 23, 7, 4, WOOD[4])
    return c.outlined(INK)


def dumpster() -> Canvas:
    c = Canvas(58, 38, seed=4)
    c.box(3, 12, 52, 21, GREEN[1])
    for x in (9, 46):
        c.box(x, 14, 4, 19, GREEN[1])
        c.ball(x + 1, 35, 2, IRON)
    c.polygon([(5, 3), (52, 3), (55, 10), (2, 10)], GREY[2])
    ribs(c, 7, 4, 46, 6, 8)
    c.box(1, 10, 56, 3, GREEN[2])
    write(c, "LOWTIDE", 29, 19, GREY[4])
    flecks(c, BRICK[0], 30, 3)
    return c.outlined()


def car() -> Canvas:
    c = Canvas(108, 40)
    c.polygon([(22, 16), (33, 2), (66, 2), (79, 16)], TEAL[2])
    c.line([(34, 2), (65, 2)], TEAL[3], 2)
    c.polygon([(28, 15), (36, 5), (64, 5), (73, 15)], NIGHT[0])
    c.fill(c.where(NIGHT[0]) & ((c.x + c.y) % 19 < 4), NIGHT[3])
    c.rect(49, 4, 3, 12, TEAL[2])
    c.polygon([(3, 15), (80, 16), (101, 18), (104, 22), (104, 32), (3, 32)], TEAL[2])
    c.line([(3, 15), (22, 16), (80, 16), (101, 18)], TEAL[3])
    c.rect(3, 25, 102, 8, TEAL[1])
    c.rect(3, 23, 102, 1, GREY[5])
    c.rect(3, 31, 102, 2, TEAL[0])
    for x in (29, 50, 73):
        c.rect(x, 17, 1, 14, DARKER)
    for x in (32, 53):
        c.rect(x, 19, 4, 1, WHITE)
    for x in (22, 85):
        c.disc(x, 31, 10, INK, cover=c.mask)
        c.disc(x, 32, 7, GREY[0])
        c.ball(x, 32, 4, GREY[2:])
        c.dot(x, 32, GREY[1])
    c.pipe(1, 27, 9, 4, GREY[2:])
    c.pipe(98, 27, 9, 4, GREY[2:])
    c.rect(3, 18, 3, 4, RED[2])
    c.rect(101, 20, 3, 3, GOLD[3])
    return c.outlined(INK)


def fence() -> Canvas:
    c = Canvas(48, 44, wrap="x")
    c.fill((((c.x + c.y) % 6 == 0) | ((c.x - c.y) % 6 == 0)) & (c.y > 4), GREY[2])
    c.pipe(0, 3, 48, 2, IRON)
    c.pipe(0, 41, 48, 2, IRON)
    c.post(22, 0, 4, 44, IRON)
    return c


def water_tank() -> Canvas:
    c = Canvas(50, 78)
    c.line([(9, 54), (40, 76), (40, 54), (9, 76)], GREY[1])
    for x in (7, 39):
        c.post(x, 52, 4, 26, IRON[:3])
    c.post(23, 52, 4, 26, BRICK)
    c.post(5, 15, 40, 36, WOOD[:4])
    for x in (7, 11, 16, 22, 28, 34, 39, 42):
        c.rect(x, 15, 1, 36, DARKER)
    for y in (23, 35, 45):
        c.post(4, y, 42, 2, IRON)
    c.rect(5, 16, 40, 3, DARKER)
    c.polygon([(2, 15), (25, 2), (47, 15)], GREY[1])
    c.polygon([(2, 15), (25, 2), (27, 15)], GREY[2])
    c.polygon([(7, 15), (25, 2), (16, 15)], GREY[3])
    c.box(2, 50, 46, 4, GREY[2])
    return c.outlined()


def air_conditioner(frame: int) -> Canvas:
    c = Canvas(38, 24)
    c.box(1, 1, 36, 21, GREY[3])
    slats(c, 25, 5, 9, 13, 2)
    c.paste(fittings.fan(23, frame, GREY[3], INK), 0, 0)
    rivets(c, [34], (2, 19))
    c.rect(1, 1, 36, 1, LIGHTER)
    return c.outlined()


def burning_drum(frame: int) -> Canvas:
    c = Canvas(20, 44)
    fittings.drum(c, 1, 19, [RED[0], *BRICK[:2]])
    c.outlined()
    fittings.flame(c, 9, 21, 7, 22, frame)
    return c


def props() -> dict[str, Picture]:
    flicker = (True, True, True, False)
    return {
        "window_lit": window_lit(),
        "window_dark": window_dark(),
        "window_boarded": window_boarded(),
        "doorway": doorway(),
        "shop_grocer": shop_front("OKO MART", GREEN),
        "shop_cafe": shop_front("CAFE LUMA", RED),
        "shop_noodles": shop_front("NOODLES", TEAL),
        "shop_shut": shop_shut(),
        "neon_bar": [neon(["ZOLA", "BAR"], [PINK[0], PINK[1], PINK[3]], on) for on in flicker],
        "neon_hotel": [neon(list("HOTEL"), [TEAL[0], TEAL[1], BLUE[4]], on) for on in flicker],
        "exit": [exit_sign(frame) for frame in range(2)],
        "posters": posters(),
        "graffiti": fittings.graffiti(),
        "drainpipe": fittings.downpipe(IRON, 4),
        "air_conditioner": [air_conditioner(frame) for frame in range(4)],
        "lamp": [lamp(frame) for frame in range(2)],
        "hydrant": hydrant(),
        "bins": bins(),
        "dumpster": dumpster(),
        "car": car(),
        "fence": fence(),
        "railing": fittings.railing(GREY[:4], balusters=True),
        "water_tank": water_tank(),
        "burning_drum": [burning_drum(frame) for frame in range(4)],
        "steam": [fittings.plume(frame, 32, 44, GREY[3:]) for frame in range(4)],
    } | street_roofs.pictures()
