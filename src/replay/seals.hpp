#pragma once

#include "pothole/replay/recording.hpp"

namespace pothole::replay {

/// A digest of each part of a recording, so that a change can be laid at the right door. Anyone can work
/// them out: it is playing the keys that stops a forger.
struct Seals {
    struct Seat {
        std::uint64_t car = 0;
        std::uint64_t keys = 0;
    };

    std::uint64_t road = 0; ///< race::Lap::digest, where the road is one lap that repeats.
    std::uint64_t setup = 0;
    std::vector<Seat> seats;
};

Seals sealsOf(const Recording& recording);

/// Which part of the recording is not as it was sealed, or nothing.
std::string brokenSeal(const Seals& seals, const Recording& recording);

} // namespace pothole::replay
