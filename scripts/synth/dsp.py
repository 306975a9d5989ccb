"""Oscillators, envelopes and filters.

Filters work on the spectrum of the whole signal, so they treat it as a circle:
whatever goes in as a seamless loop comes out as one.
"""

import zlib

import numpy as np
from numpy.typing import NDArray

RATE = 32_000

# Mono is shaped (samples,) and stereo (2, samples).
Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def from_db(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def dice(name: str) -> np.random.RandomState:
    """A generator seeded by name. NumPy keeps this one's sequence the same in every version."""
    return np.random.RandomState(zlib.crc32(name.encode()))


def noise(seconds: float, name: str) -> Signal:
    return dice(name).standard_normal(samples(seconds))


def saturate(signal: Signal) -> Signal:
    """Rounds off the peaks, which adds overtones."""
    rounded: Signal = np.tanh(signal)
    return rounded


def transpose(hertz: float, semitones: Signal) -> Signal:
    """The pitch curve that lies so far above one note."""
    pitch: Signal = hertz * np.exp2(semitones / 12)
    return pitch


def phase(hertz: Signal) -> Signal:
    """The angle of an oscillator that follows a pitch curve."""
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def sine(hertz: Signal) -> Signal:
    return np.sin(phase(hertz))


def harmonics(hertz: Signal, weights: list[float]) -> Signal:
    """A tone with the given overtones, leaving out any that would alias."""
    angle = phase(hertz)
    tone = np.zeros_like(angle)
    for number, weight in enumerate(weights, start=1):
        if weight and number * hertz.max() < 0.45 * RATE:
            tone += weight * np.sin(number * angle)
    return tone


def curve(t: Signal, *points: tuple[float, float]) -> Signal:
    """Straight lines through (seconds, value) points."""
    return np.interp(t, [time for time, _ in points], [value for _, value in points])


def decay(t: Signal, seconds: float) -> Signal:
    envelope: Signal = np.exp(-t / seconds)
    return envelope


def glide(t: Signal, start: float, end: float, seconds: float) -> Signal:
    """Moves quickly at first, then settles."""
    return end + (start - end) * decay(t, seconds)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Starts and ends at exactly zero, so that neither end clicks."""
    t = np.arange(len(signal), dtype=np.float64) / RATE
    rise = np.minimum(t / attack, 1)
    fall = np.minimum(t[::-1] / release, 1)
    faded: Signal = signal * rise * fall * fall
    return faded


def frequencies(signal: Signal) -> Signal:
    return np.fft.rfftfreq(signal.shape[-1], 1 / RATE).astype(np.float64)


def shape_spectrum(signal: Signal, gains: Signal) -> Signal:
    return np.fft.irfft(np.fft.rfft(signal) * gains, signal.shape[-1])


def band(signal: Signal, low: float, high: float) -> Signal:
    """Falls by 12 dB an octave outside the band, and removes any DC."""
    hertz = np.maximum(frequencies(signal), 1e-6)
    return shape_spectrum(signal, ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5)


def resample(signal: Signal, rate: int) -> Signal:
    """The same loop at a lower rate, without the pitches that it cannot hold."""
    if rate == RATE:
        return signal
    return np.fft.irfft(np.fft.rfft(signal), signal.shape[-1] * rate // RATE) * (rate / RATE)


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def hiss(seconds: float, low: float, high: float, name: str) -> Signal:
    """Noise in a band, as strong as a sine of amplitude one."""
    filtered = band(noise(seconds, name), low, high)
    return filtered * (0.707 / rms(filtered))


def whoosh(centre: Signal, width: float, name: str) -> Signal:
    """A band of noise whose centre follows a curve: slow noise carried by a sine."""
    return 1.4 * hiss(len(centre) / RATE, 5, width, name) * sine(centre)


def crackle(seconds: float, per_second: float, low: float, high: float, name: str) -> Signal:
    """Scattered clicks: grit, debris, raindrops."""
    sparse = dice(name).random_sample(samples(seconds)) < per_second / RATE
    clicks = band(np.where(sparse, saturate(noise(seconds, name + " size")), 0.0), low, high)
    return clicks / peak(clicks)


def layer(*sounds: tuple[float, Signal]) -> Signal:
    """Adds up (start in seconds, sound) pairs."""
    mix = np.zeros(max(samples(start) + len(sound) for start, sound in sounds))
    for start, sound in sounds:
        mix[samples(start) : samples(start) + len(sound)] += fade(sound, 0.0005, 0.01)
    return mix


def add_wrapped(loop: Signal, start: int, sound: Signal) -> None:
    """Adds a sound to a loop. What runs over the end comes in at the beginning."""
    loop[(start + np.arange(len(sound))) % len(loop)] += sound
