#pragma once

#include "pothole/race/road.hpp"

/// All that keeps a lap from being raced, and where. A file is refused with the first of these.
namespace pothole::race {

inline constexpr Fixed shortestCircuitSection = 1;

enum class FaultKind : std::uint8_t {
    Malformed, ///< It makes no lap at all: too long, say, or not closed.
    TooTight,
    Crossing,
    NarrowWay, ///< Beside an island.
    Crowded,
};

struct LapFault {
    FaultKind kind = FaultKind::Malformed;
    Fixed from; ///< From the start of the lap.
    Fixed to;
    std::string message;
};

std::vector<LapFault> lapFaults(const std::vector<Section>& sections, const std::vector<Item>& items);

/// Those of a circuit's shape alone.
std::vector<LapFault> circuitFaults(const std::vector<Section>& sections);

} // namespace pothole::race
