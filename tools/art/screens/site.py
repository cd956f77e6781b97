"""Stage 2: the gang's tower going up at dawn, over what is left of the street."""

from palette import BLUE, GOLD, GREEN, GREY, INK, NIGHT, PINK, RED, SKIN, WHITE, WOOD
from sprite import Sprite

from .landscape import STORY_SIZE, billows, birds, scatter, streak
from .light import checker, distance, gradient, rim
from .motifs import badge, house, lattice, words


def _girder(length: int) -> Sprite:
    beam = Sprite(length, 5, RED[1]).rect(0, 0, length, 1, RED[3]).rect(0, 1, length, 1, RED[2])
    return beam.rect(0, 4, length, 1, RED[0]).fill((beam.y == 2) & (beam.x % 5 == 2), RED[3])


def _tower(picture: Sprite) -> None:
    for floor, y in enumerate(range(90, 0, -20)):
        left = 128 + max(0, floor - 1) * 24
        for bay, x in enumerate(range(left, 256, 24)):
            if (bay + floor) % 3 == 0:
                picture.line([(x, y), (x + 26, y + 20)], RED[0]).line([(x + 26, y), (x, y + 20)], RED[0])
            if (bay + floor * 2) % 5 == 3:
                picture.fill(
                    picture.inside([(x, y), (x + 24, y), (x + 24, y + 20), (x, y + 20)]) & checker(picture),
                    GREEN[1],
                )
            picture.rect(x, y - 6, 4, 26, RED[1]).rect(x, y - 6, 1, 26, RED[3]).rect(
                x + 3, y - 6, 1, 26, RED[0]
            )
        picture.paste(_girder(262 - left), left - 6, y)
    banner = Sprite(27, 38, NIGHT[1]).rect(0, 0, 27, 2, GOLD[2]).centre(badge(10), 13, 16)
    picture.paste(banner.polygon([(1, 37), (13, 31), (25, 37)], None).outlined(), 212, 33)
    for x, y in scatter(12, 168, 42, 184, 58, seed=2):
        picture.dot(x, y, GOLD[3])
    picture.disc((177, 49), 2.2, WHITE)


def _crane(picture: Sprite) -> None:
    for offset, colour in ((1, WOOD[0]), (0, GOLD[1])):
        lattice(picture, (56 + offset, 112), (56 + offset, 8), (7, 0), colour)
        lattice(picture, (24, 16 + offset), (156, 16 + offset), (0, 5), colour)
    picture.line([(26, 16), (60, 2), (128, 16)], WOOD[0]).line([(56, 8), (60, 2), (63, 8)], GOLD[1])
    picture.paste(Sprite(13, 10, GREY[2]).rect(0, 0, 13, 2, GREY[4]).outlined(), 23, 18)
    picture.paste(Sprite(12, 9, GOLD[2]).rect(5, 1, 6, 4, BLUE[1]).dot(6, 2, WHITE).outlined(), 62, 22)
    picture.rect(104, 22, 7, 2, INK).line([(107, 22), (107, 42)], INK).line(
        [(92, 53), (107, 42), (122, 53)], INK
    )
    picture.rect(106, 39, 3, 4, GOLD[2]).paste(_girder(46).outlined(), 83, 52)


def _hoarding(picture: Sprite) -> None:
    fence = Sprite(256, 16, NIGHT[0])
    fence.fill(fence.x % 16 == 0, INK).rect(0, 0, 256, 5, INK)
    fence.fill(((fence.x + fence.y) % 10 < 5) & (fence.y > 0) & (fence.y < 4), GOLD[1])
    picture.paste(fence, 0, 98)
    sign = Sprite(60, 14, WHITE).rect(1, 1, 58, 12, RED[2]).centre(words("KEEP OUT", WHITE), 30, 7)
    picture.paste(sign.outlined(), 150, 93)
    ruin = Sprite(*STORY_SIZE)
    wall = [
        (0, 58),
        (9, 58),
        (9, 63),
        (17, 63),
        (17, 70),
        (27, 70),
        (27, 82),
        (33, 82),
        (33, 94),
        (44, 99),
        (52, 98),
        (76, 112),
        (0, 112),
    ]
    ruin.polygon(wall, INK).rect(6, 74, 11, 15, None).rect(11, 74, 1, 15, INK).rect(6, 80, 11, 1, INK)
    picture.paste(rim(ruin.line([(36, 98), (48, 84)], INK, 2), PINK[1], 0, -1))


def draw() -> Sprite:
    picture = Sprite(*STORY_SIZE)
    gradient(
        picture, distance(picture, (92, 92), 330, 100), [GOLD[3], GOLD[2], SKIN[2], PINK[3], BLUE[3], BLUE[2]]
    )
    picture.disc((92, 80), 13, WHITE)
    streak(picture, 30, 44, 70, WHITE, SKIN[2])
    streak(picture, 170, 30, 90, WHITE, PINK[3])
    billows(picture, 88, 10, PINK[3], WHITE, seed=1)
    birds(picture, [(12, 12), (84, 36), (138, 8)], NIGHT[2])
    for x, rise in scatter(22, 0, 0, 250, 12, seed=4):
        house(picture, x, 93 - rise * abs(x - 88) // 70, 15, [NIGHT[3], NIGHT[4], NIGHT[4]], 0.6)
    _crane(picture)
    _tower(picture)
    _hoarding(picture)
    return picture
