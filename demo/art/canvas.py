"""A boundless surface of palette colours, and the few strokes that everything is drawn with."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Self

from PIL import Image

from palette import COLOURS, SHADOW

Point = tuple[float, float]
Cell = tuple[int, int]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def oval(cx: float, cy: float, rx: float, ry: float) -> Iterator[Cell]:
    """The pixels whose centres lie within an ellipse."""
    for y in range(math.floor(cy - ry), math.ceil(cy + ry)):
        for x in range(math.floor(cx - rx), math.ceil(cx + rx)):
            if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1:
                yield x, y


def curve(points: Sequence[Point], rounds: int = 3) -> list[Point]:
    """Rounds a polyline by cutting its corners, keeping both ends."""
    for _ in range(rounds):
        cut = [
            (ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(points) for t in (0.25, 0.75)
        ]
        points = [points[0], *cut, points[-1]]
    return list(points)


def along(points: Sequence[Point]) -> list[Point]:
    """Points on a polyline, at most half a pixel apart."""
    found = []
    for a, b in pairwise(points):
        steps = math.ceil(math.dist(a, b) * 2)
        found += [(a[0] + (b[0] - a[0]) * i / steps, a[1] + (b[1] - a[1]) * i / steps) for i in range(steps)]
    return [*found, points[-1]]


def tone(ramp: str, light: float) -> str:
    """The colour of a ramp for a light between 0 and 1."""
    return ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]


class Canvas(dict[Cell, str]):
    """Colour names by pixel. Strokes change the canvas and return it; `mirrored` and the like make a new one."""

    def paste(self, other: "Canvas", dx: int = 0, dy: int = 0) -> Self:
        self.update({(x + dx, y + dy): colour for (x, y), colour in other.items()})
        return self

    def rect(self, x: int, y: int, width: int, height: int, colour: str) -> Self:
        self.update({(x + i, y + j): colour for j in range(height) for i in range(width)})
        return self

    def ellipse(self, cx: float, cy: float, rx: float, ry: float, colour: str) -> Self:
        self.update(dict.fromkeys(oval(cx, cy, rx, ry), colour))
        return self

    def ball(self, cx: float, cy: float, rx: float, ry: float, ramp: str) -> Self:
        """An ellipse lit from the upper left."""
        for x, y in oval(cx, cy, rx, ry):
            self[x, y] = tone(ramp, 1.12 - math.hypot((x + 0.5 - cx) / rx + 0.3, (y + 0.5 - cy) / ry + 0.45) * 0.72)
        return self

    def stroke(self, points: Sequence[Point], colour: str, start: float = 0, end: float = 0) -> Self:
        """A line whose radius tapers from `start` to `end`; it is never thinner than a pixel."""
        path = along(points)
        for i, (x, y) in enumerate(path):
            self[math.floor(x), math.floor(y)] = colour
            if (radius := start + (end - start) * i / len(path)) > 0.5:
                self.ellipse(x, y, radius, radius, colour)
        return self

    def moved(self, dx: int, dy: int) -> "Canvas":
        return Canvas().paste(self, dx, dy)

    def mirrored(self, width: int) -> "Canvas":
        return Canvas({(width - 1 - x, y): colour for (x, y), colour in self.items()})

    def recoloured(self, old: str, new: str) -> "Canvas":
        swap = dict(zip(old, new, strict=True))
        return Canvas({at: swap.get(colour, colour) for at, colour in self.items()})

    def outlined(self, colour: str = "k") -> "Canvas":
        return Canvas({(x + dx, y + dy): colour for x, y in self for dx, dy in SIDES}).paste(self)

    def shadowed(self, cx: float, cy: float, rx: float, ry: float) -> "Canvas":
        return Canvas().ellipse(cx, cy, rx, ry, SHADOW).paste(self)

    def image(self, width: int, height: int, left: int = 0, top: int = 0) -> Image.Image:
        pixels = (self.get((left + x, top + y)) for y in range(height) for x in range(width))
        data = b"".join(bytes(COLOURS[colour]) if colour else bytes(4) for colour in pixels)
        return Image.frombytes("RGBA", (width, height), data)


def grid(text: str) -> Canvas:
    """Reads rows of colour names, parted by white space, in which a full stop is clear."""
    return Canvas({(x, y): c for y, row in enumerate(text.split()) for x, c in enumerate(row) if c != "."})


def grids(text: str) -> list[Canvas]:
    """Reads several grids that stand side by side."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column)) for column in zip(*rows, strict=True)]
