"""Stage 4: a ladle pours in the foundry, beside the frosted door of the cold store."""

from random import Random

from palette import BLUE, GOLD, GREY, INK, RED, TEAL, WHITE
from raster import recolour
from sprite import Sprite, polar

from .landscape import STORY_SIZE, scatter
from .light import checker, distance, gradient, lighten, pool, rim
from .motifs import badge, lattice

POUR = 122, 88
MOLTEN = [WHITE, GOLD[3], GOLD[2], GOLD[1], RED[2]]


def _hall(picture: Sprite) -> None:
    gradient(picture, distance(picture, POUR, 150, 104), [GOLD[1], RED[2], RED[1], RED[0], GREY[0], INK])
    for x in range(8, 200, 38):
        window = picture.within((x + 10, 26), 10) | picture.inside(
            [(x, 26), (x + 20, 26), (x + 20, 50), (x, 50)]
        )
        lighten(picture, window & ((picture.x - x) % 7 != 6) & (picture.y % 8 > 0))
    plant = Sprite(*STORY_SIZE)
    for x, top, width in ((4, 52, 22), (32, 66, 16), (146, 58, 18), (168, 44, 22)):
        plant.rect(x, top, width, 60, RED[0]).disc((x + width / 2 - 0.5, top), width / 2, RED[0], 6)
        plant.rect(x + width // 2 - 2, 0, 4, top, RED[0]).rect(x + width // 2 - 3, top - 14, 6, 2, RED[0])
    picture.paste(rim(plant, RED[2], 0, -1))
    lattice(picture, (0, 74), (200, 74), (0, 5), INK)
    picture.rect(0, 67, 200, 1, INK).fill((picture.x % 10 == 0) & (abs(picture.y - 70) < 4), INK)


def _ladle(picture: Sprite) -> None:
    bucket = Sprite(41, 42)
    body = bucket.inside([(1, 4), (39, 4), (35, 36), (30, 41), (10, 41), (5, 36)])
    gradient(bucket, bucket.x / 40, [GREY[2], GREY[1], GREY[0], GREY[0], RED[1], RED[3]], body)
    for y in (10, 33):
        bucket.fill(body & (bucket.y == y), GREY[3]).fill(body & (bucket.y == y + 2), INK)
    bucket.disc((20, 4), 20.4, GREY[3], 4.6).disc((21, 4), 17.6, GOLD[1], 3.2).disc((26, 4), 13, GOLD[3], 2.4)
    picture.rect(84, 8, 7, 24, INK).rect(85, 8, 5, 24, GREY[1]).rect(89, 8, 1, 24, RED[2])
    picture.centre(bucket.turned(-50).outlined(), 88, 40)
    picture.disc((85, 43), 8.6, INK).centre(badge(7), 85, 43)
    stream = [(108, 36), (115, 42), (120, 52), (122, 66), POUR]
    for width, colour in ((8, GOLD[1]), (6, GOLD[2]), (4, GOLD[3]), (1, WHITE)):
        picture.line(stream, colour, width)
    picture.rect(0, 0, 256, 8, INK).rect(0, 7, 256, 1, RED[1]).rect(77, 5, 21, 6, GREY[1]).rect(
        77, 10, 21, 1, RED[3]
    )


def _floor(picture: Sprite) -> None:
    picture.rect(0, 94, 256, 18, INK).disc((122, 93), 46, INK, 9)
    gradient(picture, distance(picture, POUR, 48, 14), MOLTEN, picture.within((122, 91), 42, 6))
    picture.fill(
        picture.within((122, 97), 45, 8)
        & ~picture.within((122, 94), 46, 8)
        & (picture.x % 8 < 4)
        & (picture.y > 97),
        GOLD[0],
    )
    picture.rect(0, 90, 72, 9, GREY[0]).rect(0, 90, 72, 1, RED[3])
    for x in range(5, 72, 9):
        picture.disc((x, 95), 2.6, GREY[2]).dot(x, 95, INK)
    for number, x in enumerate(range(4, 70, 18)):
        picture.polygon(
            [(x, 89), (x + 2, 85), (x + 10, 85), (x + 12, 89)], [RED[1], RED[2], GOLD[1], GOLD[2]][number]
        )
        picture.rect(x + 2, 85, 9, 1, [RED[2], RED[3], GOLD[2], WHITE][number])
    random = Random(4)
    for _ in range(46):
        degrees, reach = random.uniform(15, 165), random.uniform(6, 42)
        picture.line([polar(POUR, reach, degrees), polar(POUR, reach + 2, degrees)], MOLTEN[int(reach / 14)])


def _cold_store(picture: Sprite) -> None:
    picture.rect(198, 8, 58, 88, INK).rect(200, 8, 56, 86, GREY[0]).rect(200, 8, 1, 86, RED[2])
    picture.fill(
        (picture.x > 202) & (picture.x % 6 == 0) & (picture.y % 20 == 12) & (picture.y < 90), GREY[2]
    )
    picture.rect(208, 36, 42, 58, GREY[3])
    doorway = picture.inside([(211, 39), (246, 39), (246, 93), (211, 93)])
    gradient(picture, (picture.y - 39) / 54, [BLUE[0], BLUE[1], BLUE[2], BLUE[3]], doorway)
    for x, y in ((214, 80), (228, 80), (221, 67)):
        picture.paste(
            Sprite(12, 12, BLUE[3])
            .rect(0, 0, 12, 2, WHITE)
            .line([(3, 9), (8, 4)], BLUE[4])
            .outlined(BLUE[1]),
            x,
            y,
        )
    for x, length in zip(range(209, 250, 5), (5, 9, 4, 12, 6, 4, 10, 5, 7), strict=True):
        picture.polygon([(x - 2, 36), (x + 2, 36), (x, 37 + length)], BLUE[4])
    for degrees in (30, 90, 150):
        picture.line([polar((229, 23), 6, degrees), polar((229, 23), -6, degrees)], BLUE[3])
    picture.fill(pool(picture, (228, 94), 44, 15) & (picture.y > 93), recolour({INK: TEAL[0]}))
    picture.fill(picture.within((228, 95), 28, 4) & checker(picture), BLUE[3])
    for x, y in scatter(14, 206, 50, 252, 100, seed=3):
        picture.dot(x, y, WHITE)


def draw() -> Sprite:
    picture = Sprite(*STORY_SIZE)
    _hall(picture)
    _ladle(picture)
    _floor(picture)
    _cold_store(picture)
    return picture
