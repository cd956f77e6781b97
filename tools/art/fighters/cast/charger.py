"""The rusher in a caged helmet and spiked shoulder pads."""

from ..extremities import BIG_FIST, SNEAKER, hands, shoes
from ..grid import Grid
from ..heads import Head
from ..model import Band, Build, Character, Torso
from ..movement import walk
from ..pose import Clip, Pose
from ..strikes import rushing

HEAD = Head(
    """
    ....RRWWWr.... ....RRWWr....
    ..RRRrrrWWWr.. ..RRRrWWrrQ..
    .RRrrrrrrrWWr. .RRrrrW5rrQQ.
    .RrryyrrrrrrQ. .RrrrrW5rrQQ.
    .rryYyrQQQQQQQ .rrrrrW5rrQQ.
    .rrryrQKKsSK.. .rrrrrW5rQQQ.
    .QrrrrQW@SSK.. .QrrrrW5rQQq.
    .QrKrr555555W5 .QQrrr54QQQq.
    .qQrrQ5sSSS5.5 .qQQQQ54QQqq.
    ..qQQQ4555554. ...aasssaa...
    ....aassSSs... ....asssa....
""",
    eyes=False,
    mouth=False,
)
TORSO = Torso("""
    ......assssa....... ......asssssa......
    ..yyyyWaaaaWyOO.... ..yyyyWWWWWWWOOO...
    .yyOOOOWWWWOOOOOo.. .yyOOOOOOOOOOOOOoo.
    yyOOOOOOOOOOOOOOOo. yyOOOOOOOOOOOOOOOoo
    yOOOOOOWWWWWWOOOOoo yOOOOOWWWWWWWOOOOoo
    OOOOOOOoooWWoOOOOoo OOOOOOooooWWoOOOOoo
    .OOOOOOOOWWoOOOOoo. .OOOOOOOOWWoOOOOoo.
    .oOOOOOOOWWoOOOOoo. .oOOOOOOWWoOOOOOoo.
    ..oOOOOOWWoOOOOoo.. ..oOOOOOWWoOOOOoo..
    ...oOOOOWWoOOOoo... ...oOOOOWWoOOOoo...
    ...oooOooooOooo.... ...oooOoooOOoooo...
    ....sSSSsSSssa..... ....sSSSSassssa....
    ....sSssassssa..... ....sSsssasssaa....
    ....0111y10000..... ....01111100000....
    ....WW555455544.... ....WW555555544....
    ....W5555455444.... ....W5555455444....
""")
PAD = Grid.of(
    """
    ..W...W....
    ..W5..W5...
    ..RRRRrr...
    .RRRrrrrrQ.
    RRrrrrrrrQQ
    RrrrrrrrQQQ
    WW555555444
    QrrrrQQq...
""",
    (6, 5),
)

STANCE = Pose(-2 + 19j, 18, -2 + 20j, 14 + 23j, -9, 7, crane=1 + 1j)
SET = Pose(-5 + 15j, 62, 8 + 2j, 12 + 14j, -14 + 1j, 2, 0.2, crane=2, near_toe=-45)
RUSH = Pose(1 + 17j, 62, 2 + 15j, 13 + 13j, -16 + 4j, 8 + 1j, 0.4, nod=45, crane=1, front="h")
SPECIAL = Clip(
    [
        SET,
        SET.but(hip=-6 + 17j, lean=72, near_foot=-18 + 5j),
        rushing(RUSH),
        rushing(RUSH.shifted(-1j).but(near_foot=-4 + 7j, far_foot=-3)),
        rushing(RUSH.but(near_foot=8 + 2j, far_foot=-16 + 4j, near_hand=-3 + 20j)),
        Pose(-2 + 16j, -12, -14 + 24j, 10 + 28j, -7, 13, far_toe=45, open="nf"),
    ],
    5,
)

CHARACTER = Character(
    name="charger",
    build=Build(size=1.22, shoulders=7.5, hips=2.6, arm=1.25, leg=1.2),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "oOy", 0.2), Band(0.65, "asS"), Band(1.5, "45W", 0.3)],
    trousers=[Band(0, "45W", 0.2), Band(1.1, "QrR"), Band(1.35, "OyY"), Band(1.5, "QrR")],
    hands=hands(BIG_FIST, "asS"),
    shoes=shoes(SNEAKER, "012", "5"),
    stance=STANCE,
    clips={"special": SPECIAL, "walk": walk(STANCE, 4, 1.8, 4)},
    pads=PAD,
)
