#!/usr/bin/env python3
"""Draws the built-in game's pictures into `assets`. Needs Pillow and NumPy.

Usage: bake.py [PACKAGE...], where a package is a folder beside this file. The default is all of them.
"""

import importlib
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent

if __name__ == "__main__":
    for package in sys.argv[1:] or sorted(path.parent.name for path in HERE.glob("*/__init__.py")):
        importlib.import_module(package).bake(HERE.parents[1] / "assets")
