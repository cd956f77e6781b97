"""The game's font: the glyphs drawn in glyphs.txt, and accented letters composed from them."""

import unicodedata
from pathlib import Path

import numpy as np
from palette import INDEX, WHITE, save

CELL_WIDTH, CELL_HEIGHT = 8, 12
SPACE = 4
COLUMNS = 16
BELOW_BASELINE = 10
ACCENTED = [chr(code) for code in range(0xC0, 0x180)]
DOTLESS = {"i": "ı", "j": "ȷ"}

# By the Unicode name of the combining mark: shapes for letters of even and of odd width, where they differ.
MARKS_ABOVE = {
    "GRAVE ACCENT": ["##. .##"],
    "ACUTE ACCENT": [".## ##."],
    "CIRCUMFLEX ACCENT": [".##. #..#", ".###. ##.##"],
    "TILDE": [".###.# #.###.", ".##.# #.##."],
    "MACRON": ["####", "#####"],
    "BREVE": ["#....# .####.", "#...# .###."],
    "DOT ABOVE": ["##"],
    "DIAERESIS": ["##..##", "##.##"],
    "RING ABOVE": [".####. .#..#. .####.", ".###. .#.#. .###."],
    "DOUBLE ACUTE ACCENT": [".##.## ##.##."],
    "CARON": ["#..# .##.", "##.## .###."],
}
MARKS_BELOW = {"CEDILLA": "..## ###.", "OGONEK": "##. .##"}


def _mask(rows: list[str]) -> np.ndarray:
    return np.array([[pixel == "#" for pixel in row] for row in rows])


def _drawn_glyphs() -> dict[str, np.ndarray]:
    """Reads bands of glyphs: a line of characters, then their pixel rows side by side."""
    glyphs = {}
    for band in Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").split("\n\n"):
        for character, *rows in zip(*(line.split() for line in band.splitlines()), strict=True):
            glyphs[character] = _mask(rows)
    return glyphs | {"\N{LATIN CAPITAL LETTER D WITH STROKE}": glyphs["\N{LATIN CAPITAL LETTER ETH}"]}


def _compose(character: str, drawn: dict[str, np.ndarray]) -> np.ndarray:
    letter, combining = unicodedata.normalize("NFD", character)
    name = unicodedata.name(combining).removeprefix("COMBINING ")
    if name in MARKS_BELOW:
        base, mark, top = drawn[letter], _mask(MARKS_BELOW[name].split()), BELOW_BASELINE
    else:
        base, shapes = drawn[DOTLESS.get(letter, letter)], MARKS_ABOVE[name]
        mark = _mask(shapes[base.shape[1] % len(shapes)].split())
        top = max(0, base.any(axis=1).argmax() - 1 - len(mark))

    width = max(base.shape[1], mark.shape[1])
    glyph = np.zeros((CELL_HEIGHT, width), bool)
    left = (width - base.shape[1]) // 2
    glyph[:, left : left + base.shape[1]] = base
    spare = width - mark.shape[1]
    left = spare if name == "OGONEK" else spare // 2
    glyph[top : top + len(mark), left : left + mark.shape[1]] |= mark
    return glyph


_DRAWN = _drawn_glyphs()
GLYPHS = _DRAWN | {letter: _compose(letter, _DRAWN) for letter in ACCENTED if letter not in _DRAWN}


def lettering(text: str) -> np.ndarray:
    """A line of text as a mask, cropped to the rows that have ink."""
    gap = np.zeros((CELL_HEIGHT, 1), bool)
    glyphs = [gap.repeat(SPACE - 1, axis=1) if letter == " " else GLYPHS[letter] for letter in text]
    line = np.hstack([part for glyph in glyphs for part in (gap, glyph)][1:])
    inked = np.flatnonzero(line.any(axis=1))
    return line[inked[0] : inked[-1] + 1]


def bake(assets: Path) -> None:
    characters = "".join(sorted(GLYPHS))
    rows = [characters[start : start + COLUMNS] for start in range(0, len(characters), COLUMNS)]
    picture = np.zeros((len(rows) * CELL_HEIGHT, COLUMNS * CELL_WIDTH), np.uint8)
    for number, character in enumerate(characters):
        ys, xs = np.nonzero(GLYPHS[character])
        picture[ys + number // COLUMNS * CELL_HEIGHT, xs + number % COLUMNS * CELL_WIDTH] = INDEX[WHITE]
    save(picture, assets / "font.png")

    escaped = [row.replace("\\", "\\\\").replace('"', '\\"') for row in rows]
    lines = [
        "Font(",
        '    picture: "font.png",',
        f"    cell: ({CELL_WIDTH}, {CELL_HEIGHT}),",
        f"    space: {SPACE},",
        "    rows: [",
        *(f'        "{row}",' for row in escaped),
        "    ],",
        ")",
        "",
    ]
    (assets / "font.ron").write_text("\n".join(lines), encoding="utf-8")
