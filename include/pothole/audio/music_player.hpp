#pragma once

#include "pothole/audio/sounds.hpp"
#include "pothole/platform/sound_device.hpp"

#include <array>
#include <cstddef>
#include <filesystem>

namespace pothole::audio {

/// The part of the Mixer that cross-fades between two streams, as a disc jockey does with two decks.
class MusicPlayer {
public:
    MusicPlayer(platform::SoundDevice& device, std::filesystem::path audioFolder);

    /// Fades the wanted piece in and any other out. A third piece waits until a deck is silent.
    void update(float seconds, Music wanted, float volume);

private:
    struct Deck {
        Music piece = Music::None;
        float fader = 0; ///< 0 to 1.
        float sentGain = 0;
    };

    void cue(Music piece);

    platform::SoundDevice& m_device;
    std::filesystem::path m_folder;
    std::array<Deck, platform::SoundDevice::streamCount> m_decks{};
};

} // namespace pothole::audio
