"""Brushes for a mountainside: broken rock, snow, icicles, roots and falling water."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from palette import BLUE, GREY, NIGHT, TEAL, WHITE, WOOD, Colour

from .canvas import DARKER, Canvas


class Shards(NamedTuple):
    """For each pixel: its shard's own number, from 0 to 1, and its place in the shard, from -1 to 1."""

    lot: np.ndarray
    across: np.ndarray
    down: np.ndarray


def shards(c: Canvas, wide: int, tall: int, lean: float = 0) -> Shards:
    """Breaks the canvas into irregular pieces of about this size, round scattered points."""
    u, v = (c.x + lean * c.y) / wide + 1, c.y / tall + 1
    column, row = u.astype(int), v.astype(int)
    points = np.random.RandomState(c.pick(0, 9999)).rand(3, row.max() + 2, column.max() + 2)
    nearest, found = np.full(u.shape, np.inf), np.zeros((3, *u.shape))
    for j, i in ((row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)):
        across, down = u - i - points[0, j, i], v - j - points[1, j, i]
        distance = across**2 + down**2
        found = np.where(distance < nearest, (points[2, j, i], across, down), found)
        nearest = np.minimum(nearest, distance)
    return Shards(*found)


def seams(c: Canvas, pieces: np.ndarray, right: int, down: int) -> np.ndarray:
    """The pixels that belong to another piece than the pixel this far to their left and above them."""
    return pieces != np.roll(pieces, (down, right), (0, 1))


def shade(c: Canvas, mask: np.ndarray, tone: np.ndarray, ramp: Sequence[Colour]) -> None:
    """Paints tones from 0 to 1 with a ramp, dithering only where one colour meets the next."""
    steps = np.clip(tone * len(ramp) + (c.x + c.y) % 2 * 0.14, 0, len(ramp) - 1).astype(int)
    for step, colour in enumerate(ramp):
        c.fill(mask & (steps == step), colour)


def run_below(mask: np.ndarray) -> np.ndarray:
    """How many rows each pixel lies below the nearest pixel of a mask above it."""
    rows = np.arange(len(mask))[:, None]
    return rows - np.maximum.accumulate(np.where(mask, rows, -9999), axis=0)


def rock(c: Canvas, mask: np.ndarray, ramp: Sequence[Colour], size: int, light: np.ndarray | float) -> None:
    """Faceted boulders, lit from the upper left, with snow lodged on some of their tops."""
    boulders, chips = shards(c, size, size * 3 // 2, 0.2), shards(c, size // 3, size * 2 // 3, 0.3)
    ridge = boulders.across + (chips.lot - 0.5) * 0.45
    tone = 0.5 + (boulders.lot - 0.5) * 0.2 - np.sign(ridge) * 0.13 - boulders.down * 0.26 - ridge * 0.12
    shade(c, mask, tone + (chips.lot - 0.5) * 0.14 + light, ramp)
    c.fill(mask & seams(c, chips.lot, 1, 0) & (chips.lot > 0.7), DARKER)
    c.fill(mask & (seams(c, boulders.lot, -1, 0) | seams(c, boulders.lot, 0, -2)), ramp[0])
    ledge = mask & (boulders.lot > 0.55) & (boulders.down < -0.25) & (abs(boulders.across) < 0.45)
    depth, below = (0.5 - abs(boulders.across)) * 7 + chips.lot * 2, run_below(seams(c, boulders.lot, 0, 1))
    c.fill(ledge & (below < depth + 1), NIGHT[4])
    c.fill(ledge & (below < depth - 0.5), BLUE[4])


def snow_cap(c: Canvas, mask: np.ndarray, below: np.ndarray, depth: np.ndarray) -> None:
    """Snow that hangs `depth` rows over an edge, and its shadow. `below` counts rows down from that edge."""
    mask = mask & (depth > 1)
    c.fill(mask & (below < depth + 3), DARKER)
    c.fill(mask & (below < depth + 1), BLUE[3])
    c.fill(mask & (below < depth - 1), BLUE[4])
    c.fill(mask & (below < depth / 2), WHITE)


def icicle(c: Canvas, x: int, y: int, length: int) -> None:
    c.polygon([(x - 1, y), (x + 1 + length // 12, y), (x, y + length)], BLUE[3])
    c.line([(x - 1, y), (x - 1, y + length // 2)], WHITE)


def root(c: Canvas, x: float, y: float, thick: int, lean: float) -> None:
    """A root that wanders down a face, forking and thinning as it goes."""
    path, phase = [(x, y)], c.pick(0, 6)
    for step in range(c.pick(4, 7)):
        x, y = x + lean + np.sin(phase + step) * 1.2, y + 1.5
        path.append((x, y))
    c.line([(px + 1, py + 1) for px, py in path], GREY[0], thick)
    c.line(path, WOOD[1], thick)
    c.line([(px - thick // 2, py) for px, py in path], WOOD[2])
    for fork in (-1, 0.8) if thick > 1 else ():
        root(c, x, y, thick - 1, lean / 2 + fork)


def waterfall(c: Canvas, x: int, top: int, bottom: int, half: int) -> None:
    """Water that spills over a lip, widens between frozen edges and ends in spray."""
    fallen = (c.y - top) / (bottom - top)
    strands = c.noise(3, 70, 2)
    out = abs(c.x - x) / (half * (0.75 + 0.4 * np.sqrt(fallen.clip(0))) + strands * 4)
    within = (c.y >= top + out**2 * 4) & (fallen < 1)
    c.fill(within & (out < 1.25), DARKER)
    shade(c, within & (out < 1), strands + 0.1 - out**2 * 0.3, [TEAL[1], BLUE[2], BLUE[3], BLUE[4], WHITE])
    for y in range(top + 4, bottom - 16, 9):
        for side in (-1, 1):
            icicle(c, x + side * (half + c.pick(0, 7)), y + c.pick(-3, 3), c.pick(8, 20))
    for _ in range(half * 2):
        spray = x + c.pick(-half - 8, half + 8), bottom - c.pick(0, 5)
        c.ball(*spray, c.pick(2, 5), [BLUE[3], BLUE[4], WHITE])
