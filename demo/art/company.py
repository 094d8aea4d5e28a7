"""The rest of the game's cast, and the writing of every figure and portrait."""

from pathlib import Path

import campaign
from canvas import Canvas, curve, grid
from cast import EXPRESSIONS, FACE, SIZE, both_sides, features, folds, head, lock, moth, patch, wren


def mirrored(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(100 - x, y) for x, y in points]


def heavy_features(expression: str, iris: str, brow: str) -> Canvas:
    """With thick brows and no blush."""
    face = Canvas({at: colour for at, colour in features(expression, iris, "x").items() if colour != "q"})
    face.update({(x, y - 1): "x" for (x, y), colour in list(face.items()) if colour == "x"})
    return face.recoloured("x", brow)


def bram(expression: str, pot: bool = True) -> Canvas:
    figure = Canvas().stroke([(90, 160), (90, 26)], "n", 1.8, 1.8).rect(89, 28, 1, 130, "N").outlined()
    figure.paste(patch([(90, 1), (95, 19), (90, 28), (85, 19)], "kSGw", 0)).paste(
        grid("RRRRR rRRRr .R.r. .R.r."), 88, 28
    )
    figure.paste(patch(both_sides([(40, 64), (13, 70), (7, 112), (8, 170)]), "k234"))
    figure.paste(folds([[(24, 92), (25, 120), (23, 160)], [(76, 92), (75, 120), (77, 160)]], "1"))
    figure.paste(patch(both_sides([(34, 88), (33, 116), (26, 120), (25, 170)]), "bGww", 0))
    figure.paste(folds([[(38, 128), (36, 142), (35, 160)], [(60, 128), (63, 142), (64, 160)]], "G"))
    for strap in ([(35, 90), (32, 68)], [(65, 90), (68, 68)]):
        figure.paste(Canvas().stroke(strap, "G", 2, 2).outlined("b"))
    figure.paste(patch(both_sides([(25, 116), (25, 122)]), "kbBn", 0))
    figure.paste(grid("..y.. y.y.y .yNy. y.N.y .yNy. ..N.. ..N.."), 48, 99)
    figure.paste(head().paste(heavy_features(expression, "bB", "k")).recoloured("ftNn", "NnBb"))
    figure.paste(patch(both_sides([(49, 69), (40, 62), (35, 69), (49, 84)]), "kNyT", 1))
    for x, y in ((32, 37), (68, 37), (33, 31), (67, 31), (39, 29), (61, 29), (46, 28), (54, 28)):
        figure.paste(Canvas().ball(x, y, 4, 3.6, "kKKp"))
    if pot:
        figure.paste(patch(both_sides([(46, 5), (31, 9), (30, 27)]), "kSgw", 1))
        figure.paste(patch(both_sides([(44, 21), (24, 23), (20, 30), (44, 27)]), "kSgG", 1))
        figure.paste(folds([[(56, 10), (60, 13), (59, 17)]], "s"))
    else:
        for x, y in (
            (43, 16),
            (51, 15),
            (58, 17),
            (34, 24),
            (66, 24),
            (38, 20),
            (63, 20),
            (44, 23),
            (51, 21),
            (58, 23),
        ):
            figure.paste(Canvas().ball(x, y, 5.5, 5, "kKKp"))
    figure.paste(patch([(74, 104), (88, 98), (90, 122), (74, 134)], "k234"))
    return figure.paste(Canvas().ball(90, 108, 5.5, 5.5, "BnNN").outlined("b"))


