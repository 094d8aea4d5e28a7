"""The game's music. Most pieces turn on one lullaby, which rises a fifth and comes down by steps."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

import synth
from synth import BASS, BELL, FLUTE, HARP, HORN, REED, STRINGS, Instrument, Wave, add, hertz, key, noise, notes, slide

DRUMS = {"k": slide(130, 42, 0.22, 12), "s": noise(0.16, 2, 24) * 0.5, "h": noise(0.05, 1, 70) * 0.2}


@dataclass
class Piece:
    """`bass`, `harp` and `drums` each fill a bar evenly. A digit is a step up the bar's chord, and `.` rests."""

    tempo: int
    beats: int
    chords: str
    tune: str
    # The tune is played once by each, an octave higher or not.
    leads: list[tuple[Instrument, int]]
    bass: str
    harp: str
    drums: str = "."
    room: float = 0.35

    def render(self) -> Wave:
        beat, chords = 60 / self.tempo, self.chords.split()
        bar = beat * self.beats
        bars = [sum(float(word.partition(":")[2] or 1) for word in part.split()) for part in self.tune.split("|")]
        assert bars == [self.beats] * len(chords), bars
        track = np.zeros(round(bar * len(chords) * len(self.leads) * synth.RATE))
        for verse, (lead, octave) in enumerate(self.leads):
            for start, number, length in notes(self.tune):
                sound = lead(hertz(number + 12 * octave), length * beat * 0.94)
                add(track, sound, verse * bar * len(chords) + start * beat, 0.4)
        for place, chord in enumerate(chords * len(self.leads)):
            root = 36 + key(chord.removesuffix("m") + "0") % 12
            steps = [root + 12 * (n // 3) + (0, 3 if chord.endswith("m") else 4, 7)[n % 3] for n in range(9)]
            for number in steps[:3]:
                add(track, STRINGS(hertz(55 + (number - 55) % 12), bar), place * bar, 0.075)
            for pattern, instrument, lift, level in ((self.bass, BASS, 0, 0.34), (self.harp, HARP, 12, 0.15)):
                slot = bar / len(pattern)
                for i, step in enumerate(pattern):
                    rests = len(pattern[i + 1 :]) - len(pattern[i + 1 :].lstrip("."))
                    if step != ".":
                        sound = instrument(hertz(steps[int(step)] + lift), slot * (rests + 0.85))
                        add(track, sound, place * bar + i * slot, level)
            for i, drum in enumerate(self.drums):
                if drum != ".":
                    add(track, DRUMS[drum], place * bar + i * bar / len(self.drums), 0.45)
        return synth.reverberate(track, self.room)


LULLABY = """
    a4:2 e5 | d5:1.5 c5:.5 a4 | g4:2 c5 | b4:3 | a4:2 e5 | f5:1.5 e5:.5 d5 | e5:2 b4 | e5:3 |
    f5:2 a5 | g5:1.5 f5:.5 e5 | d5:2 f5 | e5:1.5 d5:.5 c5 | a4 c5 f5 | d5:1.5 c5:.5 a4 | b4:2 g#4 | a4:3
"""
PIECES = {
    "lullaby": Piece(
        92, 3, "am f c g am dm em e f c dm am f dm e am", LULLABY, [(FLUTE, 0)], "0..", "023432", room=0.5
    ),
    "memory": Piece(72, 3, "am f c g am dm em e f c dm am f dm e am", LULLABY, [(BELL, 0)], "0..", "0.2.4.", room=0.7),
    "forest": Piece(
        112,
        4,
        "dm g dm c f c g a dm g f c bb c dm dm",
        """
        d5 a5 g5:.5 f5:.5 e5:.5 f5:.5 | g5:1.5 b4:.5 d5:2 | d5:.5 e5:.5 f5 a5 f5 | e5:1.5 c5:.5 g4:2 |
        a4:.5 c5:.5 f5 a5:1.5 g5:.5 | e5 g5 c5:2 | b4:.5 d5:.5 g5 f5:.5 e5:.5 d5 | c#5 e5 a4 - |
        d5 a5 g5:.5 f5:.5 e5:.5 f5:.5 | g5:1.5 a5:.5 b5:2 | c6 a5:.5 g5:.5 f5 a5 | g5:1.5 e5:.5 c5:2 |
        d5:.5 f5:.5 bb5 a5:.5 g5:.5 f5 | e5 g5 c5 e5 | d5:3 a4 | d5:2 -:2
        """,
        [(FLUTE, 0)],
        "0..2.02.",
        ".3.4.354",
        "k.h.h.hh",
    ),
    "mist": Piece(
        96,
        4,
        "em em c b em am f b",
        """
        e4:1.5 b4:.5 b4:2 | a4:.5 g4:.5 f#4:.5 g4:.5 e4:2 | e4:1.5 c5:.5 c5 b4:.5 a4:.5 | f#4 d#4 f#4 - |
        e4:1.5 b4:.5 b4 e5 | c5:1.5 b4:.5 a4:2 | a4 c5 f5 e5 | d#5:2 b4 -
        """,
        [(REED, 0), (BELL, 1)],
        "0..0..2.",
        "3.2.3.24",
        "k..k..h.",
        0.55,
    ),
    "march": Piece(
        138,
        4,
        "gm gm eb f gm bb cm d eb f bb gm cm eb d d",
        """
        g4:.75 g4:.25 d5:2 c5:.5 bb4:.5 | a4:.5 bb4:.5 g4:2 d4 | eb4:.75 g4:.25 bb4:2 c5:.5 bb4:.5 | a4:1.5 f4:.5 c5:2 |
        g4:.75 g4:.25 d5:2 eb5:.5 d5:.5 | f5:1.5 d5:.5 bb4:2 | c5 eb5 g5 eb5 | d5:3 - |
        g5:1.5 f5:.5 eb5 bb4 | f5:1.5 eb5:.5 c5 a4 | bb4 d5 f5 bb5 | a5:.5 g5:.5 d5:3 |
        eb5:1.5 d5:.5 c5 g4 | bb4 eb5 g5:2 | f#5:1.5 e5:.5 d5 a4 | f#4 a4 d5 -
        """,
        [(HORN, 0)],
        "00200232",
        ".4.4.454",
        "k.h.s.hhk.k.s.ss",
        0.25,
    ),
    "thorn": Piece(
        168,
        3,
        "am f c g am dm em e f c dm am f dm e am",
        LULLABY,
        [(HORN, -1), (REED, 0)],
        "003020",
        "345434543454",
        "k.hkk.s.hks.",
        0.3,
    ),
    "dawn": Piece(
        100,
        3,
        "c f c g am f g g f c dm am f g c c",
        """
        c5:2 g5 | f5:1.5 e5:.5 c5 | e5:2 g5 | d5:3 | c5:2 e5 | a5:1.5 g5:.5 f5 | g5:2 d5 | g5:3 |
        a5:2 c6 | g5:1.5 f5:.5 e5 | f5:2 a5 | e5:1.5 d5:.5 c5 | a4 c5 f5 | e5:1.5 d5:.5 b4 | c5:3 | -:3
        """,
        [(FLUTE, 0)],
        "0.2",
        "023545",
        room=0.45,
    ),
}


def write(folder: Path) -> None:
    for name, piece in PIECES.items():
        synth.save(piece.render(), 0.6, folder / f"{name}.ogg")
