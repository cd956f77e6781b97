"""Everyone in the game, one module each."""

from importlib import import_module

HEROES = ["hero", "juno", "moss"]
ENEMIES = ["thug", "wrestler", "knifer", "acrobat", "guard", "charger"]
BOSSES = ["knuckles", "foreman", "captain", "welder", "marshal", "master"]

CAST = [import_module(f"{__name__}.{name}").CHARACTER for name in HEROES + ENEMIES + BOSSES]
