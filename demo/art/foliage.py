"""Leaves, trunks and thorny vines, from which trees and the canopy are grown."""

import math
from collections.abc import Sequence
from random import Random

from canvas import Canvas, Point, along, grid, tone

Clump = tuple[float, float, float]
LEAVES = [grid(".xxx. xxxxx xxxxx .x.x."), grid(".xxx. xxxxx .xxx. ..x.."), grid(".xx. xxxx xxxx .xx.")]


def clump(radius: float, ramp: str, seed: int, lift: float = 0) -> Canvas:
    """A ball of leaves round the origin. Lighter leaves lie over darker ones, which scallops the shading."""
    rng = Random(seed)
    leaves = []
    reach = int(radius / 3) + 1
    for row in range(-reach, reach + 1):
        for column in range(-reach, reach + 1):
            x, y = column * 3.4 + row % 2 * 1.7 + rng.uniform(-0.7, 0.7), row * 2.7 + rng.uniform(-0.6, 0.6)
            if math.hypot(x, y * 1.15) < radius - 1:
                light = 1.0 + lift - math.hypot(x / radius + 0.25, y / radius + 0.5) * 0.72 + rng.uniform(-0.07, 0.07)
                leaves.append((light, round(x), round(y)))
    picture = Canvas().ellipse(0, 0, radius - 1, radius * 0.8, ramp[0])
    for light, x, y in sorted(leaves):
        picture.paste(rng.choice(LEAVES).recoloured("x", tone(ramp, light)), x - 2, y - 2)
    return picture


def crown(clumps: Sequence[Clump], ramp: str, seed: int, phase: float | None = None) -> Canvas:
    """Clumps from back to front, each shading those behind it. The wind's `phase` moves them out of step."""
    picture = Canvas()
    top, bottom = min(y for _, y, _ in clumps), max(y for _, y, _ in clumps)
    for i, (x, y, radius) in enumerate(clumps):
        height = (bottom - y) / max(1, bottom - top)
        wind = 0 if phase is None else math.sin(phase + y * 0.12 + x * 0.05) * (0.6 + height * 0.7)
        leaves = clump(radius, ramp[1:], seed + i, height * 0.22 - 0.14).moved(round(x + wind), round(y))
        picture.update({(px, py + 1): ramp[0] for px, py in leaves})
        picture.paste(leaves)
    return picture


def trunk(cx: int, top: int, foot: int, half: float, ramp: str, flare: float = 3) -> Canvas:
    """A furrowed trunk that spreads into roots at its foot."""
    picture = Canvas()
    for y in range(top, foot):
        width = half + flare * max(0, 1 - (foot - 1 - y) / 6) ** 2
        for x in range(round(cx - width), round(cx + width)):
            across = (x + 0.5 - cx) / width
            furrow = math.sin(across * half * 1.7 + math.sin(y * 0.45) * 0.8) > 0.72
            if y < foot - 1 or not 0.3 < abs(across) < 0.65:
                picture[x, y] = tone(ramp, 0.9 - abs(across + 0.4) * 0.55 - furrow * 0.28)
    return picture


def vine(points: Sequence[Point], radius: float, colours: str, thorn: float = 3, gap: int = 14) -> Canvas:
    """A tapering stem with thorns on alternate sides. `colours` are its shade, light and thorns."""
    shade, light, spike = tuple(colours)
    path = along(points)
    picture = Canvas()
    for n, i in enumerate(range(gap // 2, len(path) - 3, gap)):
        (x, y), (ahead_x, ahead_y) = path[i], path[i + 2]
        angle = math.atan2(ahead_y - y, ahead_x - x) + (1.15 if n % 2 else -1.15)
        reach = thorn + radius * (1 - i / len(path))
        picture.stroke([(x, y), (x + math.cos(angle) * reach, y + math.sin(angle) * reach)], spike, thorn / 2.2)
    picture.stroke(points, shade, radius, 0.6)
    return picture.stroke([(x - 0.4, y - 0.7) for x, y in points], light, radius / 2)
