"""Gates, lanterns, statues and trees of the mountain temple."""

import numpy as np
from emblem import emblem
from palette import (
    BLUE,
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

from .. import fittings, horizon
from ..canvas import DARKER, Canvas, Picture
from ..surfaces import flecks, rivets, sag
from ..tiles.timber import boardwalk

LACQUER = RED[:3]
BRONZE = [WOOD[1], *GOLD[:3]]
GRANITE = GREY[1:5]


def snow_on(c: Canvas, bottom: int, depth: int = 2) -> None:
    """Settles snow on the upward edges above a row."""
    solid = c.mask & (c.y < bottom)
    c.fill(solid & ~c.shifted(solid, 0, depth + 1) & (c.x % 7 < 4), BLUE[3])
    c.fill(solid & ~c.shifted(solid, 0, depth), WHITE)


def swept_roof(c: Canvas, x: int, top: int, half: int, height: int) -> None:
    """A tiled roof with upturned corners over painted rafters."""
    out = abs(c.x - x) / half
    eave = top + height - out**5 * height * 0.4
    ridge = top + np.sin(np.clip((out - 0.55) / 0.45, 0, 1) * np.pi * 0.68) * height * 0.62
    rafters = (out < 0.88) & (c.y >= eave) & (c.y < eave + 5)
    c.fill(rafters, RED[0])
    c.fill(rafters & (c.x % 5 < 2) & (c.y > eave + 1), GOLD[1])
    roof = (out <= 1) & (c.y >= ridge) & (c.y < eave)
    c.fill(roof, TEAL[1])
    run = (c.x - x) / (0.7 + 0.3 * np.clip((c.y - top) / height, 0, 1)) % 5
    c.fill(roof & (run < 1.3), TEAL[2])
    c.fill(roof & (run > 3.7), TEAL[0])
    c.fill(roof & (c.y >= eave - 2), TEAL[2])
    for side in (-1, 1):
        c.ball(x + side * half * 0.55, top - 2, 2, BRONZE, 3)


def pillar(c: Canvas, x: int, top: int, wide: int) -> None:
    c.post(x, top, wide, c.height - top, [*LACQUER, RED[2], RED[3]])
    c.post(x, c.height - 10, wide, 3, BRONZE)
    c.post(x - 2, c.height - 7, wide + 4, 7, GRANITE)


def gate() -> Canvas:
    c = Canvas(132, 112)
    c.pipe(14, 44, 104, 6, LACQUER)
    c.pipe(18, 32, 96, 6, LACQUER)
    for x in (24, 98):
        pillar(c, x, 30, 10)
    rope = sag(34, 97, 51, 6)
    c.line(rope, WOOD[3], 3)
    for x, y in rope[3::5]:
        c.line([(x, y + 1), (x + 2, y + 4), (x - 1, y + 5), (x + 1, y + 9)], WHITE, 2)
    swept_roof(c, 66, 7, 63, 22)
    c.box(55, 33, 23, 18, GOLD[1])
    c.rect(57, 35, 19, 14, INK)
    emblem(c, 66, 46, 8, GOLD[2], WHITE)
    snow_on(c, 28, 3)
    return c.outlined()


def doorway() -> Canvas:
    c = Canvas(68, 78)
    fittings.opening(c, 18, 26, 32, 52, RED[0])
    for x in (18, 29, 40):
        c.box(x, 26, 10, 8, NIGHT[2])
    c.pipe(10, 21, 48, 5, LACQUER)
    for x in (12, 50):
        pillar(c, x, 20, 6)
    swept_roof(c, 34, 6, 32, 12)
    snow_on(c, 17)
    return c.outlined()


def round_window() -> Canvas:
    c = Canvas(31, 31)
    c.ball(15, 15, 14, LACQUER)
    c.ball(15, 15, 11, GOLD[1:])
    c.fill((c.distance(15, 15) < 12) & ((c.x % 6 == 0) | (c.y % 6 == 0)), RED[0])
    return c.outlined()


def stone_lantern(frame: int) -> Canvas:
    c = Canvas(29, 48)
    for half, y, tall in ((4, 27, 15), (7, 41, 3), (10, 44, 4), (9, 24, 4), (6, 14, 10)):
        c.post(14 - half, y, half * 2 + 1, tall, GRANITE)
    c.rect(11, 16, 7, 7, GOLD[1])
    c.disc(14, 20, 2 - frame, GOLD[3], 2)
    c.polygon([(1, 11), (7, 10), (14, 5), (21, 10), (27, 11), (24, 14), (4, 14)], GREY[2])
    c.ball(14, 4, 2, GRANITE)
    snow_on(c, 13)
    return c.outlined()


def paper_lantern(frame: int) -> Canvas:
    c = Canvas(21, 34)
    x = 10 + (0, 1, 0, -1)[frame]
    c.line([(10, 0), (x, 7)], WOOD[2])
    c.disc(x, 16, 7, RED[2], 9)
    c.disc(x, 16, 4, RED[3], 7)
    c.disc(x, 16, 2, GOLD[2], 4)
    c.fill((c.y % 3 == 0) & (c.y > 7), DARKER, 0.5)
    for y in (6, 25):
        c.post(x - 3, y, 7, 2, BRONZE)
    c.line([(x, 27), (2 * x - 10, 32)], GOLD[1], 2)
    return c.outlined()


def plinth(c: Canvas, top: int) -> None:
    c.box(4, top, c.width - 8, c.height - top, GREY[2])
    c.box(8, top + 6, c.width - 16, c.height - top - 11, GREY[2], sunk=True)
    c.box(2, top, c.width - 4, 4, GREY[3])
    c.box(1, c.height - 4, c.width - 2, 4, GREY[3])


def carve(c: Canvas, lumps: list[tuple[float, float, float, float]]) -> None:
    """Rounded stone masses from back to front, each (x, y, radius, upright radius)."""
    for x, y, wide, tall in lumps:
        c.disc(x, y, wide + 1, GREY[1], tall + 1)
        c.ball(x, y, wide, [GREY[2], GREY[3], GREY[3], GREY[4]], tall)


def lion() -> Canvas:
    c = Canvas(44, 62)
    carve(c, [(7, 27, 3, 8), (6, 19, 3, 3), (20, 33, 10, 12), (14, 39, 7, 6), (18, 44, 5, 2)])
    carve(c, [(33, 36, 2, 9), (27, 36, 3, 9), (35, 44, 3, 2), (29, 44, 4, 2)])
    carve(c, [(26 + 9 * np.cos(turn), 16 + 10 * np.sin(turn), 3, 3) for turn in np.linspace(0.9, 5.2, 9)])
    carve(c, [(29, 15, 8, 7), (23, 8, 2, 2), (35, 16, 4, 2)])
    c.rect(30, 19, 9, 3, INK)
    c.rect(31, 19, 8, 1, WHITE, c.x % 3 == 1)
    c.rect(29, 22, 9, 2, GREY[3])
    c.line([(27, 10), (33, 12)], GREY[0])
    c.rect(29, 12, 2, 2, GOLD[2])
    c.rect(37, 14, 3, 2, GREY[0])
    c.polygon([(24, 26), (35, 25), (31, 33)], RED[2])
    plinth(c, 46)
    return c.outlined()


def monk() -> Canvas:
    c = Canvas(52, 76)
    c.fill(abs(c.distance(26, 16) - 13) < 1.3, GOLD[1])
    carve(c, [(26, 38, 13, 15), (14, 38, 4, 10), (38, 38, 4, 10), (15, 54, 11, 5), (37, 54, 11, 5)])
    c.line([(34, 26), (18, 44)], GREY[1])
    c.line([(36, 29), (22, 45)], GREY[2])
    carve(c, [(19, 44, 6, 2), (33, 44, 6, 2), (26, 39, 2, 6), (19, 18, 1, 3), (33, 18, 1, 3), (26, 16, 7, 8)])
    for x, y, wide in ((21, 16, 3), (28, 16, 3), (25, 21, 3), (26, 18, 1)):
        c.rect(x, y, wide, 1, GREY[1])
    plinth(c, 59)
    return c.outlined()


def blossom_tree(size: float, seed: int) -> Canvas:
    c = Canvas(round(124 * size), round(112 * size), seed=seed)

    def scaled(path: list[tuple[int, int]]) -> list[tuple[float, float]]:
        return [(x * size, y * size) for x, y in path]

    def bloom(clumps: list[tuple[int, int]], ramp: list[Colour]) -> None:
        for x, y in scaled(clumps):
            horizon.foliage(c, x, y, round(c.pick(15, 19) * size), round(10 * size), ramp)

    bloom([(44, 36), (80, 34), (62, 26), (94, 56), (30, 58), (52, 52), (76, 52)], PINK[:3])
    wood = Canvas(c.width, c.height)
    wood.polygon(
        scaled([(50, 112), (57, 102), (54, 86), (60, 66), (69, 68), (64, 86), (68, 102), (76, 112)]), WOOD[1]
    )
    for bough in (
        [(59, 80), (44, 66), (26, 58)],
        [(64, 72), (82, 60), (100, 56)],
        [(64, 70), (58, 50), (46, 32)],
        [(60, 56), (76, 38)],
    ):
        wood.line(scaled(bough), WOOD[1], round(4 * size))
    wood.light(shade=2)
    flecks(wood, WOOD[0], 200, 3)
    c.paste(wood.outlined(WOOD[0]), 0, 0)
    bloom(
        [(62, 16), (38, 26), (86, 26), (24, 48), (100, 46), (66, 36), (44, 46), (84, 50)],
        [*PINK[1:], PINK[3], WHITE],
    )
    return c


def snowy_pine() -> Canvas:
    c = Canvas(60, 96, seed=3)
    c.post(27, 76, 7, 20, WOOD[:3])
    for tier in reversed(range(6)):
        half, y = 8 + tier * 4, 2 + tier * 12
        bough = Canvas(60, 96)
        hem = [
            (30 + aside, y + 20 - abs(aside) / 8 - aside % 8 * 0.7) for aside in range(half, -half - 1, -4)
        ]
        bough.polygon([(30, y), (30 + half / 2, y + 11), *hem, (30 - half / 2, y + 11)], TEAL[1])
        bough.fill(bough.mask & (bough.x > 32), TEAL[0])
        snow = bough.mask & ~bough.shifted(bough.mask, 0, 5 + tier // 2) & (bough.y < y + 18)
        bough.fill(snow, WHITE)
        bough.fill(snow & (bough.x > 31), BLUE[3])
        c.paste(bough.outlined(TEAL[0]), 0, 0)
    return c


def bamboo() -> Canvas:
    c = Canvas(48, 92, seed=4)
    for x, top in ((14, 16), (22, 4), (31, 24)):
        c.post(x, top, 3, 92, GREEN[1:])
        for y in range(top + 4, 90, 13):
            c.rect(x - 1, y, 5, 1, GREEN[0])
            side = c.choose([-1, 1])
            for droop in (-4, 1, 6) if y < 62 else ():
                c.polygon(
                    [(x + 1, y), (x + side * 6, y + droop / 2 - 2), (x + side * 13, y + droop)],
                    c.choose(GREEN[1:3]),
                )
    return c


def frame_of_posts(width: int, height: int) -> Canvas:
    c = Canvas(width, height)
    for x in (9, width - 14):
        pillar(c, x, 16, 5)
    swept_roof(c, width // 2, 6, width // 2 - 2, 11)
    snow_on(c, 16)
    return c


def gong() -> Canvas:
    c = frame_of_posts(68, 70)
    for x in (27, 41):
        c.rect(x, 21, 1, 9, WOOD[3])
    c.ball(34, 43, 16, BRONZE[1:])
    c.fill(abs(c.distance(34, 43) - 12) < 0.6, DARKER)
    emblem(c, 34, 48, 8, GOLD[0], GOLD[3])
    return c.outlined()


def great_bell() -> Canvas:
    c = frame_of_posts(68, 80)
    patina = [TEAL[0], *TEAL]
    c.post(32, 21, 4, 8, BRONZE)
    c.ball(33.5, 35, 11.5, patina, 8)
    c.post(22, 35, 24, 24, patina)
    c.post(20, 58, 28, 4, patina)
    c.post(22, 49, 24, 2, BRONZE)
    rivets(c, range(25, 44, 4), (37, 41, 45))
    return c.outlined()


def brazier(frame: int) -> Canvas:
    c = Canvas(29, 48)
    for foot in (5, 14, 23):
        c.line([(14 + (foot - 14) * 0.6, 32), (foot, 47)], GOLD[0], 2)
    for row, half in enumerate((12, 12, 10, 10, 10, 9, 8, 7, 5)):
        c.post(14 - half, 26 + row, half * 2 + 1, 1, BRONZE)
    c.outlined()
    fittings.flame(c, 14, 25, 9, 27, frame)
    return c


def prayer_flags(frame: int) -> Canvas:
    c = Canvas(96, 24)
    cord = sag(0, 95, 1, 10)
    c.line(cord, WOOD[1])
    for number, (x, y) in enumerate(cord[1:-1:2]):
        flutter = (0, 1, 2, 1)[(frame + number) % 4]
        colour = (BLUE[2], GREY[5], RED[2], GREEN[2], GOLD[2])[number % 5]
        c.polygon(
            [(x - 3, y + 1), (x + 4, y + 1), (x + 4 - flutter, y + 10 - flutter), (x - 3 - flutter, y + 10)],
            colour,
        )
    c.light(c.mask & ~c.where(WOOD[1]))
    return c


def planks() -> Canvas:
    """The rope bridge's deck, as a tile."""
    c = boardwalk(44, [WOOD[3]], 5)
    for y in (4, 38):
        c.rect(0, y, c.width, 2, WOOD[4], (c.x + c.y) % 3 > 0)
        c.rect(0, y + 2, c.width, 1, WOOD[2])
    return c


def rope_rail(spans: list[tuple[int, int]]) -> Canvas:
    """A side of the rope bridge: posts at both ends of each span, with a hand rope slung between them."""
    c = Canvas(280, 30)
    for left, right in spans:
        rope = sag(left, right, 6, 9)
        for x, y in rope[2:-1:2]:
            c.line([(x, y), (x, c.height)], WOOD[3])
        c.line([(x, y + 1) for x, y in rope], WOOD[1], 2)
        c.line(rope, WOOD[4])
        for x in (left, right):
            c.post(x - 2, 3, 5, 27, LACQUER)
            c.ball(x, 3, 2, BRONZE)
    return c


def cascade(frame: int) -> Canvas:
    """Glints that run down the backdrop's waterfall."""
    c = Canvas(32, 80, seed=7)
    for x, start in c.spots(12, 0, 32):
        for y in range(start - 32, c.height, 32):
            c.rect(x, y + frame * 8, 1, 7, WHITE if x % 2 else BLUE[2])
    return c


def ember_flames(frame: int) -> Canvas:
    c = Canvas(64, 16)
    for number, x in enumerate(range(6, 64, 13)):
        fittings.flame(c, x, 15 - number % 2 * 4, 3, 12, (frame + number) % 4)
    return c


def props() -> dict[str, Picture]:
    frames = range(4)
    moving = (paper_lantern, brazier, prayer_flags, cascade, ember_flames)
    still = (gate, doorway, round_window, monk, snowy_pine, bamboo, gong, great_bell, planks)
    return {
        **{draw.__name__: [draw(frame) for frame in frames] for draw in moving},
        **{draw.__name__: draw() for draw in still},
        "stone_lantern": [stone_lantern(frame) for frame in range(2)],
        "banner": [fittings.gang_banner(frame) for frame in frames],
        "lion_right": lion(),
        "lion_left": lion().mirrored(),
        "blossom_tree": blossom_tree(1, 1),
        "blossom_sapling": blossom_tree(0.62, 2).mirrored(),
        "rope_rail": rope_rail([(3, 140), (140, 276)]),
        "broken_rope_rail": rope_rail([(3, 117), (169, 276)]),
        "railing": fittings.railing(RED),
    }
