#pragma once

#include "pothole/audio/sounds.hpp"
#include "pothole/audio/voice_plan.hpp"
#include "pothole/platform/sound_device.hpp"

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>

namespace pothole::audio {

/// The part of the Mixer that keeps loops going while they are held. A loop that nobody holds fades
/// away, so a scene that ends cannot leave an engine running.
class LoopPlayer {
public:
    LoopPlayer(platform::SoundDevice& device, const std::filesystem::path& audioFolder);

    /// Lasts until the next update.
    void hold(Loop loop, std::size_t channel, Playback playback);
    void update(float seconds, float volume);

private:
    struct Voice {
        Playback wanted{.volume = 0};
        Playback current{.volume = 0};
        std::optional<platform::VoiceSettings> sent; ///< Empty while the voice is stopped.
    };

    void updateVoice(Loop loop, std::size_t channel, float seconds, float volume);

    platform::SoundDevice& m_device;
    base::EnumMap<Loop, platform::ClipId> m_clips;
    base::EnumMap<Loop, std::array<Voice, channelCount>> m_voices;
};

} // namespace pothole::audio
