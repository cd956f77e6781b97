"""Juno, the courier who kicks. Only her jacket is teal, so that it can be recoloured."""

from ..extremities import SMALL_FIST, SNEAKER, hands, shoes
from ..heads import Head
from ..model import Band, Build, Character, Tail, Torso
from ..movement import walk
from ..pose import Clip, Pose
from ..strikes import rushing

HEAD = Head("""
    ....XzzzX... ...XzzzXx..
    .yyXzzXXXXX. ..XzzyyOXx.
    .yXzXXXXzXXX .XzXXyOOXxx
    .OXXXXXXXxXX .XXXXXXXXxx
    .xXXxXxSSxSX .XXXxXXxXxx
    .xXxSKKKSSK. .XXxXXXxXxx
    .xSxSSW@SSK. .sxxXXxxxxa
    .xsxSSWKSSKS .sxxxxxxxxa
    ..xsSSSSSSS. ..xxsssxx..
    ...asSSppS.. ...asssa...
    .....asSs... ....ssa....
""")
TORSO = Torso("""
    ..TTass.t.. ...TTTtE...
    .TyyTsstTt. .TyyEEEEtE.
    .ttyyTWTTtE .ttyyttttE.
    .tttyyWtTTt .tttyytttE.
    .ttttyytttE .ttttyyttE.
    .EtttEyyEE. .EttttyyEE.
    ..EttEWyO.. ..EttttyO..
    ..eEEEEEe.. ..eEEEEEe..
    ...sSSSs... ...sSsss...
    ...sSSas... ...sSsss...
    ..OyyYyyO.. ..OyyyyOO..
    .22111011.. .221111110.
    .211110110. .211101110.
""")

STANCE = Pose(19j, -2, 2 + 27j, 11 + 31j, -7, 8 + 1j, far_toe=-45)
ROTOR = Pose(
    21j,
    0,
    -9 + 39j,
    10 + 38j,
    -22 + 19j,
    22 + 19j,
    face="shout",
    flip="nN",
    near_toe=-90,
    far_toe=45,
    wind=1.2,
)
WHIRL = ROTOR.trailing(-26 + 20j, 7j, 25 + 19j, 2.8)
SPECIAL = Clip(
    [
        Pose(13j, 24, 10 + 20j, -6 + 22j, -8, 7, -0.6, wind=0.4),
        Pose(22j, -6, 6 + 30j, -8 + 33j, -3 + 3j, 5 + 14j, -0.6, back=True, wind=-0.1),
        WHIRL,
        WHIRL.but(mirrored=True, back=True, face="back"),
        ROTOR.trailing(-26 + 25j, 34j, 25 + 25j, 2).trailing(25 + 18j, 8j, -24 + 18j, 2.4),
        Pose(14j, 18, -12 + 22j, 12 + 14j, -12, 6, open="nf", wind=1.4),
    ],
    5,
)

PALM = Pose(4 + 17j, 8, -12 + 28j, 26 + 30j, -11, 12, 1.2, open="nF", wind=1.1)
JAB = Clip(
    [
        Pose(19j, -8, -2 + 24j, 6 + 31j, -6, 6 + 5j, open="F", wind=0.2),
        PALM.trailing(12 + 24j, 18 + 24j, 25 + 25j, 0.7),
        PALM.but(hip=2 + 18j, near_hand=-6 + 24j, far_hand=16 + 30j, near_foot=-9, far_foot=10, wind=0.6),
    ],
    4,
)
SIDE_KICK = Pose(
    3 + 21j, -38, -17 + 24j, 4 + 31j, 23 + 20j, 2 + 10j, 0.8, "shout", -10, front="N", near_toe=90, wind=1.2
)
DASH = Clip(
    [
        Pose(20j, 10, -9 + 25j, 11 + 30j, 6 + 11j, -7 + 1j, front="N", far_toe=-45, wind=0.7),
        rushing(SIDE_KICK),
        Pose(2 + 13j, 24, -10 + 22j, 14 + 12j, -8, 13, open="nf", wind=1.4),
    ]
)
WIN = Clip(
    [
        Pose(20j, 0, -4 + 21j, 9 + 36j, -3, 4, open="f"),
        Pose(21j, -5, -14 + 28j, 17 + 42j, -10 + 11j, 2, face="shout", open="nf", wind=0.9),
    ],
    18,
)

CHARACTER = Character(
    name="juno",
    build=Build(shoulders=3.5, hips=1.6, arm=0.76, leg=0.88),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "EtT", 0.3), Band(0.95, "eEt", 0.6), Band(1.2, "asS"), Band(1.65, "Oyy", 0.3)],
    trousers=[Band(0, "012", 0.1), Band(0.58, "Oyy", 0.1), Band(0.7, "asS"), Band(1.45, "45W", 0.2)],
    hands=hands(SMALL_FIST, "asS"),
    shoes=shoes(SNEAKER, "OyY", "W"),
    stance=STANCE,
    clips={
        "special": SPECIAL,
        "jab": JAB,
        "dash": DASH,
        "win": WIN,
        "walk": walk(STANCE.but(near_hand=21j, far_hand=8 + 23j, lean=4), 4, 1.5),
    },
    tails=[Tail(-5 + 9j, 13, (1.1, 2.3, 2, 1.4, 0.6), "xXz", 8)],
)
