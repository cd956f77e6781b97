"""Heads: a drawn face and back of the head, with expressions drawn over the face."""

import numpy as np

from .grid import INK, Grid, parse

NECK_FROM_PUPIL = (-2, 4)


def _feature(text: str, pupil: tuple[int, int]) -> Grid:
    return Grid.of(text, (pupil[0] + NECK_FROM_PUPIL[0], pupil[1] + NECK_FROM_PUPIL[1]))


EYES = {
    "hurt": _feature(
        """
        .KsSSs
        SSKKSK
        SKsSSS
        """,
        (2, 1),
    ),
    "dazed": _feature(
        """
        SSSSSS
        sssSSs
        KKKSSK
        """,
        (2, 1),
    ),
}
MOUTHS = {
    "shout": _feature(
        """
        aWWW
        mmm.
        .pm.
        """,
        (1, -2),
    ),
    "hurt": _feature(
        """
        .aaa
        mWWW
        """,
        (1, -2),
    ),
    "dazed": _feature(
        """
        mm
        .s
        """,
        (0, -3),
    ),
}


class Head:
    """`text` has the face, with `@` for the top of the near pupil, and beside it the back of the head."""

    def __init__(self, text: str, skin: str = "asS", eyes: bool = True, mouth: bool = True) -> None:
        face, back = parse(text)
        row, column = np.argwhere(face == ord("@"))[0]
        face[row, column] = INK
        neck = column + NECK_FROM_PUPIL[0], row + NECK_FROM_PUPIL[1]
        self._face, self._back = Grid(face, neck), Grid(back, (back.shape[1] // 2, neck[1]))
        self._features = [features for features, shown in ((EYES, eyes), (MOUTHS, mouth)) if shown]
        self._skin = skin

    def view(self, face: str) -> Grid:
        grid = self._back if face == "back" else self._face
        for features in self._features:
            if face in features:
                grid = grid.patched(features[face].recoloured("asS", self._skin))
        return grid
