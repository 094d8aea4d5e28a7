"""The title picture: the warden and her fox look across the forest at the great thorn tree."""

import math
from random import Random

import beasts
import hero
from canvas import Canvas, Point, curve, grid, oval, tone
from foliage import clump, trunk, vine
from palette import SHADOW

SIZE = WIDTH, HEIGHT = 320, 180
BAYER = ((0, 2), (3, 1))
TREE_X = 238


def sky(rng: Random) -> Canvas:
    """Bands of dusk, dithered only where two meet."""
    picture = Canvas()
    for y in range(HEIGHT):
        for x in range(WIDTH):
            glow = (y + BAYER[y % 2][x % 2] * 1.8 - abs(x - 150) ** 2 / 2200) / 118
            picture[x, y] = tone("KKKppPPqfT", glow)
    for i in range(46):
        star = grid(".P. PwP .P.") if i % 9 == 0 else grid(rng.choice("TqP"))
        picture.paste(star, rng.randrange(WIDTH), rng.randrange(50))
    picture.ellipse(140, 104, 21, 21, "T").ellipse(140, 104, 18, 18, "w")
    for x, y, length, colours in ((40, 70, 34, "pq"), (108, 90, 26, "Pf"), (132, 72, 22, "pq"), (16, 88, 22, "Pf")):
        cloud = Canvas().ellipse(x, y, length, 1.8, "x").ellipse(x - 6, y - 2, length / 2, 2.6, "x")
        picture.paste(cloud.recoloured("x", colours[1]), 2, 1).paste(cloud.recoloured("x", colours[0]))
    return picture


def ridge(rng: Random, level: int, tall: int, colour: str) -> Canvas:
    """A rolling line of firs in silhouette."""
    picture = Canvas()
    ground = [round(level + math.sin(x / 41 + level) * 3 - abs(x - 140) ** 2 / 2600) for x in range(WIDTH)]
    for x, top in enumerate(ground):
        picture.rect(x, top, 1, HEIGHT - top, colour)
    for x in range(0, WIDTH, tall // 3 + 1):
        height = rng.randrange(tall // 2, tall + 1)
        left = x + rng.randrange(3)
        for row in range(height + 3):
            half = round(row * 0.24 + row % 4 * 0.45 * (row > 3))
            picture.rect(left - half, ground[x] - height + row, half * 2 + 1, 1, colour)
    return picture


def rimmed(picture: Canvas, colour: str, dx: int) -> Canvas:
    """Lights the edge that faces the sun, which lies towards `dx`."""
    return picture.paste(Canvas({(x, y): colour for x, y in picture if (x + dx, y) not in picture}))


def great_tree(rng: Random, bark: str = "kKpP", leaves: str | None = "kKKppr", face: str = "awake") -> Canvas:
    """`bark` runs from its shadow to its rim of light. With no `leaves` it is bare."""
    picture = Canvas()
    limbs: list[list[Point]] = [
        [(-8, 98), (-34, 96), (-44, 76), (-62, 84), (-66, 72)],
        [(8, 98), (36, 98), (46, 78), (66, 88), (74, 74)],
        [(-6, 88), (-18, 66), (-40, 56)],
        [(6, 88), (18, 66), (42, 54)],
        [(-10, 134), (-34, 146), (-48, 126), (-62, 136), (-72, 124)],
        [(10, 134), (34, 146), (50, 124), (70, 134)],
    ]
    for limb in limbs:
        picture.paste(vine(curve([(TREE_X + x, y) for x, y in limb]), 5.5, "kKk", 4, 17))
    bole = trunk(TREE_X, 62, 148, 16, "kkKKp", 10)
    for (x, y), colour in bole.items():
        waist = 1 + ((y - 104) / 44) ** 2 * 0.4
        picture.rect(round(TREE_X + (x - TREE_X) * waist + math.sin(y / 9) * 2), y, 2, 1, colour)
    picture = rimmed(picture, "P", -1).recoloured("kKpP", bark)
    if not leaves:
        return picture
    foliage = Canvas()
    for y, reach in ((18, 22), (28, 46), (41, 62), (54, 66), (65, 44)):
        for x in range(reach, -reach - 1, -16):
            bunch = clump(rng.randrange(11, 15), leaves, x + y, -0.04 - x / 600)
            bunch = bunch.moved(TREE_X + x + rng.randrange(-3, 4), y + rng.randrange(-4, 5))
            foliage.paste(Canvas(dict.fromkeys(bunch, leaves[0])), 1, 2).paste(bunch)
    picture.paste(rimmed(foliage, leaves[-1], -1))
    if face != "awake":
        lid = grid("x........x xx......xx .xxxxxxxx. ...xxxx...").recoloured("x", "k")
        smile = grid("x............x xxx........xxx .xxxxxxxxxxxx. ....xxxxxx....").recoloured("x", "k")
        if face == "spent":
            lid, smile = lid.recoloured("k", "o"), Canvas({(x, 3 - y): "k" for x, y in smile})
        return picture.paste(lid, TREE_X - 13, 96).paste(lid, TREE_X + 3, 96).paste(smile, TREE_X - 7, 111)
    eye = grid("rr........ roorr..... royyyorr.. .oywwyyoor .royyyyor. ..rroorr..")
    mouth = grid("""
        ......rr.rrrr.rr......
        ...rr.oo.oyyo.oo.rr...
        ..roo.oy.oyyo.yo.oor..
        .rooyoyyoywwyoyyoyoor.
        .royyyyyywwwwyyyyyyor.
        rooo.oyyo.yy.oyyo.ooor
        ror...oo..oo..oo...ror
        r.....rr..rr..rr.....r
    """)
    return picture.paste(eye, TREE_X - 13, 94).paste(eye.mirrored(10), TREE_X + 3, 94).paste(mouth, TREE_X - 11, 109)


def knoll(rng: Random) -> Canvas:
    """The near ground. It stays dark and plain along the bottom, where the prompt goes."""
    picture = Canvas()
    for x in range(WIDTH):
        top = round(152 - 17 * math.exp(-(((x - 122) / 50) ** 2)))
        lit = round(7 * math.exp(-(((x - 130) / 42) ** 2)))
        picture.rect(x, top, 1, HEIGHT - top, "k").rect(x, top, 1, 4 + lit * 2 + rng.randrange(3), "1")
        picture.rect(x, top, 1, 1 + lit + rng.randrange(2), "2")
        blade = rng.choice((0, 0, 1, 2, 3))
        picture.rect(x, top - blade, 1, blade + 1, "3" if lit > 1 else "2")
    pair = hero.standing(hero.figure("right")).paste(beasts.fox("right", 0, -1), -12, 11)
    picture.paste(pair.recoloured(SHADOW, "1"), 114, 106)
    for points in (
        [(-4, 176), (22, 150), (4, 126), (20, 108), (28, 118)],
        [(324, 178), (296, 160), (314, 136), (300, 124)],
    ):
        picture.paste(vine(curve(points), 4, "k1k", 4, 16))
    return picture


def title() -> Canvas:
    rng = Random(11)
    picture = sky(rng).paste(ridge(rng, 113, 9, "q")).paste(ridge(rng, 123, 14, "P")).paste(ridge(rng, 137, 19, "p"))
    picture.paste(great_tree(rng)).paste(ridge(rng, 154, 15, "K"))
    for _ in range(22):
        x, y = rng.randrange(WIDTH), rng.randrange(112, 150)
        picture.update(dict.fromkeys(oval(x + 0.5, y + 0.5, 1, 1), "4") if rng.random() < 0.4 else {})
        picture[x, y] = "7"
    return picture.paste(knoll(rng))
