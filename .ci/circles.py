"""Fails if any files under `src` import each other in a circle.

A name counts as coming from the file that defines it, through any re-exports. Declaring a module or re-exporting a
name is not importing it.
"""

import re
import sys
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]
USE = re.compile(r"^\s*(pub(?:\([^)]*\))? )?use ([^;<]+);", re.MULTILINE)
WRITTEN_PATH = re.compile(r"(?<![:\w])(?<!\(in )((?:[a-z_]+::)+\w+)")


@dataclass
class File:
    path: Path
    code: str
    """Its text without comments, tests and `use` lines."""
    uses: list[tuple[bool, list[str]]]
    """For each name that it uses, whether it is a re-export, and its path."""


def expand(tree: str) -> list[str]:
    """The paths in a tree such as `a::{b, c::{d, e}}`."""
    head, brace, rest = tree.strip().partition("{")
    if not brace:
        return [head.split(" as ")[0]] if head else []
    parts, depth = [""], 0
    for letter in rest.removesuffix("}"):
        depth += (letter == "{") - (letter == "}")
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [head + path for part in parts for path in expand(part)]


def read(path: Path) -> File:
    text = re.sub(r"(?m)^\s*//.*", "", path.read_text(encoding="utf-8")).split("\nmod tests {")[0]
    uses = [(bool(public), name.split("::")) for public, tree in USE.findall(text) for name in expand(tree)]
    return File(path, USE.sub("", text), uses)


def home_of(path: list[str], module: Module, files: dict[Module, File], depth: int = 0) -> Module | None:
    """The module that defines what a path names, if it is in this crate."""
    for step in path:
        if step in ("crate", "super", "self", "*"):
            module = {"crate": (), "super": module[:-1]}.get(step, module)
        elif (*module, step) in files:
            module = (*module, step)
        else:
            uses = [use for _, use in files[module].uses]
            leads = [use for use in uses if use[-1] == step]
            if not leads and re.search(
                rf"\b(struct|enum|trait|type|fn|const|static) {step}\b", files[module].code
            ):
                return module
            leads += [[*use[:-1], step] for use in uses if use[-1] == "*"]
            homes = (home_of(lead, module, files, depth + 1) for lead in leads if depth < 8)
            return next((home for home in homes if home is not None), None)
    return module


def imports(module: Module, files: dict[Module, File]) -> set[Module]:
    file = files[module]
    used = [
        use for public, use in file.uses if not public or re.search(rf"\b{re.escape(use[-1])}\b", file.code)
    ]
    paths = used + [path.split("::") for path in WRITTEN_PATH.findall(file.code)]
    own = [path for path in paths if path[0] in ("crate", "super") or (*module, path[0]) in files]
    homes = (home_of(path, module, files) for path in own)
    return {home for home in homes if home is not None and home != module}


def main() -> int:
    source = Path(__file__).parent.parent / "src"
    files = {}
    for path in source.rglob("*.rs"):
        if path.stem not in ("main", "tests"):
            parts = path.relative_to(source).with_suffix("").parts
            files[parts[:-1] if path.stem in ("mod", "lib") else parts] = read(path)
    try:
        TopologicalSorter({module: imports(module, files) for module in files}).prepare()
    except CycleError as error:
        circle = " <- ".join(str(files[module].path.relative_to(source)) for module in error.args[1])
        print(f"these files import each other in a circle: {circle}", file=sys.stderr)
        return 1
    print(f"imports: no circle among {len(files)} files")
    return 0


if __name__ == "__main__":
    sys.exit(main())
