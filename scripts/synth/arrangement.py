"""The shape of a score, and how one is performed and mixed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from . import studio
from .dsp import Signal, add_wrapped, band, dice, samples
from .instruments import Timbre, pitch_curve, tremolo
from .notation import (
    Note,
    ScoreError,
    fill_bars,
    hertz_of,
    pitch_of,
    read_accompaniment,
    read_drum,
    read_melody,
    read_steps,
    split_bars,
)


@dataclass(frozen=True, kw_only=True)
class Desk:
    """A part's place in the mix. The level is in decibels against the lead."""

    level: float
    pan: float = 0
    reverb: float = 0.2
    echo: float = 0


@dataclass(frozen=True)
class Lead(Desk):
    """Plays written notes, letting each ring on for some seconds."""

    timbre: Timbre
    ring: float = 0.05
    octave: int = 0


@dataclass(frozen=True)
class Backing(Desk):
    """Plays tones of the current chord, with its root in the octave from the lowest note up."""

    timbre: Timbre
    lowest: str
    ring: float = 0.02


@dataclass(frozen=True)
class Drum(Desk):
    hit: Callable[[], Signal]


Part = Lead | Backing | Drum


@dataclass(frozen=True)
class Section:
    """The chords set the length. Shorter lines repeat to fill it."""

    chords: str
    lines: dict[Part, str]


@dataclass(frozen=True)
class Piece:
    tempo: float
    scale: str  # Ornaments move to the neighbouring note of this scale.
    sections: list[Section]
    beats_per_bar: int = 4
    swing: float = 0  # How late every second sixteenth is, as a share of its length.
    room: float = 1.6  # Seconds of reverb.
    echo_beats: float = 0.75

    def played_as(self, *lines: dict[Part, str]) -> "Piece":
        """Other parts over the same chords, section by section."""
        pairs = zip(self.sections, lines, strict=True)
        return replace(self, sections=[Section(section.chords, parts) for section, parts in pairs])

    @property
    def bar_seconds(self) -> float:
        return self.beats_per_bar * 60 / self.tempo

    @property
    def seconds(self) -> float:
        return self.bar_seconds * sum(len(split_bars(section.chords)) for section in self.sections)


def read_line(part: Part, section: Section) -> list[Note]:
    chords = split_bars(section.chords)
    bars = fill_bars(section.lines[part], len(chords))
    if isinstance(part, Lead):
        return read_melody(bars)
    if isinstance(part, Backing):
        return read_accompaniment(bars, read_steps(chords), pitch_of(part.lowest))
    return read_drum(bars)


def neighbour(scale: str, pitch: int, direction: int) -> int:
    """Semitones to the next note of the scale, up (1) or down (-1)."""
    classes = {pitch_of(name + "0") % 12 for name in scale.split()}
    if pitch % 12 not in classes:
        raise ScoreError(f"MIDI note {pitch} is not in the scale {scale}")
    steps = range(direction, 13 * direction, direction)
    return next(step for step in steps if (pitch + step) % 12 in classes)


@cache
def sound_of(part: Part, scale: str, pitch: int, seconds: float, ornaments: str) -> Signal:
    if isinstance(part, Drum):
        return part.hit()
    seconds += part.ring
    if isinstance(part, Backing):
        return part.timbre(pitch_curve(hertz_of(pitch), seconds))
    hertz = hertz_of(pitch + 12 * part.octave)
    below, above = neighbour(scale, pitch, -1), neighbour(scale, pitch, 1)
    if "*" in ornaments:
        return tremolo(part.timbre, hertz, seconds)
    bend = below if "/" in ornaments else 0
    grace = above if "'" in ornaments else 0
    return part.timbre(pitch_curve(hertz, seconds, bend, grace, vibrato=0.35 if "~" in ornaments else 0.06))


def perform(piece: Piece, part: Part, seconds: float) -> Signal:
    track = np.zeros(samples(seconds))
    touch = dice("touch")
    sixteenths = 4 * piece.beats_per_bar
    first_bar = 0
    for section in piece.sections:
        for note in read_line(part, section) if part in section.lines else []:
            off_beat = round(note.start * sixteenths) % 2
            start = (first_bar + note.start + off_beat * piece.swing / sixteenths) * piece.bar_seconds
            length = round(note.length * piece.bar_seconds, 3)
            sound = sound_of(part, piece.scale, note.pitch, length, note.ornaments)
            add_wrapped(track, samples(start), sound * note.strength * touch.uniform(0.88, 1))
        first_bar += len(split_bars(section.chords))
    return track


def render(piece: Piece, tail: float = 0) -> Signal:
    """Stereo. With no seconds of tail to die away in, the end wraps round and the piece loops."""
    seconds = piece.seconds + tail
    mix = np.zeros((2, samples(seconds)))
    send = np.zeros(samples(seconds))
    for part in dict.fromkeys(part for section in piece.sections for part in section.lines):
        track = studio.level_sustained(perform(piece, part, seconds), part.level)
        mix += studio.pan(track, part.pan)
        send += track * part.reverb
        if part.echo:
            mix += studio.echo(track, piece.echo_beats * 60 / piece.tempo) * part.echo
    sound_of.cache_clear()
    mix += np.stack([studio.reverb(send, piece.room, side) for side in ("left", "right")])
    return band(mix, 32, 14_000)
