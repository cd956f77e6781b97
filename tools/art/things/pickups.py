"""Food, money and the extra life."""

import math

from palette import GOLD, GREY, WHITE

from .canvas import Canvas
from .effects import twinkle
from .frames import Sheet, standing

APPLE = """
    .....u.GG.
    .....uGgg.
    .rRRqurrq.
    rR*RRrrrrq
    rR*Rrrrrrq
    rRRrrrrrrq
    rrrrrrrrqq
    qrrrrrrqqq
    .qrrrqqqq.
    ..qqmmqq..
"""

NOODLES = """
    ..............W.W
    .............W.W.
    ....55555555W5W..
    ..55YyYYgGYWyW5..
    .5yY**YyYgyYRRy5.
    .5YY*O*YyYYR*RY5.
    .*5yY*yYYyYyRy54.
    .r**5555555554qq.
    .rRrrrrrrrrrrqqq.
    ..Rryryryryryqq..
    ...rrrrrrrrqqq...
    .....qqqqqqq.....
    .....5544433.....
"""

ROAST = """
    .................**.
    .....oOOOOo......**5
    ...oOyYYyOOOo...*555
    ..oOyY*yOOOOooOO54..
    .oOOyyOOOOouOyyOo...
    .oOOOOOOOouOyYOOo...
    .ooOOOOOOouOOOOoo...
    5uooOoOoOouoOOoouG5.
    5GguoooooouuooougG55
    5*GguuuuuuuuuuuGg554
    .45**5555555555554..
    ...3444444444433....
"""

PURSE = """
    ...xW.xW.W...
    ...WxWxWww...
    ....WWWww....
    ....rRrrqr...
    ...WxxWWw.r..
    ..WxxWyWWwq..
    .WxxWYYyyWw..
    WxxWWYuuWWww.
    WxWWWYYyyWww.
    WWWWWWuuyWww.
    wWWWWYyyyuwu.
    .wwWWWyuwwuYy
    ..uwwwwwuuyyO
"""

HEART = """
    .RR.rr.
    R*Rrrrq
    RRrrrrq
    .rrrrq.
    ..rrq..
    ...q...
"""

COIN_FACES = [
    "..YYy.. .YyyyO. YyY*oyO YyYyoyO yyYyoyO .yyooO. ..OOO..",
    "..Yy... .YyyO.. .Y*oO.. .YYoO.. .yYoO.. .yyyO.. ..OO...",
    "...Y... ...*... ...*... ...Y... ...y... ...y... ...O...",
    "...yO.. ..YyOo. ..YyOo. ..YyOo. ..yyOo. ..yOOo. ...Oo..",
]


def _steaming(food: Canvas, phase: float) -> Canvas:
    sprite = Canvas(food.width, food.height + 7).paste(food, 0, 7)
    for x, lag in ((6, 0), (11, 2.2)):
        for y in range(9):
            wave = y * 0.9 + phase + lag
            if math.cos(wave - 1) > -0.8:
                sprite.dot(x + math.sin(wave) * 1.2, y, WHITE if y > 3 else GREY[4])
    return sprite


def _life(glint: int) -> Canvas:
    token = Canvas(13, 13).ball((6, 6), 6.6, GOLD).disc((6, 6), 5.1, GOLD[0]).disc((6, 6), 4.6, WHITE)
    token.paste(Canvas.grid(HEART), 3, 4)
    sprite = Canvas(23, 19).paste(token.outlined(), 4, 4)
    return sprite.centre(twinkle(glint), 16, 6) if glint else sprite


def sheets() -> dict[str, Sheet]:
    def drawn(rows: str) -> Canvas:
        return Canvas.grid(rows).outlined()

    return {
        "apple": {"idle": standing([drawn(APPLE)])},
        "noodles": {"idle": standing([_steaming(drawn(NOODLES), n * math.tau / 4) for n in range(4)], 9)},
        "roast": {"idle": standing([drawn(ROAST)])},
        "coin": {"idle": standing(map(drawn, COIN_FACES), 5)},
        "purse": {"idle": standing([drawn(PURSE)])},
        "life": {"idle": standing(map(_life, (0, 0, 0, 0, 2, 4, 5, 3)), 5)},
    }
