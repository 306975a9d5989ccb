#pragma once

#include "pothole/audio/sounds.hpp"
#include "pothole/platform/sound_device.hpp"

#include <cstddef>

/// Who owns which of the device's voices: the sting, then the effects, then the loops. Only effects
/// compete for theirs, so no pile-up can silence an engine or cut a fanfare short.
namespace pothole::audio {

/// One for each car of a full pack.
inline constexpr std::size_t channelCount = 8;

inline constexpr std::size_t stingVoice = 0;
inline constexpr std::size_t firstEffectVoice = 1;
inline constexpr std::size_t firstLoopVoice = platform::SoundDevice::voiceCount - channelCount * loopCount;

static_assert(firstEffectVoice + 8 <= firstLoopVoice, "the loops leave too few voices for effects");

constexpr std::size_t voiceOf(Loop loop, std::size_t channel) {
    return firstLoopVoice + channel * loopCount + static_cast<std::size_t>(loop);
}

} // namespace pothole::audio
