#include "pothole/audio/engine_note.hpp"

#include "levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace pothole::audio {
namespace {

struct Gear {
    float fromSpeed;
    float toSpeed;
    float fromPitch;
    float toPitch;
};

// Each gear starts and ends higher than the last, so that the pitch still tells the speed. The top gear
// runs on into the turbo's range: there is no change at top speed, where cars spend most of a race.
constexpr std::array<Gear, 5> gears{{
    {0.00F, 0.16F, 0.70F, 1.35F},
    {0.16F, 0.34F, 1.00F, 1.55F},
    {0.34F, 0.54F, 1.20F, 1.72F},
    {0.54F, 0.76F, 1.40F, 1.88F},
    {0.76F, 1.40F, 1.60F, 2.80F},
}};

} // namespace

Playback engineNote(float speedShare, bool throttle) {
    const float speed = confine(speedShare, 0, gears.back().toSpeed);
    const Gear& gear = *std::ranges::lower_bound(gears, speed, {}, &Gear::toSpeed);
    const float revs = (speed - gear.fromSpeed) / (gear.toSpeed - gear.fromSpeed);
    const float pitch = std::lerp(gear.fromPitch, gear.toPitch, revs);
    const float volume = std::lerp(0.7F, 1.0F, std::min(speed, 1.0F));
    if (throttle) return {.volume = volume, .pitch = pitch};
    return {.volume = 0.65F * volume, .pitch = 0.96F * pitch};
}

} // namespace pothole::audio
