#pragma once

#include "pothole/race/events.hpp"
#include "pothole/race/state.hpp"
#include "pothole/ui/shell.hpp"

namespace pothole::scenes {

/// Lets each player feel the hardest of a tick's events in their pad: whatever shakes their picture.
void rumbleFor(ui::Shell& shell, const race::RaceState& state, const race::Events& events);

} // namespace pothole::scenes
