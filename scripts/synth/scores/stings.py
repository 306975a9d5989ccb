"""Short pieces that play once, over the ducked music."""

from .. import drums, instruments
from ..arrangement import Backing, Drum, Lead, Piece, Section

ZITHER = Lead(instruments.zither, ring=0.4, level=0, reverb=0.3)
FLUTE = Lead(instruments.flute, level=-2, reverb=0.35)
BELL = Lead(instruments.bell, ring=0.5, level=-1, reverb=0.4)
KEYS = Backing(instruments.keys, "F3", ring=0.1, level=-5)
BASS = Backing(instruments.round_bass, "C2", level=-5, reverb=0)
DRUM = Drum(drums.low_drum, level=-8)
CYMBAL = Drum(drums.cymbal, level=-13)

WIN = Piece(
    tempo=200,
    scale="G A B D E",
    sections=[
        Section(
            "C D | G",
            {
                ZITHER: "G4,A4 B4,D5 E5 G5 A5 - E5 A5 | G5* - - .",
                FLUTE: ". . E5 G5 A5 - B5 D6 | /B5~ - - .",
                KEYS: "1+3+5 1+3+5 | 1+5+8+10 - - .",
                BASS: "1 1 | 1 - - .",
                DRUM: "X...X.xx | X",
                CYMBAL: ". | X",
            },
        )
    ],
)

LOSS = Piece(
    tempo=200,
    scale="D F G A C",
    sections=[
        Section(
            "Gm Am | Dm",
            {
                ZITHER: "'D5 C5 'A4 G4,F4 | /D4~ - - .",
                FLUTE: "G5 C5 | 'A4~ - - .",
                KEYS: "1+3+5 1+3+5 | 1+3+5 - - .",
                BASS: "1 1 | 1 - - .",
                DRUM: ". | X",
            },
        )
    ],
)

RECORD = Piece(
    tempo=220,
    scale="A B C# E F#",
    sections=[
        Section(
            "A - D E | A",
            {
                BELL: "A5,C#6 E6,A6 E6 . B5,E6 F#6,A6 B6 . | A6 E6 A6,B6 C#7 - - . .",
                ZITHER: "A4,B4 C#5,E5 A5 . F#5 A5 B5 . | /C#6* - - .",
                KEYS: "1+3+5 . 1+3+5 1+3+5 | 1+5+8+10 - - .",
                BASS: "1 . 1 1 | 1 - - .",
                CYMBAL: ". | X",
            },
        )
    ],
)
