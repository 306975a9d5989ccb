"""Things that happen to a car."""

import numpy as np

from .drums import burst, ring, skin, together
from .dsp import (
    Signal,
    band,
    clock,
    crackle,
    curve,
    decay,
    glide,
    harmonics,
    hiss,
    layer,
    saturate,
    sine,
    transpose,
    whoosh,
)


def thud(start: float, end: float, sustain: float) -> Signal:
    """A blow, overdriven so that small speakers still have overtones to play."""
    return saturate(3 * skin(start, end, sustain))


def grit(seconds: float, low: float, high: float, name: str) -> Signal:
    return crackle(seconds, 220, low, high, name) * decay(clock(seconds), seconds / 3)


def booster() -> Signal:
    """A bright zip upwards."""
    t = clock(0.6)
    pitch = transpose(330, curve(t, (0, 0), (0.25, 20), (0.6, 25)))
    tone = harmonics(pitch, [1, 0.5, 0.3, 0.15]) + 0.5 * sine(1.5 * pitch)
    air = whoosh(3 * pitch, 700, "booster")
    return (0.6 * tone + 0.5 * air) * curve(t, (0, 0), (0.03, 1), (0.25, 0.8), (0.6, 0))


def pothole() -> Signal:
    """The front wheel, then the back."""
    wheel = together(thud(240, 95, 0.028), 0.6 * burst(350, 1800, 0.018, "wheel"))
    return layer((0, wheel), (0.085, 0.65 * wheel), (0.02, 0.6 * grit(0.25, 1200, 5000, "pothole")))


def big_pothole() -> Signal:
    """Deeper, and the suspension bottoms out."""
    wheel = together(thud(170, 55, 0.06), 0.8 * burst(200, 1400, 0.04, "big wheel"))
    spring = ring(0.4, (317, 0.1), (523, 0.08), (871, 0.06), (1390, 0.04))
    stones = grit(0.5, 700, 4000, "big pothole")
    return layer((0, wheel), (0.03, 0.5 * spring), (0.14, 0.7 * wheel), (0.05, stones))


def oil() -> Signal:
    """A splat and a wobbling slither downwards."""
    t = clock(0.6)
    wobble = glide(t, 720, 240, 0.3) * (1 + 0.2 * np.sin(2 * np.pi * 11 * t))
    slither = harmonics(wobble, [1, 0.35, 0.1]) + 0.4 * whoosh(2.5 * wobble, 200, "slither")
    splat = burst(400, 2500, 0.03, "splat")
    return layer((0, splat), (0.02, 0.7 * slither * curve(t, (0, 0), (0.05, 1), (0.6, 0))))


def ice() -> Signal:
    """Glassy cracks over a thin scrape."""
    t = clock(0.6)
    scrape = whoosh(glide(t, 4200, 2300, 0.3), 350, "ice") * curve(t, (0, 0), (0.04, 0.4), (0.6, 0))
    cracks = [(0.0, 2630), (0.05, 3520), (0.12, 2090), (0.21, 3140)]
    glass = [(at, 0.6 * ring(0.3, (hertz, 0.07), (hertz * 1.59, 0.04))) for at, hertz in cracks]
    return layer((0, scrape), *glass)


def snow_pile() -> Signal:
    """A soft whump, and powder crunching."""
    t = clock(0.45)
    crunch = crackle(0.45, 900, 700, 2800, "crunch") * curve(t, (0, 0), (0.05, 2), (0.45, 0))
    whump = together(0.6 * skin(150, 80, 0.06), burst(180, 900, 0.09, "whump", attack=0.025))
    # Rounding off the sharpest grains lets the whole be louder under the same ceiling.
    return saturate(together(whump, crunch))


def crash() -> Signal:
    """A crack, a fireball, bent metal and falling debris."""
    fireball = burst(60, 700, 0.24, "fireball")
    blast = together(fireball, 0.8 * burst(500, 5000, 0.09, "blast"), skin(130, 42, 0.18))
    metal = ring(0.7, (433, 0.14), (719, 0.16), (1171, 0.1), (1913, 0.08), (2741, 0.05))
    debris = grit(1.0, 1500, 7000, "debris")
    return layer((0, saturate(1.5 * blast)), (0.02, 0.3 * metal), (0.18, 0.7 * debris))


def contact() -> Signal:
    """Two panels bumping."""
    panel = ring(0.25, (392, 0.05), (611, 0.04), (947, 0.035), (1530, 0.02))
    return together(0.5 * thud(210, 130, 0.022), panel, 0.35 * burst(800, 3500, 0.012, "panel"))


def barrier() -> Signal:
    """A clang, then a scrape along the rail."""
    t = clock(0.45)
    rail = ring(0.5, (823, 0.13), (1277, 0.11), (2111, 0.08), (3307, 0.05))
    judder = 1 + 0.7 * np.sin(2 * np.pi * 47 * t)
    scrape = hiss(0.45, 1400, 4500, "rail") * judder * curve(t, (0, 0.4), (0.45, 0))
    return together(0.5 * thud(190, 100, 0.025), 0.7 * rail, scrape)


def near_miss() -> Signal:
    """Air, and a horn that drops in pitch as it passes."""
    t = clock(0.5)
    doppler = curve(t, (0.1, 1), (0.24, 0.78))
    horn = harmonics(466 * doppler, [1, 0.6, 0.4, 0.2]) + harmonics(587 * doppler, [1, 0.6, 0.4, 0.2])
    air = whoosh(curve(t, (0, 2200), (0.14, 1900), (0.35, 600)), 600, "passing")
    return saturate(air + 0.25 * horn) * curve(t, (0, 0), (0.13, 1), (0.26, 0.35), (0.5, 0))


def turbo() -> Signal:
    """Ignition, a roar and a turbine winding up."""
    t = clock(1.1)
    roar = hiss(1.1, 110, 900, "roar") * (1 + 0.35 * np.sin(2 * np.pi * 31 * t))
    jet = 0.6 * whoosh(glide(t, 600, 3800, 0.5), 900, "jet") + 0.22 * sine(glide(t, 700, 2900, 0.45))
    swell = curve(t, (0, 0), (0.08, 0.9), (0.45, 0.7), (1.1, 0))
    return together(0.9 * thud(160, 60, 0.04), (roar + jet) * swell)


def heart_break() -> Signal:
    """Glass, and two falling notes. It starts late, so that the blow which caused it is heard first."""
    t = clock(0.4)
    first = harmonics(glide(t, 784, 740, 0.1), [1, 0, 0.3]) * decay(t, 0.08)
    second = harmonics(glide(t, 587, 415, 0.2), [1, 0, 0.3]) * decay(t, 0.14)
    shards = 2 * grit(0.3, 3000, 8000, "glass")
    glass = band(together(ring(0.3, (3730, 0.04), (5210, 0.03)), shards), 2000, 9000)
    return layer((0.08, 0.4 * glass), (0.08, first), (0.22, second))
