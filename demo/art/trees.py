"""The trees and the bush, and the one tree that fights back."""

import math

from canvas import Canvas, curve, grid, grids, tone
from foliage import crown, trunk, vine
from sheet import Clip, Sprite, still

PHASES = [i * math.tau / 6 for i in range(6)]
GLARE, SQUINT, ROAR = grids("""
    kk..........kk  ..............  kkk........kkk
    kkkk......kkkk  kkk........kkk  kwwkk....kkwwk
    kyykkk..kkkyyk  kkkkkk..kkkkkk  kywwykbbkywwyk
    koywyk..kywyok  koyyyk..kyyyok  koyyykbbkyyyok
    .kkkk.NB.kkkk.  .kkkk.NB.kkkk.  .kkkk.NB.kkkk.
    .NNn..nb..nnB.  .NNn..nb..nnB.  ..kkkkkkkkkk..
    ....kkkkkk....  ..............  .kTTkTkkTkTTk.
    ..kkTkTTkTkk..  ...kkkkkkkk...  .kkTkkkkkkTkk.
    .kTkkkkTkkkTk.  .kkTkTkkTkTkk.  .kkkrrrrrrkkk.
    .kkkrTrrTrkkk.  .kkkkkTTkkkkk.  .kkrRRooRRrkk.
    .k.kkkkkkkk.k.  ..nNNnnnnnBB..  .kTrToyyoTrTk.
    ...NNnnnnBB...  ..............  ..kkkkkkkkkk..
""")


def oak(phase: float) -> Canvas:
    clumps = [(24, 28, 10), (12, 28, 8), (36, 28, 8), (13, 19, 9), (35, 19, 9), (24, 12, 11), (30, 23, 8), (19, 23, 9)]
    picture = trunk(24, 30, 52, 4, "bBnN", 4)
    picture.paste(Canvas().rect(20, 34, 8, 6, "b")).paste(grid(".b. bkb bkb .N."), 23, 43)
    return picture.paste(crown(clumps, "123456", 3, phase)).outlined().shadowed(24, 50, 16, 5.5)


def birch(phase: float) -> Canvas:
    picture = trunk(24, 24, 52, 2, "SGww", 1.4).stroke([(24, 39), (30, 31)], "G").stroke([(23, 36), (18, 29)], "G")
    for x, y in ((22, 37), (24, 41), (22, 45), (24, 48)):
        picture.rect(x, y, 2, 1, "K")
    clumps = [(31, 27, 7), (16, 25, 7), (24, 25, 7), (30, 17, 7), (18, 16, 7), (24, 10, 8), (23, 19, 7)]
    return picture.paste(crown(clumps, "BnoyyT", 21, phase)).outlined().shadowed(24, 51, 11, 4)


def pine(phase: float) -> Canvas:
    picture = trunk(24, 40, 52, 2.5, "bBn", 2)
    for tier, (hem, half) in enumerate(((43, 15), (34, 12.5), (25, 9.5), (16, 6))):
        wind = round(math.sin(phase - tier * 0.7) * tier * 0.4)
        boughs = Canvas()
        for x in range(-16, 16):
            across = (x + 0.5) / half
            bottom = hem - round(across**2 * 4) + (0, 1, 2, 1, -1)[(x + tier * 2) % 5]
            for y in range(round(hem - 14 + abs(across) ** 1.1 * 11), bottom if abs(across) <= 1 else 0):
                needle = (x + tier * 2 + round(across * (hem - y) * 0.5)) % 5 == 2
                light = 0.52 - across * 0.34 + needle * 0.2 - (bottom - y) * 0.035 + tier * 0.07
                boughs[24 + x + wind, y] = tone("22345", light + 0.12)
        picture.update({(x, y + 2): "1" for x, y in boughs if (x, y + 2) in picture})
        picture.paste(boughs)
    return picture.outlined().shadowed(24, 50, 13, 5)


def bush() -> Canvas:
    picture = crown([(12, 15, 6), (7, 14, 6), (17, 14, 6), (15, 10, 6), (9, 10, 6)], "1234566", 5)
    for x, y in ((7, 13), (14, 9), (15, 15)):
        picture.paste(grid("qR Rr"), x, y)
    return picture.outlined().shadowed(12, 19, 11, 4)


def angry_tree(phase: float, face: Canvas, reach: float = 0, curl: float = 0, hunch: int = 0) -> Canvas:
    """The tree stands at (40, 48). Its vines go `reach` pixels out, bent sideways by `curl`."""
    vines = Canvas()
    for i in range(8 if reach else 0):
        points = []
        for share, bend in ((0.2, 0), (0.5, -0.4), (0.8, 0.4), (1, -0.1)):
            angle = (i + 0.3) * math.tau / 8 + bend * curl
            points.append((40 + math.cos(angle) * reach * share, 49 + math.sin(angle) * reach * share * 0.75))
        vines.paste(vine(curve(points), 2.2, "rRT", 3, 13).outlined())
    picture = trunk(40, 24, 55, 9, "bBnN", 6)
    for side in (-1, 1):
        lift = round(math.sin(phase + side) * 1.2) + hunch * 3
        elbow = (40 + side * 18, 42 + lift / 2)
        arm = Canvas().stroke(curve([(40 + side * 9, 39), elbow, (40 + side * 21, 35 + lift)]), "B", 2.4, 1.2)
        for dx, dy in ((-2, -4), (2, -4), (4, 0)):
            arm.stroke([(40 + side * 21, 35 + lift), (40 + side * (21 + dx), 35 + dy + lift)], "n", 1)
        picture = arm.paste(picture)
    picture.rect(31, 26, 18, 8 + hunch, "b").paste(face, 33, 36 + hunch)
    clumps = [(27, 25, 8), (53, 25, 8), (40, 24, 9), (30, 17, 8), (50, 17, 8), (40, 13, 9), (45, 22, 7), (35, 22, 7)]
    for x, y, dx, dy in ((24, 22, -8, -3), (29, 14, -5, -7), (40, 9, 1, -7), (51, 14, 6, -6), (56, 22, 8, -3)):
        picture.stroke([(x, y + hunch), (x + dx, y + dy + hunch)], "T", 2.2)
    picture.paste(crown(clumps, "kKprRo", 40, phase), 0, hunch)
    return vines.paste(picture.outlined()).shadowed(40, 53, 20, 6)


def sprites() -> list[Sprite]:
    lash = [
        angry_tree(0, SQUINT, hunch=2),
        angry_tree(0, ROAR, 26, 0.8, -1),
        angry_tree(1, ROAR, 38, 0.45, -1),
        angry_tree(2, ROAR, 38, -0.4),
        angry_tree(3, GLARE, 27, -0.8),
    ]
    idle = [angry_tree(phase, SQUINT if phase == PHASES[-1] else GLARE) for phase in PHASES]
    return [
        *(Sprite(t.__name__, (48, 56), {"sway": Clip([t(p) for p in PHASES], 240)}) for t in (oak, birch, pine)),
        still("bush", (24, 24), bush()),
        Sprite("angry_tree", (80, 80), {"idle": Clip(idle, 220), "attack": Clip(lash, [160, 60, 90, 110, 90], "Once")}),
    ]
