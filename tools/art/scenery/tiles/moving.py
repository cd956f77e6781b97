"""Animated tops (liquids, belts and coals) and the faces beneath them."""

import numpy as np
from palette import BLUE, GOLD, GREY, INK, NIGHT, RED, TEAL, WHITE, Colour

from ..canvas import Canvas, Picture
from ..surfaces import courses, mottle, tile

LIQUID_FRAMES = 4
BELT_FRAMES = 8


def shallows(frame: int) -> Canvas:
    """Calm and clear: stones show on the bottom, and rings spread on the surface."""
    c = tile(96, 48, TEAL[2], 1)
    for x, y in c.spots(26):
        c.disc(x, y, c.pick(1, 3), TEAL[1], 1, c.choose([0.5, 0.5, 1]))
    sway = np.rint(np.sin((c.y / 8 + frame / LIQUID_FRAMES) * 2 * np.pi)).astype(int)
    c.wash(TEAL[3], (c.noise(32, 5, 2)[c.y, (c.x + sway) % c.width] > 0.68) * 0.5)
    for number, (x, y) in enumerate(((12, 6), (58, 12), (34, 26), (80, 38))):
        age = (number + frame) % LIQUID_FRAMES
        pool = c.distance(x, y, 3) < 4.5 + 2 * age
        c.fill(c.grown(pool) & ~pool & (c.y != y), BLUE[4] if age == 1 else TEAL[3], 0.5 if age == 3 else 1)
    return c


def sea(frame: int) -> Canvas:
    """Deep and rough: rows of peaked waves, which break white above dark troughs."""
    c = tile(96, 48, BLUE[0], 1)
    mottle(c, BLUE[1], 28, 5, 0.4, 0.5)
    for row, y in enumerate(range(0, 48, 8)):
        for number, left in enumerate(range(0, 96, 24)):
            age = (number + row * 3 + frame) % LIQUID_FRAMES
            x, foot = left + row % 2 * 12 + c.pick(-3, 3) + (0, 1, 2, 1)[age], y + c.pick(0, 2)
            top = foot - (2, 3, 4, 3)[age]
            crest = [(x - 11, foot), (x - 5, foot - 1), (x, top), (x + 3, foot - 1), (x + 8, foot)]
            c.rect(x - 4, foot + 1, 12, 1, NIGHT[0])
            c.polygon(crest, BLUE[1])
            c.line(crest[1:3], BLUE[2])
            if age == 2:
                c.line([(x - 2, top + 1), (x, top), (x + 2, top + 1)], BLUE[4])
    return c


def pulse(c: Canvas, frame: int) -> np.ndarray:
    return np.sin((c.noise(24, 16, 1) * 2 + frame / LIQUID_FRAMES) * 2 * np.pi)


def embers(frame: int) -> Canvas:
    """Solid, ashen lumps on a bed that glows between them."""
    c = tile(64, 48, RED[2], 2)
    heat = pulse(c, frame)
    c.fill(heat > -0.2, GOLD[1])
    c.fill(heat > 0.8, GOLD[2])
    for y in range(0, 48, 6):
        for left in range(y // 6 % 2 * 4, 64, 8):
            x, row, size = left + c.pick(-1, 1), y + c.pick(-1, 1), c.pick(3, 4)
            body, lit = c.choose([(GREY[1], GREY[3]), (GREY[1], GREY[2]), (RED[1], RED[3])])
            c.disc(x, row + 1, size, RED[1], 2)
            c.disc(x, row, size - 0.5, body, 1.5)
            c.rect(x - 2, row - 1, 3, 1, lit)
    return c


def molten(frame: int) -> Canvas:
    """White-hot and smooth, with nothing solid in it: slow swirls and bubbles."""
    c = tile(96, 48, RED[3], 3)
    sway = np.rint(2 * np.sin((c.y / 16 + frame / LIQUID_FRAMES) * 2 * np.pi)).astype(int)
    heat = c.noise(32, 9, 2)[c.y, (c.x + sway) % c.width]
    for limit, colour in ((0.2, GOLD[1]), (0.4, GOLD[2]), (0.6, GOLD[3]), (0.82, WHITE)):
        c.wash(colour, (heat - limit) / 0.08 + 0.5)
    for number, (x, y) in enumerate(c.spots(10)):
        age = (number + frame) % LIQUID_FRAMES
        if age:
            c.disc(x, y, age + 1, RED[3], age * 0.6 + 0.5)
            c.disc(x, y - 1, age, GOLD[3] if age < 3 else GOLD[1], age * 0.5)
    return c


def firebrick() -> Canvas:
    c = tile(64, 32, RED[0], 4)
    courses(c, 16, 8, [RED[0]], INK, 0.7)
    mottle(c, RED[1], 16, 10, 0.2, 0.25)
    return c


def belt(frame: int) -> Canvas:
    """Chevrons that point right and move one pixel a frame."""
    c = tile(16, 16, GREY[3])
    phase = (c.x - frame + abs(c.y - 7)) % BELT_FRAMES
    for step, colour in enumerate((GREY[1], GOLD[2], GOLD[2], GOLD[1])):
        c.fill((phase == step) & (abs(c.y - 7) < 4), colour)
    c.band(14, GREY[2], GREY[4])
    return c


def rollers() -> Canvas:
    c = tile(16, 16, GREY[0])
    for y in (0, 8):
        c.band(y + 7, INK)
        for x in (4, 12):
            c.ball(x, y + 3, 2.5, GREY[1:4])
            c.dot(x, y + 3, INK)
    return c


def depths(body: Colour, streak: Colour) -> Canvas:
    c = tile(32, 32, body, 5)
    mottle(c, streak, 4, 24, 0.35, 1)
    return c


def tiles() -> dict[str, Picture]:
    frames = range(LIQUID_FRAMES)
    return {
        "water_top": [shallows(frame) for frame in frames],
        "water_face": depths(TEAL[1], TEAL[0]),
        "sea_top": [sea(frame) for frame in frames],
        "sea_face": depths(NIGHT[0], NIGHT[1]),
        "embers_top": [embers(frame) for frame in frames],
        "molten_top": [molten(frame) for frame in frames],
        "firebrick_face": firebrick(),
        "conveyor_right_top": [belt(frame) for frame in range(BELT_FRAMES)],
        "conveyor_left_top": [belt(frame).mirrored() for frame in range(BELT_FRAMES)],
        "conveyor_face": rollers(),
    }
