#include "pothole/audio/mixer.hpp"

#include "levels.hpp"

#include <utility>

namespace pothole::audio {
namespace {

// The music gets out of a sting's way quickly, and creeps back.
constexpr float duckedShare = 0.15F;
constexpr float duckSeconds = 0.15F;
constexpr float recoverSeconds = 1;

// After a stall, fades carry on from where they were instead of jumping to their ends.
constexpr float longestStepSeconds = 0.1F;

} // namespace

Mixer::Mixer(platform::SoundDevice& device, const std::filesystem::path& audioFolder)
    : m_device(device), m_effects(device, audioFolder), m_loops(device, audioFolder),
      m_music(device, audioFolder), m_ambience(device, audioFolder) {}

void Mixer::play(Effect effect, Playback playback) {
    if (!m_suspended) m_effects.play(effect, confine(playback));
}

void Mixer::holdLoop(Loop loop, std::size_t channel, Playback playback) {
    if (!m_suspended) m_loops.hold(loop, channel, confine(playback));
}

void Mixer::playMusic(Music music) {
    m_wantedMusic = music;
}

void Mixer::holdLift() {
    if (!m_suspended) m_liftHeld = true;
}

void Mixer::holdAmbience(Ambience ambience) {
    if (!m_suspended) m_ambience.hold(ambience);
}

void Mixer::setVolumes(float music, float effects) {
    m_musicVolume = confine(music, 0, 1);
    m_effectsVolume = confine(effects, 0, 1);
    m_effects.setVolume(m_effectsVolume);
}

void Mixer::setSuspended(bool suspended) {
    if (suspended == m_suspended) return;
    m_suspended = suspended;
    m_device.setPaused(suspended);
}

void Mixer::update(float seconds) {
    if (m_suspended) return;
    const float step = confine(seconds, 0, longestStepSeconds);
    m_effects.update(step);
    m_loops.update(step, m_effectsVolume);
    m_ambience.update(step, m_effectsVolume);

    m_duck = m_effects.isStingPlaying() ? slew(m_duck, duckedShare, step / duckSeconds)
                                        : slew(m_duck, 1, step / recoverSeconds);
    m_music.setLifted(std::exchange(m_liftHeld, false));
    // Music that is turned right down is not worth decoding.
    m_music.update(step, m_musicVolume > 0 ? m_wantedMusic : Music::None, m_musicVolume * m_duck);
}

} // namespace pothole::audio
