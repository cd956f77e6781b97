"""Each theme's pictures by name. A theme has a module of layers and a module of props, which gathers the rest."""

from importlib import import_module

from ..canvas import Picture

THEMES = ("street", "site", "docks", "factory", "train", "temple")


def pictures(theme: str) -> dict[str, Picture]:
    return (
        import_module(f".{theme}_layers", __name__).layers()
        | import_module(f".{theme}_props", __name__).props()
    )
