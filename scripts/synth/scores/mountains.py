"""The highland gallop: twelve-eight in A minor, for flute, khèn, stone xylophone and gongs."""

from .. import drums, ensemble, instruments
from ..arrangement import Backing, Drum, Lead, Part, Piece, Section
from .procession import BIG_DRUM, CYMBALS, RUNS, SHAWM

FLUTE = Lead(instruments.flute, level=0, pan=0.1, reverb=0.4, echo=0.25)
STONES = Lead(ensemble.stones, ring=0.25, level=-1.5, pan=-0.25, reverb=0.3, echo=0.15)
REEDS = Lead(ensemble.mouth_organ, octave=-1, level=-6, pan=-0.35, reverb=0.3)
KHEN = Backing(ensemble.mouth_organ, "F3", level=-9, pan=0.45, reverb=0.3)
GONGS = Backing(ensemble.gong, "F3", ring=0.35, level=-8, pan=-0.45, reverb=0.35)
BAMBOO = Backing(instruments.bamboo, "F4", ring=0.12, level=-10, pan=-0.55)
JAW_HARP = Backing(ensemble.jaw_harp, "F2", level=-10, pan=0.55, reverb=0.15)
PAD = Backing(instruments.pad, "F3", ring=0.25, level=-11, reverb=0.5)
BASS = Backing(instruments.synth_bass, "F1", level=-4.5, reverb=0)
KICK = Drum(drums.kick, level=-8, reverb=0)
TOM = Drum(drums.tom, level=-10, pan=-0.2)
SNARE = Drum(drums.snare, level=-10, reverb=0.3)
HOOVES = Drum(drums.woodblock, level=-17, pan=0.35)
SHAKER = Drum(drums.shaker, level=-19, pan=-0.4)
CYMBAL = Drum(drums.cymbal, level=-17, pan=0.25)

GALLOP: dict[Part, str] = {
    KHEN: "1+5+8 - . 1+5+8 . 1+5+8 1+5+8 - . 1+5+8 . 1+5+8",
    BASS: "1 - 1 1 - 1 1 - 1 8 - 5",
    KICK: "X..X..X..X..",
    TOM: "..x..x..x.xx | ..x..x..x.xx | ..x..x..x.xx | ..x..xXxxXxx",
    SNARE: "...X.....X..",
    HOOVES: "X.oX.oX.oXoo",
    SHAKER: "XooXooXooXoo",
    CYMBAL: "x | . | . | . | . | . | . | .",
}

THEME_CHORDS = "Am | Am | G | Am | F | G | Em | Am"
THEME = """
    A4 - C5 E5 - E5 /A5~ - - G5 - E5 | 'G5 - E5 D5 - C5 /E5~ - - - - .
    G4 - A4 D5 - D5 /G5~ - - E5 - D5 | 'E5 - D5 C5 - G4 /A4~ - - - - .
    A4 - C5 A5 - A5 /C6~ - - A5 - G5 | /D6~ - - - - C6 A5 - G5 D5 - E5
    G5 - E5 'G5 - A5 G5 - E5 D5 - E5 | /A5~ - - - - - - - - . . .
"""

RIDGE_CHORDS = "C | G | Dm | Am | C | G | F | G"
RIDGE = """
    /E6~ - - - - - D6 - C6 G5 - -  | /D6~ - - - - - - - - G5 A5 C6
    D6 - - A5 - - 'D6 - C6 A5 - G5 | /A5~ - - - - - E5 - G5 A5 C6 D6
    /E6~ - - - - - D6 - C6 G5 - -  | /D6~ - - - - - G6 - - E6 - D6
    C6 - - A5 - - 'D6 - C6 A5 - C6 | /D6~ - - - - - - - - . . .
"""

# The gongs play three against the gallop's two.
VILLAGE_CHORDS = "Am | Am | C | Dsus | Am | Am | F | G"
VILLAGE = """
    A4 C5 E5 A5 . E5 G5 E5 D5 E5 . . | A4 C5 E5 A5 . C6 A5 G5 E5 A5 . .
    G4 C5 E5 G5 . E5 G5 E5 D5 C5 . . | D5 . A4 D5 . G5 A5* - - - - -
    A4 C5 E5 A5 . E5 G5 E5 D5 E5 . . | A4 C5 E5 A5 . C6 E6 D6 C6 A5 . .
    C6 A5 G5 A5 G5 C5 A5 G5 C5 A4 . C5 | D6* - - - - - G5 E5 D5 A4 G4 E4
"""

PIECE = Piece(
    tempo=150,
    scale="A C D E G",
    room=2.2,
    echo_beats=2 / 3,
    sections=[
        Section(THEME_CHORDS, {**GALLOP, FLUTE: THEME, GONGS: "1 . | 5 8"}),
        Section(
            RIDGE_CHORDS,
            {**GALLOP, FLUTE: RIDGE, REEDS: RIDGE, PAD: "1+5+10", BAMBOO: "1 5 8 10 8 5 1 5 8 12 8 5"},
        ),
        Section(THEME_CHORDS, {**GALLOP, FLUTE: THEME, STONES: THEME, PAD: "1+5+10", GONGS: "1 5 8 5"}),
        Section(
            VILLAGE_CHORDS,
            {
                **GALLOP,
                STONES: VILLAGE,
                KHEN: ".",
                GONGS: "1 5 8 5 8 5",
                JAW_HARP: "1 - 1 1 - - 1 - 1 1 - -",
                BASS: "1 - - - - 1 1 - - 5 - -",
                SNARE: ". | . | . | . | ..X. | ..X. | .X.X | x.xx.xxxxXXX",
            },
        ),
    ],
)

CAVALCADE: dict[Part, str] = {
    RUNS: "1 5 8 12 8 5 1 5 8 10 8 5",
    BIG_DRUM: ".xX.xX.xX.xX | .xX.xXxxXxxX",
    CYMBALS: "X.oX.oX.oXoo",
}
THEME_ANSWER = """
    /E5~ - - - - - C5 - - - - - | A4 - - - - - A4 C5 D5 C5 - A4 | /D5~ - - - - - D5 - - G4 - -
    A4 - - E4 - - E5 D5 C5 E5 - . | /C5~ - - - - - A4 - - C5 - - | G4 - A4 D5 - E5 /D5~ - - - - -
    /E5~ - - - - - G4 - - - - - | A4 - C5 E5 - D5 C5 D5 C5 A4 - .
"""
RIDGE_ANSWER = """
    C5 . C5 G4 - C5 /G4~ - - E5 - - | G4 - A4 D5 - E5 'D5~ - - - - . | A4 . A4 D5 - A4 /A4~ - - D5 - -
    C5 - D5 E5 - C5 'A4~ - - - - . | C5 . C5 G4 - C5 /G4~ - - E5 - - | G4 - A4 D5 - E5 'D5~ - - G5 - -
    /A5~ - - - - - A4 - - C5 - - | G4 - A4 D5 - E5 G5 E5 D5 G4 - .
"""
VILLAGE_ANSWER = """
    /E5~ - - C5 | /A4~ - C5 E5 | /G5~ - - E5 | /D5~ - - .
    /E5~ - - C5 | /A4~ - C5 E5 | /A5~ - - -  | G5~ - D5 .
"""

LIFT = PIECE.played_as(
    {**CAVALCADE, SHAWM: THEME_ANSWER},
    {**CAVALCADE, SHAWM: RIDGE_ANSWER},
    {**CAVALCADE, SHAWM: THEME_ANSWER},
    {**CAVALCADE, SHAWM: VILLAGE_ANSWER},
)
