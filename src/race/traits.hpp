#pragma once

#include "pothole/race/tuning.hpp"

/// What weather and terrain do to one model.
namespace pothole::race {

inline Fixed weatherGripOf(const CarModel& model, Weather weather, const Tuning& tuning) {
    const Fixed grip = tuning.weatherGrip[weather];
    return model.trait == Trait::Amphibious && weather == Weather::Rain
               ? lerp(1, grip, tuning.traits.wetLossShare)
               : grip;
}

/// `share` is what the terrain leaves to other models, of their speed or their grip.
inline Fixed onTerrain(const CarModel& model, Fixed share, const Tuning& tuning) {
    return model.trait == Trait::LooseGround ? lerp(1, share, tuning.traits.looseLossShare) : share;
}

constexpr bool isPothole(ItemKind kind) {
    return kind == ItemKind::Pothole || kind == ItemKind::BigPothole;
}

/// It loses the pothole's fixed share of speed, but keeps its line, its drift and its boost.
inline bool shrugsOff(const CarModel& model, ItemKind kind) {
    return model.trait == Trait::Sturdy && isPothole(kind);
}

inline bool mindsWater(const CarModel& model) {
    return model.trait != Trait::Amphibious;
}

} // namespace pothole::race
