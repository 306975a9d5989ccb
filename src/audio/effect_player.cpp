#include "pothole/audio/effect_player.hpp"

#include "levels.hpp"

#include <algorithm>
#include <numeric>

namespace pothole::audio {
namespace {

// Copies closer than this are heard as one sound at twice the level, which would clip.
constexpr float repeatSeconds = 0.03F;

} // namespace

EffectPlayer::EffectPlayer(platform::SoundDevice& device, const std::filesystem::path& audioFolder)
    : m_device(device) {
    for (const Effect effect : base::valuesOf<Effect>)
        m_clips[effect] = device.loadClip(audioFolder / fileOf(effect));
}

void EffectPlayer::play(Effect effect, Playback playback) {
    if (playback.volume * m_volume == 0 || mergeWithFreshCopy(effect, playback)) return;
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

bool EffectPlayer::mergeWithFreshCopy(Effect effect, Playback playback) {
    for (std::size_t index = 0; index < m_voices.size(); ++index) {
        Voice& voice = m_voices[index];
        if (voice.effect != effect || voice.age >= repeatSeconds) continue;
        voice.playback.volume = std::max(voice.playback.volume, playback.volume);
        voice.playback.pan = std::midpoint(voice.playback.pan, playback.pan);
        m_device.adjustVoice(index, settingsOf(voice.playback, m_volume));
        return true;
    }
    return false;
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
