#include "pothole/audio/sounds.hpp"

#include <fmt/core.h>

namespace pothole::audio {

// Clips are FLAC because it decodes several times faster than Vorbis, and all are decoded at start-up.
std::filesystem::path fileOf(Effect effect) {
    return fmt::format("effects/{}.flac", base::nameOf(effect));
}

std::filesystem::path fileOf(Loop loop) {
    return fmt::format("loops/{}.flac", base::nameOf(loop));
}

std::filesystem::path fileOf(Music music) {
    if (music == Music::None) return {};
    return fmt::format("music/{}.ogg", base::nameOf(music));
}

} // namespace pothole::audio
