"""What happens to a sound after it is played: placing, echo, reverb, levelling and limiting."""

import numpy as np

from .dsp import (
    RATE,
    Signal,
    band,
    clock,
    curve,
    decay,
    fade,
    frequencies,
    from_db,
    noise,
    samples,
    shape_spectrum,
)


def pan(mono: Signal, position: float) -> Signal:
    """Equal power, from -1 (left) to 1 (right)."""
    angle = (position + 1) * np.pi / 4
    return np.stack([mono * np.cos(angle), mono * np.sin(angle)])


def echo(mono: Signal, seconds: float) -> Signal:
    """Three dull repeats that bounce between the sides and wrap round the loop."""
    dull = band(mono, 300, 3000)
    repeats = np.zeros((2, len(mono)))
    for repeat, side in enumerate((-0.8, 0.8, -0.5)):
        repeats += pan(np.roll(dull, samples(seconds * (repeat + 1))), side) * 0.45**repeat
    return repeats


def reverb(mono: Signal, seconds: float, name: str) -> Signal:
    """The wet signal of a room that falls by 60 dB in the given time. Its tail wraps round."""
    t = clock(seconds)
    dark = band(noise(seconds, name), 220, 2500) * decay(t, seconds / 6.9)
    bright = band(noise(seconds, name + " top"), 2500, 8000) * decay(t, seconds / 14)
    room = (dark + 0.6 * bright) * curve(t, (0.012, 0), (0.03, 1))
    # The dark band is a seventh of the spectrum, so this leaves its gain near one.
    room /= np.sqrt(np.sum(room**2) * 5)
    return np.fft.irfft(np.fft.rfft(mono) * np.fft.rfft(room, len(mono)), len(mono))


def window_powers(signal: Signal, seconds: float) -> Signal:
    """The power of each stretch, weighted as the ear does: less bass, more presence."""
    hertz = frequencies(signal)
    weights = hertz / np.hypot(hertz, 110) * (1 + 0.5 * hertz**2 / (hertz**2 + 1800**2))
    power = np.atleast_2d(shape_spectrum(signal, weights) ** 2).mean(axis=0)
    size = samples(seconds)
    powers: Signal = np.pad(power, (0, -len(power) % size)).reshape(-1, size).mean(axis=1)
    return powers


def level_sustained(signal: Signal, decibels: float) -> Signal:
    """Sets how loud a part is while it plays, however long it rests."""
    powers = window_powers(signal, 0.4)
    playing = powers[powers > powers.max() / 20]
    return signal * (from_db(decibels) / float(np.sqrt(playing.mean())))


def level_loudest(signal: Signal, decibels: float) -> Signal:
    """Sets how loud the loudest tenth of a second is."""
    return signal * (from_db(decibels) / float(np.sqrt(window_powers(signal, 0.1).max())))


def start_at_lull(loop: Signal) -> Signal:
    """The loop from its quietest moment, pinched to silence there: coarse coding leaves a step at a seam."""
    seconds = 0.02
    middle = (int(window_powers(loop, seconds).argmin()) + 0.5) * seconds
    pinch = fade(np.ones(loop.shape[-1]), seconds, seconds)
    pinched: Signal = np.roll(loop, -samples(middle), axis=-1) * pinch
    return pinched


def limit(signal: Signal, ceiling: float) -> Signal:
    """Turns the gain down smoothly round each peak that would pass the ceiling."""
    height = np.atleast_2d(np.abs(signal)).max(axis=0)
    block = RATE // 250
    peaks = np.pad(height, (0, -len(height) % block)).reshape(-1, block).max(axis=1)
    needed = ceiling / np.maximum(peaks, ceiling)
    # Held for longer than it is smoothed, so that smoothing never lets a peak through.
    held = np.min([np.roll(needed, shift) for shift in range(-2, 3)], axis=0)
    smooth = (np.roll(held, -1) + held + np.roll(held, 1)) / 3
    centres = (np.arange(len(smooth)) + 0.5) * block
    limited: Signal = signal * np.interp(np.arange(len(height)), centres, smooth, period=len(height))
    return limited
