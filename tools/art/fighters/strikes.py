"""The attacks that every character shares: wind-up, strike and follow-through."""

from .grid import Grid, parse
from .movement import CARRY
from .pose import Clip, Pose, Smear

SPARK, BURST = (
    Grid(drawing, (5, 8))
    for drawing in parse("""
        ........... ....WWW....
        ....YYy.... y...WWY...y
        ....YYy.... Yy..WWY..yY
        ....Yyy.... .Y..WYY..Y.
        .....y..... .....Y.....
        .....O..... .....y.....
        ........... Yy.......yY
        ....Yy..... ....WWY....
        ....yO..... ....YYy....
    """)
)

JAB = Pose(2 + 19j, 12, 6 + 27j, 22 + 31j, -8, 9, wind=0.4)
CROSS = Pose(4 + 19j, 20, 24 + 30j, 6 + 25j, -9 + 1j, 9, -0.6, "shout", near_toe=-45, turn=80, wind=0.7)
UPPERCUT = Pose(
    5 + 21j, 2, 17 + 44j, 1 + 25j, -5 + 1j, 8, -1, "shout", -12, -1, near_toe=-45, wind=0.3, turn=90
)
KICK = Pose(5 + 20j, -22, -9 + 24j, 9 + 32j, 25 + 21j, 1, 0.8, "shout", front="N", near_toe=90, wind=0.5)
ROUNDHOUSE = Pose(
    7 + 21j, -42, -6 + 19j, 5 + 34j, 26 + 29j, 3, 0.7, "shout", -10, front="N", near_toe=45, wind=0.9
)
MULE_KICK = Pose(-5 + 19j, 48, 1 + 20j, 12 + 25j, -22 + 20j, -1, 0.7, "shout", near_toe=-90, wind=0.8)
FLYING_KICK = Pose(3 + 17j, -22, -12 + 27j, 9 + 29j, 2 + 8j, 21 + 7j, face="shout", far_toe=45, wind=1.1)
SHOULDER = Pose(
    6 + 17j, 38, 13 + 19j, 3 + 22j, -11 + 2j, 12, -1, "shout", crane=-2 + 1j, near_toe=-45, wind=1.1
)
CLUB = Pose(4 + 18j, 22, 24 + 26j, 2 + 22j, -9 + 1j, 10, -0.6, "shout", near_toe=-45, turn=0, wind=0.8)
TELL = Pose(
    -4 + 15j, -14, -16 + 32j, 12 + 23j, -12, 10, 1.15, "shout", flip="n", open="F", turn=120, wind=0.5
)


def rushing(pose: Pose) -> Pose:
    """With speed lines behind the body."""
    for start, length in ((-22 + 29j, 20), (-27 + 22j, 24), (-23 + 15j, 15)):
        pose = pose.trailing(start, start + length / 2, start + length, 0.7)
    return pose


FLYING_KNEE = Clip(
    [
        Pose(-1 + 15j, 26, -8 + 20j, 12 + 24j, -10, 6, wind=0.6),
        rushing(
            Pose(
                8 + 22j,
                -12,
                -6 + 25j,
                14 + 36j,
                15 + 16j,
                -6 + 8j,
                0.8,
                "shout",
                front="N",
                near_toe=-45,
                wind=1.1,
            )
        ),
        Pose(4 + 16j, 14, 22j, 16 + 26j, -5, 11, wind=0.4),
    ]
)

