"""Patterns and wear that tiles, layers and props share."""

from collections.abc import Sequence

import numpy as np
from palette import GOLD, GREY, Colour
from raster import Paint

from .canvas import DARKER, LIGHTER, Canvas


def tile(width: int, height: int, ground: Colour | None, seed: int = 0) -> Canvas:
    return Canvas(width, height, ground, "xy", seed)


def mottle(c: Canvas, paint: Paint, wide: int, tall: int, share: float, densest: float = 0.5) -> None:
    """Dithered patches over about `share` of what is drawn."""
    noise = c.noise(wide, tall)
    edge, core = np.quantile(noise, [1 - share, 1 - share / 2])
    c.wash(paint, (noise > edge) * densest / 2 + (noise > core) * densest / 2)


def flecks(c: Canvas, paint: Paint, count: int, longest: int = 2) -> None:
    for x, y in c.spots(count):
        c.rect(x, y, c.pick(1, longest), 1, paint, c.mask)


def pebbles(c: Canvas, count: int) -> None:
    for x, y in c.spots(count):
        size = c.pick(1, 3)
        c.rect(x, y, size, 1, LIGHTER)
        c.rect(x, y + 1, size + 1, 1, DARKER)


def cracks(c: Canvas, count: int, paint: Paint = DARKER, upright: bool = False) -> None:
    for x, y in c.spots(count):
        path = [(x, y)]
        for _ in range(c.pick(3, 6)):
            along, aside = c.pick(2, 5), c.pick(-2, 2)
            x, y = (x + aside, y + along) if upright else (x + along, y + aside)
            path.append((x, y))
        c.line(path, paint)
        fork_x, fork_y = path[2]
        c.line([(fork_x + 1, fork_y + 1), (fork_x + 3, fork_y + 3)], paint)


def drips(c: Canvas, count: int, paint: Paint = DARKER, top: int = 0, bottom: int | None = None) -> None:
    """Stains that run down from somewhere between two rows and thin out."""
    for x, y in c.spots(count, top, bottom):
        length = c.pick(3, 9)
        c.rect(x, y, 1, length, paint, c.mask)
        c.rect(x + 1, y, 1, length // 2, paint, c.mask)
        c.rect(x, y + length, 1, length, paint, c.mask * 0.5)


def courses(c: Canvas, wide: int, tall: int, colours: Sequence[Colour], joint: Colour, glint: float) -> None:
    """Staggered bricks, blocks or slabs, of which the share `glint` catches the light."""
    for y in range(0, c.height, tall):
        for x in range(
            -(y // tall % 2) * (wide // 2), c.width - ("x" in c.wrap and y // tall % 2) * wide // 2, wide
        ):
            c.rect(x, y, wide, tall, joint)
            c.rect(x, y, wide - 1, tall - 1, c.choose(colours))
            if c.chance(glint):
                c.rect(x, y, c.pick(wide // 2, wide - 1), 1, LIGHTER)
            if tall > 6 and c.chance(0.4):
                c.rect(x + wide - 3, y + tall - 2, 2, 1, joint)
                c.dot(x + wide - 2, y + tall - 3, joint)


def paving(c: Canvas, wide: int, tall: int, colour: Colour, joint: Colour) -> None:
    """Courses whose joints slant away from the viewer, so that they read as a floor and not a wall."""
    courses(c, wide, tall, [colour], joint, 0.45)
    slant(c, tall)


def slant(c: Canvas, tall: int) -> None:
    """Shears each course of `tall` rows, so that its upright lines run away from the viewer."""
    c.pixels = c.pixels[c.y, (c.x + c.y % tall) % c.width]


def plating(c: Canvas, wide: int, tall: int) -> None:
    """Riveted sheets that lie flat, staggered like paving."""
    for y in range(0, c.height, tall):
        for x in range(y // tall % 2 * wide // 2, c.width, wide):
            c.rect(x, y + tall - 1, wide, 1, DARKER)
            c.rect(x - 1, y, 1, tall - 1, DARKER)
            c.rect(x, y, 1, tall - 1, LIGHTER)
            c.rect(x + 1, y, c.pick(wide // 3, wide - 2), 1, LIGHTER)
            for along in range(x + 6, x + wide - 3, 12):
                c.rect(along, y + 3, 2, 1, LIGHTER)
                c.rect(along + 1, y + 4, 2, 1, DARKER)
    slant(c, tall)


def rivets(c: Canvas, xs: Sequence[int], ys: Sequence[int]) -> None:
    for x in xs:
        for y in ys:
            c.dot(x, y, LIGHTER)
            c.dot(x + 1, y + 1, DARKER)


def ribs(c: Canvas, x: int, y: int, width: int, height: int, pitch: int) -> None:
    """Upright corrugations."""
    for left in range(x, x + width - 1, pitch):
        c.rect(left, y, 1, height, LIGHTER)
        c.rect(left + pitch // 2, y, max(1, pitch // 3), height, DARKER)


def slats(c: Canvas, x: int, y: int, width: int, height: int, pitch: int, paint: Paint = DARKER) -> None:
    for top in range(y, y + height, pitch):
        c.rect(x, top, width, 1, paint)


def hazard(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    c.rect(x, y, width, height, GREY[0])
    c.rect(x, y, width, height, GOLD[2], (c.x + c.y) % 8 < 4)


def lattice(c: Canvas, x: int, y: int, width: int, height: int, colour: Colour, chord: int = 1) -> None:
    """A zigzag truss along the longer side of a rectangle."""
    depth, length = sorted((width, height))
    zigzag = [(along, along // depth % 2 * (depth - 1)) for along in range(0, length + 1, depth)]
    if width > height:
        c.line([(x + along, y + aside) for along, aside in zigzag], colour)
        c.rect(x, y, width, chord, colour)
        c.rect(x, y + height - chord, width, chord, colour)
    else:
        c.line([(x + aside, y + along) for along, aside in zigzag], colour)
        c.rect(x, y, chord, height, colour)
        c.rect(x + width - chord, y, chord, height, colour)


def sag(left: float, right: float, y: float, drop: float) -> list[tuple[float, float]]:
    """The path of a cable that hangs between two points at one height."""
    return [(left + (right - left) * t, y + 4 * drop * t * (1 - t)) for t in np.linspace(0, 1, 17)]


def chain(c: Canvas, x: int, y: int, length: int, dark: Colour, light: Colour) -> None:
    for top in range(y, y + length, 6):
        c.rect(x - 1, top, 1, 4, light)
        c.rect(x + 1, top, 1, 4, dark)
        c.rect(x, top + 3, 1, 4, light)


def wheel(c: Canvas, x: int, y: int, radius: int, colour: Colour, spokes: int = 4, turn: float = 0) -> None:
    """An open, spoked wheel; `turn` runs from 0 to 1 between one spoke and the next."""
    c.fill(abs(c.distance(x, y) - radius + 0.6) < 1, colour)
    for spoke in range(spokes):
        angle = (spoke + turn) * 2 * np.pi / spokes
        c.line([(x, y), (x + np.cos(angle) * (radius - 1), y + np.sin(angle) * (radius - 1))], colour)
    c.disc(x, y, 1 + radius // 8, LIGHTER)
