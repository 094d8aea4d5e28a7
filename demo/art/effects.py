"""Short-lived effects and the pieces of the HUD."""

import math

from canvas import Canvas, grid
from foliage import vine
from sheet import Clip, Sprite, still

HEART = grid("""
    .RRR...RRR.
    RwwRR.RRRRr
    RwqRRRRRRRr
    RqRRRRRRRRr
    .RRRRRRRRr.
    ..RRRRRrr..
    ...RRRrr...
    ....Rrr....
    .....r.....
""")
CORNER = grid("..kkk .kyNN kyNkk kNkKK kNkKK")


def dizzy(phase: float) -> Canvas:
    picture = Canvas()
    for i, star in enumerate((".y. ywy .y.", ".q. qwq .q.", ".C. CwC .C.")):
        angle = (phase + i / 3) * math.tau
        picture.paste(grid(star).outlined("K"), round(10.5 + math.cos(angle) * 8), round(6.5 + math.sin(angle) * 3))
    return picture


def hit(inner: float, outer: float, radius: float) -> Canvas:
    picture = Canvas()
    for i in range(8):
        cos, sin = math.cos(i * math.tau / 8 + 0.3), math.sin(i * math.tau / 8 + 0.3)
        ends = [(12 + cos * r, 12 + sin * r) for r in (inner, outer * (0.75 if i % 2 else 1))]
        picture.stroke(ends, "w" if inner < 5 else "y", radius)
    return picture.outlined("o") if radius else picture


def poof(age: float) -> Canvas:
    picture = Canvas()
    for i in range(7):
        angle, reach, size = i * math.tau / 7, 3 + math.sqrt(age) * 9, (5.8 - age * 4.4) * (1 - i % 2 * 0.2)
        picture.ball(16 + math.cos(angle) * reach, 18 + math.sin(angle) * reach * 0.8 - age * 4, size, size, "gGww")
    return picture.outlined("s")


def heart(filled: int) -> Canvas:
    empty = HEART.recoloured("Rrwq", "Kkpp")
    return empty.paste(Canvas({at: c for at, c in HEART.items() if at[0] < filled})).moved(1, 1).outlined()


def panel() -> Canvas:
    """Each edge repeats the corner's last row or column, so that it can stretch."""

    def fold(at: int) -> int:
        return min(at, 11 - at, 4)

    return Canvas({(x, y): c for y in range(12) for x in range(12) if (c := CORNER.get((fold(x), fold(y))))})


def garland() -> Canvas:
    stem = [(x, 7 + math.sin(x * 0.13) * 2) for x in range(2, 127, 2)]
    briar = vine(stem[31::-1], 1.6, "346", 2.4, 15).paste(vine(stem[31:], 1.6, "346", 2.4, 15))
    return briar.paste(grid(".RRR. RqqRr RqrRr rRRrr .rrr.").outlined(), 62, 6)


def sprites() -> list[Sprite]:
    sparks = [hit(0, 6, 2.4), hit(1, 10, 2), hit(6, 10.5, 1), hit(9, 11, 0)]
    hearts = {name: Clip([heart(filled)], 1000) for name, filled in (("full", 11), ("half", 6), ("empty", 0))}
    return [
        Sprite("dizzy", (24, 16), {"idle": Clip([dizzy(i / 8) for i in range(8)], 90)}),
        Sprite("hit", (24, 24), {"idle": Clip(sparks, 50, "Once")}),
        Sprite("poof", (32, 32), {"idle": Clip([poof(i / 5) for i in range(6)], 70, "Once")}),
        Sprite("heart", (13, 12), hearts),
        still("panel", (12, 12), panel()),
        still("garland", (128, 14), garland()),
    ]
