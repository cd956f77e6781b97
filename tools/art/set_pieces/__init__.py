"""The sprites of the example game in `examples/set-pieces`."""

from pathlib import Path

from palette import save
from sheet import write_sheet

from . import boar, car, clouds, fixtures, gear, openings, rollers, skateboard, traps
from .frames import ORIGIN


def bake(assets: Path) -> None:
    """Writes into the example's own folder, which is found from the built-in game's `assets`."""
    folder = assets.parent / "examples/set-pieces/assets/things"
    for module in (boar, car, clouds, fixtures, openings, rollers, skateboard, traps):
        for name, animations in module.sheets().items():
            write_sheet(folder / name, ORIGIN, animations)
    save(gear.strip().pixels, folder / "gear.png")
