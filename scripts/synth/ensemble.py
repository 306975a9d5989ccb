"""Wind, electric and highland instruments. Each turns one note into a signal."""

import numpy as np

from .dsp import RATE, Signal, curve, decay, fade, glide, harmonics, phase, saturate, sine
from .instruments import plucked_string, time_of


def filtered_saw(hertz: Signal, cutoff: Signal) -> Signal:
    """Every overtone, falling away above a cutoff that moves."""
    angle = phase(hertz)
    tone = np.zeros_like(angle)
    for number in range(1, min(24, int(0.4 * RATE / hertz.max())) + 1):
        tone += np.sin(number * angle) / number / np.sqrt(1 + (number * hertz / cutoff) ** 4)
    return tone


def monochord(hertz: Signal) -> Signal:
    """Đàn bầu: one string, played in harmonics, that sings like a voice."""
    t = time_of(hertz)
    pluck = harmonics(hertz, [0, 0.3, 0.35, 0.2, 0.1]) * decay(t, 0.09)
    return fade((harmonics(hertz, [1, 0.4, 0.16, 0.05]) + pluck) * decay(t, 1.3), 0.004, 0.12)


def neon(hertz: Signal) -> Signal:
    """A synthesiser's lead: two saws that beat, bright at the start."""
    cutoff = glide(time_of(hertz), 6000, 2200, 0.1)
    return fade(filtered_saw(hertz * 0.997, cutoff) + 0.7 * filtered_saw(hertz * 1.004, cutoff), 0.004, 0.05)


def brass(hertz: Signal) -> Signal:
    """It brightens as the breath arrives."""
    cutoff = curve(time_of(hertz), (0, 600), (0.04, 3400), (0.25, 1900))
    return fade(filtered_saw(hertz, cutoff) + 0.5 * filtered_saw(hertz * 1.005, cutoff), 0.012, 0.05)


def slap_bass(hertz: Signal) -> Signal:
    t = time_of(hertz)
    return fade(saturate(1.5 * filtered_saw(hertz, glide(t, 2600, 380, 0.05)) * decay(t, 0.5)), 0.002, 0.03)


def guitar(hertz: Signal) -> Signal:
    """Ghi-ta phím lõm, whose hollowed frets let every note bend, through a small amplifier."""
    return fade(saturate(1.7 * plucked_string(hertz, 0.11, 0.9, 0.95)), 0.002, 0.07)


def organ(hertz: Signal) -> Signal:
    wobble = 1 + 0.004 * np.sin(2 * np.pi * 6.5 * time_of(hertz))
    return fade(harmonics(hertz * wobble, [1, 0.8, 0.5, 0.45, 0, 0.2, 0, 0.18]), 0.006, 0.03)


def shawm(hertz: Signal) -> Signal:
    """Kèn bầu: the double reed that leads a procession. Its bell favours two bands of overtones."""
    overtones = np.arange(1, 17) * float(np.median(hertz))
    low, high = (np.exp(-(((overtones - mid) / width) ** 2)) for mid, width in ((1250, 500), (2900, 700)))
    bell = 0.25 + low + 0.7 * high
    weights = [float(gain / number**0.8) for number, gain in enumerate(bell, start=1)]
    breath = curve(time_of(hertz), (0, 1), (0.1, 0.8), (0.6, 0.9))
    return fade(harmonics(hertz, weights) * breath, 0.018, 0.06)


def mouth_organ(hertz: Signal) -> Signal:
    """Khèn: free reeds in bamboo pipes, strongest in the odd overtones."""
    weights = [1, 0.35, 0.7, 0.2, 0.4, 0.12, 0.22, 0.06, 0.1]
    return fade(harmonics(hertz, weights) + 0.4 * harmonics(hertz * 1.006, weights), 0.025, 0.05)


def stones(hertz: Signal) -> Signal:
    """Đàn đá: slabs of rock, which ring like bars."""
    t = time_of(hertz)
    tone = sine(hertz) * decay(t, 0.2) + 0.45 * sine(2.76 * hertz) * decay(t, 0.05)
    return fade(tone + 0.25 * sine(5.4 * hertz) * decay(t, 0.015), 0.0006, 0.06)


def gong(hertz: Signal) -> Signal:
    """Cồng: its boss gives it a clear note, which throbs."""
    t = time_of(hertz)
    hum = (sine(hertz) + 0.5 * sine(hertz + 3.5) + 0.5 * sine(2 * hertz)) * decay(t, 0.6)
    clang = (0.35 * sine(2.98 * hertz) + 0.2 * sine(4.3 * hertz)) * decay(t, 0.13)
    return fade(hum + clang, 0.004, 0.25)


def jaw_harp(hertz: Signal) -> Signal:
    """Đàn môi: a low twang, with the mouth sweeping up through its overtones."""
    t, angle = time_of(hertz), phase(hertz)
    mouth = glide(t, 500, 1900, 0.11)
    tone = np.zeros_like(t)
    for number in range(1, 28):
        tone += np.sin(number * angle) / (1 + ((number * hertz - mouth) / 170) ** 2)
    return fade(tone * decay(t, 0.2), 0.003, 0.04)
