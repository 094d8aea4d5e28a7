"""The word THORNWOOD, written with a broad nib and grown over with thorns."""

import math

from canvas import Canvas, Point, along, curve, grid, tone
from foliage import vine

SIZE = (216, 52)
RING: list[Point] = [(7, 0), (0, 1), (-1, 11), (0, 21), (7, 22)]
OH = [curve(RING), curve([(14 - x, y) for x, y in RING])]
STEM: list[Point] = [(1, 0), (1, 22)]


def serifs(*points: Point) -> list[list[Point]]:
    return [[(x - 1.5, y), (x + 1.5, y)] for x, y in points]


# Each letter is its advance and its strokes.
LETTERS: dict[str, tuple[int, list[list[Point]]]] = {
    "T": (22, [[(-2, -1), (0, -6), (20, -6), (22, -8)], [(10, -5), (10, 27)], [(11, -5), (11, 25)]]),
    "H": (21, [STEM, [(13, 0), (13, 22)], [(1, 11), (13, 11)], *serifs((1, 0), (13, 0), (1, 22), (13, 22))]),
    "O": (21, OH),
    "R": (
        21,
        [STEM, curve([(0, 0), (13, 0), (13, 11), (2, 11)]), curve([(6, 11), (11, 19), (15, 27)]), *serifs((1, 22))],
    ),
    "N": (22, [STEM, [(1, 0), (13, 22), (13, 0)], *serifs((0, 0), (13, 0), (1, 22))]),
    "W": (29, [[(0, 0), (5, 22), (11, 5), (17, 22), (22, 0)], *serifs((0, 0), (22, 0))]),
    "D": (21, [STEM, curve([(-1, 0), (13, 0), (15, 11), (13, 22), (-1, 22)])]),
}
# Where a thorn leaves a letter, and how far it points.
THORNS = {
    "T": (10, 12, -6, -3),
    "H": (14, 1, 2, -5),
    "O": (8, 1, 0, -6),
    "R": (2, 1, -2, -5),
    "N": (2, 1, -2, -5),
    "W": (12, 6, 0, -9),
    "D": (15, 8, 5, -3),
}


def logo() -> Canvas:
    ink = Canvas()
    left = 6
    for letter in "THORNWOOD":
        advance, strokes = LETTERS[letter]
        for stroke in strokes:
            for x, y in along(stroke):
                ink.rect(round(left + x - 1), round(11 + y), 4, 3, "y")
        if letter in THORNS:
            x, y, dx, dy = THORNS[letter]
            ink.stroke([(left + x, 11 + y), (left + x + dx, 11 + y + dy)], "y", 2.2)
        left += advance
    face = Canvas({(x, y): tone("Rooyyyy" + "TT", 1 - (y - 9 + (x + y) % 2 * 0.9) / 29) for x, y in ink})
    face.update({(x, y): "w" for x, y in ink if (x, y - 1) not in ink and y < 26})
    letters = face.recoloured("RoyTw", "rrrrr").moved(0, 2).paste(face).outlined()
    stem = [(x, 43 + math.sin(x * 0.11) * 2.2) for x in range(5, 210, 2)]
    briar = vine(stem[50::-1], 1.8, "356", 2.8, 15).paste(vine(stem[50:], 1.8, "356", 2.8, 15)).outlined()
    rose = grid(".RRR. RqqRr RqrRr rRRrr .rrr.").outlined()
    for x, y in stem[23::28]:
        briar.paste(rose, x - 2, round(y) - 2)
    return briar.paste(letters).outlined("K")
