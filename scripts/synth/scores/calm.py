"""A roadside tea stall: a slow waltz in F major, for the mini-games."""

from .. import drums, instruments
from ..arrangement import Backing, Drum, Lead, Part, Piece, Section

FLUTE = Lead(instruments.flute, level=-1, pan=0.2, reverb=0.5, echo=0.12)
ZITHER = Lead(instruments.zither, ring=0.7, level=0, pan=-0.2, reverb=0.45, echo=0.15)
RIPPLE = Backing(instruments.lute, "C3", ring=0.4, level=-8, pan=-0.5, reverb=0.4)
KEYS = Backing(instruments.keys, "F3", ring=0.1, level=-9, pan=0.45, reverb=0.4)
BASS = Backing(instruments.round_bass, "Bb1", level=-6, reverb=0)
DRUM = Drum(drums.low_drum, level=-14)
BLOCK = Drum(drums.woodblock, level=-21, pan=0.5, reverb=0.5)
SHAKER = Drum(drums.shaker, level=-23, pan=-0.35)

GROOVE: dict[Part, str] = {
    RIPPLE: "1 5 8 10 8 5",
    KEYS: ". 3+5+8 -",
    BASS: "1 - - - - 5",
    DRUM: "X..... | X....o",
    BLOCK: "...... | ....x.",
    SHAKER: "o.xoxo",
}

LULLABY_CHORDS = "F | Dm | Bbmaj | C | F | Dm | Gm - C | F"
LULLABY = """
    A4 - C5 - /D5 C5 | A4~ - - - G4 F4 | D5 - F5 - 'D5 C5 | /C5~ - - - - .
    A4 - C5 - /D5 F5 | /A5~ - - - G5 F5 | 'D5 - G5 - A5 G5 | F5~ - - - - .
"""
SHADOW = "F5~ | F5~ - A5 | F5~ | G5~ - . | C6~ | D6~ - A5 | G5 - C5 | A4~ - ."

LANTERN_CHORDS = "Bbmaj | C | Am | Dm | Bbmaj | F | Gm | Csus - C"
LANTERN = """
    /D5 - - F5 A5 - | 'G5~ - - - - A5 | /C6 - - A5 G5 A5 | 'F5 - D5~ - - .
    /D5 - - F5 A5 - | C6~ - - - A5 F5 | 'G5 - - F5 D5 F5 | G5~ - - - - .
"""
FAR_FLUTE = Lead(instruments.flute, level=-9, pan=0.4, reverb=0.8)

PIECE = Piece(
    tempo=84,
    scale="F G A C D",
    beats_per_bar=3,
    room=2.4,
    sections=[
        Section(LULLABY_CHORDS, {**GROOVE, ZITHER: LULLABY}),
        Section(LANTERN_CHORDS, {**GROOVE, FLUTE: LANTERN}),
        Section(LULLABY_CHORDS, {**GROOVE, ZITHER: LULLABY, FAR_FLUTE: SHADOW}),
    ],
)
