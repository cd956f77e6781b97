"""Stage 3: the gang's freighter loading by moonlight."""

from palette import BLUE, GOLD, GREY, INK, NIGHT, RED, TEAL, WHITE, WOOD, Colour
from sprite import Sprite

from .landscape import STORY_SIZE, glitter, hills, scatter, stars, streak
from .light import checker, distance, gradient, lighten, rim
from .motifs import badge, lattice

WATERLINE = 72
MOON = 92, 30


def _container(width: int, height: int, ramp: list[Colour]) -> Sprite:
    box = Sprite(width, height, ramp[1])
    box.fill((box.x % 3 == 2) & (box.y > 1) & (box.y < height - 1), ramp[0])
    return box.rect(0, 0, width, 1, ramp[2]).outlined()


def _night(picture: Sprite) -> None:
    gradient(picture, distance(picture, MOON, 130, 90), [BLUE[2], BLUE[1], BLUE[0], NIGHT[0]])
    stars(picture, 36, 50)
    picture.disc(MOON, 19, BLUE[3]).disc((MOON[0] - 1, MOON[1] - 1), 17.6, BLUE[4])
    for x, y, radius in ((-7, -5, 4), (5, 4, 5), (-4, 9, 2.4), (6, -9, 2), (-11, 4, 1.5)):
        picture.fill(picture.within((MOON[0] + x, MOON[1] + y), radius) & checker(picture), BLUE[3])
    streak(picture, 70, 44, 76, BLUE[0], BLUE[2])
    streak(picture, 136, 17, 60, BLUE[0], BLUE[2])
    hills(picture, 66, 5, NIGHT[0], seed=3)
    for x, y in scatter(26, 40, 68, 130, 70, seed=1):
        picture.dot(x, y, GOLD[1])
    gradient(picture, (picture.y - WATERLINE) / 44, [BLUE[0], TEAL[0], NIGHT[0]], picture.y >= WATERLINE)
    for x, y in scatter(50, 0, WATERLINE + 2, 250, 111, seed=2):
        picture.rect(x, y, 3 + (y - WATERLINE) // 5, 1, BLUE[0] if y > 88 else BLUE[1])
    glitter(picture, MOON[0], WATERLINE, 112, 14, [WHITE, BLUE[4], BLUE[3], BLUE[2]])


def _freighter(picture: Sprite) -> None:
    picture.fill(
        (picture.x > 140 + picture.y % 6)
        & (picture.y > 86)
        & (picture.y < 104)
        & ((picture.y % 3 > 0) | (picture.y < 93)),
        INK,
    )
    ramps = [RED, TEAL, WOOD[1:], BLUE]
    for column, count in enumerate((1, 2, 3)):
        for row in range(count):
            picture.paste(_container(22, 8, ramps[(column * 3 + row) % 4]), 146 + column * 23, 54 - row * 9)
    picture.paste(
        Sprite(11, 14, RED[1]).rect(0, 0, 11, 3, INK).rect(0, 6, 11, 2, GREY[4]).outlined(), 238, 14
    )
    picture.rect(222, 30, 34, 36, GREY[2]).rect(222, 30, 2, 36, GREY[4]).rect(229, 12, 1, 18, GREY[3])
    picture.rect(225, 18, 9, 1, GREY[3]).disc((229, 11), 1.2, RED[3])
    for y in (29, 40, 51):
        picture.rect(219, y, 37, 1, GREY[5]).rect(220, y + 1, 36, 1, GREY[0])
        for x in range(226, 256, 6):
            picture.rect(x, y + 4, 4, 3, GOLD[2] if (x + y) % 5 else GREY[0])
    hull = Sprite(*STORY_SIZE).polygon(
        [(118, 55), (144, 57), (149, 63), (256, 63), (256, 87), (139, 87), (132, 71)], GREY[0]
    )
    hull.fill(hull.mask & (hull.y > 81), RED[0]).fill(hull.mask & (hull.y == 81), GREY[2])
    picture.paste(rim(rim(hull, BLUE[1], -1, 0), BLUE[3], 0, -1)).centre(badge(7), 146, 71)
    for x in range(166, 256, 12):
        picture.rect(x, 70, 2, 2, GOLD[2])
    for x in (178, 202, 238):
        glitter(picture, x, 90, 102, 3, [GOLD[1], GOLD[0]])


def _quay(picture: Sprite) -> None:
    lattice(picture, (12, 96), (12, 0), (8, 0), INK)
    lattice(picture, (0, 2), (190, 2), (0, 5), INK)
    picture.line([(20, 30), (46, 7)], INK, 2).rect(164, 8, 12, 2, INK)
    picture.line([(166, 9), (160, 24)], GREY[3]).line([(174, 9), (180, 24)], GREY[3]).paste(
        _container(22, 8, RED), 158, 24
    )
    picture.paste(_container(40, 19, TEAL), -4, 77).paste(_container(34, 19, RED), -10, 57)
    picture.rect(0, 97, 68, 6, INK).rect(0, 97, 68, 1, BLUE[2])
    for x in (4, 24, 44, 61):
        picture.rect(x, 102, 4, 10, INK)
    picture.rect(44, 58, 2, 39, INK).line([(44, 58), (47, 55), (52, 55)], INK, 2)
    lighten(picture, picture.inside([(52, 58), (66, 97), (38, 97)]) & checker(picture))
    picture.rect(50, 57, 5, 2, GOLD[3]).rect(42, 97, 23, 1, GOLD[2])
    picture.paste(Sprite.grid("bbbbbb KKKKKK .KKKK. .KKKK. .KKKK."), 59, 92)
    picture.line([(64, 94), (82, 92), (100, 84), (114, 72), (124, 60)], INK)


def draw() -> Sprite:
    picture = Sprite(*STORY_SIZE)
    _night(picture)
    _freighter(picture)
    _quay(picture)
    return picture
