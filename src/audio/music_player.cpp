#include "pothole/audio/music_player.hpp"

#include <utility>

namespace pothole::audio {

MusicPlayer::MusicPlayer(platform::SoundDevice& device, std::filesystem::path audioFolder)
    : m_device(device), m_folder(std::move(audioFolder)), m_decks(device, 0) {
    for (const Music piece : base::valuesOf<Music>) {
        if (piece != Music::None) device.checkStream(m_folder / fileOf(piece));
        if (hasLift(piece)) device.checkStream(m_folder / liftFileOf(piece));
    }
}

void MusicPlayer::update(float seconds, Music wanted, float volume) {
    if (wanted != Music::None) cue(wanted);
    m_decks.update(seconds, base::nameOf(wanted), volume);
}

void MusicPlayer::setLifted(bool lifted) {
    if (std::exchange(m_lifted, lifted) == lifted) return;
    for (std::size_t stream = 0; stream < platform::SoundDevice::streamCount; ++stream)
        m_device.setLayerOn(stream, lifted);
}

void MusicPlayer::cue(Music piece) {
    const auto stream = m_decks.cue(base::nameOf(piece));
    if (!stream) return;
    if (hasLift(piece))
        m_device.startLayeredStream(*stream, m_folder / fileOf(piece), m_folder / liftFileOf(piece),
                                    m_lifted);
    else
        m_device.startStream(*stream, m_folder / fileOf(piece));
}

} // namespace pothole::audio
