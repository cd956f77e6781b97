"""The train. Each face is a full-height slice of a car, with its wheels on the bottom row."""

from emblem import emblem
from palette import BRICK, CLEAR, GOLD, GREEN, GREY, INK, RED, TEAL, WOOD, Colour

from ..canvas import DARKER, LIGHTER, Canvas, Picture
from ..lettering import write
from ..surfaces import flecks, mottle, plating, rivets, slats, tile, wheel


def car_side(height: int, colour: Colour | None) -> Canvas:
    """A blank body above a frame and one four-wheeled bogie."""
    c = tile(128, height, colour, height)
    frame = height - 16
    c.rect(0, frame, 128, 16, INK)
    c.band(frame, GREY[2], GREY[1], GREY[0])
    c.pipe(96, frame + 4, 24, 6, GREY[:3])
    c.box(6, frame + 3, 16, 7, GREY[1])
    for x in (48, 78):
        c.disc(x, height - 8, 7, GREY[3])
        c.disc(x, height - 8, 6, GREY[1])
        c.disc(x, height - 8, 4, GREY[0])
    c.line([(48, height - 9), (55, height - 11), (71, height - 11), (78, height - 9)], GREY[2], 2)
    slats(c, 59, height - 9, 9, 6, 2, GREY[3])
    for x in (46, 76):
        c.box(x, height - 10, 5, 5, GREY[2])
    return c


def carriage() -> Canvas:
    c = car_side(64, GREEN[1])
    c.band(0, GREY[2], GREY[1], GREEN[0], GREEN[0])
    c.rect(0, 8, 128, 22, WOOD[4])
    c.band(7, GOLD[1])
    c.band(30, GOLD[0], GREEN[0])
    c.band(43, GOLD[1])
    for number, x in enumerate(range(4, 128, 32)):
        c.box(x, 10, 24, 18, WOOD[2], sunk=True)
        c.rect(x + 2, 12, 20, 14, GOLD[2])
        c.rect(x + 2, 20, 20, 6, GOLD[1], (c.y - 18) / 6)
        if number % 2:
            c.disc(x + 9, 20, 2, BRICK[0], 3)
            c.disc(x + 9, 26, 5, BRICK[0], 2, c.y < 26)
        c.rect(x + 2, 12, 20, c.pick(2, 4), RED[1])
        c.rect(x - 4, 32, 1, 11, GREEN[0])
    rivets(c, range(2, 128, 4), [45])
    write(c, "PEAK LINE", 48, 35, GOLD[2])
    return c


def boxcar() -> Canvas:
    c = car_side(64, BRICK[1])
    slats(c, 0, 4, 128, 44, 5, BRICK[0])
    for x, y in c.spots(40, 2, 46):
        c.rect(x, y, c.pick(3, 12), 1, c.choose([BRICK[2], BRICK[0]]))
    for start, end in ((2, 40), (124, 86)):
        c.line([(start, 46), (end, 4)], RED[0], 3)
        c.line([(start, 45), (end, 3)], GREY[2], 2)
    c.box(44, 4, 40, 43, RED[1])
    for x in range(49, 82, 5):
        c.rect(x, 6, 1, 39, RED[0])
    emblem(c, 64, 30, 13, WOOD[4], GREY[5])
    c.box(78, 24, 3, 10, GREY[3])
    for box in ((0, 0, 128, 4), (0, 45, 128, 3), (-2, 0, 4, 48), (41, 0, 4, 48), (83, 0, 4, 48)):
        c.box(*box, GREY[1])
    rivets(c, (-1, 42, 84), range(6, 44, 6))
    return c


def flatcar() -> Canvas:
    c = car_side(24, RED[1])
    c.band(0, WOOD[2], WOOD[1], RED[2])
    c.band(7, RED[0])
    rivets(c, range(2, 128, 8), [4])
    for x in range(13, 128, 32):
        c.box(x, 1, 6, 7, GREY[2])
    return c


def driving_wheels(frame: int) -> Canvas:
    """One of four frames of the engine's wheels and rod, as wide as its face tile."""
    c = Canvas(128, 26, INK)
    right, down = ((0, 4), (-4, 0), (0, -4), (4, 0))[frame]
    axles = range(16, 128, 32)
    for x in axles:
        wheel(c, x, 13, 11, RED[1], 10, frame / 4)
        c.fill(abs(c.distance(x, 13) - 12) < 0.7, GREY[3])
    c.pipe(14 + right, 12 + down, 100, 3, GREY[2:])
    for x in axles:
        c.ball(x + right, 13 + down, 2, GOLD[:3])
    return c


def engine() -> Canvas:
    c = car_side(64, CLEAR)
    c.pipe(0, 0, 128, 36, [INK, TEAL[0], TEAL[0], TEAL[1], TEAL[1]])
    c.band(8, TEAL[2])
    for x in (10, 74):
        c.pipe(x, 0, 3, 36, [WOOD[1], *GOLD[:3]])
        rivets(c, (x - 4, x + 6), range(2, 34, 4))
    c.band(20, GREY[4], GREY[1])
    c.box(28, 23, 31, 9, RED[1])
    write(c, "SUMMIT", 43, 25, GOLD[2])
    c.band(34, RED[3], RED[2], RED[1], RED[0])
    c.paste(driving_wheels(0), 0, 38)
    return c


def car_roof(colour: Colour, pitch: int) -> Canvas:
    c = tile(128, 64, colour, pitch)
    mottle(c, DARKER, 64, 5, 0.12, 0.25)
    flecks(c, LIGHTER, 14, 12)
    plating(c, pitch, 16)
    return c


def tiles() -> dict[str, Picture]:
    return {
        "carriage_top": car_roof(GREY[4], 128),
        "carriage_face": carriage(),
        "boxcar_top": car_roof(GREY[3], 32),
        "boxcar_face": boxcar(),
        "flatcar_face": flatcar(),
        "engine_top": car_roof(TEAL[2], 64),
        "engine_face": engine(),
    }
