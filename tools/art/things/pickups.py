"""Food, money and the extra life."""

import math

from palette import GOLD, GREY, WHITE
from sprite import Sprite

from .effects import twinkle
from .frames import Sheet, standing

APPLE = """
    .....D.GG.
    .....DGgg.
    .rRRQDrrQ.
    rRWRRrrrrQ
    rRWRrrrrrQ
    rRRrrrrrrQ
    rrrrrrrrQQ
    QrrrrrrQQQ
    .QrrrQQQQ.
    ..QQqqQQ..
"""

NOODLES = """
    ..............H.H
    .............H.H.
    ....55555555H5H..
    ..55YyYYgGYHyH5..
    .5yYWWYyYgyYRRy5.
    .5YYWOWYyYYRWRY5.
    .W5yYWyYYyYyRy54.
    .rWW5555555554QQ.
    .rRrrrrrrrrrrQQQ.
    ..RryryryryryQQ..
    ...rrrrrrrrQQQ...
    .....QQQQQQQ.....
    .....5544433.....
"""

ROAST = """
    .................WW.
    .....oOOOOo......WW5
    ...oOyYYyOOOo...W555
    ..oOyYWyOOOOooOO54..
    .oOOyyOOOOoDOyyOo...
    .oOOOOOOOoDOyYOOo...
    .ooOOOOOOoDOOOOoo...
    5DooOoOoOoDoOOooDG5.
    5GgDooooooDDoooDgG55
    5WGgDDDDDDDDDDDGg554
    .45WW5555555555554..
    ...3444444444433....
"""

PURSE = """
    ...jH.jH.H...
    ...HjHjHhh...
    ....HHHhh....
    ....rRrrQr...
    ...HjjHHh.r..
    ..HjjHyHHhQ..
    .HjjHYYyyHh..
    HjjHHYDDHHhh.
    HjHHHYYyyHhh.
    HHHHHHDDyHhh.
    hHHHHYyyyDhD.
    .hhHHHyDhhDYy
    ..DhhhhhDDyyO
"""

HEART = """
    .RR.rr.
    RWRrrrQ
    RRrrrrQ
    .rrrrQ.
    ..rrQ..
    ...Q...
"""

COIN_FACES = [
    "..YYy.. .YyyyO. YyYWoyO YyYyoyO yyYyoyO .yyooO. ..OOO..",
    "..Yy... .YyyO.. .YWoO.. .YYoO.. .yYoO.. .yyyO.. ..OO...",
    "...Y... ...W... ...W... ...Y... ...y... ...y... ...O...",
    "...yO.. ..YyOo. ..YyOo. ..YyOo. ..yyOo. ..yOOo. ...Oo..",
]


def _steaming(food: Sprite, phase: float) -> Sprite:
    sprite = Sprite(food.width, food.height + 7).paste(food, 0, 7)
    for x, lag in ((6, 0), (11, 2.2)):
        for y in range(9):
            wave = y * 0.9 + phase + lag
            if math.cos(wave - 1) > -0.8:
                sprite.dot(x + math.sin(wave) * 1.2, y, WHITE if y > 3 else GREY[4])
    return sprite


def _life(glint: int) -> Sprite:
    token = Sprite(13, 13).ball((6, 6), 6.6, GOLD).disc((6, 6), 5.1, GOLD[0]).disc((6, 6), 4.6, WHITE)
    token.paste(Sprite.grid(HEART), 3, 4)
    sprite = Sprite(23, 19).paste(token.outlined(), 4, 4)
    return sprite.centre(twinkle(glint), 16, 6) if glint else sprite


def sheets() -> dict[str, Sheet]:
    def drawn(rows: str) -> Sprite:
        return Sprite.grid(rows).outlined()

    return {
        "apple": {"idle": standing([drawn(APPLE)])},
        "noodles": {"idle": standing([_steaming(drawn(NOODLES), n * math.tau / 4) for n in range(4)], 9)},
        "roast": {"idle": standing([drawn(ROAST)])},
        "coin": {"idle": standing(map(drawn, COIN_FACES), 5)},
        "purse": {"idle": standing([drawn(PURSE)])},
        "life": {"idle": standing(map(_life, (0, 0, 0, 0, 2, 4, 5, 3)), 5)},
    }
