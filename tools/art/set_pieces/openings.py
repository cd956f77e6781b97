"""What is set into a wall: a window, an aircraft's hatch and a shop's doorway."""

from palette import BLUE, BRICK, GOLD, GREEN, GREY, INK, NIGHT, RED, WHITE, WOOD, Colour
from raster import recolour
from sprite import Sprite
from things.frames import Sheet

from .frames import inked, placed

SHARDS = [
    [(4, 4), (13, 4), (9, 7), (10, 12), (6, 9), (4, 16)],
    [(17, 4), (23, 4), (23, 14), (21, 8), (18, 10)],
    [(4, 29), (4, 21), (7, 26), (10, 23), (12, 29)],
    [(16, 29), (19, 26), (20, 20), (23, 25), (23, 29)],
]


def _window(broken: bool) -> Sprite:
    window = Sprite(28, 36).rect(2, 1, 24, 31, WOOD[2]).rect(2, 1, 24, 1, WOOD[4]).rect(2, 1, 1, 31, WOOD[3])
    window.rect(3, 3, 22, 28, WOOD[0]).rect(4, 4, 20, 26, GREY[0] if broken else GOLD[2])
    if broken:
        for shard in SHARDS:
            window.polygon(shard, BLUE[3]).line(shard[1:-1], BLUE[4])
        window.rect(13, 4, 2, 4, WOOD[2]).rect(4, 16, 4, 2, WOOD[2]).line([(23, 16), (18, 19)], WOOD[2], 2)
    else:
        pane, slant = window.where(GOLD[2]), window.x + window.y
        window.fill(pane & (window.y > 22), GOLD[1], (window.y - 22) / 12)
        window.fill(pane & ((abs(slant - 20) < 3) | (slant == 25) | (abs(slant - 38) < 2)), GOLD[3])
        for x, side in ((4, 1), (23, -1)):
            window.polygon([(x, 4), (x + 5 * side, 4), (x + 3 * side, 11), (x, 15)], RED[2])
            window.line([(x + 2 * side, 4), (x + side, 11)], RED[1])
        window.rect(13, 4, 2, 26, WOOD[1]).rect(4, 16, 20, 2, WOOD[1])
    return inked(window.rect(1, 31, 26, 2, GREY[5]).rect(1, 33, 26, 2, GREY[3]))


def _rounded(x: int, y: int, width: int, height: int, radius: int, colour: Colour) -> Sprite:
    """A rectangle with round corners, on the hatch's canvas."""
    shape = Sprite(40, 60).rect(x + radius, y, width - 2 * radius, height, colour)
    shape.rect(x, y + radius, width, height - 2 * radius, colour)
    for across in (x + radius, x + width - 1 - radius):
        for down in (y + radius, y + height - 1 - radius):
            shape.disc((across, down), radius + 0.4, colour)
    return shape


def _door() -> Sprite:
    door = _rounded(5, 9, 30, 47, 4, GREY[5]).paste(_rounded(6, 10, 29, 46, 4, GREY[4]))
    door.fill(door.mask & ((door.x > 33) | (door.y > 54)), GREY[3])
    door.disc((19.5, 20.5), 7.4, GREY[2]).disc((19.5, 20.5), 6.2, INK).disc((19.5, 20.5), 5.3, BLUE[2])
    door.rect(17, 22, 7, 2, BLUE[4]).rect(19, 21, 3, 1, WHITE).line([(16, 19), (18, 17)], BLUE[4])
    door.rect(11, 33, 18, 7, GREY[2]).rect(12, 34, 16, 5, GREY[1])
    door.rect(14, 35, 12, 2, RED[2]).rect(14, 35, 12, 1, RED[3]).ball((25, 36), 2.4, GREY[3:])
    for y in (45, 48, 51):
        door.rect(13, y, 14, 1, GREY[2])
    return door.rect(5, 16, 2, 5, GREY[1]).rect(5, 43, 2, 5, GREY[1])


