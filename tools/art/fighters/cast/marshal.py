"""The train's boss: a duster, a wide hat and a revolver."""

from ..extremities import BOOT, FIST, hands, shoes
from ..grid import Grid
from ..heads import Head
from ..model import Band, Build, Character, Coat, Tool, Torso
from ..movement import walk
from ..pose import Clip, Pose

HEAD = Head("""
    .......221.221....... .......221.221.......
    ......22111211....... ......221112110......
    ......211111100...... ......211111100......
    21....rRrr5rrQQ....10 21....rRrrrrrQQ....10
    .2222222211111111110. .2222222211111111110.
    ...000000000000000... ...000000000000000...
    .....445aaKKaaaK..... .....45454454433.....
    .....4s4ssW@SsK...... .....s5454444343.....
    .....4a4sSSSSSSSs.... .....44544343433.....
    .....44assS5WW55..... .....4.4434333.3.....
    .....4.ass5saaa5..... .......assssa........
    ........as4SSSs4..... .......QrrrrQ........
""")
TORSO = Torso("""
    ..jjH.....jH... ...jjjjHHHHh...
    ..jjjRRrrrjHh.. ...jHHHHHHhh...
    jjjHjjrRrQjHHh. jjjhhhhhhhhhHh.
    jjHHHjWrrWjHHhh jjjHHHHHHHHHHhh
    jHHHHj1WQ1jHyHh jjHHHHHHHHHHHhh
    HHHHHh1W11hyYyh jHHHHHHHHHHHhhh
    hhhhhh2111hhyhD hhhhhhhhhhhhhhD
    .HHHHh21y1hOhO. .DDDDDDDDDDDDD.
    .HHHHh2111hHhh. .jHHHHHhHHHHhh.
    .hHHHh21y1hHhh. .HHHHHHhHHHHhh.
    ..HHHh2111hHh.. ..HHHHHhHHHhh..
    ..HHHh21y1hHh.. ..HHHHHhHHHhh..
    ..hHHh1110hhh.. ..hHHHHhHHhhh..
    ..HHHhD5W4Dhh.. ..hhyhhhhhyhh..
    ..jHHhy444yhh.. ..jHHHHhHHHhh..
    ..jHHh2101Dhh.. ..jHHHHhHHHhh..
    ..jHHh21011hh.. ..jHHHHhHHHhh..
""")
REVOLVER = Grid.of(
    """
    .3..........4
    ..45W5WWW5555
    .D43434333333
    DhD333.......
    Dh...........
""",
    (0, 3),
    lengthwise=True,
)

STANCE = Pose(20.5j, -2, -5 + 18j, 8 + 20j, -6, 6, open="f", turn=-90)
AIM = Pose(15j, 8, 17 + 22j, -9 + 24j, -12, 10, -0.5, turn=0, open="f", wind=0.4)
SPECIAL = Clip(
    [
        Pose(19j, -4, -3 + 30j, 9 + 21j, -8, 8, turn=90, open="f"),
        AIM,
        AIM.but(face="shout", wind=0.9),
        AIM.shifted(-1, -2 + 3j).but(lean=2, turn=22, face="shout", wind=1.1),
        AIM.shifted(-1, -4 + 7j).but(lean=0, turn=45, wind=0.7),
        Pose(19j, 0, 9 + 28j, 6 + 20j, -9, 8, 0.2, turn=90),
    ]
)

CHARACTER = Character(
    name="marshal",
    build=Build(size=1.3, shoulders=5.5, hips=2, arm=1.0, leg=0.98),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "hHj", 0.3, loose=True), Band(1.6, "DhH", 1)],
    trousers=[Band(0, "012", loose=True), Band(1.35, "xXz", 0.5)],
    hands=hands(FIST, "123"),
    shoes=shoes(BOOT, "xXz", "d"),
    stance=STANCE,
    clips={"special": SPECIAL, "walk": walk(STANCE, 2.5)},
    coat=Coat("hHj", "D", 1.45),
    tool=Tool(REVOLVER, 0),
)
