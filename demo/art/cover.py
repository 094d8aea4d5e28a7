"""What lies on the ground or grows over it: flowers, stonework, the bridge and the canopy."""

import math
from random import Random

from canvas import Canvas, grid, grids
from foliage import crown, trunk
from ground import variant
from levels import TILE, Level

BLOOMS = [grid(".x. xzx .x."), grid("x.x xzx .x."), grid(".xx. xzzx xzzx .xx.")]
STALK = grid(".a... bab.b .bab.")
BLADES = grid("""
    ...d....
    d.adc..d
    cdadcadc
    ccdccdcb
    bcbcbbcb
    abbbbbba
    aabaabaa
    .aaaaaa.
""")
TOADSTOOL = grid("..xzx.. .xxxxz. .zxxxx. ...T... ...T...")
RUNES = grids("""
    C.C.C  ..C..  .CCCC  C...C
    .CwC.  .C.C.  C....  .C.C.
    ..C..  C.w.C  C.w.C  ..w..
    ..C..  .C.C.  C...C  .C.C.
    ..C..  ..C..  .CCC.  .CCC.
""")
PILLAR = grid("""
    ...GGGg.......
    ..GGwGGgg45...
    ..GGGGgggg43..
    ..gGGGggSS3s..
    ..GgGgSgSsSs..
    ..GgGgSgSsSs..
    ..GgGgsgSsSs..
    ..GgGssgSsSs..
    ..4gGgSgSsSs..
    ..34GgSgSsSs..
    .GG3GgSgSsSSS.
    .GGGGGggggSSs.
    .ggg43SSSSsss.
""")
PAVINGS = (
    ((0, 0, 9, 8), (9, 0, 7, 8), (0, 8, 6, 8), (6, 8, 10, 8)),
    ((0, 0, 16, 9), (0, 9, 8, 7), (8, 9, 8, 7)),
    ((0, 0, 7, 10), (7, 0, 9, 6), (7, 6, 9, 10), (0, 10, 7, 6)),
)


def block(width: int, height: int, ramp: str) -> Canvas:
    """A bevelled stone, with room for a joint to its right and below it."""
    dark, face, light = tuple(ramp)
    stone = Canvas().rect(0, 0, width - 1, height - 1, face).rect(0, 0, width - 1, 1, light)
    stone.rect(0, height - 2, width - 1, 1, dark)
    for corner in ((0, 0), (width - 2, 0), (0, height - 2), (width - 2, height - 2)):
        del stone[corner]
    return stone


def flagstones(level: Level, cx: int, cy: int) -> Canvas:
    seed = variant(cx, cy, 6)
    rng = Random(seed)
    tile = Canvas()
    for x, y, width, height in PAVINGS[seed % 3]:
        # The paving has crumbled away at its outer corners.
        beside = level.at(cx + (1 if x else -1), cy), level.at(cx, cy + (1 if y else -1))
        if width < TILE and not set(beside) & set(":WY="):
            continue
        tile.rect(x, y, width, height, level.grass[0])
        tile.paste(block(width, height, rng.choice(("sSg", "sSg", "sSg", "SgG"))), x, y)
        if rng.random() < 0.25:
            tile.paste(rng.choice((grid("s.. .s. .ss"), grid("44. 345"))), x + 1, y + 2)
    return tile


def wall(level: Level, cx: int, cy: int) -> Canvas:
    """A mossy top, with a face of brickwork where nothing stands to the south."""
    faced = level.at(cx, cy + 1) != "W"
    tile = Canvas().rect(0, 0, TILE, TILE, "K")
    for x, y, width, height in PAVINGS[0]:
        tile.paste(block(width, height, "gGw"), x, y)
    if faced:
        tile.rect(0, 7, TILE, 9, "K")
        for x, y in ((0, 7), (8, 7), (-4, 11), (4, 11), (12, 11)):
            tile.rect(x, y + 1, 7, 3, "s").rect(x, y + 1, 6, 2 if y == 7 else 1, "S")
    seed = variant(cx, cy, 3)
    tile.paste(grid(".455.. 445654 34443. .3.43. ...3.. ...43. ....3.") if seed else Canvas(), seed * 6 - 4, 2 + seed)
    for dx, dy, edge in (
        (-1, 0, (0, 0, 1, 16)),
        (1, 0, (15, 0, 1, 16)),
        (0, -1, (0, 0, 16, 1)),
        (0, 1, (0, 15, 16, 1)),
    ):
        if level.at(cx + dx, cy + dy) != "W":
            tile.rect(*edge, "k")
    return Canvas({(x, y): colour for (x, y), colour in tile.items() if 0 <= x < TILE})


