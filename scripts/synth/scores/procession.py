"""The festival band that joins every race piece for the last lap. Its sound says "last lap" in any place."""

from .. import drums, ensemble, instruments
from ..arrangement import Backing, Drum, Lead, Part

SHAWM = Lead(ensemble.shawm, level=0, reverb=0.3)
RUNS = Backing(instruments.zither, "A4", ring=0.08, level=-6, reverb=0.25)
BIG_DRUM = Drum(drums.festival_drum, level=-4, reverb=0.15)
CYMBALS = Drum(drums.hand_cymbals, level=-8, reverb=0.1)

# For a piece in sixteenths. The drum keeps off the beats, which the piece's own drums have.
LION_DANCE: dict[Part, str] = {
    RUNS: "1 5 8 5 10 8 5 8 1 5 8 5 12 10 8 5",
    BIG_DRUM: "..Xx..X...Xx..X. | ..Xx..X..xX.xxXx | ..Xx..X...Xx..X. | ..Xx..Xxoxxxxxxx",
    CYMBALS: "o.X.o.Xoo.X.o.Xo",
}
