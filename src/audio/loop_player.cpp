#include "pothole/audio/loop_player.hpp"

#include "levels.hpp"

#include <utility>

namespace pothole::audio {
namespace {

constexpr float loopFadeSeconds = 0.15F;
// Fast enough to follow the car, and slow enough that a gear change swoops.
constexpr float pitchPerSecond = 5;
constexpr float panPerSecond = 8;
// Two copies of a loop in unison would fuse into one, or cancel each other.
constexpr std::array<float, channelCount> channelTuning{1, 1.03F, 0.97F, 1.06F, 0.94F, 1.09F, 0.91F, 1.12F};

} // namespace

LoopPlayer::LoopPlayer(platform::SoundDevice& device, const std::filesystem::path& audioFolder)
    : m_device(device) {
    for (const Loop loop : base::valuesOf<Loop>) m_clips[loop] = device.loadClip(audioFolder / fileOf(loop));
}

void LoopPlayer::hold(Loop loop, std::size_t channel, Playback playback) {
    playback.pitch *= channelTuning.at(channel);
    m_voices[loop][channel].wanted = playback;
}

void LoopPlayer::update(float seconds, float volume) {
    for (const Loop loop : base::valuesOf<Loop>)
        for (std::size_t channel = 0; channel < channelCount; ++channel)
            updateVoice(loop, channel, seconds, volume);
}

void LoopPlayer::updateVoice(Loop loop, std::size_t channel, float seconds, float volume) {
    auto& [wanted, current, sent] = m_voices[loop][channel];
    const std::size_t index = voiceOf(loop, channel);
    const float gain = std::exchange(wanted.volume, 0) * volume;

    // A loop is cut from the middle of a sound, so it clicks unless it starts and stops at zero gain.
    if (gain == 0 && current.volume == 0) {
        if (sent) m_device.stopVoice(index);
        sent.reset();
        return;
    }
    if (!sent) {
        current = {0, wanted.pitch, wanted.pan};
        sent = settingsOf(current, 1);
        m_device.startVoice(index, m_clips[loop], *sent, true);
        return;
    }

    current = {slew(current.volume, gain, seconds / loopFadeSeconds),
               slew(current.pitch, wanted.pitch, seconds * pitchPerSecond),
               slew(current.pan, wanted.pan, seconds * panPerSecond)};
    if (const auto settings = settingsOf(current, 1); settings != sent) {
        m_device.adjustVoice(index, settings);
        sent = settings;
    }
}

} // namespace pothole::audio
