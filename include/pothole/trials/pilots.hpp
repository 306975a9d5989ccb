#pragma once

#include "pothole/race/setup.hpp"

#include <functional>

/// Stand-ins for people. Like the bots, they only press keys.
namespace pothole::trials {

using race::Fixed;

/// Asked once before every tick. It may remember what it saw, so each race needs a new one.
using Pilot = std::function<race::Command(const race::RaceState&)>;

/// Full throttle, blind to items and rivals. It taps towards the middle when it sees, half a second late,
/// that it has drifted outwards.
Pilot clumsyPilot();

/// Sees everything a quarter of a second late, its own slides included, and is now and then wrong. It never
/// drives faster than `pace` of its top speed.
Pilot humanPilot(const race::Rules& rules, race::Seed seed, Fixed pace = 1);

/// Holds one line at `pace` of its top speed. It minds nothing but the other car, when that is right in
/// front.
Pilot steadyPilot(const race::Rules& rules, std::size_t seat, Fixed lane, Fixed pace = 1);

/// Drives like `honest`, but steers into the rival whenever it is within reach.
Pilot rammingPilot(const race::Rules& rules, Pilot honest);

/// Drives like `honest` up to a vehicle, then stays close beside it, passing it and dropping back by turns.
Pilot pacingPilot(const race::Rules& rules, Pilot honest);

} // namespace pothole::trials
