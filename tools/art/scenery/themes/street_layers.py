"""Lowtide at dusk: the gang's mountain behind the office towers, and tenements in front of them."""

from palette import GOLD, GREY, INK, NIGHT, PINK, RED, TEAL

from .. import foregrounds, horizon
from ..canvas import Canvas, Picture
from ..horizon import SCREEN_HEIGHT, layer
from ..surfaces import sag, slats


def sky() -> Canvas:
    c = horizon.sky(
        {0: NIGHT[0], 14: NIGHT[1], 34: NIGHT[2], 54: PINK[1], 74: RED[3], 92: GOLD[1], 104: GOLD[2]}
    )
    horizon.stars(c, 60, 34, NIGHT[3], NIGHT[4])
    c.disc(110, 82, 19, GOLD[2])
    c.disc(110, 82, 17, GOLD[3])
    for x, y, length in ((60, 34, 50), (230, 26, 44), (420, 38, 60)):
        horizon.streak(c, x, y, length, NIGHT[2], PINK[1])
    for x, y, length in ((170, 52, 46), (350, 58, 50), (490, 56, 30)):
        horizon.streak(c, x, y, length, PINK[1], RED[3])
    for x, y, length in ((80, 76, 34), (420, 80, 40)):
        horizon.streak(c, x, y, length, RED[3], GOLD[2])
    horizon.peak(c, 335, 58, 1.4, (NIGHT[2], NIGHT[3]))
    horizon.peak(c, 280, 32, 1.25, (NIGHT[2], NIGHT[3]), (NIGHT[4], PINK[3]), 22)
    c.rect(279, 30, 3, 2, GOLD[2])
    c.rect(278, 29, 5, 1, NIGHT[0])
    horizon.fade(c, PINK[1], 112, 128)
    return c


def far() -> Canvas:
    c = layer(512, 4)
    horizon.towers(c, (76, 104), PINK[0], PINK[1], [PINK[1], RED[3]], 0.2)
    near = layer(512, 9)
    horizon.towers(near, (84, 122), NIGHT[1], NIGHT[2], [GOLD[1], NIGHT[3], NIGHT[3], GOLD[2]], 0.3)
    c.paste(near)
    for left in (20, 190, 400):
        downtown = Canvas(56, SCREEN_HEIGHT, seed=left)
        horizon.towers(downtown, (44, 76), NIGHT[1], NIGHT[3], [GOLD[1], NIGHT[3], GOLD[2]], 0.35)
        c.paste(downtown, left, 0)
    return c


def tenement(c: Canvas, x: int, wide: int, top: int) -> None:
    c.rect(x, top, wide, SCREEN_HEIGHT, NIGHT[0])
    c.rect(x, top, 1, SCREEN_HEIGHT, NIGHT[2])
    c.rect(x + wide - 3, top, 3, SCREEN_HEIGHT, INK)
    c.rect(x - 1, top, wide + 2, 3, NIGHT[1])
    c.rect(x - 1, top, wide + 2, 1, PINK[1])
    for y in range(top + 8, SCREEN_HEIGHT, 14):
        for left in range(x + 5, x + wide - 8, 10):
            pane = c.choose([NIGHT[1]] * 6 + [GOLD[0], GOLD[1], GOLD[0], TEAL[1]])
            c.rect(left, y, 5, 7, pane)
            c.rect(left, y + 3, 5, 1, NIGHT[0])
            c.rect(left - 1, y + 7, 7, 1, NIGHT[2])
        if wide > 50:
            c.line([(x + 14, y + 8), (x + 31, y + 8), (x + 16, y + 21)], INK)
    c.rect(x + wide - 14, top - 7, 5, 7, NIGHT[0])
    c.rect(x + wide - 15, top - 8, 7, 1, NIGHT[2])
    if c.chance(0.5):
        c.post(x + 7, top - 16, 13, 11, NIGHT[:3])
        c.polygon([(x + 6, top - 16), (x + 13, top - 21), (x + 20, top - 16)], NIGHT[0])
        c.line([(x + 8, top), (x + 8, top - 5), (x + 18, top - 1), (x + 18, top - 5)], NIGHT[0])
    else:
        c.rect(x + 12, top - 17, 1, 17, NIGHT[0])
        slats(c, x + 8, top - 15, 9, 7, 3, NIGHT[0])


def middle() -> Canvas:
    c = layer(576, 2)
    c.fill(c.y >= 120, NIGHT[0], (c.y - 120) // 8 / 4)
    blocks = [
        (0, 58, 84),
        (58, 38, 100),
        (128, 48, 94),
        (176, 58, 108),
        (262, 38, 98),
        (300, 58, 78),
        (392, 48, 102),
        (440, 58, 90),
        (508, 38, 106),
    ]
    for left, right, y in ((96, 128, 104), (358, 392, 106), (234, 262, 114), (546, 576, 110)):
        line = sag(left, right, y, 4)
        c.line(line, INK)
        for x, row in line[3:-3:3]:
            c.rect(x, row + 1, 4, c.pick(3, 6), c.choose([NIGHT[4], PINK[1], TEAL[2], GREY[3]]))
    for block in blocks:
        tenement(c, *block)
    return c


def layers() -> dict[str, Picture]:
    return {"sky": sky(), "far": far(), "middle": middle(), "front": foregrounds.street()}
