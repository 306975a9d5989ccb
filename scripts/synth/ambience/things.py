"""The sounds of machines, bells, water and wind. No two are alike."""

import numpy as np

from ..drums import burst, ring, together
from ..dsp import Signal, band, clock, crackle, curve, decay, fade, glide, harmonics, hiss, sine, whoosh
from ..instruments import flute, pitch_curve
from ..notation import hertz_of, pitch_of
from .creatures import arch, pulses, series
from .field import Chance


def tag(chance: Chance) -> str:
    """A name for noise that no other call has."""
    return str(chance.randint(1 << 30))


def passing(t: Signal, hertz: float, shift: float) -> Signal:
    """The pitch of something that comes and goes: higher by this share before, and lower after."""
    pitch: Signal = hertz * (1 - shift * np.tanh(6 * (t / t[-1] - 0.5)))
    return pitch


def boat(chance: Chance) -> Signal:
    """A sampan's one cylinder."""
    seconds = chance.randint(7, 12)
    t = clock(seconds)
    strokes = (0.5 + 0.5 * sine(passing(t, chance.uniform(7, 12), 0.06))) ** 6
    chug: Signal = hiss(seconds, 250, 1300, tag(chance)) * strokes * arch(t) ** 2
    return chug


def motorbike(chance: Chance) -> Signal:
    t = clock(chance.uniform(2, 4))
    buzz = harmonics(passing(t, chance.uniform(130, 230), 0.08), [0.3, 0.6, 1, 0.8, 0.7, 0.5, 0.4, 0.3, 0.2])
    bike: Signal = buzz * arch(t) ** 4
    return bike


def horn(seconds: float, hertz: float, edge: float) -> Signal:
    """Two reeds a third apart. `edge` is the seconds that they take to speak."""
    pitch = glide(clock(seconds), 0.95 * hertz, hertz, edge)
    weights = [0.6, 1, 0.8, 0.7, 0.5, 0.35, 0.2]
    return fade(harmonics(pitch, weights) + 0.7 * harmonics(1.23 * pitch, weights), edge, 2 * edge)


def street_horn(chance: Chance) -> Signal:
    hertz = chance.uniform(380, 620)
    beeps = [horn(chance.choice([0.09, 0.12, 0.16]), hertz, 0.008) for _ in range(chance.randint(0, 3))]
    return series(chance, 0.2, [*beeps, horn(chance.uniform(0.12, 0.5), hertz, 0.008)])


def barge_horn(chance: Chance) -> Signal:
    hertz = chance.uniform(140, 210)
    blasts = [horn(chance.uniform(1, 1.9), hertz, 0.1) for _ in range(chance.randint(1, 3))]
    return series(chance, 2.2, blasts)


def deck_joint(chance: Chance) -> Signal:
    """A lorry's axles cross a gap in the bridge."""
    steel = ring(0.2, (chance.uniform(170, 240), 0.04), (560, 0.03))
    knock = together(steel, 0.4 * burst(400, 1800, 0.015, "gap"))
    return series(chance, 0.19, [knock] * chance.randint(2, 5))


def clappers(chance: Chance) -> Signal:
    """The noodle seller's boy knocks two sticks."""
    hertz = chance.uniform(1300, 1700)
    knocks = [ring(0.1, (hertz * chance.choice([1, 0.8]), 0.018), (2.3 * hertz, 0.008)) for _ in range(9)]
    return series(chance, 0.21, knocks[: chance.randint(5, 10)])


def temple_bell(chance: Chance) -> Signal:
    """In G, the key of the piece that is heard with it."""
    hertz = chance.uniform(195.5, 196.5)
    modes = [(2, 1.8), (1, 2.6), (2.01, 1.8), (2.9, 1.2), (4.2, 0.8), (5.5, 0.5), (7.1, 0.25)]
    return ring(8, *((ratio * hertz, sustain) for ratio, sustain in modes))


def chimes(chance: Chance) -> Signal:
    """Little bells, on a goat's neck or under the eaves."""
    pitches = chance.uniform(1500, 2900, 2)
    strikes = chance.choice(pitches, chance.randint(3, 8))
    rings = [ring(0.6, (hertz, 0.15), (2.3 * hertz, 0.06)) * chance.uniform(0.3, 1) for hertz in strikes]
    return series(chance, 0.23, rings)


