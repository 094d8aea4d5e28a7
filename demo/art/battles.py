"""The battlefields, one square and one hexagonal. Their plans add `f` forest, `^` peak, `F` fort and `T` throne."""

from pathlib import Path

import army
import cover
import ground
import tiled
from canvas import Canvas, grid
from levels import FOREST, Level
from sheet import pack

TERRAIN = {".": "plain", "*": "plain", "=": "road", "H": "road", ",": "thicket", "m": "marsh", "~": "river"}
TERRAIN |= {":": "floor", "W": "wall", "Y": "wall", "f": "forest", "^": "peak", "F": "fort", "T": "throne"}
HEX, HEX_SIDE = (20, 22), 10
FIR = grid("...5... ..554.. ..443.. .55432. .44332. 5544322 4433221 ...b...").outlined("1")
PEAK = grid("""
    ......wG......  .....wwGg.....  ....wGwggS....  ....GtGnSS....  ...ttNtnBSB...  ...tNNNnnBB...
    ..tNNtNnBnBB..  ..NNtNNnnBBB..  .tNNNNnnBBnBb.  .NNnNNnnBBBBb.  NNnnNnnBBBBbbb  4nn4nnn3BBb3b2
""").outlined("b")
FORT = grid("""
    ......nRRo..  ......nRr...  Gg.Gg.ng.gS.  GgggggggggS.  sSSSSSSSSss.  .GggGggggS..
    .ggSgggSgS..  .GgggbbggS..  .gSgbkkbgS..  .gggbkkbSS..  .SSSbkkbSs..
""").outlined()
THRONE = grid("""
    ..y.yy.y..  ..yyooyy..  ..yRRRRo..  ..yRoRro..  ..yRRRro..  .yyRRrroo.  .yRooRRRo.  .yrrrrrro.  .oo....nn.
""").outlined()
LANDMARKS = {
    "f": Canvas().ellipse(8, 12, 8, 4, "_").paste(FIR, 8, 1).paste(FIR, 1, 3).paste(FIR, 6, 7),
    "^": PEAK.moved(1, 2),
    "F": FORT.moved(2, 3).shadowed(8, 14, 7, 2),
    "T": THRONE.moved(3, 4),
}


def level(name: str) -> Level:
    return Level(name, FOREST.grass, FOREST.earth, FOREST.leaves, FOREST.blooms, {})


class Paved(Level):
    """A level as the painters of the ground see it, with flagstones under the throne and the pillars."""

    def at(self, x: int, y: int) -> str:
        return super().at(x, y).replace("T", ":")


def square(plan: Level, tileset: tiled.Tileset) -> dict[str, list[int]]:
    under = Paved(plan.name, plan.grass, plan.earth, plan.leaves, plan.blooms, {})
    layers = tiled.layers(under, tileset)
    kinds = [plan.at(x, y) for x, y in plan.cells()]
    # A tile needs one pixel, however clear, to be kept.
    blank = Canvas({(-1, -1): "k"})
    return layers | {"rules": [tileset.gid([LANDMARKS.get(k, blank)], {"terrain": TERRAIN[k]}) for k in kinds]}


def hexagon(kind: str, seed: int) -> Canvas:
    """A raised tile, lit from the upper left."""
    width, height = HEX
    slope = (height - HEX_SIDE) / width

    def inside(x: int, y: int) -> bool:
        return 0 <= x < width and abs(y + 0.5 - height / 2) <= height / 2 - abs(x + 0.5 - width / 2) * slope

    ramp = {"~": "uUUc", "=": "nNtT", ":": "sSgG", "T": "sSgG", "W": "KsSg", "f": "2345", ",": "2345"}.get(kind, "3456")
    tile = Canvas()
    for x, y in ((x, y) for y in range(height) for x in range(width) if inside(x, y)):
        shaded, lit = not (inside(x + 1, y) and inside(x, y + 1)), not (inside(x - 1, y) and inside(x, y - 1))
        tile[x, y] = ramp[(0 if kind == "~" else 1) if shaded else 3 if lit and kind != "~" else 2]
    if kind == "~":
        top = grid("cCCc...... .......... .......... .......... .....cCc.. .......... .......... .cc.......")
        top = top.moved(2 + seed, 4)
    elif kind == "W":
        top = cover.block(14, 6, "SgG").moved(1, 8).paste(cover.block(7, 6, "SgG"), 1, 2)
        top = top.paste(cover.block(7, 6, "SgG"), 8, 2).outlined()
    elif kind == ",":
        top = Canvas()
        for x, y in ((1, 3), (7, 2), (11, 5), (4, 7), (1, 10), (8, 10)):
            top.paste(grid("6.6.6 5.5.5 .353."), x, y)
    else:
        top = LANDMARKS.get(kind) or ground.scatter(ground.TUFTS if kind == "." else ground.PEBBLES, ramp, seed)
    # The shadows are see-through, and a tile is one picture.
    return tile.paste(top.recoloured("_", ramp[1]), 2, 3)


def write_hexes(plan: Level, folder: Path) -> None:
    tiles = [(kind, seed) for kind in ".,=~:Wf^FT" for seed in range(3 if kind in ".~" else 1)]
    image = pack([hexagon(*tile).image(*HEX) for tile in tiles], len(tiles))
    image.save(folder / "hexes.png")
    size = {"tilewidth": HEX[0], "tileheight": HEX[1]}
    tileset = tiled.root("tileset", name="hexes", tilecount=len(tiles), columns=len(tiles), **size)
    tiled.child(tileset, "image", source="hexes.png", width=image.width, height=image.height)
    for number, (kind, _) in enumerate(tiles):
        group = tiled.child(tiled.child(tileset, "tile", id=number), "properties")
        tiled.child(group, "property", name="terrain", value=TERRAIN[kind])
    tiled.save(tileset, folder / "hexes.tsx")
    seeds = {cell: ground.variant(*cell, 3) if plan.at(*cell) in ".~" else 0 for cell in plan.cells()}
    gids = [tiles.index((plan.at(*cell), seed)) + 1 for cell, seed in seeds.items()]
    shape = {"orientation": "hexagonal", "hexsidelength": HEX_SIDE, "staggeraxis": "y", "staggerindex": "odd"}
    tiled.write_layers(plan, {"ground": gids}, "hexes", folder, **shape, **size)


def write(folder: Path) -> None:
    (folder / "units").mkdir(parents=True, exist_ok=True)
    for name in army.SOLDIERS:
        army.soldier(name).write(folder / "units")
    ford, tileset = level("ford"), tiled.Tileset("fields")
    tiled.write_layers(ford, square(ford, tileset), tileset.name, folder)
    tileset.write(folder)
    write_hexes(level("heath"), folder)
