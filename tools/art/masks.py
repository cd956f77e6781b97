"""Operations on whole arrays of pixels. `wrap` names the axes, x or y, whose ends are joined."""

import numpy as np


def shifted(mask: np.ndarray, right: int, down: int, wrap: str = "") -> np.ndarray:
    moved = np.roll(mask, (down, right), (0, 1))
    for axis, lines, step in (("x", moved.T, right), ("y", moved, down)):
        if axis not in wrap:
            lines[slice(step) if step >= 0 else slice(step, None)] = False
    return moved


def grown(mask: np.ndarray, wrap: str = "") -> np.ndarray:
    """With every pixel that shares an edge with it."""
    return np.any([mask, *(shifted(mask, *to, wrap) for to in ((1, 0), (-1, 0), (0, 1), (0, -1)))], axis=0)


def doubled(pixels: np.ndarray) -> np.ndarray:
    """Twice the size with diagonal edges smoothed, so that thin lines survive a turn."""
    padded = np.pad(pixels, 1)
    rows, columns = (padded[:-2, 1:-1], padded[2:, 1:-1]), (padded[1:-1, :-2], padded[1:-1, 2:])
    corner = (rows[0] != rows[1]) & (columns[0] != columns[1])
    large = pixels.repeat(2, 0).repeat(2, 1)
    for y, row in enumerate(rows):
        for x, column in enumerate(columns):
            large[y::2, x::2] = np.where(corner & (row == column), row, pixels)
    return large
