"""Hit sparks, dust, splashes and splinters, and the signs that point the way."""

import numpy as np
from masks import shifted
from palette import BLUE, GOLD, GREEN, GREY, RED, WHITE, Colour
from sprite import Sprite, polar

from .font import lettering
from .frames import MIDDLE, ORIGIN, Sheet, blank, centred, standing

HOT = [RED[2], GOLD[2], WHITE]
COLD = [BLUE[1], BLUE[3], WHITE]

# The direction in degrees and the relative length of each ray of a burst.
RAYS = [(8, 1), (48, 0.75), (86, 1), (132, 0.8), (176, 0.95), (222, 0.75), (268, 0.9), (316, 0.85)]

PLANKS = ["jjjjjjjjHH.. HH2HHHHHHHHh hhhhhhhhhh..", ".jjjjjj HHHHHh. hhhhh..", "jjHH .hhh"]
POINTER = "YY..... YWYY... YYYYyy. yyyyyyy OOOOOO. OOOO... oo....."
GO = """
    ..WWWWWWW.....WWWWWW..
    .WWWWWWWWW...WWWWWWWW.
    WWWW...WWWW.WWWW..WWWW
    WWWW........WWWW..WWWW
    WWWW........WWWW..WWWW
    WWWW..WWWWW.WWWW..WWWW
    WWWW..WWWWW.WWWW..WWWW
    WWWW....WWW.WWWW..WWWW
    WWWW....WWW.WWWW..WWWW
    WWWW....WWW.WWWW..WWWW
    .WWWWWWWWWW..WWWWWWWW.
    ..WWWWWWWWW...WWWWWW..
"""


