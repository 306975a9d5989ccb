#pragma once

#include "pothole/race/state.hpp"

namespace pothole::view {

enum class Severity : std::uint8_t { FlatOut, Lift, Brake };
constexpr auto enumNames(Severity /*tag*/) {
    return base::names("flat_out", "lift", "brake");
}

/// What a co-driver would say of a corner, for this car on that surface in that weather.
struct CornerCall {
    race::Corner corner;
    Severity severity;
    base::Fixed speed; ///< The most that holds the middle of the road without a drift.
    base::Fixed ahead; ///< Metres to its start; negative once in it.
    bool isUrgent;     ///< The car is too fast for it, and it is time to act.
};

/// Of the corners that are announced: the first that is urgent, or else the first not yet half done.
std::optional<CornerCall> callCorner(const race::RaceState& state, const race::Tuning& tuning,
                                     std::size_t seat);

} // namespace pothole::view
