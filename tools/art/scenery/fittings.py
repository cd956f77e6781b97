"""Props and parts of props that more than one theme uses."""

from collections.abc import Sequence

import numpy as np
from emblem import emblem
from palette import GOLD, GREY, INK, NIGHT, PINK, RED, WHITE, WOOD, Colour

from .canvas import DARKER, LIGHTER, Canvas
from .lettering import write
from .surfaces import flecks, rivets, slats

IRON = GREY[1:5]


def opening(c: Canvas, x: int, y: int, width: int, height: int, floor: Colour) -> None:
    """A dark way in, with a little light on its floor."""
    c.rect(x, y, width, height, INK)
    c.rect(x, y, width, height, floor, np.floor((c.y - (y + height - 14)) / 3) / 4)
    c.rect(x + width - 3, y + 2, 3, height - 2, floor)


def steel_doorway(frame: Colour, lamp: Colour) -> Canvas:
    c = Canvas(42, 64)
    c.box(1, 7, 40, 57, frame)
    rivets(c, (2, 38), range(10, 62, 6))
    opening(c, 5, 12, 32, 52, GREY[0])
    c.box(16, 1, 10, 6, GREY[1])
    c.ball(21, 4, 3, [lamp, lamp, WHITE], 1.5)
    return c.outlined()


