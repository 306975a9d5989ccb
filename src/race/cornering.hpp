#pragma once

#include "pothole/race/driving.hpp"

namespace pothole::race {

Cornering corneringOf(const Car& car, const Surface& surface, const Tuning& tuning);

/// How far the wheel has the tyres working for the corner, 0 to 1. On a straight they always do.
Fixed biteOf(const Sideways& side, const Cornering& cornering);

/// The share of its pull that the engine has left. Tyres that are busy turning cannot also drive.
Fixed tractionOf(const Sideways& side, const Cornering& cornering);

/// Metres along the road's middle in one tick. Moving across the road costs some, and the inside line gains
/// some.
Fixed progressOf(const Car& car, const Surface& surface);

} // namespace pothole::race