STRIKES = {
    "jab": Clip(
        [
            Pose(18j, 6, 4 + 26j, 9 + 28j, -8, 8),
            JAB,
            JAB.but(hip=1 + 19j, lean=10, far_hand=17 + 30j, wind=0.2),
        ],
        4,
    ),
    "cross": Clip(
        [
            Pose(-1 + 18j, -4, -6 + 27j, 12 + 30j, -8, 8, 1.15),
            CROSS.trailing(8 + 23j, 16 + 24j, 23 + 27j, 1),
            CROSS.but(hip=3 + 18j, near_hand=18 + 26j, twist=-0.5, face="normal", wind=0.3),
        ],
        4,
    ),
    "uppercut": Clip(
        [
            Pose(-1 + 15j, 16, -6 + 19j, 12 + 26j, -9, 8),
            Pose(2 + 13j, 32, 9 + 13j, 14 + 25j, -9, 9, 0.2, wind=0.6, turn=0),
            UPPERCUT.trailing(10 + 14j, 24 + 24j, 18 + 46j, 3.2),
            UPPERCUT.but(hip=5 + 22j, lean=-6, near_hand=13 + 49j, wind=0),
        ],
        5,
    ),
    "kick": Clip(
        [
            Pose(2 + 19j, 10, 3 + 25j, 13 + 29j, -8 + 2j, 4),
            Pose(2 + 20j, -8, -5 + 25j, 10 + 31j, 7 + 12j, 2, front="N", wind=0.2),
            KICK.trailing(10 + 4j, 24 + 7j, 25 + 22j),
            Pose(3 + 20j, -12, -6 + 25j, 10 + 31j, 13 + 11j, 1, front="N", wind=0.2),
        ],
        5,
    ),
    "roundhouse": Clip(
        [
            Pose(17j, 14, -8 + 24j, 12 + 27j, -10, 6, 1.1),
            Pose(4 + 20j, -14, 8 + 27j, -6 + 28j, 3 + 14j, 4, -0.6, back=True, front="N", wind=0.6),
            ROUNDHOUSE.trailing(2 + 46j, 25 + 51j, 27 + 33j, 3.2),
            ROUNDHOUSE.but(
                hip=6 + 20j, lean=-26, near_foot=20 + 15j, face="normal", nod=0, near_toe=None, wind=0.5
            ).trailing(28 + 33j, 29 + 25j, 23 + 19j, 1.2),
            Pose(2 + 17j, 10, 1 + 24j, 13 + 27j, -5 + 2j, 5, wind=0.2),
        ],
        5,
    ),
    "back_attack": Clip(
        [
            Pose(1 + 18j, 22, 6 + 24j, 13 + 28j, -3 + 8j, 2, 0.6),
            MULE_KICK.trailing(-8 + 5j, -20 + 7j, -21 + 20j),
            MULE_KICK.but(hip=-2 + 18j, lean=32, near_foot=-12 + 10j, face="normal", near_toe=None, wind=0.3),
        ],
        5,
    ),
    "jump_kick": Clip(
        [
            Pose(21j, 8, -4 + 27j, 12 + 32j, -3 + 10j, 7 + 14j, wind=0.5),
            FLYING_KICK.trailing(-16 + 17j, -10 + 15j, -2 + 13j, 0.8).trailing(4 + 5j, 11 + 5j, 19 + 5j, 0.8),
        ]
    ),
    "dash": Clip(
        [
            Pose(-2 + 15j, 22, -5 + 20j, 11 + 24j, -10, 7, wind=0.5),
            rushing(SHOULDER),
            Pose(4 + 16j, 14, 10 + 22j, 3 + 25j, -7, 12, -0.4, wind=0.3),
        ]
    ),
    "stomp": Clip(
        [
            Pose(1 + 21j, -6, -10 + 29j, 12 + 34j, 10 + 15j, -1, front="N", near_toe=0),
            Pose(4 + 17j, 24, -4 + 22j, 15 + 24j, 13, -5, 0.6, "shout", 15, wind=1.2).trailing(
                19 + 20j, 20 + 12j, 17 + 3j, 2
            ),
            Pose(3 + 18j, 14, 1 + 23j, 14 + 26j, 11, -5, nod=10, wind=0.3),
        ]
    ),
    "knee": Clip(
        [
            Pose(19j, 12, 13 + 29j, 16 + 32j, -11 + 2j, 5, 0.3),
            Pose(5 + 21j, -8, 14 + 29j, 16 + 29j, 10 + 15j, 3, 0.3, "shout", front="N", wind=0.7).trailing(
                2 + 6j, 16 + 8j, 17 + 23j, 2
            ),
            Pose(2 + 20j, 4, 13 + 28j, 16 + 31j, 3 + 6j, 4, 0.3, wind=0.2),
        ],
        5,
    ),
    "throw": Clip(
        [
            Pose(1 + 14j, 26, 15 + 21j, 18 + 26j, -8, 8, 0.2),
            Pose(17j, -8, 8 + 40j, 10 + 43j, -8, 7, 0.3, "shout", front="h", turn=90),
            Pose(
                -2 + 18j,
                32,
                19 + 33j,
                17 + 37j,
                -10 + 1j,
                8,
                -0.4,
                "shout",
                mirrored=True,
                open="nf",
                wind=0.9,
                turn=45,
            ).trailing(-14 + 40j, 2 + 58j, 20 + 39j, 3),
            Pose(15j, 42, 17 + 12j, 19 + 17j, -10 + 1j, 8, -0.4, mirrored=True, open="nf", wind=0.3, turn=0),
        ],
        7,
    ),
    "heave": Clip(
        [
            CARRY.but(
                hip=-2 + 18j, lean=-16, near_hand=-14 + 42j, far_hand=-2 + 45j, near_foot=-9, far_foot=8
            ),
            Pose(
                3 + 19j,
                22,
                21 + 34j,
                23 + 38j,
                -9 + 1j,
                9,
                -0.2,
                "shout",
                open="nf",
                front="h",
                wind=0.8,
                turn=45,
            ).trailing(-4 + 49j, 13 + 53j, 22 + 40j, 2),
            Pose(3 + 17j, 32, 17 + 17j, 21 + 21j, -9 + 1j, 9, -0.3, open="nf", wind=0.3, turn=0),
        ]
    ),
    "swing": Clip(
        [
            Pose(-1 + 19j, -4, -9 + 35j, 11 + 28j, -8, 8, flip="n", turn=90),
            Pose(-3 + 18j, -16, -15 + 39j, 10 + 31j, -9, 9, 1.1, flip="n", turn=140, wind=0.2),
            CLUB.trailing(2 + 52j, 32 + 54j, 34 + 30j, 3.4),
            CLUB.but(hip=4 + 16j, lean=34, near_hand=15 + 14j, turn=-45, face="normal", wind=0.3),
        ],
        5,
    ),
    "toss": Clip(
        [
            Pose(-2 + 19j, -12, -15 + 36j, 12 + 32j, -8, 8 + 2j, 1.1, flip="n", open="f", turn=135),
            CLUB.but(near_hand=25 + 30j, open="n").trailing(-4 + 46j, 14 + 50j, 25 + 33j, 1.6),
            CLUB.but(lean=30, near_hand=14 + 17j, open="n", face="normal", turn=-45, wind=0.3),
        ],
        5,
    ),
    "tell": Clip([TELL.but(alarm=SPARK), TELL.shifted(-1 - 1j, -2).but(wind=1.1, alarm=BURST)], 5),
}

# For bosses with nothing in the hand: the smear follows the fist and not the end of a club.
BARE_SWING = Clip(
    [
        pose.but(smears=(Smear(50j, 25 + 50j, 25 + 29j, 3.2),)) if pose.smears else pose
        for pose in STRIKES["swing"].poses
    ],
    5,
)
