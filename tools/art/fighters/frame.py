"""One frame being painted, part over part. Points are complex numbers: forward + up * 1j."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from masks import grown

from .grid import CLEAR, INK, Grid

WIDTH, HEIGHT = 145, 112
ORIGIN = (72, 96)
POINTS = (np.arange(WIDTH) - ORIGIN[0] + 1j * (ORIGIN[1] - np.arange(HEIGHT))[:, None]).astype(np.complex64)
LIGHT = -0.62 + 0.78j


def heading(degrees: float) -> complex:
    return np.exp(1j * np.radians(degrees))


def snapped(point: complex) -> complex:
    return complex(np.floor(point.real + 0.5), np.floor(point.imag + 0.5))


def near(point: complex, radius: float) -> np.ndarray:
    return abs(POINTS - point) <= radius


def stamp(grid: Grid, at: complex, turn: float = 0) -> np.ndarray:
    """A layer that holds `grid` with its pivot on `at`."""
    offset = POINTS - snapped(at)
    close = abs(offset) <= np.hypot(*grid.letters.shape)
    layer = np.zeros(POINTS.shape, np.uint8)
    layer[close] = grid.sample(offset.real[close], offset.imag[close], turn)
    return layer


def over(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    return np.where(top != CLEAR, top, bottom)


def along(path: Sequence[complex]) -> tuple[np.ndarray, np.ndarray]:
    """For each pixel: how far along `path` it lies, counted in segments, and its offset from there."""
    progress, offset = np.zeros(POINTS.shape, np.float32), np.full(POINTS.shape, 999, np.complex64)
    for index, (start, end) in enumerate(pairwise(map(complex, path))):
        span = (end - start) or 0.01
        share = ((POINTS - start) / span).real.clip(0, 1)
        away = POINTS - start - share * span
        closer = abs(away) <= abs(offset) + (0.01 if index else 0)
        progress, offset = np.where(closer, index + share, progress), np.where(closer, away, offset)
    return progress, offset


def tones(ramp: str, lit: np.ndarray) -> np.ndarray:
    """Picks from a dark, middle and light letter by how far a surface faces the light, from -1 to 1."""
    dark, middle, light = map(ord, ramp)
    return np.where(lit > 0.42, light, np.where(lit < -0.3, dark, middle)).astype(np.uint8)


def facing_light(normal: np.ndarray) -> np.ndarray:
    return (normal / LIGHT).real


def strand(path: Sequence[complex], radii: Sequence[float], ramp: str) -> np.ndarray:
    """A shaded rope through `path`, with `radii` spread evenly along it."""
    progress, offset = along(path)
    radius = np.interp(progress, np.linspace(0, len(path) - 1, len(radii)), radii)
    return tones(ramp, facing_light(offset / radius)) * (abs(offset) <= radius)


def curve(start: complex, pull: complex, end: complex) -> list[complex]:
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end for t in np.linspace(0, 1, 9)]


def polygon(corners: Sequence[complex]) -> np.ndarray:
    inside = np.zeros(POINTS.shape, bool)
    for start, end in pairwise([*corners, corners[0]]):
        if start.imag != end.imag:
            share = (POINTS.imag - start.imag) / (end.imag - start.imag)
            spans = (POINTS.imag < start.imag) != (POINTS.imag < end.imag)
            inside ^= spans & (POINTS.real < start.real + share * (end - start).real)
    return inside


class Frame:
    def __init__(self) -> None:
        self.letters = np.zeros(POINTS.shape, np.uint8)

    def add(self, layer: np.ndarray, joint: np.ndarray | None = None) -> None:
        """Paints a part with its outline. Within `joint` it merges with what is already there."""
        outline = grown(layer != CLEAR)
        if joint is not None:
            outline &= ~(joint & (self.letters != CLEAR))
        self.letters[outline] = INK
        self.letters = over(layer, self.letters)

    def add_behind(self, layer: np.ndarray) -> None:
        """Paints without an outline, wherever nothing is yet."""
        self.letters = over(self.letters, layer)
