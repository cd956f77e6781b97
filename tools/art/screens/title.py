"""The title picture: Lowtide at dusk, climbing from the harbour to the gang's temple."""

from itertools import pairwise
from random import Random

from palette import GOLD, INK, NIGHT, PINK, RED
from raster import recolour
from sprite import Sprite

from .landscape import birds, glitter, peak, pine, stars, streak
from .light import distance, gradient, pool
from .motifs import house, pagoda
from .silhouettes import neighbours

HORIZON = 138
SUN = 58, 128


def _dusk(picture: Sprite) -> None:
    colours = [GOLD[2], GOLD[1], RED[3], PINK[2], PINK[1], NIGHT[2], NIGHT[1], NIGHT[0], NIGHT[0]]
    gradient(picture, distance(picture, (SUN[0], HORIZON), 640, 140) ** 0.85, colours)
    stars(picture, 60, 52)
    picture.disc(SUN, 29.5, GOLD[2]).disc(SUN, 27.5, GOLD[3])
    streak(picture, 14, 94, 70, PINK[1], RED[3])
    streak(picture, 150, 108, 84, PINK[1], GOLD[1])
    birds(picture, [(116, 112), (127, 118), (106, 100)], PINK[0])
    gradient(
        picture, (picture.y - HORIZON) / 34, [PINK[1], NIGHT[2], NIGHT[1], NIGHT[0]], picture.y >= HORIZON
    )
    glitter(picture, SUN[0], HORIZON, 176, 24, [GOLD[3], GOLD[2], RED[3], PINK[2]])


def _mountain(picture: Sprite) -> None:
    far = Sprite(picture.width, HORIZON)
    peak(far, (212, 108), 2.6, [NIGHT[2], PINK[0]])
    peak(far, (268, 92), 1.6, [NIGHT[2], PINK[0]])
    picture.paste(far)
    near = Sprite(picture.width, 170)
    peak(near, (349, 46), 0.95, [NIGHT[1], NIGHT[2]], [NIGHT[3], NIGHT[4]], 34)
    picture.paste(near.rect(0, 0, near.width, 61, None))
    picture.rect(331, 59, 37, 3, NIGHT[0]).rect(331, 59, 37, 1, NIGHT[4])
    pagoda(picture, 349, 59, 19, 11, [RED[1], INK, PINK[2]])
    turns = [(349, 62), (366, 75), (332, 90), (356, 103), (312, 120)]
    for (x, y), (end_x, end_y) in pairwise(turns):
        for drop in range(0, end_y - y, 2):
            left = round(x + (end_x - x) * drop / (end_y - y)) - 3
            picture.rect(left, y + drop, 7, 1, GOLD[2]).rect(left, y + drop + 1, 7, 2, NIGHT[0])
        picture.rect(end_x, end_y - 5, 1, 4, INK).rect(end_x - 1, end_y - 7, 3, 3, GOLD[3])
    for x, foot in ((300, 112), (291, 120), (376, 102), (382, 108), (368, 110), (308, 106), (278, 126)):
        pine(picture, x, foot, 13, NIGHT[0])


def _terrace(picture: Sprite, left: int, low: int, high: int, colours: list, lit: float) -> None:
    """A row of houses that climbs to the right edge."""
    random, x = Random(low), left
    while x < picture.width:
        width = random.randint(13, 21)
        top = low + (high - low) * (x - left) // (picture.width - left) + random.randint(-4, 4)
        house(picture, x, top, width, colours, lit if x > 268 or top < 134 else 0)
        x += width + 1


def _stairway(picture: Sprite) -> None:
    for step in range(14):
        x, y = 274 + step * 8, 212 - step * 4
        picture.rect(x, y, 120, 60, INK).rect(x, y, 8, 1, NIGHT[3]).rect(x, y + 1, 1, 3, NIGHT[1])
        picture.rect(x + 3, y - 10, 1, 10, INK).line([(x, y - 9), (x + 8, y - 13)], NIGHT[2])
    picture.fill(
        pool(picture, (338, 152), 15), recolour({NIGHT[0]: NIGHT[1], NIGHT[1]: NIGHT[2], NIGHT[2]: PINK[1]})
    )
    picture.rect(337, 155, 2, 26, INK).paste(
        Sprite.grid("..KK.. .KKKK. KKKKKK .yYYy. .YWWY. .yYYy. ..KK.."), 335, 148
    )


def _ledge(picture: Sprite) -> None:
    for right, top in ((96, 146), (104, 170), (112, 182), (120, 194), (128, 206)):
        picture.rect(0, top, right, 80, INK)
        picture.rect(right - 8, top, 8, 1, NIGHT[2])
    picture.rect(0, 144, 99, 4, INK).rect(0, 144, 99, 1, RED[3]).rect(0, 149, 96, 1, NIGHT[0])
    for x in range(8, 84, 22):
        for y in (158, 186):
            lit = (x, y) == (30, 158)
            picture.rect(x, y, 11, 16, GOLD[0] if lit else NIGHT[0]).rect(x - 1, y + 17, 13, 1, NIGHT[1])
            picture.rect(x + 5, y, 1, 16, INK).rect(x, y + 7, 11, 1, INK)
    neighbours(picture, 26, 144, RED[1])


def draw() -> Sprite:
    picture = Sprite(384, 216)
    _dusk(picture)
    _mountain(picture)
    _terrace(picture, 150, 140, 112, [NIGHT[1], NIGHT[3], GOLD[1]], 0.4)
    _terrace(picture, 112, 156, 130, [NIGHT[0], NIGHT[1], GOLD[2]], 0.35)
    gradient(picture, (picture.y - 160) / 50, [NIGHT[0], INK], picture.y > 168, blend=0.8)
    _stairway(picture)
    _ledge(picture)
    return picture
