"""The old martial artist at the summit."""

from ..extremities import FIST, SLIPPER, hands, shoes
from ..heads import Head
from ..model import Band, Build, Character, Coat, Tail, Torso
from ..movement import walk
from ..pose import Clip, Pose
from ..strikes import BARE_SWING, FLYING_KNEE

HEAD = Head("""
    ...WW5........ .....WW5.....
    ..WW554....... ....WW554....
    yyyyOOyyY..... ..yyyyOOyyY..
    ...W5WSSSS.... ....WWW55....
    ..WW5SSSSSSs.. ..WWW5W5554..
    .WW5sSSSSrSSs. .WW5WW5W5544.
    .W5WWW5sSSSs5W .W5WW5W55454.
    .W5s5WWWsSsWW. .W5W55W55454.
    .5Ss5sSW@SSK.. .sW5W5W54544.
    .5sa5sSssSSSSs .s55W5554544.
    .455ssSWWWWWW. .45W5W545443.
    ..445WWWaaaWW. ..45W554544..
    ....45W5WWW5W. ...4554543...
    .....45WWW55.. ....45443....
    ......45WW5... ......4......
    .......5W54... .............
    ........W5.... .............
    ........5..... .............
""")
TORSO = Torso("""
    .....yyassay..... .....yyyyyyO.....
    ..VVvvyysssyOvN.. ..VVvvOOOOOvvvN..
    .VVvvvvyysyOvvvN. .VVvvvvvvvvvvvNN.
    VVvvvvvvyyOvvvvNN VVvvvvvvyvvvvvvNN
    VvvvvvvvyOvvvvvNN VvvvvvvyYOvvvvvNN
    vvvvvvvyOvvvvvNNN vvvvvvyYyOOvvvNNN
    .vvNvvyOvvvNvvNN. .vvvvyyyyOOOvvNN.
    .NvvNyOvvvvvNvNN. .NvvvvvvvvvvvvNN.
    .NvvvyOvvvvvvNNn. .NvvNvvvvvvNvNNn.
    ..NvyOvvNvvvNNn.. ..NvvNvvvvNvNNn..
    ..NNyONNNNNNNnn.. ..NNNNNNNNNNNnn..
    ...rRRrrrRrrQQ... ...rRRrrrrrrQQ...
    ...QrrrrQRQrQQ... ...QrrrrrrQQQQ...
    ...VvvvvNrQrNN... ...VvvvvvvvvNN...
    ...VvvvN212QrN... ...VvvvvNvvvNN...
    ...VvvvN212QrN... ...VvvvvNvvvNN...
""")

STANCE = Pose(-2 + 19j, -2, -10 + 35j, 15 + 27j, -7, 9, open="nF", flip="n")
THRUST = Pose(4 + 16j, 16, 23 + 21j, 23 + 28j, -13, 12, -0.1, "shout", open="NF", wind=1.1)
SPECIAL = Clip(
    [
        Pose(19j, -4, -13 + 38j, 13 + 38j, -8, 8, flip="n", open="nf", wind=0.4),
        Pose(-4 + 15j, -4, -13 + 19j, -8 + 24j, -11, 9, 0.8, open="nf", front="f", wind=0.7),
        THRUST.trailing(4 + 15j, 15 + 14j, 25 + 17j, 1.4).trailing(12 + 38j, 20 + 37j, 26 + 32j, 1.4),
        THRUST.but(wind=1.4),
        THRUST,
        Pose(1 + 17j, 6, 9 + 22j, 16 + 27j, -11, 10, 0.4, open="nf", wind=0.4),
    ]
)

CHARACTER = Character(
    name="master",
    build=Build(size=1.26, shoulders=5.8, hips=2.4, arm=1.0, leg=1.15),
    head=HEAD,
    torso=TORSO,
    sleeve=[
        Band(0, "NvV", 0.4, loose=True),
        Band(0.9, "NvV", 1.3, loose=True),
        Band(1.45, "OyY", 1.9),
        Band(1.62, "asS"),
    ],
    trousers=[Band(0, "345", 0.6, loose=True), Band(1.65, "QrR", 0.1)],
    hands=hands(FIST, "asS"),
    shoes=shoes(SLIPPER, "012", "5"),
    stance=STANCE,
    clips={
        "special": SPECIAL,
        "swing": BARE_SWING,
        "walk": walk(STANCE.but(near_hand=-7 + 21j, far_hand=9 + 28j, flip=""), 0, 0.5),
        "dash": FLYING_KNEE,
    },
    coat=Coat("NvV", "y", 0.95),
    tails=[Tail(-4 + 4j, 11, (1.8, 2, 1.5, 0.6), "45W")],
)
