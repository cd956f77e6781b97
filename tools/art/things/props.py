"""The marker ball, and the solid props that can be stood on, thrown and broken."""

from palette import BLUE, GOLD, GREY, INK, RED, WHITE, WOOD
from raster import recolour
from sprite import Sprite, polar

from .frames import Sheet, standing

CRATE_DEPTH = 13
TUMBLING_HEIGHT = 37  # The most that a crate in flight measures, inside its outline.

HAZARD = Sprite.grid("""
    ...yy...
    ..yYyy..
    ..yKKy..
    .yyKKyO.
    .yyyyyO.
    yyyKKyOO
    OOOOOOOO
""")


def _crate_side() -> Sprite:
    side = Sprite(22, 21, WOOD[2])
    for x in range(2, 22, 4):
        side.rect(x, 0, 1, 21, WOOD[1])
    side.rect(3, 3, 16, 1, WOOD[0]).rect(3, 3, 1, 15, WOOD[1])
    for offset, colour in ((2, WOOD[0]), (1, WOOD[3]), (0, WOOD[3]), (-1, WOOD[3]), (-2, WOOD[4])):
        side.line([(2, 18 + offset), (19, 2 + offset)], colour)
    side.rect(0, 0, 3, 21, WOOD[3]).rect(19, 0, 3, 21, WOOD[3]).rect(21, 0, 1, 21, WOOD[2])
    side.rect(0, 0, 22, 3, WOOD[3]).rect(0, 18, 22, 3, WOOD[3]).rect(0, 20, 22, 1, WOOD[1])
    side.rect(0, 0, 22, 1, WOOD[2]).rect(0, 1, 1, 19, WOOD[4])
    for x in (0, 19):
        for y in (0, 18):
            side.paste(Sprite.grid("443 413 332"), x, y)
    return side


def crate() -> Sprite:
    box = Sprite(24, 36, INK).rect(1, 1, 22, 13, WOOD[4]).paste(_crate_side(), 1, 14)
    for y in (4, 8):
        box.rect(1, y, 22, 1, WOOD[2])
    for x, y, length in ((7, 2, 5), (13, 6, 4), (6, 10, 3), (12, 11, 5)):
        box.rect(x, y, length, 1, WOOD[3])
    for x in (1, 19):
        box.rect(x, 1, 3, 12, WOOD[4]).rect(x + 3, 1, 1, 12, WOOD[3])
        box.dot(x + 1, 2, GREY[2]).dot(x + 1, 10, GREY[2])
    return box.rect(18, 1, 1, 12, WOOD[3]).rect(1, 13, 22, 1, GOLD[3])


def _tumbling_crate(degrees: int) -> Sprite:
    """The side turned clockwise, under the planks that run back from its upper edges."""
    side = _crate_side().turned(-degrees).cropped()
    depth = min(CRATE_DEPTH, TUMBLING_HEIGHT - side.height)
    box = Sprite(side.width, side.height + depth)
    for back in range(depth):
        batten = back < 2 or back >= depth - 2
        box.fill(side.mask, WOOD[4], at=(0, back))
        if not batten:
            box.fill(side.mask & (side.x % 5 == 3), WOOD[2], at=(0, back))
    if degrees % 90:
        box.fill(box.x > box.width // 2, recolour({WOOD[4]: WOOD[2], WOOD[2]: WOOD[1]}))
    return box.fill(side.mask, GOLD[3], at=(0, depth - 1)).paste(side, 0, depth).outlined()


def barrel() -> Sprite:
    drum = Sprite(16, 36)
    tones = [2, 2, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 2, 1, 1, 1]

    def hoop(y: float, lighter: int) -> None:
        band = drum.within((7.5, y + 1), 8.4, 4.4)
        for x, tone in enumerate(tones):
            drum.fill(band & (drum.x == x), [*RED, GOLD[3]][tone + lighter])

    for y in range(30, 5, -1):
        hoop(y + 0.5, {29: -1, 22: -1, 23: 0, 21: 1, 11: -1, 10: 1, 6: -1}.get(y, 0))
    drum.disc((7.5, 5), 8.2, GREY[4], 5.6).disc((7.5, 5), 6.9, RED[1], 4.5).disc((8, 5.6), 6.2, RED[2], 3.8)
    drum.fill(drum.where(GREY[4]) & (drum.x < 8), GREY[5]).paste(Sprite.grid("54 21"), 10, 4)
    return drum.paste(HAZARD, 4, 18).outlined()


def _rolling_barrel(degrees: int) -> Sprite:
    """The drum on its side, with the lid toward the viewer."""
    drum = Sprite(16, 27)
    for y in range(8, 19):
        drum.disc((7.5, y + 0.5), 8.2, {10: RED[3], 11: RED[1], 14: RED[3], 15: RED[1]}.get(y, RED[2]))
    drum.fill(drum.where(RED[2]) & (drum.x > 11), RED[1])
    lid = 7.5, 18.5
    drum.ball(lid, 8.2, GREY[3:]).disc(lid, 6.9, RED[0]).disc((8, 19), 6.2, RED[2])
    drum.line([polar(lid, 5, degrees + 60), polar(lid, 5, degrees + 240)], GOLD[2], 2)
    return drum.ball(polar(lid, 4, degrees - 30), 1.8, GREY[3:]).outlined()


def sheets() -> dict[str, Sheet]:
    marker = Sprite(10, 10).ball((4.5, 4.5), 5.1, [*BLUE[:4], WHITE]).outlined()
    return {
        "marker": {"idle": standing([marker])},
        "crate": {
            "idle": standing([crate()], sunk=7),
            "flying": standing(map(_tumbling_crate, (0, 45, 90, 135)), 4, sunk=7),
        },
        "barrel": {
            "idle": standing([barrel()], sunk=6),
            "flying": standing([_rolling_barrel(-degrees) for degrees in range(0, 360, 90)], 4),
        },
    }
