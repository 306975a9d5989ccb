"""Every file that is baked, and how loud it is. This is the game's mix.

Levels are in decibels below full scale, weighted for the ear. The ceilings are the headroom
that the mixer counts on, and tests/audio checks the baked files against them.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from . import circuit_effects, cue_effects, loops, road_effects, studio
from .ambience import places
from .arrangement import Piece, render
from .dsp import Signal, band, fade, samples
from .scores import calm, city, coast, countryside, desert, menu, mountains, snow, stings

Recipe = Callable[[], Signal]

MUSIC_CEILING = 0.17
EFFECT_CEILING = 0.45
LOOP_CEILING = 0.12
LIFT_CEILING = 0.075
AMBIENCE_CEILING = 0.05
STING_LEVEL = -15
LIFT_LEVEL = -29.5
AMBIENCE_LEVEL = -34.5

MUSIC = {
    "menu": (menu.PIECE, -26.5),
    "countryside": (countryside.PIECE, -27.5),
    "desert": (desert.PIECE, -27.5),
    "snow": (snow.PIECE, -27.5),
    "calm": (calm.PIECE, -28),
    "city": (city.PIECE, -27.5),
    "coast": (coast.PIECE, -27.5),
    "mountains": (mountains.PIECE, -27.5),
}

LIFTS = {
    "countryside": countryside.LIFT,
    "desert": desert.LIFT,
    "snow": snow.LIFT,
    "city": city.LIFT,
    "coast": coast.LIFT,
    "mountains": mountains.LIFT,
}

AMBIENCES: list[Recipe] = [
    places.canals,
    places.bridge,
    places.streets,
    places.surf,
    places.dunes,
    places.turbines,
    places.pines,
    places.old_town,
    places.jungle,
    places.karsts,
    places.terraces,
    places.summit,
]

STINGS = {"win": stings.WIN, "loss": stings.LOSS, "record": stings.RECORD}

EFFECTS: dict[Recipe, float] = {
    road_effects.booster: -14,
    road_effects.pothole: -14,
    road_effects.big_pothole: -13,
    road_effects.oil: -14,
    road_effects.ice: -14,
    road_effects.snow_pile: -14,
    road_effects.crash: -12,
    road_effects.contact: -15,
    road_effects.barrier: -15,
    road_effects.near_miss: -14,
    road_effects.turbo: -14,
    road_effects.heart_break: -15,
    circuit_effects.drift_step: -15,
    circuit_effects.drift_boost: -14,
    circuit_effects.drift_spill: -15,
    circuit_effects.start_boost: -14,
    circuit_effects.jump: -15,
    circuit_effects.landing: -14,
    circuit_effects.splash: -14,
    circuit_effects.ducks: -14,
    circuit_effects.buffalo: -14,
    circuit_effects.train: -13,
    circuit_effects.repaired: -15,
    cue_effects.turbo_ready: -15,
    cue_effects.lap: -14,
    cue_effects.final_lap: -13,
    cue_effects.countdown: -15,
    cue_effects.go: -13,
    cue_effects.warning: -16,
    cue_effects.menu_move: -19,
    cue_effects.menu_select: -16,
    cue_effects.menu_back: -17,
    cue_effects.menu_denied: -17,
    cue_effects.score_tick: -22,
    cue_effects.shot: -16,
    cue_effects.shot_hit: -14,
    cue_effects.shot_miss: -17,
    cue_effects.die_roll: -17,
}

LOOPS: dict[Recipe, float] = {
    loops.engine: -27.5,
    loops.tyres_asphalt: -35,
    loops.tyres_dirt: -33,
    loops.tyres_sand: -34,
    loops.verge: -28,
    loops.skid: -27,
    loops.rain: -30,
    loops.wind: -30,
    loops.engine_tunnel: -26.5,
    loops.sliding: -27,
    loops.water: -27,
    loops.crossing_bell: -26,
    loops.rails: -27,
    loops.ratchet: -29,
}


def master_music(piece: Piece, level: float) -> Signal:
    return studio.limit(studio.level_sustained(render(piece), level), MUSIC_CEILING)


def master_lift(piece: Piece) -> Signal:
    return studio.limit(studio.level_sustained(render(piece).mean(axis=0), LIFT_LEVEL), LIFT_CEILING)


def master_ambience(recipe: Recipe) -> Signal:
    loop = studio.start_at_lull(band(recipe(), 90, 5000))
    return studio.limit(studio.level_sustained(loop, AMBIENCE_LEVEL), AMBIENCE_CEILING)


def master_effect(recipe: Recipe, level: float) -> Signal:
    # The silence gives the filter somewhere to ring other than the start of the sound.
    sound = band(np.pad(recipe(), (samples(0.002), samples(0.03))), 35, 13_000)
    # Limiting takes some loudness away, which the second pass gives back.
    for _ in range(2):
        sound = studio.limit(studio.level_loudest(sound, level), EFFECT_CEILING)
    return fade(sound, 0.002, 0.02)


def master_loop(recipe: Recipe, level: float) -> Signal:
    return studio.limit(studio.level_sustained(band(recipe(), 35, 13_000), level), LOOP_CEILING)


def play_sting(piece: Piece) -> Signal:
    mono = render(piece, tail=2).mean(axis=0)
    return fade(mono[: samples(piece.seconds + 0.4)], 0.001, 0.6)


def recipes() -> dict[str, Recipe]:
    """What makes each file, by its path inside the audio folder."""
    files: dict[str, Recipe] = {}
    for name, (piece, music_level) in MUSIC.items():
        files[f"music/{name}.ogg"] = partial(master_music, piece, music_level)
    for name, piece in LIFTS.items():
        files[f"lifts/{name}.ogg"] = partial(master_lift, piece)
    for recipe in AMBIENCES:
        files[f"ambience/{recipe.__name__}.ogg"] = partial(master_ambience, recipe)
    for name, piece in STINGS.items():
        files[f"effects/{name}.flac"] = partial(master_effect, partial(play_sting, piece), STING_LEVEL)
    for recipe, level in EFFECTS.items():
        files[f"effects/{recipe.__name__}.flac"] = partial(master_effect, recipe, level)
    for recipe, level in LOOPS.items():
        files[f"loops/{recipe.__name__}.flac"] = partial(master_loop, recipe, level)
    return files
