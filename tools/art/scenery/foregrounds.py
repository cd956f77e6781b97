"""What passes in front of the fight: dark shapes with a lit rim, kept to the screen's edge."""

from palette import BLUE, BRICK, CLEAR, GOLD, GREY, INK, NIGHT, PINK, RED, WOOD, Colour

from .canvas import Canvas
from .horizon import SCREEN_HEIGHT, foliage, layer
from .surfaces import chain, sag, slats, wheel

FOOT = SCREEN_HEIGHT


def _rim(c: Canvas, light: Colour) -> None:
    """Lights the upper edges of what is drawn, and every other pixel of the left ones."""
    shape = c.mask
    c.fill(shape & ~c.shifted(shape, 1, 0) & c.shifted(shape, -1, 0), light, 0.5)
    c.fill(shape & ~c.shifted(shape, 0, 1), light)


def _tuft(c: Canvas, x: int, height: int, colour: Colour) -> None:
    for lean in range(-3, 4):
        top = FOOT - height + abs(lean) * height // 6 + c.pick(0, 3)
        c.polygon([(x + lean * 2 - 1, FOOT), (x + lean * height / 4, top), (x + lean * 2 + 1, FOOT)], colour)


def _iron_fence(c: Canvas, left: int, right: int) -> None:
    for x in range(left + 9, right - 2, 8):
        c.rect(x, 198, 1, 18, INK)
        c.polygon([(x - 1, 198), (x, 194), (x + 1, 198)], INK)
    for x in range(left + 5, right, 8):
        c.fill(abs(c.distance(x, 207) - 3) < 0.6, INK)
    for y in (202, 211):
        c.rect(left, y, right - left, 2, INK)
    for x in (left, right):
        c.post(x - 3, 197, 7, 19, [INK, INK, GREY[0]])
        c.rect(x - 4, 196, 9, 2, INK)
        c.ball(x, 192, 3, [INK, GREY[0]])


def _cat(c: Canvas, x: int, seat: int) -> None:
    c.disc(x + 1, seat - 4, 4, INK, 5)
    c.disc(x - 1, seat - 11, 3, INK, 2.5)
    for ear in (x - 4, x + 2):
        c.polygon([(ear, seat - 12), (ear, seat - 16), (x - 1, seat - 12)], INK)
    c.line([(x + 4, seat - 1), (x + 9, seat - 2), (x + 10, seat - 6), (x + 8, seat - 9)], INK, 2)


def street() -> Canvas:
    c = layer(768, 3)
    _iron_fence(c, 56, 130)
    for x, y, radius in ((457, 215, 8), (470, 212, 11)):
        c.ball(x, y, radius, [INK, INK, GREY[0]], radius - 1)
        c.polygon([(x, y - radius + 2), (x - 4, y - radius - 3), (x + 3, y - radius - 2)], INK)
    c.post(484, 200, 24, 16, [INK, INK, GREY[0]])
    c.rect(486, 204, 20, 12, GREY[1], (c.x % 4 == 0) * 0.75)
    c.pipe(482, 198, 28, 4, [INK, GREY[0]])
    _cat(c, 495, 198)
    for x in (46, 140, 516):
        _tuft(c, x, 11, INK)
    _rim(c, NIGHT[2])
    for eye in (492, 495):
        c.dot(eye, 187, GOLD[2])
    return c


def site() -> Canvas:
    c = layer(768)
    for x, top, bend in ((98, 192, -3), (106, 197, 1), (113, 188, 4), (121, 195, 2)):
        c.line([(x, FOOT), (x, top + 7), (x + bend, top)], GREY[0], 2)
    c.line([(95, 202), (125, 200)], GREY[0])
    c.polygon([(90, FOOT), (92, 207), (104, 205), (110, 209), (126, 206), (132, FOOT)], GREY[0])
    c.disc(150, 209, 13, GREY[0])
    c.disc(150, 209, 10, GREY[1])
    wheel(c, 150, 209, 6, GREY[0], 6)
    for x, y in ((500, 213), (517, 213), (534, 213), (508, 200), (526, 200)):
        c.ball(x, y, 8, [GREY[0], GREY[1]])
        c.disc(x, y, 5, GREY[2])
        c.disc(x - 1, y - 1, 4.5, INK)
    c.line([(548, FOOT), (556, 195)], GREY[0], 2)
    c.polygon([(554, 195), (553, 189), (560, 191), (558, 196)], GREY[0])
    for x in (84, 170, 486):
        _tuft(c, x, 12, GREY[0])
    _rim(c, GREY[3])
    return c