def teasel(expression: str) -> Canvas:
    hair = "BNyT"
    figure = Canvas()
    for x, y in ((76, 44), (82, 47), (86, 53)):
        figure.paste(Canvas().stroke([(68, 78), (x, y)], "N").stroke([(x - 2, y + 7), (x, y)], "w", 2.2, 1).outlined())
    figure.paste(lock((32, 24), (12, 30), (17, 72), 7, hair))
    figure.paste(patch(both_sides([(42, 11), (28, 18), (28, 46), (36, 58)]), "BnNN"))
    figure.paste(patch(both_sides([(40, 66), (24, 72), (18, 112), (17, 170)]), "k123"))
    figure.paste(patch(both_sides([(44, 70), (30, 76), (36, 120), (27, 170)]), "kBnN", 1))
    for y in range(94, 118, 6):
        figure.stroke([(47, y), (53, y + 4)], "T").stroke([(53, y), (47, y + 4)], "T")
    figure.paste(Canvas().stroke([(69, 78), (34, 128)], "b", 2.6, 2.6).outlined()).paste(head())
    figure.paste(patch(both_sides([(49, 71), (38, 61), (21, 72), (24, 86), (38, 84), (49, 96)]), "k345", 1))
    figure.paste(folds([[(46, 78), (37, 76), (31, 71)], [(54, 78), (63, 76), (69, 71)]], "3"))
    figure.paste(features(expression, "Uc", "n"))
    figure.update(dict.fromkeys([(39, 48), (42, 49), (44, 47), (60, 48), (57, 49), (55, 47)], "N"))
    figure.paste(patch(both_sides([(44, 10), (29, 15), (29, 32), (46, 24)]), hair))
    for root, bend, tip, width in (
        ((66, 23), (73, 36), (68, 54), 4),
        ((34, 23), (29, 34), (32, 50), 3.6),
        ((52, 18), (64, 22), (68, 37), 5.5),
        ((44, 17), (56, 23), (59, 34), 5.5),
        ((41, 18), (43, 26), (49, 33), 4.5),
    ):
        figure.paste(lock(root, bend, tip, width, hair))
    figure.paste(Canvas().ball(30, 23, 3, 4, "rRo").outlined())
    bow = Canvas().stroke(curve([(17, 52), (13, 60), (3, 86), (10, 112), (3, 140), (14, 164)]), "n", 1.6, 2.4)
    figure.paste(Canvas().stroke([(17, 53), (15, 160)], "T")).paste(bow.outlined())
    return figure.paste(Canvas().ball(10, 112, 4.5, 5, "Ntff").outlined("b"))


def tallow(expression: str) -> Canvas:
    figure = patch(both_sides([(40, 62), (10, 70), (2, 116), (2, 170)]), "kKrR")
    figure.paste(patch(both_sides([(42, 68), (30, 96), (24, 132), (30, 170)]), "kKKp"))
    for y in range(106, 156, 11):
        figure.paste(Canvas().ball(50, y, 2.4, 2.4, "noyw").outlined())
    fur = patch([(46, 62), (18, 60), (6, 82), (24, 96), (20, 170), (33, 170), (38, 90)], "sgGw")
    fur.paste(patch(mirrored([(46, 62), (18, 60), (6, 82), (24, 96), (20, 170), (33, 170), (38, 90)]), "sgGw"))
    fur.update({(x, y): "K" for x, y in list(fur) if fur[x, y] == "G" and (x + y // 11 * 4) % 9 == 0 and y % 11 < 3})
    figure.paste(fur).paste(head()).paste(patch(both_sides([(44, 30), (33, 36), (29, 56), (42, 66), (49, 66)]), "btff"))
    for x, y in curve([(34, 74), (38, 92), (50, 98), (62, 92), (66, 74)], 2):
        figure.paste(Canvas().ball(x, y, 2, 2, "noyT").outlined("b"))
    figure.rect(35, 28, 30, 10, "f").paste(heavy_features(expression, "sS", "S"))
    figure.paste(lock((50, 59), (50, 64), (50, 73), 3.6, "sSgG"))
    for side in (-1, 1):
        figure.paste(Canvas().ball(50 + side * 17, 36, 3.5, 8, "sSgG").outlined("s"))
        whisker = curve([(50 + side, 49.5), (50 + side * 8, 52), (50 + side * 15, 52), (50 + side * 16, 46)])
        figure.paste(Canvas().stroke(whisker, "g", 1.7, 0).outlined("s"))
    figure.paste(lock((64, 18), (80, 0), (92, 20), 4.5, "SGww"))
    figure.paste(patch(both_sides([(44, 4), (22, 10), (22, 24), (34, 28)]), "kKrR"))
    figure.paste(patch(both_sides([(31, 22), (31, 29)]), "kNyT", 0))
    return figure.paste(Canvas().ball(50, 25, 3, 3, "2456").outlined())


def write(folder: Path) -> None:
    figures = {f"{d.__name__}_{mood}": d(mood) for d in (wren, moth, bram, teasel, tallow) for mood in EXPRESSIONS}
    figures |= {"wren_bare": wren("sad", sprig=False), "wren_free": wren("happy", sprig=False)}
    figures["bram_cook"] = bram("happy", pot=False)
    left, top, width, height = FACE
    for name, figure in figures.items():
        figure.image(*SIZE).save(folder / f"{name}.png")
        figure.image(width, height, left, top).save(folder / f"{name}_face.png")
    x, foot = campaign.THORN_FOOT
    for name, mood in (("neutral", "glare"), ("angry", "wide"), ("sad", "shut")):
        campaign.old_thorn(0, mood).image(width, height, x - 24, foot - 46).save(folder / f"thorn_{name}_face.png")
