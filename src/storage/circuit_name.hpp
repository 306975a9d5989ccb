#pragma once

#include "pothole/race/state.hpp"

namespace pothole::storage {

/// "3", "3-reverse" or "random".
inline std::string fileNameOf(race::CircuitChoice circuit) {
    return (circuit.number == race::CircuitChoice::random ? "random" : std::to_string(circuit.number)) +
           (circuit.direction == race::Direction::Reverse ? "-reverse" : "");
}

} // namespace pothole::storage
