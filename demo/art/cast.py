"""The standing figures, lit from the left. A portrait is the head, cut out of its figure."""

from collections.abc import Sequence
from itertools import pairwise

from canvas import Canvas, Point, curve, grid

SIZE = (100, 156)
FACE = (26, 16, 48, 48)  # left, top, width and height of a portrait
EXPRESSIONS = ("neutral", "happy", "sad", "angry", "shocked")

SPRIG = grid("""
    .....4566.. ....456676. .66.456654. 6764.3554.. .5543.33... ..4443..... ....33..... ...33......
""").outlined("1")


def patch(points: Sequence[Point], ramp: str, rounds: int = 2) -> Canvas:
    """A rounded polygon in the ramp's outline, shade, body and light, in that order."""
    middle = ((points[0][0] + points[-1][0]) / 2, (points[0][1] + points[-1][1]) / 2)
    edge, inside = curve([middle, *points, middle], rounds), Canvas()
    for y in range(SIZE[1] + 12):
        row = y + 0.5
        cuts = sorted(
            ax + (bx - ax) * (row - ay) / (by - ay) for (ax, ay), (bx, by) in pairwise(edge) if (ay < row) != (by < row)
        )
        for left, right in zip(cuts[::2], cuts[1::2], strict=True):
            inside.rect(round(left), y, round(right) - round(left), 1, ramp[2])
    depth = max(2, round(len(inside) ** 0.5 / 9))
    for x, y in inside:
        if (x + depth, y + depth // 2) not in inside:
            inside[x, y] = ramp[1]
        elif (x - 2, y - 1) not in inside:
            inside[x, y] = ramp[3]
    return inside.outlined(ramp[0])


def both_sides(half: Sequence[Point]) -> list[Point]:
    return [*half, *((100 - x, y) for x, y in reversed(half))]


def features(expression: str, iris: str, brow: str) -> Canvas:
    eye = grid(
        {
            "happy": "........ ........ ..kkkk.. .kkkkkk. kk....kk k......k",
            "sad": "........ ....kkk. .kkkkkkk kkwwxxxw .wwxkkxw .wwxkkxw ..wyyyy. ...CC...",
            "shocked": "..kkkk.. .kwwwwk. kwwwxxwk kwwxkxww .wwxkxww .wwwyyww ..wwwww.",
            "angry": "........ kkkk.... kkkkkkk. .wwwxkkk .wwxkkxw .wwxkkxw ..wyyyy.",
        }.get(expression, "..kkkkk. kkkkkkkk kwwwxxxw .wwwkkxw .wwxkkxw .wwxkkxw ..wyyyy.")
    ).recoloured("xy", iris)
    tilt = {"sad": -1.5, "angry": 2.5, "shocked": -1}.get(expression, 0)
    side = eye.moved(38, 38).stroke([(38, 35 - tilt), (42, 34.5), (46, 35 + tilt)], brow).rect(37, 47, 5, 1, "q")
    mouth = {
        "happy": "bbbbbbbb bwwwwwwb .bRRRRb. ..bbbb..",
        "sad": "........ ...nn... ..n..n..",
        "shocked": "...bb... ..brrb.. ..bRRb.. ...bb...",
        "angry": "..bbbb.. .bwwwwb. .bbbbbb.",
    }.get(expression, "........ ..n..n.. ...nn...")
    return Canvas().paste(side).paste(side.mirrored(100)).paste(grid(mouth), 46, 51).rect(50, 47, 1, 2, "N")


def head() -> Canvas:
    neck = patch(both_sides([(44, 52), (45, 66), (42, 70), (49, 78)]), "bNtf", 1).rect(46, 59, 9, 5, "N")
    ears = Canvas().ellipse(33, 44, 2.5, 4, "t").ellipse(67, 44, 2.5, 4, "t").outlined("b")
    return neck.paste(ears).paste(patch(both_sides([(44, 18), (33, 26), (33, 48), (41, 57), (49, 62)]), "btff"))


def lock(root: Point, bend: Point, tip: Point, width: float, ramp: str) -> Canvas:
    """One tapering lock of hair, with a streak of light."""
    line = curve([root, bend, tip])
    hair = Canvas().stroke(line, ramp[1], width, 0).stroke([(x - 1, y - 0.5) for x, y in line], ramp[2], width - 1.2, 0)
    streak = Canvas().stroke([(x - 1, y) for x, y in line[3:6]], ramp[3], 1.1, 0)
    return Canvas(
        {at: colour for at, colour in Canvas(hair).outlined(ramp[0]).items() if at in hair or at[1] > root[1] + 7}
    ).paste(streak)


def folds(lines: Sequence[Sequence[Point]], colour: str) -> Canvas:
    picture = Canvas()
    for line in lines:
        picture.stroke(curve(line), colour, 0, 1.6)
    return picture


def wren(expression: str, sprig: bool = True) -> Canvas:
    hair = "brRo"
    figure = (
        Canvas()
        .stroke([(70, 74), (81, 48)], "B", 2, 2)
        .stroke([(71, 58), (83, 64)], "y", 1.5, 1.5)
        .ball(82, 46, 3, 3, "Noy")
        .outlined()
    )
    figure.paste(patch(both_sides([(42, 9), (26, 18), (24, 48), (29, 68), (44, 62)]), "bbrR"))
    figure.paste(patch(both_sides([(40, 66), (22, 72), (15, 110), (8, 170)]), "kuuU"))
    figure.paste(patch(both_sides([(40, 68), (32, 90), (37, 120), (29, 170)]), "btTw"))
    figure.paste(
        folds(
            [[(44, 128), (42, 142), (41, 160)], [(56, 128), (58, 142), (60, 160)], [(50, 94), (50, 104), (50, 116)]],
            "t",
        )
    )
    figure.paste(patch(both_sides([(35, 117), (34, 125)]), "kbBn", 0)).paste(
        grid("yyyyyyy ywbbbbo y.bbb.o y.bbb.o yoooooo"), 47, 119
    )
    wing = [(46, 68), (22, 70), (16, 104), (9, 170), (30, 170), (33, 104)]
    figure.paste(patch(wing, "kuUc")).paste(patch([(100 - x, y) for x, y in wing], "kuUU"))
    figure.paste(folds([[(26, 92), (23, 120), (19, 160)], [(74, 92), (77, 120), (81, 160)]], "u")).paste(head())
    figure.paste(patch(both_sides([(49, 73), (38, 62), (22, 70), (20, 86), (38, 90), (49, 79)]), "kuUc"))
    figure.paste(folds([[(45, 76), (36, 78), (29, 73)], [(55, 76), (64, 78), (71, 73)]], "u"))
    figure.paste(Canvas().ball(50, 78, 4, 4, "Noyw").outlined("b")).paste(features(expression, "35", "r"))
    figure.paste(patch(both_sides([(44, 9), (28, 15), (27, 33), (46, 25)]), hair))
    for root, bend, tip, width in (
        ((35, 21), (26, 36), (33, 62), 5),
        ((65, 21), (74, 36), (67, 62), 5),
        ((58, 18), (66, 26), (65, 39), 5.5),
        ((44, 17), (35, 24), (35, 38), 5.5),
        ((54, 17), (59, 25), (57, 34), 5),
        ((50, 16), (45, 25), (49, 38), 5.5),
    ):
        figure.paste(lock(root, bend, tip, width, hair))
    return figure.paste(SPRIG if sprig else Canvas(), 61, 14)


def moth(expression: str) -> Canvas:
    hair = "sgGw"
    figure = patch(both_sides([(40, 62), (22, 72), (17, 110), (10, 170)]), "kKpP")
    figure.paste(folds([[(36, 108), (33, 130), (31, 160)], [(64, 108), (67, 130), (69, 160)]], "K"))
    figure.paste(patch(both_sides([(46, 80), (43, 170)]), "kNty", 0))
    for y in range(104, 156, 12):
        figure.paste(grid("..p.. .ppp. pp.pp .ppp. ..p.."), 48, y)
    figure.paste(patch(both_sides([(49, -1), (40, 8), (24, 20), (20, 52), (30, 70), (46, 72)]), "kKpP"))
    figure.paste(patch(both_sides([(46, 13), (30, 22), (26, 52), (36, 68)]), "NkkK")).paste(head())
    shawl = patch(both_sides([(49, 72), (37, 62), (19, 72), (13, 96), (34, 101), (49, 114)]), "kpPq", 1)
    hem = {
        (x, y): "t" if x % 4 else "N" for x, y in shawl if y > 88 and (x, y + 4) not in shawl and (x, y + 2) in shawl
    }
    figure.paste(shawl.paste(Canvas(hem))).paste(
        folds([[(44, 78), (46, 90), (50, 94)], [(56, 78), (54, 90), (50, 94)]], "p")
    )
    figure.paste(grid("CC.....CC CcC.w.CcC .CcCwCcC. ..UcwcU.. .Uc.w.cU.").outlined("K"), 46, 78)
    figure.paste(features(expression, "Ny", "S")).paste(
        patch(both_sides([(47, 15), (32, 21), (31, 33), (49, 22)]), hair)
    )
    for root, bend, tip, width in (
        ((36, 26), (26, 50), (39, 88), 4.5),
        ((64, 26), (74, 50), (61, 88), 4.5),
        ((46, 20), (36, 25), (33, 42), 5),
        ((54, 20), (64, 25), (67, 42), 5),
    ):
        figure.paste(lock(root, bend, tip, width, hair))
    staff = (
        Canvas()
        .stroke(curve([(89, 160), (88, 80), (93, 40), (88, 26), (81, 34)]), "B", 1.8, 1.4)
        .rect(81, 34, 1, 5, "S")
    )
    lantern = grid(
        "...sss... ..sSSSs.. sssssssss .syyTyys. .syTwTys. .sTwwwTs. .sTwwwTs. .syTwTys. .soyyyos. sssssssss"
    )
    figure.paste(staff.paste(lantern, 77, 39).outlined())
    return figure.paste(patch([(72, 108), (86, 100), (87, 124), (70, 136)], "kKpP")).paste(
        Canvas().ball(89, 108, 4.5, 5, "Ntff").outlined("b")
    )
