"""The raster that scenery is painted on: seeded chance, noise, relighting and shaded solids."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

import numpy as np
from masks import grown, shifted
from palette import (
    BLUE,
    BRICK,
    CLEAR,
    GOLD,
    GREY,
    INK,
    NIGHT,
    PINK,
    RAMPS,
    RED,
    SKIN,
    WHITE,
    Colour,
)
from PIL import Image, ImageDraw
from raster import Cover, Paint, Point, Raster, recolour

_STEPS = [step for ramp in RAMPS for step in pairwise(ramp)]
DARKER = recolour(
    {ramp[0]: INK for ramp in RAMPS}
    | {light: dark for dark, light in _STEPS}
    | {WHITE: GREY[5], BRICK[0]: RED[0], GOLD[0]: BRICK[0], SKIN[0]: BRICK[0]}
    | {BLUE[0]: NIGHT[0], PINK[0]: NIGHT[0]}
)
LIGHTER = recolour(
    {ramp[-1]: WHITE for ramp in RAMPS}
    | dict(_STEPS)
    | {INK: GREY[0], BRICK[2]: SKIN[1], RED[3]: SKIN[2], NIGHT[4]: PINK[3]}
)


class Canvas(Raster):
    """Shapes snap to whole pixels and wrap with the raster, so a tile or layer has no seam."""

    def __init__(self, width: int, height: int, ground: Colour | None = CLEAR, wrap: str = "", seed: int = 0):
        super().__init__(width, height, ground, wrap)
        self.random = Random(seed)

    def shifted(self, mask: np.ndarray, right: int, down: int) -> np.ndarray:
        return shifted(mask, right, down, self.wrap)

    def grown(self, mask: np.ndarray, steps: int = 1) -> np.ndarray:
        for _ in range(steps):
            mask = grown(mask, self.wrap)
        return mask

    def distance(self, x: float, y: float, squash: float = 1) -> np.ndarray:
        """Each pixel's distance from a point, with rows counted `squash` times."""
        across = abs(self.x - x)
        if "x" in self.wrap:
            across = np.minimum(across, self.width - across)
        return np.hypot(across, (self.y - y) * squash)

    def pick(self, low: int, high: int) -> int:
        return self.random.randint(low, high)

    def choose(self, options: Sequence):
        return self.random.choice(options)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def spots(self, count: int, top: int = 0, bottom: int | None = None) -> Iterator[tuple[int, int]]:
        for _ in range(count):
            yield self.pick(0, self.width - 1), self.pick(top, (bottom or self.height) - 1)

    def noise(self, wide: float, tall: float, octaves: int = 3) -> np.ndarray:
        """Seamless noise from 0 to 1 whose blobs measure about `wide` by `tall`."""
        total = np.zeros(self.pixels.shape)
        for octave in range(octaves):
            columns = max(1, round(self.width * 2**octave / wide))
            rows = max(1, round(self.height * 2**octave / tall))
            knots = np.array([[self.random.random() for _ in range(columns)] for _ in range(rows)])
            across = [
                np.interp(self.x[0] * columns / self.width, range(columns), row, period=columns)
                for row in knots
            ]
            down = self.y[:, 0] * rows / self.height
            total += (
                np.array([np.interp(down, range(rows), line, period=rows) for line in np.transpose(across)]).T
                / 2**octave
            )
        return (total - total.min()) / np.ptp(total)

    def wash(self, paint: Paint, cover: Cover = 1) -> None:
        """Paints over whatever is already drawn."""
        self.fill(self.mask, paint, cover)

    def band(self, y: int, *paints: Paint) -> None:
        """Full-width rows from `y` down, one for each paint."""
        for row, paint in enumerate(paints, start=y):
            self.rect(0, row, self.width, 1, paint)

    def disc(
        self, x: float, y: float, radius: float, paint: Paint, tall: float = 0, cover: Cover = 1
    ) -> None:
        """A circle, or an ellipse when `tall` gives its upright radius."""
        tall = tall or radius
        reach = int(max(radius, tall)) + 1
        ys, xs = np.mgrid[-reach : reach + 1, -reach : reach + 1]
        inside = (xs / (radius + 0.4)) ** 2 + (ys / (tall + 0.4)) ** 2 <= 1
        self.fill(inside, paint, cover, (round(x) - reach, round(y) - reach))

    def polygon(self, points: Sequence[Point], paint: Paint, cover: Cover = 1) -> None:
        self._trace(points, paint, cover, 0)

    def line(self, points: Sequence[Point], paint: Paint, width: int = 1) -> None:
        self._trace(points, paint, 1, width)

    def _trace(self, points: Sequence[Point], paint: Paint, cover: Cover, width: int) -> None:
        corners = np.floor(np.array(points) + 0.5).astype(int)
        origin = corners.min(axis=0) - width
        stencil = Image.new("1", tuple((corners.max(axis=0) - origin + width + 1).tolist()))
        path = (corners - origin).ravel().tolist()
        if width:
            ImageDraw.Draw(stencil).line(path, 1, width, "curve")
        else:
            ImageDraw.Draw(stencil).polygon(path, 1)
        self.fill(np.array(stencil), paint, cover, origin)

    def bevel(self, x: int, y: int, width: int, height: int, sunk: bool = False) -> None:
        """Relights a rectangle's edges so that it stands out from its surface, or sinks into it."""
        upper, lower = (DARKER, LIGHTER) if sunk else (LIGHTER, DARKER)
        self.rect(x, y, width, 1, upper)
        self.rect(x, y + 1, 1, height - 2, upper)
        self.rect(x, y + height - 1, width, 1, lower)
        self.rect(x + width - 1, y + 1, 1, height - 2, lower)

    def box(self, x: int, y: int, width: int, height: int, colour: Colour, sunk: bool = False) -> None:
        self.rect(x, y, width, height, colour)
        self.bevel(x, y, width, height, sunk)

    def post(self, x: int, y: int, width: int, height: int, ramp: Sequence[Colour]) -> None:
        """An upright cylinder, shaded with a ramp that runs from dark to light."""
        for step in range(width):
            self.rect(x + step, y, 1, height, _rounded(ramp, step, width))

    def pipe(self, x: int, y: int, width: int, height: int, ramp: Sequence[Colour]) -> None:
        """A level cylinder."""
        for step in range(height):
            self.rect(x, y + step, width, 1, _rounded(ramp, step, height))

    def ball(self, x: float, y: float, radius: float, ramp: Sequence[Colour], tall: float = 0) -> None:
        tall = tall or radius
        for step, colour in enumerate(ramp):
            inset = step / len(ramp)
            size = 1 - inset * 0.85
            self.disc(x - radius * inset * 0.5, y - tall * inset * 0.55, radius * size, colour, tall * size)

    def light(self, mask: np.ndarray | None = None, shade: int = 1) -> None:
        """Lights the upper left edges of a flat shape and shades the opposite ones."""
        mask = self.mask if mask is None else mask
        shaded = mask & ~(self.shifted(mask, -shade, 0) & self.shifted(mask, 0, -shade))
        lit = mask & ~(self.shifted(mask, 1, 0) & self.shifted(mask, 0, 1))
        self.fill(shaded & ~lit, DARKER)
        self.fill(lit, LIGHTER)

    def outlined(self, colour: Colour = GREY[0]) -> "Canvas":
        self.fill(self.grown(self.mask) & ~self.mask, colour)
        return self


Picture = Canvas | list[Canvas]
"""A still, or the frames of a strip."""


def _rounded(ramp: Sequence[Colour], step: int, size: int) -> Colour:
    brightness = 1 - abs((step + 0.5) / size - 0.28) / 0.72
    return ramp[min(int(brightness**1.3 * len(ramp)), len(ramp) - 1)]