def _sky(frame: int) -> Sprite:
    """Repeats every 48 px, so that three steps of 16 loop."""
    sky = Sprite(48, 60, BLUE[2], wrap="x")
    sky.fill(sky.y > 26, BLUE[3], (sky.y - 26) / 22)
    cloud = Sprite(28, 10).disc((13, 7), 13.4, BLUE[4], 2.6).disc((11, 6), 10, WHITE, 2.2)
    cloud.disc((9, 4), 4.6, WHITE, 3.6).disc((16, 5), 4, WHITE, 2.6)
    for x, y in ((8, 13), (34, 29), (18, 44)):
        sky.paste(cloud, x - frame * 16, y)
    for x, y, length in ((2, 26, 16), (30, 11, 12), (14, 41, 14), (40, 22, 9), (12, 33, 10)):
        sky.rect(x - frame * 16, y, length, 1, BLUE[4])
    return sky


def _hatch(inside: Sprite, lamp: list[Colour], glowing: bool = False) -> Sprite:
    hatch = _rounded(1, 5, 38, 58, 6, GREY[1]).rect(0, 59, 40, 1, None)
    hatch.fill(hatch.mask & ((hatch.x + hatch.y) % 8 < 4), GOLD[2]).rect(1, 56, 38, 3, GREY[2])
    hatch.rect(1, 56, 38, 1, GREY[4])
    opening = _rounded(5, 9, 30, 47, 4, INK)
    hatch.paste(inked(opening))
    hatch.pixels[opening.mask] = inside.pixels[:, :40][opening.mask]
    if glowing:
        glow = recolour({GREY[5]: RED[3], GREY[4]: RED[3], GOLD[2]: RED[3], GREY[1]: RED[1]})
        hatch.fill(hatch.within((19.5, 4), 17, 10), glow, 0.5)
    return inked(hatch).paste(inked(Sprite(40, 60).ball((19.5, 3.5), 5.4, lamp, 3.2)))


def _doorway() -> Sprite:
    door = Sprite(44, 64).rect(4, 12, 36, 51, WOOD[2]).rect(4, 12, 1, 51, WOOD[3])
    door.rect(39, 12, 1, 51, WOOD[1]).rect(7, 12, 30, 49, INK).rect(8, 12, 28, 42, NIGHT[0])
    door.fill(door.where(NIGHT[0]) & (door.y > 20), WOOD[0], (door.y - 20) / 8)
    for y, goods in ((33, [RED[2], GOLD[1], GREEN[2]]), (44, [BLUE[1], BRICK[2], RED[1]])):
        door.rect(15, y, 21, 2, WOOD[1])
        for number, colour in enumerate(goods):
            door.rect(18 + number * 6, y - 4, 3, 4, colour).dot(19 + number * 6, y - 5, colour)
    door.rect(8, 52, 28, 9, WOOD[2]).fill(door.where(WOOD[2]) & door.within((22, 61), 12, 8), WOOD[3], 0.5)
    door.polygon([(8, 12), (14, 12), (14, 53), (8, 60)], BRICK[1]).line([(15, 12), (15, 53)], INK)
    door.polygon([(10, 24), (12, 23), (12, 35), (10, 37)], BLUE[3]).rect(13, 40, 1, 2, GOLD[3])
    door.rect(4, 61, 36, 2, GREY[3]).rect(4, 61, 36, 1, GREY[5])

    awning = Sprite(44, 64)
    for stripe in range(7):
        light, dark = (WHITE, GREY[4]) if stripe % 2 else (RED[2], RED[1])
        top, hem = 4.5 + stripe * 5, 1 + stripe * 6
        awning.disc((hem + 2.5, 14), 3.2, dark).rect(hem, 11, 6, 3, dark)
        awning.polygon([(int(top), 1), (int(top) + 5, 1), (hem + 5, 11), (hem, 11)], light)
    return inked(door).paste(inked(awning))


def sheets() -> dict[str, Sheet]:
    bright, dull = [*RED[2:], WHITE], RED[:2]
    return {
        "window": {"idle": placed([_window(False)], (14, 33)), "broken": placed([_window(True)], (14, 33))},
        "hatch": {
            "idle": placed([_hatch(_door(), [*GREEN[2:], WHITE])], (20, 59)),
            "warning": placed([_hatch(_door(), bright, glowing=True), _hatch(_door(), dull)], (20, 59), 8),
            "open": placed([_hatch(_sky(frame), bright) for frame in range(3)], (20, 59), 4),
        },
        "doorway": {"idle": placed([_doorway()], (22, 63))},
    }
