"""What is set into the floor: spikes, a manhole, a lever and a springboard."""

from palette import GOLD, GREY, INK, RED, WHITE
from sprite import Sprite, polar
from things.effects import twinkle
from things.frames import Sheet

from .frames import bent, inked, placed

HEADROOM = 18
HOLE = ".KKK. KKKKK 3KKK3"
SPIKE = """
    ...K...
    ...K...
    ..KWK..
    ..KWK..
    ..KWK..
    ..KW2K.
    .KWW3K.
    .KW53K.
    .KW53K.
    .KW532K
    KWW532K
    KW5532K
    KW5432K
    K55432K
    K54322K
    .KKKKK.
"""
TIP = "...K... ..KWK.. .KW53K. .K532K. ..KKK.."


def _plate(depth: int) -> Sprite:
    plate = Sprite(32, depth, INK).rect(1, 1, 30, depth - 2, GREY[2]).rect(1, 1, 30, 1, GREY[3])
    if depth > 8:
        edge = (plate.y >= depth - 3) & (plate.y < depth - 1) & plate.where(GREY[2])
        plate.rect(1, 1, 1, depth - 4, GREY[3]).rect(30, 1, 1, depth - 4, GREY[1])
        plate.fill(edge, GREY[0]).fill(edge & ((plate.x + plate.y) % 6 < 3), GOLD[2])
    return plate


def _spikes(depth: int, rows: list[int]) -> Sheet:
    """`rows` says how far each row of holes is from the plate's back edge."""
    holes = [(x, HEADROOM + y) for y in rows for x in (3, 10, 17, 24)]

    def cell(rising: str = "", glint: int | None = None) -> Sprite:
        sprite = Sprite(32, HEADROOM + depth).paste(_plate(depth), 0, HEADROOM)
        for x, y in holes:
            sprite.paste(Sprite.grid(HOLE), x, y - 1)
            if rising:
                sprite.paste(Sprite.grid(rising), x - 1, y + 3 - len(rising.split()))
        if glint is not None:
            for number, (x, y) in enumerate(holes):
                if (number + number // 4) % 2 == glint:
                    sprite.centre(twinkle(2), x + 2, y - 2)
        return sprite

    origin = 16, HEADROOM + depth // 2
    return {
        "idle": placed([cell()], origin),
        "warning": placed([cell(TIP, glint) for glint in (0, 1)], origin, 4),
        "active": placed([cell(SPIKE)], origin),
    }


def _lid() -> Sprite:
    lid = Sprite(28, 10).disc((13.5, 4.5), 13.2, GREY[1], 4.2).disc((13.5, 4), 13.2, GREY[4], 3.6)
    face = lid.within((13.5, 4), 11.2, 2.8)
    lid.fill(lid.where(GREY[4]) & (lid.x > 16), GREY[3]).fill(face, GREY[3])
    return inked(lid.fill(face & (lid.y % 2 == 0) & ((lid.x + lid.y) % 4 < 3), GREY[1]))


def _manhole(lid: tuple[int, int], tilt: float = 0) -> Sprite:
    hole = Sprite(64, 24).disc((19.5, 12.5), 14.4, GREY[3], 4.4)
    hole = inked(hole.fill(hole.mask & (hole.y > 12), GREY[4]))
    hole.disc((19.5, 12.5), 12.4, GREY[0], 3.4)
    hole.fill(hole.where(GREY[0]) & hole.within((19.5, 14.5), 12.4, 3.4), INK)
    cover = Sprite(64, 24).paste(_lid(), 6, 8)
    return hole.paste(bent(cover, {6: tilt, 33: -tilt}), *lid)


def _lever(degrees: int) -> Sprite:
    pivot = 12, 21
    knob = polar(pivot, 16, degrees)
    arm = Sprite(25, 28).line([pivot, knob], GREY[3], 2).line([pivot, knob], GREY[5])
    arm.ball((round(knob[0]), round(knob[1])), 2.9, [*RED[1:], WHITE])
    base = Sprite(25, 28).ball((12, 23), 5.6, GREY[1:5]).rect(0, 25, 25, 3, None)
    base.rect(5, 23, 15, 3, GOLD[1]).rect(5, 23, 15, 1, GOLD[2]).paste(Sprite.grid("Yy yO"), 11, 20)
    base.fill(base.where(GOLD[1]) & ((base.x + base.y) % 4 < 2), GREY[0])
    return inked(arm).paste(inked(base))


def _spring(coils: int, pitch: int) -> Sprite:
    spring = Sprite(24, 28).rect(3, 24, 18, 2, GREY[2]).rect(3, 24, 18, 1, GREY[4])
    for coil in range(coils):
        y = 23 - coil * pitch
        spring.line([(7, y), (16, y - pitch // 2)], GREY[2])
        spring.line([(17, y - pitch // 2), (6, y - pitch + 1)], WHITE)
    top = 20 - coils * pitch
    spring.rect(1, top, 22, 3, RED[2]).rect(2, top - 1, 20, 2, RED[3])
    return inked(spring.rect(8, top - 1, 8, 2, GOLD[3]).rect(8, top + 1, 8, 2, GOLD[1]))


def sheets() -> dict[str, Sheet]:
    return {
        "spikes": _spikes(24, [5, 17]),
        "spike_row": _spikes(6, [3]),
        "manhole": {
            "idle": placed([_manhole((0, 0))], (20, 8)),
            "rattle": placed([_manhole((-1, -2), 1.4), _manhole((1, -2), -1.4)], (20, 8), 3),
            "open": placed([_manhole((25, 1))], (20, 8)),
        },
        "lever": {"idle": placed([_lever(118)], (12, 25)), "pulled": placed([_lever(62)], (12, 25))},
        "spring": {"idle": placed([_spring(2, 3)], (12, 25)), "sprung": placed([_spring(3, 5)], (12, 25))},
    }
