"""The noodle stall's old keeper, from the waist up, offering a bowl."""

from collections.abc import Sequence

from masks import shifted
from palette import BLUE, GOLD, GREEN, GREY, RED, SKIN, WHITE, WOOD, Colour
from raster import Point
from sprite import Sprite

SIZE = 124, 104

EYE = """
    ..KKKK..
    .KKKKKK.
    KK....KK
    K......K
"""
BROW = """
    ......WWWWW.
    ...WWWWWWWWW
    .WWWWWWWWW55
    WWWWW5555...
    WW55........
    55..........
"""
MOUSTACHE = """
    ........WWWWW.
    .....WWWWWWWWW
    ...WWWWWWWWWWW
    .WWWWWW5WWW555
    WWWW55WW555...
    .5555555......
"""
WAVING_HAND = """
    ......SS.......
    ...SS.SS.SS....
    ...SS.SS.SS....
    SS.SS.SS.Ss....
    SS.SS.SS.Ss....
    SSaSSaSSaSs....
    SSSSSSSSSSs..SS
    SSSSSSSSSSs.SSs
    SSSsssSSSSSSSs.
    SSSSSSsSSSSSs..
    .SSSSSSsSSSs...
    .SSSSSSsSSs....
    ..SSSSSSSs.....
    ...SSSSss......
"""


def _part(shapes: Sequence[Sequence[Point]], shade: Colour, lit: Colour) -> Sprite:
    """Polygons in two tones with an outline."""
    part = Sprite(*SIZE)
    for shape in shapes:
        part.polygon(shape, shade)
    return part.fill(part.mask & shifted(part.mask, -4, -2), lit).outlined()


def _head() -> Sprite:
    head = Sprite(49, 54)
    for x in (4, 44):
        head.disc((x, 27), 3.6, SKIN[1], 5.4).disc((x, 27), 1.2, SKIN[0], 2.6)
    face = head.within((24, 20), 18.4, 19.4) | head.within((24, 31), 19.4, 15.4)
    head.fill(face, SKIN[1]).fill(face & shifted(face, -3, -2), SKIN[2]).disc((17, 5), 3.6, WHITE, 1.4)
    band = face & head.within((24, 30), 40, 22.5) & ~head.within((24, 35), 40, 22.5)
    head.fill(shifted(band, 0, 1) & face, SKIN[1]).fill(band, RED[2]).fill(band & (head.x > 36), RED[1])
    head.fill(band & (head.x % 5 == 2) & (head.y % 3 == 1), WHITE)
    head.polygon([(40, 11), (44, 3), (47, 6)], RED[2]).polygon([(41, 12), (48, 10), (47, 15)], RED[1])

    half = Sprite(49, 54)
    half.polygon([(6, 16), (2, 18), (4, 19), (1, 22), (6, 23)], GREY[5])
    half.paste(Sprite.grid(EYE), 12, 23).disc((11, 31), 3.4, RED[3], 1.6)
    half.line([(8, 25), (10, 26), (8, 28)], SKIN[1])
    half.centre(Sprite.grid(BROW).outlined(SKIN[1]), 14, 19)
    beard = [(17, 44), (31, 44), (29, 49), (24, 53), (19, 49)]
    head.polygon(beard, WHITE).line([(27, 46), (25, 51)], GREY[4]).line([(22, 47), (22, 49)], GREY[5])
    mouth = head.within((24, 36), 7.6, 6.6) & (head.y > 35)
    head.fill(mouth, RED[0]).fill(mouth & head.within((24, 43), 4.5, 2.6), RED[3]).rect(21, 37, 7, 1, WHITE)
    half.paste(Sprite.grid(MOUSTACHE).outlined(SKIN[0]), 9, 31)
    head.paste(half).paste(half.mirrored())
    head.disc((24, 30), 4.4, SKIN[0], 3.2).disc((24, 29), 3.8, SKIN[1], 3.2).disc((23, 28), 2.6, SKIN[2], 2.6)
    return head.outlined()


def _bowl() -> Sprite:
    dish = Sprite(39, 31)
    dish.line([(24, 11), (36, 0)], WOOD[4]).line([(26, 12), (38, 3)], WOOD[4]).rect(12, 28, 15, 3, GREY[5])
    side = dish.within((19, 13), 18.4, 15.6) & (dish.y > 13)
    dish.fill(side, RED[1]).fill(side & shifted(side, -5, -2), RED[2])
    trim = side & dish.within((19, 17), 22, 6.4) & ~dish.within((19, 15), 22, 6.4)
    dish.fill(trim & (dish.x % 4 > 0), GOLD[2]).disc((19, 13), 18.4, WHITE, 5.4).disc(
        (19, 13), 16, GOLD[0], 3.8
    )
    for radius in range(10, 1, -1):
        dish.fill(dish.within((18, 14), radius, radius * 0.75) & (dish.y < 16), GOLD[2 + radius % 2])
    dish.disc((9, 12), 4.2, WHITE, 2.8).disc((9, 12), 2.1, GOLD[1], 1.4).ball((28, 13), 4.6, RED[1:], 2.6)
    for x, y in ((17, 7), (21, 9), (15, 10), (22, 14)):
        dish.rect(x, y, 2, 2, GREEN[2]).dot(x, y, GREEN[3])
    return dish.outlined()


def draw() -> Sprite:
    keeper = Sprite(*SIZE)
    torso = [(50, 46), (72, 46), (86, 54), (88, 103), (34, 103), (36, 54)]
    keeper.paste(_part([torso], BLUE[0], BLUE[1]))
    keeper.polygon([(51, 47), (62, 68), (73, 47)], WHITE).polygon([(55, 47), (62, 61), (69, 47)], SKIN[1])
    straps = [(45, 50), (48, 49), (50, 72), (47, 72)], [(75, 49), (78, 50), (75, 72), (72, 72)]
    keeper.paste(_part([[(46, 70), (76, 70), (81, 103), (41, 103)], *straps], GREY[4], WHITE))
    keeper.line([(44, 92), (79, 92)], GREY[4]).line([(52, 95), (51, 103)], GREY[5]).line(
        [(69, 95), (70, 103)], GREY[5]
    )
    keeper.disc((61, 81), 6.4, RED[2]).disc((61, 81), 4.9, WHITE)
    keeper.fill(keeper.within((61, 81), 3.6) & (keeper.y > 80), RED[2]).rect(60, 78, 1, 2, RED[2]).rect(
        62, 77, 1, 3, RED[2]
    )

    keeper.paste(_part([[(39, 52), (41, 68), (28, 80), (20, 79), (17, 69), (30, 56)]], BLUE[0], BLUE[1]))
    keeper.paste(_part([[(12, 50), (19, 49), (27, 68), (26, 74), (21, 76), (16, 71)]], SKIN[1], SKIN[2]))
    keeper.paste(Sprite.grid(WAVING_HAND).outlined(), 9, 37)
    keeper.paste(_part([[(83, 52), (92, 57), (101, 76), (97, 86), (86, 85), (82, 70)]], BLUE[0], BLUE[1]))
    palm = [(87, 81), (92, 77), (112, 74), (118, 69), (120, 72), (114, 80), (101, 83), (94, 89), (88, 87)]
    keeper.paste(_part([palm], SKIN[1], SKIN[2])).paste(_bowl(), 82, 46)
    return keeper.paste(_head(), 36, 1)
