"""What parallax layers are made of: skies, clouds, mountains, skylines and foliage."""

from collections.abc import Sequence

import numpy as np
from palette import Colour
from raster import Paint, recolour

from .canvas import Canvas

SCREEN_HEIGHT = 216


def layer(width: int = 512, seed: int = 0) -> Canvas:
    """A screen-high picture that is seamless from left to right."""
    return Canvas(width, SCREEN_HEIGHT, wrap="x", seed=seed)


def fade(c: Canvas, paint: Paint, start: int, end: int) -> None:
    """Dithers what is drawn into a paint, from none at row `start` to all at row `end`."""
    c.wash(paint, np.floor((c.y - start) / (end - start) * 4 + 1) / 4)


def sky(stops: dict[int, Colour], width: int = 512, seed: int = 0) -> Canvas:
    """Bands of colour that begin at the given rows and blend through thinning scan lines."""
    c = layer(width, seed)
    for top, colour in stops.items():
        c.rect(0, top, width, SCREEN_HEIGHT, colour)
        for rise, cover in ((2, 1), (3, 0.5), (5, 0.5), (7, 0.5)):
            c.rect(0, top - rise, width, 1, colour, cover)
    return c


def stars(c: Canvas, count: int, bottom: int, dim: Colour, bright: Colour) -> None:
    for number, (x, y) in enumerate(c.spots(count, 2, bottom)):
        if number % 11 == 0:
            c.disc(x, y, 0.7, dim)
        c.dot(x, y, dim if number % 3 and number % 11 else bright)


def streak(c: Canvas, x: int, y: int, length: int, body: Colour, underside: Colour) -> None:
    """A long, thin cloud lit from below by a low sun."""
    wisps = [
        (x + c.pick(-length, length) * 0.6, y + c.pick(-4, 3), c.pick(length // 4, length // 2))
        for _ in range(7)
    ]
    for centre, row, half in sorted(wisps, key=lambda wisp: -wisp[1]):
        c.disc(centre + 3, row + 1, half, underside, 1.4)
        c.disc(centre, row, half, body, 1.4)
        c.disc(centre - half / 4, row - 2, half / 2.5, body, 1.8)


def cumulus(c: Canvas, x: int, base: int, half: int, ramp: Sequence[Colour]) -> None:
    """A heaped cloud with a flat base, in three colours from shade to light."""
    cloud = layer(c.width)
    for tier in (1, 0.55, 0.1):
        for offset in range(-half, half, 9):
            swell = 1 - abs(offset) / half
            radius = 3 + swell * c.pick(4, 10)
            centre, row = x + offset + c.pick(-3, 3), base - swell * half * 0.45 * tier - c.pick(0, 3)
            if tier > 0.5:
                cloud.disc(centre, row, radius * 1.3, ramp[2], radius)
            cloud.disc(centre + 2, row + 3, radius * 1.3, ramp[1], radius)
    cloud.fill(cloud.mask & (cloud.y > base - 7 + cloud.noise(16, 3) * 8), ramp[0])
    cloud.rect(0, base + 3, c.width, SCREEN_HEIGHT, None)
    cloud.disc(x, base + 2, half * 1.25, ramp[0], 1)
    c.paste(cloud)


def peak(
    c: Canvas,
    x: int,
    top: int,
    slope: float,
    rock: Sequence[Colour],
    snow: Sequence[Colour] = (),
    cap: int = 0,
) -> None:
    """A mountain `slope` px wider each row. `rock` and `snow` are (shade, light); `cap` is the snow's depth."""

    def spur(x: float, y: float, lean: float, bottom: float) -> list[tuple[float, float]]:
        path = [(x, y)]
        while y < bottom:
            drop = c.pick(3, 7)
            x, y = x + drop * (lean + c.pick(-9, 9) / 10), y + drop
            path.append((x, y))
        return path

    mountain = layer(c.width, c.pick(0, 999))
    left, spine, right = (spur(x, top, lean, SCREEN_HEIGHT) for lean in (-slope, 0.15, slope))
    mountain.polygon(left[::-1] + right, rock[1])
    mountain.polygon(spine[::-1] + right, rock[0])
    for ridge, lean, colour in ((left, -0.35, rock[0]), (spine, -0.7, rock[0]), (right, 0.4, rock[1])):
        for start in ridge[2:24:3]:
            gully = spur(*start, lean * slope, start[1] + c.pick(14, 34))
            widths = np.sin(np.linspace(0, np.pi, len(gully))) * c.pick(2, 7) * (-1 if ridge is right else 1)
            mountain.polygon(gully + [(gx + wide, gy) for (gx, gy), wide in zip(gully, widths)][::-1], colour)
    if snow:
        snowy = mountain.y < top + cap * (0.4 + 1.2 * mountain.noise(7, 14))
        mountain.fill(snowy, recolour(dict(zip(rock, snow))))
    c.paste(mountain)


def hills(c: Canvas, top: int, rise: int, span: int, colour: Colour, crest: Colour) -> np.ndarray:
    """Rolling ground whose skyline lies within `rise` rows below `top`. Returns that skyline."""
    skyline = top + c.noise(span, SCREEN_HEIGHT * 4)[0] * rise
    c.fill(c.y >= skyline, crest)
    c.fill(c.y >= np.minimum(skyline, np.roll(skyline, -3)) + 1.5, colour)
    return skyline


def towers(
    c: Canvas, tops: tuple[int, int], wall: Colour, side: Colour, panes: Sequence[Colour], lit: float
) -> None:
    """A row of distant office blocks whose roofs lie between two rows."""
    x = 0
    while x < c.width:
        wide, top = c.pick(4, 9) * 3 + 2, c.pick(*tops)
        if c.chance(0.5):
            c.rect(x + 4, top - 5, wide - 8, 5, wall)
            c.rect(x + 4, top - 5, 1, 5, side)
            c.rect(x + wide // 2, top - 5 - c.pick(3, 10), 1, 12, wall)
        c.rect(x, top, wide + 4, SCREEN_HEIGHT, wall)
        c.rect(x, top, 2, SCREEN_HEIGHT, side)
        for row in range(top + 4, SCREEN_HEIGHT, 4):
            share, pane = lit * c.choose([0.2, 0.5, 2.5]), c.choose(panes)
            for column in range(x + 4, x + wide, 3):
                if c.chance(share):
                    c.rect(column, row, 2, 1, pane)
        x += wide + c.pick(-2, 4)


def pine(c: Canvas, x: float, base: float, height: int, shade: Colour, light: Colour) -> None:
    c.rect(x, base - height, 1, height + 2, shade)
    for row in range(height - 6, -1, -4):
        half, y = 2 + row * 0.27, base - height + row
        c.polygon([(x, y), (x + half, y + 6), (x - half, y + 6)], shade)
        c.line([(x - 1, y + 2), (x - half, y + 5)], light)


def foliage(c: Canvas, x: int, y: int, wide: int, tall: int, ramp: Sequence[Colour]) -> None:
    """A leafy or blossoming clump: tufts in ever lighter colours, gathered toward the upper left."""
    for step, colour in enumerate(ramp):
        spread = 1 - step * 0.17
        for _ in range(wide * tall // (2 + step * 2)):
            angle, reach = c.random.uniform(0, 2 * np.pi), c.random.random() ** 0.5 * spread
            size = c.choose([0.6, 1, 2] if step < len(ramp) - 1 else [0.4, 0.6, 1])
            c.disc(
                x + np.cos(angle) * reach * wide - step,
                y + np.sin(angle) * reach * tall - step * tall / 6,
                size + 0.4,
                colour,
                size,
            )
