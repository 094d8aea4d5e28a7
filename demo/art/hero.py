"""The young warden."""

import math

from canvas import Canvas, grid, grids, oval
from sheet import Clip, Sprite, actor

WAYS = ("down", "up", "right")
HEADS = dict(
    zip(
        WAYS,
        grids("""
    ..........66..  ..66..........  ...66.........
    ....RRRRR654..  ..456RRRRR....  ...456RRRR....
    ..RRooooRR4r..  ..R4ooooRRRr..  ..RR4oooooRR..
    .RRooyooRRRRr.  .RRooyyooRRRr.  .RRRRooyyooRR.
    .RoooRRRRRRRr.  .RooooooRRRRr.  .RRRRRRoooRRRR
    RRRRRRrRRRrRrr  RRoRRoRRRRRRrr  .rRRRRRRRrRRrR
    RRrRrffrRrfrRr  RRRRRRRRRRrRrr  .rRRRRrRrffrf.
    rRrfffffrfffrr  rRRrRRRRrRrRrr  .rRrRRrRfffff.
    rRffkffffkffrr  rrRrRRRRrRrrrr  .rrrRffrffkff.
    .rffkffffkffr.  .rrrrRRRrrrrr.  yyrrrfNfffkff.
    .rrqffffffqrr.  ..rrrrRRrrrr..  RRrrrrrffqfff.
    ...rNffffNr...  ....rryyrr....  Rr..rrrNffff..
"""),
        strict=True,
    )
)
BODIES = dict(
    zip(
        WAYS,
        grids("""
    ...uyyyyyou...  ...yyoRRroo...  r...oyyyyyo...
    ..UcUyyooUUu..  ..UccURoRUUu..  ...UcUUooyo...
    .UcUuwwToTuUu.  .UccUUrRrUUUu.  ..UccUUUuwT...
    .UUuuwwTTtuUu.  .UcUUUUruUUUu.  ..UcUUUUuTT...
    .ffuBByyBBuff.  .UcUuUUUUuUUu.  .UcUUuUffBy...
    ..uuTTTTttuu..  .uUUuUUUUuUuu.  .uUUuuuuTTt...
"""),
        strict=True,
    )
)
FRONT_LEGS = grids("""
    ....nn..nn....  ....nn..BB....  ....BB..nn....
    ....BB..BB....  ....nn........  ........nn....
    ..............  ....BB........  ........BB....
""")
SIDE_LEGS = grids("""
    .....BBnn.....  ...BBB..nn.n..  ...nnn..BB.B..
    .....bbBBB....  ...bb....nnB..  ...BB....BBb..
    ..............  ..............  ..............
""")
AIM = {"down": (0, 1), "up": (0, -1), "right": (1, 0)}
SIZE = 48
HAND = (24, 24)


def figure(way: str, step: int = 0, nod: int = 0, blink: bool = False) -> Canvas:
    """The warden, with her feet at y = 32. Steps 1 and 2 are the two strides."""
    hop = -1 if step else 0
    head = HEADS[way].moved(0, 0)
    if blink:
        head.update({at: "f" for at, colour in head.items() if colour == "k" and at[1] == 8})
    legs = (SIDE_LEGS if way == "right" else FRONT_LEGS)[step]
    body = Canvas().paste(legs, 0, 18 + hop).paste(BODIES[way], 0, 12 + hop).paste(head, 0, hop + nod)
    return body.moved(17, 11).outlined()


def standing(picture: Canvas) -> Canvas:
    return picture.shadowed(24, 31, 7, 3)


def sword(angle: float) -> Canvas:
    def at(reach: float, aside: float = 0) -> tuple[float, float]:
        cos, sin = math.cos(angle), math.sin(angle)
        return HAND[0] + cos * reach - sin * aside, HAND[1] + sin * reach + cos * aside

    blade = Canvas().stroke([at(9), at(17)], "G", 1.5, 0.8).stroke([at(9), at(18)], "w")
    blade.stroke([at(8, -2.5), at(8, 2.5)], "y").paste(grid("ff ff"), *(round(v) - 1 for v in at(6)))
    return blade.outlined()


def trail(start: float, end: float, depth: float) -> Canvas:
    """The crescent that the blade leaves between two angles, thickest near the blade."""
    arc = Canvas()
    for x, y in oval(*HAND, 20, 20):
        dx, dy = x + 0.5 - HAND[0], y + 0.5 - HAND[1]
        share = (math.atan2(dy, dx) - start) % math.tau / (end - start)
        inset = 20 - math.hypot(dx, dy)
        if share <= 1 and inset < depth * share:
            arc[x, y] = "w" if inset < depth * share * 0.55 else "C" if inset < depth * share * 0.85 else "c"
    return arc


def attack(way: str) -> Clip:
    dx, dy = AIM[way]
    aim = math.atan2(dy, dx)
    frames = []
    for turn, lunge, sweep, depth in ((-1.7, -1, 0, 0), (0.1, 2, 1.7, 8), (1.1, 2, 2.2, 7), (1.3, 1, 0.9, 2)):
        arms = trail(aim + turn - sweep, aim + turn, depth) if sweep else Canvas()
        arms.paste(sword(aim + turn))
        body = figure(way, step=int(lunge > 1))
        whole = arms.paste(body) if way == "up" or math.sin(aim + turn) < -0.5 else body.paste(arms)
        frames.append(standing(whole.moved(dx * lunge, dy * lunge)))
    return Clip(frames, [60, 50, 70, 100], "Once")


def clips(way: str) -> dict[str, Clip]:
    rest, low = figure(way), figure(way, nod=1)
    return {
        "idle": Clip([standing(f) for f in (rest, low, rest, figure(way, blink=True), low)], [600, 500, 500, 110, 500]),
        "walk": Clip([standing(figure(way, step)) for step in (1, 0, 2, 0)], 120),
        "attack": attack(way),
    }


def sprites() -> list[Sprite]:
    return [actor("hero", (SIZE, SIZE), {way: clips(way) for way in WAYS})]
