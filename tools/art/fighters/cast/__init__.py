"""Everyone in the game, one module each."""

from . import hero, thug

CAST = [module.CHARACTER for module in (hero, thug)]
