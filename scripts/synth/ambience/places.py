"""One loop for each place. assets/audio/places.json says which place has which."""

from ..dsp import Signal, crackle
from . import creatures, things
from .field import SECONDS, air, bed, calls, mix


def canals() -> Signal:
    return mix(
        air(-9, 300, 1200, gusts=0.8, pace=1.5),
        calls(4, creatures.frog, 38),
        calls(3, things.boat, 4),
        calls(-4, creatures.cricket, 11),
        calls(-2, things.oar, 6),
    )


def bridge() -> Signal:
    return mix(
        air(-4, 250, 1500, gusts=0.7),
        calls(3, things.singing_cable, 11),
        calls(7, things.barge_horn, 4, room=2.5, echo=0.7),
        calls(1, things.deck_joint, 9),
        calls(-2, creatures.swift, 5),
    )


def streets() -> Signal:
    return mix(
        air(-4, 150, 1300, gusts=0.3),
        calls(2, things.motorbike, 26),
        calls(6, things.street_horn, 31, room=1.4, echo=0.16),
        calls(2, things.clappers, 3),
    )


def surf() -> Signal:
    return mix(air(-10, 200, 2000), calls(4, things.wave, 9), calls(5, creatures.gull, 11))


def dunes() -> Signal:
    return mix(
        air(-3, 300, 1700, gusts=0.9),
        calls(2, things.blown_sand, 13),
        calls(2, things.flapping, 6),
        calls(-4, things.wave, 6, room=2.5),
        calls(1, creatures.hawk, 3, room=2),
    )


def turbines() -> Signal:
    return mix(
        air(-9, 400, 2400, gusts=0.7),
        calls(4, things.turbine, 7),
        calls(1, things.chimes, 7),
        calls(-3, creatures.cricket, 8),
    )


def pines() -> Signal:
    return mix(
        air(-5, 900, 3400, gusts=0.8, pace=0.18),
        calls(5, creatures.warbler, 23, room=1.8),
        calls(5, creatures.cuckoo, 6, room=2.2),
    )


def old_town() -> Signal:
    return mix(
        bed(-6, lambda side: crackle(SECONDS, 260, 1200, 5000, "roofs " + side)),
        air(-12, 500, 1800, gusts=0.7, pace=9),
        calls(-1, things.tile, 420, room=0.5),
        calls(1, things.drip, 75),
        calls(8, things.temple_bell, 3, room=2.5),
        calls(1, things.chimes, 4),
    )


def jungle() -> Signal:
    return mix(
        air(-9, 300, 2000, gusts=0.6),
        calls(2, creatures.cicada, 15),
        calls(5, creatures.gibbon, 4, room=2.4),
        calls(0, creatures.warbler, 7, room=1.6),
    )


def karsts() -> Signal:
    return mix(
        air(-9, 250, 1100, gusts=0.6),
        calls(7, creatures.goat, 11, room=2.6, echo=0.55),
        calls(2, creatures.swift, 10, room=2.6, echo=0.4),
        calls(1, things.drip, 27, room=3, echo=0.33),
        calls(1, things.oar, 9),
    )


def terraces() -> Signal:
    return mix(
        air(-5, 800, 3600, gusts=0.6, pace=11),
        calls(-3, things.drip, 700, room=0.4),
        calls(5, things.far_flute, 4, room=2.8, echo=0.6),
        calls(3, creatures.rooster, 2, room=2),
    )


def summit() -> Signal:
    return mix(
        air(-5, 200, 1200, gusts=0.9),
        calls(3, things.howl, 12, room=2),
        calls(6, things.cable_car, 4),
        calls(3, creatures.crow, 5, room=2.4, echo=0.7),
    )
