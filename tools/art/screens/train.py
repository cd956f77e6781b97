"""Stage 5: the gang's train crosses a trestle in the desert, bound for the mountain."""

from palette import GOLD, INK, NIGHT, PINK, RED
from sprite import Sprite

from .landscape import STORY_SIZE, birds, hills, peak, streak
from .light import distance, gradient, rim
from .motifs import badge

SUN = 140, 58
RAIL = 80


def _mesa(picture: Sprite, left: int, top: int, width: int) -> None:
    right = left + width
    outline = [
        (left - 18, 84),
        (left - 4, top + 18),
        (left - 2, top + 3),
        (left + 2, top),
        (right - 5, top),
        (right - 3, top + 4),
        (right, top + 4),
        (right + 3, top + 19),
        (right + 20, 84),
    ]
    rock = Sprite(*STORY_SIZE).polygon(outline, PINK[1])
    rock.fill(
        rock.mask & (rock.x * 3 % 11 < 2) & (rock.y > top + 3 + rock.x % 4) & (rock.y < top + 17), PINK[0]
    )
    picture.paste(rim(rock, RED[3], 1, -1))


def _wheels(train: Sprite, places: tuple[int, ...], radius: int) -> None:
    for x in places:
        centre = x, RAIL - radius - 1
        train.disc(centre, radius + 0.5, INK).disc(centre, radius - 0.6, PINK[0]).disc(
            centre, radius - 1.6, INK
        )


def _train() -> Sprite:
    train = Sprite(*STORY_SIZE).rect(0, 72, 204, 2, INK)
    for x in (-14, 32, 78):
        train.rect(x, 57, 42, 17, INK).rect(x - 1, 56, 44, 2, INK).rect(x + 4, 54, 34, 2, INK)
    train.rect(124, 62, 23, 12, INK).disc((135, 62), 10, INK, 3.6)
    train.rect(151, 53, 16, 21, INK).rect(148, 51, 21, 2, INK).rect(167, 59, 34, 12, INK).disc(
        (201, 64.5), 4, INK, 6
    )
    train.polygon([(194, 59), (194, 54), (191, 49), (201, 49), (198, 54), (198, 59)], INK)
    train.disc((175, 58), 3.2, INK).disc((185, 58), 2.4, INK).polygon([(202, 70), (212, 78), (200, 78)], INK)
    rim(train, RED[2], 0, -1)
    for x in (*range(-11, 26, 7), *range(82, 116, 7)):
        train.rect(x, 61, 4, 5, GOLD[2])
    train.centre(badge(6), 53, 65).rect(155, 56, 8, 6, GOLD[1]).rect(204, 60, 3, 4, GOLD[3])
    _wheels(train, (14, 22, 38, 46, 60, 68, 84, 92, 106, 114, 129, 142, 193), 3)
    _wheels(train, (158, 170, 182), 5)
    return train.rect(158, 75, 31, 1, RED[3])


def _smoke(picture: Sprite) -> None:
    for puff in range(22, -1, -1):
        radius = 2.5 + puff * 0.36 + puff % 3
        centre = 195 - puff**1.35 * 2.6, 45 - puff**0.6 * 5 + puff * 5 % 4
        picture.disc(centre, radius * 1.2, PINK[1], radius).disc(
            (centre[0] - 1, centre[1] - 2), radius * 1.2, PINK[0], radius
        )


def _trestle(picture: Sprite) -> None:
    picture.rect(0, RAIL, 256, 4, INK).rect(0, RAIL, 256, 1, GOLD[1])
    for x in range(0, 256, 20):
        picture.rect(x, RAIL + 1, 2, 32, INK).line([(x, 84), (x + 20, 98), (x, 112)], INK)
        picture.line([(x + 20, 84), (x, 98), (x + 20, 112)], INK).rect(x, 98, 20, 1, INK)
    cliffs = Sprite(*STORY_SIZE).polygon([(0, 88), (24, 90), (30, 99), (44, 103), (52, 112), (0, 112)], INK)
    cliffs.polygon([(256, 86), (226, 88), (218, 98), (204, 102), (196, 112), (256, 112)], INK)
    for x, top, bottom, width in ((240, 52, 90, 5), (233, 61, 72, 3), (248, 57, 67, 3)):
        cliffs.rect(x, top + 1, width, bottom - top, INK).rect(x + 1, top, width - 2, 1, INK)
    picture.paste(rim(cliffs.rect(234, 71, 7, 3, INK).rect(244, 66, 6, 3, INK), RED[1], -1, 0))


def draw() -> Sprite:
    picture = Sprite(*STORY_SIZE)
    gradient(
        picture,
        distance(picture, (SUN[0], 74), 280, 84),
        [GOLD[2], GOLD[1], RED[3], PINK[2], PINK[1], NIGHT[2]],
    )
    picture.disc(SUN, 31, GOLD[2]).disc(SUN, 29, GOLD[3])
    streak(picture, 226, 18, 70, PINK[0], RED[3])
    peak(picture, (226, 34), 1.0, [NIGHT[2], PINK[1]], [NIGHT[4], PINK[3]], 13)
    _mesa(picture, 6, 38, 30)
    _mesa(picture, 58, 44, 9)
    gradient(picture, (picture.y - 78) / 24, [GOLD[1], RED[3], RED[2]], picture.y > 77)
    hills(picture, 96, 5, RED[1], seed=8)
    hills(picture, 106, 4, PINK[0], seed=2)
    birds(picture, [(170, 10), (200, 28)], PINK[0])
    _smoke(picture)
    _trestle(picture)
    return picture.paste(_train())
