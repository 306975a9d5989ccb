"""Sounds that last. Every ingredient fits the loop a whole number of times, so there is no seam."""

import numpy as np

from .drums import burst, ring, together
from .dsp import Signal, add_wrapped, band, clock, crackle, dice, hiss, peak, rms, samples, saturate
from .studio import reverb


def drift(seconds: float, hertz: float, name: str) -> Signal:
    """Wanders between -1 and 1, about so many times a second."""
    slow = band(hiss(seconds, hertz / 4, hertz, name), hertz / 4, hertz)
    return slow / peak(slow)


def cycles(seconds: float, hertz: float) -> Signal:
    """The angle of an oscillator, tuned to the nearest pitch that closes the loop."""
    return clock(seconds) * (2 * np.pi * round(hertz * seconds) / seconds)


def engine() -> Signal:
    """A warm four-cylinder hum.

    What makes a buzz tiring is strong high overtones that never change. These fall away fast
    and each one wavers; the weak ones between the firing orders give the burble.
    """
    seconds = 3.0
    angle = cycles(seconds, 21) + 0.12 * drift(seconds, 5, "engine speed")
    offsets = dice("engine").uniform(0, 2 * np.pi, 65)
    tone = np.zeros_like(angle)
    for order in range(2, 65):
        firing = 1 if order % 4 == 0 else 0.36 if order % 2 == 0 else 0.15
        weight = firing * min(1, order / 4) ** 2 / (1 + (order / 11) ** 2)
        waver = 1 + 0.35 * drift(seconds, 6, f"order {order}")
        tone += weight * waver * np.sin(order * angle + offsets[order])
    exhaust = hiss(seconds, 200, 900, "exhaust") * (1 + 0.8 * np.sin(4 * angle))
    return band(tone / rms(tone) + 0.16 * exhaust, 45, 1500)


def tyres_asphalt() -> Signal:
    return band(hiss(2, 250, 1100, "asphalt") * (1 + 0.12 * drift(2, 7, "asphalt drift")), 100, 3000)


def tyres_dirt() -> Signal:
    ground = hiss(2, 110, 600, "dirt") * (1 + 0.6 * drift(2, 16, "ruts"))
    return together(ground, 3 * crackle(2, 420, 800, 3500, "stones"))


def tyres_sand() -> Signal:
    spray = hiss(2, 1300, 3800, "sand") * (1 + 0.4 * drift(2, 9, "dunes"))
    return band(spray + 0.6 * hiss(2, 120, 450, "soft ground"), 80, 6000)


def verge() -> Signal:
    """Ridges under the wheels, sixteen a second."""
    ridges = (0.5 + 0.5 * np.sin(cycles(1.5, 16))) ** 3
    body = hiss(1.5, 90, 520, "verge") + 0.8 * np.sin(cycles(1.5, 112))
    return together(body * (0.25 + ridges), crackle(1.5, 150, 700, 2800, "gravel"))


def skid() -> Signal:
    """Two unsteady squeals over torn rubber."""
    first = cycles(1.5, 940) + 7 * drift(1.5, 14, "squeal")
    second = cycles(1.5, 1210) + 6 * drift(1.5, 19, "second squeal")
    squeal: Signal = np.sin(first) + 0.3 * np.sin(2 * first) + 0.45 * np.sin(second)
    return together(squeal * (1 + 0.5 * drift(1.5, 30, "grip")), 0.55 * hiss(1.5, 600, 2600, "rubber"))


def rain() -> Signal:
    seconds = 4.0
    shower = 0.5 * hiss(seconds, 700, 6000, "rain") + 2 * crackle(seconds, 500, 1500, 8000, "patter")
    chance = dice("drops")
    for _ in range(70):
        drop = ring(0.04, (chance.uniform(900, 3200), 0.006)) * chance.uniform(0.3, 1.2)
        add_wrapped(shower, samples(chance.uniform(0, seconds)), drop)
    return shower


def wind() -> Signal:
    """Gusts that whistle higher as they strengthen."""
    seconds = 6.0
    gust = drift(seconds, 0.6, "gusts")
    whistle = hiss(seconds, 2, 35, "whistle") * np.sin(cycles(seconds, 540) + np.cumsum(gust) * 0.03)
    body = band(hiss(seconds, 130, 650, "wind"), 60, 2200)
    gusting: Signal = (body + 0.55 * whistle * (1 + 0.5 * gust)) * (1 + 0.45 * gust)
    return gusting


def engine_tunnel() -> Signal:
    """The engine between walls: duller, and followed by its echoes."""
    dry = engine()
    echoes = np.sum([0.7**bounce * np.roll(dry, samples(0.083 * bounce)) for bounce in range(4)], axis=0)
    return band(echoes + 2 * reverb(dry, 1.4, "tunnel"), 70, 800)


def sliding() -> Signal:
    """Tyres going sideways on purpose: lower and hoarser than a skid."""
    howl = cycles(2, 620) + 9 * drift(2, 11, "howl")
    judder = 1 + 0.4 * drift(2, 24, "judder")
    tone = (np.sin(howl) + 0.5 * np.sin(2 * howl) + 0.2 * np.sin(3 * howl)) * judder
    return together(tone, 0.9 * hiss(2, 400, 2200, "scrub"), 2 * crackle(2, 90, 3000, 8000, "sparks"))


def water() -> Signal:
    """Wheels ploughing through a ford."""
    churn = hiss(2, 180, 900, "churn") * (1 + 0.7 * drift(2, 12, "slosh"))
    return together(churn, 0.7 * hiss(2, 1500, 6000, "spray") * (1 + 0.5 * drift(2, 7, "sheets")))


def struck(seconds: float, *hits: tuple[float, Signal]) -> Signal:
    """A loop of (start in seconds, sound) pairs."""
    loop = np.zeros(samples(seconds))
    for start, sound in hits:
        add_wrapped(loop, samples(start), sound)
    return loop


def crossing_bell() -> Signal:
    """Two bells in turn, one for each lamp."""
    high, low = (ring(0.6, (hertz, 0.2), (2.4 * hertz, 0.1), (3.9 * hertz, 0.05)) for hertz in (880, 740))
    return struck(2 / 3, (0.1, high), (0.1 + 1 / 3, low))


def rails() -> Signal:
    """A train going by: a rumble, and pairs of wheels on a joint."""
    clack = together(ring(0.15, (240, 0.04), (610, 0.025), (1350, 0.015)), burst(500, 3000, 0.012, "joint"))
    wheels = struck(1.6, *((0.4 * bogie + axle, clack) for bogie in range(4) for axle in (0.1, 0.2)))
    return together(0.6 * hiss(1.6, 70, 420, "rumble"), 1.4 * wheels)


def ratchet() -> Signal:
    """A spanner at work: a run of clicks, and a pause to take a new grip. The radiator steams."""
    click = together(ring(0.05, (2100, 0.008), (3400, 0.006)), 0.6 * burst(1500, 6000, 0.004, "pawl"))
    teeth = [(turn + 0.04 * tooth, click) for turn in (0.05, 0.55) for tooth in range(7)]
    clicks = saturate(2 * struck(1, *teeth))
    return together(clicks, 0.06 * hiss(1, 2500, 7000, "steam"))
