"""The temple's buildings, for its backdrop. Each stands on the bottom row of its own canvas."""

import numpy as np
from emblem import emblem
from palette import GOLD, GREY, INK, NIGHT, RED, SKIN, WOOD

from . import fittings
from .canvas import DARKER, Canvas
from .mountain import icicle, run_below, snow_cap
from .themes.temple_props import LACQUER, pillar, swept_roof

BAY = 40
WALL = 56


def snowy_roof(c: Canvas, top: int, half: int, height: int) -> None:
    roof = Canvas(c.width, c.height, seed=half)
    swept_roof(roof, c.width // 2, top, half, height)
    tiles = roof.outlined().mask
    snow_cap(roof, tiles, run_below(~tiles), 1 + roof.noise(14, 400) * height * 0.45)
    c.fill(c.shifted(tiles, 0, 5) & c.mask, DARKER)
    c.paste(roof)
    for _ in range(half // 5):
        x = c.width // 2 + c.pick(4 - half, half - 4)
        icicle(c, x, np.flatnonzero(tiles[:, x])[-1] - 3, c.pick(3, 9))


def screen(c: Canvas, x: int, top: int) -> None:
    """One bay: a lit paper window in a lattice, over a boarded dado."""
    c.rect(x, top, BAY, WALL, SKIN[2])
    c.rect(x, top, BAY, WALL, SKIN[1], (top + 22 - c.y) / 12)
    c.box(x + 8, top + 13, BAY - 16, 23, RED[0])
    c.rect(x + 10, top + 15, BAY - 20, 19, GOLD[2], ((c.x - x) % 5 != 4) & ((c.y - top) % 5 != 4))
    for board in range(x, x + BAY, 8):
        c.box(board, top + 41, 8, 15, WOOD[1])
    c.pipe(x, top + 39, BAY, 3, LACQUER)


def hall(bays: int, storeys: int) -> Canvas:
    """An odd number of bays with a door in the middle one, under a roof for each storey."""
    half = bays * BAY // 2
    c = Canvas(half * 2 + 56, WALL + storeys * 34, seed=bays)
    middle, top = c.width // 2, c.height - WALL
    posts = range(middle - half, middle + half + 1, BAY)
    for x in posts[:-1]:
        screen(c, x, top)
    fittings.opening(c, middle - BAY // 2, top, BAY, WALL, RED[0])
    c.pipe(middle - half, top, half * 2, 7, LACQUER)
    for x in posts:
        pillar(c, x - 3, top, 6)
    for storey in range(storeys):
        eave, reach = top - storey * 32, half - storey * 30
        if storey:
            c.rect(middle - reach, eave, reach * 2, 14, RED[1])
            c.rect(middle - reach, eave + 5, reach * 2, 7, GOLD[2], c.x % 8 > 3)
        snowy_roof(c, eave - 23, reach + 24, 22)
    c.box(middle - 12, top - 12, 25, 17, GOLD[1])
    c.rect(middle - 10, top - 10, 21, 13, INK)
    emblem(c, middle, top, 8, GOLD[2], GREY[5])
    return c


def cave() -> Canvas:
    """A hermit's cave with a rope across its mouth."""
    c = Canvas(56, 56, seed=2)
    arch = c.distance(28, 56, 0.42) + c.noise(8, 8) * 4
    for reach, colour in ((26, GREY[3]), (24, NIGHT[0]), (20, INK)):
        c.fill(arch < reach, colour)
    c.line([(11, 13), (20, 17), (36, 17), (45, 13)], WOOD[3], 2)
    for x in (18, 28, 38):
        c.line([(x, 18), (x + 1, 21), (x - 1, 22), (x, 25)], GREY[5], 2)
    return c
