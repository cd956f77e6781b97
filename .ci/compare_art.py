"""Lists how the committed assets depart from a fresh bake. Usage: compare_art.py BAKED COMMITTED."""

import sys
from pathlib import Path

from PIL import Image

NOT_BAKED = {"game.ron", "kinds", "materials.ron", "music", "sounds"}
"""The files and folders directly in `assets` that do not come from the baker."""


def files(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def decoded(path: Path) -> object:
    with Image.open(path, formats=["PNG"]) as image:
        image.verify()
    with Image.open(path) as image:
        return image.tobytes(), image.size, image.mode, image.getpalette(), image.info


def same_picture(baked: Path, committed: Path) -> bool:
    """Pillow's Linux wheel can compress with the system's zlib, so its version does not fix a PNG's bytes."""
    try:
        return decoded(baked) == decoded(committed)
    except (OSError, SyntaxError):  # Pillow raises the latter for a bad checksum.
        return False


def main(baked: Path, committed: Path) -> int:
    fresh, kept = files(baked), files(committed)
    faults = [f"missing: {committed / name}" for name in fresh - kept]
    faults += [f"stale:   {committed / name}" for name in kept - fresh if name.parts[0] not in NOT_BAKED]
    identical = 0
    for name in fresh & kept:
        if (baked / name).read_bytes() == (committed / name).read_bytes():
            identical += 1
        elif name.suffix != ".png" or not same_picture(baked / name, committed / name):
            faults.append(f"differs: {committed / name}")

    if faults:
        print(
            f"art: {committed} does not match a fresh bake.",
            *sorted(faults),
            "Run `target/venv/bin/python tools/art/bake.py` for files that differ or are missing.",
            "Delete stale files, or list those that are not the baker's in NOT_BAKED in .ci/compare_art.py.",
            sep="\n",
            file=sys.stderr,
        )
        return 1
    print(f"art: {len(fresh)} files match a fresh bake, {identical} of them byte for byte")
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
