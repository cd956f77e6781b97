"""Moss, the huge docker. Only his overalls are green, so that they can be recoloured."""

from ..extremities import BIG_FIST, BOOT, hands, shoes
from ..heads import Head
from ..model import Band, Build, Character, Torso
from ..movement import walk
from ..pose import Clip, Pose
from ..strikes import rushing

HEAD = Head(
    """
    ....yyyOO..... ....yyyOO....
    ..yyyOyOOOo... ..yyyOyOOOo..
    .yyOyOOOOOOo.. .yyOyOOOOOoo.
    .oooooooooooo. .ooooooooooo.
    .yOyOyOyOyOOo. .yOyOyOyOOOo.
    .00XXX000zz00. .00000000000.
    .0zX0XXW@zzKW. .XXXXXXXXXxx.
    .0Xx0XzzzzzzzX .XXzXXXXXXxx.
    .0001XX1111xX. .0XXXXXXXXx0.
    ..00110XzzX10. .00xxxxxxx00.
    ..00011011100. ..0XXXXXXx0..
    ...000101010.. .............
    .....000000... .............
""",
    skin="xXz",
)
TORSO = Torso("""
    ......xXXXXXx........ .......XXXXXXx.......
    ...WWGg5xXXXx5gg5.... ...WWGgW55555Gg55....
    .WWWWGgW5xxx5WGg554.. .WWWWGgWWWWWWGg5554..
    WWWWWGgWW555WWGg5554. WWWWWWGgWWWWGg555554.
    WWWW5GgWWWWWWWGg55544 WWWWWWWGgWWGg55555544
    5WW55yYGGGGGGGyY55544 5WWWW555GgGg555555544
    55555GggggggggggF5544 555555555Ggg555555444
    .5555GggFFFFFFggF544. .555555GGggggF555544.
    .4555GggFGGGGFggF444. .45555GggggggggF5444.
    .4455GggFggggFgggF44. .4455GgggggggggFF444.
    ..44GggggFFFFggggFF.. ..44GgggggggggggFF4..
    ..GGgggggggggggggFF.. ..GGgggggggggggggFF..
    ..GgygggggggggggFFF.. ..GgggggggggggggFFF..
    ..GggggggggggggFFFf.. ..FFFFFFFFFFFFFFFFf..
    ..gFFFgggggggFFFFf... ..GgFFFFgggFFFFgFF...
    ...GggFFFFFFFFggFF... ...GFggFgggFggFgFF...
    ...GggggggFgggggFF... ...GgFFgggFgFFggFF...
    ...GggggggFggggFFF... ...GggggggFggggFFF...
""")

STANCE = Pose(19j, 6, -4 + 19j, 14 + 23j, -8, 7, crane=1)
POUND = Pose(1 + 12j, 56, 15 + 2j, 19 + 2j, -11, 7, 0.1, "shout", 10, front="f")
SPECIAL = Clip(
    [
        Pose(17j, -4, -14 + 35j, 12 + 37j, -9, 8, flip="n"),
        Pose(22j, -14, -7 + 47j, -2 + 48j, -7 + 1j, 6 + 3j, 0.7, "shout", flip="n", front="h"),
        POUND.trailing(4 + 48j, 36 + 40j, 22 + 5j, 3.6),
        POUND.shifted(-1j, 0)
        .trailing(34 + 12j, 30 + 4j, 24 + 1j, 1.6)
        .trailing(-28 + 12j, -24 + 4j, -17 + 1j, 1.6),
        POUND.trailing(29 + 1j, 34 + 4j, 37 + 10j, 0.8).trailing(-23 + 1j, -28 + 4j, -31 + 10j, 0.8),
        Pose(15j, 30, 6 + 12j, 16 + 14j, -10, 7, 0.7),
    ]
)

SHOVE = Pose(3 + 17j, 20, -7 + 21j, 25 + 27j, -10, 11, 1.1, "shout", open="F")
JAB = Clip(
    [
        Pose(-1 + 18j, -6, -8 + 19j, 9 + 31j, -8, 8 + 3j, open="F"),
        SHOVE.trailing(13 + 20j, 19 + 20j, 25 + 22j, 1),
        SHOVE.but(hip=2 + 18j, lean=14, far_hand=19 + 24j, face="normal"),
    ],
    4,
)
LARIAT = Pose(4 + 19j, 10, -14 + 26j, 22 + 35j, -12 + 5j, 11, 1.1, "shout", near_toe=-45)
DASH = Clip(
    [
        Pose(-2 + 16j, 20, -13 + 24j, 10 + 20j, -10, 7),
        rushing(LARIAT).trailing(6 + 17j, 25 + 17j, 25 + 32j, 2),
        Pose(4 + 16j, 26, -5 + 21j, 18 + 16j, -7, 12, 0.7),
    ]
)
FLEX = Pose(19j, 0, -12 + 37j, 12 + 37j, -8, 8, face="shout", flip="n")
WIN = Clip([Pose(17j, 14, 5 + 17j, 12 + 18j, -8, 8, face="shout", front="f"), FLEX], 18)

CHARACTER = Character(
    name="moss",
    build=Build(size=1.19, shoulders=8, hips=3.6, arm=1.45, leg=1.35),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "45W", 0.2), Band(0.5, "xXz")],
    trousers=[Band(0, "FgG", loose=True), Band(1.62, "fFg", 1.2), Band(1.88, "DhH")],
    hands=hands(BIG_FIST, "xXz"),
    shoes=shoes(BOOT, "DhH", "d"),
    stance=STANCE,
    clips={"special": SPECIAL, "jab": JAB, "dash": DASH, "win": WIN, "walk": walk(STANCE, 3.5, 1.2, 4)},
)
