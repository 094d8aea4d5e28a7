"""The game's sound effects."""

from pathlib import Path

import numpy as np

from synth import BELL, HARP, HORN, RATE, REED, Instrument, Wave, add, hertz, noise, notes, save, slide


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Waves, each after its start in seconds."""
    track = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        add(track, wave, start)
    return track


def phrase(instrument: Instrument, beat: float, *voices: str) -> Wave:
    played = (note for voice in voices for note in notes(voice))
    return mix(*((start * beat, instrument(hertz(number), length * beat)) for start, number, length in played))


def effects() -> dict[str, tuple[float, Wave]]:
    """Each with its loudness."""
    swish = noise(0.16, 3, 4) * np.hanning(round(0.16 * RATE))
    thud = mix((0, slide(220, 60, 0.16, 16)), (0, noise(0.12, 4, 30)))
    return {
        "focus": (0.1, slide(880, 900, 0.04, 60)),
        "select": (0.22, mix((0, slide(660, 660, 0.06, 30)), (0.05, slide(990, 990, 0.1, 30)))),
        "cancel": (0.2, slide(520, 300, 0.11, 18)),
        "swing": (0.25, swish),
        "hit": (0.55, thud),
        "critical": (0.7, mix((0, slide(1900, 1700, 0.3, 14) * 0.4), (0.02, thud), (0.07, noise(0.3, 9, 11)))),
        "fall": (0.5, mix((0, slide(330, 50, 0.45, 5)), (0.05, noise(0.4, 14, 8) * 0.6))),
        "heal": (0.35, phrase(HARP, 0.06, "g5 b5 d6 g6")),
        "find": (0.4, phrase(BELL, 0.11, "a5 e6 a6")),
        "snap": (0.55, mix((0, noise(0.05, 1, 60)), (0.02, slide(1400, 900, 0.14, 28)), (0.03, thud))),
        "spores": (0.35, mix((0, noise(0.5, 10, 6)), *((i * 0.09, slide(500, 900, 0.1, 12) * 0.5) for i in range(5)))),
        "rewind": (
            0.3,
            phrase(HARP, 0.04, "a5 e5 c5 a4")[::-1][-round(0.45 * RATE) :] * np.hanning(round(0.45 * RATE)),
        ),
        "rumble": (0.7, mix((0, noise(1.5, 120, 2)), (0.1, slide(70, 34, 1.3, 2)), (0.2, noise(0.3, 5, 14) * 0.4))),
        "fire": (0.5, mix((0, noise(2, 30, 1.4)), *((i * i * 0.37 % 1.7, noise(0.03, 1, 90)) for i in range(24)))),
        "phase": (0.3, phrase(HORN, 0.11, "d4 a4:3", "a3 d4:3")),
        "level": (0.4, phrase(REED, 0.09, "c5 e5 g5 c6:2 g5 c6:4", "e4 g4 c5 e5:2 c5 e5:4")),
        "victory": (0.5, phrase(HORN, 0.14, "g4 g4 g4 c5:3 b4 d5 g5:6", "b3 b3 b3 e4:3 d4 g4 b4:6", "g2:3 c3:3 g2:8")),
        "defeat": (0.45, phrase(REED, 0.3, "e5 d5 c5 b4 a4:3", "a3:2 g#3:2 a3:3")),
    }


def write(folder: Path) -> None:
    for name, (peak, wave) in effects().items():
        save(wave, peak, folder / f"{name}.ogg")
