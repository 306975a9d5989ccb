"""Signals to the player: the race, the menus and the mini-games."""

from .drums import burst, ring, skin, together
from .dsp import Signal, clock, crackle, decay, fade, glide, harmonics, layer, whoosh
from .instruments import Timbre, bamboo, bell, pitch_curve, zither
from .notation import hertz_of, pitch_of


def run(timbre: Timbre, names: str, gap: float, seconds: float) -> Signal:
    """Notes one after another, the gap apart, each lasting the given seconds."""
    notes = [timbre(pitch_curve(hertz_of(pitch_of(name)), seconds)) for name in names.split()]
    return layer(*((index * gap, note) for index, note in enumerate(notes)))


def beep(hertz: Signal) -> Signal:
    return fade(harmonics(hertz, [1, 0.2, 0.3, 0.05, 0.1]), 0.004, 0.06)


def buzz(hertz: Signal) -> Signal:
    return fade(harmonics(hertz, [1, 0.6, 0.7, 0.3, 0.4, 0.15, 0.2]), 0.004, 0.03)


def turbo_ready() -> Signal:
    return run(bell, "E6 B6 E7", 0.055, 0.32)


def lap() -> Signal:
    return together(run(bell, "A5 D6", 0.12, 0.55), 0.5 * run(zither, "A4 D5", 0.12, 0.55))


def final_lap() -> Signal:
    """A hand bell, rung hard, over a rising call."""
    clang = ring(0.5, (1319, 0.2), (2650, 0.12), (3170, 0.1), (4410, 0.05))
    call = run(beep, "E5 E5 A5 B5", 0.15, 0.15)
    return layer(*((0.15 * index, clang) for index in range(4)), (0, call))


def countdown() -> Signal:
    return run(beep, "D5", 0, 0.22)


def go() -> Signal:
    chord = run(beep, "D6", 0, 0.7) + 0.45 * run(beep, "D5 A5", 0, 0.7)
    return fade(chord, 0.002, 0.45)


def warning() -> Signal:
    return run(beep, "C6 F#5 C6 F#5", 0.075, 0.085)


def menu_move() -> Signal:
    return run(bamboo, "D6", 0, 0.08)


def menu_select() -> Signal:
    return run(zither, "G5 D6", 0.055, 0.3)


def menu_back() -> Signal:
    return run(bamboo, "D5 G4", 0.065, 0.16)


def menu_denied() -> Signal:
    return run(buzz, "Eb3 D3", 0.12, 0.095)


def score_tick() -> Signal:
    return ring(0.045, (1976, 0.011), (3951, 0.006))


def shot() -> Signal:
    t = clock(0.25)
    zap = harmonics(glide(t, 1700, 240, 0.045), [1, 0.3, 0.3]) * decay(t, 0.06)
    return together(zap, 0.6 * burst(700, 5000, 0.015, "muzzle"), 0.6 * skin(200, 90, 0.03))


def shot_hit() -> Signal:
    """A small explosion with a bright ping in it."""
    sparks = crackle(0.4, 260, 1500, 6000, "sparks") * decay(clock(0.4), 0.13)
    blast = together(burst(150, 2200, 0.08, "hit"), skin(260, 80, 0.07), sparks)
    return layer((0, blast), (0.03, 0.5 * run(bell, "G6", 0, 0.4)))


def shot_miss() -> Signal:
    """A puff of air, and a plop."""
    t = clock(0.3)
    puff = fade(whoosh(glide(t, 1800, 500, 0.1), 400, "miss") * decay(t, 0.09), 0.02, 0.1)
    return layer((0, 0.7 * puff), (0.13, skin(230, 560, 0.04)))


def die_roll() -> Signal:
    """A die in a china bowl: each bounce comes sooner and softer."""
    bounces = []
    start = 0.0
    for index, pitch in enumerate((1, 1.17, 0.92, 1.09, 0.97, 1.21, 1.04, 1.12)):
        knock = ring(0.12, (1450 * pitch, 0.012), (2380 * pitch, 0.008), (620, 0.015), (3120, 0.035))
        bounces.append((start, together(knock, 0.5 * burst(1500, 6000, 0.003, f"die {index}")) * 0.85**index))
        start += 0.125 * 0.8**index
    return layer(*bounces)
