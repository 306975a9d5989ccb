"""The calls of animals. No two are alike."""

import numpy as np

from ..circuit_effects import throat
from ..dsp import Signal, clock, curve, fade, glide, harmonics, layer, sine, whoosh
from .field import Chance


def arch(t: Signal) -> Signal:
    """Rises from nothing and falls back, over the whole of the clock."""
    envelope: Signal = np.abs(np.sin(np.pi * t / t[-1]))
    return envelope


def pulses(t: Signal, hertz: float) -> Signal:
    envelope: Signal = np.sin(np.pi * hertz * t) ** 4
    return envelope


def series(chance: Chance, gap: float, sounds: list[Signal]) -> Signal:
    """One after another, about so many seconds apart, as unevenly as a living thing."""
    starts = np.cumsum(gap * chance.uniform(0.88, 1.12, len(sounds)))
    return layer(*zip(starts - starts[0], sounds))


def whistle(seconds: float, *hertz: float) -> Signal:
    """A bird's note, passing evenly through these pitches."""
    t = clock(seconds)
    return harmonics(np.interp(t, np.linspace(0, seconds, len(hertz)), hertz), [1, 0.08]) * arch(t) ** 0.7


def frog(chance: Chance) -> Signal:
    t = clock(chance.uniform(0.12, 0.24))
    voice = chance.uniform(650, 1500)
    croak = harmonics(glide(t, 0.85 * voice, voice, 0.06), [1, 0.6, 0.2]) * pulses(t, chance.uniform(35, 70))
    return series(chance, chance.uniform(0.3, 0.45), [croak * arch(t)] * chance.randint(2, 7))


def cricket(chance: Chance) -> Signal:
    t = clock(0.12)
    chirp = np.sin(2 * np.pi * chance.uniform(3600, 4400) * t) * pulses(t, 33)
    return series(chance, 0.3, [chirp] * chance.randint(4, 12))


def cicada(chance: Chance) -> Signal:
    """It winds up, saws away and runs down."""
    seconds = chance.randint(5, 10)
    t = clock(seconds)
    effort = curve(t, (0, 0), (0.4 * seconds, 1), (0.8 * seconds, 0.9), (seconds, 0))
    buzz = whoosh(chance.uniform(3000, 4400) * (0.88 + 0.12 * effort), 160, f"cicada {seconds}")
    rasp = (0.3 + pulses(t, chance.uniform(70, 110))) * (1 + pulses(t, chance.uniform(3, 7)))
    song: Signal = buzz * effort * rasp
    return song


def gull(chance: Chance) -> Signal:
    """One long cry, and shorter ones that sink."""
    voice = chance.uniform(950, 1350)
    cries = []
    for index in range(chance.randint(2, 6)):
        t = clock(0.2 if index else 0.36)
        pitch = voice * 0.96**index * curve(t, (0, 0.75), (0.05, 1.15), (t[-1], 0.8))
        cries.append(harmonics(pitch, [0.6, 1, 0.6, 0.25]) * arch(t) * (1 + 0.4 * pulses(t, 85)))
    return series(chance, 0.36, cries)


def warbler(chance: Chance) -> Signal:
    """A few slurred notes, and a trill."""
    count = chance.randint(2, 6)
    notes = [whistle(chance.uniform(0.07, 0.15), *chance.uniform(2200, 4200, 3)) for _ in range(count)]
    top = chance.uniform(3300, 4600)
    trill = series(chance, 0.06, [0.7 * whistle(0.04, top, 0.7 * top)] * chance.randint(4, 14))
    return layer((0, series(chance, 0.17, notes)), (0.17 * len(notes), trill))


def cuckoo(chance: Chance) -> Signal:
    """The four notes that are heard as "bắt cô trói cột"."""
    voice = chance.uniform(1450, 1650)
    notes = [whistle(0.16, voice * step, voice * step * 0.96) for step in (1, 0.9, 0.93, 0.76)]
    return series(chance, 0.25, notes)


def swift(chance: Chance) -> Signal:
    top = chance.uniform(3700, 4600)
    return series(chance, 0.09, [whistle(0.05, 0.7 * top, top, 0.8 * top)] * chance.randint(3, 9))


def gibbon(chance: Chance) -> Signal:
    """Whoops that climb."""
    voice = chance.uniform(560, 700)
    tops = [1.5 + 0.12 * whoop for whoop in range(chance.randint(4, 8))]
    return series(chance, 0.5, [whistle(0.38, voice, 1.1 * voice, top * voice) for top in tops])


def hawk(chance: Chance) -> Signal:
    voice = chance.uniform(2300, 2900)
    cry = whistle(chance.uniform(0.6, 0.9), 0.8 * voice, voice, 0.95 * voice, 0.85 * voice, 0.7 * voice)
    return series(chance, 1.1, [cry] * chance.randint(1, 3))


def crow(chance: Chance) -> Signal:
    t = clock(chance.uniform(0.22, 0.32))
    voice = chance.uniform(380, 470)
    caw = throat(glide(t, voice, 0.8 * voice, 0.2), 1200, 1750) * (0.4 + pulses(t, 68)) * arch(t)
    return series(chance, 0.48, [caw] * chance.randint(2, 5))


def goat(chance: Chance) -> Signal:
    t = clock(chance.uniform(0.5, 0.95))
    quaver = sine(np.full_like(t, chance.uniform(8, 12)))
    pitch = chance.uniform(260, 430) * (1 + 0.05 * quaver) * curve(t, (0, 0.9), (0.1, 1), (t[-1], 0.92))
    return fade(throat(pitch, 750, 1900, 2800) * (1 + 0.6 * quaver), 0.05, 0.2)


def rooster(chance: Chance) -> Signal:
    t = clock(1.5)
    tune = curve(t, (0, 0.75), (0.15, 0.8), (0.22, 1), (0.4, 0.92), (0.55, 1.12), (1.1, 1.08), (1.5, 0.8))
    breath = curve(t, (0, 0), (0.08, 0.7), (0.17, 0), (0.26, 1), (0.43, 0), (0.55, 1), (1.2, 0.8), (1.5, 0))
    return throat(chance.uniform(560, 660) * tune, 1300, 2500) * breath
