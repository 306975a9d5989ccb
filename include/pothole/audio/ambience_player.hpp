#pragma once

#include "pothole/audio/cross_fader.hpp"
#include "pothole/audio/sounds.hpp"
#include "pothole/platform/sound_device.hpp"

#include <filesystem>

namespace pothole::audio {

/// The part of the Mixer that streams a place's ambience. Like a loop, it fades away unless it is held.
class AmbiencePlayer {
public:
    AmbiencePlayer(platform::SoundDevice& device, std::filesystem::path audioFolder);

    /// Lasts until the next update.
    void hold(Ambience ambience) { m_held = ambience; }
    void update(float seconds, float volume);

private:
    platform::SoundDevice& m_device;
    std::filesystem::path m_folder;
    CrossFader m_decks;
    Ambience m_held = Ambience::None;
};

} // namespace pothole::audio
