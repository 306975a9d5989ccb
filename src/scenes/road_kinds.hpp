#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"
#include "pothole/storage/settings.hpp"

/// Between the menus' four kinds of road and the rules' way of naming a circuit.
namespace pothole::scenes {

/// Nothing for the open road. A level that has no circuit of its own gets a random one.
inline std::optional<race::CircuitChoice> circuitAt(const race::Rules& rules, int level,
                                                    storage::RoadKind kind) {
    using storage::RoadKind;
    if (kind == RoadKind::Open) return std::nullopt;
    if (kind == RoadKind::Random || level > rules.circuitCount())
        return race::CircuitChoice{race::CircuitChoice::random};
    return race::CircuitChoice{level, kind == RoadKind::Reverse ? race::Direction::Reverse
                                                                : race::Direction::Forward};
}

inline storage::RoadKind roadKindOf(std::optional<race::CircuitChoice> circuit) {
    using storage::RoadKind;
    if (!circuit) return RoadKind::Open;
    if (circuit->number == race::CircuitChoice::random) return RoadKind::Random;
    return circuit->direction == race::Direction::Reverse ? RoadKind::Reverse : RoadKind::Circuit;
}

} // namespace pothole::scenes
