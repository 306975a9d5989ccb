"""Setting off: a swung, sunny strut in G major, over electric piano."""

from .. import drums, instruments
from ..arrangement import Backing, Drum, Lead, Part, Piece, Section

ZITHER = Lead(instruments.zither, ring=0.3, level=0, pan=-0.15, reverb=0.3, echo=0.18)
FLUTE = Lead(instruments.flute, level=-1, pan=0.2, reverb=0.4, echo=0.15)
LOW_FLUTE = Lead(instruments.flute, level=-8, pan=0.4, reverb=0.4)
RIPPLE = Backing(instruments.zither, "G3", ring=0.3, level=-9, pan=-0.5, reverb=0.3)
KEYS = Backing(instruments.keys, "E3", level=-7, pan=0.35)
BASS = Backing(instruments.round_bass, "A1", level=-4, reverb=0)
KICK = Drum(drums.kick, level=-8, reverb=0)
SNARE = Drum(drums.snare, level=-10)
HAT = Drum(drums.hat, level=-18, pan=0.4, reverb=0.1)
BLOCK = Drum(drums.woodblock, level=-18, pan=-0.55)
CYMBAL = Drum(drums.cymbal, level=-18, pan=-0.3)

GROOVE: dict[Part, str] = {
    KEYS: "3+5+8 - .,3+5+8 - . 3+5+9 - 3+5+8,.",
    BASS: "1 -,1 .,5 8,. 1 -,1 5 8,5",
    KICK: "X.....x.X.x.....",
    SNARE: "....X.......X... | ....X..o....X..o | ....X.......X... | ....X..o.o..X.xx",
    HAT: "x.xox.xox.xox.Xo",
    CYMBAL: "x | . | . | . | . | . | . | .",
}

HOOK_CHORDS = "G | Em | C | D | G | Em | C D | G"
HOOK = """
    D5 - B4 D5 /E5 - D5 B4  | G4 - A4 B4~ - - . B4,D5
    E5 - G5 E5 'D5 - E5 G4  | A4~ - - - . E4,G4 A4 B4
    D5 - B4 D5 /E5 - D5 B4  | G4 - A4 B4~ - - D5 E5
    G5 - E5 G5 /A5 - B5 A5  | G5* - - - - - . .
"""
DESCANT = """
    B4~ - - D5  | E5~ - - -  | G5~ - - E5  | D5~ - - .
    G5~ - - -   | E5~ - - B4 | E5 - D5 -   | B4~ - - .
"""

BRIDGE_CHORDS = "Cmaj | D | Bm | Em | Cmaj | D | Em | Dsus D"
BRIDGE = """
    E5 - - G5 A5 - G5 E5    | /A5~ - - - - - G5 A5
    B5 - - D6 'B5 - A5 B5   | G5 - E5~ - - - . .
    E5 - - G5 A5 - G5 E5    | /A5 - - B5 D6~ - - -
    E6 - D6 B5 'A5 - G5 B5  | A5~ - - - - - . .
"""

PIECE = Piece(
    tempo=108,
    scale="G A B D E",
    swing=0.22,
    sections=[
        Section(HOOK_CHORDS, {**GROOVE, ZITHER: HOOK}),
        Section(
            BRIDGE_CHORDS,
            {
                **GROOVE,
                FLUTE: BRIDGE,
                RIPPLE: "1 5 8 10 12 10 8 5",
                KEYS: "3+5+7 3+5+8",
                BASS: "1 - - 5 8 - 5 -",
            },
        ),
        Section(HOOK_CHORDS, {**GROOVE, ZITHER: HOOK, LOW_FLUTE: DESCANT, BLOCK: "x..x..x...x.x..."}),
    ],
)
