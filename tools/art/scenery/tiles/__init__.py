"""The seamless tiles that assets/materials.ron names."""

from ..canvas import Picture
from . import ground, masonry, metal, moving, rolling_stock, timber


def tiles() -> dict[str, Picture]:
    groups = (ground, masonry, metal, moving, rolling_stock, timber)
    return {name: picture for group in groups for name, picture in group.tiles().items()}
