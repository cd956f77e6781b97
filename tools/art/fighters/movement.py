"""The animations of getting about, being hit and carrying that every character shares."""

from .pose import Clip, Pose

GUARD = Pose(19j, 6, 4 + 26j, 13 + 30j, -8, 7)
CROUCH = Pose(-2 + 11j, 30, 3 + 12j, 13 + 16j, -8, 6)
CARRY = Pose(19j, 0, -7 + 46j, 7 + 46j, -7, 6, flip="n", open="nf", front="h", overhead=True, turn=170)
LAUNCHED = Pose(2 + 19j, -45, 6 + 24j, 9 + 37j, 9 + 2j, 16 + 8j, 0.7, "hurt", -45, open="nf", wind=-0.8)
FLUNG = Pose(3 + 15j, -90, 4 + 21j, -2 + 30j, 20 + 8j, 19 + 16j, 0.4, "hurt", -90, -1, open="nf", turn=45)
KNOCKED_OUT = Pose(3j, -90, 4 + 2j, 3 + 6j, 18, 12, 0.4, "dazed", -90, -1, open="nf", turn=0)
LIE = KNOCKED_OUT.but(near_toe=90, far_toe=0, lying=True)

# One foot through a stride, and the height of the hip through each of the two steps.
STRIDE = [7, 2, -4, -8 + 1j, -4 + 2.5j, 4 + 2j]
STRIDE_BOB = [0, 0, 1j]
SPRINT = [10 + 2j, 1, -10 + 2j, -14 + 8j, -6 + 9j, 7 + 8j]
SPRINT_BOB = [0, -1j, 1j]
SPRINT_HAND = [-9 + 22j, -3 + 19j, 10 + 23j, 15 + 29j, 10 + 22j, -4 + 21j]


def _opposite(cycle: list[complex], frame: int) -> complex:
    return cycle[(frame + 3) % 6]


def idle(stance: Pose) -> Clip:
    breaths = [(0, 0, 0), (-1j, 0, 0.12), (-1j, 1 - 2j, 0.25), (0, -1j, 0.12)]
    return Clip([stance.shifted(body, hands).but(wind=wind) for body, hands, wind in breaths], 10)


def walk(stance: Pose, swing: float = 1.5, lift: float = 1, roll: float = 0) -> Clip:
    """Carries the upper body of `stance` along, its hands swinging `swing` px against the feet.

    `lift` multiplies how high the feet rise, and the body rocks `roll` degrees with each step.
    """
    stride = [complex(foot.real, foot.imag * lift) for foot in STRIDE]
    poses = []
    for frame, foot in enumerate(stride):
        rise = (max(stance.hip.imag, 18) - stance.hip.imag) * 1j + STRIDE_BOB[frame % 3]
        body, sway = stance.shifted(rise - stance.hip.real), foot.real / 8 * swing
        poses.append(
            body.but(
                lean=body.lean + roll * foot.real / 8,
                near_foot=foot,
                far_foot=_opposite(stride, frame) + 1,
                near_hand=body.near_hand - sway,
                far_hand=body.far_hand + sway,
                near_toe=None,
                far_toe=None,
                wind=0.15 + 0.12 * (frame % 3),
            )
        )
    return Clip(poses, 7)


def run() -> Clip:
    poses = []
    for frame, foot in enumerate(SPRINT):
        hand, bob = SPRINT_HAND[frame], SPRINT_BOB[frame % 3]
        hands = hand + bob, _opposite(SPRINT_HAND, frame) + 3 + bob
        twist = 0.4 - hand.real / 22
        poses.append(
            Pose(18j + bob, 22, *hands, foot, _opposite(SPRINT, frame), twist, wind=0.8 + 0.15 * (frame % 3))
        )
    return Clip(poses, 5)


def climb() -> Clip:
    def rung(left: float) -> Pose:
        hands = -8 + (39 + 5 * left) * 1j, 8 + (39 - 5 * left) * 1j
        feet = -4 + (4 - 4 * left) * 1j, 4 + (4 + 4 * left) * 1j
        return Pose(
            20j,
            3 * left,
            *hands,
            *feet,
            face="back",
            back=True,
            flip="nN",
            near_toe=-45,
            far_toe=-45,
            turn=100,
        )

    return Clip([rung(left) for left in (1, 0.25, -1, -0.25)], 8)


MOVEMENT = {
    "run": run(),
    "jump": Clip(
        [
            Pose(22j, 2, -7 + 23j, 11 + 41j, -4 + 1j, 6 + 10j, wind=-0.2),
            Pose(22j, 16, -2 + 26j, 15 + 32j, -3 + 12j, 6 + 14j, wind=0.7),
        ]
    ),
    "fall": Clip([Pose(21j, 4, -14 + 34j, 15 + 35j, -5 + 4j, 6 + 2j, flip="n", wind=1.5, open="nf")]),
    "land": Clip([CROUCH.but(wind=0.8)]),
    "climb": climb(),
    "hurt": Clip(
        [
            Pose(
                -1 + 19j,
                -22,
                -12 + 19j,
                10 + 29j,
                -8,
                7 + 1j,
                face="hurt",
                nod=-22,
                crane=-1,
                open="nf",
                far_toe=45,
                wind=-0.3,
            ),
            Pose(-2 + 18j, -8, -2 + 22j, 9 + 26j, -9, 6, face="hurt", wind=0.3),
        ]
    ),
    "hurt_low": Clip(
        [
            Pose(-5 + 18j, 52, 1 + 17j, 6 + 16j, -7, 3, 0.5, "hurt", 20, 1 - 1j, wind=1.2, front="h"),
            Pose(-3 + 17j, 34, 3 + 18j, 10 + 12j, -7, 5, 0.7, "dazed", 12, 1 - 1j, open="f"),
        ],
        14,
    ),
    "tumble": Clip(
        [
            LAUNCHED,
            FLUNG,
            FLUNG.shifted(0, -3 + 2j).but(lean=-112, near_foot=18 + 20j, far_foot=10 + 28j, wind=0.6),
        ]
    ),
    "lie": Clip([LIE]),
    "rise": Clip(
        [
            Pose(4j, -42, -13 + 2j, 4 + 11j, 17, 11, 0.8, "dazed", -15, open="n", near_toe=90, turn=180),
            Pose(
                -2 + 10j, 42, 7 + 2j, 11 + 11j, -12 + 1j, 6, 0.5, "dazed", 12, open="n", near_toe=-45, turn=10
            ),
            Pose(-1 + 15j, 22, 3 + 19j, 13 + 21j, -8, 7),
        ],
        8,
    ),
    "block": Clip([Pose(-2 + 17j, 10, 8 + 29j, 12 + 33j, -10, 7, 0.5, crane=-1 - 1j, turn=90)]),
    "grab": Clip([Pose(1 + 19j, 10, 14 + 27j, 17 + 31j, -8, 7, 0.6)]),
    "held": Clip(
        [Pose(-2 + 20j, 8, -5 + 17j, 9 + 27j, -6 + 1j, 2, 0.8, "hurt", -15, open="nf", near_toe=-45)]
    ),
    "pickup": Clip([Pose(-3 + 11j, 48, 9 + 3j, 11 + 11j, -9, 5, 0.2, nod=15, open="n", turn=0)]),
    "carry": Clip([CARRY]),
    "carry_walk": walk(CARRY, 0),
    "win": Clip(
        [
            Pose(18j, 4, -1 + 22j, 12 + 33j, -7, 7),
            Pose(20j, -5, -7 + 22j, 10 + 47j, -7, 6, face="shout", wind=0.5),
        ],
        18,
    ),
}
