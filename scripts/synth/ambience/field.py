"""Lays steady beds and scattered calls into one stereo loop. Levels are in decibels against each other."""

from collections.abc import Callable

import numpy as np

from .. import studio
from ..dsp import Signal, add_wrapped, dice, from_db, hiss, samples
from ..loops import drift

# Longer than any lap, so that nothing comes twice in one, or at the same corner in the next.
SECONDS = 56

Chance = np.random.RandomState
# It makes a different sound each time.
Call = Callable[[Chance], Signal]


def bed(level: float, texture: Callable[[str], Signal]) -> Signal:
    """A sound from all round. The texture makes one side's loop from that side's name."""
    return studio.level_sustained(np.stack([texture(side) for side in ("left", "right")]), level)


def air(level: float, low: float, high: float, gusts: float = 0.4, pace: float = 0.25) -> Signal:
    """Noise that swells and sinks about `pace` times a second: wind, leaves, water, a town far off."""
    name = f"air {low} {high}"
    swell = 1 + gusts * drift(SECONDS, pace, name)
    return bed(level, lambda side: hiss(SECONDS, low, high, name + side) * swell)


def calls(level: float, call: Call, count: int, room: float = 1, echo: float = 0) -> Signal:
    """So many calls, near and far and on either side, spread unevenly round the loop. The level is the
    loudest one's. `room` is seconds of reverb, and `echo` the seconds that a cliff takes to answer."""
    chance = dice(f"{call.__name__} {count}")
    dry = np.zeros((2, samples(SECONDS)))
    for slot in range(count):
        start = samples((slot + chance.uniform(0, 0.85)) * SECONDS / count)
        sound = call(chance) * from_db(chance.uniform(-7, 0))
        for side, share in zip(dry, studio.pan(sound, chance.uniform(-0.85, 0.85))):
            add_wrapped(side, start, share)
    mono = dry.sum(axis=0)
    heard = dry + 0.4 * np.stack([studio.reverb(mono, room, side) for side in ("left", "right")])
    if echo:
        heard += 0.6 * studio.echo(mono, echo)
    return studio.level_loudest(heard, level)


def mix(*layers: Signal) -> Signal:
    total: Signal = np.sum(layers, axis=0)
    return total
