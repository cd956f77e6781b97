"""Skies, water, mountains and trees, shared by the title and the story."""

from collections.abc import Sequence
from random import Random

import numpy as np
from palette import BLUE, INK, NIGHT, PINK, WHITE, WOOD, Colour
from raster import Point
from sprite import Sprite, polar

from .light import rim

STORY_SIZE = 256, 112


def wander(count: int, stride: int, seed: int) -> np.ndarray:
    """A jagged line of values between -1 and 1 that turns every `stride` samples."""
    random = Random(seed)
    corners = [random.uniform(-1, 1) for _ in range(count // stride + 2)]
    return np.interp(np.arange(count) / stride, range(len(corners)), corners)


def scatter(count: int, left: int, top: int, right: int, bottom: int, seed: int) -> list[tuple[int, int]]:
    random = Random(seed)
    return [(random.randint(left, right), random.randint(top, bottom)) for _ in range(count)]


def stars(canvas: Sprite, count: int, bottom: int) -> None:
    for number, (x, y) in enumerate(scatter(count, 2, 2, canvas.width - 3, bottom, seed=5)):
        if number % 11 == 0:
            canvas.rect(x - 1, y, 3, 1, NIGHT[3]).rect(x, y - 1, 1, 3, NIGHT[3])
        canvas.dot(x, y, (WHITE, NIGHT[4], NIGHT[3], BLUE[3], NIGHT[3])[number % 11 % 5])


def streak(canvas: Sprite, x: int, y: int, length: int, body: Colour, lit: Colour) -> None:
    """A long thin cloud, lit from beneath."""
    layer = Sprite(canvas.width, canvas.height)
    for along, rise, share, thickness in (
        (0, 0, 0.5, 1.6),
        (-0.12, 2, 0.26, 2.6),
        (0.14, 2, 0.18, 1.7),
        (0.3, -3, 0.3, 1.2),
    ):
        layer.disc((x + along * length, y - rise), length * share, body, thickness)
    canvas.paste(rim(layer, lit, 0, 1))


def billows(canvas: Sprite, y: int, radius: int, body: Colour, lit: Colour, seed: int) -> None:
    """A bank of cloud from `y` to the foot of the picture."""
    random = Random(seed)
    canvas.rect(0, y, canvas.width, canvas.height, body)
    for x in range(0, canvas.width + radius, radius * 3 // 2):
        size, top = radius * random.uniform(0.7, 1.5), y + random.uniform(-2, 2)
        canvas.disc((x, top), size, lit, size * 0.5).disc((x + 2, top + 2), size, body, size * 0.5)


def hills(canvas: Sprite, y: int, height: int, colour: Colour, seed: int) -> None:
    skyline = y + wander(canvas.width, 22, seed) * height + wander(canvas.width, 5, seed + 1) * height / 5
    canvas.fill(canvas.y > skyline, colour)


def peak(
    canvas: Sprite,
    top: Point,
    spread: float,
    rock: Sequence[Colour],
    snow: Sequence[Colour] = (),
    cap: int = 0,
) -> None:
    """A mountain, with (shaded, lit) colours for its rock and for the `cap` px of snow on it."""
    seed = int(top[0] * 7 + top[1])
    fall, aside = canvas.y - top[1], canvas.x - top[0]
    rough = np.clip(fall / 14, 0, 1)
    body = abs(aside) <= fall * spread + (wander(canvas.width, 6, seed)[canvas.x] * 3.5) * rough
    crags = wander(canvas.height, 5, seed + 1)[canvas.y] * 5 * rough
    bearing = np.clip((aside + crags) / np.maximum(fall * spread, 1) * 40 + 50, 0, 99).astype(int)
    gullies = wander(100, 5, seed + 2)[bearing]
    lit = bearing + gullies * 34 * rough < 48
    canvas.fill(body, rock[0]).fill(body & lit, rock[1])
    if snow:
        capped = body & (fall < cap * (1 + 0.45 * wander(100, 4, seed + 3)[bearing]))
        canvas.fill(capped, snow[0]).fill(capped & lit, snow[1])


def glitter(canvas: Sprite, x: int, top: int, bottom: int, width: int, colours: Sequence[Colour]) -> None:
    """The path of the sun or moon on water, in colours from bright to dim."""
    random = Random(x)
    for y in range(top, bottom, 2):
        near = (y - top) / (bottom - top)
        for _ in range(3):
            aside, length = random.uniform(-1, 1), random.randint(3, width)
            colour = colours[int((abs(aside) + near) / 2 * len(colours))]
            canvas.rect(int(x + aside * width * (0.6 + near)) - length // 2, y, length, 1, colour)


def pine(canvas: Sprite, x: int, foot: int, height: int, colour: Colour, snow: Colour | None = None) -> None:
    canvas.rect(x, foot - height, 1, height, colour)
    for drop in range(height - 2, 2, -4):
        y, half = foot - height + drop, 1 + drop * 0.27
        canvas.polygon([(x - half, y), (x, y - 6), (x + half, y)], colour)
        if snow:
            canvas.line([(x - half, y - 1), (x - half / 3, y - 3)], snow)


def blossom(canvas: Sprite, bough: Sequence[Point], seed: int) -> None:
    """A flowering bough along the given points."""
    random = Random(seed)
    canvas.line(bough, INK, 3).line([(x, y - 1) for x, y in bough], WOOD[1])
    for joint in bough:
        for _ in range(2):
            tip = polar(joint, random.uniform(6, 12), random.uniform(0, 360))
            canvas.line([joint, tip], INK)
            for rise, (colour, count) in enumerate(((PINK[1], 12), (PINK[2], 12), (PINK[3], 9), (WHITE, 3))):
                for _ in range(count):
                    x, y = polar(tip, random.uniform(0, 6), random.uniform(0, 360))
                    canvas.disc((round(x), round(y * 0.7 + tip[1] * 0.3) - rise), 1.6 - rise * 0.25, colour)


def birds(canvas: Sprite, places: Sequence[Point], colour: Colour) -> None:
    for x, y in places:
        canvas.line([(x - 3, y - 2), (x - 2, y - 2), (x, y), (x + 2, y - 2), (x + 3, y - 2)], colour)
