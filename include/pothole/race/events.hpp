#pragma once

#include "pothole/race/road.hpp"

#include <vector>

namespace pothole::race {

/// Each ItemKind has an event of the same name.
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
    Ramp,
    Ducks,
    Buffalo,
    Train,
    Jump,
    Landing,
    Splash,
    Drift,      ///< It begins.
    DriftStep,  ///< Its charge has reached the step in `points`, from 1.
    DriftBoost, ///< `points` is the step.
    DriftSpill, ///< It has ended, and its charge is lost.
    StartBoost,
    Repaired,
    Bump, ///< For each of the two cars. `points` is how hard, from 1 to 100.
};
constexpr auto enumNames(EventKind /*tag*/) {
    return base::names("booster", "pothole", "big_pothole", "oil", "ice", "snow_pile", "traffic", "contact",
                       "lap", "turbo", "finish", "near_miss", "barrier", "hp_lost", "ramp", "ducks",
                       "buffalo", "train", "jump", "landing", "splash", "drift", "drift_step", "drift_boost",
                       "drift_spill", "start_boost", "repaired", "bump");
}

constexpr EventKind eventOf(ItemKind kind) {
    constexpr auto events = [] {
        EnumMap<ItemKind, EventKind> byName;
        for (const ItemKind item : base::valuesOf<ItemKind>) {
            // For an item without an event this reads past the end, which does not compile.
            byName[item] =
                *std::ranges::find(base::valuesOf<EventKind>, base::nameOf(item), base::nameOf<EventKind>);
        }
        return byName;
    }();
    return events[kind];
}

/// Something that a view, a loudspeaker or a trace may want to show. The rules never read these.
struct Event {
    std::size_t seat = 0;
    EventKind kind = EventKind::Booster;
    Fixed distance; ///< Where it happened.
    Fixed lane;
    int points = 0;
    int tick = 0;
    std::optional<ItemId> item; ///< The item or vehicle that it is about.

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

} // namespace pothole::race
