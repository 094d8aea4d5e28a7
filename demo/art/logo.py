"""The word THORNWOOD, written with a broad nib and grown over with thorns."""

import math

from canvas import Canvas, Point, along, curve, grid, tone
from foliage import vine

SIZE = (208, 48)
RING: list[Point] = [(7, 0), (0, 1), (-1, 11), (0, 21), (7, 22)]
OH = [curve(RING), curve([(14 - x, y) for x, y in RING])]
STEM: list[Point] = [(1, 0), (1, 22)]


def serifs(*points: Point) -> list[list[Point]]:
    return [[(x - 1.5, y), (x + 1.5, y)] for x, y in points]


# Each letter is its advance and its strokes.
LETTERS: dict[str, tuple[int, list[list[Point]]]] = {
    "T": (21, [[(-2, -1), (0, -5), (21, -5), (23, -6)], [(10, -5), (10, 27)], [(11, -5), (11, 25)]]),
    "H": (21, [STEM, [(13, 0), (13, 22)], [(1, 11), (13, 11)], *serifs((1, 0), (13, 0), (1, 22), (13, 22))]),
    "O": (21, OH),
    "R": (
        21,
        [STEM, curve([(0, 0), (13, 0), (13, 11), (2, 11)]), curve([(6, 11), (11, 19), (15, 27)]), *serifs((1, 22))],
    ),
    "N": (21, [STEM, [(1, 0), (13, 22), (13, 0)], *serifs((0, 0), (13, 0), (1, 22))]),
    "W": (28, [[(0, 0), (5, 22), (11, 5), (17, 22), (22, 0)], *serifs((0, 0), (22, 0))]),
    "D": (21, [STEM, curve([(-1, 0), (13, 0), (15, 11), (13, 22), (-1, 22)])]),
}


def logo() -> Canvas:
    ink = Canvas()
    left = 6
    for i, letter in enumerate("THORNWOOD"):
        advance, strokes = LETTERS[letter]
        for stroke in strokes:
            for x, y in along(stroke):
                ink.rect(round(left + x - 1), round(11 + y), 4, 3, "y")
        peak = {"T": 11, "W": 12, "O": 8}.get(letter, 2)
        ink.stroke([(left + peak, 17 if letter == "W" else 11), (left + peak + i % 2 * 2 - 1, 6)], "y", 2)
        left += advance
    face = Canvas({(x, y): tone("Rooyyyy" + "TT", 1 - (y - 9 + (x + y) % 2 * 0.9) / 29) for x, y in ink})
    face.update({(x, y): "w" for x, y in ink if (x, y - 1) not in ink and y < 26})
    letters = face.recoloured("RoyTw", "rrrrr").moved(0, 2).paste(face).outlined()
    stem = [(x, 39 + math.sin(x * 0.11) * 2.6) for x in range(4, 203, 2)]
    briar = vine(stem[50::-1], 1.8, "356", 2.8, 15).paste(vine(stem[50:], 1.8, "356", 2.8, 15)).outlined()
    rose = grid(".RRR. RqqRr RqrRr rRRrr .rrr.").outlined()
    for x, y in stem[22::28]:
        briar.paste(rose, x - 2, round(y) - 2)
    return briar.paste(letters).outlined("K")
