"""The red dunes: hand drums and a low lute riff on C, leaning on the flat second."""

from .. import drums, instruments
from ..arrangement import Backing, Drum, Lead, Part, Piece, Section
from .procession import LION_DANCE, SHAWM

ZITHER = Lead(instruments.zither, ring=0.25, level=0, pan=0.15, reverb=0.3, echo=0.3)
LOW_LUTE = Lead(instruments.lute, ring=0.1, octave=-1, level=-5, pan=-0.3)
FLUTE = Lead(instruments.flute, level=-1, pan=-0.15, reverb=0.45, echo=0.25)
RIFF = Backing(instruments.lute, "Bb2", ring=0.06, level=-8, pan=-0.5)
DRONE = Backing(instruments.pad, "F3", ring=0.3, level=-11, pan=0.3, reverb=0.5)
BASS = Backing(instruments.synth_bass, "F1", level=-5, reverb=0)
KICK = Drum(drums.kick, level=-9, reverb=0)
LOW_DRUM = Drum(drums.low_drum, level=-9, pan=-0.15)
HIGH_DRUM = Drum(drums.high_drum, level=-10, pan=0.4)
SHAKER = Drum(drums.shaker, level=-17, pan=-0.45)
CYMBAL = Drum(drums.cymbal, level=-18, pan=0.3)

GROOVE: dict[Part, str] = {
    RIFF: "1 .,1 5 8 .,1 5 8,5 1",
    DRONE: "1+5+8",
    BASS: "1 -,1 . 1 - 1 8,. 5",
    KICK: "X.......X.......",
    LOW_DRUM: "...x..X....x.... | ...x..X...x...x.",
    HIGH_DRUM: "..X.o.X..oo.X.oo | ..X.o.X..oo.X.o. | ..X.o.X..oo.X.oo | ..X.oxX.xoxoXxXx",
    SHAKER: "XoxoXoxoXoxoXoxo",
}

THEME_CHORDS = "C | C | Bb | C | C | C | Db Bbm | C"
THEME = """
    C5 -,C5 /E5 F5 G5~ - F5 E5   | 'F5 E5 C5~ - - . G4 Bb4
    Bb4 -,Bb4 C5 F5 /G5 F5 C5 Bb4 | /C5~ - - - . G4 Bb4 G4
    C5 -,C5 /E5 F5 G5~ - Bb5 G5  | /C6~ - - Bb5 G5 - F5 G5
    'F5 - C5 F5 /Bb5 - F5 E5,F5  | C5* - - - - - . .
"""

MIRAGE_CHORDS = "Fm | Fm | C | C | Bbm | Db | Bbm | C"
MIRAGE = """
    /C6~ - - - - - Bb5 C6  | 'Bb5 - G5 - F5~ - - -
    /G5~ - - - - - F5 G5   | 'F5 - E5 - C5~ - - .
    F5 - - Bb5~ - - C6 Bb5 | /F6~ - - - C6 - Bb5 C6
    'Bb5 - - F5~ - - G5 F5 | /E5~ - - - - - . .
"""

BREAK_CHORDS = "C | C | Db | C"
BREAK = """
    G5* - - - F5,E5 C5 . . | Bb5* - - - G5,F5 E5 . .
    F5* - - - C6* - - -    | C6,Bb5 G5,F5 E5,C5 Bb4,G4 C5 . G4 Bb4
"""

PIECE = Piece(
    tempo=122,
    scale="C E F G Bb",
    room=2.0,
    sections=[
        Section(THEME_CHORDS, {**GROOVE, ZITHER: THEME}),
        Section(MIRAGE_CHORDS, {**GROOVE, FLUTE: MIRAGE, DRONE: "1+3+5", CYMBAL: "x | . | . | ."}),
        Section(THEME_CHORDS, {**GROOVE, ZITHER: THEME, LOW_LUTE: THEME, KICK: "X...X...X...X..."}),
        Section(BREAK_CHORDS, {**GROOVE, ZITHER: BREAK, RIFF: ".", BASS: "1 - - .", CYMBAL: "x | . | . | ."}),
    ],
)

THEME_ANSWER = """
    /G4~ - - - C5 - - -  | . G4 G4,Bb4 C5 /E5 - C5 -  | /F5~ - - - Bb4 - F4 - | G4 -,G4 /E4 G4 C5,E5 C5 G4 .
    /G4~ - - - C5 - - -  | . C5 E5,F5 G5 'E5 - C5 -   | /F4~ - - - F4 - Bb4 - | G4 -,G4 /E4 G4 C5,E5 G5 'E5 C5
"""
MIRAGE_ANSWER = """
    F4 -,F4 C5 F5 'C5~ - - -    | F5 - C5 - /C5 Bb4,C5 F4 -
    C5 -,C5 G4 C5 /E5~ - C5 -   | C5 - G4 - /G4 E4,G4 G4 -
    Bb4 -,Bb4 F4 Bb4 /F5~ - - - | . F4 Bb4 F5 'F5~ - - -
    F5 - - Bb4 - - F4 Bb4       | C5 -,C5 G4 C5 'G4 E4 G4 Bb4
"""

LIFT = PIECE.played_as(
    {**LION_DANCE, SHAWM: THEME_ANSWER},
    {**LION_DANCE, SHAWM: MIRAGE_ANSWER},
    {**LION_DANCE, SHAWM: THEME_ANSWER},
    {**LION_DANCE, SHAWM: "/C5~ - - G4 | /E5~ - C5 G4 | /F4~ - F5 - | /G5~ - - ."},
)
