"""Light within the palette: dithered gradients, glows, shadows and lit rims."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from masks import shifted
from palette import INK, RAMPS, WHITE, Colour
from raster import Point, recolour
from sprite import Sprite

DITHER = np.array([[0.125, 0.625], [0.875, 0.375]])
LIGHTER = recolour({dark: light for ramp in RAMPS for dark, light in pairwise(ramp)})
DARKER = recolour(
    {light: dark for ramp in RAMPS for dark, light in pairwise([INK, *ramp])} | {WHITE: RAMPS[0][4]}
)


def gradient(
    canvas: Sprite,
    depth: np.ndarray,
    colours: Sequence[Colour],
    mask: np.ndarray | bool = True,
    blend: float = 0.5,
) -> None:
    """Paints bands as `depth` runs from 0 to 1. `blend` is the share of each band that is dithered."""
    threshold = 0.5 + (DITHER[canvas.y % 2, canvas.x % 2] - 0.5) * blend
    bands = np.clip(np.floor(depth * (len(colours) - 1) + threshold), 0, len(colours) - 1)
    for band, colour in enumerate(colours):
        canvas.fill((bands == band) & mask, colour)


def distance(canvas: Sprite, centre: Point, across: float, down: float | None = None) -> np.ndarray:
    """0 at the centre of an ellipse and 1 on its edge."""
    return np.hypot((canvas.x - centre[0]) / across, (canvas.y - centre[1]) / (down or across))


def checker(canvas: Sprite) -> np.ndarray:
    return (canvas.x + canvas.y) % 2 == 0


def lighten(canvas: Sprite, mask: np.ndarray) -> None:
    canvas.fill(mask, LIGHTER)


def darken(canvas: Sprite, mask: np.ndarray) -> None:
    canvas.fill(mask, DARKER)


def pool(canvas: Sprite, centre: Point, across: float, down: float | None = None) -> np.ndarray:
    """The mask of an ellipse whose edge is dithered away."""
    return distance(canvas, centre, across, down) < 0.72 + 0.32 * DITHER[canvas.y % 2, canvas.x % 2]


def rim(canvas: Sprite, colour: Colour, right: int, down: int) -> Sprite:
    """Lights the edges of a sprite that face the given way."""
    return canvas.fill(canvas.mask & ~shifted(canvas.mask, -right, -down), colour)
