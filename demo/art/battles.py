"""Battlefields, square and hexagonal. Their plans add the letters of `TERRAIN`."""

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
TERRAIN |= {"#": "canopy", "o": "shallows", "L": "beacon", "v": "roots", "S": "spring"}
TERRAIN |= {"K": "kiln", "e": "embers", "A": "tent"}
# The ramps of hexagons that are not the level's grass.
MEADOW = {"~": "uUUc", "=": "nNtT", ":": "sSgG", "T": "sSgG", "W": "KsSg", "f": "2345", ",": "2345"}
MOOR = {"~": "1uuU", "H": "1uuU", "=": "BnNt", "A": "BnNt", ",": "kKpP", "e": "kkKb", "K": "kKsS"}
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
BEACON = grid("""
    .....y...... ....yw..o... ...oywy.y... ..RoywwyoR.. ..RoyyyyoR.. .sSgGGggSSs. ..sSgggSSs..
    ....sSSs.... ....gSSs.... ....gSSs.... ..GGggSSSs..
""").outlined()
KILN = grid("""
    ......gG...... .......gg..... .....kkkk..... ...nNNnnBBb... ..nNtNnBnBbb.. .nNNnNnnBBBbb. .NnNNnrrBnBbb.
    nNnnnroorBBBbb nnNnroyyorBbbb BnnBroywyrBBbb
""").outlined()
TENT = grid("""
    ......nyyo.... ......nyo..... ......RR...... .....RwRr..... ....RwRTrr.... ...RwwRRTtr... ..RRwRkkrTtr..
    .RRwwRkkrTtrr. RRwwRkkkkrTtrr RRwwRkkkkrTtrr
""").outlined()
EMBERS = grid("..r....rR... .rRo..rRyo.. ..r.....r... .....r...... r...rRoR..r. Ro..Roywo.Ro .r...rRr...r")
ROOTS = grid("""
    ...T.......... ..nNnn........ .nNBBBn...T... .nB...Bn.nNn.. nNb...bBnNBBn. Bb...T.bBb.Bn.
    ....nNn....bBb ..nnNBBnn..... .nNBb..bBnn.T. .Bb......bBnN. ...........bB.
""")
SPRING = grid("""
    ......wC...... ....C.Cw.C.... ...C..wC..C... ...gGGCwGGg... .GGsuuwCuusGg. GgsUccCCccUsgS gsUcCwwwwCcUsS
    GgUccCCCCccUgS gGGUUccccUUggS SggGGgGGggGgSs .SSggSggSSgSs. ..ssSsSSssss..
""")
STONE = grid(".GGg. GggSS .Sss.").outlined("u")
PLANKS = Canvas().rect(-1, 3, 18, 10, "N").outlined("b")
PLANKS.update({(x, y): "tNNB"[x % 4] for x in range(-1, 17) for y in range(3, 13)})
LANDMARKS = {
    "L": BEACON.moved(2, 3),
    "K": KILN.moved(1, 3),
    "A": TENT.moved(1, 3),
    "e": EMBERS.moved(2, 5),
    "o": Canvas().paste(STONE, 1, 3).paste(STONE, 9, 4).paste(STONE, 5, 10),
    "v": ROOTS.moved(1, 2).outlined().shadowed(8, 12, 7, 3),
    "S": SPRING.outlined().moved(1, 1),
    "f": Canvas().ellipse(8, 12, 8, 4, "_").paste(FIR, 8, 1).paste(FIR, 1, 3).paste(FIR, 6, 7),
    "^": PEAK.moved(1, 2),
    "F": FORT.moved(2, 3).shadowed(8, 14, 7, 2),
    "T": THRONE.moved(3, 4),
}


def level(name: str) -> Level:
    return Level(name, FOREST.grass, FOREST.earth, FOREST.leaves, FOREST.blooms, {})


class Paved(Level):
    """A level as the painters of the ground see it, with flagstones or water under what stands on them."""

    def at(self, x: int, y: int) -> str:
        return super().at(x, y).translate(str.maketrans("TLo", "::~"))


def square(plan: Level, tileset: tiled.Tileset) -> dict[str, list[int]]:
    under = Paved(plan.name, plan.grass, plan.earth, plan.leaves, plan.blooms, {})
    layers = tiled.layers(under, tileset)
    kinds = [plan.at(x, y) for x, y in plan.cells()]
    # A tile needs one pixel, however clear, to be kept.
    blank = Canvas({(-1, -1): "k"})
    return layers | {"rules": [tileset.gid([LANDMARKS.get(k, blank)], {"terrain": TERRAIN[k]}) for k in kinds]}


def hexagon(kind: str, seed: int, ramp: str) -> Canvas:
    """A raised tile, lit from the upper left."""
    width, height = HEX
    slope = (height - HEX_SIDE) / width

    def inside(x: int, y: int) -> bool:
        return 0 <= x < width and abs(y + 0.5 - height / 2) <= height / 2 - abs(x + 0.5 - width / 2) * slope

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
            top.paste(grid("c.c.c b.b.b .aba.").recoloured("abc", "356" if ramp == "2345" else "KPq"), x, y)
    elif kind == "H":
        top = PLANKS
    else:
        top = LANDMARKS.get(kind) or ground.scatter(ground.TUFTS if kind == "." else ground.PEBBLES, ramp, seed)
    # The shadows are see-through, and a tile is one picture.
    return tile.paste(top.recoloured("_", ramp[1]), 2, 3)


def write_hexes(plan: Level, folder: Path, name: str, ramps: dict[str, str]) -> None:
    tiles = [(kind, seed) for kind in sorted(set("".join(plan.rows))) for seed in range(3 if kind in ".~" else 1)]
    image = pack([hexagon(kind, seed, ramps.get(kind, plan.grass)).image(*HEX) for kind, seed in tiles], len(tiles))
    image.save(folder / f"{name}.png")
    size = {"tilewidth": HEX[0], "tileheight": HEX[1]}
    tileset = tiled.root("tileset", name=name, tilecount=len(tiles), columns=len(tiles), **size)
    tiled.child(tileset, "image", source=f"{name}.png", width=image.width, height=image.height)
    for number, (kind, _) in enumerate(tiles):
        group = tiled.child(tiled.child(tileset, "tile", id=number), "properties")
        tiled.child(group, "property", name="terrain", value=TERRAIN[kind])
    tiled.save(tileset, folder / f"{name}.tsx")
    seeds = {cell: ground.variant(*cell, 3) if plan.at(*cell) in ".~" else 0 for cell in plan.cells()}
    gids = [tiles.index((plan.at(*cell), seed)) + 1 for cell, seed in seeds.items()]
    shape = {"orientation": "hexagonal", "hexsidelength": HEX_SIDE, "staggeraxis": "y", "staggerindex": "odd"}
    tiled.write_layers(plan, {"ground": gids}, name, folder, **shape, **size)


def write(folder: Path) -> None:
    (folder / "units").mkdir(parents=True, exist_ok=True)
    for name in army.SOLDIERS:
        army.soldier(name).write(folder / "units")
    ford, tileset = level("ford"), tiled.Tileset("fields")
    tiled.write_layers(ford, square(ford, tileset), tileset.name, folder)
    tileset.write(folder)
    write_hexes(level("heath"), folder, "hexes", MEADOW)
