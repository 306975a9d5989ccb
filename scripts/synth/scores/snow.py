"""The high pass: a fast broken beat in F sharp minor, with bells in a big, cold room."""

from .. import drums, instruments
from ..arrangement import Backing, Drum, Lead, Part, Piece, Section
from .procession import LION_DANCE, SHAWM

ZITHER = Lead(instruments.zither, ring=0.35, level=0, pan=-0.15, reverb=0.4, echo=0.25)
FLUTE = Lead(instruments.flute, level=-1, pan=0.15, reverb=0.5, echo=0.2)
CHIMES = Lead(instruments.bell, ring=0.5, octave=1, level=-6, pan=0.35, reverb=0.5)
FLAKES = Backing(instruments.bell, "A4", ring=0.25, level=-11, pan=-0.45, reverb=0.5, echo=0.4)
PAD = Backing(instruments.pad, "D3", ring=0.3, level=-7, pan=0.1, reverb=0.6)
BASS = Backing(instruments.synth_bass, "A1", level=-5, reverb=0)
KICK = Drum(drums.kick, level=-8, reverb=0)
SNARE = Drum(drums.snare, level=-9, reverb=0.35)
SLEIGH = Drum(drums.sleigh, level=-18, pan=0.5, reverb=0.3)
HAT = Drum(drums.hat, level=-20, pan=-0.4)
CYMBAL = Drum(drums.cymbal, level=-17, pan=-0.2)

GROOVE: dict[Part, str] = {
    FLAKES: "1 5 8 1 5 10 8 5",
    PAD: "1+5+10",
    BASS: "1 1 1 1 1 1 8 1",
    KICK: "X.........X..... | X.x.......X.....",
    SNARE: "....X..o....X... | ....X..o.o..X... | ....X..o....X... | ....X..o.o..Xoxx",
    SLEIGH: "X.x.X.x.X.x.X.xo",
    CYMBAL: "x | . | . | . | . | . | . | .",
}

THEME_CHORDS = "F#m | Dmaj | A | E | F#m | Dmaj | Bm C#m | F#m"
THEME = """
    C#5 - - F#5 - - E5 F#5  | /A5~ - - F#5 - - E5 C#5
    E5 - - C#5 - - B4 A4    | /B4~ - - - - - A4 B4
    C#5 - - F#5 - - E5 F#5  | /A5~ - - C#6 - - B5 A5
    'B5 - - F#5 E5 - C#5 E5 | F#5* - - - - - . .
"""

SUMMIT_CHORDS = "Dmaj | E | C#m | F#m | Dmaj | E | A | C#m"
SUMMIT = """
    F#5 - A5 - /C#6~ - - - | B5 - - - - A5 B5 C#6
    /E6~ - - - C#6 - B5 -  | 'A5 - B5 A5 F#5~ - - .
    F#5 - A5 - /C#6~ - - - | B5 - - - - C#6 E6 F#6
    E6~ - - - 'C#6 - B5 A5 | /C#6~ - - - - - . .
"""

DRIFT_CHORDS = "Bm | F#m | Dmaj | A | Bm | F#m | Dmaj | E"
DRIFT = """
    F#5* - - B4 | C#5 A4 F#4~ - | F#5* - - A4    | 'C#5 B4 A4~ -
    F#5* - - B5 | A5 F#5 C#5~ - | A4 C#5 F#5 A5  | B5* - - - B5,A5 F#5,E5 C#5,B4 A4,B4
"""

PIECE = Piece(
    tempo=160,
    scale="F# A B C# E",
    room=2.6,
    sections=[
        Section(THEME_CHORDS, {**GROOVE, ZITHER: THEME}),
        Section(SUMMIT_CHORDS, {**GROOVE, FLUTE: SUMMIT, HAT: "xoxoxoxoxoxoxoxo"}),
        Section(THEME_CHORDS, {**GROOVE, ZITHER: THEME, CHIMES: THEME, HAT: "xoxoxoxoxoxoxoxo"}),
        Section(
            DRIFT_CHORDS,
            {
                **GROOVE,
                ZITHER: DRIFT,
                BASS: "1 - - 1",
                KICK: "X......x",
                SNARE: "..X. | ..X. | ..X. | ..X. | ..X. | ..X. | .x.x | o.o.x.x.xxxxXXXX",
            },
        ),
    ],
)

THEME_ANSWER = """
    /F#4~ - - - A4 - C#5 - | F#5 - E5 F#5 'A4~ - - - | /A4~ - - - E5 - - - | . E4 F#4 B4 'E5 - B4 -
    /F#4~ - - - A4 - C#5 - | F#5 - E5 F#5 'A4~ - - - | B4 - - - C#5 - - -  | . F#4 A4 B4 C#5,E5 C#5,B4 A4 F#4
"""
SUMMIT_ANSWER = """
    A4 . A4,A4 F#4 A4~ - - -     | . E4 B4 C#5 'E5~ - - -
    C#5 . C#5,C#5 B4 C#5~ - E5 - | F#5 - C#5 - A4 B4 C#5 A4
    A4 . A4,A4 F#4 A4~ - - -     | . E4 B4 C#5 'E5~ - - -
    /C#5~ - - - E5 - - -         | . C#5 E5 F#5 'E5 C#5 B4 C#5
"""
DRIFT_ANSWER = """
    /B4~ - F#4 - | F#4 - A4 C#5 | /A4~ - F#4 - | E4 - C#5 E5
    /B4~ - F#5 - | C#5 - A4 -   | /F#4~ - A4 - | /E5~ - - .
"""

LIFT = PIECE.played_as(
    {**LION_DANCE, SHAWM: THEME_ANSWER},
    {**LION_DANCE, SHAWM: SUMMIT_ANSWER},
    {**LION_DANCE, SHAWM: THEME_ANSWER},
    {**LION_DANCE, SHAWM: DRIFT_ANSWER},
)
