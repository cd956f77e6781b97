"""The title lettering: STAIR climbs a flight of steps, with LAST above it and OUT set into its side."""

from collections.abc import Sequence

import numpy as np
from masks import grown, shifted
from palette import BLUE, GOLD, INK, PINK, RED, WHITE, Colour
from sprite import Sprite
from things.effects import twinkle

from .light import gradient, rim

SIZE = 272, 84
SLANT = 0.2
TREAD, RISER = 47, 6

# Outlines, then holes, as "x,y" corners on a grid 20 wide and 20 high.
LETTERS = {
    "A": ["0,20 0,5 5,0 15,0 20,5 20,20 13,20 13,15 7,15 7,20", "7,10 7,6 8,5 12,5 13,6 13,10"],
    "I": ["1,0 19,0 19,5 14,5 14,15 19,15 19,20 1,20 1,15 6,15 6,5 1,5"],
    "L": ["0,0 7,0 7,14 19,14 19,20 0,20"],
    "O": ["3,0 17,0 20,3 20,17 17,20 3,20 0,17 0,3", "7,5 13,5 13,15 7,15"],
    "R": ["0,0 17,0 20,3 20,9 17,11.5 20,14 20,20 13,20 13,15 12,14 7,14 7,20 0,20", "7,5 13,5 13,9 7,9"],
    "S": ["3,0 20,0 20,5 7,5 7,7.5 17,7.5 20,10.5 20,17 17,20 0,20 0,15 13,15 13,12.5 3,12.5 0,9.5 0,3"],
    "T": ["0,0 20,0 20,5.5 13.5,5.5 13.5,20 6.5,20 6.5,5.5 0,5.5"],
    "U": ["0,0 7,0 7,15 13,15 13,0 20,0 20,17 17,20 3,20 0,17"],
}


def _letter(name: str, width: int, height: int, face: Sequence[Colour], side: Sequence[Colour]) -> Sprite:
    """One slanted letter with a bevelled `face`, extruded by a pixel for each colour of `side`."""
    letter = Sprite(width + height // 4 + 6, height + 6)
    for number, outline in enumerate(LETTERS[name]):
        corners = [map(float, corner.split(",")) for corner in outline.split()]
        points = [(x * width / 20, y * height / 20) for x, y in corners]
        letter.polygon(points, None if number else INK)
    mask = np.array([np.roll(row, int((height - y) * SLANT)) for y, row in enumerate(letter.mask)])

    letter = Sprite(letter.width, letter.height)
    for depth in range(len(side), 0, -1):
        letter.fill(shifted(mask, (depth + 1) // 2, depth), side[depth - 1])
    gradient(letter, letter.y / height, face, mask, blend=0.6)
    letter.fill(mask & ~(shifted(mask, 0, 1) & shifted(mask, 1, 0)), WHITE)
    return letter.outlined()


def _steps() -> Sprite:
    steps = Sprite(*SIZE)
    along = steps.x + np.floor((steps.y - 80) * SLANT).astype(int) - 5
    top = 72 - along // TREAD * RISER
    body = (
        (along >= 0) & (along < 5 * TREAD + 2) & (steps.y >= np.maximum(top, 72 - 4 * RISER)) & (steps.y < 81)
    )
    gradient(steps, (steps.y - 46) / 36, [PINK[1], PINK[1], PINK[0]], body)
    joints = (steps.y % RISER == 5) | ((along + steps.y // RISER * 12) % 24 == 0)
    steps.fill(body & joints, PINK[0]).fill(body & ~shifted(body, 0, 3), PINK[2])
    return rim(rim(steps, PINK[3], 0, -1), PINK[3], -1, 0)


def draw() -> Sprite:
    logo = _steps()
    fire = [GOLD[3], GOLD[3], GOLD[2], GOLD[1], RED[3], RED[2]]
    ice = [WHITE, BLUE[4], BLUE[3], BLUE[2]]
    for step, name in enumerate("STAIR"):
        letter = _letter(name, 41, 38, fire, [RED[1], RED[1], RED[0], RED[0]])
        logo.paste(letter, 7 + step * (TREAD + 1), 27 - step * RISER)
    for word, left, top in (("LAST", 16, 2), ("OUT", 165, 57)):
        for place, name in enumerate(word):
            width, height = (19, 15) if word == "LAST" else (22, 17)
            logo.paste(_letter(name, width, height, ice, [BLUE[1], BLUE[0]]), left + place * (width + 3), top)
    logo.fill(grown(logo.mask) & ~logo.mask, INK)
    return logo.centre(twinkle(6), 244, 7).cropped()
