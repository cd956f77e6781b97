"""The prizefighter who holds the street."""

from ..extremities import BOOT, GLOVE, hands, shoes
from ..heads import Head
from ..model import Band, Build, Character, Torso
from ..pose import Clip, Pose
from ..strikes import BARE_SWING

HEAD = Head("""
    ..YYYYYYYYYYy. .YYYYYYYYYyO.
    ..YyYyyYyyYyO. .YyYyyYyyyOO.
    ..yyOyyOyyOyO. .yyOyyOyyOOo.
    ..OOOsSSSSSSs. .OyOOyOOOOoo.
    .aOOsSSSSSWSs. .aOOOOOOOOoa.
    .aaassKKKSSKK. .ssasasasaaa.
    .sSassSW@SSKV. Sssssssssssaa
    .ssasSSssSSSSs sssSSsssssaaa
    .aassSSSSSWWSs .asssssssaaa.
    ..assSSSSSssa. .aaaaaaaaaaa.
    ..aassSKWWWWs. .sSSSssssssa.
    ...aassSSSSSs. .sSSsssssaaa.
    .....aasssas.. .............
""")
TORSO = Torso("""
    ......sssaaaass...... .......SSSssss.......
    ...SSSSSssaassSSs.... ...SSSSSSSsssssssa...
    .SSSSSSSSSsssSSSSSs.. .SSSSSSSSSaSSSsssssa.
    SSSSsSSSSSSSsSSSSSSs. SSSSsSSSSSaSSSSsassaa
    SSSssSSSSSSSaSSSSSSsa SSSssSSSSsaSSSssassaa
    sssssSSSSSSSaSSSSSssa ssssasSSssasSssaassaa
    ssssassSaSssassSaSsa. sssssaaaasasaaaasssaa
    .sssaaaaaaaasaaaaaaa. .ssSSSssssassssssaaa.
    .asssssSSSSaSSSssaa.. .asSSSssssassssssaa..
    ..assassssaaasssaa... ..asSSssssasssssaa...
    ...assaSSSSaSSSsa.... ...assssssassssaa....
    ....asassssasssaa.... ....asssssasssaaa....
    ....assSSSyYYysa..... ....assssssssaaa.....
    ....00110yYWYyO00.... ....0111111100000....
    ....0y1y0yYrryO0y.... ....0y1y1y1y0O0O0....
    ....00000OyyyOo00.... ....0000000000000....
    ....uWVVVVOOoVVvv.... ....uuVVVVVVVVvvv....
    ....uWVVVVvVVVvvv.... ....uVVVVVvVVVvvv....
""")

STANCE = Pose(19j, 10, 5 + 27j, 15 + 31j, -8, 8, crane=1)
LEAD = Pose(4 + 18j, 22, 7 + 25j, 27 + 30j, -10 + 1j, 11, face="shout", near_toe=-45)
REAR = LEAD.but(near_hand=27 + 24j, far_hand=12 + 27j, twist=-0.6, lean=28)


def _blurred(pose: Pose, *heights: int) -> Pose:
    """With the ghosts of other punches at `heights`."""
    for height in heights:
        pose = pose.trailing(12 + 27j, 19 + (27 + height) * 0.5j, 24 + height * 1j, 2.2)
    return pose.but(ghosts=tuple(26 + height * 1j for height in heights))


SPECIAL = Clip(
    [
        Pose(-2 + 16j, 18, 7 + 27j, 12 + 29j, -10, 7, 0.5, crane=-1j),
        Pose(-3 + 14j, 26, -9 + 22j, 12 + 25j, -12, 7, face="shout"),
        _blurred(LEAD, 20, 40),
        _blurred(REAR, 35, 15),
        _blurred(LEAD.but(far_hand=26 + 36j, lean=18), 27, 18),
        Pose(2 + 17j, 24, 6 + 16j, 16 + 19j, -9, 10, face="dazed"),
    ],
    4,
)

CHARACTER = Character(
    name="knuckles",
    build=Build(size=1.27, shoulders=8, hips=2.8, arm=1.4, leg=1.2),
    head=HEAD,
    torso=TORSO,
    sleeve=[Band(0, "asS")],
    trousers=[
        Band(0, "vVu", 0.6),
        Band(0.6, "OyY", 0.9),
        Band(0.72, "asS"),
        Band(1.4, "QrR", 0.2),
        Band(1.52, "45W", 0.3),
    ],
    hands=hands(GLOVE, "QrR"),
    shoes=shoes(BOOT, "45W", "Q"),
    stance=STANCE,
    clips={"special": SPECIAL, "swing": BARE_SWING},
)
