"""Animated tops (liquids, belts and coals) and the faces beneath them."""

import numpy as np
from palette import BLUE, GOLD, GREY, INK, NIGHT, RED, TEAL, Colour

from ..canvas import Canvas, Picture
from ..surfaces import courses, mottle, tile

LIQUID_FRAMES = 4
BELT_FRAMES = 8


def ripples(frame: int, trough: Colour, body: Colour, crest: Colour, glint: Colour) -> Canvas:
    c = tile(96, 48, body, 1)
    swell = c.noise(28, 4, 2)
    sway = np.rint(1.5 * np.sin((c.y / 8 + frame / LIQUID_FRAMES) * 2 * np.pi)).astype(int)
    c.fill(swell[c.y, (c.x + sway) % c.width] < 0.33, trough)
    for number, (x, y) in enumerate(c.spots(34)):
        age = (number + frame) % LIQUID_FRAMES
        half = (2, 4, 5, 2)[age]
        c.rect(x - half + age, y, half * 2, 1, crest)
        if age in (1, 2):
            c.rect(x - 2 + age, y - 1, 4, 1, glint if number % 3 == 0 else crest)
    return c


def cells(c: Canvas, count: int) -> np.ndarray:
    """Each pixel's distance from the nearest border in a seamless crazy paving."""
    reaches = []
    for x, y in c.spots(count):
        across, down = abs(c.x - x), abs(c.y - y)
        reaches.append(
            np.hypot(np.minimum(across, c.width - across), 1.6 * np.minimum(down, c.height - down))
        )
    nearest, second = np.sort(reaches, axis=0)[:2]
    return second - nearest


def pulse(c: Canvas, frame: int) -> np.ndarray:
    return np.sin((c.noise(24, 16, 1) * 2 + frame / LIQUID_FRAMES) * 2 * np.pi)


def embers(frame: int) -> Canvas:
    c = tile(64, 48, RED[0], 2)
    depth = cells(c, 46) - pulse(c, frame) * 0.7
    for limit, colour in ((4.2, RED[1]), (2.2, RED[2]), (1.1, GOLD[1]), (0, GOLD[2])):
        c.fill(depth < limit, colour)
    return c


def molten(frame: int) -> Canvas:
    c = tile(96, 48, RED[2], 3)
    depth = cells(c, 20) - pulse(c, frame) * 1.2
    for limit, colour in ((12, RED[3]), (8, GOLD[1]), (3, GOLD[2]), (0.3, GOLD[3])):
        c.wash(colour, (limit - depth) / 1.5 + 0.5)
    for number, (x, y) in enumerate(c.spots(8)):
        age = (number + frame) % LIQUID_FRAMES
        if age:
            c.disc(x, y, age, GOLD[3], age * 0.6)
            c.disc(x, y, age - 1, GOLD[1], age * 0.3)
    return c


def firebrick() -> Canvas:
    c = tile(64, 32, RED[0], 4)
    courses(c, 16, 8, [RED[0]], INK, 0.7)
    mottle(c, RED[1], 16, 10, 0.2, 0.25)
    return c


def belt(frame: int) -> Canvas:
    """Chevrons that point right and move one pixel a frame."""
    c = tile(16, 16, GREY[0])
    phase = (c.x - frame + abs(c.y - 8) // 2) % BELT_FRAMES
    for step, colour in enumerate((GOLD[0], GOLD[1])):
        c.fill((phase == step) & (c.y > 3) & (c.y < 13), colour)
    c.band(0, GREY[1])
    return c


def rollers() -> Canvas:
    c = tile(16, 16, GREY[0])
    for y in (0, 8):
        c.band(y + 7, GOLD[0])
        for x in (4, 12):
            c.ball(x, y + 3, 2.5, GREY[2:5])
            c.dot(x, y + 3, INK)
    return c


def depths(body: Colour, streak: Colour) -> Canvas:
    c = tile(32, 32, body, 5)
    mottle(c, streak, 4, 24, 0.35, 1)
    return c


def tiles() -> dict[str, Picture]:
    frames = range(LIQUID_FRAMES)
    return {
        "water_top": [ripples(frame, TEAL[1], TEAL[2], TEAL[3], BLUE[4]) for frame in frames],
        "water_face": depths(TEAL[1], TEAL[0]),
        "sea_top": [ripples(frame, NIGHT[0], BLUE[0], BLUE[1], BLUE[3]) for frame in frames],
        "embers_top": [embers(frame) for frame in frames],
        "molten_top": [molten(frame) for frame in frames],
        "firebrick_face": firebrick(),
        "conveyor_right_top": [belt(frame) for frame in range(BELT_FRAMES)],
        "conveyor_left_top": [belt(frame).mirrored() for frame in range(BELT_FRAMES)],
        "conveyor_face": rollers(),
    }
