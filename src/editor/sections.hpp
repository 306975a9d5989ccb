#pragma once

#include "plane.hpp"

#include <functional>
#include <span>

/// Cutting, joining and painting a lap's sections, none of which changes its shape.
namespace pothole::editor {

inline constexpr Fixed millimetre = 0.001_fx;
inline constexpr Fixed finestTurn = 0.0001_fx;

/// Changes anything of a section but its length and turn.
using Paint = std::function<void(race::Section&)>;

/// Part of a lap. It begins within the lap, and may run on over the line.
struct Stretch {
    Fixed from;
    Fixed to;
};

Fixed lengthOf(std::span<const race::Section> sections);

/// Makes a section begin at `at`, or within a metre of it where that would leave a sliver. Returns its index.
std::size_t cutAt(std::vector<race::Section>& sections, Fixed at);

/// Joins neighbours that differ in nothing but length.
void joinAlike(std::vector<race::Section>& sections);

/// The shape alone, as the fewest straights and arcs.
std::vector<race::Section> arcsOf(std::span<const race::Section> sections);

/// The section's looks and features on another's length and turn.
race::Section withShapeOf(race::Section section, const race::Section& shape);

void paintStretch(std::vector<race::Section>& sections, Stretch stretch, const Paint& paint);

/// The sections in a row, round the one at `at`, that `belongs` accepts.
Stretch runAround(std::span<const race::Section> sections, Fixed at,
                  const std::function<bool(const race::Section&)>& belongs);

} // namespace pothole::editor
