"""The docks' boss, in a greatcoat, who fights with an anchor."""

from ..extremities import BIG_FIST, BOOT, hands, shoes
from ..grid import Grid
from ..heads import Head
from ..model import Band, Build, Character, Coat, Tool, Torso
from ..movement import walk
from ..pose import Clip, Pose

HEAD = Head("""
    ......WWWWWW5.. ...WWWWWWW55...
    .WWWWWWWWWyy55. .WWWWWWW555554.
    .5WWW5555yYyO4. .5WW5555555444.
    ..45555555yO4.. ..45555554443..
    ..0yyyyyyyyOO0. ..0yyyyyyOOO0..
    ..zX00011221000 ..00000000000..
    ..XXXsxxxsKKK.. ..XzXXzXXXXxx..
    ..sSXsSW@SSKK.. ..sXXXXXXxXxa..
    ..saXXSSSSSSSs. ..sXXxXXxXxxa..
    ..XXzXXzzzXXzX. ..XxXxXxxxxxx..
    ..xXXzXXmmmXXX. ..xxxxxxxxxxx..
    ...xXXzXzzXzXx. ...............
    ....xXXXzXXXx.. ...............
    .....xxXXxXx... ...............
    .......xx.x.... ...............
""")
TORSO = Torso("""
    ...bbI.......bI.... ....bbbbIIIIIIi....
    ...bbbI5555IbbI.... ....bIIIIIIIIii....
    .bbIbbbIW55bbbIIi.. .bbbiiiiiiiiiiIIi..
    bbIIIbbbWWWbbIIIIi. bbbIIIIIIIIIIIIIIi.
    bIIIIIbbrrrbIIIIIii bbIIIIIIIiIIIIIIIii
    bIIIIIIbWWWbIIIIIii bIIIIIIIIiIIIIIIIii
    IIIIIyIirrriIyIIIii IIIIIIIIIiIIIIIIiii
    .IIIIOIiWW5iIOIIii. .IIIIIIIIiIIIIIIii.
    .IIIIIIirrQiIIIIii. .IIIIIIIIiIIIIIIii.
    .iIIIyIiWW5iIyIIii. .iIIIIIIIiIIIIIiii.
    .iIIIOIirrQiIOIIii. .iIIiIIIIiIIIiIiii.
    ..IIIIIiW55iIIIii.. ..IIIiIIIiIIiIIii..
    ..IIIyIirQQiIyIii.. ..IIIIIIIiIIIIIii..
    ..iIIOIi554iIOiii.. ..iIIIIIIiIIIIiii..
    ..dDDDDyYYyODDddd.. ..dDDyDDDDDDDyddd..
    ..ddddDyddyOddddd.. ..ddddddddddddddd..
    ..bIIIIOOOOo1IIii.. ..bIIIIIIiIIIIIii..
    ..bIIIIi21101IIii.. ..bIIIIIIiIIIIIii..
""")
ANCHOR = Grid.of(
    """
    ................5554.......
    .................W5554.....
    .................555443....
    .................4..4543...
    .......54............4543..
    .......43.............453..
    .555...43.............4543.
    54.45..43.............4543.
    5...45555555555555555555443
    4...34444444444444444444432
    43.33223322222222222224432.
    .333...43.............4432.
    .......43.............432..
    .......32............4432..
    .................4..4432...
    .................544432....
    .................44332.....
    ................4332.......
""",
    (3, 9),
    lengthwise=True,
)

STANCE = Pose(20j, 0, -2 + 25j, 12 + 22j, -7, 7)
SWEEP = Pose(1 + 17j, -6, 16 + 22j, -11 + 27j, -9, 9, -0.55, "shout", turn=0, wind=1.1)
ACROSS = SWEEP.trailing(-34 + 22j, -2 + 3j, 31 + 17j, 3.6)
SPECIAL = Clip(
    [
        Pose(-1 + 17j, 8, -12 + 20j, 11 + 27j, -10, 8, turn=200),
        Pose(-3 + 15j, 16, -16 + 25j, 8 + 23j, -11, 8, 1.1, "shout", turn=160, wind=0.4),
        ACROSS,
        ACROSS.but(mirrored=True, back=True, face="back"),
        SWEEP.trailing(-35 + 26j, 42j, 30 + 29j, 2.6).trailing(30 + 15j, 4j, -33 + 20j, 2.6),
        Pose(2 + 16j, 22, 13 + 16j, -4 + 22j, -9, 9, -0.4, turn=-22, wind=0.4),
    ]
)

CHARACTER = Character(
    name="captain",
    build=Build(size=1.28, shoulders=7, hips=3, arm=1.25, leg=1.2),
    head=HEAD,
    torso=TORSO,
    sleeve=[
        Band(0, "OyY", 0.5),
        Band(0.16, "iIb", 0.2, loose=True),
        Band(1.5, "OyY", 1.1),
        Band(1.66, "iIb", 1.2),
    ],
    trousers=[Band(0, "345", loose=True), Band(1.1, "123", 0.9), Band(1.3, "012", 0.4)],
    hands=hands(BIG_FIST, "asS"),
    shoes=shoes(BOOT, "012", "D"),
    stance=STANCE,
    clips={"special": SPECIAL, "walk": walk(STANCE, 1, 1, -5)},
    coat=Coat("iIb", "y", 1.25),
    tool=Tool(ANCHOR, 150),
)
