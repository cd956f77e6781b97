"""The font, and the sheets of everything that is not a fighter: props, weapons, pick-ups and effects."""

from pathlib import Path

from . import effects, font, frames, pickups, projectiles, props, weapons


def bake(assets: Path) -> None:
    font.bake(assets)
    for module in (props, weapons, pickups, projectiles, effects):
        frames.write(assets / "things", module.sheets())
