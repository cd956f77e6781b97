"""Kit, the street boxer. Only his jacket is red, so that it can be recoloured."""

from ..extremities import FIST, SNEAKER, hands, shoes
from ..heads import Head
from ..model import Band, Build, Character, Tail, Torso
from ..movement import GUARD
from ..pose import Clip, Pose
from ..strikes import rushing

HEAD = Head("""
    ...h..hh..D.. ...h..h..D...
    ..DhhDhHhDhD. ..DhhDhhDDD..
    DDhHhhhhDhhDD .DhHhhhhDhDD.
    .DhhDDhDDDDD. .DhhhDhDDDDD.
    .5WWWWWWDWWD. .5WWWWWWWW54.
    DDDDDsKKsSSK. .DDhDD5DDDDd.
    .DsSDSW@SSKW. .sDDDDDDDDda.
    .dsaDSWKSSKSS .sDDdDDDdDda.
    ..dssSSSSSSs. ..ddDdDdDdd..
    ...asSSaaaS.. ...dassssd...
    ....assSSSs.. ....asssa....
""")
TORSO = Torso("""
    ..RRassa.r... ...RRRRrrQ...
    .RRrRasssRrQ. .RRQQQQQQQrQ.
    RRrrrRWssWrrQ RRRrrrrrrrrrQ
    RrrrrQWWWWQrQ RrrrrWWWrrrQQ
    RrrrrQWWW5QrQ RrrrWrrrWrrQQ
    rrrrrQWWW5QrQ rrrrWrWrWrrQQ
    .rrrrQ5W55QQ. .rrrrWWWrrQQ.
    .QrrrQWW54QQ. .QrrrrrrrrQQ.
    .QQrrQWW5QQ.. ..QrQrrrQQQ..
    ..QrrQ555QQ.. ..QrrQQrrQQ..
    ..qQQq554qq.. ..qQQQQQQqq..
    ..dDDDyYDd... ..dDDDDDDdd..
    ..bbIIIiIIi.. ..bbIIIIIIi..
    ..bIIIIiIIi.. ..bIIIiIIIi..
""")

BACKFIST = Pose(1 + 18j, -8, -21 + 25j, 23 + 32j, -10 + 1j, 8, face="shout", near_toe=-45, wind=1.1, turn=180)
SPIN = BACKFIST.trailing(-25 + 22j, 2 + 12j, 25 + 29j, 3)
SPECIAL = Clip(
    [
        Pose(16j, 18, 11 + 24j, -3 + 24j, -9, 8, -0.6),
        Pose(-1 + 14j, 26, 13 + 20j, -9 + 26j, -10, 8, -1, back=True, wind=0.5),
        SPIN,
        SPIN.but(mirrored=True, back=True, face="back"),
        BACKFIST.trailing(-25 + 33j, 42j, 24 + 33j, 2.4).trailing(24 + 26j, 16j, -22 + 27j, 2.4),
        Pose(1 + 16j, 12, -11 + 22j, 17 + 25j, -10, 9, wind=0.4),
    ],
    5,
)

STEP_IN = Pose(4 + 17j, 20, 9 + 26j, 26 + 30j, -10 + 1j, 12, 1.2, crane=-1j, near_toe=-45, wind=0.9)
JAB = Clip(
    [
        Pose(16j, 16, 7 + 26j, 12 + 27j, -8, 8, crane=-1j),
        STEP_IN.trailing(13 + 24j, 19 + 25j, 25 + 26j, 0.7),
        STEP_IN.but(hip=2 + 18j, lean=12, near_hand=6 + 27j, far_hand=17 + 30j, far_foot=10, wind=0.4),
    ],
    4,
)
LEAPING_PUNCH = Pose(1 + 21j, 42, 27 + 29j, -1 + 27j, -17 + 13j, 3 + 8j, -1, "shout", near_toe=-90, wind=1.2)
DASH = Clip(
    [
        Pose(-1 + 17j, 10, -13 + 31j, 14 + 28j, -10, 7 + 5j, 1.2, flip="n", wind=0.6),
        rushing(LEAPING_PUNCH),
        Pose(4 + 15j, 32, 19 + 16j, 4 + 22j, -8 + 1j, 12, -0.6, near_toe=-45, wind=0.3),
    ]
)
CHAMPION = Pose(20j, -2, -12 + 45j, 13 + 45j, -7, 7, face="shout", flip="n", front="h", wind=0.9)
WIN = Clip([CHAMPION.shifted(-3j, -10j).but(face="normal", wind=0.3), CHAMPION], 18)

CHARACTER = Character(
    name="hero",
    build=Build(),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "QrR", 0.2), Band(0.62, "qQr", 0.5), Band(0.82, "asS"), Band(1.5, "45W", 0.2)],
    trousers=[Band(0, "iIb", loose=True), Band(1.72, "bBB", 0.8)],
    hands=hands(FIST, "asS"),
    shoes=shoes(SNEAKER, "45W", "3"),
    stance=GUARD,
    clips={"special": SPECIAL, "jab": JAB, "dash": DASH, "win": WIN},
    tails=[Tail(-5 + 6j, 10, (0.7, 1, 1.1, 0.7), "5WW", 18)],
)
