"""The foundry's boss, masked, with gas tanks and a torch."""

from ..extremities import BIG_FIST, BOOT, hands, shoes
from ..grid import Grid
from ..heads import Head
from ..model import Band, Build, Character, Tool, Torso
from ..pose import Clip, Pose

HEAD = Head(
    """
    .....3444443.. ...3.....2...
    ...Q344333332. ..3QrrrrQQ2..
    ..Qr3433333322 .3QrRrrrrQQ2.
    .Qrr3433333322 .3rrrrrrrQQ2.
    .QrQ3420000002 .30000000002.
    .00y030yYYWYy0 .30111511002.
    .0yOy30O@yyOO0 .3QQrrrQQQq2.
    .a0o0320000002 .3aQQrQQqqa2.
    .ass2333333322 .2asQrQssaa2.
    .aas2343232322 .2assQsssaa2.
    ..aa2333232321 ..asssssaaa..
    .....23333221. .............
    ......222211.. .............
""",
    eyes=False,
    mouth=False,
)
TORSO = Torso("""
    ......1assa1....... ......1122211......
    ..33hH211112hH2.... ..33hH2222222hD1...
    .332hH222222hH221.. .332hH2222222hD211.
    3322hH222222hH2211. 3322hH2222222hD2211
    3222y5HHHHHHy52211. 3222hH2222222hD2111
    2222HjjHHHHHHhh2111 2222hH2222222hD2111
    2222HjHHHHHHHhh2111 2222hH2222222hD2111
    .122HHHDDDDDHhhh11. .122hH2222222hD111.
    .12hHHHDjHHDHhhh11. .122hH2222222hD111.
    .1hHHHHDHHhDHhhhD1. .112hH2222222hD111.
    ..hHHHHHDDDHhhhhD.. ..12hH2222222hD11..
    ..hHHdHHHHHhhhdhD.. ..122222222222111..
    ..hHHHHHHHhhhhhDD.. ..112222222221111..
    ..dddddd454dddddd.. ..dddddDhhDdddddd..
    ..2hHHHHHHhhhhhD1.. ..32222Dh2hD22111..
    ..2hHjHHHHHhhhhD1.. ..3222Dh212hD2111..
    ..2hHHHHhHHhhhDD1.. ..222222212222111..
""")
TANKS = Grid.of(
    """
    ...yO..yO..
    ...43..43..
    ..RRrQ.gF..
    .RRrrrQGgF.
    .RWrrrQGgFf
    .RWrrrQGgFf
    .RRrrrQGgFf
    .4555432332
    .RRrrrQGgFf
    .RyyKyOGgFf
    .RyKKyOGgFf
    .RyKyyOGgFf
    .RRrrrQGgFf
    .RRrrrQGgFf
    .4555432332
    .RRrrrQGgFf
    .RrrrQQggFf
    ..QQQq.FFf.
""",
    (6, 4),
)
TORCH = Grid.of(
    """
    ......r.......54..
    0QrrrYyYYYYyy5W54B
    0qQQQOOOOOOoo4433b
    ..............32..
""",
    (3, 1),
    lengthwise=True,
)

STANCE = Pose(19j, 10, 4 + 21j, 13 + 22j, -8, 8, crane=1)
AIM = Pose(17j, 12, 13 + 21.3j, 0, -11, 9, 0, turn=0, grip=5)
SPECIAL = Clip(
    [
        Pose(-1 + 19j, -4, 3 + 27j, 10 + 32j, -9, 8, 0.6, turn=68, open="f"),
        AIM.shifted(-2, -5).but(lean=4, turn=20),
        AIM,
        AIM.shifted(-1, 0),
        AIM.shifted(-1, -1).but(lean=9),
        Pose(18j, 12, 8 + 19j, 13 + 22j, -10, 9, 0.5, turn=-22),
    ]
)

CHARACTER = Character(
    name="welder",
    build=Build(size=1.29, shoulders=7, hips=3.2, arm=1.3, leg=1.28),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "123", 0.2), Band(0.4, "asS"), Band(1.15, "oOy", 1.2), Band(1.35, "oOy", 0.5)],
    trousers=[Band(0, "DhH", 0.3), Band(0.8, "123", loose=True), Band(1.55, "345", 1)],
    hands=hands(BIG_FIST, "oOy"),
    shoes=shoes(BOOT, "234", "0"),
    stance=STANCE,
    clips={"special": SPECIAL},
    tool=Tool(TORCH, 10),
    pack=TANKS,
)
