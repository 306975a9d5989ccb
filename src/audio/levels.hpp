#pragma once

#include "pothole/audio/sounds.hpp"
#include "pothole/platform/sound_device.hpp"

#include <algorithm>
#include <cmath>

namespace pothole::audio {

/// Like std::clamp, but NaN becomes `low`: one NaN would otherwise stay in a fade for ever.
inline float confine(float value, float low, float high) {
    return std::isnan(value) ? low : std::clamp(value, low, high);
}

inline Playback confine(Playback playback) {
    return {confine(playback.volume, 0, 1), confine(playback.pitch, 0.25F, 4), confine(playback.pan, -1, 1)};
}

/// Moves `value` towards `target` by at most `step`, and lands on it exactly.
inline float slew(float value, float target, float step) {
    return std::clamp(target, value - step, value + step);
}

inline platform::VoiceSettings settingsOf(Playback playback, float volume) {
    return {playback.volume * volume, playback.pitch, playback.pan};
}

} // namespace pothole::audio