def twinkle(reach: int) -> Sprite:
    star = Sprite(2 * reach + 1, 2 * reach + 1)
    across, down = abs(star.x - reach), abs(star.y - reach)
    star.fill((across * down == 0) | (across + down <= reach // 2), GOLD[3])
    return star.fill((across * down == 0) & (across + down < reach), WHITE)


def _burst(radius: float, ramp: list[Colour]) -> Sprite:
    sprite = blank()
    for layer, colour in enumerate(ramp):
        size = radius * (1 - layer * 0.22)
        corners = []
        for degrees, length in RAYS:
            corners += [polar(ORIGIN, size * length, degrees), polar(ORIGIN, size * 0.42, degrees + 22)]
        sprite.polygon(corners, colour)
    return sprite


def _shards(inner: float, outer: float, ramp: list[Colour]) -> Sprite:
    sprite = blank()
    for degrees, length in RAYS:
        start, end = polar(ORIGIN, inner * length, degrees), polar(ORIGIN, outer * length, degrees)
        if outer - inner > 3:
            waist = [polar(ORIGIN, (inner + outer) / 2 * length, degrees + side) for side in (-7, 7)]
            sprite.polygon([start, waist[0], end, waist[1]], ramp[0])
        sprite.line([start, end], ramp[-1])
    return sprite


def _spark() -> list[Sprite]:
    hollow = _shards(4, 9, HOT[1:])
    return [_burst(6, HOT[1:]), _burst(9.5, HOT), hollow, _shards(8, 10, HOT[1:2])]


def _big_spark() -> list[Sprite]:
    hollow = _burst(17, HOT).disc(ORIGIN, 7.5, WHITE).disc(ORIGIN, 5.6, None)
    ring = blank().disc(ORIGIN, 10.5, GOLD[1]).disc(ORIGIN, 9.5, None).paste(_shards(10, 17, HOT[1:]))
    return [_burst(10, [GOLD[3], WHITE]), _burst(16, HOT), hollow, ring, _shards(15, 17, [GOLD[1]])]


def _guard(frame: int) -> Sprite:
    sprite, radius = blank(), 5.5 + frame * 2
    for inset, colour in enumerate([*COLD, None] if frame < 2 else [BLUE[3], None]):
        sprite.disc(ORIGIN, radius * 0.75 - inset, colour, radius - inset)
    return sprite.paste([_burst(7, COLD), _shards(7, 10, COLD), _shards(11, 12, COLD[:2])][frame])


def _dust(frame: int) -> Sprite:
    sprite = blank()
    radius = (2.6, 3.8, 3.2, 1.8)[frame]
    for side in (-1, 1):
        for distance, scale in ((2 + frame * 1.2, 0.65), (5 + frame * 2.4, 1)):
            centre = MIDDLE + side * distance, MIDDLE - 2 - frame * scale
            sprite.ball(centre, radius * scale + 0.3, [GREY[3], GREY[5], WHITE][: 3 - frame // 3])
    return sprite


def _splash(frame: int) -> Sprite:
    sprite = blank()
    ripple = 7 + frame * 2.5
    sprite.disc(ORIGIN, ripple, BLUE[4 - frame // 2], ripple / 3.5)
    sprite.disc(ORIGIN, ripple - 2, None, ripple / 3.5 - 1)
    crown = (10, 20, 15, 6, 0)[frame]
    for lean, share in ((-2, 0.55), (2, 0.6), (-1, 0.8), (1, 0.75), (0, 1)):
        foot, tip = MIDDLE + lean * 2.5, (MIDDLE + lean * (3.5 + frame), MIDDLE - crown * share)
        if crown:
            sprite.polygon([(foot - 2, MIDDLE), tip, (foot + 2, MIDDLE)], BLUE[2])
            sprite.polygon([(foot - 1, MIDDLE), tip, (foot, MIDDLE)], BLUE[4])
        drop = tip[0] + lean, MIDDLE - (14, 24, 27, 23, 14)[frame] * share
        sprite.ball(drop, 2.1 - frame * 0.2, [BLUE[3], WHITE])
    return sprite


def _debris(frame: int) -> Sprite:
    sprite = _burst(13, [GOLD[2], WHITE]) if frame == 0 else blank()
    distance = (7, 12, 16, 19, 21, 22)[frame]
    for number, degrees in enumerate(range(10, 360, 36)):
        if frame == 5 and number % 2:
            continue
        plank = Sprite.grid(PLANKS[min(2, number % 3 + frame // 4)])
        x, y = polar(ORIGIN, distance * (1 - number % 2 * 0.3), degrees)
        spin = (number + frame * (-1) ** number) * 45
        sprite.centre(
            plank.turned(spin).outlined(), x, MIDDLE + (y - MIDDLE) * 0.8 + frame * (frame - 3) * 0.7
        )
    return sprite


def _sign(mask: np.ndarray, ramp: list[Colour]) -> Sprite:
    """Lettering that runs down a ramp from light to dark, with a drop edge and an outline."""
    face = np.pad(mask, ((0, 1), (0, 0)))
    sign = Sprite.stencil(shifted(face, 0, 1), ramp[0])
    for step, colour in enumerate(ramp[:0:-1]):
        sign.fill(face & (sign.y >= step * len(mask) / (len(ramp) - 1)), colour)
    return sign.outlined()


def _go(nudge: int) -> Sprite:
    ramp = [RED[2], *GOLD[1:], WHITE] if nudge else [RED[1], *GOLD[1:]]
    arrow = Sprite(16, 15).inside([(0, 4), (8, 4), (8, 0), (15, 7), (8, 14), (8, 10), (0, 10)])
    sprite = Sprite(45, 18).paste(_sign(Sprite.grid(GO).mask, ramp), 0, 2)
    return sprite.paste(_sign(arrow, ramp), 25 + nudge, 0)


def _exit(rise: int) -> Sprite:
    ramp = [GREEN[1], GREEN[2], GREEN[3], WHITE]
    arrow = Sprite(11, 9).inside([(3, 0), (7, 0), (7, 3), (10, 3), (5, 8), (0, 3), (3, 3)])
    sprite = Sprite(29, 25).centre(_sign(lettering("EXIT"), [GREEN[1], GREEN[3], WHITE]), 14, 5)
    return sprite.paste(_sign(arrow, ramp), 8, 13 - rise)


def sheets() -> dict[str, Sheet]:
    glint = centred(map(twinkle, (2, 4, 6, 3)), 4)
    return {
        "effects": {
            "idle": glint,
            "spark": centred(_spark(), 2),
            "big_spark": centred(_big_spark(), 3),
            "guard": centred(map(_guard, range(3)), 3),
            "dust": centred(map(_dust, range(4)), 4),
            "splash": centred(map(_splash, range(5)), 5),
            "debris": centred(map(_debris, range(6)), 4),
            "glint": glint,
            "go": centred(map(_go, (0, 2)), 14),
            "arrow": centred([Sprite.grid(POINTER).outlined()]),
            "exit": standing(map(_exit, (0, 1, 3, 1)), 8, sunk=1),
        }
    }
