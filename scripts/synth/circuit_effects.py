"""The drift, jumps, water and crossings."""

import numpy as np

from .cue_effects import run
from .drums import burst, ring, together
from .dsp import (
    Signal,
    band,
    clock,
    crackle,
    curve,
    decay,
    frequencies,
    glide,
    harmonics,
    hiss,
    layer,
    saturate,
    shape_spectrum,
    sine,
    whoosh,
)
from .instruments import bell
from .road_effects import grit, thud


def throat(pitch: Signal, *formants: float) -> Signal:
    """An animal's voice: a buzz, heard through the resonances of a mouth."""
    buzz = harmonics(pitch, [number**-0.7 for number in range(1, 30)])
    hertz = frequencies(buzz)
    gains = np.sum([1 / (1 + ((hertz - centre) / (0.16 * centre)) ** 2) for centre in formants], axis=0)
    return shape_spectrum(buzz, gains)


def drift_step() -> Signal:
    """A spark and a chime. The game plays it higher for each step of the charge."""
    chime = ring(0.22, (1175, 0.07), (2350, 0.04), (3520, 0.02))
    return together(chime, 0.5 * grit(0.1, 3000, 8000, "spark"))


def drift_boost() -> Signal:
    """A pop from the exhaust, and a rush of air."""
    t = clock(0.55)
    revs = harmonics(glide(t, 220, 660, 0.16), [1, 0.6, 0.3])
    rush = whoosh(glide(t, 500, 2800, 0.2), 800, "rush") + 0.45 * revs
    return together(thud(260, 90, 0.025), rush * curve(t, (0, 0), (0.04, 1), (0.2, 0.7), (0.55, 0)))


def drift_spill() -> Signal:
    """The charge fizzles out."""
    t = clock(0.35)
    falling = harmonics(glide(t, 880, 200, 0.12), [1, 0, 0.35]) * (1 + 0.6 * np.sin(2 * np.pi * 28 * t))
    return together(falling * decay(t, 0.14), grit(0.3, 2500, 7000, "fizzle"))


def start_boost() -> Signal:
    """A chirp of the tyres under three rising notes."""
    t = clock(0.6)
    chirp = whoosh(glide(t, 900, 1700, 0.1), 120, "chirp") * decay(t, 0.14)
    return layer((0, 0.8 * thud(200, 70, 0.035)), (0, 0.7 * chirp), (0.08, run(bell, "D5 A5 F#6", 0.07, 0.4)))


def jump() -> Signal:
    """Planks under the wheels, and then only air."""
    t = clock(0.5)
    plank = ring(0.12, (290, 0.03), (470, 0.025), (830, 0.015))
    lift = glide(t, 260, 700, 0.2)
    air = (0.6 * whoosh(3 * lift, 500, "lift") + 0.4 * sine(lift)) * curve(t, (0, 0), (0.1, 1), (0.5, 0))
    return layer((0, plank), (0.05, plank), (0.04, air))


def landing() -> Signal:
    """The springs take the weight, and the tyres bite."""
    t = clock(0.16)
    bite = harmonics(glide(t, 1250, 950, 0.06), [1, 0.3]) * curve(t, (0, 0), (0.02, 1), (0.16, 0))
    weight = together(thud(150, 60, 0.05), 0.7 * burst(250, 1500, 0.035, "weight"))
    return layer((0, weight), (0.03, 0.45 * bite), (0.04, 0.5 * grit(0.3, 900, 4000, "landing")))


def splash() -> Signal:
    """A slap, a sheet of water and falling drops."""
    t = clock(0.07)
    drops = [(0.15, 700), (0.24, 1050), (0.31, 820), (0.42, 1300), (0.5, 960)]
    plops = [(at, 0.35 * sine(glide(t, hertz, 1.8 * hertz, 0.05)) * decay(t, 0.02)) for at, hertz in drops]
    sheet = burst(900, 6000, 0.15, "sheet", attack=0.03)
    return layer((0, burst(150, 900, 0.05, "slap")), (0.01, sheet), *plops)


def ducks() -> Signal:
    """Indignant quacks over beating wings."""
    t = clock(0.15)
    swell = curve(t, (0, 0), (0.015, 1), (0.09, 0.8), (0.15, 0))
    calls = [(0.0, 310), (0.13, 370), (0.27, 290), (0.38, 400), (0.55, 330)]
    quacks = [(at, throat(glide(t, hertz, 0.7 * hertz, 0.1), 1100, 2300) * swell) for at, hertz in calls]
    flight = clock(0.8)
    wings = hiss(0.8, 300, 1800, "wings") * np.sin(2 * np.pi * 7 * flight) ** 4 * decay(flight, 0.35)
    return layer((0, 0.35 * wings), *quacks)


def buffalo() -> Signal:
    """A soft bump, and an unimpressed low."""
    t = clock(0.9)
    pitch = curve(t, (0, 105), (0.2, 142), (0.6, 134), (0.9, 98))
    closed, opened = throat(pitch, 280), throat(pitch, 420, 850)
    mouth = curve(t, (0.05, 0), (0.3, 1), (0.9, 0.4))
    low = (closed + (opened - closed) * mouth) * curve(t, (0, 0), (0.12, 1), (0.65, 0.9), (0.9, 0))
    return layer((0, 0.7 * thud(170, 80, 0.035)), (0.1, saturate(low)))


def train() -> Signal:
    """Heavy steel, and the driver's horn."""
    t = clock(0.8)
    chord = [harmonics(np.full_like(t, hertz), [1, 0.8, 0.6, 0.3]) for hertz in (311, 370, 466)]
    horn = band(np.sum(chord, axis=0), 250, 2500) * curve(t, (0, 0), (0.05, 1), (0.6, 0.9), (0.8, 0))
    steel = ring(0.6, (196, 0.2), (541, 0.14), (1013, 0.1), (1777, 0.06))
    scrape = crackle(0.5, 700, 1200, 5000, "steel") * decay(clock(0.5), 0.15)
    return layer((0, together(thud(140, 50, 0.07), steel, scrape)), (0.15, 0.35 * horn))


def repaired() -> Signal:
    """The bonnet shuts, and all is well."""
    return layer((0, 0.7 * thud(260, 150, 0.018)), (0.07, run(bell, "G5 B5 D6 G6", 0.06, 0.35)))
