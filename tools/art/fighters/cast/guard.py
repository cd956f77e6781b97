"""The helmeted blocker with a shield on his leading arm."""

from ..extremities import BOOT, FIST, hands, shoes
from ..grid import Grid
from ..heads import Head
from ..model import Band, Build, Character, Torso
from ..pose import Clip, Pose
from ..strikes import rushing

HEAD = Head(
    """
    ....5WW554.... ....5WW554...
    ..5WWW555544.. ..5WWW55544..
    .55WW5555yy44. .55WW5555443.
    .5555555yOOy4. .55555555443.
    .4555222222222 .45555554433.
    .44432EtTTtEE. .44444444333.
    .43432Et@EEtE. .22222222221.
    .33332eEEEEEe. .34444433332.
    .2332sSSSSSs.. .23333333222.
    ..221sSSaaaS.. ...1assaa1...
    ....11sSSSs... ....asssa....
""",
    eyes=False,
)
TORSO = Torso("""
    ....EEassEE.... ....EttttEE....
    ..tt22EEEE22E.. ..tt22EEE22EE..
    .ttE233333332E. .ttE23333332EE.
    ttEE2344333y21E ttE2333333321EE
    tEEE233333yYy1E tEE23yyyyyy21EE
    EEEE2222222O21e EEE2333333221Ee
    .EEE233323332e. .EE2222222221e.
    .eEE232222221e. .eE2333333221e.
    ..eE233323321.. ..e2222222211..
    ..eE222222211.. ..e2333332211..
    ..eEEEEEeEEee.. ..eEEEEEEEeee..
    ..033005W0330.. ..03300000330..
    ..02200440220.. ..02200000220..
    ..ttEEEEeEEEe.. ..ttEEEEEEEee..
    ..tEEEEEeEEee.. ..tEEEEeEEEee..
""")
SHIELD = Grid.of(
    """
    ..5WW55..
    .5W444453
    5W4333342
    54KBcBK42
    54KbBbK42
    543333332
    544444432
    544444432
    5444y4432
    544yYO432
    54yYyOO32
    5yYyyOOo2
    544444432
    5KKyyKKO2
    5KyyKKOO2
    5yyKKyOK2
    544444432
    544444332
    .4333332.
    ..32222..
""",
    (3, 8),
)

STANCE = Pose(18j, 8, -3 + 21j, 12 + 25j, -8, 7)
BASH = Pose(6 + 18j, 24, 2 + 22j, 26 + 27j, -10 + 1j, 13, face="shout", near_toe=-45)
SPECIAL = Clip(
    [
        Pose(-2 + 17j, 0, -8 + 22j, 6 + 25j, -10, 7, 0.7),
        Pose(-4 + 15j, 12, -10 + 21j, 3 + 22j, -12, 6, 0.4, "shout"),
        rushing(BASH.but(hip=3 + 18j, far_hand=19 + 26j)),
        rushing(BASH).trailing(14 + 43j, 33 + 42j, 33 + 22j, 2),
        BASH.shifted(-1j),
        Pose(2 + 17j, 14, 21j, 16 + 24j, -9, 11),
    ],
    5,
)

CHARACTER = Character(
    name="guard",
    build=Build(size=1.08, shoulders=5.5, hips=2.4, arm=1.05, leg=1.08),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "eEt", 0.2, loose=True), Band(0.88, "123", 0.7), Band(1.2, "eEt"), Band(1.6, "012", 0.4)],
    trousers=[Band(0, "eEt", loose=True), Band(0.85, "345", 0.7), Band(1.2, "012", 0.3)],
    hands=hands(FIST, "345"),
    shoes=shoes(BOOT, "123", "0"),
    stance=STANCE,
    clips={"special": SPECIAL, "block": Clip([Pose(-2 + 15j, 18, 4 + 22j, 12 + 27j, -11, 7, crane=-1 - 1j)])},
    shield=SHIELD,
)
