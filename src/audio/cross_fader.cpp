#include "pothole/audio/cross_fader.hpp"

#include "levels.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace pothole::audio {
namespace {

constexpr float crossFadeSeconds = 1.2F;

// Unrelated sounds add by power, so a straight line would sag in the middle of a cross-fade.
float equalPower(float fader) {
    return std::sin(fader * std::numbers::pi_v<float> / 2);
}

} // namespace

CrossFader::CrossFader(platform::SoundDevice& device, std::size_t firstStream)
    : m_device(device), m_firstStream(firstStream) {}

std::optional<std::size_t> CrossFader::cue(std::string_view sound) {
    if (std::ranges::count(m_decks, sound, &Deck::sound) > 0) return std::nullopt;
    for (std::size_t index = 0; index < m_decks.size(); ++index) {
        if (!m_decks[index].sound.empty()) continue;
        m_decks[index].sound = sound;
        return m_firstStream + index;
    }
    return std::nullopt;
}

void CrossFader::update(float seconds, std::string_view wanted, float volume) {
    for (std::size_t index = 0; index < m_decks.size(); ++index) {
        Deck& deck = m_decks[index];
        const std::size_t stream = m_firstStream + index;
        if (deck.sound.empty()) continue;
        if (deck.sound != wanted && deck.fader == 0) {
            m_device.stopStream(stream);
            deck = {};
            continue;
        }
        deck.fader = slew(deck.fader, deck.sound == wanted ? 1 : 0, seconds / crossFadeSeconds);
        const float gain = volume * equalPower(deck.fader);
        if (std::exchange(deck.sentGain, gain) != gain) m_device.setStreamGain(stream, gain);
    }
}

} // namespace pothole::audio
