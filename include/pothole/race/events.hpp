#pragma once

#include "pothole/race/kinds.hpp"

#include <vector>

namespace pothole::race {

/// Begins with the items, in the order of ItemKind.
enum class EventKind : std::uint8_t {
    Booster,
    Pothole,
    BigPothole,
    Oil,
    Ice,
    SnowPile,
    Traffic,
    Contact,
    Lap,
    Turbo,
    Finish,
    NearMiss,
    Barrier,
    HpLost,
};
constexpr auto enumNames(EventKind /*tag*/) {
    return base::names("booster", "pothole", "big_pothole", "oil", "ice", "snow_pile", "traffic", "contact",
                       "lap", "turbo", "finish", "near_miss", "barrier", "hp_lost");
}

constexpr EventKind eventOf(ItemKind kind) {
    return static_cast<EventKind>(kind);
}

/// Something that a view, a loudspeaker or a trace may want to show. The rules never read these.
struct Event {
    std::size_t seat = 0;
    EventKind kind = EventKind::Booster;
    Fixed distance; ///< Where it happened.
    Fixed lane;
    int points = 0;
};

using Events = std::vector<Event>;

} // namespace pothole::race
