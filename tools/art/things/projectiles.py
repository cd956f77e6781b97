"""Things that are fired or thrown, all moving right."""

import math

from palette import BLUE, CLEAR, GOLD, GREY, RED, WHITE, WOOD
from sprite import Sprite, polar

from .frames import Sheet, centred, standing

FIRE = [RED[2], GOLD[1], GOLD[2], GOLD[3], WHITE]
ENERGY = [BLUE[1], BLUE[2], BLUE[3], BLUE[4], WHITE]
PHASES = [frame * math.tau / 4 for frame in range(4)]

DARTS = [
    "RR.....55.... .rr3y555WW55W ..Q2O4444443. .......33....",
    ".......55.... .rR3y55555WWW RrQ2O4444443. r......33....",
]
BULLETS = [".....OyYYW. r.OOyYWWWWW .....OyYYW.", "...rOOyYYW. .OyyYYWWWWW ...rOOyYYW."]
HARPOON = """
    .................55.......
    ..................555W....
    44jjjjjjjjjjjjrRrR45555WWW
    23hhhhhhhhhhhhQQQQ3444443.
    ..................3333....
    .................33.......
"""


def _comet(ramp: list, radius: float, flutter: float, phase: float) -> Sprite:
    """A round head and three flickering tails, in nested layers from cool to hot."""
    sprite = Sprite(27, 21)
    head = 23 - radius, 10
    for layer, colour in enumerate(ramp):
        size = radius - layer * radius / 5.6
        x = head[0] + layer * 0.4
        sprite.disc((x, 10), size, colour)
        for side in (-1, 0, 1):
            beat = phase + side * 2.1
            length = (head[0] - 3 - abs(side) * 2 + 2.5 * math.sin(beat)) * (1 - layer / 5.5)
            for step in range(16):
                along = step / 16
                y = 10 + side * size * (0.55 + along * 0.2) + flutter * along * math.sin(along * 5 - beat)
                sprite.disc((x - along * length, y), size * 0.45 * (1 - along) + 0.4, colour)
    return sprite


def _wave(phase: float) -> Sprite:
    sprite = _comet(ENERGY, 8.4, 0, phase)
    for side in (0, 180):
        start = side - math.degrees(phase) / 2
        sprite.line([polar((15, 10), 6.6, start + step * 15) for step in range(5)], WHITE)
    return sprite.outlined(BLUE[0])


def _harpoon(phase: float) -> Sprite:
    sprite = Sprite(42, 8)
    sprite.line([(x, 4 + math.sin(x * 0.8 + phase) * (8 - x) / 4) for x in range(9)], WOOD[4])
    return sprite.centre(Sprite.grid(HARPOON).outlined(), 21, 4)


def _shock(phase: float) -> Sprite:
    """Slabs of floor thrown up behind a crescent of air."""
    sprite = Sprite(27, 21)
    front = sprite.within((12, 14), 13.4, 14.4) & (sprite.x > 10)
    for colour, reach in ((WHITE, 13.4), (GOLD[2], 11.6), (CLEAR, 9)):
        sprite.fill(front & sprite.within((12, 14), reach, 14.4 - (13.4 - reach) / 5), colour)
    for x, tall, lag in ((3, 4, 4), (8, 8, 2), (15, 11, 0)):
        top = 20 - tall - 2 * math.sin(phase + lag)
        slab = Sprite(27, 21).polygon([(x - 3, 20), (x - 1, top + 2), (x + 3, top), (x + 4, 20)], GREY[2])
        slab.polygon([(x - 3, 20), (x - 1, top + 2), (x + 2, top), (x, 20)], GREY[4])
        sprite.paste(slab.line([(x - 1, top + 2), (x + 3, top)], GREY[5]).outlined(), -1, -1)
    for x, y, lag in ((1, 9, 0), (7, 3, 2.5)):
        sprite.paste(Sprite.grid("54 32"), x, y + 2 * math.sin(phase + lag))
    return sprite.outlined()


def sheets() -> dict[str, Sheet]:
    animations = {
        "dart": centred([Sprite.grid(rows).outlined() for rows in DARTS], 3),
        "bullet": centred([Sprite.grid(rows).outlined(RED[0]) for rows in BULLETS], 2),
        "flame": centred([_comet(FIRE, 6.4, 2.4, phase).outlined(RED[0]) for phase in PHASES], 3),
        "harpoon": centred(map(_harpoon, PHASES), 3),
        "wave": centred(map(_wave, PHASES), 3),
        "shock": standing(map(_shock, PHASES), 3, sunk=1),
    }
    return {name: {"idle": animation, "flying": animation} for name, animation in animations.items()}
