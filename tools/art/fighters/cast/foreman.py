"""The building site's boss, with a hard hat and a sledgehammer."""

from ..extremities import BIG_FIST, BOOT, hands, shoes
from ..grid import Grid
from ..heads import Head
from ..model import Band, Build, Character, Tool, Torso
from ..movement import walk
from ..pose import Clip, Pose

HEAD = Head("""
    .....YYYy....... ......YYy......
    ...YYyYWyyO..... ....YYyYyOO....
    ..YYyyyYyyyO.... ...YYyyYyyOO...
    ..YyyyyYyyyOO... ..YyyyyYyyyOO..
    ..yyyyyyOyyOO... ..yyyyyyOyOOO..
    yYYYyyyyyyyyyyyO yYYYyyyyyyyOOOo
    ..DDaaadddaadd.. ..DDDDDDDDddd..
    ..sSDssW@SSKW... ..sDhDDDDDdda..
    ..saDsSSSSSRRS.. ..sDDDDDDddda..
    ..aDDsSDhhDDDD.. ..assssssssaa..
    ..assSDDsaaaDD.. ..aaaaaaaaaaa..
    ...assDsSSSSsD.. ...sSsssssaa...
    ....aaassssaa... ...............
""")
TORSO = Torso("""
    .......assssa........ .......asssssa.......
    ...bbyOBsaasBOOb..... ...bbyyOOOOOOOOoI....
    .bbbyyOOBsDsBOOObI... .bbbyyOWOOOOOWOOoII..
    bbIbyOWOOBDBIOWOoIi.. bbIbyOOWOOOOO5OOooIi.
    bIIIyOWOObBbIOWOoIi.. bIIIyOOOWOOO5OOOooIii
    IIiIOOWOObbIIOWOOoi.. IIiIOOOOOWO5OOOOooiii
    IIiOOOWOObWIIO5OOoo.. IIiOOOOOOO5OOOOOoooi.
    .iyOOOWOObbIIIO5OOoo. .iyOOOOOOWO5OOOOOooo.
    .yOOOOWOObbbIIO5OOOo. .yOOOOOOWOOO5OOOOooo.
    .WWWWWWWObbWIIO555544 .WWWWWWW555555555444.
    .5555555ObbbIIO444443 .5555555444444444333.
    .OOOOOOOobbbIIIoOOOoo .OOOOOOOOOOOOOOOoooo.
    .oOOOOOoIbbWIIIioOoo. .oOOOOOOOOOOOOOooooo.
    ..oooooIIIIIIIiiioo.. ..ooooooooooooooooo..
    ..dhHhddddd5W4dddd... ..dhHhddddddddhHhd...
    ...hhDhhDDD434DDdd... ...hhDhhhDDDDDhhDd...
    ...DDdhDDDdDDDDDdd... ...hhDDDDDdDDDDDdd...
""")
HAMMER = Grid.of(
    """
    ........................5WW5554
    ........................4555443
    ........................2333221
    ........................4544432
    ........................4544432
    rRrjjjjjjjjjjjjjjjjjjjHh4544432
    QrQhhhhhhhhhhhhhhhhhhhhD4544432
    ........................4544432
    ........................4444332
    ........................2333221
    ........................4554432
    ........................3443322
""",
    (6, 5),
    lengthwise=True,
)

STANCE = Pose(19j, 2, 1 + 24j, 12 + 20j, -8, 7, crane=1)
SLAM = Pose(-1 + 14j, 42, 12 + 12j, 0, -12, 8, 0, "shout", turn=-22, grip=5)
SPECIAL = Clip(
    [
        Pose(-1 + 17j, 0, 2 + 33j, 0, -9, 8, 0.5, turn=110, grip=5, front="h"),
        Pose(-2 + 20j, -20, -8 + 43j, 0, -9, 8 + 3j, 0.4, "shout", turn=180, grip=-4, front="h"),
        SLAM.trailing(-2 + 58j, 42 + 52j, 31 + 10j, 4),
        SLAM.shifted(-1j, 0)
        .trailing(42 + 14j, 39 + 5j, 35 + 1j, 1.4)
        .trailing(18 + 8j, 21 + 3j, 25 + 1j, 1.4),
        SLAM,
        Pose(-1 + 17j, 22, 9 + 17j, 0, -10, 8, 0.3, turn=0, grip=6),
    ],
    7,
)

CHARACTER = Character(
    name="foreman",
    build=Build(size=1.25, shoulders=7.5, hips=3.4, arm=1.4, leg=1.3),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "iIb", 0.2), Band(0.7, "IbB", 0.7), Band(0.95, "asS")],
    trousers=[Band(0, "dDh", loose=True), Band(1.7, "012", 0.8)],
    hands=hands(BIG_FIST, "hHj"),
    shoes=shoes(BOOT, "123", "0"),
    stance=STANCE,
    clips={"special": SPECIAL, "walk": walk(STANCE, 1, 1.3, 4)},
    tool=Tool(HAMMER, 135),
)
