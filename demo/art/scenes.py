"""The novel's backgrounds, made from the parts of the title picture."""

import math
from random import Random

from canvas import Canvas, curve, grid, tone
from foliage import clump, trunk, vine
from title import BAYER, HEIGHT, WIDTH, great_tree, ridge, rimmed, sky


def glow(ramp: str, cx: int, cy: int, reach: float) -> Canvas:
    """A sky that brightens towards one point."""
    picture = Canvas()
    for y in range(HEIGHT):
        for x in range(WIDTH):
            picture[x, y] = tone(ramp, 1 - (math.hypot((x - cx) * 0.55, y - cy) + BAYER[y % 2][x % 2] * 1.8) / reach)
    return picture


def frame(rng: Random, bark: str, leaves: str, rim: str) -> Canvas:
    """Near trunks at both sides, under a roof of leaves."""
    picture = Canvas()
    for x, radius, towards in ((52, 5, 1), (266, 6, -1), (14, 12, 1), (306, 13, -1)):
        picture.paste(rimmed(trunk(x, -8, 168, radius, bark, 8), rim, towards))
    for x in range(-4, WIDTH + 12, 13):
        for layer in (1, 0):
            drop = round(abs(x - 160) ** 2 / 700) - 6 - 16 * layer + rng.randrange(-3, 4)
            picture.paste(clump(rng.randrange(11, 16), leaves, x + layer, -0.1), x, drop)
    return picture


def fireflies(rng: Random, picture: Canvas) -> Canvas:
    for _ in range(30):
        picture.paste(grid(rng.choice(("7", "7", ".4. 474 .4."))), rng.randrange(WIDTH), rng.randrange(60, 150))
    return picture


def edge() -> Canvas:
    rng = Random(5)
    picture = sky(rng).paste(ridge(rng, 113, 9, "q")).paste(ridge(rng, 125, 16, "P")).paste(ridge(rng, 143, 24, "p"))
    return fireflies(rng, picture.paste(ridge(rng, 166, 22, "K")).paste(frame(rng, "kkKKp", "kkKKpp", "P")))


def heart() -> Canvas:
    rng = Random(8)
    picture = glow("kk11uuU", 36, 26, 230)
    for _ in range(70):
        picture[rng.randrange(WIDTH), rng.randrange(100)] = rng.choice("CcG")
    picture.ellipse(36, 26, 15, 15, "C").ellipse(35, 25, 13, 13, "w").ellipse(40, 22, 3, 3, "G")
    picture.ellipse(31, 31, 2, 2, "G")
    picture.paste(ridge(rng, 120, 16, "u")).paste(ridge(rng, 138, 22, "1")).paste(great_tree(rng), -78, 4).paste(
        ridge(rng, 162, 13, "k")
    )
    for points in (
        [(-4, 170), (30, 140), (8, 110), (28, 92), (36, 104)],
        [(324, 172), (290, 146), (312, 112), (292, 98)],
    ):
        picture.paste(vine(curve(points), 5, "k1k", 4, 16))
    return fireflies(rng, picture)


def dawn() -> Canvas:
    rng = Random(3)
    picture = glow("UUccCCTTw", 160, 112, 150).ellipse(160, 106, 19, 19, "w")
    picture.paste(ridge(rng, 116, 10, "6")).paste(ridge(rng, 128, 17, "4")).paste(ridge(rng, 146, 22, "3")).paste(
        ridge(rng, 168, 14, "2")
    )
    return picture.paste(frame(rng, "bbBnN", "123456", "t"))


def scenes() -> dict[str, Canvas]:
    return {draw.__name__: draw() for draw in (edge, heart, dawn)}
