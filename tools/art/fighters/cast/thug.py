"""The punk: a mohawk, dark glasses, a studded vest and a slouch."""

from ..extremities import BOOT, FIST, hands, shoes
from ..heads import Head
from ..model import Band, Build, Character, Torso
from ..movement import walk
from ..pose import Clip, Pose

HEAD = Head(
    """
    ....P..P..P.. ......P......
    .P..Pp.Pp.Pp. .....PPp.....
    .pPpPppPpppM. .....Ppp.....
    p.ppppppMMM.. .....PpM.....
    MppMMsSSSSs.. ...sSppMsa...
    .MMsSSSSSSSs. ..sSSppMssa..
    .MssSSSSSSSs. ..sSSpMMssa..
    ..ssKKKKKKKKK ..KKsMMMsKK..
    ..Sas0B@KSKBK .SssssMsssaa.
    ..sasS00SSS0S .yasssssssaa.
    ..yasSSSSSSs. ..aassssaaa..
    ...asSKWWWK.. ...aassaaa...
    ....assSSSs.. ....asssa....
""",
    eyes=False,
)
TORSO = Torso("""
    ..uVassa.V... ...uuVVVVv...
    .uWVu0W0WuVv. .uWvvvvvvvWv.
    uVVVvsSSSsvWv uVVVVVVVVVVvv
    VVWVvSSSsSsvv VVVVVWWWVVVvv
    VVVVvSSSsSsvv VVVVWKWKWVVvv
    VVVVvsaaSaavN VVVVWWWWWVvvN
    .vVVvSSsSsvN. .vVVVW5WVVvN.
    .vVVvssassvN. .vVVVVVVVvvN.
    .vvVvSSsSvN.. ..vVvVVVvvN..
    ..NvNssasNN.. ..NvvvvvvNN..
    ..assSSssa... ..asssssssa..
    ..0W0W055W0.. ..0W0W0W0W0..
    ..ggFFFfFFf.. ..ggFFFFFFf..
    ..gFFFFfFFf.. ..gFFFfFFFf..
""")

SLOUCH = Pose(-1 + 19j, 14, -1 + 19j, 13 + 23j, -8, 7, crane=1 - 1j)
HAYMAKER = Pose(6 + 18j, 30, 28 + 28j, -2 + 24j, -9 + 3j, 11, -1, "shout", flip="n")
SPECIAL = Clip(
    [
        Pose(-2 + 18j, -10, -16 + 27j, 10 + 30j, -9, 8, 1.2),
        Pose(-4 + 19j, -24, -22 + 36j, 7 + 34j, -7, 9 + 7j, 1.2, "shout", flip="n", turn=135),
        Pose(3 + 19j, 12, 18 + 41j, 4 + 24j, -9 + 1j, 11, -0.3, "shout", flip="n", front="h").trailing(
            -16 + 38j, -2 + 54j, 17 + 43j
        ),
        HAYMAKER.trailing(2 + 48j, 29 + 50j, 29 + 30j, 3.4),
        HAYMAKER.but(lean=44, near_hand=23 + 14j, near_foot=-10 + 6j).trailing(28 + 36j, 33 + 24j, 25 + 15j),
        Pose(5 + 17j, 50, 9 + 10j, 2 + 30j, -11 + 8j, 9, -0.7, "dazed", 15, open="f"),
    ]
)

SLUG = Pose(3 + 18j, 26, -8 + 21j, 25 + 28j, -9 + 2j, 9, face="shout", crane=1 - 1j, near_toe=-45)
JAB = Clip(
    [SLOUCH.but(lean=-8, far_hand=7 + 33j, crane=0), SLUG, SLUG.but(far_hand=19 + 19j, face="normal")], 4
)

CHARACTER = Character(
    name="thug",
    build=Build(arm=0.95, leg=0.92),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "asS"), Band(1.42, "014", 0.4)],
    trousers=[Band(0, "fFg", loose=True), Band(0.9, "asS"), Band(1.08, "fFg", 0.2), Band(1.55, "012", 0.5)],
    hands=hands(FIST, "asS"),
    shoes=shoes(BOOT, "123", "0"),
    stance=SLOUCH,
    clips={"special": SPECIAL, "jab": JAB, "walk": walk(SLOUCH, 4)},
)
