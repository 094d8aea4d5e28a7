"""Tiles of grass, earth and water. Edges follow a smooth curve through the neighbouring cells."""

import math
from collections.abc import Callable
from random import Random

from canvas import Canvas, grid, grids
from levels import TILE, Level

PIXELS = [(x, y) for y in range(TILE) for x in range(TILE)]
WATER_FRAMES = 4
# In these grids, a to d stand for the colours of a ramp.
TUFTS = grids("""
    d...d  ..d..  .....  d....  .d...
    .d.d.  b.d.b  b.b..  b..d.  dcd..
    .b.b.  .b.b.  .b...  ...b.  .b...
""")
PEBBLES = [grid(text) for text in (".dd. dccb .bb.", "dd bb", "bb...b", "d.... ...bb", "b")]
RUTS = [
    grid("...BBBBBB..... .BBBBBBBBBBB.. BBBBtNBBBBBBBB .NBBBBBBBnBBN. ..NNBBBBBNNN.. ....NNNN......")
    .moved(x, y)
    .paste(grid(".BBB... BBBBBBB .NN.BB."), 9 - x * 3, (y + 9) % 14)
    for x, y in ((0, 1), (2, 9), (1, 4))
]
LILY = grid("..5665.. .566554. 45554... .444443. ..uuuu..")
LOTUS = grid(".w.w. qwywq .qqq.")
# How far blades of grass reach over an edge, along one tile.
FRINGE = (0, 1, 2, 1, 0, -1, 0, 1, 0, -1, -1, 0, 2, 1, 0, -1)


def variant(x: int, y: int, count: int) -> int:
    return Random(x * 7919 + y * 104729).randrange(count)


def depth(inside: Callable[[int, int], bool], cx: int, cy: int) -> Callable[[int, int], float]:
    """For each pixel of a cell, about how many pixels deep it lies in a region of cells; negative outside it."""
    near = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if inside(cx + dx, cy + dy)]

    def weight(offset: int, pixel: int) -> float:
        t = (pixel + 0.5) / TILE
        return ((1 - t) ** 2 / 2, 0.5 + t - t * t, t * t / 2)[offset + 1]

    return lambda x, y: (sum(weight(dx, x) * weight(dy, y) for dx, dy in near) - 0.47) * TILE


def ragged(x: int, y: int) -> float:
    return (FRINGE[x] + FRINGE[(y + 5) % TILE]) * 0.45


def scatter(stamps: list[Canvas], ramp: str, seed: int) -> Canvas:
    rng = Random(seed)
    picture = Canvas()
    for top in rng.sample((1, 9), rng.choice((1, 1, 2))):
        picture.paste(rng.choice(stamps).recoloured("abcd", ramp), rng.randrange(1, 10), top + rng.randrange(4))
    return picture


def grass(level: Level, cx: int, cy: int) -> Canvas:
    """Sunlit grass, which darkens under trees and round tall grass."""
    shade = depth(lambda x, y: level.at(x, y) in "#," or level.at(x, y - 1) == "#", cx, cy)
    dark = {(x, y) for x, y in PIXELS if shade(x, y) + ragged(x, y) * 1.6 > -2.5}
    tile = Canvas({at: level.grass[1 if at in dark else 2] for at in PIXELS})
    if (seed := variant(cx, cy, 12)) < 8 and level.at(cx, cy) != "#":
        if not dark:
            tile.paste(scatter(TUFTS, level.grass, seed))
        elif len(dark) == len(PIXELS):
            tile.paste(scatter(TUFTS, level.grass[0] + level.grass[:3], seed % 4))
    return tile


def path(level: Level, cx: int, cy: int) -> Canvas:
    deep = depth(lambda x, y: level.at(x, y) in "=H", cx, cy)
    tile = Canvas()
    for x, y in PIXELS:
        inset = deep(x, y) - ragged(x, y)
        facing_north = deep(x, y + 1) - deep(x, y) > 0.15
        if inset > 0:
            tile[x, y] = level.earth[1 if inset < (1.9 if facing_north else 0.7) else 2]
        elif inset > -1:
            tile[x, y] = level.grass[1 if facing_north else 3]
    grit = scatter(PEBBLES, level.earth, variant(cx, cy, 5))
    return tile.paste(grit) if all(deep(*at) > 2.5 for at in grit) else tile


def mud(level: Level, cx: int, cy: int) -> Canvas:
    deep = depth(lambda x, y: level.at(x, y) == "m", cx, cy)
    tile = Canvas()
    for x, y in PIXELS:
        inset = deep(x, y) + 1.5 - ragged(x, y) * 0.6
        if inset > -1:
            tile[x, y] = level.grass[1] if inset < 0 else "B" if inset < 1.2 or deep(x, y - 2) < 0 else "n"
    ruts = RUTS[variant(cx, cy, len(RUTS))]
    return tile.paste(Canvas({at: colour for at, colour in ruts.items() if tile.get(at) == "n"}))


def water(level: Level, cx: int, cy: int, frame: int) -> Canvas:
    """Water below an earthen bank, with foam that laps and ripples that grow and fade."""
    deep = depth(lambda x, y: level.at(x, y) in "~H", cx, cy)
    tile = Canvas()
    for x, y in PIXELS:
        inset = deep(x, y) + 0.5 - ragged(x, y) * 0.4
        bank = 0.8 + max(0, deep(x, y + 1) - deep(x, y)) * 3.6
        lap = math.sin((frame / WATER_FRAMES + (x + y) / TILE) * math.tau) * 0.55
        bands = ((-1, level.grass[3]), (0, level.grass[0]), (bank - 1, "n" if x % 4 else "B"), (bank, "b"))
        for limit, colour in (*bands, (bank + 0.9 + lap, "C"), (min(bank + 3.2 + lap, 7.6), "c"), (TILE, "U")):
            if -2 < inset < limit:
                tile[x, y] = colour
                break
    seed = variant(cx, cy, 6)
    for i, (x, y) in enumerate(((1 + seed % 3 * 3, 3), (9 - seed % 3 * 3, 11))):
        ripple = grid(("..c..", ".ccc. ..u..", "cCCCc .uuu.", "c...c")[(frame + i * 2 + seed) % WATER_FRAMES])
        tile.update({at: colour for at, colour in ripple.moved(x, y).items() if tile.get(at) == "U"})
    if variant(cy, cx, 7) == 0 and level.at(cx, cy) == "~" and all(deep(*at) > 4.5 for at in LILY.moved(4, 5)):
        tile.paste(LILY, 4, 5 + frame // 2).paste(LOTUS if seed % 2 else Canvas(), 4, 4 + frame // 2)
    return tile
