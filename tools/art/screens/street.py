"""Stage 1: an eviction notice nailed to a door, and the shadows of those who brought it."""

from palette import BRICK, GOLD, GREY, INK, NIGHT, RED, TEAL, WHITE, WOOD
from raster import recolour
from sprite import Sprite

from .landscape import STORY_SIZE
from .light import darken, pool
from .motifs import badge, bricks, words

NIGHTFALL = {BRICK[2]: BRICK[1], BRICK[1]: BRICK[0]}
SHADOW = {BRICK[2]: NIGHT[0], BRICK[1]: INK}


def _door(picture: Sprite) -> None:
    picture.rect(78, 0, 100, 112, INK).rect(79, 0, 98, 112, WOOD[2]).rect(80, 0, 2, 112, WOOD[3])
    picture.rect(174, 0, 3, 112, WOOD[1]).rect(85, 0, 86, 112, INK).rect(87, 0, 83, 112, TEAL[1])
    for x in (93, 132):
        for y in (-20, 44, 96):
            picture.rect(x, y, 31, 46, TEAL[2]).rect(x, y, 30, 45, TEAL[0]).rect(
                x + 2, y + 2, 28, 43, TEAL[1]
            )
    picture.rect(163, 70, 6, 20, GOLD[0]).rect(165, 84, 2, 4, INK).disc((166, 78), 4.6, INK).ball(
        (165, 76), 4.4, GOLD
    )


def _notice() -> Sprite:
    paper = Sprite(62, 80, WOOD[4]).rect(0, 0, 60, 79, GOLD[3]).rect(3, 9, 55, 13, RED[2])
    paper.centre(words("EVICTION", WHITE), 30, 15).centre(badge(14), 30, 39).centre(
        words("SUMMIT", INK), 30, 60
    )
    for x, y, length in ((6, 68, 12), (20, 68, 19), (41, 68, 12), (6, 71, 20), (28, 71, 16), (6, 74, 14)):
        paper.rect(x, y, length, 1, WOOD[2])
    paper.polygon([(61, 68), (61, 79), (50, 79)], None).polygon([(61, 67), (51, 69), (49, 79)], WOOD[3])
    paper.polygon([(0, 44), (4, 47), (0, 48)], None)
    return (
        paper.line([(31, 5), (35, 7)], WOOD[3], 2)
        .disc((30, 4), 2.9, INK)
        .ball((30, 4), 2.1, GREY[3:])
        .outlined()
    )


def _thugs() -> Sprite:
    shadows = Sprite(*STORY_SIZE)
    shadows.disc((46, 47), 10.5, INK, 12).polygon([(53, 43), (60, 50), (56, 52), (57, 59), (46, 62)], INK)
    crest = [(36, 46), (27, 38), (37, 38), (31, 26), (42, 34), (42, 20), (48, 33), (55, 23), (53, 40)]
    body = [
        (39, 56),
        (51, 58),
        (53, 64),
        (66, 69),
        (73, 88),
        (71, 112),
        (64, 112),
        (63, 88),
        (60, 112),
        (27, 112),
        (28, 84),
        (15, 94),
        (7, 88),
        (8, 68),
        (16, 67),
        (17, 79),
        (24, 68),
        (37, 63),
    ]
    bat = [(10, 76), (14, 76), (19, 44), (23, 20), (20, 16), (15, 17), (12, 42)]
    for shape in (crest, body, bat):
        shadows.polygon(shape, INK)
    shadows.disc((12, 66), 5.6, INK).disc((213, 40), 11.5, INK, 13).disc((213, 66), 29, INK, 15)
    peak = [(193, 36), (204, 31), (206, 38)]
    jaw = [(202, 40), (198, 45), (202, 47), (202, 54), (224, 56), (224, 42)]
    bulk = [
        (186, 62),
        (179, 88),
        (183, 104),
        (192, 104),
        (191, 88),
        (194, 82),
        (196, 112),
        (232, 112),
        (233, 82),
        (238, 90),
        (235, 104),
        (245, 104),
        (250, 88),
        (241, 62),
    ]
    for shape in (peak, jaw, bulk):
        shadows.polygon(shape, INK)
    return shadows.disc((188, 104), 6.5, INK).disc((240, 104), 6.5, INK)


def draw() -> Sprite:
    picture = Sprite(*STORY_SIZE)
    bricks(picture, BRICK[2], BRICK[1])
    picture.fill(_thugs().mask, recolour(SHADOW))
    picture.fill(~pool(picture, (128, 48), 140, 84), recolour(NIGHTFALL))
    darken(picture, ~pool(picture, (128, 48), 170, 110))
    _door(picture)
    notice = _notice()
    darken(picture, Sprite(*STORY_SIZE).paste(notice, 97, 14).mask)
    return picture.paste(notice, 94, 11)
