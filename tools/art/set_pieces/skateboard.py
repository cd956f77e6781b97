"""A skateboard, level and tilted."""

from raster import Point
from sprite import Sprite
from things.frames import Sheet

from .frames import bent, inked, ridden

ORIGIN = 16, 13
DECK = """
    RR........................RR
    rRRRRRRRRRRYYRYYRRRRRRRRRRRr
    .jrrrrrrrryyryyrrrrrrrrrrrH.
    ..jjjjjjjjjjjjjjjjjjjjjjHH..
"""
WHEELS = [".WW. W255 W553 .33.", ".55. 555W 352W .3W."]


def _board(spin: int = 0, tilt: float = 0) -> tuple[Sprite, Point]:
    """`tilt` is the px by which the nose is raised."""
    deck = bent(Sprite(32, 20).paste(Sprite.grid(DECK), 2, 5), {2: tilt, 29: -tilt})
    for x, side in ((6, 1), (22, -1)):
        deck.paste(Sprite.grid(WHEELS[spin]), x, 9 + round(side * tilt * 0.6))
    return inked(deck), (16, 7)


def sheets() -> dict[str, Sheet]:
    rolling = [_board(0), _board(1)]
    return {
        "skateboard": {
            "idle": ridden(rolling[:1], ORIGIN),
            "walk": ridden(rolling, ORIGIN, 4),
            "run": ridden(rolling, ORIGIN, 2),
            "jump": ridden([_board(tilt=3.4)], ORIGIN),
            "fall": ridden([_board(tilt=-1.4)], ORIGIN),
        }
    }
