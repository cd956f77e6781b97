"""Scenery: the tiles of the built-in materials, and each theme's parallax layers and props."""

from pathlib import Path

import numpy as np
from palette import save

from .canvas import Picture
from .temple_backdrop import backdrop
from .themes import THEMES, pictures
from .tiles import tiles


def bake(assets: Path) -> None:
    _save_all(tiles(), assets / "tiles")
    for theme in THEMES:
        _save_all(pictures(theme), assets / "scenery" / theme)
    _save_all({"backdrop": backdrop(assets.parent / "levels/temple.ron")}, assets / "scenery/temple")


def _save_all(named: dict[str, Picture], folder: Path) -> None:
    for name, picture in named.items():
        frames = picture if isinstance(picture, list) else [picture]
        save(np.hstack([frame.pixels for frame in frames]), folder / f"{name}.png")
