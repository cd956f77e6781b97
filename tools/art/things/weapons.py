"""Hand weapons. Each is drawn pointing right and turned from there."""

from raster import Point
from sprite import Sprite

from .frames import Sheet, centred, standing

PIPE = """
    ..................55W5.
    45555WW555555555535W554
    34444444444444444245443
    22222222222222222123332
    ..................2222.
"""

BAT = """
    ..............jjjjjjjj.
    H.......jjjjjjWWjjHrHHj
    HrRrRrRHHHHHHHHHHHHrHHH
    hQQQQQQhhhhhHHHHHHHQHHh
    ............hhhhhhhhhh.
"""

KNIFE = """
    ....y.......
    hHHhy5555WWW
    DDDDO44455W.
    ....O.......
"""

WRENCH = """
    .................55555.
    ................5W44444
    .RRRRRRRR555555554433..
    RrKrrrrrr444444444.....
    .QQQQQQQQ222222234455..
    ................2344443
    .................22222.
"""

# Each weapon's grid and the pixel under the hand.
WEAPONS = {"pipe": (PIPE, (3, 2)), "bat": (BAT, (3, 2)), "knife": (KNIFE, (1, 1)), "wrench": (WRENCH, (4, 3))}


def _eighths(weapon: Sprite, pivot: Point | None = None) -> list[Sprite]:
    level, slanted = weapon.turned(0, pivot), weapon.turned(45, pivot)
    return [pose.turned(quarter * 90).outlined() for quarter in range(4) for pose in (level, slanted)]


def sheets() -> dict[str, Sheet]:
    result = {}
    for name, (rows, grip) in WEAPONS.items():
        weapon = Sprite.grid(rows)
        spin = _eighths(weapon)
        result[name] = {
            "idle": standing([weapon.outlined()], sunk=1),
            "held": centred(_eighths(weapon, grip)),
            "flying": centred(spin[:1] if name == "knife" else spin[:1] + spin[:0:-1], 2),
        }
    return result
