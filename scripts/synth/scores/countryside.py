"""Through the paddies: four on the floor in D major, with a bamboo xylophone."""

from .. import drums, instruments
from ..arrangement import Backing, Drum, Lead, Part, Piece, Section
from .procession import LION_DANCE, SHAWM

ZITHER = Lead(instruments.zither, ring=0.25, level=0, pan=-0.15, reverb=0.25, echo=0.15)
FLUTE = Lead(instruments.flute, level=-1, pan=0.2, reverb=0.35, echo=0.15)
BAMBOO = Backing(instruments.bamboo, "G3", ring=0.15, level=-8, pan=0.5)
STRUM = Backing(instruments.lute, "E3", ring=0.05, level=-9, pan=-0.5)
PAD = Backing(instruments.pad, "E3", ring=0.25, level=-11, reverb=0.5)
BASS = Backing(instruments.round_bass, "G1", level=-4, reverb=0)
KICK = Drum(drums.kick, level=-7, reverb=0)
SNARE = Drum(drums.snare, level=-9)
HAT = Drum(drums.open_hat, level=-18, pan=0.3, reverb=0.1)
SHAKER = Drum(drums.shaker, level=-19, pan=-0.4)
BLOCK = Drum(drums.woodblock, level=-16, pan=0.6)
CYMBAL = Drum(drums.cymbal, level=-16, pan=-0.3)

GROOVE: dict[Part, str] = {
    STRUM: ". 3+5+8 . 3+5+8 . 3+5+8 . 3+5+8",
    BASS: "1 8,. 1 8,. 1 8,. 5 8,.",
    KICK: "X...X...X...X...",
    SNARE: "....X.......X... | ....X.......X... | ....X.......X... | ....X.....x.X.xx",
    SHAKER: "xoxoXoxoxoxoXoxo",
    CYMBAL: "x | . | . | . | . | . | . | .",
}
FULL_GROOVE: dict[Part, str] = {
    **GROOVE,
    HAT: "..x...x...x...x.",
    BAMBOO: "8 5 10 5 8 12 10 5",
    PAD: "1+5+10",
}

VERSE_CHORDS = "D | D | G | A | D | Bm | G A | D"
VERSE = """
    A4 D5 . D5 /F#5 - E5 D5   | E5 F#5 A5~ - - F#5 E5 D5
    B4 D5 . D5 /E5 - D5 B4    | A4 B4 E5~ - - - . F#4
    A4 D5 . D5 /F#5 - E5 D5   | E5 F#5 B5~ - - A5 F#5 A5
    'B5 - A5 F#5 E5 - 'F#5 E5 | D5* - - - - . D5,E5 F#5,A5
"""

CHORUS_CHORDS = "G | A | F#m | Bm | G | A | Bm | Asus A"
CHORUS = """
    /B5 - - B5 - - A5 B5      | A5 - - E5~ - - F#5 E5
    /A5 - - A5 - - F#5 A5     | F#5 - - D5~ - - F#5 A5
    /B5 - - B5 - - D6 B5      | A5 - - E6~ - - D6 E6
    'D6 - B5 A5 F#5 - A5 B5   | A5~ - - - - - . .
"""

# The two leads trade phrases over thinner drums.
TRADE_CHORDS = "Bm | G | D | A | Bm | G | Em | A"
CALL = """
    B4,D5 F#5 F#5 E5,D5 /F#5~ - B4 -  | .
    A4,D5 F#5 F#5 E5,D5 /A5~ - F#5 -  | .
    B4,D5 F#5 F#5 E5,F#5 /B5~ - F#5 - | .
    E5* - - - B5* - - -               | A5* - - - B5,A5 F#5,E5 D5,B4 A4,F#4
"""
ANSWER = """
    . | . B5 A5 B5 'D6~ - B5 - | . | . A5 F#5 A5 'E5~ - - -
    . | . B5 A5 B5 'E6 - D6~ - | B5~ - - - | E5~ - . .
"""

PIECE = Piece(
    tempo=140,
    scale="D E F# A B",
    room=1.3,
    sections=[
        Section(VERSE_CHORDS, {**GROOVE, ZITHER: VERSE}),
        Section(CHORUS_CHORDS, {**FULL_GROOVE, FLUTE: CHORUS}),
        Section(VERSE_CHORDS, {**FULL_GROOVE, ZITHER: VERSE, BLOCK: "x..x..x.....x.x."}),
        Section(
            TRADE_CHORDS,
            {
                **GROOVE,
                ZITHER: CALL,
                FLUTE: ANSWER,
                PAD: "1+5+10",
                BASS: "1 - - 1 - - 5 -",
                KICK: "X.....X.....x...",
                SNARE: ". | . | . | . | ..X. | ..X. | .X.X | x.x.x.x.xxxxXXXX",
                BLOCK: "..x.x...x..x..x.",
            },
        ),
    ],
)

VERSE_ANSWER = """
    /D5~ - - - A4 - - - | A4 - F#4 A4 D5 - A4 - | /B4~ - - - - - B4 D5 | E5 - - A4 B4 A4 E4 A4
    /D5~ - - - A4 - - - | B4 - D5 E5 F#5 - D5 - | D5 - B4 - A4 - - -   | F#4 A4 B4 A4 /D5~ - - .
"""
CHORUS_ANSWER = """
    D5 . D5,D5 B4 D5~ - - - | . E4 A4 B4 'A4~ - - - | F#4 . F#4,F#4 A4 E5~ - - - | . F#4 B4 F#4 'B4~ - - -
    D5 . D5,D5 B4 D5~ - - - | . E4 A4 B4 'A4 - E5 - | /F#5~ - - - D5 - B4 -      | E5 - - - E5,F#5 E5,B4 A4 E4
"""
TRADE_ANSWER = """
    /B4~ - D5 - | /D5~ - B4 - | /A4~ - D5 - | /E5~ - A4 -
    /B4~ - D5 - | /D5~ - B4 - | /B4~ - E5 - | /A4~ - - .
"""

LIFT = PIECE.played_as(
    {**LION_DANCE, SHAWM: VERSE_ANSWER},
    {**LION_DANCE, SHAWM: CHORUS_ANSWER},
    {**LION_DANCE, SHAWM: VERSE_ANSWER},
    {**LION_DANCE, SHAWM: TRADE_ANSWER},
)
