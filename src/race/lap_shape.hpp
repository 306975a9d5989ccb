#pragma once

#include "pothole/race/road.hpp"

namespace pothole::race {

/// Four lanes without a turn or a feature.
bool isPlain(const Section& section);

std::vector<Corner> cornersOf(const std::vector<Section>& sections);

/// Nothing for a road that is four plain lanes throughout.
std::vector<SectionShape> shapesOf(const std::vector<Section>& sections, const std::vector<Corner>& corners);

/// Fills in all that a section's shape adds to the surface, `at` metres into the lap.
void addShape(Surface& surface, const Lap& lap, std::size_t section, Fixed at);

} // namespace pothole::race
