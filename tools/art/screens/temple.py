"""Stage 6: the last stair, up through a gate to the temple above the clouds."""

from palette import BLUE, GOLD, GREY, INK, NIGHT, PINK, RED, SKIN, TEAL, WHITE
from sprite import Sprite

from .landscape import STORY_SIZE, billows, blossom, peak, pine, scatter, stars, streak
from .light import gradient
from .motifs import badge, pagoda, roof

AXIS = 150
TERRACE = 56


def _stair(picture: Sprite) -> None:
    y = TERRACE
    while y < picture.height:
        half, rise = 7 + (y - TERRACE) * 3 // 5, 2 + (y - TERRACE) // 20
        picture.rect(AXIS - half - 3, y, 2 * half + 7, rise, NIGHT[1]).rect(
            AXIS - half - 3, y, 2, rise, WHITE
        )
        picture.rect(AXIS + half + 2, y, 2, rise, BLUE[3])
        picture.rect(AXIS - half, y, 2 * half + 1, rise, GREY[3]).rect(
            AXIS - half, y, 2 * half + 1, 1, GREY[5]
        )
        y += rise


def _gate(picture: Sprite) -> None:
    gate = Sprite(*STORY_SIZE).rect(AXIS - 36, 82, 73, 3, RED[1])
    for x in (AXIS - 32, AXIS + 28):
        gate.rect(x, 77, 5, 30, RED[2]).rect(x, 77, 1, 30, RED[3]).rect(x + 4, 77, 1, 30, RED[1])
        gate.rect(x - 1, 104, 7, 4, GREY[1])
    roof(gate, AXIS, 78, 44, 5, RED[1], RED[3])
    picture.paste(gate.centre(badge(6), AXIS, 83).outlined(), -1, -1)
    for x in (AXIS - 19, AXIS + 19):
        picture.rect(x, 85, 1, 3, INK).disc((x, 91), 3.6, INK, 4.4).ball((x, 91), 2.6, GOLD[1:], 3.4)


def draw() -> Sprite:
    picture = Sprite(*STORY_SIZE)
    gradient(
        picture,
        (picture.y - picture.x / 14 + 12) / 84,
        [NIGHT[1], NIGHT[2], NIGHT[3], PINK[2], PINK[3], SKIN[2], GOLD[3]],
    )
    stars(picture, 20, 14)
    streak(picture, 214, 34, 80, NIGHT[4], PINK[3])
    streak(picture, 84, 42, 60, PINK[3], GOLD[3])
    for top in ((22, 52), (66, 60), (240, 48)):
        peak(picture, top, 1.2, [NIGHT[3], NIGHT[4]], [NIGHT[4], WHITE], 11)
    billows(picture, 80, 10, PINK[3], WHITE, seed=3)
    billows(picture, 94, 13, NIGHT[4], PINK[3], seed=4)
    crag = Sprite(*STORY_SIZE)
    peak(crag, (AXIS, 28), 1.2, [NIGHT[0], NIGHT[2]], [BLUE[3], WHITE], 35)
    picture.paste(crag.rect(0, 0, 256, TERRACE, None))
    picture.rect(AXIS - 33, TERRACE - 2, 67, 4, GREY[2]).rect(AXIS - 34, TERRACE - 3, 69, 2, WHITE)
    hall = Sprite(*STORY_SIZE)
    pagoda(hall, AXIS, TERRACE - 3, 31, 14, [RED[2], TEAL[0], WHITE])
    picture.paste(hall.outlined(NIGHT[0]), -1, -1)
    _stair(picture)
    for x, foot, height in (
        (104, 76, 17),
        (92, 90, 22),
        (197, 78, 18),
        (212, 96, 26),
        (76, 112, 30),
        (236, 118, 42),
        (58, 120, 28),
    ):
        pine(picture, x, foot, height, TEAL[0], BLUE[4])
    _gate(picture)
    blossom(picture, [(-2, 26), (12, 20), (26, 19), (40, 11), (56, 12), (68, 6)], seed=2)
    blossom(picture, [(-2, 4), (14, 6), (28, 0)], seed=5)
    for x, y in scatter(24, 4, 24, 120, 100, seed=6):
        picture.rect(x, y, 2, 1, PINK[2]).dot(x + 1, y - 1, PINK[3])
    return picture
