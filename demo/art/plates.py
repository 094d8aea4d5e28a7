"""The game's backgrounds. What matters in each lies above the dialogue box, and between the figures."""

import math
from pathlib import Path
from random import Random

import beasts
import hero
from canvas import Canvas, curve, grid, tone
from foliage import clump, trunk, vine
from scenes import fireflies, frame, glow
from title import BAYER, HEIGHT, SIZE, WIDTH, great_tree, ridge, rimmed, sky


def bands(ramp: str, depth: int = 125) -> Canvas:
    """A sky that runs through a ramp from top to bottom."""
    cells = ((x, y) for y in range(HEIGHT) for x in range(WIDTH))
    return Canvas(
        {(x, y): tone(ramp, (y + BAYER[y % 2][x % 2] * 1.8 + math.sin(x / 50) * 3) / depth) for x, y in cells}
    )


def specks(rng: Random, picture: Canvas, stamps: list[str], count: int, depth: int = HEIGHT) -> Canvas:
    for _ in range(count):
        picture.paste(grid(rng.choice(stamps)), rng.randrange(WIDTH), rng.randrange(depth))
    return picture


def cloud(x: int, y: int, size: int, colours: str) -> Canvas:
    puff = Canvas()
    for dx, lift, share in ((-1, 0.1, 0.4), (-0.4, 0.3, 0.55), (0.3, 0.25, 0.45), (0.95, 0.05, 0.35)):
        puff.ellipse(x + dx * size, y - lift * size, size * share * 1.3, size * share, colours[1])
    return Canvas({(px, py): colours[py < y - 1] for px, py in puff if py <= y + 1})


def field(rng: Random, level: int, ramp: str) -> Canvas:
    """Rolling ground with tufts, lit along its top."""
    picture = Canvas()
    for x in range(WIDTH):
        top = round(level + math.sin(x / 47 + level) * 4) - rng.choice((0, 0, 1))
        picture.rect(x, top, 1, HEIGHT - top, ramp[1]).rect(x, top, 1, 3 + rng.randrange(3), ramp[2])
    for _ in range(90):
        tuft = grid("x.x .x.").recoloured("x", rng.choice(ramp[::2]))
        picture.paste(tuft, rng.randrange(WIDTH), rng.randrange(level + 8, HEIGHT))
    return picture


