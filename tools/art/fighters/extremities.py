"""Hands and shoes, drawn pointing forward and coloured to order."""

from .grid import Grid, parse

FIST = """
    .SSS. ...SS.
    SSSSS .SSSS.
    sSsSs SSSSs.
    .ssa. sSSSSS
    ..... .sss..
"""
SMALL_FIST = """
    ..... ...S.
    .SSSS .SSS.
    .SSSS .SSSS
    .sSsS .sss.
    ..ssa .....
"""
BIG_FIST = """
    ..SSSS. ....SS..
    .SSSSSS .aSSSS..
    aSSSSss aSSSSs..
    aSSsSSS aSSSSSSS
    asSSsss asSSSsss
    .ssasSs .ssSSSS.
    ..aaaa. ..aass..
"""
GLOVE = """
    ...SSSS..
    W.SWSsss.
    WSSSsssss
    5Sssssssa
    5sssassaa
    4ssssaaaa
    4.ssssaa.
    ...aaaa..
"""

# Flat, then with the toe down. a, s and S are the upper; W is the sole.
SNEAKER = """
    ....... ..Ss...
    .Sss... .SssS..
    sSsSSs. WsssS..
    asssssS .WassS.
    WWWWWWW ..WassS
    ....... ...WWW.
"""
BOOT = """
    SSsss... ..Sss...
    Ssssa... .SsssS..
    sSssSSS. WssssS..
    assssssa WWassSS.
    WWWaWWWW ..Wasssa
    ........ ...WWWW.
"""
SLIPPER = """
    ...... ......
    .Ss... .Ss...
    .Sss.. .ssS..
    asssSS .WssS.
    WWWWWW ..WssS
    ...... ...WWW
"""


def hands(text: str, ramp: str) -> dict[str, Grid]:
    """A fist and an open hand. A glove has one drawing for both."""
    drawings = [Grid(hand, (len(hand) // 2, len(hand) // 2)).recoloured("asS", ramp) for hand in parse(text)]
    return {"fist": drawings[0], "open": drawings[-1]}


def shoes(text: str, ramp: str, sole: str) -> tuple[Grid, Grid]:
    return tuple(Grid(shoe, (2, 1)).recoloured("asSW", ramp + sole) for shoe in parse(text))