def drip(chance: Chance) -> Signal:
    t = clock(0.09)
    hertz = chance.uniform(700, 1900)
    return fade(sine(glide(t, hertz, 1.7 * hertz, 0.04)) * decay(t, 0.018), 0.001, 0.02)


def tile(chance: Chance) -> Signal:
    """A heavy drop on fired clay."""
    hertz = chance.uniform(1400, 3400)
    return ring(0.05, (hertz, 0.008), (1.6 * hertz, 0.004))


def oar(chance: Chance) -> Signal:
    t = clock(0.9)
    swirl = hiss(0.9, 400, 2200, tag(chance)) * curve(t, (0, 0), (0.12, 1), (0.9, 0)) ** 2
    return together(0.5 * swirl, series(chance, 0.17, [drip(chance) for _ in range(5)]))


def wave(chance: Chance) -> Signal:
    """It gathers, breaks, and hisses up the sand."""
    seconds = chance.randint(7, 10)
    t = clock(seconds)
    roar = hiss(seconds, 120, 900, tag(chance)) * curve(t, (0, 0), (1.8, 0.5), (2.2, 1), (5.5, 0)) ** 2
    foam = hiss(seconds, 1100, 4500, tag(chance)) * curve(t, (1.8, 0), (2.6, 0.85), (seconds, 0)) ** 2
    return together(roar, foam)


def blown_sand(chance: Chance) -> Signal:
    seconds = chance.randint(3, 7)
    grains = hiss(seconds, 2500, 6000, tag(chance)) + 3 * crackle(seconds, 900, 2000, 6000, tag(chance))
    gust: Signal = grains * arch(clock(seconds)) ** 3
    return gust


def flapping(chance: Chance) -> Signal:
    """A kite, or an awning."""
    t = clock(2)
    flaps = (0.5 + 0.5 * sine(9 + chance.uniform(3, 8) * arch(t))) ** 5
    cloth: Signal = hiss(2, 300, 2000, tag(chance)) * flaps * arch(t)
    return cloth


def howl(chance: Chance) -> Signal:
    """A gust round rock, higher as it strengthens."""
    t = clock(chance.randint(4, 9))
    note: Signal = whoosh(chance.uniform(420, 800) * (1 + 0.5 * arch(t)), 28, tag(chance)) * arch(t) ** 2
    return note


def singing_cable(chance: Chance) -> Signal:
    """The wind finds neighbouring overtones of one stay."""
    t = clock(chance.randint(5, 10))
    first = chance.randint(5, 12)
    tones = [whoosh(np.full_like(t, 110.0 * number), 7, tag(chance)) for number in (first, first + 2)]
    song: Signal = (tones[0] + 0.6 * tones[1]) * arch(t) ** 2
    return song


def turbine(chance: Chance) -> Signal:
    """Blades sweep by, over the whine of the gears."""
    seconds = chance.randint(12, 17)
    t = clock(seconds)
    sweep = pulses(t, chance.uniform(0.75, 1))
    blades = whoosh(700 + 700 * sweep, 380, tag(chance)) * (0.12 + sweep)
    gears = harmonics(np.full_like(t, chance.uniform(480, 560)), [1, 0.4])
    machine: Signal = (blades + 0.07 * gears) * arch(t)
    return machine


def cable_car(chance: Chance) -> Signal:
    """A cabin hums nearer, and rattles over a pylon's wheels."""
    t = clock(8)
    hum = harmonics(passing(t, chance.uniform(190, 220), 0.02), [0.5, 1, 0.3, 0.5, 0, 0.25]) * arch(t) ** 2
    wheel = ring(0.15, (chance.uniform(430, 520), 0.035), (1170, 0.025), (2240, 0.015))
    rattle = series(chance, 0.13, [wheel] * 12)
    return together(0.25 * hum, np.pad(rattle, (len(t) * 2 // 5, 0)))


def far_flute(chance: Chance) -> Signal:
    """A herder wanders down the scale of the mountains' piece, and rests on its key note or fifth."""
    scale = [hertz_of(pitch_of(name)) for name in ("E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6")]
    last = chance.choice([0, 2])
    steps = [last + step for step in (2, chance.randint(3, 6), 3, 2, 1)][chance.randint(0, 2) :]
    notes = [flute(pitch_curve(scale[step], 0.42, grace=2 * chance.randint(0, 2))) for step in steps]
    return band(series(chance, 0.4, [*notes, flute(pitch_curve(scale[last], 2, -2, vibrato=0.4))]), 400, 2500)
