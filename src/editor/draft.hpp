#pragma once

#include "plane.hpp"
#include "pothole/race/rules.hpp"

namespace pothole::editor {

inline constexpr std::size_t fewestPoints = 3;
inline constexpr Fixed shortestSpan = 4; ///< Metres from one point to the next.

/// A circuit in the making. It is always a closed lap, but may be too tight or cross itself.
///
/// The track's sections are its shape, so whatever has not been edited stays exactly as it was. The points
/// are only handles on it.
struct Draft {
    race::Track track;
    std::vector<Fixed> points; ///< Distances along the lap, rising from 0.
    Pose start;                ///< Where the start line lies on the plan.

    Fixed length() const;
    /// The last point at or before that distance.
    std::size_t spanAt(Fixed at) const;
    Fixed endOfSpan(std::size_t point) const;
    int level() const { return track.level.value_or(1); }

    /// Whether a time set on one counts on the other.
    bool hasRaceOf(const Draft& other) const;
    bool operator==(const Draft& other) const;
};

/// With a point at the start and at each apex, and lying on its long side. The track must be a closed lap.
Draft draftOf(race::Track track);

/// A plain road of two straights and two half circles.
Draft ovalDraft(const race::Rules& rules);

/// Moves the circuit to a level's place. What had the old place's environment gets the new one's.
void setPlace(Draft& draft, const race::Rules& rules, int level);

} // namespace pothole::editor
