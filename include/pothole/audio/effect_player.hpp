#pragma once

#include "pothole/audio/sounds.hpp"
#include "pothole/audio/voice_plan.hpp"
#include "pothole/platform/sound_device.hpp"

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>

namespace pothole::audio {

/// The part of the Mixer that finds a voice for each sound that plays once.
class EffectPlayer {
public:
    EffectPlayer(platform::SoundDevice& device, const std::filesystem::path& audioFolder);

    void play(Effect effect, Playback playback);
    /// Also changes the effects that are still sounding.
    void setVolume(float volume);
    void update(float seconds);
    bool isStingPlaying() const;

private:
    struct Voice {
        std::optional<Effect> effect; ///< Empty once the device says that it has ended.
        Playback playback;
        float age = 0;
    };

    bool mergeWithFreshCopy(Effect effect, Playback playback);
    std::size_t freeOrOldestVoice() const;

    platform::SoundDevice& m_device;
    base::EnumMap<Effect, platform::ClipId> m_clips;
    std::array<Voice, firstLoopVoice> m_voices{};
    float m_volume = 1;
};

} // namespace pothole::audio
