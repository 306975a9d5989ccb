"""Unpitched percussion. Each function makes one hit."""

import numpy as np

from .dsp import Signal, clock, decay, fade, glide, hiss, layer, saturate, sine


def ring(seconds: float, *modes: tuple[float, float]) -> Signal:
    """A struck object, as (hertz, seconds of decay) for each way that it vibrates, strongest first."""
    t = clock(seconds)
    tone = np.zeros_like(t)
    for index, (hertz, sustain) in enumerate(modes):
        tone += np.sin(2 * np.pi * hertz * t) * decay(t, sustain) * 0.75**index
    return fade(tone, 0.0005, seconds / 4)


def burst(low: float, high: float, sustain: float, name: str, attack: float = 0.001) -> Signal:
    """Noise that dies away."""
    seconds = sustain * 5 + attack
    return fade(hiss(seconds, low, high, name) * decay(clock(seconds), sustain), attack, sustain)


def skin(start: float, end: float, sustain: float) -> Signal:
    """A drum head, whose pitch falls as it relaxes."""
    t = clock(sustain * 5)
    return fade(sine(glide(t, start, end, sustain / 4)) * decay(t, sustain), 0.001, sustain)


def together(*sounds: Signal) -> Signal:
    mix = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        mix[: len(sound)] += sound
    return mix


def kick() -> Signal:
    return together(saturate(1.6 * skin(170, 52, 0.08)), 0.12 * burst(1000, 4000, 0.005, "beater"))


def snare() -> Signal:
    return together(0.8 * skin(260, 185, 0.04), 0.6 * burst(1000, 7000, 0.055, "wires"))


def hat() -> Signal:
    return burst(6500, 12_000, 0.018, "hat")


def open_hat() -> Signal:
    return burst(6000, 11_000, 0.07, "open hat")


def shaker() -> Signal:
    return burst(4200, 9000, 0.025, "shaker", attack=0.012)


def cymbal() -> Signal:
    return burst(3500, 10_000, 0.4, "cymbal")


def sleigh() -> Signal:
    jingle = ring(0.25, (5870, 0.05), (7130, 0.06), (8340, 0.04), (6420, 0.07), (9650, 0.03))
    return together(0.5 * jingle, 0.5 * burst(6000, 11_000, 0.035, "sleigh", attack=0.005))


def woodblock() -> Signal:
    """Song loan: the wooden clapper that keeps time in southern chamber music."""
    return ring(0.12, (1180, 0.02), (1890, 0.012), (3150, 0.006))


def low_drum() -> Signal:
    return together(skin(135, 82, 0.12), 0.4 * skin(250, 150, 0.05), 0.12 * burst(300, 1800, 0.012, "palm"))


def high_drum() -> Signal:
    return together(skin(470, 392, 0.03), 0.45 * burst(1500, 6000, 0.012, "rim"))


def clap() -> Signal:
    """Several hands, not quite together."""
    hands = [(0.009 * hand, burst(900, 3200, 0.006, f"hand {hand}")) for hand in range(3)]
    return layer(*hands, (0.026, burst(900, 4500, 0.04, "clap")))


def tom() -> Signal:
    return together(skin(205, 128, 0.08), 0.2 * burst(500, 3500, 0.01, "stick"))


def tambourine() -> Signal:
    return together(0.4 * ring(0.15, (5240, 0.04), (6910, 0.035)), burst(5000, 9500, 0.03, "jingles"))


def festival_drum() -> Signal:
    """Trống cái: the barrel drum of a lion dance, hit with heavy sticks."""
    head = saturate(1.5 * together(skin(190, 112, 0.07), 0.6 * skin(340, 230, 0.04)))
    return together(head, 0.4 * burst(600, 3500, 0.012, "heavy stick"))


def hand_cymbals() -> Signal:
    """Chũm chọe: a small pair, clashed and held."""
    bronze = ring(0.25, (2310, 0.06), (3470, 0.05), (4890, 0.04))
    return together(0.5 * bronze, burst(2800, 8000, 0.05, "clash"))
