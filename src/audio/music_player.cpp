#include "pothole/audio/music_player.hpp"

#include "levels.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace pothole::audio {
namespace {

constexpr float crossFadeSeconds = 1.2F;

// Unrelated pieces add by power, so a straight line would sag in the middle of a cross-fade.
float equalPower(float fader) {
    return std::sin(fader * std::numbers::pi_v<float> / 2);
}

} // namespace

MusicPlayer::MusicPlayer(platform::SoundDevice& device, std::filesystem::path audioFolder)
    : m_device(device), m_folder(std::move(audioFolder)) {
    for (const Music piece : base::valuesOf<Music>)
        if (piece != Music::None) device.checkStream(m_folder / fileOf(piece));
}

void MusicPlayer::update(float seconds, Music wanted, float volume) {
    if (wanted != Music::None) cue(wanted);
    for (std::size_t stream = 0; stream < m_decks.size(); ++stream) {
        Deck& deck = m_decks[stream];
        if (deck.piece == Music::None) continue;
        if (deck.piece != wanted && deck.fader == 0) {
            m_device.stopStream(stream);
            deck = {};
            continue;
        }
        deck.fader = slew(deck.fader, deck.piece == wanted ? 1 : 0, seconds / crossFadeSeconds);
        const float gain = volume * equalPower(deck.fader);
        if (std::exchange(deck.sentGain, gain) != gain) m_device.setStreamGain(stream, gain);
    }
}

void MusicPlayer::cue(Music piece) {
    if (std::ranges::count(m_decks, piece, &Deck::piece) > 0) return;
    for (std::size_t stream = 0; stream < m_decks.size(); ++stream) {
        if (m_decks[stream].piece != Music::None) continue;
        m_decks[stream].piece = piece;
        m_device.startStream(stream, m_folder / fileOf(piece));
        return;
    }
}

} // namespace pothole::audio