def _gull(c: Canvas, x: int, perch: int) -> None:
    c.rect(x, perch - 3, 1, 3, INK)
    c.disc(x, perch - 6, 5, INK, 2.5)
    c.disc(x - 4, perch - 10, 2, INK)
    c.line([(x - 9, perch - 9), (x - 5, perch - 10)], INK)
    c.polygon([(x, perch - 8), (x + 10, perch - 8), (x + 3, perch - 4)], INK)


def docks() -> Canvas:
    c = layer(768)
    for left in (80, 150):
        c.line(sag(left + 4, left + 74, 196, 8), INK, 3)
    drape = (c.x > 578) & (c.x < 630) & (c.y > 193 + (c.x - 578) * 0.3)
    c.fill(drape & (((c.x + c.y) % 6 == 0) | ((c.x - c.y) % 6 == 0)), INK)
    c.line([(578, 193), (630, 209)], INK, 2)
    for x, top in ((80, 191), (150, 193), (220, 190), (560, 194), (570, 188)):
        c.post(x, top, 10, FOOT - top, [INK, INK, GREY[0]])
        c.disc(x + 4.5, top, 4, GREY[1], 1.5)
        slats(c, x - 1, top + 4, 12, 6, 2, GREY[1])
    _gull(c, 225, 189)
    _rim(c, BLUE[1])
    return c


def factory() -> Canvas:
    c = layer(768)
    for x, length in ((120, 42), (134, 24), (520, 54)):
        chain(c, x, -2, length - 6, INK, GREY[0])
        c.fill(abs(c.distance(x, length + 11) - 4) < 1.3, INK)
        c.rect(x - 6, length + 5, 5, 5, CLEAR)
        c.rect(x - 1, length, 3, 8, INK)
        c.ball(x, length - 3, 5, [INK, GREY[0]], 6)
        c.dot(x, length - 3, GREY[2])
    c.pipe(300, 208, 96, 8, [INK, INK, GREY[0]])
    for x in (296, 326, 366, 394):
        c.post(x, 205, 5, 11, [INK, GREY[0]])
    c.rect(346, 200, 5, 8, INK)
    wheel(c, 348, 199, 8, INK, 6)
    _rim(c, BRICK[1])
    return c


def _prickly_pear(c: Canvas, x: int) -> None:
    for aside, y, radius in ((0, 210, 6), (-7, 200, 4), (6, 198, 4), (10, 190, 2)):
        c.disc(x + aside, y, radius, RED[0], radius * 1.35)


def train() -> Canvas:
    c = layer(1536, 6)
    for x, height in ((200, 22), (228, 14), (250, 19), (900, 22), (1290, 15)):
        _tuft(c, x, height, RED[0])
    for x in (276, 1260):
        _prickly_pear(c, x)
    c.polygon([(920, FOOT), (928, 202), (944, 197), (958, 204), (964, 203), (976, FOOT)], RED[0])
    _rim(c, GOLD[0])
    return c


def temple() -> Canvas:
    c = layer(768, 14)
    for x, reach in ((90, 1), (560, -1)):
        bough = [(x, -3), (x + reach * 24, 9), (x + reach * 52, 12), (x + reach * 80, 24)]
        c.line(bough, WOOD[0], 3)
        for knot_x, knot_y in bough:
            foliage(c, knot_x + c.pick(-4, 4), knot_y - 3, 15, 6, PINK[1:])
    return c
