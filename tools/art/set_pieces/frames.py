"""Places sprites on a frame that is large enough for any set piece."""

from collections.abc import Iterable

import numpy as np
from raster import Point
from sheet import Animation
from sprite import Sprite

SIZE = 160
ORIGIN = SIZE // 2, SIZE // 2


def placed(sprites: Iterable[Sprite], origin: Point, ticks: int = 6) -> Animation:
    """`origin` is the pixel of each sprite that is drawn at the body's position."""
    corner = ORIGIN[0] - origin[0], ORIGIN[1] - origin[1]
    return Animation([Sprite(SIZE, SIZE).paste(sprite, *corner).pixels for sprite in sprites], ticks)


def ridden(poses: list[tuple[Sprite, Point]], origin: Point, ticks: int = 6) -> Animation:
    """Each pose comes with the pixel on which its rider stands."""
    animation = placed((sprite for sprite, _ in poses), origin, ticks)
    animation.hands = [(round(x - origin[0]), round(origin[1] - y), 0) for _, (x, y) in poses]
    return animation


def inked(sprite: Sprite) -> Sprite:
    """An outlined copy of the same size, so that coordinates keep their meaning."""
    return Sprite.of(sprite.outlined().pixels[1:-1, 1:-1])


def bent(sprite: Sprite, sags: dict[int, float]) -> Sprite:
    """Moves some columns down by the px given, and those between in proportion. Thin lines stay unbroken."""
    copy = Sprite(sprite.width, sprite.height)
    for x in range(sprite.width):
        sag = float(np.interp(x, list(sags), list(sags.values())))
        copy.paste(Sprite.of(sprite.pixels[:, x : x + 1]), x, sag)
    return copy
