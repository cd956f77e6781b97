"""Packs animations into a sprite sheet and writes the RON file that describes it."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from palette import save

COLUMNS = 12


@dataclass
class Animation:
    """Frames of one size. `hands` has one (forward, up, turn) a frame, or is empty."""

    frames: list[np.ndarray]
    ticks: int = 6
    hands: list[tuple[int, int, int]] = field(default_factory=list)


def write_sheet(
    path: Path, origin: tuple[int, int], animations: dict[str, Animation], portrait: str | None = None
) -> None:
    """Writes `path` as .png and .ron, with cells cropped to what is drawn and equal frames stored once."""
    frames = {frame.tobytes(): frame for animation in animations.values() for frame in animation.frames}
    numbers = {key: number for number, key in enumerate(frames)}
    rows, columns = np.nonzero(np.any(list(frames.values()), axis=0))
    top, left = rows.min(), columns.min()
    height, width = rows.max() + 1 - top, columns.max() + 1 - left

    across = min(COLUMNS, len(frames))
    picture = np.zeros((-(-len(frames) // across) * height, across * width), np.uint8)
    for number, frame in enumerate(frames.values()):
        y, x = number // across * height, number % across * width
        picture[y : y + height, x : x + width] = frame[top : top + height, left : left + width]
    save(picture, path.with_suffix(".png"))

    lines = [
        "Sheet(",
        f'    picture: "{path.stem}.png",',
        f"    cell: ({width}, {height}),",
        f"    origin: ({origin[0] - left}, {origin[1] - top}),",
        *([f'    portrait: "{portrait}",'] if portrait else []),
        "    animations: {",
    ]
    for name, animation in animations.items():
        cells = [numbers[frame.tobytes()] for frame in animation.frames]
        hands = f", hands: {[tuple(map(int, hand)) for hand in animation.hands]}" if animation.hands else ""
        lines.append(f'        "{name}": (cells: {cells}, ticks: {animation.ticks}{hands}),')
    path.with_suffix(".ron").write_text("\n".join([*lines, "    },", ")", ""]))
