#include "pothole/audio/effect_player.hpp"

#include "levels.hpp"

#include <algorithm>
#include <cmath>

namespace pothole::audio {
namespace {

// Copies closer than this, in time and in place, are heard as one sound at twice the level.
constexpr float repeatSeconds = 0.03F;
constexpr float repeatPan = 0.25F;

} // namespace

EffectPlayer::EffectPlayer(platform::SoundDevice& device, const std::filesystem::path& audioFolder)
    : m_device(device) {
    for (const Effect effect : base::valuesOf<Effect>)
        m_clips[effect] = device.loadClip(audioFolder / fileOf(effect));
}

void EffectPlayer::play(Effect effect, Playback playback) {
    if (playback.volume * m_volume == 0 || hasJustPlayed(effect, playback.pan)) return;
    const std::size_t index = isSting(effect) ? stingVoice : freeOrOldestVoice();
    m_voices[index] = {effect, playback};
    m_device.startVoice(index, m_clips[effect], settingsOf(playback, m_volume), false);
}

void EffectPlayer::setVolume(float volume) {
    if (volume == m_volume) return;
    m_volume = volume;
    for (std::size_t index = 0; index < m_voices.size(); ++index) {
        const Voice& voice = m_voices[index];
        if (voice.effect) m_device.adjustVoice(index, settingsOf(voice.playback, volume));
    }
}

void EffectPlayer::update(float seconds) {
    for (std::size_t index = 0; index < m_voices.size(); ++index) {
        Voice& voice = m_voices[index];
        if (!voice.effect) continue;
        voice.age += seconds;
        if (!m_device.isVoiceBusy(index)) voice.effect.reset();
    }
}

bool EffectPlayer::isStingPlaying() const {
    return m_voices[stingVoice].effect.has_value();
}

bool EffectPlayer::hasJustPlayed(Effect effect, float pan) const {
    return std::ranges::any_of(m_voices, [&](const Voice& voice) {
        return voice.effect == effect && voice.age < repeatSeconds &&
               std::abs(voice.playback.pan - pan) < repeatPan;
    });
}

// The oldest effect has died away the most, so it is the least missed.
std::size_t EffectPlayer::freeOrOldestVoice() const {
    std::size_t oldest = firstEffectVoice;
    for (std::size_t index = firstEffectVoice; index < m_voices.size(); ++index) {
        if (!m_voices[index].effect) return index;
        if (m_voices[index].age > m_voices[oldest].age) oldest = index;
    }
    return oldest;
}

} // namespace pothole::audio
