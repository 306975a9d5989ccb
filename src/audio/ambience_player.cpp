#include "pothole/audio/ambience_player.hpp"

#include <utility>

namespace pothole::audio {

AmbiencePlayer::AmbiencePlayer(platform::SoundDevice& device, std::filesystem::path audioFolder)
    : m_device(device), m_folder(std::move(audioFolder)),
      m_decks(device, platform::SoundDevice::streamCount) {
    for (const Ambience ambience : base::valuesOf<Ambience>)
        if (ambience != Ambience::None) device.checkStream(m_folder / fileOf(ambience));
}

void AmbiencePlayer::update(float seconds, float volume) {
    const Ambience held = std::exchange(m_held, Ambience::None);
    const Ambience wanted = volume > 0 && m_device.hasAmbienceStreams() ? held : Ambience::None;
    if (wanted != Ambience::None) {
        if (const auto stream = m_decks.cue(base::nameOf(wanted)))
            m_device.startStream(*stream, m_folder / fileOf(wanted));
    }
    m_decks.update(seconds, base::nameOf(wanted), volume);
}

} // namespace pothole::audio
