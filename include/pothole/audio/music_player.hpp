#pragma once

#include "pothole/audio/cross_fader.hpp"
#include "pothole/audio/sounds.hpp"
#include "pothole/platform/sound_device.hpp"

#include <array>
#include <cstddef>
#include <filesystem>

namespace pothole::audio {

/// The part of the Mixer that plays the music, and its lift.
class MusicPlayer {
public:
    MusicPlayer(platform::SoundDevice& device, std::filesystem::path audioFolder);

    /// Fades the wanted piece in and any other out. A third piece waits until a deck is silent.
    void update(float seconds, Music wanted, float volume);
    /// Holds for this piece and those that follow.
    void setLifted(bool lifted);

private:
    void cue(Music piece);

    platform::SoundDevice& m_device;
    std::filesystem::path m_folder;
    CrossFader m_decks;
    bool m_lifted = false;
};

} // namespace pothole::audio
