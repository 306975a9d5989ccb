#pragma once

#include "pothole/platform/sound_device.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace pothole::audio {

/// Fades between two neighbouring streams, as a disc jockey does with two decks. Sounds go by their enum's
/// names, which last for ever.
class CrossFader {
public:
    CrossFader(platform::SoundDevice& device, std::size_t firstStream);

    /// The stream on which the caller must now start this sound. Nothing if it is on already, or has to wait
    /// until a deck is silent.
    [[nodiscard]] std::optional<std::size_t> cue(std::string_view sound);
    /// Fades the wanted sound in, if it was cued, and any other out.
    void update(float seconds, std::string_view wanted, float volume);

private:
    struct Deck {
        std::string_view sound; ///< Empty while the stream is stopped.
        float fader = 0;        ///< 0 to 1.
        float sentGain = 0;
    };

    platform::SoundDevice& m_device;
    std::size_t m_firstStream;
    std::array<Deck, 2> m_decks{};
};

} // namespace pothole::audio
