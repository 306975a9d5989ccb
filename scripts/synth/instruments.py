"""The pitched instruments. Each turns one note into a signal."""

from collections.abc import Callable

import numpy as np

from .dsp import (
    RATE,
    Signal,
    clock,
    curve,
    decay,
    fade,
    glide,
    harmonics,
    hiss,
    layer,
    phase,
    sine,
    transpose,
    whoosh,
)

# The pitch in hertz at each sample, in; the sound, out.
Timbre = Callable[[Signal], Signal]


def time_of(hertz: Signal) -> Signal:
    return clock(len(hertz) / RATE)


def pitch_curve(hertz: float, seconds: float, bend: int = 0, grace: int = 0, vibrato: float = 0) -> Signal:
    """The player's left hand. Bend and grace are where the note starts, in semitones from its pitch."""
    t = clock(seconds)
    semitones = curve(t, (0.03, bend), (0.08, bend * 0.3), (0.13, 0))
    semitones += curve(t, (0.045, grace), (0.055, 0))
    semitones += vibrato * curve(t, (0.12, 0), (0.35, 1)) * np.sin(2 * np.pi * 5.6 * t)
    return transpose(hertz, semitones)


def plucked_string(hertz: Signal, position: float, sustain: float, brightness: float) -> Signal:
    """Overtones weighted by where the string is plucked, the higher ones dying sooner."""
    t, angle = time_of(hertz), phase(hertz)
    tone = np.zeros_like(t)
    for number in range(1, min(20, int(11_000 / hertz.max())) + 1):
        weight = np.sin(np.pi * number * position) / number ** (2 - brightness)
        stiffness = np.sqrt(1 + 0.00008 * number**2)
        tone += weight * np.sin(number * stiffness * angle) * decay(t, sustain / number**0.75)
    return tone


def zither(hertz: Signal) -> Signal:
    """Đàn tranh: thin steel plucked near the bridge, with the tick of the pick."""
    t = time_of(hertz)
    pick = hiss(len(t) / RATE, 2000, 6000, "pick") * decay(t, 0.004)
    return fade(plucked_string(hertz, 0.14, 0.6, 0.8) + 0.12 * pick, 0.001, 0.2)


def lute(hertz: Signal) -> Signal:
    """Đàn nguyệt: rounder and drier."""
    return fade(plucked_string(hertz, 0.22, 0.3, 0.7), 0.002, 0.08)


def flute(hertz: Signal) -> Signal:
    """Sáo trúc: a nearly pure tone, breath round its overtones, and a puff at the start."""
    t = time_of(hertz)
    tone = harmonics(hertz, [1, 0.3, 0.2, 0.06, 0.04, 0.015])
    breath = 0.06 * whoosh(hertz, 120, "breath") + 0.04 * whoosh(2 * hertz, 200, "overblow")
    air = hiss(len(t) / RATE, 1800, 6500, "air") * (0.02 + 0.12 * decay(t, 0.04))
    swell = curve(t, (0, 0.8), (0.25, 1), (2.5, 0.65))
    return fade((tone + breath + air) * swell, 0.035, 0.09)


def bell(hertz: Signal) -> Signal:
    t = time_of(hertz)
    tone = sine(hertz) * decay(t, 0.45) + 0.25 * sine(2 * hertz) * decay(t, 0.25)
    if hertz.max() * 4.1 < RATE / 2:
        tone += 0.22 * sine(4.07 * hertz) * decay(t, 0.08)
    return fade(tone, 0.001, 0.15)


def bamboo(hertz: Signal) -> Signal:
    """T'rưng: a struck tube."""
    t = time_of(hertz)
    tone = sine(hertz) * decay(t, 0.12) + 0.4 * sine(3 * hertz) * decay(t, 0.035)
    return fade(tone + 0.15 * sine(5.4 * hertz) * decay(t, 0.012), 0.001, 0.04)


def keys(hertz: Signal) -> Signal:
    """An electric piano: one sine bends the phase of another, less as the note fades."""
    t, angle = time_of(hertz), phase(hertz)
    return fade(np.sin(angle + glide(t, 1.7, 0.4, 0.2) * np.sin(angle)) * decay(t, 0.9), 0.003, 0.08)


def pad(hertz: Signal) -> Signal:
    """Three soft saws, slightly out of tune with each other."""
    weights = [float(number**-1.5) for number in range(1, 9)]
    detuned = harmonics(hertz * 0.996, weights) + harmonics(hertz * 1.0047, weights)
    return fade(harmonics(hertz, weights) + 0.5 * detuned, 0.2, 0.35)


def round_bass(hertz: Signal) -> Signal:
    """Its overtones carry the line on speakers too small for the fundamental."""
    t = time_of(hertz)
    pluck = harmonics(hertz, [0, 0.3, 0.3, 0.2, 0.12, 0.07]) * decay(t, 0.12)
    return fade((harmonics(hertz, [1, 0.45, 0.15]) + pluck) * decay(t, 0.9), 0.004, 0.04)


def synth_bass(hertz: Signal) -> Signal:
    t = time_of(hertz)
    edge = harmonics(hertz, [0, 0] + [1 / number for number in range(3, 15)])
    return fade(harmonics(hertz, [1, 0.5]) + edge * glide(t, 1.1, 0.2, 0.07), 0.003, 0.04)


def tremolo(timbre: Timbre, hertz: float, seconds: float) -> Signal:
    """Two fingers taking turns on one string, dying away."""
    stroke = timbre(pitch_curve(hertz, 0.22))
    count = max(1, int((seconds - 0.2) / 0.075))
    strengths = [(0.5 if index % 2 else 0.7) * 0.96**index for index in range(count)]
    return layer(*((index * 0.075, stroke * strength) for index, strength in enumerate(strengths)))