def placard(lines: Sequence[str], ground: Colour, ink: Colour, width: int, legs: int = 0) -> Canvas:
    height = len(lines) * 7 + 7
    c = Canvas(width, height + 2 + legs)
    for x in (4, width - 7):
        c.post(x, height, 3, legs + 2 if legs else 0, IRON)
    c.box(1, 1, width - 2, height, ground)
    for number, words in enumerate(lines):
        write(c, words, width // 2, 5 + number * 7, ink)
    return c.outlined()


def railing(ramp: Sequence[Colour], balusters: bool = False) -> Canvas:
    """48 px of handrail that joins end to end."""
    c = Canvas(48, 22, wrap="x")
    if balusters:
        c.fill((c.x % 4 == 0) & (c.y > 2), ramp[1])
    c.pipe(0, 17 if balusters else 11, 48, 2, ramp[:-1])
    c.pipe(0, 2, 48, 3, ramp)
    for x in (11, 35):
        c.post(x, 1, 3, 21, ramp)
        c.box(x - 1, 20, 5, 2, ramp[1])
    return c


def downpipe(ramp: Sequence[Colour], width: int) -> Canvas:
    """64 px of pipe that stacks end on end."""
    c = Canvas(width + 4, 64)
    c.rect(1, 0, width + 2, 64, GREY[0])
    c.post(2, 0, width, 64, ramp)
    for y in (12, 44):
        c.rect(0, y - 1, width + 4, 6, GREY[0])
        c.post(1, y, width + 2, 4, ramp)
        c.rect(1, y, width + 2, 1, LIGHTER)
    return c


def fan(size: int, frame: int, casing: Colour, behind: Colour) -> Canvas:
    """One of four frames of a wall fan."""
    c = Canvas(size, size)
    middle, radius = size // 2, size // 2 - 4
    c.box(1, 1, size - 2, size - 2, casing)
    rivets(c, (3, size - 5), (3, size - 5))
    c.disc(middle, middle, radius + 1, DARKER)
    c.disc(middle, middle, radius, behind)
    reach = c.distance(middle, middle)
    sweep = (np.arctan2(c.y - middle, c.x - middle) * 2 / np.pi + reach / size - frame / 4) % 1
    c.fill((reach < radius) & (sweep < 0.55), GREY[1])
    c.fill((reach < radius) & (sweep < 0.18), GREY[3])
    c.ball(middle, middle, size / 12, IRON)
    return c.outlined()


def flame(c: Canvas, x: int, base: int, half: int, height: int, frame: int) -> None:
    """One of four frames of a fire."""
    across = (c.x - x) / (half + 0.5)
    phase = frame * np.pi / 2
    sway = np.sin(c.y / 2.5 + phase) * (base - c.y) / height * 1.6
    tongues = 0.72 + 0.16 * np.sin((c.x + sway) * 1.1 + phase) + 0.12 * np.sin((c.x + sway) * 0.5 - phase)
    heat = (1 - across**2) * tongues - (base - c.y) / height
    for least, colour in ((0, RED[2]), (0.13, GOLD[1]), (0.32, GOLD[2]), (0.52, GOLD[3])):
        c.fill((heat > least) & (c.y <= base) & (abs(across) < 1), colour)


def plume(frame: int, width: int, height: int, ramp: Sequence[Colour], lean: float = 0) -> Canvas:
    """One of four frames of smoke or steam that rises from the bottom centre, `lean` px aside at the top."""
    c = Canvas(width, height)
    puffs = 6
    for number in reversed(range(puffs)):
        age = (number + frame / 4) / puffs
        radius = 2 + age * height / 6
        puff = Canvas(width, height)
        x, y = width / 2 + lean * age**1.6 + np.sin(age * 11) * 2, height - 3 - age * height * 0.76
        puff.ball(x + radius * 0.5, y + 1, radius * 0.8, ramp)
        puff.ball(x - radius * 0.3, y, radius, ramp, radius * 0.85)
        puff.wash(None, np.floor((age - 0.5) * 8) / 4)
        c.paste(puff)
    return c


def drum(c: Canvas, x: int, y: int, ramp: Sequence[Colour]) -> None:
    """An oil drum, 18 by 25."""
    c.post(x, y + 2, 18, 23, ramp)
    for row in (9, 17, 23):
        c.rect(x, y + row, 18, 1, LIGHTER)
        c.rect(x, y + row + 1, 18, 1, DARKER)
    c.disc(x + 8.5, y + 2, 8, ramp[-1], 2)
    c.disc(x + 8.5, y + 2, 6, ramp[0], 1)


def crate(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    c.rect(x, y, width, 5, WOOD[3])
    c.box(x, y + 4, width, height - 4, WOOD[2])
    c.rect(x + 3, y + 7, width - 6, height - 10, WOOD[1])
    slats(c, x + 3, y + 7, width - 6, height - 10, 4)
    c.line([(x + 3, y + height - 4), (x + width - 4, y + 7)], WOOD[2], 2)


def crate_stack() -> Canvas:
    c = Canvas(54, 46)
    for box in ((1, 21, 26, 24), (28, 23, 24, 22), (12, 1, 26, 23)):
        crate(c, *box)
    return c.outlined(WOOD[0])


def gang_banner(frame: int) -> Canvas:
    """One of four frames of the gang's hanging colours."""
    cloth = Canvas(28, 52)
    cloth.polygon([(4, 3), (23, 3), (23, 50), (14, 43), (13, 43), (4, 50)], NIGHT[2])
    cloth.fill(cloth.mask & np.isin(cloth.x, (5, 22)), GOLD[1])
    cloth.rect(8, 3, 2, 40, NIGHT[3], 0.5)
    cloth.disc(14, 21, 7, PINK[1])
    emblem(cloth, 14, 27, 8, GOLD[2], WHITE)
    cloth.rect(9, 33, 11, 1, GOLD[1])
    c = Canvas(28, 52)
    sway = np.rint(np.sin(c.y / 8 - frame * np.pi / 2) * c.y / 30).astype(int)
    c.pixels = cloth.pixels[c.y, (c.x + sway) % c.width]
    c.pipe(1, 1, 26, 3, GOLD[:3])
    return c.outlined()


def graffiti() -> Canvas:
    c = Canvas(58, 42, seed=1)
    emblem(c, 29, 23, 17, PINK[2], WHITE)
    write(c, "SUMMIT", 29, 26, GOLD[2], 2, 2)
    c.outlined(NIGHT[1])
    flecks(c, DARKER, 40)
    for x in (9, 20, 37, 47):
        c.rect(x, 36, 1, c.pick(2, 6), GOLD[1])
    return c
