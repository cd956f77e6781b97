"""The temple's mountain, painted over a survey of the stage so that its ledges are the real ones."""

from pathlib import Path

import numpy as np
from emblem import emblem
from palette import (
    BLUE,
    BRICK,
    GOLD,
    GREY,
    INK,
    NIGHT,
    PINK,
    RED,
    SKIN,
    TEAL,
    WHITE,
    WOOD,
)

from . import horizon
from .canvas import DARKER, LIGHTER, Canvas
from .mountain import (
    icicle,
    rock,
    root,
    run_below,
    seams,
    shade,
    shards,
    snow_cap,
    waterfall,
)
from .survey import EDGE, Survey
from .temple_halls import cave, hall

TOP = -416
"""The painting's first row, in y - z."""
CRAGS = (
    ((150, 20), (176, 84), (214, 126), (290, 140), (340, 118), (400, 128), (450, 96), (500, 60)),
    ((880, 90), (950, 150), (1010, 196), (1080, 206), (1122, 180), (1160, 214), (1250, 250),
     (1296, 216), (1318, 150), (1340, 60)),
    ((1290, 20), (1350, 92), (1400, 120), (1450, 104), (1500, 134), (1550, 110), (1620, 96)),
    ((1900, 96), (1970, 160), (2040, 206), (2110, 196), (2170, 250), (2260, 276), (2330, 262), (2400, 200)),
    ((2670, 200), (2560, 262), (2780, 276), (2840, 246)),
)  # fmt: skip
"""The skylines of the cliffs behind the ground, as (x, z)."""
FALLS = ((1122, 180, 92, 20), (1450, 104, -128, 15), (2110, 196, 150, 7))
"""Each waterfall's x, the heights of its lip and its foot, and half its width."""
HALLS = ((740, 104, 5, 2), (2572, 244, 5, 1), (3288, 256, 5, 3))
"""Each hall's x and z, its bays and its storeys."""
CAVE = (290, 52)
BLOSSOM = (372, 540, 1640, 2738, 3070, 3464)
"""Where the stage's blossom trees stand, in x."""
ROOTS = (356, 560, 1236, 1600, 1650, 2010, 2740)
PAVED = ("stone", "court", "slate", "steps", "ramp")
ARENA = (3288, 66, 256)
CHASM = (1290, 1610)
MIST_TOP = 14
WALL_LINE = 10
"""The y on which buildings stand."""


def crags(c: Canvas, s: Survey) -> None:
    jagged = np.round(c.noise(18, 9999)[0] * 3) * 3 + c.noise(5, 9999, 1)[0] * 3 - 6
    cliffs = np.zeros_like(s.ground)
    for skyline in CRAGS:
        xs, zs = zip(*skyline)
        cliffs |= c.y >= s.row(0, 0) - np.interp(c.x[0], xs, zs, -9999, -9999) + jagged
    below = run_below(~cliffs)
    rock(c, cliffs, [NIGHT[0], NIGHT[1], GREY[1], GREY[2], GREY[3]], 30, 0.14 - below.clip(0, 150) / 420)
    c.fill(cliffs & ~c.shifted(cliffs, 2, 0), PINK[3], 0.5)
    snow_cap(c, cliffs, below, 2 + c.noise(16, 9999) * 9)
    for x in np.flatnonzero(cliffs.any(axis=0))[::11]:
        if c.chance(0.4) and all(abs(x - fall[0]) > 30 for fall in FALLS):
            horizon.pine(c, x, cliffs[:, x].argmax() + 3, c.pick(14, 30), TEAL[0], BLUE[3])
    for x, lip, foot, half in FALLS:
        waterfall(c, x, s.row(0, lip) - 5, s.row(0, foot), half)


