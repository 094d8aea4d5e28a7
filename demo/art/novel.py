"""Writes the novel's pictures and sounds."""

import math
import struct
import wave
from pathlib import Path

import scenes
from title import SIZE

RATE = 11025
# Semitones above the A below middle C, one to a beat: a slow round on a minor chord and its neighbours.
TUNE = (0, 7, 12, 15, 14, 12, 7, 3, -4, 3, 8, 12, 10, 8, 3, 0, -2, 5, 10, 14, 12, 10, 5, 2, -5, 2, 7, 11, 14, 11, 7, 2)


def bells(notes: tuple[int, ...], beat: float, seconds: float, path: Path) -> None:
    """Each note rings on into the next, and past the end into the start, so that the whole loops."""
    samples = [0.0] * round(seconds * RATE)
    for index, note in enumerate(notes):
        pitch = math.tau * 220 * 2 ** (note / 12)
        for i in range(2 * RATE):
            t = i / RATE
            ring = (math.sin(pitch * t) + 0.3 * math.sin(2 * pitch * t) * math.exp(-4 * t)) * math.exp(-3 * t)
            samples[(round(index * beat * RATE) + i) % len(samples)] += ring * min(1, t * 200) * 0.2
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(sample * 32767) for sample in samples)))


def write(folder: Path) -> None:
    for name, scene in scenes.scenes().items():
        scene.image(*SIZE).save(folder / f"{name}.png")
    bells(TUNE, 0.4, len(TUNE) * 0.4, folder / "round.wav")
    bells((19, 24, 28, 31), 0.09, 2.3, folder / "chime.wav")
