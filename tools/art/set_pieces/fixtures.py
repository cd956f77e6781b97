"""What a player looks for: the lantern that saves the game, and a key."""

from palette import GOLD, RED
from sprite import Sprite
from things.effects import twinkle
from things.frames import Sheet

from .frames import placed

LANTERN = """
    .......54.......
    ......5543......
    ......5432......
    .......32.......
    .....555443.....
    ...5555444332...
    5.555544444332.3
    5555444444433333
    .33333222222221.
    ...1111111111...
    ..54........32..
    ..54........32..
    ..54........32..
    ..54........32..
    ..54........32..
    ..54........32..
    ..54........32..
    ..54........32..
    ..54........32..
    ..54........32..
    .555YYYYYYYY443.
    .44444443333332.
    ...3322222211...
    .....221111.....
    .....544332.....
    .....544332.....
    .....543332.....
    .....544332.....
    .....333221.....
    .....544332.....
    .....544322.....
    .....544332.....
    .....G44332.....
    ...5GgG443332...
    ...4gg4333322...
    .55555544444433.
    .44444433333g22.
    .3333332222ggg1.
"""
FLAMES = [
    "...y.... ...yy... ..yYy... ..yYYy.. .yYWYy.. .yYWWYy. .yYWWYy. ..yYYy.. ...yy...",
    "........ ....y... ....yy.. ...yYy.. ..yYWYy. .yYWWYy. .yYWWYy. ..yYYy.. ...yy...",
    "....y... ...yy... ...yYy.. ..yYYy.. ..yWWYy. .yYWWYy. .yYWWYy. ..yYYy.. ...yy...",
    "........ ..y..... ..yy.... ..yYy... .yYWYy.. .yYWWYy. .yYWWYy. ..yYYy.. ...yy...",
]
KEY = """
    .YYy........
    YyyyO.......
    Yy.yyYYYYYYy
    Yy.yOOOOyOyO
    yyyOO...yKyO
    .OOo....O.O.
"""


def _lantern(frame: int) -> Sprite:
    lantern = Sprite.grid(LANTERN).rect(4, 10, 8, 10, RED[1])
    lantern.fill(lantern.where(RED[1]) & lantern.within((7.5, 17), 5, 6 - frame % 2), GOLD[0])
    return lantern.paste(Sprite.grid(FLAMES[frame]), 4, 11).outlined()


def _key(glint: bool) -> Sprite:
    key = Sprite.grid(KEY).outlined().padded(3)
    return key.centre(twinkle(3), 6, 4) if glint else key


def sheets() -> dict[str, Sheet]:
    return {
        "lantern": {"idle": placed(map(_lantern, range(4)), (9, 38), 7)},
        "key": {"idle": placed(map(_key, (False, True)), (10, 10), 16)},
    }