def mist(c: Canvas, s: Survey) -> None:
    """Cloud that fills the chasm, so that its far wall stands well back from the bridge."""
    cloud = horizon.layer(CHASM[1] - CHASM[0], 3)
    for base, ramp in ((30, NIGHT[1:4]), (48, NIGHT[2:]), (68, [*NIGHT[3:], PINK[3]])):
        for x in range(0, cloud.width, 76):
            horizon.cumulus(cloud, x + base * 2, base + cloud.pick(-3, 3), cloud.pick(28, 40), ramp)
        cloud.rect(0, base + 2, cloud.width, cloud.height, ramp[0])
    c.paste(cloud, CHASM[0], s.row(0, MIST_TOP))


def faces(c: Canvas, s: Survey) -> None:
    """Living rock, with ragged courses of masonry under whatever was built on it."""
    rock(c, s.face, [INK, *GREY[:4]], 22, 0.16 - s.below_lip.clip(0, 120) / 420)
    course = (s.below_lip - 1) // 8
    block = (c.x + course * 11 + s.level * 3) // 19
    lot = (block * 37 + course * 53) % 17 / 17
    built = s.face & s.made_of(*PAVED) & (~s.brink | (course < 1 + lot * 2.4))
    shade(c, built, lot * 0.5 + c.noise(12, 6) * 0.5, [GREY[0], GREY[1], GREY[1], GREY[2]])
    c.fill(built & (s.below_lip % 8 == 1), LIGHTER, 0.5)
    c.fill(built & (seams(c, block, 1, 0) & ~seams(c, s.level, 1, 0) | (s.below_lip % 8 == 0)), GREY[0])
    c.fill(built & (c.noise(22, 12) > 0.7), TEAL[0], 0.5)
    riser = s.face & ~s.brink & (run_below(s.floor[::-1])[::-1] + s.below_lip <= 10)
    shade(c, riser, c.noise(14, 4) * 0.5 + s.below_lip / 14, [GREY[1], GREY[1], GREY[2]])


def flagstones(c: Canvas, mask: np.ndarray, pieces: np.ndarray, wear: np.ndarray, ramp: list) -> None:
    """Paving in (joint, worn, body, light). `pieces` is a number from 0 to 1 for each stone."""
    shade(c, mask, pieces * 0.45 + wear * 0.55, [ramp[1], ramp[2], ramp[2], ramp[2]])
    c.fill(mask & seams(c, pieces, 0, 2) & (wear > 0.45), ramp[3])
    c.fill(mask & (seams(c, pieces, 1, 0) | seams(c, pieces, 0, 1)), ramp[0])


