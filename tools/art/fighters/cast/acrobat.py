"""The slim leaper, in a circus leotard and ribbons."""

from ..extremities import SLIPPER, SMALL_FIST, hands, shoes
from ..heads import Head
from ..model import Band, Build, Character, Tail, Torso
from ..movement import walk
from ..pose import Clip, Pose
from ..strikes import FLYING_KNEE

HEAD = Head(
    """
    .YYy.....Yy.. .YYy.....Yyy.
    YYyyO...YyyO. YYyyO...YyyOO
    yyOppYYYppOO. yyOppYYyppOO.
    .OpYYYyyyyy.. .OpYYYyyyOp..
    ..YYyyyyYyyy. ..YYyyOyyOO..
    ..yyyOySSySy. ..yyyyOyyOO..
    ..yyVVVVVVVVV ..VVVVVVVvv..
    ..OSOVvW@VVK. ..syyyOyOOa..
    ..OsOSSvvSSvS ..sOyOOOOoa..
    ...OsSSSSSSS. ...OOssaoo...
    ....asSSrrS.. ....asssa....
    ......asSs... .....ssa.....
""",
    eyes=False,
)
TORSO = Torso("""
    ...WassW... ...W555W...
    ..WW5W5WW.. ..WW5W5W5..
    .sSPpSSpPs. .sSPSSspMs.
    .sPPppPPppM .sPpSsspMa.
    ..PpppppppM ..PppsppM..
    ..ppMMpMMM. ..pppppMM..
    ...ppWpM... ...ppppM...
    ...pWWWM... ...pppMM...
    ...ppWpM... ...pppMM...
    ..yYyyyOO.. ..yYyyyOO..
    .PPpPppMpM. .PPpPppMpM.
    PPpPPpPpMpM PPpPPpPpMpM
    W.WW5W5W.5. W.WW5W5W.5.
""")

STANCE = Pose(20j, 4, -13 + 32j, 14 + 28j, -2, 9 + 1j, open="nf", flip="n", far_toe=-45)
DIVE = Pose(
    3 + 18j,
    -36,
    -17 + 33j,
    1 + 41j,
    1 + 10j,
    19 + 2j,
    face="shout",
    nod=-15,
    flip="n",
    open="nf",
    far_toe=-45,
    wind=1.6,
)


def _tucked(turn: int) -> Pose:
    """Knees up and rolled `turn` degrees forward. The near arm is flung back, which leaves the legs in view."""
    roll = 1j ** (-turn / 90)
    hip, hand, ankle = (24j + point * roll for point in (-4 - 6j, -15 + 2j, 4 - 11j))
    foot, toe = ankle - 3j, -45 - turn
    ball = Pose(
        hip,
        12 + turn,
        hand,
        24j + (11 - 1j) * roll,
        foot,
        foot + 3 * roll,
        0.8,
        nod=turn,
        front="N",
        near_toe=toe,
        far_toe=toe,
        wind=1 - turn / 70,
    )
    return ball.trailing(24j + (-4 - 17j) * roll, 24j + (-30 - 8j) * roll, 24j + (-16 + 16j) * roll, 1.6)


SPECIAL = Clip(
    [
        _tucked(0),
        _tucked(180),
        DIVE.trailing(-10 + 48j, 26 + 42j, 23 + 8j, 2.6),
        DIVE.trailing(6 + 30j, 13 + 22j, 21 + 13j, 0.8).trailing(-14 + 22j, -7 + 14j, 5j, 0.8),
        DIVE.but(wind=1.9)
        .trailing(9 + 27j, 16 + 19j, 23 + 11j, 0.8)
        .trailing(-9 + 17j, -2 + 9j, 6 + 2j, 0.8),
        Pose(-1 + 10j, 36, 6 + 2j, 19 + 24j, -7, 14, 0.6, open="nf", wind=0.8),
    ],
    5,
)

CHARACTER = Character(
    name="acrobat",
    build=Build(size=1.03, shoulders=3, hips=1.4, arm=0.66, leg=0.8),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "asS"), Band(1.1, "MpP", 0.2)],
    trousers=[Band(0, "asS"), Band(0.55, "MpP", 0.2), Band(0.68, "vVu")],
    hands=hands(SMALL_FIST, "45W"),
    shoes=shoes(SLIPPER, "MpP", "M"),
    stance=STANCE,
    clips={"special": SPECIAL, "walk": walk(STANCE, 1, 2.8), "dash": FLYING_KNEE},
    tails=[Tail(-5 + 8j, 10, (0.6, 0.9, 0.6), "pPP", 5)],
)
