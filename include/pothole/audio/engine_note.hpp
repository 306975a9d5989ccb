#pragma once

#include "pothole/audio/sounds.hpp"

namespace pothole::audio {

/// How to hold Loop::Engine. speedShare is 0 standing, 1 at top speed and up to 1.4 under turbo.
/// The pitch climbs through five gears, dropping at each change, and is softer off the throttle.
[[nodiscard]] Playback engineNote(float speedShare, bool throttle);

} // namespace pothole::audio