def floors(c: Canvas, s: Survey) -> None:
    wear, crazy = c.noise(40, 12), shards(c, 26, 11, 0.5).lot
    slabs = ((c.x + s.y // 2 + s.y // 14 * 17) // 36 * 37 + s.y // 14 * 53) % 19 / 19
    for name, pieces, ramp in (
        ("stone", crazy, [GREY[2], GREY[3], GREY[3], GREY[4]]),
        ("court", slabs, [BRICK[1], SKIN[0], BRICK[2], SKIN[1]]),
        ("slate", slabs, [GREY[1], GREY[2], GREY[3], GREY[4]]),
    ):
        flagstones(c, s.floor & s.made_of(name), pieces, wear, ramp)

    ramp = s.floor & s.made_of("ramp")
    shade(c, ramp, wear, [WOOD[2], WOOD[3], WOOD[3], WOOD[3]])
    sideways = ~(ramp & c.shifted(ramp, 0, 1) & seams(c, s.level, 0, 1)).any(axis=0)
    cleats = ramp & np.where(sideways, (c.x + s.y // 2) % 8 == 0, seams(c, s.level // 4, 0, 1))
    c.fill(c.shifted(cleats, 1, 1) & ramp, WOOD[1])
    c.fill(cleats, WOOD[4])

    dunes = c.noise(70, 18)
    slope = (dunes - np.roll(dunes, (2, 2), (0, 1))) * 2.6
    shade(c, s.floor & s.made_of("snow"), 0.62 + slope, [NIGHT[4], BLUE[3], BLUE[4], BLUE[4], WHITE])
    trail = abs(s.y - 88 - np.sin(c.x / 47) * 8) + wear * 10 < 15
    flagstones(c, s.floor & s.made_of("snow") & trail & (crazy > 0.25), crazy, wear, GREY[2:])

    ice = s.floor & s.made_of("ice")
    shade(
        c, ice, wear * 0.7 + run_below(~ice).clip(0, 20) / 50, [BLUE[1], BLUE[2], BLUE[2], BLUE[3], BLUE[3]]
    )
    c.fill(ice & ((c.x + c.y * 2) % 46 < 4) & (dunes > 0.4), LIGHTER)
    c.fill(ice & seams(c, shards(c, 60, 26).lot, 1, 1) & (wear > 0.4), BLUE[4])
    c.fill(ice & c.grown(~ice, 4) & c.grown(s.made_of("snow"), 4) & (c.noise(9, 5) > 0.5), BLUE[4])

    embers, coals = s.floor & s.made_of("embers"), shards(c, 6, 4)
    c.fill(c.grown(embers, 3), GREY[4])
    c.fill(c.grown(embers), INK)
    glow = [GREY[2], GREY[1], GREY[1], RED[1], RED[2], GOLD[1]]
    shade(c, embers, np.hypot(coals.across, coals.down) * 1.2, glow)


def treads(c: Canvas, s: Survey) -> None:
    """Long stones, polished where feet go, and cracked and mossy where they do not."""
    steps, wear = s.floor & s.made_of("steps"), c.noise(16, 6)
    stone = np.where(s.level % 16 < 8, c.x + 23, c.x) // 46 + s.level
    trodden = 0.62 - abs(s.y - 64) / 130
    shade(c, steps, wear * 0.55 + trodden, [GREY[3], GREY[3], GREY[4], GREY[4], GREY[4]])
    c.fill(steps & (wear > 0.6) & (trodden > 0.45), GREY[5], 0.25)
    c.fill(steps & seams(c, stone, 1, 0) & ~seams(c, s.level, 1, 0), GREY[3])
    c.fill(steps & seams(c, shards(c, 30, 16).lot, 1, 1) & (wear < 0.4), GREY[2])
    corner = run_below(s.face) + c.noise(12, 12) * 22
    c.fill(steps & (corner < 9), TEAL[1], 0.5)
    c.fill(steps & (run_below(s.face) < c.noise(18, 14) * 30 - 15), BLUE[4])


def inlay(c: Canvas, s: Survey) -> None:
    """The gang's emblem, set in the summit's floor."""
    x, row = ARENA[0], s.row(*ARENA[1:])
    for radius, colour in ((104, BRICK[0]), (102, GOLD[1]), (98, BRICK[1]), (84, GOLD[1]), (82, NIGHT[2])):
        c.disc(x, row, radius, colour, radius * 0.38)
    for turn in np.linspace(0, 2 * np.pi, 28, endpoint=False):
        c.disc(x + np.cos(turn) * 91, row + np.sin(turn) * 34.5, 2, GOLD[1], 1)
    emblem(c, x, row + 18, 36, NIGHT[3], NIGHT[4])


def drifts(c: Canvas, s: Survey) -> None:
    """Snow that has blown onto the paving: along the back, the brink and the feet of walls."""
    shelter = np.maximum(1 - s.y / 30, (s.y - 96) / 30).clip(0) + (1 - run_below(s.face) / 9).clip(0) * 0.22
    snow = s.floor & s.made_of(*PAVED) & (shelter + c.noise(34, 13) > 0.92)
    c.fill(c.shifted(snow, 1, 1) & s.floor & ~snow, DARKER)
    c.fill(snow, BLUE[4])
    c.fill(snow & ~c.shifted(snow, 2, 3), WHITE)
    c.fill(snow & ~c.shifted(snow, -1, -1), BLUE[3])


def edges(c: Canvas, s: Survey) -> None:
    """Lit lips, chipped with wear; dark sides; and the shade at the foot of each wall."""
    c.fill(s.floor & (run_below(s.face) <= 2), DARKER)
    lip = s.floor & c.shifted(s.face, 0, -1)
    c.fill(lip, WHITE)
    c.fill(lip & ~s.made_of("snow") & (c.noise(5, 5, 1) > 0.7), GREY[3])
    for right, down in ((1, 0), (-1, 0), (0, 1)):
        beside = np.roll(s.level, (down, right), (0, 1))
        c.fill(s.floor & ~lip & (beside <= s.level - EDGE) & ~c.shifted(s.face, right, down), GREY[1])
    c.fill(s.face & ~(c.shifted(s.ground, 1, 0) & c.shifted(s.ground, -1, 0)), INK)


def overhangs(c: Canvas, s: Survey) -> None:
    """What hangs from the taller lips: snow, icicles and roots."""
    lips = s.face & (s.below_lip == 1)
    tall = lips & c.shifted(s.face, 0, -20) & ~seams(c, s.y, 0, -20)
    snowy = tall & c.shifted(c.where(WHITE, *BLUE[3:]), 0, 3)
    snow_cap(c, s.face & (run_below(snowy) < 14), run_below(snowy), 2 + c.noise(11, 60) * 5)
    for y, x in np.argwhere(snowy).tolist():
        if c.chance(0.13):
            icicle(c, x, y + 3, c.pick(3, 15))
    for x in (near + aside for near in ROOTS for aside in (-9, 8)):
        for y in np.flatnonzero(tall[:, x]):
            root(c, x, y + 1, 3, c.pick(-3, 3) / 4)


def banks(c: Canvas, s: Survey) -> None:
    """Heaped snow that breaks the straight line of the ground's back edge."""
    back = s.floor & (s.y == 0) & ~s.made_of("ice", "steps", "ramp")
    above = run_below(back[::-1])[::-1]
    run = np.convolve(~seams(c, back.argmax(axis=0)[None], 1, 0)[0], np.ones(24) / 24, "same") == 1
    taper = np.convolve(run, np.ones(20) / 20, "same")
    bank = above < (1 + c.noise(30, 9999, 2) * 10) * taper
    c.fill(bank, BLUE[4])
    c.fill(bank & ~c.shifted(bank, -4, 2) & (above > 1), BLUE[3])
    c.fill(bank & ~c.shifted(bank, 0, 2) & c.shifted(bank, -3, 0), WHITE)


def litter(c: Canvas, s: Survey) -> None:
    """Petals under the trees and downwind of them, and dry grass in the snow."""
    for tree in BLOSSOM:
        for _ in range(170):
            x = min(round(c.random.triangular(tree - 150, tree + 70, tree)), c.width - 2)
            y = round(c.random.triangular(4, 112, 10))
            for row in np.flatnonzero(s.floor[:, x] & (s.y[:, x] == y))[:1]:
                c.rect(x, row, c.pick(1, 2), 1, c.choose([PINK[2], PINK[3], PINK[3]]))
    snow = s.floor & s.made_of("snow")
    for x, y in c.spots(5000):
        if snow[y, x] and not 30 < s.y[y, x] < 104:
            for lean in (-2, 0, 3):
                c.line([(x, y), (x + lean, y - c.pick(2, 5))], WOOD[2])


def buildings(c: Canvas, s: Survey) -> None:
    for x, z, building in [(*CAVE, cave()), *((x, z, hall(*plan)) for x, z, *plan in HALLS)]:
        front = 0 if (x, z) == CAVE else WALL_LINE
        c.paste(building, x - building.width // 2, s.row(front, z) - building.height)


def backdrop(stage: Path) -> Canvas:
    survey = Survey(stage, TOP)
    c = Canvas(survey.width, survey.height, seed=6)
    for paint in (
        crags,
        mist,
        faces,
        floors,
        treads,
        inlay,
        drifts,
        edges,
        overhangs,
        banks,
        litter,
        buildings,
    ):
        paint(c, survey)
    return c
