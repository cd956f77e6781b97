"""The lean, hooded knife thrower."""

from ..extremities import SLIPPER, SMALL_FIST, hands, shoes
from ..grid import Grid
from ..heads import Head
from ..model import Band, Build, Character, Tail, Torso
from ..movement import walk
from ..pose import Clip, Pose
from ..strikes import STRIKES, rushing

HEAD = Head(
    """
    .MppppM....... ......pM......
    ..MppppppM.... ....pppMMm....
    ..mMppMMMppM.. ...pppMMMmm...
    .mMMpMMMMMMppM ..pppMMmMMmm..
    .mMMMMMmKKKKm. ..pMMMMmMMmm..
    .mMMMmKKKKKK.. ..pMMMMmMMmm..
    .mMMMmKy@KKy.. ..MMMMMmMmmm..
    .mmMMmasssas.. ..MMMMmmmmmm..
    ..mmMmWW55555. ..mMMMmmmmmm..
    ..mmmm555454.. ...mmmmmmmm...
    ...mmm45554... ...45555544...
    ......4454.... ..............
""",
    eyes=False,
    mouth=False,
)
TORSO = Torso("""
    ..ppMmmM... ...pMMMm...
    .ppMM44MMm. .ppMmmmmMm.
    .pMMMMMhHm. .pMMMMMhmm.
    .pMMMMhWmm. .pMMMMhDmm.
    .MMMMhHpmm. .MMMMhDMmm.
    .MMMhWMMmm. .MMMhDMMmm.
    .mMhHpMMm.. .mMhDMMMm..
    ..hWMMMMm.. ..hDMMMMm..
    ..DpMMMMm.. ..DMMMMmm..
    ..Mmmmmmm.. ..MMMMMmm..
    ..MmppMmm.. ..MMmMmmm..
    .MMMMMMmm.. .MMMMMmmm..
    .mmmmmmmm.. .mmmmmmmm..
    ..2211121.. ..2221221..
    ..3221221.. ..3221221..
""")
KNIFE = Grid.of(
    """
    ...y.......
    DDDyWWWWWWW
    ...O44444..
""",
    (0, 1),
    lengthwise=True,
)

STANCE = Pose(-2 + 18j, 20, -3 + 21j, 16 + 24j, -9, 8, open="f", crane=1 - 1j)
LUNGE = Pose(7 + 14j, 44, 31 + 22j, -2 + 26j, -12 + 1j, 15, -0.7, near_toe=-45, turn=0, prop=KNIFE, wind=1)
COILED = Pose(-4 + 14j, 20, -13 + 22j, 11 + 22j, -11, 7, open="f", turn=135, prop=KNIFE)
SPECIAL = Clip(
    [
        COILED,
        COILED.but(hip=-5 + 12j, lean=32, near_hand=-11 + 30j, flip="n", turn=90, wind=0.5),
        rushing(LUNGE.but(near_hand=27 + 33j, turn=45, front="h")),
        LUNGE.trailing(14 + 46j, 42 + 42j, 38 + 23j, 3),
        LUNGE.but(near_hand=25 + 11j, turn=-45).trailing(40 + 28j, 41 + 14j, 32 + 7j, 2),
        Pose(3 + 15j, 32, 12 + 14j, 2 + 24j, -9, 12, -0.4, turn=0, prop=KNIFE),
    ],
    5,
)

WIND_UP, *RELEASE = STRIKES["toss"].poses
TOSS = Clip([WIND_UP.but(prop=KNIFE), *RELEASE], 5)

CHARACTER = Character(
    name="knifer",
    build=Build(size=1.04, shoulders=3.6, hips=1.5, arm=0.75, leg=0.76),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "mMp", 0.3, loose=True), Band(1.3, "asS")],
    trousers=[Band(0, "123", 0.2), Band(1.4, "345"), Band(1.55, "234"), Band(1.7, "345")],
    hands=hands(SMALL_FIST, "asS"),
    shoes=shoes(SLIPPER, "mMp", "5"),
    stance=STANCE,
    clips={"special": SPECIAL, "toss": TOSS, "walk": walk(STANCE, 1, 1.8, -4)},
    tails=[Tail(-3 + 0j, 11, (1, 1.4, 1.2, 0.6), "45W", 22)],
)
