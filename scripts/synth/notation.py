"""Reads the scores.

Bars end at `|` or at the end of a line, and the steps of a bar share its time equally.
A step is a note (`F#4`), a rest (`.`), a hold (`-`) or several of these joined by commas.

    /E5   bend up into the note         E5~   vibrato
    'E5   grace note from above         E5*   tremolo

Chords use the same grid (`Am - F G`). Accompaniment names tones of the current chord:
1, 3, 5 and 7, then 8, 9, 10 and 12 in the next octave, joined by `+` to sound together.
Drums have one character a step: `X` loud, `x` normal, `o` soft.
"""

import re
from dataclasses import dataclass, replace

PITCH_CLASSES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones from the root to the third and the seventh.
QUALITIES = {"": (4, 10), "m": (3, 10), "maj": (4, 11), "sus": (5, 10)}
STRENGTHS = {"X": 1.0, "x": 0.7, "o": 0.35}


class ScoreError(Exception):
    """A mistake in a score."""


@dataclass(frozen=True)
class Step:
    """A symbol on the grid. Times are in bars."""

    start: float
    length: float
    symbol: str


@dataclass(frozen=True)
class Note:
    """Times are in bars and pitches are MIDI numbers."""

    start: float
    length: float
    pitch: int
    strength: float = 1.0
    ornaments: str = ""


def hertz_of(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def pitch_of(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ScoreError(f"'{name}' is not a note")
    return PITCH_CLASSES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def split_bars(text: str) -> list[str]:
    return [bar.strip() for bar in re.split(r"[|\n]", text) if bar.strip()]


def fill_bars(text: str, count: int) -> list[str]:
    """Repeats a pattern to the length of a section."""
    bars = split_bars(text)
    if not bars or count % len(bars):
        raise ScoreError(f"{len(bars)} bars do not fill {count}: {text}")
    return bars * (count // len(bars))


def read_steps(bars: list[str]) -> list[Step]:
    steps: list[Step] = []
    for number, bar in enumerate(bars):
        cells = bar.split()
        for index, cell in enumerate(cells):
            symbols = cell.split(",")
            length = 1 / len(cells) / len(symbols)
            for part, symbol in enumerate(symbols):
                if symbol != "-":
                    steps.append(Step(number + index / len(cells) + part * length, length, symbol))
                elif steps:
                    steps[-1] = replace(steps[-1], length=steps[-1].length + length)
                else:
                    raise ScoreError(f"nothing to hold in '{bar}'")
    return [step for step in steps if step.symbol != "."]


def accent(start: float) -> float:
    """Leans on the first beat of the bar."""
    return 1.0 if start % 1 < 1e-6 else 0.85


def read_melody(bars: list[str]) -> list[Note]:
    notes = []
    for step in read_steps(bars):
        name = step.symbol.strip("/'~*")
        ornaments = step.symbol.replace(name, "")
        notes.append(Note(step.start, step.length, pitch_of(name), accent(step.start), ornaments))
    return notes


def chord_tone(chord: str, degree: str, lowest_root: int) -> int:
    match = re.fullmatch(r"([A-G][#b]?)(|m|maj|sus)", chord)
    if not match:
        raise ScoreError(f"'{chord}' is not a chord")
    third, seventh = QUALITIES[match[2]]
    tones = {"1": 0, "3": third, "5": 7, "7": seventh, "8": 12, "9": 14, "10": 12 + third, "12": 19}
    if degree not in tones:
        raise ScoreError(f"'{degree}' is not a chord tone")
    root = lowest_root + (pitch_of(match[1] + "0") - lowest_root) % 12
    return root + tones[degree]


def read_accompaniment(bars: list[str], chords: list[Step], lowest_root: int) -> list[Note]:
    notes = []
    for step in read_steps(bars):
        chord = [chord for chord in chords if chord.start <= step.start + 1e-6][-1]
        # A held note gives way to the next chord rather than clash with it.
        length = min(step.length, chord.start + chord.length - step.start)
        for degree in step.symbol.split("+"):
            pitch = chord_tone(chord.symbol, degree, lowest_root)
            notes.append(Note(step.start, length, pitch, accent(step.start)))
    return notes


def read_drum(bars: list[str]) -> list[Note]:
    steps = read_steps([" ".join(bar) for bar in bars])
    if any(step.symbol not in STRENGTHS for step in steps):
        raise ScoreError(f"a drum takes only X, x, o and rests: {bars}")
    return [Note(step.start, step.length, 0, STRENGTHS[step.symbol]) for step in steps]
