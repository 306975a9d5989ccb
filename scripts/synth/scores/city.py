"""Neon and lanterns: funk in G minor with a slapped bass, opening into a dance floor under a đàn bầu."""

from .. import drums, ensemble, instruments
from ..arrangement import Backing, Drum, Lead, Part, Piece, Section
from .procession import LION_DANCE, SHAWM

NEON = Lead(ensemble.neon, ring=0, level=-1, pan=0.1, reverb=0.2, echo=0.25)
MONOCHORD = Lead(ensemble.monochord, ring=0.12, level=0.5, pan=-0.1, reverb=0.35, echo=0.25)
ZITHER = Lead(instruments.zither, ring=0.2, level=-3, pan=-0.4, reverb=0.25, echo=0.15)
KEYS = Backing(instruments.keys, "Eb3", level=-8, pan=-0.45, reverb=0.25)
HORNS = Backing(ensemble.brass, "Eb3", level=-8, pan=0.45, reverb=0.25)
PAD = Backing(instruments.pad, "Eb3", ring=0.2, level=-11, pan=0.2, reverb=0.5)
BASS = Backing(ensemble.slap_bass, "F1", ring=0, level=-3.5, reverb=0)
KICK = Drum(drums.kick, level=-7, reverb=0)
CLAP = Drum(drums.clap, level=-10, reverb=0.3)
HAT = Drum(drums.hat, level=-18, pan=0.35, reverb=0.05)
OPEN_HAT = Drum(drums.open_hat, level=-17, pan=-0.3, reverb=0.1)
BLOCK = Drum(drums.woodblock, level=-16, pan=0.6)
CYMBAL = Drum(drums.cymbal, level=-17, pan=-0.2)

FUNK: dict[Part, str] = {
    KEYS: ". . 5+7+10 . . 5+7+10 . . . . 5+7+10 - . 5+7+10 . .",
    BASS: "1 - . 1 . . 8 . . 1 1 . 5 . 8 5 | 1 - . 1 . . 8 . . 1 5 . 8 5 1 .",
    KICK: "X..x..x...X..... | X..x..x...X...x.",
    CLAP: "....X.......X... | ....X.......X... | ....X.......X... | ....X.......X.xx",
    HAT: "XoxoXoxxXoxoXoxx",
    CYMBAL: "x | . | . | .",
}
# The bass between the kicks is the sound of every club in town.
DANCE_FLOOR: dict[Part, str] = {
    **FUNK,
    KEYS: "5+8+10 - . 5+8+10 - . 5+8+10 - . . 5+8+10 . 5+8+10 - . .",
    PAD: "1+5+10",
    BASS: ". 1 . 1 . 1 . 8,1",
    KICK: "X...X...X...X...",
    OPEN_HAT: "..x...x...x...x.",
}

HOOK_CHORDS = "Gm | Gm | Ebmaj | F | Gm | Gm | Cm Dm | Gm"
HOOK = """
    G5 - . G5 . F5 D5 - F5 - G5 - . . D5 F5     | G5 - . G5 . Bb5 G5 - 'F5 - D5 - C5 - D5 -
    Bb4 - . Bb4 . C5 D5 - /G5~ - - - . . F5 G5  | 'F5 - - C5 - - F5 - /C5~ - - - . . D5 F5
    G5 - . G5 . F5 D5 - F5 - G5 - . . D5 F5     | G5 - . G5 . Bb5 C6 - /D6~ - - - C6 - Bb5 -
    C6 - - G5 - - Bb5 G5 F5 - - D5 - - F5 -     | /G5~ - - - - - - - . . . . . . D5 F5
"""

RIVER_CHORDS = "Cm | F | Bbmaj | Ebmaj | Cm | Dm | Ebmaj | F"
RIVER = """
    /G5~ - - - - F5 G5 Bb5 | /C6~ - - - - - F5 G5 | /F5~ - - - - D5 F5 Bb5 | 'G5~ - - - - - . .
    /G5~ - - - - F5 G5 Bb5 | /D6~ - - - C6 - F5 - | /G5~ - - Bb5 - - D6 -  | 'C6~ - - - - - . .
"""
RIPPLES = ". | . | . | . . . . D6,Bb5 G5,F5 D5,Bb4 G4 | . | . | . | . . . . F4,G4 C5,D5 F5,G5 C6"

ALLEY_CHORDS = "Gm | Gm | Ebmaj | Dm"
ALLEY = """
    G4,Bb4 C5,D5 .,F5 D5 /G5* - - - | G5,F5 D5,C5 .,D5 Bb4 /G4~ - . .
    G4,Bb4 C5,D5 .,G5 D5 /Bb5* - - - | D6* - - - D6,C6 G5,F5 D5,C5 D5,F5
"""
STABS = ". . . . . . . . . . . . 5+8+10 . . 5+8+10 | . . . . . . 5+8+10 - . . . . . . . ."

PIECE = Piece(
    tempo=130,
    scale="G Bb C D F",
    swing=0.14,
    room=1.2,
    sections=[
        Section(HOOK_CHORDS, {**FUNK, NEON: HOOK}),
        Section(RIVER_CHORDS, {**DANCE_FLOOR, MONOCHORD: RIVER, ZITHER: RIPPLES}),
        Section(HOOK_CHORDS, {**DANCE_FLOOR, NEON: HOOK, ZITHER: HOOK, HORNS: STABS}),
        Section(
            ALLEY_CHORDS,
            {
                **FUNK,
                ZITHER: ALLEY,
                HORNS: STABS,
                BLOCK: "x..x..x...x..x..",
                CLAP: "....X.......X... | ....X.......X... | ....X...x...X... | x.x.x.x.xxxxXXXX",
            },
        ),
    ],
)

HOOK_ANSWER = """
    /D5~ - - - - - Bb4 C5 | D5 - - Bb4 - - G4 - | /G4~ - - - Bb4 C5 D5 Bb4 | /C5~ - - - F4 G4 C5 F4
    /D5~ - - - - - Bb4 C5 | D5 - - F5 - - G5 -  | 'G5 - C5 - /D5~ - - -    | . G4 Bb4 C5 D5,F5 D5,C5 Bb4 G4
"""
RIVER_ANSWER = """
    C5 . C5,C5 G4 C5~ - - - | . F4 G4 C5 'F5 C5 - - | D5 . D5,D5 Bb4 D5~ - - - | . G4 Bb4 D5 'Bb4~ - - -
    C5 . C5,C5 G4 C5~ - - - | . F4 C5 D5 'F5 - D5 - | Bb4 - - D5 - - G5 -      | /F5~ - - - C5 - D5 C5
"""

LIFT = PIECE.played_as(
    {**LION_DANCE, SHAWM: HOOK_ANSWER},
    {**LION_DANCE, SHAWM: RIVER_ANSWER},
    {**LION_DANCE, SHAWM: HOOK_ANSWER},
    {**LION_DANCE, SHAWM: "/D5~ - - - | - - Bb4 D5 | /G5~ - - - | F5 - D5~ -"},
)