def cottage(x: int, foot: int, width: int, height: int, walls: str, thatch: str) -> Canvas:
    """Timber and plaster under thatch, with lamps lit."""
    beam, plaster, lit = tuple(walls)
    house = Canvas().rect(0, -height, width, height, plaster).rect(0, -height, 2, height, lit)
    for post in range(0, width, max(8, width // 4)):
        house.rect(post + 2, -height, 1, height, beam)
    house.rect(0, -height, width, 2, beam).rect(width // 2 - 3, -height * 2 // 3, 6, height * 2 // 3 + 1, "k")
    for left in (width // 6, width - width // 6 - 5):
        house.paste(grid("Tykyo yykoo kkkkk yokoR ookRR").outlined(), left, -height * 2 // 3)
    pitch = round(height * 0.95)
    house.rect(width - 11, -height - pitch - 4, 5, 8, beam).rect(width - 12, -height - pitch - 5, 7, 2, plaster)
    for row in range(pitch):
        inset = round((pitch - row) * 0.6) - 4
        for px in range(inset, width - inset):
            straw = (px * 3 + row // 4 * 5) % 7 == 0 or row % 5 == 4
            house[px, row - height - pitch] = thatch[0 if straw else 2 if px < inset + 4 or row < 2 else 1]
    return house.outlined().moved(x, foot)


def mill(x: int, foot: int) -> Canvas:
    tower = Canvas()
    for row in range(46):
        half = 7 + row // 8
        tower.rect(x - half, foot - 46 + row, half * 2, 1, "p").rect(x - half, foot - 46 + row, 2, 1, "P")
    tower.ball(x, foot - 47, 9, 7, "kKp").rect(x - 1, foot - 24, 3, 4, "y")
    for i in range(4):
        cos, sin = math.cos(i * math.tau / 4 + 0.5), math.sin(i * math.tau / 4 + 0.5)
        for aside, colour in ((0, "k"), (1.2, "K"), (2.4, "q"), (3.2, "P"), (4.2, "P"), (5.2, "K")):
            ends = [(x + cos * r - sin * aside, foot - 45 + sin * r + cos * aside) for r in (7 if aside else 0, 29)]
            tower.stroke(ends, colour)
    return tower.outlined("K")


def thorns(picture: Canvas, colours: str, *stems: list[tuple[int, int]]) -> Canvas:
    for stem in stems:
        picture.paste(vine(curve(stem), 4, colours, 3.5, 15).outlined())
    return picture


def smoke(x: int, foot: int, tall: int, ramp: str) -> Canvas:
    plume = Canvas()
    rng = Random(x)
    for rise in range(tall, 0, -3):
        size = (1.5 + rise * 0.09) * rng.uniform(0.7, 1.3)
        drift = math.sin(rise / 11 + x) * 3 + rise**2 / 190 + rng.uniform(-0.13, 0.13) * rise
        plume.ball(x + drift, foot - rise, size * 1.2, size, ramp)
    return plume


def flame(x: int, foot: int, size: float) -> Canvas:
    fire = Canvas()
    for colour, share in (("R", 1), ("o", 0.8), ("y", 0.56), ("w", 0.28)):
        for lean, tall in ((-0.45, 1.5), (0.5, 1.8), (0, 2.6)):
            tongue = [(0.5, 0), (1.6, 0.4), (0.4, 0.7), (1.2, 1)]
            points = [(x + lean * size * share * dx + dy * 2, foot - tall * size * share * dy) for dx, dy in tongue]
            fire.stroke(curve(points), colour, size * share * 0.62, 0)
    return fire


def elder() -> Canvas:
    rng = Random(21)
    picture = bands("UUccCCw").paste(cloud(48, 38, 20, "Cw")).paste(cloud(276, 58, 16, "Cw"))
    picture.paste(ridge(rng, 118, 9, "c")).paste(ridge(rng, 128, 15, "3")).paste(ridge(rng, 140, 16, "2"))
    picture.paste(field(rng, 138, "345")).paste(great_tree(rng, "bBnN", "123456", "asleep"), -78, -2)
    for x, y in ((58, 72), (70, 66), (256, 26)):
        picture.paste(grid("u...u .u.u. ..u.."), x, y)
    return picture


def village() -> Canvas:
    rng = Random(4)
    picture = sky(rng).paste(ridge(rng, 104, 9, "P")).paste(ridge(rng, 112, 13, "p")).paste(mill(206, 112))
    picture.paste(field(rng, 112, "kKp"))
    for x, foot, width, height in ((74, 116, 30, 13), (236, 118, 34, 14), (6, 130, 52, 22), (270, 134, 54, 23)):
        picture.paste(smoke(x + width - 8, foot - height * 2 - 4, 22, "pPP"))
        picture.paste(cottage(x, foot, width, height, "KpP", "bBn"))
    picture.paste(cottage(128, 128, 54, 21, "bNt", "BnN"))
    return thorns(
        picture,
        "Krq",
        [(60, 184), (84, 128), (112, 142), (122, 108), (138, 114)],
        [(250, 186), (226, 130), (198, 138), (190, 98), (168, 92), (172, 104)],
        [(104, 150), (104, 110), (128, 96), (136, 78), (150, 88)],
        [(-6, 150), (28, 140), (40, 112), (66, 122), (72, 100)],
        [(326, 160), (286, 148), (268, 116), (246, 126)],
    )


def night(rng: Random, moon: int) -> Canvas:
    picture = specks(rng, glow("kk11uuU", moon, 30, 220), ["C", "c", "G", "G", ".u. uwu .u."], 80, 100)
    return picture.ellipse(moon, 30, 13, 13, "C").ellipse(moon - 1, 29, 11, 11, "w").ellipse(moon + 4, 26, 3, 2, "G")


def ruin() -> Canvas:
    """Moth's doorstep: an arch with a lantern, and the mist rising behind it."""
    rng = Random(9)
    picture = night(rng, 160).paste(ridge(rng, 104, 14, "u"))
    for x in range(0, WIDTH, 38):
        picture.paste(cloud(x, 110 + rng.randrange(5), 17, "Uc"))
    picture.paste(ridge(rng, 128, 18, "1")).paste(field(rng, 128, "k12"))
    stones = [(x, y) for x in (128, 192) for y in range(130, 84, -9)]
    stones += [
        (round(160 + math.cos(i * math.pi / 10) * 32), round(84 - math.sin(i * math.pi / 10) * 30)) for i in range(11)
    ]
    for x, y in stones:
        picture.paste(
            Canvas().rect(-6, -4, 12, 9, "s").rect(-6, -4, 11, 6, "S").rect(-5, -4, 9, 1, "g").outlined(), x, y
        )
    for x, y in ((126, 78), (133, 62), (146, 52), (196, 112), (193, 124), (123, 128)):
        picture.paste(clump(7, "1234", x), x, y)
    lantern = grid("...k... ...k... ...k... ...k... ..kkk.. .kkkkk. .kyTyk. .kTwTk. .kTwTk. .koyok. .kkkkk.")
    picture.paste(lantern, 157, 59)
    for _ in range(9):
        picture.paste(grid("T.T .t."), rng.randrange(144, 174), rng.randrange(62, 88))
    return fireflies(rng, picture.paste(frame(rng, "kk11u", "kk1122", "U")))


def camp() -> Canvas:
    rng = Random(14)
    picture = night(rng, 214).paste(ridge(rng, 92, 18, "1")).paste(ridge(rng, 106, 22, "k"))
    for y in range(104, HEIGHT):
        for x in range(WIDTH):
            distance = math.hypot((x - 160) / 2.9, y - 122) + BAYER[y % 2][x % 2] * 1.3
            picture[x, y] = tone("kkKbBnN", 1 - distance / 62)
    for ends in ([(142, 124), (176, 115)], [(144, 115), (178, 124)]):
        picture.paste(Canvas().stroke(ends, "b", 3, 3).stroke([(x, y - 1) for x, y in ends], "B", 1, 1).outlined())
    picture.paste(flame(159, 114, 12))
    for i in range(8):
        picture.paste(Canvas().ball(138 + i * 6.4, 123 + math.sin(i * math.pi / 7) * 4, 3.6, 2.8, "KsSt").outlined())
    for _ in range(16):
        picture[rng.randrange(146, 180), rng.randrange(52, 92)] = rng.choice("oyR")
    return picture.paste(frame(rng, "kkKKb", "kkk112", "n"))


def winter() -> Canvas:
    """Wren's mother, on her way into the wood."""
    rng = Random(17)
    picture = (
        bands("kKsSSg").paste(ridge(rng, 100, 12, "S")).paste(great_tree(rng, "KsSg", "KsSgGw", "asleep"), -8, -14)
    )
    picture.paste(field(rng, 118, "gGw"))
    for x, radius in ((70, 3), (40, 5), (8, 9), (312, 9)):
        picture.paste(rimmed(trunk(x, -4, 122 + radius * 2, radius, "kKKs", 4), "G", -1))
    for i in range(12):
        picture.ellipse(112 - i * 7, 123 + i * 1.5 + i % 2 * 2, 2, 1, "S")
    walker = Canvas().ellipse(131, 122, 17, 3, "T").stroke([(122, 114), (124, 100)], "u", 7, 3.4)
    walker.stroke([(124, 104), (133, 106)], "u", 2, 1.4).ball(125, 96, 4.4, 4.6, "1uU").rect(128, 95, 2, 4, "f")
    walker.stroke(curve([(123, 101), (116, 98), (111, 102), (105, 99)]), "R", 1.8, 0.8)
    picture.paste(walker).paste(grid("..k.. .kkk. kyTyk kTwTk kyTyk .kkk."), 132, 106)
    return specks(rng, picture, ["w", "w", "G", "ww ww"], 260)


def kilns() -> Canvas:
    rng = Random(6)
    picture = bands("kKKprrRoy", 118).paste(ridge(rng, 106, 10, "r")).paste(field(rng, 110, "kKb"))
    for x, foot, size in ((108, 112, 9), (214, 112, 10), (30, 120, 16), (288, 122, 18), (160, 126, 24)):
        picture.paste(smoke(x, foot - size + 3, 70 + size, "kKKp"))
        mound = Canvas().ball(x, foot, size * 1.25, size, "kKbBn").ellipse(x, foot, size * 0.32, size * 0.5, "k")
        mound.paste(flame(x, foot - 1, size * 0.17))
        picture.paste(Canvas({at: colour for at, colour in mound.items() if at[1] < foot}).outlined())
    for _ in range(20):
        x, y = rng.randrange(WIDTH), rng.randrange(126, 172)
        picture.paste(grid(".NttN. BNnnNb BBbBbb BBbBbb B.bb.b").outlined(), x, y)
    return specks(rng, picture, ["o", "y", "R"], 60, 120)


def spent() -> Canvas:
    """The great tree after the battle, in the grey before sunrise."""
    rng = Random(8)
    picture = specks(rng, bands("1usSPq"), ["G", "g"], 24, 50)
    picture.paste(ridge(rng, 112, 14, "s")).paste(ridge(rng, 126, 18, "K")).paste(field(rng, 126, "k12"))
    picture.paste(great_tree(rng, "kKps", "kKKppP", "spent"), -68, -14)
    picture.stroke(curve([(150, 131), (132, 134), (118, 127), (104, 131), (98, 125)]), "q")
    return specks(rng, picture, ["rr", "Pp", "r. .R"], 50, 150)


def spring() -> Canvas:
    rng = Random(23)
    picture = bands("UccCCTw").paste(cloud(40, 44, 18, "Tw")).paste(cloud(284, 30, 15, "Cw"))
    picture.paste(ridge(rng, 112, 9, "6")).paste(ridge(rng, 122, 14, "4")).paste(field(rng, 120, "456"))
    picture.paste(great_tree(rng, "bBnN", "pPqqfw", "asleep"), -78, -18)
    sapling = Canvas().stroke([(206, 132), (207, 120)], "n", 1.4, 0.8).paste(clump(8, "34567", 2), 207, 117)
    picture.paste(sapling.outlined("2"))
    for _ in range(46):
        picture.paste(
            grid(rng.choice((".w. wyw .w.", ".q. qwq .q."))), rng.randrange(WIDTH), rng.randrange(130, HEIGHT)
        )
    return specks(rng, picture, ["qq", "wq", "q. .f"], 70, 140)


def blaze() -> Canvas:
    rng = Random(27)
    picture = glow("kKrrRoy", 160, 80, 150).paste(ridge(rng, 120, 16, "r")).paste(ridge(rng, 138, 22, "K"))
    for x in range(96, 230, 16):
        picture.paste(flame(x, 44 + abs(x - 160) // 4, rng.uniform(13, 19)))
    picture.paste(great_tree(rng, "kkKo", "kkKrRy", "spent"), -78, 4)
    for x in range(-4, WIDTH, 19):
        picture.paste(flame(x, 156, rng.uniform(7, 16)))
    return specks(rng, picture.paste(ridge(rng, 164, 10, "k")), ["y", "o", "T", "y o"], 120)


def ash() -> Canvas:
    rng = Random(29)
    picture = bands("sSSggGT").ellipse(74, 92, 13, 13, "w").paste(field(rng, 112, "SgG"))
    for x in range(6, WIDTH, 13):
        picture.stroke([(x, 118), (x + rng.randrange(-3, 4), rng.randrange(88, 108))], "S", 1.8, 0)
    picture.paste(smoke(166, 56, 50, "sSg")).paste(field(rng, 124, "KsS"))
    picture.paste(great_tree(rng, "kkKS", None), -78, -14)
    for x, tip in ((150, 34), (157, 42), (164, 28), (172, 40)):
        picture.stroke([(x, 52), (x + 1, tip)], "k", 5, 0)
    pair = hero.figure("right").paste(beasts.fox("right", 0, 1), -12, 11)
    picture.paste(pair.recoloured("_", "K"), 52, 98)
    return specks(rng, picture, ["G", "g", "GG"], 130)


def write(folder: Path) -> None:
    for draw in (elder, village, ruin, camp, winter, kilns, spent, spring, blaze, ash):
        draw().image(*SIZE).save(folder / f"{draw.__name__}.png")
