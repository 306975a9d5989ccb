#pragma once

#include "pothole/audio/mixer.hpp"
#include "presenter.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace pothole::view {

/// What is heard behind a race: its place's music and ambience, and the lift of the last lap.
class Soundtrack {
public:
    /// Reads audio/places.json. Throws base::Error.
    explicit Soundtrack(const std::filesystem::path& assetFolder);

    /// For one frame. It follows the player who is furthest ahead.
    void hold(audio::Mixer& mixer, const Presenter& presenter) const;

private:
    struct Sounds {
        audio::Music music;
        audio::Ambience ambience;
    };

    Sounds soundsAt(const Presenter& presenter, base::Fixed distance) const;

    std::map<std::string, Sounds> m_places; // By level id.
};

} // namespace pothole::view
