"""Things with no firm shape: smoke, gas and fire."""

import math

from palette import GREEN, GREY, RED, WHITE
from sprite import Sprite
from things.frames import Sheet
from things.projectiles import FIRE, PHASES

from .frames import placed

# Each billow is px right of the middle, px above the floor, and a radius.
SMOKE = [
    (0, 39, 8),
    (-8, 33, 8),
    (8, 32, 8),
    (-9, 20, 8),
    (9, 19, 8),
    (0, 25, 10),
    (-8, 8, 8),
    (8, 7, 8),
    (0, 10, 9),
]
GAS = [(-7, 18, 8), (6, 17, 8), (-15, 9, 8), (15, 9, 8), (-5, 7, 8), (6, 7, 8)]
SKULL = ".GGGGG. GGGGGGG GffGffG GffGffG GGGfGGG .GGGGG. .GfGfG."


def _puff(frame: int) -> Sprite:
    spread, swell = ((0.7, 0.75), (0.9, 0.95), (1, 1.05), (1.1, 0.72), (1.2, 0.42))[frame]
    puff = Sprite(44, 58)
    for x, up, radius in SMOKE:
        centre = 22 + x * spread, 32 - (up - 22) * spread - max(0, frame - 2)
        puff.ball(centre, radius * swell, [GREY[4], GREY[5], WHITE][: 3 - frame // 4])
    return (
        puff.fill(puff.mask, None, 0.5).padded(1)
        if frame == 4
        else puff.outlined(GREY[2 if frame > 2 else 1])
    )


def _gas(phase: float) -> Sprite:
    gas = Sprite(52, 32)
    for number, (x, up, radius) in enumerate(GAS):
        beat = phase + number * 2.2
        centre = 26 + x + 1.3 * math.cos(beat), 28 - up + math.sin(beat)
        gas.ball(centre, radius + 0.5, GREEN[1:], radius - 0.5)
    core = gas.within((25, 16), 15, 8)
    gas.fill(((gas.x + gas.y) % 2 == 0) & ~(core & (gas.y % 2 == 0)), None)
    return gas.centre(Sprite.grid(SKULL).outlined(GREEN[0]), 26, 16 + math.sin(phase))


def _fire(phase: float) -> Sprite:
    fire = Sprite(26, 32)
    for layer, colour in enumerate(FIRE[:4]):
        size = 1 - layer * 0.22
        for x, tall, wide, lag in ((-6, 15, 4.6, 2.2), (6, 17, 4.6, 4.3), (0, 23, 6.2, 0)):
            height = (tall + 3 * math.sin(phase + lag)) * size
            for step in range(24):
                along = step / 24
                sway = 2.4 * along * math.sin(along * 5 - phase + lag)
                centre = 12.5 + x * (1 - layer * 0.14) + sway, 27 - height * along
                fire.disc(centre, wide * size * (1 - along) ** 0.9 + 0.2, colour, 2.6 * (1 - along) + 0.6)
    rise = phase / math.tau
    for x, y in ((4, 9 - rise * 7), (20, 8 - (rise + 0.5) % 1 * 7)):
        fire.rect(x, y, 1, 2, FIRE[2])
    return fire.outlined(RED[0])


def sheets() -> dict[str, Sheet]:
    return {
        "puff": {"idle": placed(map(_puff, range(5)), (23, 54), 4)},
        "gas": {"idle": placed(map(_gas, PHASES), (26, 27), 10)},
        "fire": {"idle": placed(map(_fire, PHASES), (14, 29), 5)},
    }
