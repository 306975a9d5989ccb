#include "pothole/audio/sounds.hpp"

#include <fmt/format.h>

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

std::filesystem::path fileOf(Ambience ambience) {
    if (ambience == Ambience::None) return {};
    return fmt::format("ambience/{}.ogg", base::nameOf(ambience));
}

std::filesystem::path liftFileOf(Music music) {
    if (!hasLift(music)) return {};
    return fmt::format("lifts/{}.ogg", base::nameOf(music));
}

} // namespace pothole::audio
