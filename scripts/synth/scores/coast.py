"""The coast road: surf rock in E major as Sài Gòn's bands played it, with a bending guitar and an organ."""

from .. import drums, ensemble, instruments
from ..arrangement import Backing, Drum, Lead, Part, Piece, Section
from .procession import BIG_DRUM, CYMBALS, RUNS, SHAWM

GUITAR = Lead(ensemble.guitar, ring=0.06, level=0, pan=-0.15, reverb=0.45, echo=0.15)
ZITHER = Lead(instruments.zither, ring=0.25, octave=1, level=-5, pan=0.4, reverb=0.3)
MONOCHORD = Lead(ensemble.monochord, ring=0.12, level=0, pan=0.15, reverb=0.4, echo=0.2)
CHUG = Backing(ensemble.guitar, "E2", ring=0, level=-10, pan=-0.55, reverb=0.15)
ORGAN = Backing(ensemble.organ, "E3", ring=0, level=-10, pan=0.5, reverb=0.25)
BASS = Backing(instruments.round_bass, "A1", level=-4, reverb=0)
KICK = Drum(drums.kick, level=-8, reverb=0)
SNARE = Drum(drums.snare, level=-8, reverb=0.25)
TOM = Drum(drums.tom, level=-6, pan=-0.2)
TAMBOURINE = Drum(drums.tambourine, level=-18, pan=0.35)
CYMBAL = Drum(drums.cymbal, level=-16, pan=-0.3)

SURF: dict[Part, str] = {
    CHUG: "1+5,. 1+5,. 1+5 1+5,. 1+5,. 1+5,. 1+5 1+5,.",
    ORGAN: ". . 5+8+10,. 5+8+10,. . . 5+8+10 .",
    BASS: "1 1 3 3 5 5 8 5",
    KICK: "X...X...",
    SNARE: "..Xx..X. | ..Xx..X. | ..Xx..X. | ....X.x.x.xxX.xx",
    TAMBOURINE: "xoXoxoXo",
    CYMBAL: "x | . | . | .",
}

RIFF_CHORDS = "E | E | C#m | C#m | A | B | E | B"
RIFF = """
    E4 - . E4 /G#4 B4 . C#5    | B4~ - - - G#4 B4 'G#4 F#4
    E4 - . E4 /G#4 B4 . E5     | /C#5~ - - - . B4 C#5 E5
    /F#5 - E5 C#5 - E5 C#5 -   | /F#5 - - B4 - C#5 B4 F#4
    G#4 B4 'G#4 F#4 E4~ - - -  | F#4* - - - B4* - - -
"""

SWELL_CHORDS = "A | A | E | E | F#m | B | E C#m | F#m B"
SWELL = """
    C#5* - - - E5* - - -        | F#5* - - - - - E5 F#5
    /G#5~ - - E5 - - B4~ -      | - - - - . B4 C#5 E5
    F#5* - - - C#5* - - -       | F#5* - - - B5* - - -
    'G#5 - F#5 E5 /G#5 - E5 C#5 | /F#5~ - - - - - . .
"""

HORIZON_CHORDS = "C#m | A | E | B | C#m | A | F#m | B"
HORIZON = """
    /G#5~ - - - - - F#5 G#5 | /E5~ - - - C#5 - E5 - | /B5~ - - - - - C#6 B5 | 'F#5~ - - - - - . .
    /G#5~ - - - - - B5 G#5  | /C#6~ - - - E6 - C#6 - | 'C#6 - B5 - F#5 - E5 - | /F#5~ - - - - - . .
"""

# The guitar runs down its whole neck between the drummer's rolls.
BREAKER_CHORDS = "E | E | A | B"
BREAKER = """
    E5 . . . . . . . | E6,E6 C#6,C#6 B5,B5 G#5,G#5 F#5,F#5 E5,E5 C#5,C#5 B4,B4
    C#5 . . . . . . . | B5,B5 G#5,G#5 F#5,F#5 C#5,C#5 B4,B4 G#4,G#4 F#4,F#4 B3,B3
"""

PIECE = Piece(
    tempo=176,
    scale="E F# G# B C#",
    room=1.7,
    sections=[
        Section(RIFF_CHORDS, {**SURF, GUITAR: RIFF}),
        Section(SWELL_CHORDS, {**SURF, GUITAR: SWELL, ORGAN: "5+8+10", KICK: "X..xX..."}),
        Section(RIFF_CHORDS, {**SURF, GUITAR: RIFF, ZITHER: RIFF}),
        Section(
            HORIZON_CHORDS,
            {**SURF, MONOCHORD: HORIZON, ORGAN: "1 5 8 10 12 10 8 5", BASS: "1 - - 5 8 - 5 -"},
        ),
        Section(
            BREAKER_CHORDS,
            {
                **SURF,
                GUITAR: BREAKER,
                CHUG: "1+5 . . .",
                ORGAN: "5+8+10 . . . | 5+8+10",
                TOM: "XoxoxoXoxoXoxoxo | X.......X....... | XoxoXoxoxoXoxoXo | X...X...X.X.XxXx",
                SNARE: ". | ..Xx..X. | . | ..Xx..X.",
            },
        ),
    ],
)

# Too fast for the lion dance's sixteenths.
PARADE: dict[Part, str] = {
    RUNS: "1 5 8 10 12 10 8 5",
    BIG_DRUM: "..Xx..x...Xx..x. | ..Xx..x...X.xxXx",
    CYMBALS: "oXoXoXoX",
}
RIFF_ANSWER = """
    /B4~ - - - E5 - - - | . E5 F#5 G#5 'E5~ - - - | /G#5~ - - - E5 - C#5 - | . E5 F#5 G#5 'E5~ - - -
    /C#5~ - - - E5 - - - | B4 - - F#5~ - - - - | /E5~ - - - . B4 C#5 E5 | F#5 - 'F#5 - F#5~ - - .
"""
SWELL_ANSWER = """
    E4 - . E4 C#5 - B4 - | C#5~ - - - - - . . | B4 - - G#4 - - E4 - | G#4 B4 C#5 E5 'G#4~ - - -
    F#4 - . F#4 F#4 - - - | B4~ - - - F#5 - - - | E5 - B4 - C#5 - G#4 - | C#5 - . C#5 B4 C#5 B4 F#4
"""
HORIZON_ANSWER = """
    C#5 . C#5 E5 C#5~ - - - | . E4 F#4 E4 E4~ - C#5 - | B4 . B4 E5 G#4~ - - - | . F#4 B4 C#5 'B4~ - - -
    C#5 . C#5 E5 C#5~ - - - | . E4 F#4 B4 C#5 - E5 - | /F#5~ - - - C#5 - - - | B4 - . B4 C#5 B4 C#5 F#5
"""

LIFT = PIECE.played_as(
    {**PARADE, SHAWM: RIFF_ANSWER},
    {**PARADE, SHAWM: SWELL_ANSWER},
    {**PARADE, SHAWM: RIFF_ANSWER},
    {**PARADE, SHAWM: HORIZON_ANSWER},
    {**PARADE, SHAWM: "/E5~ - B4 E5 | G#5~ - - . | /E5~ - C#5 E5 | F#5~ - - ."},
)
