"""The game's three battlefields, and those who fight on them."""

import math
from pathlib import Path

import army
import battles
import tiled
from canvas import Canvas, curve, grid
from foliage import crown, trunk, vine
from levels import Level
from sheet import Clip, Sprite
from trees import PHASES

TOLL = Level("toll", "2345", "BnNt", "112234", ["Cw", "cC"], {})
KILNS = Level("kilns", "kbBn", "sSgG", "", [], {})
HEART = Level("heart", "1234", "bBnN", "k11223", ["Cw", "qw", "cC"], {})
FIGHTERS = ("bram", "moth", "teasel", "tallow")
# The great tree's picture, and the point of it that stands on its cell.
THORN_SIZE, THORN_FOOT = (144, 128), (72, 76)
EYES = {
    "glare": "kk........ kkkkk..... koyykkkk.. koywwyyokk .kyywwyyok ..kkoyyok. ....kkkk..",
    "shut": ".......... .......... kk........ kkkkkk.... .koooookkk ..kkkkkkk.",
    "wide": "kkkk...... kyyykkk... kywwwyykk. kywwwwwyok koywwwyyok .koyyyyok. ..kkkkkk..",
}
JAWS = {
    "glare": "....kkkkkkkk.... ..kkTkkTTkkTkk.. .kkTTkkkTkkTTkk. kkrrkrooorrkrrkk kk.kkTkkkkTkk.kk k...kkkkkkkk...k",
    "shut": "................ ...kkkkkkkkkk... .kkTkTkkkkTkTkk. kk.kkkkTTkkkk.kk",
    "wide": """
        ...kkkkkkkkkk... .kkTTkTkkTkTTkk. kkkTkkkkkkkkTkkk kkrrrRRooRRrrrkk kkrRRooyyooRRrkk
        kkrRooywwyooRrkk kkTRoTyyyyToRTkk .kTTkTTkkTTkTTk. ..kkkkkkkkkkkk..
    """,
}


def old_thorn(phase: float, mood: str, reach: float = 0, curl: float = 0, hunch: int = 0) -> Canvas:
    """As the forest's angry tree, and some centuries older."""
    x, foot = THORN_FOOT
    roots = Canvas()
    for i in range(11 if reach else 0):
        turns = [
            ((i + 0.3) * math.tau / 11 + bend * curl, share) for share, bend in ((0.2, 0), (0.5, -0.3), (0.8, 0.3))
        ]
        turns.append((turns[0][0], 1))
        points = [(x + math.cos(a) * reach * share, foot + math.sin(a) * reach * share * 0.75) for a, share in turns]
        roots.paste(vine(curve(points), 3.2, "rRT", 3.5, 13).outlined())
    picture = Canvas()
    for side in (-1, 1):
        lift = math.sin(phase + side) * 1.6 + hunch * 3
        arm = [(10, -22), (26, -16 + lift / 2), (36, -24 + lift), (47, -20 + lift), (51, -31 + lift)]
        root = [(6, 1), (15, 5), (22, 2), (28, 7)]
        picture.paste(vine(curve([(x + side * dx, foot + dy) for dx, dy in arm]), 4.6, "bBT", 3, 19))
        picture.paste(vine(curve([(x + side * dx, foot + dy) for dx, dy in root]), 3.4, "bBn", 0, 99))
    picture.paste(trunk(x, 26, foot + 7, 13, "KbBBn", 4)).rect(x - 13, 30, 26, 14 + hunch, "K")
    eye = grid(EYES[mood]).moved(x - 12, foot - 27 + hunch)
    picture.paste(eye).paste(eye.mirrored(2 * x)).paste(grid(JAWS[mood]), x - 8, foot - 15 + hunch)
    rows = ((33, (-36, 36, -20, 20, 0)), (23, (-29, 29, -11, 11)), (14, (-17, 17, 0)))
    clumps = [(x + dx, y + abs(dx) // 9, 12) for y, across in rows for dx in across]
    for dx, y, tip in ((-43, 34, (-12, -2)), (-35, 21, (-9, -9)), (-20, 10, (-5, -9))):
        for side in (-1, 1):
            picture.stroke([(x + side * dx, y + hunch), (x + side * (dx + tip[0]), y + tip[1] + hunch)], "T", 2.8)
    picture.paste(crown(clumps, "kKprRo", 90, phase), 0, hunch)
    return roots.paste(picture.outlined()).shadowed(x, foot + 5, 36, 9)


def great_tree() -> Sprite:
    lash = [
        old_thorn(0, "shut", hunch=2),
        old_thorn(0, "wide", 40, 0.8, -1),
        old_thorn(1, "wide", 62, 0.45, -1),
        old_thorn(2, "wide", 62, -0.4),
        old_thorn(3, "glare", 42, -0.8),
    ]
    idle = [old_thorn(phase, "shut" if phase == PHASES[-1] else "glare") for phase in PHASES]
    return Sprite(
        "old_thorn", THORN_SIZE, {"idle": Clip(idle, 240), "attack": Clip(lash, [70, 60, 90, 110, 90], "Once")}
    )


def briar(phase: float, strike: float = 0) -> Canvas:
    """A root that has broken the ground at (24, 30), and feels about."""
    picture = Canvas().ball(24, 30, 8, 3.5, "bBn")
    for lean, tall, lag in ((-7, 13, 2), (7, 15, 4), (0, 21, 0)):
        sway = math.sin(phase + lag) * 2 + lean * strike
        stem = [(24 + lean * 0.4, 30), (21 + lean, 30 - tall * 0.4), (27 + lean + sway / 2, 30 - tall * 0.75)]
        picture.paste(vine(curve([*stem, (23 + lean + sway, 30 - tall + strike * 4)]), 2.6, "rRT", 2.2, 11).outlined())
    return picture.shadowed(24, 31, 9, 3)


def briars() -> Sprite:
    lash = Clip([briar(0, -0.5), briar(1, 1.6), briar(2, 0.8)], [70, 120, 100], "Once")
    return Sprite("briar", (48, 48), {"idle": Clip([briar(phase) for phase in PHASES], 170), "attack": lash})


def write(folder: Path) -> None:
    (folder / "units").mkdir(parents=True, exist_ok=True)
    for sprite in (*map(army.soldier, FIGHTERS), great_tree(), briars()):
        sprite.write(folder / "units")
    tileset = tiled.Tileset("night")
    for level in (TOLL, HEART):
        tiled.write_layers(level, battles.square(level, tileset), tileset.name, folder)
    tileset.write(folder)
    battles.write_hexes(KILNS, folder, "moor", battles.MOOR)
