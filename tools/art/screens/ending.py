"""The ending: sunrise from the temple steps, with the town's deeds blowing home."""

from pathlib import Path

import numpy as np
from palette import GOLD, NIGHT, PINK, RED, SKIN, TEAL, WHITE
from sprite import Sprite

from .cast import pose
from .landscape import STORY_SIZE, billows, peak
from .light import checker, distance, gradient, lighten
from .motifs import roof

SUN = 190, 70

DEED = """
    .WWWWWWWWW
    .W3333W33W
    .WWWWWWWWW
    WW33W333W5
    WWWWWWWWW5
    W3333WWW5.
    WWWWWWrr5.
    WWWWWWrr5.
    5555555...
"""
FAR_DEED = "WWWW WWr5 555."


def _sunrise(picture: Sprite) -> None:
    gradient(
        picture, distance(picture, SUN, 250, 100), [GOLD[3], GOLD[2], GOLD[1], RED[3], PINK[2], NIGHT[3]]
    )
    bearing = np.degrees(np.arctan2(picture.y - SUN[1], picture.x - SUN[0]))
    lighten(picture, (bearing % 24 < 9) & checker(picture) & (distance(picture, SUN, 130, 56) < 1))
    picture.disc(SUN, 19, GOLD[3]).disc(SUN, 16, WHITE)
    for top in ((150, 62), (246, 58)):
        peak(picture, top, 1.5, [PINK[1], PINK[2]], [PINK[3], SKIN[2]], 7)
    billows(picture, 78, 8, GOLD[2], WHITE, seed=2)
    billows(picture, 88, 11, PINK[3], GOLD[3], seed=5)
    billows(picture, 102, 14, NIGHT[4], PINK[3], seed=6)


def _steps(picture: Sprite) -> None:
    for step in range(6):
        right, top = 112 + step * 11, 84 + step * 5
        picture.rect(0, top, right, 30, NIGHT[1]).rect(0, top, right, 1, NIGHT[3]).rect(
            0, top + 4, right, 1, NIGHT[0]
        )
        picture.rect(right - 26, top, 26, 1, GOLD[2]).rect(right - 1, top, 1, 5, GOLD[1])
        for x in range(step * 13 % 24, right - 4, 24):
            picture.rect(x, top + 1, 1, 3, NIGHT[0])
    picture.rect(6, 10, 9, 74, RED[1]).rect(13, 10, 2, 74, RED[3]).rect(6, 10, 2, 74, RED[0]).rect(
        4, 79, 13, 5, NIGHT[0]
    )
    picture.rect(0, 18, 30, 4, RED[0])
    roof(picture, -14, 14, 66, 16, NIGHT[0], TEAL[1])


def draw(fighters: Path) -> Sprite:
    picture = Sprite(*STORY_SIZE)
    _sunrise(picture)
    _steps(picture)
    for name, x, foot in (("moss", 42, 85), ("hero", 80, 90), ("juno", 114, 95)):
        friend = pose(fighters / name, "win")
        picture.disc((x, foot), 14, NIGHT[0], 1.4).paste(friend, x - friend.width // 2, foot - friend.height)
    for x, y, degrees in ((122, 20, 20), (150, 28, -25), (172, 42, 45), (190, 16, 0), (222, 30, -45)):
        picture.centre(Sprite.grid(DEED).turned(degrees).outlined(PINK[1]), x, y)
    for x, y, degrees in ((172, 8, 0), (208, 46, 45), (238, 14, 90), (246, 40, 0), (228, 52, 90)):
        picture.centre(Sprite.grid(FAR_DEED).turned(degrees).outlined(GOLD[0]), x, y)
    return picture
