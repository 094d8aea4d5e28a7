"""A few instruments, a notation for them, and the writing of Ogg Vorbis files."""

import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 32000
Wave = NDArray[np.float64]
# From a pitch in hertz and a length in seconds. It may ring on for longer.
Instrument = Callable[[float, float], Wave]
STEPS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def key(note: str) -> int:
    """The MIDI number of a note such as `c4`, `f#5` or `bb2`."""
    return STEPS[note[0]] + note[1:].count("#") - note[1:].count("b") + 12 * (int(note[-1]) + 1)


def hertz(number: float) -> float:
    return 440 * 2 ** ((number - 69) / 12)


def notes(text: str) -> Iterator[tuple[float, int, float]]:
    """The start, key and length in beats of each note in `a4:2 b4 -:.5`, where `-` rests. Bar lines are ignored."""
    beat = 0.0
    for word in text.replace("|", " ").split():
        note, _, length = word.partition(":")
        if note != "-":
            yield beat, key(note), float(length or 1)
        beat += float(length or 1)


def partials(pitch: float, t: Wave, levels: list[float], fade: float = 0, vibrato: float = 0) -> Wave:
    """Harmonics, of which the higher `fade` sooner. The vibrato comes in late, as a player's does."""
    phase = 2 * np.pi * pitch * t + vibrato * pitch / 5.2 * np.minimum(t * 2, 1) * np.sin(2 * np.pi * 5.2 * t)
    heard = [(n, level) for n, level in enumerate(levels, 1) if level and n * pitch < RATE * 0.4]
    return sum(level * np.sin(n * phase) * np.exp(-fade * n * t) for n, level in heard)


def envelope(t: Wave, attack: float, release: float) -> Wave:
    return np.minimum(t / attack, 1) * np.minimum((t[-1] - t) / release, 1)


def held(levels: list[float], attack: float, release: float, vibrato: float = 0) -> Instrument:
    def play(pitch: float, seconds: float) -> Wave:
        t = clock(seconds + release * 0.6)
        return partials(pitch, t, levels, 0.05, vibrato) * envelope(t, attack, release)

    return play


def struck(levels: list[float], fade: float, ring: float) -> Instrument:
    def play(pitch: float, seconds: float) -> Wave:
        t = clock(seconds + ring)
        return partials(pitch, t, levels, fade) * envelope(t, 0.004, 0.05 + ring / 2)

    return play


FLUTE = held([1, 0.22, 0.12, 0.03], 0.05, 0.1, 0.006)
REED = held([0.8, 0.15, 0.42, 0.1, 0.22, 0.04, 0.08], 0.025, 0.07, 0.004)
HORN = held([0.75, 0.5, 0.33, 0.2, 0.12, 0.07, 0.04], 0.035, 0.09, 0.003)
STRINGS = held([0.7, 0.36, 0.2, 0.12, 0.06, 0.03], 0.35, 0.5, 0.003)
HARP = struck([1, 0.45, 0.22, 0.12, 0.06], 2.6, 0.7)
BELL = struck([1, 0.1, 0, 0.28, 0, 0, 0.08], 1.5, 1.4)
BASS = struck([1, 0.55, 0.25, 0.12], 1.1, 0.05)


def noise(seconds: float, smooth: int, fade: float) -> Wave:
    """Hiss, which is duller the more it is smoothed."""
    t = clock(seconds)
    hiss = np.convolve(np.random.default_rng(smooth).uniform(-1, 1, len(t)), np.ones(smooth) / smooth**0.5, "same")
    return hiss * np.exp(-fade * t) * envelope(t, 0.002, 0.02)


def slide(start: float, end: float, seconds: float, fade: float) -> Wave:
    t = clock(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(t))) / RATE
    return (np.sin(phase) + 0.25 * np.sin(3 * phase)) * np.exp(-fade * t) * envelope(t, 0.002, 0.02)


def add(track: Wave, wave: Wave, seconds: float, level: float = 1) -> Wave:
    """Mixes a wave in. What runs past the end comes round to the start, so that the track loops."""
    np.add.at(track, (round(seconds * RATE) + np.arange(len(wave))) % len(track), wave * level)
    return track


def reverberate(track: Wave, wet: float) -> Wave:
    """A room, whose echoes also come round to the start."""
    room = noise(1.6, 6, 3.6)
    room /= np.sqrt(np.sum(room**2))
    return track + wet * np.fft.irfft(np.fft.rfft(track) * np.fft.rfft(room, len(track)), len(track))


def save(wave: Wave, peak: float, path: Path) -> None:
    samples = (wave / np.abs(wave).max() * peak * 32767).astype("<i2").tobytes()
    encode = ["oggenc", "-Q", "-r", "-C", "1", "-R", str(RATE), "-q", "0", "--serial", "1", "-o", str(path), "-"]
    subprocess.run(encode, input=samples, check=True)
