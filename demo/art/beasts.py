"""The fox and the bramble boar."""

from canvas import Canvas, grid, grids
from hero import AIM, WAYS
from sheet import Clip, Sprite, actor

FOX = dict(
    zip(
        WAYS,
        grids("""
    .b........b.  .b........b.  .......b...b...
    .bb......bb.  .bb......bb.  .......bb..bb..
    .oTo....oTo.  .ooR....Roo.  .......oTo.oR..
    .oToyyyooTR.  .oooyyyoooR.  .......oTyyyoo.
    .ooyyoooooR.  .ooyyoooooR.  ......Rooyooooo
    oookooookooR  oooooooooRRR  ......Roooookoo...
    wwokooookowT  wRooooooRRRT  .oyyyoRwwoookooook
    .wwwwkkwwwT.  .TRRRRRRRRT.  ooyooooRwwwwwwwwT.
    ...TwwwwT...  ...oyyooR...  ooooooooRTwwTT....
    ..RoTwwToR..  ..ooyoooRR..  RooRRoooowwT......
    ..RooTTooR..  ..RoooooRR..  .RRRrRRRoTT.......
"""),
        strict=True,
    )
)
UPRIGHT_TAIL = grid("..w.. .www. .wwT. oTwTR oyooR oooRR .oRR. ..R..")
SIDE_TAIL = grid("ww..... wwwT... wwToo.. .Tooyo. .Roooo. ..RRooo ....RRR")
BOAR = dict(
    zip(
        WAYS,
        grids("""
    ........7.........  ........7.........  ........7....7..........
    ...7...464...7....  ...7...464...7....  ...7...46...46..7.......
    ...64.34543.46....  .B.64.34543.46..B.  ...64.3454.3454.64......
    ..345434R4434543..  .BB45434R443454BB.  ..345445R44454434543....
    7434R443443344R347  743454434433444347  7.3445443344R44344R3.B..
    .3343323322333332.  .334R445543R454332.  4434R33223343323332BBn..
    BB2232BnnnnB2322BB  .2334434433443322.  .23332BB2233B2232BBnqn..
    BqnBBnnNNNnnnBBnqB  .B22332332332232b.  .B232BnnBB22nnB2BnnnnnB.
    .BqBnnnNNnnnnnBqB.  BBnB22nB22BB22BBbb  BBn2BnnNnnBnnnnBnnNNnnnB
    .BBnkknnnnnnkknBb.  BnnnBnnnBBnnBBBBbb  BnnnnnNNnnnnnnnBnnNkkknnB.w.
    .BBnRykBnnBkyRnBb.  BnnNNnnnnBnnnnBBbb  BnnnnnnnnnnnnnBBnnnnRynnnnwqq
    wBBnnnBqqqqBnnnBbw  BnnNnnnntnnnnnBBbb  BBnnnBnnnnnnnnBbBnnnnnnnnwwqP
    wwBBnnqqqqqqnnBbww  BBnnnnntbtnnnBBBbb  bBBnBBBnnnnnBBBbBBnnnnnwwwBqP
    .wwTBBqkqqkqBBTww.  bBBnnnnnbtnnBBBbbb  bBBBBbBBBBBBBBBbbBBBBBkTTBBP.
    ..bTTbPPPPPPbTTb..  .bBBBBBBbbBBBBbbb.  .bBBbbbbbbbbbBBbbbbBBBBbbb...
    ...bbbbbbbbbbbb...  ..bbbbbbbbbbbbbb..  ..bbbbbbbbbbbbbbb............
"""),
        strict=True,
    )
)


def legs(columns: tuple[int, ...], top: int, step: int, sideways: bool, leg: Canvas) -> Canvas:
    """Legs that scissor when seen from the side and lift in turn when seen from an end. `step` is -1, 0 or 1."""
    picture = Canvas()
    for i, x in enumerate(columns):
        swing = step * (1 if i % 2 else -1)
        picture.paste(leg, x + (swing if sideways else 0), top - (swing > 0) * (1 if sideways else 2))
    return picture


def fox(way: str, step: int, wag: int) -> Canvas:
    hop = -abs(step)
    paw = grid("RR RR bb")
    if way == "right":
        body = legs((1, 8), 10 + hop, step, True, paw).paste(SIDE_TAIL, -5, 1 + wag + hop).paste(FOX[way], 0, hop)
        return body.moved(9, 6).outlined().shadowed(15, 19, 8, 2.5)
    body = legs((3, 7), 10 + hop, step, False, paw).paste(FOX[way], 0, hop).outlined()
    tail = UPRIGHT_TAIL.outlined()
    body = body.paste(tail, 5 + wag * 2, 6 + hop) if way == "up" else tail.moved(10 + wag, 3 + hop).paste(body)
    return body.moved(10, 6).shadowed(16, 19, 6, 2.5)


def boar(way: str, step: int = 0, crouch: int = 0, lunge: int = 0) -> Canvas:
    sideways = way == "right"
    body = legs((2, 6, 12, 16) if sideways else (3, 12), 15, step, sideways, grid("BBb BBb BBb sSs"))
    body = body.paste(BOAR[way], 0, crouch - abs(step)).outlined().moved(10 if sideways else 15, 12)
    dx, dy = AIM[way]
    if lunge > 0:
        for back, aside, size in ((0, -9, 0.8), (1, 10, 1), (4, 4, 0.6)):
            x, y = 24 - dx * (15 + back) + dy * aside, 26 - dy * (7 + back) + dx * aside * 0.3
            radius = 1.5 + lunge / 3 * size
            body = Canvas().ball(x, y, radius, radius, "tTw").outlined("N").paste(body)
    return body.shadowed(23 if sideways else 24, 30, 13 if sideways else 10, 3.5).moved(dx * lunge, dy * lunge)


def fox_clips(way: str) -> dict[str, Clip]:
    return {
        "idle": Clip([fox(way, 0, wag) for wag in (0, 1, 0, -1)], 220),
        "walk": Clip([fox(way, step, step) for step in (1, 0, -1, 0)], 100),
    }


def boar_clips(way: str) -> dict[str, Clip]:
    charge = [boar(way, 0, 1, -2), boar(way, 1, 0, 4), boar(way, -1, -1, 7), boar(way, 0, 0, 2)]
    return {
        "idle": Clip([boar(way), boar(way, crouch=1)], 420),
        "walk": Clip([boar(way, step) for step in (1, 0, -1, 0)], 130),
        "attack": Clip(charge, [160, 60, 110, 110], "Once"),
    }


def sprites() -> list[Sprite]:
    return [
        actor("fox", (32, 24), {way: fox_clips(way) for way in WAYS}),
        actor("monster", (48, 48), {way: boar_clips(way) for way in WAYS}),
    ]
