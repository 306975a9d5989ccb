#pragma once

#include "pothole/race/state.hpp"

namespace pothole::race {

/// Something on the road that a driver can know of. The screen's warning flags and the bots share this
/// list, so a bot knows no more than a player.
struct Sighting {
    std::optional<ItemKind> kind; ///< None for a rival.
    ItemId id = 0;
    Fixed ahead; ///< From the car's middle to its middle. Negative is behind.
    Fixed lane;
    Fixed headingFor;     ///< The lane that its indicator or its steering points to.
    int headingTicks = 0; ///< How long it has shown that.
    Fixed speed;
    Extent extent;
    bool costsHp = false;
    Fixed crossingSpeed; ///< Lanes per second.
};

/// Everything on screen that can still act on the car, and beyond the screen whatever costs HP.
std::vector<Sighting> lookAround(const RaceState& state, const Tuning& tuning, std::size_t seat);

/// The corner that the car is in, or the next if it is near enough to be announced.
std::optional<Corner> announcedCorner(const RaceState& state, const Tuning& tuning, std::size_t seat);

} // namespace pothole::race
