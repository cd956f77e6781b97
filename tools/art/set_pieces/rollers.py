"""A football and a boulder, rolling to the right."""

from itertools import pairwise

from masks import shifted
from palette import GREY, WHITE, WOOD
from raster import recolour
from sprite import Sprite, polar
from things.frames import Sheet

from .frames import inked, placed

# As distances and degrees from the middle. Both halves of the boulder are alike, so half a turn loops.
CRACKS = [[(21, 10), (16, 18), (13, 4), (8, 22)], [(16, 18), (15, 42)], [(21, 98), (17, 92), (14, 106)]]
PITS = [(16, 62, 2.6), (8, 118, 3), (16, 146, 2), (15, 168, 1.2)]
RIM = [21.4, 20.4, 21.6, 20, 21.4, 21, 20.2, 21.6]


def _football(frame: int) -> Sprite:
    middle = 6.5, 6.5
    ball = Sprite(14, 14).disc(middle, 6.2, GREY[4])
    ball.fill(ball.mask & ball.within((5.5, 5.5), 6), WHITE)
    turn = -frame * 90
    hub = polar(middle, 1.2, turn + 45)
    patches = ball.within(hub, 2.2)
    for degrees in range(90, 450, 72):
        patches |= ball.within(polar(hub, 5.8, degrees + turn), 1.9)
    return inked(ball.fill(ball.mask & patches, GREY[0]))


def _boulder(frame: int) -> Sprite:
    middle, turn = (22.5, 22.5), -frame * 45
    rock = Sprite(46, 46)
    shape = rock.inside([polar(middle, radius, turn + step * 22.5) for step, radius in enumerate(RIM * 2)])
    rock.fill(shape, GREY[1])
    for centre, radius, colour in (((20, 19), 20, GREY[2]), ((18, 16), 15, GREY[3]), ((15, 12), 7, GREY[4])):
        rock.fill(shape & rock.within(centre, radius + 1.5), colour, 0.5)
        rock.fill(shape & rock.within(centre, radius), colour)
    marks = Sprite(46, 46)
    for half in (turn, turn + 180):
        for crack in CRACKS:
            marks.line([polar(middle, distance, degrees + half) for distance, degrees in crack], WOOD[0])
        for distance, degrees, size in PITS:
            marks.disc(polar(middle, distance, degrees + half), size, WOOD[0])
    rock.fill(shifted(marks.mask, 1, 1) & ~marks.mask, recolour(dict(pairwise(GREY))))
    rock.fill(marks.mask, recolour(dict(zip(GREY[1:], [GREY[0], *GREY]))))
    return inked(rock)


def sheets() -> dict[str, Sheet]:
    return {
        "ball": {
            "idle": placed([_football(0)], (7, 13)),
            "flying": placed(map(_football, range(4)), (7, 13), 3),
        },
        "boulder": {"idle": placed(map(_boulder, range(4)), (23, 43), 6)},
    }
