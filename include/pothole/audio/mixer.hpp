#pragma once

#include "pothole/audio/ambience_player.hpp"
#include "pothole/audio/effect_player.hpp"
#include "pothole/audio/loop_player.hpp"
#include "pothole/audio/music_player.hpp"
#include "pothole/audio/sounds.hpp"
#include "pothole/platform/sound_device.hpp"

#include <cstddef>
#include <filesystem>

namespace pothole::audio {

/// Everything the game hears goes through here. The device must outlive it.
class Mixer {
public:
    /// Throws base::Error, naming the file, if a sound is missing or unreadable.
    Mixer(platform::SoundDevice& device, const std::filesystem::path& audioFolder);

    /// Dropped while suspended. Copies of an effect within 30 ms merge into one, placed between them.
    void play(Effect effect, Playback playback = {});
    /// Call every frame for as long as the loop should sound. The channel, 0 to 7, is the car.
    void holdLoop(Loop loop, std::size_t channel, Playback playback);
    /// Cross-fades. Does nothing if that piece is already playing.
    void playMusic(Music music);
    /// Call every frame for as long as the music should have its lift.
    void holdLift();
    /// Call every frame for as long as it should sound. It cross-fades, and has the effects' volume.
    void holdAmbience(Ambience ambience);
    /// The player's settings, each 0 to 1.
    void setVolumes(float music, float effects);
    /// Silences and pauses everything, for a window that is minimised or unfocused.
    void setSuspended(bool suspended);
    /// Call once a frame.
    void update(float seconds);

private:
    platform::SoundDevice& m_device;
    EffectPlayer m_effects;
    LoopPlayer m_loops;
    MusicPlayer m_music;
    Music m_wantedMusic = Music::None;
    float m_musicVolume = 1;
    float m_effectsVolume = 1;
    float m_duck = 1; ///< The share of its gain that the music keeps under a sting.
    bool m_suspended = false;
    bool m_liftHeld = false;
    AmbiencePlayer m_ambience;
};

} // namespace pothole::audio
