"""The fat masked grappler."""

from ..extremities import BIG_FIST, BOOT, hands, shoes
from ..heads import Head
from ..model import Band, Build, Character, Torso
from ..movement import walk
from ..pose import Clip, Pose

HEAD = Head(
    """
    ....bbyYb.... ....bbyyI....
    ..bbBbyybII.. ..bbBbyyIIi..
    .bBbbbbyyIyI. .bBbbbyOIIIi.
    .bbbyybbyIIy. .bbbbbWIWIIi.
    .bbbyYYyIIyY. .bbbbIIWIIIi.
    .IbIIyW@yyKW. .IbbIIWIWIIi.
    .IbIIIyyIIyII .IIIIIIWIIii.
    .IIIIIIsSSSI. .IIIIIWIWiii.
    .iIIIIsSmmmS. .iiIIIiWiiii.
    ..iiIIsSSSSs. ..sSSSsssaa..
    ...assassss.. ...ssssaaa...
""",
    eyes=False,
)
TORSO = Torso("""
    .......assssa.......... ........SSSsss.........
    ....SSSSsaaasSSs....... ....SSSSSSSsssssss.....
    ..SSSSSSSSSSSSSSSs..... ..SSSSSSSSSsSSSssssa...
    .SSSSSSSSSSSsSSSSSs.... .SSSSSSSSSSsSSSsssssa..
    .SSSSsSSSSSSsSSSSSsa... .SSSSsSSSSSsSSSssassa..
    .sSSSsSSaSSssSSSaSsa... .sSSSsssSSsasssaaassa..
    .sssssaaaaassaaaaasss.. .ssSSSSSSSsassssssssa..
    .ssssSSSSSSSSSSSSSSsss. .ssSSSSSSssasssssssaaa.
    .sssSSSSSSSSSSSSSSSSssa sSSSsssssssassssssssaaa
    ssssSSSSSSSSSSSSSSSSssa sSSSSSsssssasssssssssaa
    sssssSSSSSSSSSSSSSSsssa ssaaassssssasssssaaaaaa
    assssssSSSSSSSSaSSsssaa sSSSsssssssssssssssssaa
    aassssssssssssssssssaa. assssssssssssssssssaaa.
    .yyaaassssssssssssaaa.. .yyyyyyyyyyyyyyOOOOOO..
    .bbyyyOaaaaaaaaaaaOO... .bbbbbIIIIIIIIIIIIIii..
    ..bbIIyyyyyYYyyOOOi.... ..bbIIIIIIIiIIIIIIii...
    ...bIIIIIIIyOIIIIii.... ...bIIIIIIIiIIIIiii....
""")

STANCE = Pose(-1 + 19j, 6, -7 + 24j, 16 + 29j, -9, 8, open="nf", crane=1 + 1j)
FLOP = Pose(
    -6 + 17j, 78, 21 + 16j, 21 + 27j, -23 + 14j, -20 + 21j, 0.6, "shout", 20, 2 + 2j, open="nf", front="h"
)
SPECIAL = Clip(
    [
        Pose(-2 + 12j, 24, -13 + 18j, 3 + 14j, -9, 8, open="nf"),
        Pose(22j, 8, -10 + 44j, 14 + 44j, -7 + 1j, 4 + 4j, face="shout", open="nf", flip="n"),
        FLOP.but(
            hip=-4 + 20j,
            lean=50,
            near_hand=12 + 38j,
            far_hand=20 + 35j,
            near_foot=-19 + 8j,
            far_foot=-16 + 15j,
            front="h",
        ),
        FLOP.trailing(-14 + 38j, -10 + 36j, -8 + 28j, 0.8).trailing(-2 + 42j, 2 + 39j, 4 + 31j, 0.8),
        FLOP.but(
            hip=-6 + 9j, lean=90, near_hand=19 + 3j, far_hand=20 + 14j, near_foot=-23 + 7j, far_foot=-19 + 13j
        ),
        Pose(-6 + 11j, 62, 8 + 2j, 14 + 2j, -19 + 1j, -13 + 1j, 0.4, "dazed", open="nf"),
    ]
)

CHOP = Pose(2 + 18j, 16, -8 + 22j, 23 + 27j, -9, 9, face="shout", open="f")
JAB = Clip(
    [
        CHOP.but(hip=19j, lean=-6, far_hand=11 + 42j, face="normal"),
        CHOP.trailing(13 + 44j, 25 + 42j, 25 + 29j, 1.6),
        CHOP.but(far_hand=18 + 19j, face="normal"),
    ],
    4,
)

CHARACTER = Character(
    name="wrestler",
    build=Build(size=1.2, shoulders=8, hips=4, arm=1.4, leg=1.4),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "asS"), Band(1.5, "45W", 0.3)],
    trousers=[Band(0, "iIb"), Band(0.35, "asS"), Band(0.9, "012", 0.4), Band(1.2, "OyY", 0.2)],
    hands=hands(BIG_FIST, "asS"),
    shoes=shoes(BOOT, "OyY", "o"),
    stance=STANCE,
    clips={"special": SPECIAL, "jab": JAB, "walk": walk(STANCE, 2, 1.6, 7)},
)
