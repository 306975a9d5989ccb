#pragma once

#include "online/transport.hpp"
#include "pothole/base/random.hpp"

/// Bad networks, for tests and measurements. The game uses none of it.
namespace pothole::online::lab {

struct LineQuality {
    int roundTrip = 0; ///< Milliseconds.
    int jitter =
        0; ///< Each datagram takes up to this much more or less, each way. So they overtake each other.
    int lossPercent = 0;
    int duplicatePercent = 0;

    Time drawDelay(base::Random& random) const {
        const int offset = random.between(-jitter * 1000, jitter * 1000);
        return Time(std::max(0, roundTrip * 500 + offset));
    }

    /// How many copies of a datagram arrive.
    int drawCopies(base::Random& random) const {
        if (random.between(0, 99) < lossPercent) return 0;
        return random.between(0, 99) < duplicatePercent ? 2 : 1;
    }
};

} // namespace pothole::online::lab