def pillar(level: Level, cx: int, cy: int) -> Canvas:
    return PILLAR.moved(1, 1).outlined().shadowed(8, 13, 8, 3)


def flowers(level: Level, cx: int, cy: int) -> Canvas:
    seed = variant(cx, cy, 8)
    rng = Random(seed)
    colours = level.blooms[seed % len(level.blooms)]
    tile = Canvas()
    for x, y in ((1, 2), (9, 1), (5, 8)):
        bloom = STALK.moved(0, 3).paste(rng.choice(BLOOMS).outlined("a"))
        if seed % 4 == 2 and x < 9:
            bloom = TOADSTOOL.outlined("a")
        tile.paste(bloom.recoloured("xzab", colours + level.grass[:2]), x + rng.randrange(3), y + rng.randrange(3))
    return tile


def tall_grass(level: Level, cx: int, cy: int) -> Canvas:
    tile = Canvas()
    for x, y in ((0, 0), (8, 2), (0, 6), (8, 8)):
        tile.paste((BLADES.mirrored(8) if x else BLADES).recoloured("abcd", level.grass), x, y)
    return tile


def bridge(level: Level) -> Canvas:
    """One span over all the bridge cells, lapping on to both banks."""
    cells = [cell for cell in level.cells() if level.at(*cell) == "H"]
    if not cells:
        return Canvas()
    (left, top), (right, bottom) = min(cells), max(cells)
    width, height = (right - left + 1) * TILE + 12, (bottom - top + 1) * TILE
    span = Canvas().rect(0, 0, width, height, "B")
    for i, x in enumerate(range(0, width, 6)):
        span.rect(x, 0, 5, height, "N").rect(x, 0, 1, height, "t").rect(x + 2 + i % 2, 6 + i * 7 % 15, 1, 5, "n")
    for y in (-4, height - 3):
        span.rect(0, y, width, 1, "t").rect(0, y + 1, width, 2, "n").rect(0, y + 3, width, 1, "b")
        for x in range(0, width, (width - 4) // 3):
            span.paste(grid("TTTt tttN nNnB nNnB nNnB nNnB BnBb").outlined("b"), x, y - 2)
    return Canvas().rect(2, height, width - 2, 6, "_").paste(span.outlined()).moved(left * TILE - 6, top * TILE)


def ward(level: Level) -> Canvas:
    """The ring of runes and pale flowers that marks the safe zone."""
    ring = Canvas()
    for i in range(24):
        mark = RUNES[i // 3 % 4].outlined("U") if i % 3 == 0 else grid("..... ..w.. .wCw. ..w.. .._..")
        angle = i * math.tau / 24
        ring.paste(mark, round(5.5 + math.cos(angle) * 36), round(5.5 + math.sin(angle) * 36))
    x, y = level.cast["shrine"]
    return ring.moved(x * TILE, y * TILE)


def canopy(level: Level) -> Canvas:
    """Trees over every canopy cell. They follow a short pattern, so that many tiles recur."""
    shapes = (
        [(-7, 3, 7), (7, 3, 7), (0, 5, 7), (0, -6, 8), (-6, -2, 7), (5, -1, 7)],
        [(-6, 4, 8), (6, 4, 8), (4, -5, 8), (-5, -4, 8), (1, 1, 7)],
    )
    large = [crown(clumps, level.leaves, 60).outlined() for clumps in shapes]
    distant = [crown(clumps, level.leaves[0] + level.leaves[:-1], 70).outlined() for clumps in shapes]
    small = crown([(-3, 2, 6), (3, 2, 6), (0, -1, 7)], level.leaves, 80).outlined()
    stem = trunk(0, 0, 14, 3, "bbBn").outlined().shadowed(0, 13, 11, 4)
    floor, trees = Canvas(), Canvas()
    for x, y in level.cells(margin=1):
        if level.at(x, y) != "#":
            continue
        north, south, west, east = (level.at(x + dx, y + dy) != "#" for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0)))
        px, py = x * TILE + 8 + (west - east) * 3, y * TILE + 8 + north * 3
        edge = north or south or west or east
        if not edge:
            floor.ellipse(px, py, 13, 13, level.leaves[0])
        if (x + y) % 2 == 0:
            if south:
                trees.paste(stem, px, y * TILE + 2)
            trees.paste((large if edge else distant)[(x // 2 + y) % 2], px, py - south * 10)
        elif edge:
            floor.paste(small.shadowed(0, 6, 10, 4), px, py - south)
    return floor.paste(trees)
