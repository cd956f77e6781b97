"""A gear wheel for a background. It has one hole and one bolt to a tooth, so a turn of one tooth loops."""

import numpy as np
from masks import shifted
from palette import GREY
from sprite import Sprite, polar

from .frames import inked

SIZE = 104
TEETH = 12
FRAMES = 4
MIDDLE = (SIZE - 1) / 2, (SIZE - 1) / 2


def _gear(frame: int) -> Sprite:
    gear, pitch = Sprite(SIZE, SIZE), 360 / TEETH
    turn = -frame * pitch / FRAMES
    right, up = gear.x - MIDDLE[0], MIDDLE[1] - gear.y
    radius = np.hypot(right, up)
    # The px by which each pixel is to one side of the nearest tooth's middle line.
    aside = radius * np.radians(
        abs((np.degrees(np.arctan2(up, right)) - turn + pitch / 2) % pitch - pitch / 2)
    )
    teeth = (radius < 50.9) & (aside < 6.5 - (radius - 42) * 0.33)
    raised = ((radius > 34) & ((radius < 42) | teeth)) | (radius < 15)
    web = (radius <= 34) & ((aside < 2.6) | (radius < 19) | (radius > 32))

    gear.fill(web, GREY[1]).fill(web & ~shifted(web, 1, 1), GREY[2]).fill(raised, GREY[2])
    gear.fill(raised & ~shifted(raised, -2, -2), GREY[1]).fill(raised & ~shifted(raised, 1, 1), GREY[3])
    for tooth in range(TEETH):
        x, y = polar(MIDDLE, 38.5, turn + tooth * pitch)
        gear.rect(x, y, 2, 2, GREY[0]).rect(x - 1, y - 1, 2, 2, GREY[3])
    return inked(gear.disc(MIDDLE, 8.4, GREY[0]).ball(MIDDLE, 6.6, GREY[1:4]))


def strip() -> Sprite:
    return Sprite.of(np.hstack([_gear(frame).pixels for frame in range(FRAMES)]))
