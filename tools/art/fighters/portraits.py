"""The 16 x 16 close-ups shown beside the health bars."""

import numpy as np
from masks import grown

from .frame import over
from .grid import CLEAR, INK, parse

# Each row of drawings is keyed by whose they are, each with the letter of its background.
DRAWINGS = {
    ("hero:I", "juno:v", "moss:E", "thug:1", "wrestler:Q"): """
        ...h..hH..h..D.. ....XzzzzXX..... .....yyyyOO..... ..P..P..Pp..P... .....bbyYbI.....
        .DhhDhHHhDhhDD.. .yyXzzzXXXXXX... ...yyyOyOOOOo... .PPpPPpPPppPpM.. ...bbBbyybIII...
        ..DhHhhhhhhDhDD. XyOzXXXXXzXXXX.. ..yyOyOOOOOOOo.. ..ppppppppMMM... ..bBBbbyyIIIIi..
        .DhhhDhhDhDDDD.. XOXXXXxXXXxXXXX. .oooooooooooooo. .MpMMsSSSSSSs... .bbybbbbyIIIyIi.
        .5WWWWWWWDWWWD.. zxXXXxSxXSSxSXX. .yOyOyOyOyOyOOo. ..MsSSSSSSSSSs.. .bbyyybbIIIyyIi.
        W45555555555D5.. zxXXxSxxSSSSxxX. .00XXXXXXXXXXX.. ..ssSSSSSSsSSs.. .bIyYYyyIIyYyIi.
        WDDDsKKKSSSSKK.. XxXxSKKKKSSSKKK. .00X0000zzz000.. ..KKKKKKKKKKKKK. .IIyWWKyyIyKWyi.
        .DDDSWWKKSSKKW.. XxSxSSWiKSSSiW.. .zX0XWWKzzzKWX.. .SsK0BW00KK0BWK. .IIIyWKyIIyKyIi.
        .sSDSWWIKSSIKW.. XxsxSSWIbSSSIW.. .Xx0XzzzzzzzzX.. .SasK0B0KSSK00K. .IIIIyyIIbIyIIi.
        .saDSSSSSSsSSS.. .xyxSSSSSSSsSS.. .X00XzzXzzzzXX.. .ysSSKKKSSSsKK.. .IIIIIIsSSSSIIi.
        ..sDsWWSSSaSSs.. ..xxsSPSSSSSSS.. .0010XXxxXXxx0.. .yassSSSSSaSSs.. .iIIIIsmmmmmSIi.
        ...assSSSSSSSs.. ...xassSSpppS... .00101111111110. ...asSmWWWWWm... ..iIIIsmWWWmsi..
        ...aasSSaaaSs... .....asSSSPSs... .000110XWWWX100. ...assSmWyWmS... .saiiIsSSSSSsis.
        .RRRaassSSSs.r.. ...TTtaassSs.... W5000101XXX1005. .uVaassSSSSs.V.. SSsaaiassssaasSs
        RRrrRsaaaaaaRrQ. .TyyTTtssaTTt... WGg00010101005g5 uWVV0W00W00WVVv. SSSSssaaaaassSSs
        RrrrrQWWssWWQrrQ TttyyttWWWtttE.. WGgW50000000WGg5 VVVVvsSSSSssvWvv SSSSSSSssSSSSSss
    """,
    ("knifer:E", "acrobat:E", "guard:i", "charger:F", "knuckles:Q"): """
        .MppppppM....... .YYy.......Yyy.. .....5WWW54..... .....RRWWrr..... ..YYYYYYYYYYYy..
        ..MppMMMppM..... YYyyO.....YyyyO. ...5WWW555544... ...RRRrWWrrrQ... ..YyYyyYyyYyyO..
        ..mMMMMMMMppM... yyyOpYYYYypyyOO. ..5WWW555yy444.. ..RRrrrrWWrrrQ.. ..yyOyyOyyOyyO..
        .mMMMMpppppppMM. .OOpYYYyyyypOO.. .55W5555yYOy443. .RRrrrrrW5rrrQQ. ..OOsSSSSSSSSs..
        .mMMMpmmmmmmmmM. ..YYyyyyyYyyyy.. .55555555yO4443. .RyyrrQQQQQQQQQQ .aOOsSSSSSSSWSs.
        .mMMpmKKKKKKKK.. ..yyyOySSySSyyy. .45422222222222. .yYyrQaaaaaaaaq. .aasKKKsSSSsKKK.
        .mMMMKKKKKKKKK.. .VyyVVVVSSSVVVVV .442EtTTtEEEtEE. .ryrrQsKKKSSKKq. .SassSWKKSSKVVs.
        .mMMMKyYyKKKyY.. ..VVVWWKVVVKWVV. .432tTtEEEEtEEe. .rrrrQSWWKSSKWq. .sasSSssSSSSvvs.
        .mMMMKaOyasaOa.. ..OSOVWtVSVtWVy. .332eEEEEeeEEee. .QrKrQs000SS00q. .aassSSSSWWWWSs.
        .mmMMmsSSSSSss.. ..OsOSVVSSSSVS.. .2332sSSSSSsSs.. .QrrQ555555555W5 ..assSSSSsSSaSs.
        ..mMMmWWWWWWWW5. ..OysSSSSSsSSS.. .2332sSSSSaaSs.. .qQrQ5sSSS5aSs.5 ..assSSSSSaaSSs.
        ..mmMm5WWWW5W54. ...OasSSSSSSrS.. ..221sSSSSSSSs.. ..qQQ54555555554 ..aassmWWKWWmSs.
        .W5mmm45WW5W54.. .....asSSrrrS... ...11ssSaaaas... W.WqQ5smWW5ms.4. .saassSSSSSSSSs.
        W54MMmm455554m.. ...W5WaassSsW... .tE2211ssSSs2E.. RRRrry455555544r SSsaassSSSsSSsa.
        5MpMMMMm4554MMm. .sWW5W5W5W5W5Ws. ttE233211112332E RrrrrQOWaaaWOQrr SSSSsaaassassaSs
        MpMMMMMMm44mMMmm sSSPPpSSSSSpPPSs tEE23443333y332E W55554OOWWWOO554 SSSSSSssaaaasSSs
    """,
    ("foreman:E", "captain:E", "welder:o", "marshal:Q", "master:M"): """
        .....YYYWyy..... ....WWWWWWWWW5.. ....344444332... .....221.2211... ....WW5.........
        ...YYyyYYyyyO... .WWWWWWWWyyW555. ..Q34433333322.. ....221112111... .yyyOOOyyY......
        ..YYyyyYyyyyOO.. .5WWW555yYYO554. .Qr34333333322.. 2...rRrr5rrQQ..1 ...WW5SSSSSs....
        ..YyyyyYyyyyOO.. ..4555555yO544.. .rr34353333532.. 2222222211111110 ..WW5SSSSSSSSs..
        ..yyyyyyOyyyOO.. ..0yyyyyyyyOOO0. .rQ32000000002.. .00000000000000. .WW5sSSSSSrSSs..
        yYYYYyyyyyyyyyOO ..X0011222110000 .0030yYYWWYyy0.. ..445aaaaaaaaa.. .W5WWW5SSSSSS5WW
        .DDaaaaaaaaaaa.. .XXXsxxxsSsKKKK. 0yy30OyyYYyOO0.. ..45asKKKssKKK.. .W55WWWWWsSWWWW.
        .DDsddddsSsddd.. .sSXsSWKSSSKKK.. 0yO30oOOOOOoo0.. ..4s4SWBKSsBWs.. .WSW5sKKsSSKKs5.
        .SsDsSWKSSSKWs.. .saXsSSSSSSsKs.. .0032000000002.. ..4a4SsssSSSas.. .5s5sSWrKSSrWs..
        .saDsSSSSRRRSs.. .XXXXsSSSRRSsXX. .as23433333322.. ..44asSSSSSSaS.. .55WsSssSSSsSs..
        .aDDsSDDhhDDDDD. .XzXXXzzzXXzzXX. .as23432323222.. ..4.asS55WWW55.. .45W5sSWWWaWWW..
        ..assDDDDDDDDDDW .xXzXzXXmmmXXzX. .aa23332323221.. ....as5W5aaa5W.. ..45WWWW5aa5WW..
        ..assDsmWWWhhHHR ..xXXzXzXXXzXXx. ..a12333333221.. ..jjHa5sSSSSs5H. .V445W5WWWWW5W..
        .bOaadssSSSssd.. bbIxXXXzXzXXXxbI 3hH1122222211hH. .jjHRr4rassrr4Hh VvyO455WWWWW55vN
        byOWBaaassaaBOOI yYbIxxXXXXXxxbIy 2hH2211111122hH1 jjHHjrRrrrrQjyHh vvvyO45WWWW54vvN
        IyOWOBbsDsbBOWOI OyIbbIxxXxxWbbIO 2y5HHHHHHHHHHy51 jHHHHjWrrrQWyYyh vvvvyO45WW54vvNN
    """,
}


def _framed(drawing: np.ndarray, background: str) -> np.ndarray:
    return over(drawing, np.where(grown(drawing != CLEAR), INK, ord(background)))


PORTRAITS = {
    name: _framed(drawing, background)
    for labels, text in DRAWINGS.items()
    for (name, background), drawing in zip((label.split(":") for label in labels), parse(text), strict=True)
}
